/* The damage formula, and all that a blow can set off. */
#include "battle/action.h"

#include "battle/order.h"

#include <string.h>

enum { LEAST_DEALT = 10 };

static Id reaction_to(const Content *content, const Unit *unit, Element element)
{
    if (!element || !unit->conditions[0].status)
        return 0;
    FOR_EACH_BLOCK (id, content, KIND_REACTION) {
        const Reaction *reaction = reaction_of(content, id);
        if (reaction->element == element && unit_condition(unit, reaction->status) &&
            !reaction->block.is_retired)
            return id;
    }
    return 0;
}

/* In hundredths: power x Magic / 10 x style x bonuses. */
static int strength_of(const Action *action, const Verb *verb, const Occasion *occasion, int bonus)
{
    bonus += action->charge + action_perk(action, PERK_DAMAGE, occasion);
    const Element *held = action->view.battle->units[action->user].held;
    if (held[0])
        bonus += tokens_count(held) * action_perk(action, PERK_HOARD, NULL);
    if (!unit_is_wizard(action->user))
        bonus += battle_fury(&action->view);
    return percent_of(action_scale(action, verb->amount), max_int(LEAST_DEALT, 100 + bonus));
}

int action_damage(const Action *action, const Verb *verb)
{
    const Occasion occasion = action_occasion(action, verb);
    return max_int(1, (strength_of(action, verb, &occasion, 0) + 50) / 100);
}

static int share_taken(const FightView *view, int target, const Occasion *occasion)
{
    return max_int(LEAST_TAKEN, 100 + unit_perk(view, target, PERK_TAKEN, occasion));
}

/* Its strength x the roll, less Armour, then by what the target takes. */
static int damage_of(const Action *action, const Verb *verb, const Occasion *occasion, int target,
                     int bonus, int roll)
{
    const FightView *view = &action->view;
    if (verb->of_life)
        return max_int(1, percent_of(unit_stat(view, target, STAT_LIFE), verb->amount));
    if (verb->subject && unit_condition(occasion->target, verb->subject))
        bonus += verb->bonus;
    if (verb->finish)
        bonus += percent_of(verb->finish, 100 - unit_health(view, target));
    int hundredths = percent_of(strength_of(action, verb, occasion, bonus), roll);
    if (!verb->pierce)
        hundredths -= 100 * min_int(unit_stat(view, target, STAT_ARMOUR), 1 << 20);
    return max_int(1, (percent_of(hundredths, share_taken(view, target, occasion)) + 50) / 100);
}

/* A forecast follows each amount that the roll allows, the two ends first. */
static int rolled_damage(const Action *action, const Verb *verb, const Occasion *occasion,
                         int target, int bonus)
{
    const Fight *fight = action->fight;
    if (verb->finish)
        life_settle(fight, target);
    int spread = fight->luck == LUCK_MEAN ? 0 : rules_of(fight->content)->roll;
    int roll = fight->luck == LUCK_DICE
                   ? rng_between(&fight->battle->rng, 100 - spread, 100 + spread)
               : fight->luck == LUCK_WORST && unit_is_wizard(target) ? 100 + spread
                                                                     : 100 - spread;
    int least = damage_of(action, verb, occasion, target, bonus, roll);
    if (fight->luck != LUCK_EVERY || !spread)
        return least;
    int most = damage_of(action, verb, occasion, target, bonus, 100 + spread);
    int way = foresight_choose(action, 2 * UNIT_COUNT + target, most - least + 1);
    return way ? most - way + 1 : least;
}

static int thorns_of(const Action *action, int target)
{
    return action->is_side_effect ? 0
                                  : max_int(0, unit_perk(&action->view, target, PERK_THORNS, NULL));
}

void note_blow(const Fight *fight, int target, bool is_side_effect, int damage)
{
    UnitNotes *notes = fight_notes(fight, target);
    if (notes)
        amounts_add(is_side_effect ? &notes->side_blows : &notes->blows, (Range){damage, damage});
}

static int wear_down(const Fight *fight, int target, const Condition *found, int amount)
{
    Unit *unit = &fight->battle->units[target];
    Condition *cover = &unit->conditions[found - unit->conditions];
    amount = min_int(amount, cover->power);
    cover->power -= amount;
    fight_tell(fight, (Event){EVENT_ABSORBED, .target = target, .subject = cover->status,
                              .amount = amount, .extra = cover->power});
    if (!cover->power)
        condition_remove(fight, target, cover, LOSS_SPENT);
    return amount;
}

/* Returns how much of `amount` a shield or ward had power for. */
static inline int absorb(const Fight *fight, int target, int trait, int amount)
{
    const Condition *cover = unit_trait(fight->content, &fight->battle->units[target], trait);
    return cover ? wear_down(fight, target, cover, amount) : 0;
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

static bool is_repeat(const Action *action, int target)
{
    return action->struck_before >> target & 1;
}

static void follow_blow(const Action *action, Cause *cause, bool reacted)
{
    const Fight *fight = action->fight;
    const Range user = {action->user, action->user}, struck = {cause->other, cause->other};
    bool killed = !unit_stands(fight->battle, cause->other);
    if (!is_repeat(action, cause->other))
        moment_for_all(fight, user, cause);
    cause->moment = MOMENT_REACT;
    if (reacted)
        moment_for_all(fight, user, cause);
    cause->moment = MOMENT_KILL;
    if (killed)
        moment_for_all(fight, user, cause);
    moment_for_all(fight, struck,
                   &(Cause){MOMENT_HIT, action->user, cause->element, .style = cause->style});
}

/* What is left of a blow that felled one wizard goes on to the next who stands. */
static void spill(const Action *action, const Occasion *occasion, int left)
{
    for (int wizard = 0; wizard < PARTY_SIZE && left > 0; wizard++) {
        life_settle(action->fight, wizard);
        int life = action->view.battle->units[wizard].life;
        if (!life)
            continue;
        int damage = max_int(1, percent_of(left, share_taken(&action->view, wizard, occasion)));
        note_blow(action->fight, wizard, true, damage);
        unit_hurt(action->fight, wizard,
                  &(Event){EVENT_DAMAGED, .actor = action->user, .amount = damage}, action->depth);
        left = damage - life;
    }
}

void verb_damage(Action *action, const Verb *verb, int target)
{
    const Fight *fight = action->fight;
    const Content *content = fight->content;
    const Unit *unit = &fight->battle->units[target];
    Occasion occasion = action_occasion(action, verb);
    occasion.target = unit;

    int drinks = unit_perk(&action->view, target, PERK_DRINKS, &occasion);
    if (drinks > 0) {
        UnitNotes *notes = fight_notes(fight, target);
        if (notes)
            notes->drinks = true;
        unit_heal(fight, target, percent_of(action_damage(action, verb), drinks), false);
        return;
    }
    for (const Condition *guard;
         action->style->breaks && (guard = unit_trait(content, unit, TRAIT_BREAKABLE));)
        condition_remove(fight, target, guard, LOSS_BROKEN);
    bool rages = unit_is_wizard(target) && unit_rages(&action->view, action->user);
    if (!rages && absorb(fight, target, TRAIT_WARDS, 1)) {
        note_blow(fight, target, action->is_side_effect, 0);
        return;
    }

    action->struck |= (uint8_t)(1U << target);
    Id reaction_id = action->is_side_effect || action->has_reacted || is_repeat(action, target)
                         ? 0
                         : reaction_to(content, unit, occasion.element);
    const Reaction *reaction = reaction_of(content, reaction_id);
    int damage = rolled_damage(action, verb, &occasion, target, reaction->bonus);
    damage = percent_of(damage, action_weight(action, target));
    /* These go by how much life it had left to lose. */
    if (fight->foresight &&
        (verb->drain || rages || target == action->user || thorns_of(action, target))) {
        life_split(fight, target, damage);
        if (unit->life <= damage)
            life_settle(fight, target);
    }
    /* Triggers test what it bore when it was struck. */
    Unit was;
    if (!action->is_side_effect)
        memcpy(was.conditions, unit->conditions, sizeof was.conditions);
    int life = unit->life;
    if (reaction_id) {
        action->has_reacted = true;
        fight_tell(fight, (Event){EVENT_REACTED, .target = target, .subject = reaction_id});
        condition_remove(fight, target, unit_condition(unit, reaction->status), LOSS_SPENT);
    }
    int thorns = percent_of(min_int(damage, unit->life), thorns_of(action, target));
    damage -= absorb(fight, target, TRAIT_SHIELDS, damage);
    /* So that a keg which blows itself up reports no more than it had to lose. */
    if (target == action->user)
        damage = min_int(damage, unit->life);
    note_blow(fight, target, action->is_side_effect, damage);
    int *dealt = &fight->battle->units[action->user].dealt;
    *dealt = min_int(*dealt + damage, MOST_LIFE);
    int drained = verb->drain ? percent_of(min_int(damage, life), verb->drain) : 0;
    if (damage)
        unit_hurt(fight, target,
                  &(Event){EVENT_DAMAGED, .actor = action->user, .amount = damage,
                           .detail = occasion.element},
                  action->depth);
    if (rages)
        spill(action, &occasion, damage - life);
    if (drained)
        unit_heal(fight, action->user, drained, false);
    if (thorns > 0 && unit_stands(fight->battle, action->user)) {
        note_blow(fight, action->user, true, thorns);
        unit_hurt(fight, action->user, &(Event){EVENT_DAMAGED, .actor = target, .amount = thorns},
                  action->depth);
    }
    if (reaction_id)
        play_reaction(action, reaction, target);
    if (!action->is_side_effect)
        follow_blow(
            action,
            &(Cause){MOMENT_STRIKE, target, occasion.element, occasion.style, &was, .depth = 0},
            reaction_id);
}
