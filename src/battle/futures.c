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

#include <stdlib.h>
#include <string.h>

enum { UNFOLDED_FUTURES = 8 };

/* What may be guessed at beyond a limit; the last is for one look at each future that is left. */
enum { GUESSED_FUTURES = 300, GUESSED_WORK = 15000, LAST_WORK = 25000 };

/* The first is ten times what the hardest of 45,000 rounds of triple spells took. The second keeps
 * a stranger's mod quick, and the third is for what follows once a forecast is rough anyway. */
static const Limits built_in_limits = {60000, 25000000}, mod_limits = {3000, 500000},
                    rough_limits = {500, 30000};

typedef struct Seen {
    uint64_t key;
    int number; /* 0 until somebody sets it */
} Seen;

static int *seen_at(Foresight *foresight, uint64_t key)
{
    if (2 * foresight->seen_count >= foresight->seen_capacity) {
        Seen *old = foresight->seen;
        int capacity = foresight->seen_capacity;
        foresight->seen_capacity = max_int(128, 4 * capacity);
        foresight->seen = memory_new(foresight->seen_capacity * sizeof *old);
        foresight->seen_count = 0;
        for (int i = 0; i < capacity; i++) {
            if (old[i].key)
                *seen_at(foresight, old[i].key) = old[i].number;
        }
        free(old);
    }
    key |= 1;
    for (uint64_t place = key >> 40;; place++) {
        Seen *slot = &foresight->seen[place & (foresight->seen_capacity - 1)];
        if (slot->key && slot->key != key)
            continue;
        foresight->seen_count += !slot->key;
        slot->key = key;
        return &slot->number;
    }
}

/* Returns false when it was there already. */
static bool seen_add(Foresight *foresight, uint64_t key)
{
    return !(*seen_at(foresight, hash_scramble(key)))++;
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
    uint64_t hash = (uint64_t)unit->life << 32 | unit->ceiling;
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
    *fight->battle = mark->battle;
    *fight->party = mark->party;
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
    if (foresight->seen_count)
        memset(foresight->seen, 0, foresight->seen_capacity * sizeof *foresight->seen);
    foresight->seen_count = foresight->work = 0;
    foresight->is_rough = futures->is_rough;
    foresight->witness = &witness;
    foresight->is_folded = futures->is_folded;
    Bookmarks bookmarks;
    bookmarks.count = 0;
    foresight->bookmarks = &bookmarks;
    Future after;
    const Fight fight = {
        &after.battle, &after.party, foresight->content, witness.digest ? &foresight->events : NULL,
        LUCK_EVERY,    foresight,    foresight->gear};
    FOR_EACH (before, *futures) {
        foresight->before = before;
        foresight->replayed = 0;
        do {
            after = *before;
            begin_playing(foresight);
            if (order && after.battle.units[unit].order.kind != ORDER_NONE)
                after.battle.units[unit].order = *order;
            if (!battle_is_decided(&after.battle))
                (witness.digest ? action_obey : action_take_turn)(&fight, unit);
            if (!foresight->is_retracing)
                witness.see(witness.context, before, &after);
        } while (count_up(foresight));
        if (foresight->work >= foresight->limits.work + GUESSED_WORK + LAST_WORK) {
            foresight->is_rough = true;
            break;
        }
    }
    foresight->witness = NULL;
    foresight->bookmarks = NULL;
    if (foresight->is_rough)
        foresight->limits = rough_limits;
}

void futures_try(Foresight *foresight, const Futures *futures, const Order *order, Witness witness)
{
    play_every_way(foresight, futures, foresight->subject, order, witness);
}

void futures_add(Futures *futures, const Future *future)
{
    futures->items =
        memory_grow(futures->items, futures->count, &futures->capacity, sizeof *future);
    futures->items[futures->count++] = *future;
}

void futures_free(Futures *futures)
{
    for (int i = 0; futures->is_folded && i < futures->count; i++) {
        for (int unit = 0; unit < UNIT_COUNT; unit++)
            free(futures->items[i].lives[unit].items);
    }
    free(futures->items);
}

typedef struct {
    Foresight *foresight;
    Futures kept;
} Harvest;

/* Requires: they have one shape. */
static void fold(const Foresight *foresight, Future *kept, const Battle *other)
{
    for (int i = 0; i < UNIT_COUNT; i++) {
        Unit *unit = &kept->battle.units[i];
        lives_join(&kept->lives[i], unit, foresight->lives[i], &other->units[i]);
        const Condition *theirs = other->units[i].conditions;
        for (int j = 0; j < UNIT_MAX_CONDITIONS && theirs[j].status; j++) {
            unit->conditions[j].until = max_int(unit->conditions[j].until, theirs[j].until);
            unit->conditions[j].power = max_int(unit->conditions[j].power, theirs[j].power);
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
    int number = *seen_at(foresight, key);
    if (!number) {
        if (kept->count >= foresight->limits.futures + GUESSED_FUTURES ||
            (kept->count >= foresight->limits.futures &&
             !shows_a_new_state(foresight, &after->battle, NULL, HASH_START))) {
            foresight->is_rough = true;
            return;
        }
        futures_add(kept, &(Future){after->battle, after->party, .lives = {{0}}});
        number = *seen_at(foresight, key) = kept->count;
    }
    if (kept->is_folded)
        fold(foresight, &kept->items[number - 1], &after->battle);
}

bool futures_advance(Foresight *foresight, const Futures *futures, int unit, const Order *order,
                     Futures *next)
{
    bool acts = false;
    FOR_EACH (future, *futures)
        acts |= future->battle.units[unit].order.kind || future->battle.units[unit].familiar;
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
