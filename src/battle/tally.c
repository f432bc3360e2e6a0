#include "battle/tally.h"

#include "base/hash.h"
#include "battle/action.h"

#include <stdlib.h>

/* What befell a unit in one playing: these bits, and below them one for each previewed status. */
enum { INTERRUPTED = 1 << PREVIEW_MAX_STATUSES, BROKEN = INTERRUPTED << 1, REACTED = BROKEN << 1 };

/* What is known of a unit from the playings so far. */
typedef struct {
    Amounts blows, side_blows, heals; /* each count is the most in one playing */
    Amounts hits, total;              /* over the playings in which nothing missed */
    bool stood, survived;
    int casts_to_kill; /* at most */
    unsigned kept;     /* a bit for each status of now that some playing left it */
    int lacked;        /* what did not befall it in some playing in which nothing missed */
} UnitTally;

typedef struct {
    const Foresight *foresight;
    const Battle *now;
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
    const Foresight *foresight = tally->foresight;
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
    gain->is_rider = event->object && (gain->is_rider || !gain->chance);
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
        if (event->kind == EVENT_RESISTED &&
            status_of(tally->foresight->content, event->subject)->traits & TRAIT_STEADY)
            unit->steadied_by = event->subject;
        note_status(tally, event, sum);
        return true;
    case EVENT_REVIVED:
        unit->revival = unit->revives ? min_int(unit->revival, event->extra) : event->extra;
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
    const Notes *notes = &tally->foresight->notes;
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
        if (!unit_stands(tally->now, index))
            unit->newcomer = after->battle.units[index].enemy;
    }
    const Condition *had = tally->now->units[index].conditions;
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
    } else if (unit_stands(&before->battle, index)) {
        /* A kill makes the rest moot, but a reaction is still named beside it. */
        known->lacked |= ~sum.befell & REACTED;
    }
    unit->kills |= unit_stands(&before->battle, index) && !unit_stands(&after->battle, index);
}

/* Returns how many casts there were. */
static int sum_events(const Tally *tally, Sum sums[UNIT_COUNT])
{
    const Foresight *foresight = tally->foresight;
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
    const Foresight *foresight = tally->foresight;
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
    const Foresight *foresight = tally->foresight;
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
    Preview *preview = tally->preview;
    bool is_rough = preview->is_rough = tally->foresight->is_rough;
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
        unit->life = unit_is_wizard(i) ? 0 : tally->now->units[i].life;
        unit->heals = known->heals.range.high ? known->heals.count : 0;
        unit->healing = known->heals.range;
        unit->is_rough = is_rough;
        unit->loses = tally->acted && !tally->was_stopped ? ~known->kept : 0;
        unit->kill_chance = unit->chance;
        for (int cast = 1; known->casts_to_kill == tally->casts && cast < tally->casts; cast++)
            unit->kill_chance = percent_of(unit->kill_chance, unit->chance);
        unit->kills &= !known->survived && !is_rough;
        unit->falls_first = unit_stands(tally->now, i) && !known->stood && !is_rough;
        int lacked = is_rough ? ~0 : known->lacked;
        unit->may_not_interrupt = lacked & INTERRUPTED;
        unit->may_not_break = lacked & BROKEN;
        unit->may_not_react = lacked & REACTED;
        for (int place = 0; place < unit->status_count; place++)
            unit->statuses[place].is_unsure = lacked >> place & 1;
    }
}

void tally_playings(Foresight *foresight, const Battle *now, const Futures *futures,
                    const Order *order, Preview *preview)
{
    Tally tally = {foresight, now, preview, .acted = false};
    futures_try(foresight, futures, order, (Witness){&tally, note_playing, digest_playing});
    conclude(&tally);
}
