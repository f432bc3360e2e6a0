/* A turn is played again and again, its choices counting up as the digits of a number do. Ways that
 * meet are followed once, and when futures grow many, those of one shape are folded together.
 *
 * That is enough to follow every way in the built-in game. But a mod can make a round go in any
 * number of ways, and what becomes of a unit depends on little beyond its own state and the
 * setting: who stands, and the states of those who act and are aimed at. So past a limit, a way is
 * followed only when it finds some unit in a state that is new for that setting. That is a guess,
 * so whatever drops a way marks the forecast as rough. */
#include "battle/futures.h"

#include "base/hash.h"
#include "base/memory.h"
#include "battle/action.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { UNFOLDED_FUTURES = 8, MOST_FUTURES = 60000 };

/* What may be guessed at beyond a limit; the last is for one look at each future that is left. */
enum { GUESSED_FUTURES = 300, GUESSED_WORK = 15000, LAST_WORK = 25000 };

/* The first is ten times what the hardest of 45,000 rounds of triple spells took. The second keeps
 * a stranger's mod quick, and the third is for what follows once a forecast is rough anyway. */
static const Limits built_in_limits = {MOST_FUTURES, 25000000}, mod_limits = {3000, 500000},
                    rough_limits = {500, 30000};

typedef struct {
    const Unit *rest; /* without its life and ceiling */
    int64_t life;
    Lives lives;
} KeptUnit;

typedef struct KeptFuture {
    const void *setting; /* the battle up to its units */
    const Party *party;
    KeptUnit units[UNIT_COUNT];
} KeptFuture;

_Static_assert(offsetof(Battle, units) + sizeof(Unit[UNIT_COUNT]) == sizeof(Battle),
               "the units come last");

void futures_add(Futures *futures, const Battle *battle, const Party *party)
{
    KeptFuture *kept = LIST_ADD(futures);
    kept->setting = parts_share(&futures->settings, battle, offsetof(Battle, units));
    kept->party = parts_share(&futures->parties, party, sizeof *party);
    for (int i = 0; i < UNIT_COUNT; i++) {
        Unit rest = battle->units[i];
        life_unpack(&rest, 0);
        kept->units[i] = (KeptUnit){parts_share(&futures->units[i], &rest, sizeof rest),
                                    .life = life_packed(&battle->units[i])};
    }
}

void futures_get(const Futures *futures, int index, Future *future)
{
    const KeptFuture *kept = &futures->items[index];
    if (!index || kept->setting != kept[-1].setting)
        memcpy(&future->battle, kept->setting, offsetof(Battle, units));
    if (!index || kept->party != kept[-1].party)
        future->party = *kept->party;
    for (int i = 0; i < UNIT_COUNT; i++) {
        if (!index || kept->units[i].rest != kept[-1].units[i].rest)
            future->battle.units[i] = *kept->units[i].rest;
        life_unpack(&future->battle.units[i], kept->units[i].life);
        future->lives[i] = kept->units[i].lives;
    }
}

void futures_free(Futures *futures)
{
    for (int unit = 0; unit < UNIT_COUNT && futures->count; unit++) {
        for (int i = 0; futures->is_folded && i < futures->count; i++)
            free(futures->items[i].units[unit].lives.items);
        parts_free(&futures->units[unit]);
    }
    parts_free(&futures->settings);
    parts_free(&futures->parties);
    free(futures->items);
}

/* A slot of the table has a key in its high bits and a number below them, or is 0. */
enum { SEEN_NUMBERS = 1 << 16, LEAST_SEEN = 128 };
_Static_assert(MOST_FUTURES + GUESSED_FUTURES < SEEN_NUMBERS, "a slot can number any future");

static uint64_t *slot_for(const Foresight *foresight, uint64_t key)
{
    for (uint64_t place = key >> 40;; place++) {
        uint64_t *slot = &foresight->seen[place & (foresight->seen_capacity - 1)];
        if (!*slot || (*slot ^ key) < SEEN_NUMBERS)
            return slot;
    }
}

/* 0 for a key that is not there. */
static int seen_number(const Foresight *foresight, uint64_t key)
{
    return foresight->seen_count ? (int)(*slot_for(foresight, key) % SEEN_NUMBERS) : 0;
}

/* Requires: the key is not there, and the number is not 0. */
static void seen_put(Foresight *foresight, uint64_t key, int number)
{
    if (4 * foresight->seen_count++ >= 3 * foresight->seen_capacity) {
        uint64_t *old = foresight->seen;
        int capacity = foresight->seen_capacity;
        foresight->seen_capacity = max_int(LEAST_SEEN, 2 * capacity);
        foresight->seen = memory_new(foresight->seen_capacity * sizeof *old);
        for (int i = 0; i < capacity; i++) {
            if (old[i])
                *slot_for(foresight, old[i]) = old[i];
        }
        free(old);
    }
    *slot_for(foresight, key) = key - key % SEEN_NUMBERS + number;
}

/* Returns false when it was there already. */
static bool seen_add(Foresight *foresight, uint64_t key)
{
    key = hash_scramble(key);
    if (seen_number(foresight, key))
        return false;
    seen_put(foresight, key, 1);
    return true;
}

/* A table that one wide turn has grown would be slow to clear for every turn after it. */
static void seen_clear(Foresight *foresight)
{
    if (foresight->seen_capacity > LEAST_SEEN) {
        free(foresight->seen);
        foresight->seen = NULL;
        foresight->seen_capacity = 0;
    } else if (foresight->seen_count) {
        memset(foresight->seen, 0, LEAST_SEEN * sizeof *foresight->seen);
    }
    foresight->seen_count = 0;
}

/* What a unit is, as far as that can change what the rest of the round does. */
static uint64_t hash_shape(const Foresight *foresight, const Unit *unit)
{
    uint64_t hash = hash_fold(hash_fold(HASH_START, unit->enemy << 16 | unit->familiar),
                              unit->familiar_power << 12 | unit->since << 4 |
                                  unit->order.kind << 1 | (unit->life > 0));
    hash = hash_fold(hash, (int64_t)(foresight->minds_dealt ? unit->dealt : 0) << 10 | unit->mana);
    for (int i = 0; i < RACK_SIZE && unit->held[i]; i++)
        hash = hash_fold(hash, unit->held[i]);
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        const Condition *condition = &unit->conditions[i];
        const Status *status = status_of(foresight->content, condition->status);
        int64_t power =
            status->traits & (TRAIT_SHIELDS | TRAIT_WARDS | TRAIT_STACKS) ? condition->power : 0;
        int strength = status->perks.kinds || status->perks.moments ? condition->strength : 0;
        hash = hash_fold(hash, (power << 16 | strength) << 16 | condition->status);
    }
    return hash;
}

/* The rest of it, which can be folded: its life, and the numbers that are only told, as "at most".
 */
static uint64_t hash_numbers(const Unit *unit)
{
    uint64_t hash = life_packed(unit);
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++)
        hash = hash_fold(hash, (int64_t)unit->conditions[i].power << 8 | unit->conditions[i].until);
    return hash;
}

static uint64_t hash_fight(const Foresight *foresight, const Battle *battle, const Party *party,
                           bool with_numbers)
{
    uint64_t whole = hash_fold(HASH_START, party->gold);
    for (int i = 0; i < RACK_MOST; i++)
        whole = hash_fold(whole, battle->rack[i]);
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Unit *unit = &battle->units[i];
        const OpenLives *open = &foresight->lives[i];
        whole = hash_fold(whole, hash_shape(foresight, unit));
        if (with_numbers || !unit->life)
            whole = hash_fold(whole, hash_numbers(unit));
        if (with_numbers && unit->life && open->count > 1)
            whole = hash_fold(hash_fold(whole, (uintptr_t)open->items), open->count);
    }
    return whole;
}

/* `action` is NULL between turns. */
static bool shows_a_new_state(Foresight *foresight, const Battle *battle, const Action *action,
                              uint64_t setting)
{
    uint64_t states[UNIT_COUNT];
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Unit *unit = &battle->units[i];
        uint64_t bearing = hash_shape(foresight, unit);
        states[i] = hash_fold(hash_fold(bearing, hash_numbers(unit)),
                              (action ? action->weights[i] + 1 : 0) << 3 | i);
        bool acts = i == foresight->subject || (action && i == action->user);
        bool is_target = action && action->aim == AIM_ENEMY && i == action->target;
        setting =
            hash_fold(setting, is_target ? states[i] : (acts ? bearing : 0) + (unit->life > 0));
    }
    bool is_new = false;
    for (int i = 0; i < UNIT_COUNT; i++) {
        if (unit_stands(battle, i))
            is_new |= seen_add(foresight, hash_fold(setting, states[i]));
    }
    return is_new;
}

int foresight_branch(Foresight *foresight, int ways)
{
    if (foresight->is_retracing)
        return 0;
    if (foresight->made == FORESIGHT_MAX_CHOICES) {
        foresight->is_rough = true;
        return 0;
    }
    int place = foresight->made++;
    foresight->work++;
    if (place >= foresight->replayed) {
        foresight->choices[place].taken = 0;
        foresight->choices[place].ways = ways;
    }
    return foresight->choices[place].taken;
}

int foresight_choose(const Action *action, int question, int ways)
{
    Foresight *foresight = action->fight->foresight;
    if (ways < 2)
        return 0;
    if (foresight->made < foresight->replayed || foresight->is_retracing ||
        foresight->work < foresight->limits.work)
        return foresight_branch(foresight, ways);
    uint64_t setting = hash_fold(hash_fold(action->place, action->scattered_to + 1),
                                 action->struck_before << 16 | question << 2 |
                                     action->has_reacted << 1 | foresight->notes.missed);
    setting = hash_fold(setting, action->to_hit.low << 24 | action->to_hit.high << 16 |
                                     action->to_hold.low << 8 | action->to_hold.high);
    int followed = shows_a_new_state(foresight, action->view.battle, action, setting)
                       ? min_int(ways, PACK_MAX_MEMBERS)
                       : 1;
    foresight->is_rough |= followed < ways;
    return foresight_branch(foresight, followed);
}

bool foresight_retraces(const Action *action, int casts_left, int meant)
{
    Foresight *foresight = action->fight->foresight;
    if (foresight->made < foresight->replayed)
        return false;
    uint64_t key = hash_fight(foresight, action->view.battle, action->view.party, true);
    if (foresight->witness->digest)
        key = hash_fold(key,
                        foresight->witness->digest(foresight->witness->context, foresight->before));
    key = hash_fold(hash_fold(key, action->charge), action->struck << 16 | casts_left << 8 |
                                                        meant << 4 | (action->scattered_to + 1));
    return foresight->is_retracing = !seen_add(foresight, hash_fold(key, action->power));
}

/* Makes one state of a turn's playing into another. A turn changes nothing of the party but its
 * gold and items, nor of a place that stays empty. */
static void rewind_fight(const Fight *fight, const Battle *battle, const Party *party)
{
    int places = UNIT_COUNT;
    while (places > FIRST_ENEMY && !battle->units[places - 1].enemy &&
           !fight->battle->units[places - 1].enemy)
        places--;
    memcpy(fight->battle, battle, offsetof(Battle, units) + places * sizeof(Unit));
    fight->party->gold = party->gold;
    memcpy(fight->party->items, party->items, sizeof party->items);
}

/* Those of the playing under way, in order. They last for one future. */
typedef struct Bookmarks {
    struct Bookmark {
        Battle battle;
        Party party;
        Action action;
        Notes notes;
        OpenLives lives[UNIT_COUNT];
        int cast, meant, made, events;
        int work; /* counted again on resuming, so that limits are met where they would be */
    } items[STYLE_MAX_CASTS];
    int count;
    int work_before; /* this playing */
} Bookmarks;

void foresight_bookmark(const Action *action, int cast, int meant)
{
    const Foresight *foresight = action->fight->foresight;
    Bookmarks *bookmarks = foresight->bookmarks;
    if (!bookmarks || foresight->made < foresight->replayed)
        return;
    struct Bookmark *mark = &bookmarks->items[bookmarks->count++];
    mark->battle = *action->view.battle;
    mark->party = *action->view.party;
    mark->action = *action;
    mark->notes = foresight->notes;
    memcpy(mark->lives, foresight->lives, sizeof mark->lives);
    mark->cast = cast;
    mark->meant = meant;
    mark->made = foresight->made;
    mark->events = foresight->events.count;
    mark->work = foresight->work - bookmarks->work_before;
}

int foresight_resume(Action *action, int *meant)
{
    const Fight *fight = action->fight;
    Foresight *foresight = fight->foresight;
    const Bookmarks *bookmarks = foresight->bookmarks;
    if (!bookmarks || !bookmarks->count)
        return 0;
    const struct Bookmark *mark = &bookmarks->items[bookmarks->count - 1];
    rewind_fight(fight, &mark->battle, &mark->party);
    *action = mark->action;
    foresight->notes = mark->notes;
    memcpy(foresight->lives, mark->lives, sizeof mark->lives);
    *meant = mark->meant;
    foresight->made = mark->made;
    foresight->events.count = mark->events; /* they are still there from the playing before */
    foresight->work = bookmarks->work_before + mark->work;
    return mark->cast;
}

/* It drops the bookmarks that lie beyond the choice that has changed. */
static void begin_playing(Foresight *foresight)
{
    Bookmarks *bookmarks = foresight->bookmarks;
    while (bookmarks->count && bookmarks->items[bookmarks->count - 1].made >= foresight->replayed)
        bookmarks->count--;
    bookmarks->work_before = foresight->work;
    const Lives *lives = foresight->before->lives;
    for (int i = 0; i < UNIT_COUNT; i++)
        foresight->lives[i] = (OpenLives){lives[i].items, lives[i].count};
    foresight->notes = (Notes){0};
    foresight->made = foresight->events.count = 0;
    foresight->is_retracing = false;
}

/* Sets up the next playing; false when there is none. */
static bool count_up(Foresight *foresight)
{
    int place = foresight->made - 1;
    while (place >= 0 && ++foresight->choices[place].taken >= foresight->choices[place].ways)
        place--;
    foresight->replayed = place + 1;
    bool may_go_on = foresight->work < foresight->limits.work + GUESSED_WORK;
    foresight->is_rough |= place >= 0 && !may_go_on;
    return place >= 0 && may_go_on;
}

/* `order` stands in for the unit's own unless it is NULL. Only the subject's order has a digest,
 * and is played without what its familiar does. */
static void play_every_way(Foresight *foresight, const Futures *futures, int unit,
                           const Order *order, Witness witness)
{
    foresight->work = 0;
    foresight->is_rough = futures->is_rough;
    foresight->witness = &witness;
    foresight->is_folded = futures->is_folded;
    Bookmarks bookmarks;
    bookmarks.count = 0;
    foresight->bookmarks = &bookmarks;
    Future before, after;
    const Fight fight = {
        &after.battle, &after.party, foresight->content, witness.digest ? &foresight->events : NULL,
        LUCK_EVERY,    foresight,    foresight->gear};
    foresight->before = &before;
    for (int i = 0; i < futures->count; i++) {
        futures_get(futures, i, &before);
        foresight->replayed = 0;
        do {
            if (i || foresight->replayed)
                rewind_fight(&fight, &before.battle, &before.party);
            else
                after = before;
            begin_playing(foresight);
            if (order && after.battle.units[unit].order.kind != ORDER_NONE)
                after.battle.units[unit].order = *order;
            if (!battle_is_decided(&after.battle))
                (witness.digest ? action_obey : action_take_turn)(&fight, unit);
            if (!foresight->is_retracing)
                witness.see(witness.context, &before, &after);
        } while (count_up(foresight));
        if (foresight->work >= foresight->limits.work + GUESSED_WORK + LAST_WORK) {
            foresight->is_rough = true;
            break;
        }
    }
    seen_clear(foresight);
    foresight->before = NULL;
    foresight->witness = NULL;
    foresight->bookmarks = NULL;
    if (foresight->is_rough)
        foresight->limits = rough_limits;
}

void futures_try(Foresight *foresight, const Futures *futures, const Order *order, Witness witness)
{
    play_every_way(foresight, futures, foresight->subject, order, witness);
}

typedef struct {
    Foresight *foresight;
    Futures kept;
} Harvest;

/* Requires: they have one shape. */
static void fold(const Foresight *foresight, Futures *futures, KeptFuture *kept,
                 const Battle *other)
{
    for (int i = 0; i < UNIT_COUNT; i++) {
        KeptUnit *unit = &kept->units[i];
        unit->life = lives_join(&unit->lives, unit->life, foresight->lives[i], &other->units[i]);
        const Condition *theirs = other->units[i].conditions;
        for (int j = 0; j < UNIT_MAX_CONDITIONS && theirs[j].status; j++) {
            const Condition *ours = &unit->rest->conditions[j];
            if (ours->until >= theirs[j].until && ours->power >= theirs[j].power)
                continue;
            Unit wider = *unit->rest;
            wider.conditions[j].until = max_int(ours->until, theirs[j].until);
            wider.conditions[j].power = max_int(ours->power, theirs[j].power);
            unit->rest = parts_share(&futures->units[i], &wider, sizeof wider);
        }
    }
}

static void keep(void *context, const Future *before, const Future *after)
{
    (void)before;
    Harvest *harvest = context;
    Foresight *foresight = harvest->foresight;
    Futures *kept = &harvest->kept;
    kept->is_folded |= kept->count >= UNFOLDED_FUTURES;
    uint64_t key =
        hash_scramble(hash_fight(foresight, &after->battle, &after->party, !kept->is_folded));
    int number = seen_number(foresight, key);
    if (!number) {
        if (kept->count >= foresight->limits.futures + GUESSED_FUTURES ||
            (kept->count >= foresight->limits.futures &&
             !shows_a_new_state(foresight, &after->battle, NULL, HASH_START))) {
            foresight->is_rough = true;
            return;
        }
        futures_add(kept, &after->battle, &after->party);
        number = kept->count;
        seen_put(foresight, key, number);
    }
    if (kept->is_folded)
        fold(foresight, kept, &kept->items[number - 1], &after->battle);
}

bool futures_advance(Foresight *foresight, const Futures *futures, int unit, const Order *order,
                     Futures *next)
{
    bool acts = false;
    FOR_EACH (future, *futures)
        acts |= future->units[unit].rest->order.kind || future->units[unit].rest->familiar;
    if (!acts)
        return false;
    Harvest harvest = {foresight, {.is_folded = futures->is_folded}};
    play_every_way(foresight, futures, unit, order, (Witness){&harvest, keep, NULL});
    *next = harvest.kept;
    next->is_rough = foresight->is_rough;
    return true;
}

Foresight foresight_on(const FightView *view, int subject)
{
    const Content *content = view->content;
    bool follows = false;
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++)
        follows |= move_of(content, view->battle->units[unit].order.move)->ability.follows;
    FOR_EACH_BLOCK (id, content, KIND_SPELL)
        follows |= spell_of(content, id)->ability.follows;
    FOR_EACH_BLOCK (id, content, KIND_ITEM)
        follows |= item_of(content, id)->ability.follows;
    FOR_EACH_BLOCK (id, content, KIND_FAMILIAR)
        follows |= move_of(content, familiar_of(content, id)->move)->ability.follows;
    /* When every blow varies, the ways are nearly always too many. */
    return (Foresight){content, view->gear, .subject = subject, .minds_dealt = follows,
                       .limits = rules_of(content)->roll ? rough_limits
                                 : content->mod.count    ? mod_limits
                                                         : built_in_limits};
}

void foresight_free(Foresight *foresight)
{
    free(foresight->seen);
    events_free(&foresight->events);
}
