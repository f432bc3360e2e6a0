/* A turn is played again and again, its choices counting up as the digits of a number do.
 *
 * Nearly always every way is followed. But a round of triple spells can go in millions of ways, and
 * what becomes of a unit depends on little beyond its own state and the setting: who stands, and
 * the states of those who act and are aimed at. So past a limit, a way is followed only when it
 * finds some unit in a state that is new for that setting. That is a guess, which a charm that
 * scatters blows or statuses can defeat, so whatever drops a way marks the forecast as rough. */
#include "battle/futures.h"

#include "base/hash.h"
#include "base/memory.h"
#include "battle/action.h"

#include <stdlib.h>
#include <string.h>

/* Work is counted in choices and blows. The last two keep any mod's forecasts quick. */
enum { EXACT_FUTURES = 500, EXACT_WORK = 30000, MOST_FUTURES = 800, MOST_WORK = 45000 };

static uint64_t mix(uint64_t hash, uint64_t number)
{
    return (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) + number;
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
    uint64_t hash = mix(mix(HASH_START, unit->enemy << 16 | unit->familiar),
                        unit->familiar_power << 4 | unit->order.kind);
    hash = mix(hash, unit->held[0] << 8 | unit->held[1] << 4 | unit->held[2]);
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        const Condition *condition = &unit->conditions[i];
        hash = mix(mix(hash, condition->status << 8 | condition->until),
                   (int64_t)condition->power << 16 | condition->strength);
    }
    return hash;
}

static uint64_t hash_state(const Unit *unit, uint64_t bearing)
{
    return mix(mix(bearing, (uint64_t)unit->life << 32 | unit->ceiling),
               unit->dealt << 10 | unit->mana);
}

static uint64_t hash_fight(const Battle *battle, const Party *party)
{
    uint64_t whole = mix(HASH_START, party->gold);
    for (int i = 0; i < RACK_SIZE; i++)
        whole = mix(whole, battle->rack[i]);
    for (int i = 0; i < UNIT_COUNT; i++)
        whole = mix(whole, hash_state(&battle->units[i], hash_bearing(&battle->units[i])));
    return whole;
}

/* `action` is NULL between turns. */
static bool shows_a_new_state(Foresight *foresight, const Battle *battle, const Action *action,
                              uint64_t setting)
{
    uint64_t states[UNIT_COUNT];
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Unit *unit = &battle->units[i];
        uint64_t bearing = hash_bearing(unit);
        states[i] = mix(hash_state(unit, bearing), (action ? action->weights[i] + 1 : 0) << 3 | i);
        bool acts = i == foresight->subject || (action && i == action->user);
        bool is_target = action && action->aim == AIM_ENEMY && i == action->target;
        setting = mix(setting, is_target ? states[i] : (acts ? bearing : 0) + (unit->life > 0));
    }
    bool is_new = false;
    for (int i = 0; i < UNIT_COUNT; i++) {
        if (unit_stands(battle, i))
            is_new |= seen_add(foresight, hash_scramble(mix(setting, states[i])));
    }
    return is_new;
}

int foresight_choose(const Action *action, int question, int ways)
{
    Foresight *foresight = action->fight->foresight;
    if (ways < 2 || foresight->is_retracing)
        return 0;
    if (foresight->made == FORESIGHT_MAX_CHOICES) {
        foresight->is_rough = true;
        return 0;
    }
    int place = foresight->made++;
    foresight->work++;
    if (place >= foresight->replayed) {
        uint64_t setting = mix(mix(action->place, action->scattered_to + 1),
                               question << 2 | action->has_reacted << 1 | foresight->notes.missed);
        setting = mix(setting, action->to_hit.low << 24 | action->to_hit.high << 16 |
                                   action->to_hold.low << 8 | action->to_hold.high);
        int followed = foresight->work < EXACT_WORK ? min_int(ways, UINT8_MAX)
                       : shows_a_new_state(foresight, action->view.battle, action, setting)
                           ? min_int(ways, PACK_MAX_MEMBERS)
                           : 1;
        foresight->is_rough |= followed < ways;
        foresight->choices[place].taken = 0;
        foresight->choices[place].ways = (uint8_t)followed;
    }
    return foresight->choices[place].taken;
}

bool foresight_retraces(const Action *action, int casts_left, int meant)
{
    Foresight *foresight = action->fight->foresight;
    if (!foresight->merges || foresight->made < foresight->replayed)
        return false;
    uint64_t key = hash_fight(action->view.battle, action->view.party);
    key = mix(mix(key, action->charge), casts_left << 8 | meant << 4 | (action->scattered_to + 1));
    return foresight->is_retracing = !seen_add(foresight, hash_scramble(mix(key, action->power)));
}

/* Sets up the next playing; false when there is none. */
static bool count_up(Foresight *foresight)
{
    int place = foresight->made - 1;
    while (place >= 0 && ++foresight->choices[place].taken >= foresight->choices[place].ways)
        place--;
    foresight->replayed = place + 1;
    foresight->is_rough |= place >= 0 && foresight->work >= MOST_WORK;
    return place >= 0 && foresight->work < MOST_WORK;
}

/* `order` is NULL for the unit's own whole turn. */
static void play_every_way(Foresight *foresight, const Futures *futures, int unit,
                           const Order *order, Witness *witness, void *context)
{
    if (foresight->seen_count)
        memset(foresight->seen, 0, foresight->seen_capacity * sizeof *foresight->seen);
    foresight->seen_count = foresight->work = 0;
    foresight->is_rough = futures->is_rough;
    foresight->merges = !order;
    FOR_EACH (before, *futures) {
        Gear gear[PARTY_SIZE];
        party_gear(&before->party, foresight->content, gear);
        foresight->replayed = 0;
        do {
            Future after = *before;
            const Fight fight = {&after.battle,
                                 &after.party,
                                 foresight->content,
                                 order ? &foresight->events : NULL,
                                 LUCK_EVERY,
                                 foresight,
                                 gear};
            foresight->notes = (Notes){0};
            foresight->made = foresight->events.count = 0;
            foresight->is_retracing = false;
            if (order && after.battle.units[unit].order.kind != ORDER_NONE)
                after.battle.units[unit].order = *order;
            if (!battle_is_decided(&after.battle))
                (order ? action_obey : action_take_turn)(&fight, unit);
            if (!foresight->is_retracing)
                witness(context, before, &after);
        } while (count_up(foresight));
        if (foresight->work >= 2 * MOST_WORK) {
            foresight->is_rough = true;
            return;
        }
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
} Harvest;

static void keep_if_new(void *context, const Future *before, const Future *after)
{
    (void)before;
    Harvest *harvest = context;
    uint64_t whole = hash_fight(&after->battle, &after->party);
    if (!seen_add(harvest->foresight, hash_scramble(whole)))
        return;
    if (harvest->kept.count < EXACT_FUTURES ||
        (harvest->kept.count < MOST_FUTURES &&
         shows_a_new_state(harvest->foresight, &after->battle, NULL, HASH_START)))
        futures_add(&harvest->kept, after);
    else
        harvest->foresight->is_rough = true;
}

void futures_advance(Foresight *foresight, Futures *futures, int unit)
{
    bool acts = false;
    FOR_EACH (future, *futures)
        acts |= future->battle.units[unit].order.kind || future->battle.units[unit].familiar;
    if (!acts)
        return;
    Harvest harvest = {.foresight = foresight};
    play_every_way(foresight, futures, unit, NULL, keep_if_new, &harvest);
    free(futures->items);
    *futures = harvest.kept;
    futures->is_rough = foresight->is_rough;
}

void foresight_free(Foresight *foresight)
{
    free(foresight->seen);
    events_free(&foresight->events);
}
