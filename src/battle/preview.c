#include "battle/preview.h"

#include "base/hash.h"
#include "base/memory.h"
#include "battle/action.h"
#include "battle/order.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ASKED = 64 };

struct Forecaster {
    Study study;
    FightView view; /* of that */
    Foresight foresight;
    /* How the round may stand when the unit's turn comes: by whether it welds, which empties the
     * rack, and by its place in the order. */
    Futures before[2][UNIT_COUNT];
    Id welds[UNIT_COUNT]; /* that those are for, since each may leave another token */
    /* Menus ask about the same orders again and again. */
    struct Asked {
        Order order;
        Preview preview;
    } * asked;
    int asked_count, asked_capacity;
};

/* What befell a unit in one playing: these bits, and below them one for each previewed status. */
enum { INTERRUPTED = 1 << PREVIEW_MAX_STATUSES, BROKEN = INTERRUPTED << 1, REACTED = BROKEN << 1 };

/* What is known of a unit from the playings so far. */
typedef struct {
    Amounts blows, side_blows, heals; /* each count is the most in one playing */
    Amounts hits, total;              /* over the playings in which nothing missed */
    bool stood, survived;
    int casts_to_kill; /* at most */
    unsigned kept;     /* a bit for each status of now that some playing left it */
    int lacked; /* what did not befall it in some playing that it survived, with nothing missing */
} UnitTally;

typedef struct {
    const Forecaster *forecaster;
    Preview *preview;
    UnitTally units[UNIT_COUNT];
    int casts;
    bool acted, was_stopped;
} Tally;

/* What one playing's events did to a unit. */
typedef struct {
    int damage, soaked, mana;
    int befell;
    int fell_to_cast; /* counting from 1 */
    bool touched;
} Sum;

static int status_chance(const UnitNotes *notes, Id status)
{
    for (int i = 0; i < NOTES_MAX_STATUSES; i++) {
        if (notes->doubts[i].status == status)
            return notes->doubts[i].chance;
    }
    return 100;
}

static void note_status(const Tally *tally, const Event *event, Sum *sum)
{
    const Foresight *foresight = &tally->forecaster->foresight;
    UnitPreview *unit = &tally->preview->units[event->target];
    if (status_is_aftermath(foresight->content, event->subject) && !unit_is_wizard(event->target))
        return;
    int place = 0;
    while (place < unit->status_count && unit->statuses[place].status != event->subject)
        place++;
    if (place == PREVIEW_MAX_STATUSES)
        return;
    unit->status_count = max_int(unit->status_count, place + 1);
    StatusPreview *gain = &unit->statuses[place];
    gain->status = event->subject;
    if (event->kind == EVENT_RESISTED)
        return;
    sum->befell |= 1 << place;
    int chance = status_chance(&foresight->notes.units[event->target], event->subject);
    gain->chance = gain->chance ? min_int(gain->chance, chance) : chance;
    gain->rounds = max_int(gain->rounds, event->amount);
    gain->power = max_int(gain->power, event->extra);
}

/* Returns false for an event that says nothing of its target. */
static bool note_event(const Tally *tally, const Event *event, Sum *sum)
{
    UnitPreview *unit = &tally->preview->units[event->target];
    switch (event->kind) {
    case EVENT_FELL:
        return unit->may_kill = true;
    case EVENT_STATUS_LOST:
        unit->breaks |= event->detail == LOSS_BROKEN;
        sum->befell |= event->detail == LOSS_BROKEN ? BROKEN : 0;
        unit->removed = event->detail == LOSS_REMOVED ? event->subject : unit->removed;
        unit->lessened = event->detail == LOSS_LESSENED ? event->subject : unit->lessened;
        return event->detail != LOSS_SPENT;
    case EVENT_STATUS_GAINED:
    case EVENT_RESISTED:
        unit->removed = event->kind == EVENT_STATUS_GAINED && unit->removed == event->subject
                            ? 0
                            : unit->removed;
        note_status(tally, event, sum);
        return true;
    case EVENT_REVIVED:
        return unit->revives = true;
    case EVENT_INTERRUPTED:
        sum->befell |= INTERRUPTED;
        return unit->interrupts = true;
    case EVENT_REACTED:
        sum->befell |= REACTED;
        unit->reaction = event->subject;
        return true;
    case EVENT_MANA_CHANGED:
        return event->detail != MANA_PAID;
    default:
        return event->kind == EVENT_DAMAGED || event->kind == EVENT_ABSORBED ||
               event->kind == EVENT_FAMILIAR_CAME;
    }
}

static void widen(Amounts *all, const Amounts *one)
{
    int most = max_int(all->count, one->count);
    if (one->count)
        amounts_add(all, one->range);
    all->count = most;
}

static void note_unit(Tally *tally, int index, Sum sum, const Future *before, const Future *after)
{
    const Notes *notes = &tally->forecaster->foresight.notes;
    const UnitNotes *noted = &notes->units[index];
    UnitTally *known = &tally->units[index];
    UnitPreview *unit = &tally->preview->units[index];
    widen(&known->blows, &noted->blows);
    widen(&known->side_blows, &noted->side_blows);
    widen(&known->heals, &noted->heals);
    unit->soaked = max_int(unit->soaked, sum.soaked);
    unit->held_back |= noted->held_back;
    unit->drinks |= noted->drinks;
    unit->out_of_reach |= noted->is_away;
    if (abs(sum.mana) > abs(unit->mana))
        unit->mana = sum.mana;
    if (sum.touched || noted->heals.count || noted->chance > 0) {
        int chance = noted->chance > 0 ? noted->chance : 100;
        unit->chance = unit->chance ? min_int(unit->chance, chance) : chance;
        if (!unit_stands(tally->forecaster->view.battle, index))
            unit->newcomer = after->battle.units[index].enemy;
    }
    const Condition *had = tally->forecaster->view.battle->units[index].conditions;
    for (int i = 0; i < UNIT_MAX_CONDITIONS && had[i].status; i++)
        known->kept |=
            (unsigned)(unit_condition(&after->battle.units[index], had[i].status) != NULL) << i;
    if (notes->missed)
        return;
    known->casts_to_kill = max_int(known->casts_to_kill, sum.fell_to_cast);
    amounts_add(&known->hits, (Range){noted->blows.count, noted->blows.count});
    amounts_add(&known->total, (Range){sum.damage, sum.damage});
    if (unit_stands(&before->battle, index) && unit_stands(&after->battle, index)) {
        known->survived = true;
        known->lacked |= ~sum.befell;
    }
    unit->kills |= unit_stands(&before->battle, index) && !unit_stands(&after->battle, index);
}

/* Returns how many casts there were. */
static int sum_events(const Tally *tally, Sum sums[UNIT_COUNT])
{
    const Foresight *foresight = &tally->forecaster->foresight;
    int casts = 0;
    FOR_EACH (event, foresight->events) {
        casts += event->kind == EVENT_LANDED;
        Sum *sum = &sums[event->target];
        if (!note_event(tally, event, sum))
            continue;
        sum->touched = true;
        sum->fell_to_cast = event->kind == EVENT_FELL ? casts : sum->fell_to_cast;
        sum->damage += event->kind == EVENT_DAMAGED ? event->amount : 0;
        if (event->kind == EVENT_ABSORBED &&
            status_of(foresight->content, event->subject)->traits & TRAIT_SHIELDS)
            sum->soaked += event->amount;
        sum->mana += event->kind == EVENT_MANA_CHANGED ? event->amount : 0;
    }
    return casts;
}

static uint64_t hash_amounts(uint64_t hash, const Amounts *amounts)
{
    return !amounts->count ? hash + 1
                           : hash_number(hash_number(hash, amounts->count),
                                         (int64_t)amounts->range.low << 32 | amounts->range.high);
}

/* All that note_playing would take from the playing so far, but for what summing it has noted. */
static uint64_t digest_playing(void *context, const Future *before)
{
    const Tally *tally = context;
    const Foresight *foresight = &tally->forecaster->foresight;
    Sum sums[UNIT_COUNT] = {0};
    sum_events(tally, sums);
    const Event *landed = events_find(&foresight->events, EVENT_LANDED);
    uint64_t hash = foresight->notes.scattered << 8 | landed->target << 1 | foresight->notes.missed;
    for (int i = 0; i < UNIT_COUNT; i++) {
        const UnitNotes *noted = &foresight->notes.units[i];
        const Sum *sum = &sums[i];
        int flags = noted->drinks << 4 | unit_stands(&before->battle, i) << 3 | sum->touched << 2 |
                    noted->held_back << 1 | noted->is_away;
        hash = hash_number(hash, (int64_t)sum->damage << 32 | sum->befell << 20 |
                                     noted->chance << 12 | sum->fell_to_cast << 8 | flags);
        hash = hash_number(hash, ((int64_t)sum->soaked << 32) + sum->mana);
        hash = hash_amounts(hash_amounts(hash_amounts(hash, &noted->blows), &noted->side_blows),
                            &noted->heals);
    }
    return hash;
}

static void note_playing(void *context, const Future *before, const Future *after)
{
    Tally *tally = context;
    const Foresight *foresight = &tally->forecaster->foresight;
    const Unit *user = &before->battle.units[foresight->subject];
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        tally->units[unit].stood |= unit_stands(&before->battle, unit);
    if (user->order.kind == ORDER_NONE || unit_trait(foresight->content, user, TRAIT_SKIPS)) {
        tally->was_stopped = true;
        return;
    }
    const Event *landed = events_find(&foresight->events, EVENT_LANDED);
    int target = landed ? landed->target : tally->preview->target;
    tally->preview->target = !tally->acted || tally->preview->target == target ? target : NO_UNIT;
    tally->acted = true;
    tally->preview->scattered = max_int(tally->preview->scattered, foresight->notes.scattered);
    Sum sums[UNIT_COUNT] = {0};
    tally->casts = max_int(tally->casts, sum_events(tally, sums));
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        note_unit(tally, unit, sums[unit], before, after);
}

static void conclude(const Tally *tally)
{
    const Forecaster *forecaster = tally->forecaster;
    Preview *preview = tally->preview;
    bool is_rough = preview->is_rough = forecaster->foresight.is_rough;
    preview->stopped = !tally->was_stopped        ? ODDS_NEVER
                       : tally->acted || is_rough ? ODDS_MAYBE
                                                  : ODDS_SURELY;
    for (int i = 0; i < UNIT_COUNT; i++) {
        const UnitTally *known = &tally->units[i];
        const Amounts *blows = known->blows.count ? &known->blows : &known->side_blows;
        UnitPreview *unit = &preview->units[i];
        unit->hits = blows->count;
        unit->least_hits = known->hits.range.low;
        unit->damage = blows->range;
        unit->splash = known->side_blows.range;
        unit->total = known->total.range;
        unit->heals = known->heals.range.high ? known->heals.count : 0;
        unit->healing = known->heals.range;
        unit->is_rough = is_rough;
        unit->loses = tally->acted && !tally->was_stopped ? ~known->kept : 0;
        unit->kill_chance = unit->chance;
        for (int cast = 1; known->casts_to_kill == tally->casts && cast < tally->casts; cast++)
            unit->kill_chance = percent_of(unit->kill_chance, unit->chance);
        unit->kills &= !known->survived && !is_rough;
        unit->falls_first = unit_stands(forecaster->view.battle, i) && !known->stood && !is_rough;
        int lacked = is_rough ? ~0 : known->lacked;
        unit->may_not_interrupt = lacked & INTERRUPTED;
        unit->may_not_break = lacked & BROKEN;
        unit->may_not_react = lacked & REACTED;
        for (int place = 0; place < unit->status_count; place++)
            unit->statuses[place].is_unsure = lacked >> place & 1;
    }
}

static const Futures *futures_before(Forecaster *forecaster, const Order *order)
{
    int unit = forecaster->foresight.subject;
    Future start = {*forecaster->view.battle, *forecaster->view.party, .lives = {{0}}};
    start.battle.units[unit].order = *order;
    const Fight fight = {&start.battle, &start.party, forecaster->view.content, .luck = LUCK_MEAN,
                         .gear = forecaster->view.gear};
    int units[UNIT_COUNT], count = round_open(&fight, units), place = 0;
    while (place + 1 < count && units[place] != unit)
        place++;
    Futures *futures = &forecaster->before[order->kind == ORDER_WELD][place];
    if (order->kind == ORDER_WELD && forecaster->welds[place] != order->spell) {
        futures_free(futures);
        *futures = (Futures){0};
        forecaster->welds[place] = order->spell;
    }
    if (futures->count)
        return futures;
    futures_add(futures, &start);
    for (int i = 0; i < place; i++)
        futures_advance(&forecaster->foresight, futures, units[i]);
    return futures;
}

static void preview_from(Forecaster *forecaster, const Futures *futures, const Order *order,
                         Preview *preview)
{
    const FightView *view = &forecaster->view;
    *preview = (Preview){.cost = order_cost(view, forecaster->foresight.subject, order),
                         .target = order->target,
                         .token = order_token(view->content, order)};
    Tally tally = {forecaster, preview, .acted = false};
    Order priced = *order;
    priced.price = preview->cost;
    futures_try(&forecaster->foresight, futures, &priced,
                (Witness){&tally, note_playing, digest_playing});
    conclude(&tally);
}

void forecaster_preview(Forecaster *forecaster, const Order *order, Preview *preview)
{
    for (int i = 0; i < forecaster->asked_count; i++) {
        if (memcmp(&forecaster->asked[i].order, order, sizeof *order) == 0) {
            *preview = forecaster->asked[i].preview;
            return;
        }
    }
    preview_from(forecaster, futures_before(forecaster, order), order, preview);
    if (forecaster->asked_count == MOST_ASKED)
        return;
    forecaster->asked = memory_grow(forecaster->asked, forecaster->asked_count,
                                    &forecaster->asked_capacity, sizeof *forecaster->asked);
    forecaster->asked[forecaster->asked_count++] = (struct Asked){*order, *preview};
}

Forecaster *forecaster_open(const FightView *view, int unit)
{
    Forecaster *forecaster = memory_new(sizeof *forecaster);
    forecaster->view = *study_battle(&forecaster->study, view);
    forecaster->foresight = foresight_on(&forecaster->view, unit);
    return forecaster;
}

void forecaster_close(Forecaster *forecaster)
{
    if (!forecaster)
        return;
    for (int welds = 0; welds < 2; welds++) {
        for (int place = 0; place < UNIT_COUNT; place++)
            futures_free(&forecaster->before[welds][place]);
    }
    foresight_free(&forecaster->foresight);
    free(forecaster->asked);
    free(forecaster);
}

void battle_preview(const FightView *view, int unit, const Order *order, Preview *preview)
{
    Forecaster *forecaster = forecaster_open(view, unit);
    forecaster_preview(forecaster, order, preview);
    forecaster_close(forecaster);
}

bool unit_will_act(const FightView *view, int unit)
{
    const Unit *state = &view->battle->units[unit];
    return unit_stands(view->battle, unit) && order_ability(view->content, &state->order) &&
           !unit_trait(view->content, state, TRAIT_SKIPS);
}

void round_foresee(const FightView *view, Preview previews[UNIT_COUNT])
{
    Forecaster *forecaster = forecaster_open(view, NO_UNIT);
    Futures *futures = &forecaster->before[0][0];
    view = &forecaster->view;
    Future start = {*view->battle, *view->party, .lives = {{0}}};
    const Fight fight = {&start.battle, &start.party, view->content, .luck = LUCK_MEAN};
    int units[UNIT_COUNT], count = round_open(&fight, units), played = 0;
    futures_add(futures, &start);
    for (int place = 0; place < count; place++) {
        int unit = forecaster->foresight.subject = units[place];
        if (!unit_will_act(view, unit))
            continue;
        while (played < place)
            futures_advance(&forecaster->foresight, futures, units[played++]);
        preview_from(forecaster, futures, &view->battle->units[unit].order, &previews[unit]);
    }
    forecaster_close(forecaster);
}

Range battle_flee_cost(const FightView *view)
{
    Future start = {*view->battle, *view->party, .lives = {{0}}};
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        battle_undo_order(&start.battle, wizard);
    int units[UNIT_COUNT];
    int count = battle_turn_order(
        &(FightView){&start.battle, &start.party, .content = view->content}, units);
    Foresight foresight = foresight_on(view, NO_UNIT);
    Futures futures = {0};
    futures_add(&futures, &start);
    for (int i = 0; i < count; i++)
        futures_advance(&foresight, &futures, units[i]);
    Amounts costs = {0};
    FOR_EACH (future, futures) {
        Range cost = {0};
        for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
            const Unit *left = &future->battle.units[wizard];
            int had = start.battle.units[wizard].life;
            cost.low += max_int(had - lives_most(&future->lives[wizard], left), 0);
            cost.high += max_int(had - left->life, 0);
        }
        amounts_add(&costs, cost);
    }
    futures_free(&futures);
    foresight_free(&foresight);
    return costs.range;
}
