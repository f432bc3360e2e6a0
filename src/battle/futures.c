/* A turn is played again and again, its choices counting up as the digits of a number do.
 *
 * Twelve scattered hits can fall in millions of ways, but what becomes of a unit depends on little
 * beyond its own state and the setting: who stands, and the states of those who act and are aimed
 * at. So a choice is followed both ways only when it finds some unit in a state that is new for
 * that setting, or while there is time to spare. */
#include "battle/futures.h"

#include "base/hash.h"
#include "base/memory.h"
#include "battle/action.h"

#include <stdlib.h>
#include <string.h>

/* The last two are far beyond the built-in data, and keep any mod's forecasts quick. */
enum { SPARE = 48, MOST_FUTURES = 600, MOST_WORK = 60000 };

static uint64_t mix(uint64_t hash, int64_t number)
{
    return (hash ^ (uint64_t)number ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15);
}

/* Returns false when it was there already. */
static bool seen_add(Foresight *foresight, uint64_t key)
{
    if (2 * foresight->seen_count >= foresight->seen_capacity) {
        uint64_t *old = foresight->seen;
        int capacity = foresight->seen_capacity;
        foresight->seen_capacity = max_int(256, 4 * capacity);
        foresight->seen = memory_new(foresight->seen_capacity * sizeof *old);
        foresight->seen_count = 0;
        for (int i = 0; i < capacity; i++) {
            if (old[i])
                seen_add(foresight, old[i]);
        }
        free(old);
    }
    key |= 1;
    for (uint64_t place = key >> 40;; place++) {
        uint64_t *slot = &foresight->seen[place & (foresight->seen_capacity - 1)];
        if (*slot == key)
            return false;
        if (!*slot) {
            *slot = key;
            foresight->seen_count++;
            return true;
        }
    }
}

/* All but life and mana, which seldom change what a unit does to another. */
static uint64_t hash_bearing(const Unit *unit)
{
    uint64_t hash = mix(mix(HASH_START, unit->enemy), unit->order.kind);
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        const Condition *condition = &unit->conditions[i];
        hash = mix(mix(hash, condition->status << 8 | condition->until),
                   (int64_t)condition->power << 16 | condition->strength);
    }
    return hash;
}

/* `action` is NULL between turns. */
static bool is_worth_following(Foresight *foresight, const Battle *battle, const Action *action,
                               uint64_t setting)
{
    uint64_t states[UNIT_COUNT], whole = 0;
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Unit *unit = &battle->units[i];
        uint64_t bearing = hash_bearing(unit);
        states[i] = mix(mix(bearing, (int64_t)unit->life << 32 | unit->ceiling),
                        (action ? action->weights[i] + 1 : 0) << 16 | unit->mana << 3 | i);
        whole = mix(whole, (int64_t)(states[i] >> 1));
        bool acts = i == foresight->subject || (action && i == action->user);
        bool is_target = action && action->aim == AIM_ENEMY && i == action->target;
        setting = mix(setting, is_target ? (int64_t)(states[i] >> 1)
                               : acts    ? (int64_t)(bearing >> 1) + (unit->life > 0)
                                         : unit->life > 0);
    }
    bool is_new = false;
    for (int i = 0; i < UNIT_COUNT; i++) {
        if (unit_stands(battle, i))
            is_new |= seen_add(foresight, hash_scramble(setting ^ states[i]));
    }
    if (foresight->spare > 0 && seen_add(foresight, hash_scramble(~setting ^ whole)) && !is_new) {
        foresight->spare--;
        return true;
    }
    return is_new;
}

int foresight_choose(const Action *action, int question, int ways)
{
    Foresight *foresight = action->fight->foresight;
    if (ways < 2 || foresight->made == FORESIGHT_MAX_CHOICES)
        return 0;
    int place = foresight->made++;
    foresight->work++;
    if (place >= foresight->replayed) {
        uint64_t setting =
            mix(action->place, question << 2 | action->has_reacted << 1 | foresight->notes.missed);
        bool forks = is_worth_following(foresight, action->view.battle, action, setting);
        foresight->choices[place].taken = 0;
        foresight->choices[place].ways = (uint8_t)(forks ? ways : 1);
    }
    return foresight->choices[place].taken;
}

/* Sets up the next playing; false when there is none. */
static bool count_up(Foresight *foresight)
{
    int place = foresight->made - 1;
    while (place >= 0 && ++foresight->choices[place].taken >= foresight->choices[place].ways)
        place--;
    foresight->replayed = place + 1;
    return place >= 0 && foresight->work < MOST_WORK;
}

/* `order` is NULL for the unit's own whole turn. */
static void play_every_way(Foresight *foresight, const Futures *futures, int unit,
                           const Order *order, Witness *witness, void *context)
{
    if (foresight->seen_count)
        memset(foresight->seen, 0, foresight->seen_capacity * sizeof *foresight->seen);
    foresight->seen_count = foresight->work = 0;
    foresight->spare = SPARE;
    FOR_EACH (before, *futures) {
        foresight->replayed = 0;
        do {
            Future after = *before;
            const Fight fight = {&after.battle,      &after.party,
                                 foresight->content, order ? &foresight->events : NULL,
                                 LUCK_EVERY,         foresight};
            foresight->notes = (Notes){0};
            foresight->made = foresight->events.count = 0;
            if (order && after.battle.units[unit].order.kind != ORDER_NONE)
                after.battle.units[unit].order = *order;
            if (!battle_is_decided(&after.battle))
                (order ? action_obey : action_take_turn)(&fight, unit);
            witness(context, before, &after);
        } while (count_up(foresight));
        if (foresight->work >= MOST_WORK)
            return;
    }
}

void futures_try(Foresight *foresight, const Futures *futures, const Order *order, Witness *witness,
                 void *context)
{
    play_every_way(foresight, futures, foresight->subject, order, witness, context);
}

void futures_add(Futures *futures, const Future *future)
{
    futures->items =
        memory_grow(futures->items, futures->count, &futures->capacity, sizeof *future);
    futures->items[futures->count++] = *future;
}

typedef struct {
    Foresight *foresight;
    Futures kept;
    int spare;
} Harvest;

/* The futures have time to spare of their own, since a choice cannot tell what will matter. */
static void keep_if_new(void *context, const Future *before, const Future *after)
{
    (void)before;
    Harvest *harvest = context;
    Foresight *foresight = harvest->foresight;
    int spare = foresight->spare;
    foresight->spare = harvest->spare;
    if (harvest->kept.count < MOST_FUTURES &&
        is_worth_following(foresight, &after->battle, NULL, HASH_START))
        futures_add(&harvest->kept, after);
    harvest->spare = foresight->spare;
    foresight->spare = spare;
}

void futures_advance(Foresight *foresight, Futures *futures, int unit)
{
    Harvest harvest = {foresight, .spare = SPARE};
    play_every_way(foresight, futures, unit, NULL, keep_if_new, &harvest);
    free(futures->items);
    *futures = harvest.kept;
}

void foresight_free(Foresight *foresight)
{
    free(foresight->seen);
    events_free(&foresight->events);
}
