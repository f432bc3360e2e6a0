/* The damage formula, and all that a blow can set off. */
#include "battle/action.h"

#include "battle/order.h"

enum { LEAST_TAKEN = 10, LEAST_DEALT = 10 };

static int roll_of(const Fight *fight)
{
    int spread = rules_of(fight->content)->roll;
    switch (fight->luck) {
    case LUCK_DICE:
        return rng_between(&fight->battle->rng, 100 - spread, 100 + spread);
    case LUCK_WORST:
        return 100 - spread;
    case LUCK_BEST:
        return 100 + spread;
    default:
        return 100;
    }
}

static Id reaction_to(const Content *content, const Unit *unit, Element element)
{
    if (!element || !unit->conditions[0].status)
        return 0;
    FOR_EACH_ID (id, content, KIND_REACTION) {
        const Reaction *reaction = reaction_of(content, id);
        if (reaction->element == element && unit_condition(unit, reaction->status))
            return id;
    }
    return 0;
}

/* power x Magic / 10 x style x bonuses x roll, less Armour, then by what the target takes. */
static int damage_of(const Action *action, const Verb *verb, const Occasion *occasion, int target,
                     int bonus, int roll)
{
    const FightView *view = &action->view;
    bonus += action->charge + unit_perk(view, action->user, PERK_DAMAGE, occasion);
    if (verb->subject && unit_condition(occasion->target, verb->subject))
        bonus += verb->bonus;
    if (verb->finish)
        bonus += percent_of(verb->finish, 100 - unit_health(view, target));
    if (!unit_is_wizard(action->user))
        bonus += battle_fury(view);
    int hundredths =
        percent_of(action_scale(action, verb->amount), max_int(LEAST_DEALT, 100 + bonus));
    hundredths = percent_of(hundredths, roll);
    if (!verb->pierce)
        hundredths -= 100 * min_int(unit_stat(view, target, STAT_ARMOUR), 1 << 20);
    int taken = max_int(LEAST_TAKEN, 100 + unit_perk(view, target, PERK_TAKEN, occasion));
    return max_int(1, (percent_of(hundredths, taken) + 50) / 100);
}

static int thorns_of(const Action *action, int target)
{
    return action->is_side_effect ? 0
                                  : max_int(0, unit_perk(&action->view, target, PERK_THORNS, NULL));
}

static void foresee(const Action *action, int target, bool is_side_effect, Range range)
{
    if (action->fight->foresight)
        blows_add(&action->fight->foresight->blows[is_side_effect][target], range);
}

/* Had an earlier blow missed, this one might meet the statuses that the action met, or be the one
 * to react. */
static Range possible_bonuses(const Action *action, const Occasion *occasion, int target, int bonus)
{
    const Content *content = action->view.content;
    const Unit *states[] = {&action->fight->foresight->before->units[target], occasion->target};
    Range bonuses = {bonus, bonus};
    for (int i = 0; i < COUNT_OF(states) && !action->is_side_effect; i++) {
        int other = reaction_of(content, reaction_to(content, states[i], occasion->element))->bonus;
        bonuses = (Range){min_int(bonuses.low, other), max_int(bonuses.high, other)};
    }
    return bonuses;
}

/* Notes for a preview what the blow would do at either end of its roll. */
static void foresee_blow(const Action *action, const Verb *verb, const Occasion *occasion,
                         int target, int bonus)
{
    int spread = rules_of(action->view.content)->roll;
    Range bonuses = possible_bonuses(action, occasion, target, bonus);
    Range range = {damage_of(action, verb, occasion, target, bonuses.low, 100 - spread),
                   damage_of(action, verb, occasion, target, bonuses.high, 100 + spread)};
    const Condition *shield = unit_trait(action->view.content, occasion->target, TRAIT_SHIELDS);
    int life = occasion->target->life;
    int cover = shield ? shield->power : 0, thorns = thorns_of(action, target);
    foresee(action, target, action->is_side_effect,
            (Range){max_int(0, range.low - cover), max_int(0, range.high - cover)});
    if (thorns)
        foresee(action, action->user, true,
                (Range){percent_of(min_int(range.low, life), thorns),
                        percent_of(min_int(range.high, life), thorns)});
}

/* Returns how much of `amount` a shield or ward had power for. */
static int absorb(const Fight *fight, int target, int trait, int amount)
{
    Unit *unit = &fight->battle->units[target];
    const Condition *found = unit_trait(fight->content, unit, trait);
    if (!found)
        return 0;
    Condition *cover = &unit->conditions[found - unit->conditions];
    amount = min_int(amount, cover->power);
    cover->power -= amount;
    fight_tell(fight, (Event){EVENT_ABSORBED, .target = target, .subject = cover->status,
                              .amount = amount, .extra = cover->power});
    if (!cover->power)
        condition_remove(fight, target, cover, LOSS_SPENT);
    return amount;
}

void verb_interrupt(Action *action, const Verb *verb, int target)
{
    (void)verb;
    const Fight *fight = action->fight;
    Unit *unit = &fight->battle->units[target];
    if (unit->order.kind != ORDER_MOVE ||
        order_timing(fight->content, &unit->order) != TIMING_WIND_UP)
        return;
    const Condition *steady = unit_trait(fight->content, unit, TRAIT_STEADY);
    if (steady) {
        fight_tell(fight, (Event){EVENT_RESISTED, .target = target, .subject = steady->status});
        return;
    }
    fight_tell(fight, (Event){EVENT_INTERRUPTED, .target = target, .subject = unit->order.move});
    unit->order = (Order){0};
    condition_steady(fight, target, fight->battle->round);
}

static void play_reaction(const Action *cause, const Reaction *reaction, int target)
{
    Action action = *cause;
    action.target = target;
    action.aim = AIM_ENEMY;
    action.element = ELEMENT_NONE;
    action.is_side_effect = true;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        action.weights[unit] = unit == target ? 100 : 0;
    verbs_play(&action, reaction->verbs);
}

void verb_damage(Action *action, const Verb *verb, int target)
{
    const Fight *fight = action->fight;
    const Content *content = fight->content;
    const Unit *unit = &fight->battle->units[target];
    const Occasion occasion = {verb->element ? verb->element : action->element, action->style_id,
                               unit};

    for (const Condition *guard;
         action->style->breaks && (guard = unit_trait(content, unit, TRAIT_BREAKABLE));)
        condition_remove(fight, target, guard, LOSS_BROKEN);
    if (absorb(fight, target, TRAIT_WARDS, 1)) {
        foresee(action, target, action->is_side_effect, (Range){0, 0});
        return;
    }

    Id reaction_id = action->is_side_effect || action->has_reacted
                         ? 0
                         : reaction_to(content, unit, occasion.element);
    const Reaction *reaction = reaction_of(content, reaction_id);
    if (fight->foresight)
        foresee_blow(action, verb, &occasion, target, reaction->bonus);
    int damage = damage_of(action, verb, &occasion, target, reaction->bonus, roll_of(fight));
    damage = percent_of(damage, action_weight(action, target));
    if (reaction_id) {
        action->has_reacted = true;
        fight_tell(fight, (Event){EVENT_REACTED, .target = target, .subject = reaction_id});
        condition_remove(fight, target, unit_condition(unit, reaction->status), LOSS_SPENT);
    }
    int thorns = percent_of(min_int(damage, unit->life), thorns_of(action, target));
    damage -= absorb(fight, target, TRAIT_SHIELDS, damage);
    int drained = percent_of(min_int(damage, unit->life), verb->drain);
    if (damage)
        unit_hurt(fight, target,
                  (Event){EVENT_DAMAGED, .actor = action->user, .amount = damage,
                          .detail = occasion.element},
                  action->depth);
    unit_heal(fight, action->user, drained, false);
    if (thorns > 0)
        unit_hurt(fight, action->user, (Event){EVENT_DAMAGED, .actor = target, .amount = thorns},
                  action->depth);
    if (reaction_id)
        play_reaction(action, reaction, target);
}
