/* Statuses taking hold, working and wearing off. */
#include "battle/action.h"

/* Shields and wards add up only so far, or renewing one would hold off any fury. */
enum { MOST_LAYERS = 3 };

/* The status that gives way on a unit with no room: the first to end, and an innate one last. */
static const Condition *least_lasting(const Content *content, const Condition *conditions)
{
    const Condition *least = NULL;
    int soonest = INT32_MAX;
    for (int i = 0; i < UNIT_MAX_CONDITIONS; i++) {
        bool is_innate = status_of(content, conditions[i].status)->traits & TRAIT_INNATE;
        int end = conditions[i].until + is_innate * BATTLE_MAX_ROUNDS;
        least = end < soonest ? &conditions[i] : least;
        soonest = min_int(soonest, end);
    }
    return least;
}

static void put(const Fight *fight, int index, Condition added)
{
    Unit *unit = &fight->battle->units[index];
    Condition *slot = unit->conditions;
    const Condition *end = slot + UNIT_MAX_CONDITIONS;
    while (slot < end && slot->status && slot->status != added.status)
        slot++;
    if (slot == end) {
        /* Folded futures have forgotten which status would end first, so any may go. */
        const Condition *first = end - UNIT_MAX_CONDITIONS;
        condition_remove(fight, index,
                         fight->foresight && fight->foresight->is_folded
                             ? first + foresight_branch(fight->foresight, UNIT_MAX_CONDITIONS)
                             : least_lasting(fight->content, first),
                         LOSS_REMOVED);
        slot--;
    }
    int traits = status_of(fight->content, added.status)->traits;
    bool is_new = !slot->status;
    int strength = slot->strength;
    int power = max_int(slot->power, added.power);
    if (traits & TRAIT_STACKS)
        power = slot->power + added.power;
    else if (traits & (TRAIT_SHIELDS | TRAIT_WARDS))
        power = max_int(power, min_int(slot->power + added.power,
                                       MOST_LAYERS * min_int(added.power, MOST_LIFE)));
    /* Renewed, it would grow for ever; so it starts again. */
    if (traits & TRAIT_GROWS)
        *slot = (Condition){0};
    slot->status = added.status;
    slot->until = min_int(max_int(slot->until, added.until), BATTLE_MAX_ROUNDS);
    slot->power = min_int(traits & TRAIT_GROWS ? added.power : power, MOST_LIFE);
    slot->strength = min_int(max_int(slot->strength, added.strength), MOST_STRENGTH);
    if (traits & TRAIT_STACKS) {
        slot->power = min_int(slot->power, MOST_STRENGTH / 100);
        slot->strength = 100 * slot->power;
    }
    FightView view = view_of(fight);
    if (unit->known.is_learnt && (is_new || slot->strength != strength))
        unit_learn_status(&view, unit, index, status_of(fight->content, added.status));
    int rounds = min_int(slot->until - max_int(1, fight->battle->round) + 1, LASTS_ALL_BATTLE);
    fight_tell(fight, (Event){EVENT_STATUS_GAINED, .target = index, .subject = added.status,
                              .amount = rounds, .extra = slot->power});
}

void condition_steady(const Fight *fight, int unit, int after)
{
    const Rules *rules = rules_of(fight->content);
    put(fight, unit, (Condition){rules->steady_status, after + rules->steady_rounds, 0, 100});
}

void condition_add(const Fight *fight, int index, Id status, int rounds, int power, int strength)
{
    const Unit *unit = &fight->battle->units[index];
    const Status *added = status_of(fight->content, status);
    const Rules *rules = rules_of(fight->content);
    bool skips = added->traits & TRAIT_SKIPS;
    bool blinds =
        added->traits & TRAIT_HARMFUL && perks_sum(&added->perks, PERK_ACCURACY, NULL) < 0;
    int resistance = (skips ? TRAIT_STEADY : 0) | (blinds ? TRAIT_WARY : 0);
    if (resistance && unit_trait(fight->content, unit, resistance)) {
        if (skips || !unit_condition(unit, status))
            fight_tell(fight, (Event){EVENT_RESISTED, .target = index, .subject = status});
        return;
    }
    bool has_had_its_turn = skips && fight->battle->round && unit->order.kind == ORDER_NONE;
    int until = rounds == LASTS_ALL_BATTLE
                    ? BATTLE_MAX_ROUNDS
                    : max_int(1, fight->battle->round) + rounds - 1 + has_had_its_turn;
    FOR_EACH (other, added->replaces) {
        const Condition *old = *other == status ? NULL : unit_condition(unit, *other);
        if (old)
            condition_remove(fight, index, old, LOSS_SPENT);
    }
    put(fight, index, (Condition){status, until, power, strength});
    /* One cheap spell must not cancel every great move of an elite or a boss. */
    FightView view = view_of(fight);
    Rank rank = unit_is_wizard(index) ? RANK_ORDINARY : battle_rank(&view);
    if (skips)
        condition_steady(fight, index, until + (rank != RANK_ORDINARY) * rules->steady_rounds);
    if (blinds && rank == RANK_BOSS && rules->wary_status)
        put(fight, index, (Condition){rules->wary_status, until + rules->steady_rounds, 0, 100});
}

void condition_remove(const Fight *fight, int index, const Condition *condition, Loss loss)
{
    Unit *unit = &fight->battle->units[index];
    Condition *conditions = unit->conditions;
    ptrdiff_t place = condition - conditions;
    Id status = condition->status;
    fight_tell(fight, (Event){EVENT_STATUS_LOST, .target = index, .subject = condition->status,
                              .detail = loss});
    for (; place + 1 < UNIT_MAX_CONDITIONS && conditions[place + 1].status; place++)
        conditions[place] = conditions[place + 1];
    conditions[place] = (Condition){0};
    FightView view = view_of(fight);
    if (unit->known.is_learnt)
        unit_learn(&view, unit, index, status_of(fight->content, status)->perks.kinds);
}

void condition_lessen(const Fight *fight, int index, Id status, int stacks)
{
    Unit *unit = &fight->battle->units[index];
    const Condition *found = unit_condition(unit, status);
    if (!found)
        return;
    bool is_stacked = status_of(fight->content, status)->traits & TRAIT_STACKS;
    if (!is_stacked || !stacks || stacks >= found->power) {
        condition_remove(fight, index, found, LOSS_REMOVED);
        return;
    }
    Condition *condition = &unit->conditions[found - unit->conditions];
    condition->power -= stacks;
    condition->strength = 100 * condition->power;
    fight_tell(fight, (Event){EVENT_STATUS_LOST, .target = index, .subject = status,
                              .detail = LOSS_LESSENED});
}

static void tick(const Fight *fight, int index, Condition *condition)
{
    const Condition was = *condition;
    int traits = status_of(fight->content, was.status)->traits;
    bool expires = was.until <= fight->battle->round;
    if (traits & TRAIT_GROWS)
        condition->power = min_int(was.power + (was.power + 1) / 2, MOST_LIFE);
    if (expires)
        condition_remove(fight, index, condition, LOSS_EXPIRED);
    if (traits & TRAIT_HEALS)
        unit_heal(fight, index, was.power, false);
    if (traits & TRAIT_HURTS || (traits & TRAIT_BURSTS && expires))
        unit_hurt(fight, index,
                  &(Event){EVENT_SUFFERED, .subject = was.status, .amount = was.power}, 0);
}

/* From the back, because a condition that ends closes the gap behind it. */
void conditions_tick(const Fight *fight, int index)
{
    Condition *conditions = fight->battle->units[index].conditions;
    int count = 0;
    while (count < UNIT_MAX_CONDITIONS && conditions[count].status)
        count++;
    while (count-- > 0) {
        if (conditions[count].status)
            tick(fight, index, &conditions[count]);
    }
}
