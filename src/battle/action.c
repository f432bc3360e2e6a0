#include "battle/action.h"

#include "battle/order.h"

#include <string.h>

/* No heap of blindness and Evasion makes a boss harmless. */
enum { LEAST_CHANCE = 30 };
enum { MAX_DEPTH = 3 };

/* Member by member, since zeroing the whole and copying it cost more than many an action. */
static inline void action_begin(Action *action, const FightView *view, int unit, int target,
                                Id style_id)
{
    action->fight = NULL;
    action->view = *view;
    action->user = unit;
    action->target = target;
    action->scattered_to = NO_UNIT;
    action->style = style_of(view->content, style_id);
    action->style_id = style_id;
    action->power = action->style->power;
    action->accuracy = action->style->accuracy;
    action->element = ELEMENT_NONE;
    action->charge = action->depth = 0;
    action->is_item = action->is_side_effect = action->has_reacted = false;
    action->struck = action->struck_before = 0;
    action->place = 0;
    action->to_hit = action->to_hold = UNROLLED;
    memset(action->weights, 0, sizeof action->weights);
}

static inline void action_begin_order(Action *action, const FightView *view, int unit,
                                      const Order *order, const Ability *ability)
{
    action_begin(action, view, unit, order->target, order->kind == ORDER_CAST ? order->style : 0);
    action->aim = ability->aim;
    action->element = ability->element;
    action->accuracy += ability->accuracy;
    action->is_item = order->kind == ORDER_USE;
    if (order->kind == ORDER_WELD)
        action->power = max_int(1, 100 + shared_perk(view, PERK_WELD_POWER));
    if (order->kind == ORDER_CAST && spell_of(view->content, order->spell)->parents.count)
        action->power =
            max_int(1, percent_of(action->power,
                                  100 + unit_perk(view, unit, PERK_FORGED_POWER, NULL) +
                                      party_temper(view->party, view->content, order->spell)));
}

int action_hit_chance(const Action *action, int target)
{
    const FightView *view = &action->view;
    if (action->style->sure || action->is_side_effect || unit_rages(view, action->user))
        return 100;
    Occasion occasion = {action->element, action->style_id, &view->battle->units[target]};
    int accuracy = action->accuracy + action_perk(action, PERK_ACCURACY, &occasion);
    return clamp_int(accuracy - unit_stat(view, target, STAT_EVASION), LEAST_CHANCE, 100);
}

Action action_of(const FightView *view, int unit, const Order *order)
{
    Action action;
    action_begin_order(&action, view, unit, order, order_ability(view->content, order));
    return action;
}

bool action_chance(const Action *action, Range *roll, int question, int percent)
{
    if (roll->high < percent || roll->low >= percent)
        return roll->high < percent;
    Luck luck = action->fight->luck;
    bool is_below = luck == LUCK_DICE
                        ? rng_between(&action->fight->battle->rng, roll->low, roll->high) < percent
                    : luck == LUCK_WORST ? !unit_is_wizard(action->user)
                                         : foresight_choose(action, question, 2) == 0;
    *roll = is_below ? (Range){roll->low, percent - 1} : (Range){percent, roll->high};
    return is_below;
}

int action_roll_weight(Action *action, int target)
{
    const Fight *fight = action->fight;
    int chance = unit_is_reachable(&action->view, target) ? action_hit_chance(action, target) : 0;
    bool lands = chance && (fight->luck == LUCK_MEAN ||
                            action_chance(action, &action->to_hit, target, chance));
    UnitNotes *notes = fight_notes(fight, target);
    if (notes) {
        notes->is_away |= !chance;
        if (chance && (!notes->chance || chance < notes->chance))
            notes->chance = chance;
        fight->foresight->notes.missed |= chance && !lands;
    }
    action->weights[target] = (int8_t)(!lands ? -1 : fight->luck == LUCK_MEAN ? chance : 100);
    if (!lands)
        fight_tell(fight, (Event){EVENT_MISSED, .actor = action->user, .target = target,
                                  .detail = chance ? MISS_DODGED : MISS_AWAY});
    return action->weights[target];
}

int action_scale(const Action *action, int power)
{
    int potency = action->is_item ? item_potency(action->view.party, action->view.content)
                                  : unit_potency(&action->view, action->user);
    return percent_of(percent_of(potency, 10 * power), action->power);
}

/* The foe who has dealt most this round; `meant` if none has dealt more. */
static int hardest_hitter(const Action *action, int meant)
{
    const Unit *units = action->view.battle->units;
    Range side = unit_side(action->user, false);
    for (int unit = side.low; unit <= side.high; unit++) {
        if (unit_is_reachable(&action->view, unit) && units[unit].dealt > units[meant].dealt)
            meant = unit;
    }
    return meant;
}

/* Who takes a blow that is aimed at one: itself, or an ally who covers it. */
static int cover_of(const Action *action, int target)
{
    const Unit *units = action->view.battle->units;
    const Content *content = action->view.content;
    Range side = unit_side(target, true);
    for (int unit = side.low; unit <= side.high; unit++) {
        if (units[unit].life && unit_trait(content, &units[unit], TRAIT_COVERS) &&
            !unit_trait(content, &units[unit], TRAIT_SKIPS) &&
            !unit_trait(content, &units[target], TRAIT_COVERS))
            return unit;
    }
    return target;
}

/* The first unit from `from` on, round its side, that the ability can reach; else `from`. */
static inline int next_target(const Action *action, const Ability *ability, int from)
{
    Range side = unit_side(action->user, !aim_is_hostile(ability->aim));
    if (aim_is_hostile(ability->aim) && from >= side.low && from <= side.high &&
        unit_is_reachable(&action->view, from))
        return from;
    int size = side.high - side.low + 1, fallback = NO_UNIT;
    from = from < side.low ? 0 : from - side.low;
    for (int i = 0; i < size; i++) {
        int target = side.low + (from + i) % size;
        if (!order_may_target(&action->view, action->user, ability, target))
            continue;
        if (!aim_is_hostile(ability->aim) || unit_is_reachable(&action->view, target))
            return target;
        fallback = fallback == NO_UNIT ? target : fallback;
    }
    return fallback;
}

static void cleanse(const Action *action)
{
    const Content *content = action->view.content;
    Range side = action->aim == AIM_ALLIES ? unit_side(action->user, true)
                                           : (Range){action->target, action->target};
    for (int unit = side.low; unit <= side.high; unit++) {
        const Condition *ill =
            unit_trait(content, &action->view.battle->units[unit], TRAIT_HARMFUL);
        if (ill && !(status_of(content, ill->status)->traits & TRAIT_INNATE))
            condition_remove(action->fight, unit, ill, LOSS_REMOVED);
    }
}

/* Requires: the target is one that next_target found. */
static int struck_target(const Action *action, const Ability *ability, int target)
{
    if (ability->aim != AIM_ENEMY)
        return target;
    return cover_of(action, ability->follows ? hardest_hitter(action, target) : target);
}

/* Later casts stay on an enemy until it falls, but go round the allies. */
static void play_casts(Action *action, const Ability *ability, int casts)
{
    const Fight *fight = action->fight;
    int meant = action->target;
    int cast = casts > 1 && fight->foresight ? foresight_resume(action, &meant) : 0;
    for (; cast < casts && unit_stands(fight->battle, action->user); cast++) {
        int last = meant;
        meant = next_target(action, ability, last + (cast && action->aim == AIM_ALLY));
        if (meant == NO_UNIT ||
            (cast && fight->foresight && foresight_retraces(action, casts - cast, meant)))
            return;
        if (cast && fight->foresight)
            foresight_bookmark(action, cast, last);
        action->target = struck_target(action, ability, meant);
        action->place = (uint64_t)cast << 1 | (action->place & 1);
        action->struck = action->struck_before = cast ? action->struck : 0;
        action->to_hit = UNROLLED;
        memset(action->weights, 0, sizeof action->weights);
        fight_tell(fight, (Event){EVENT_LANDED, .actor = action->user, .target = action->target});
        verbs_play(action, ability->verbs);
        if (action->style->cleanses && !aim_is_hostile(action->aim))
            cleanse(action);
    }
}

static void announce(const Fight *fight, int unit, const Order *order, int target)
{
    Event event = {.actor = unit, .target = target};
    if (order->kind == ORDER_CAST)
        event.object = order->style;
    event.kind = order->kind == ORDER_CAST   ? EVENT_CAST
                 : order->kind == ORDER_WELD ? EVENT_WELDED
                 : order->kind == ORDER_USE  ? EVENT_USED
                                             : EVENT_ATTACKED;
    event.subject = order->kind == ORDER_USE    ? order->item
                    : order->kind == ORDER_MOVE ? order->move
                                                : order->spell;
    fight_tell(fight, event);
}

static void play_guard(const Fight *fight, int unit)
{
    const Rules *rules = rules_of(fight->content);
    fight_tell(fight, (Event){EVENT_GUARDED, .actor = unit});
    condition_add(fight, unit, rules->guard_status, 1, 0, 100);
    unit_change_mana(fight, unit, rules->guard_mana, MANA_GIVEN);
    moment_for_all(fight, (Range){unit, unit}, &(Cause){MOMENT_GUARD, .other = NO_UNIT});
    moment_for_all(fight, unit_side(unit, false), &(Cause){MOMENT_FOE_GUARDS, .other = unit});
}

/* A charge is taken off before the action and lent to it, so that the action can grant another. */
static void spend_charge(Action *action, const Ability *ability)
{
    const Fight *fight = action->fight;
    const Condition *charge =
        unit_trait(fight->content, &fight->battle->units[action->user], TRAIT_SPENT);
    if (!charge || action->is_item || !verbs_include(ability->verbs, VERB_DAMAGE))
        return;
    const Perks *perks = &status_of(fight->content, charge->status)->perks;
    Occasion occasion = {action->element, action->style_id, &fight->battle->units[action->target]};
    action->charge = percent_of(perks_sum(perks, PERK_DAMAGE, &occasion), charge->strength);
    condition_remove(fight, action->user, charge, LOSS_SPENT);
}

/* A wizard who has lost life since the order was given pays what they can, and does not fall. */
static void pay_for_cast(const Fight *fight, int unit, int mana)
{
    FightView view = view_of(fight);
    int price = order_life_cost(&view, unit, mana);
    if (price)
        life_settle(fight, unit);
    int life = min_int(price, fight->battle->units[unit].life - 1);
    unit_change_mana(fight, unit, -mana, MANA_PAID);
    if (life > 0) {
        note_blow(fight, unit, true, life);
        unit_hurt(fight, unit, &(Event){EVENT_DAMAGED, .actor = unit, .amount = life}, 0);
    }
}

static void echo_weld(Action *action, const Ability *ability)
{
    int echo = shared_perk(&action->view, PERK_WELD_ECHO);
    if (echo <= 0 || battle_is_decided(action->view.battle))
        return;
    action->power = max_int(1, percent_of(action->power, echo));
    action->place = 1;
    play_casts(action, ability, 1);
}

void action_play(const Fight *fight, int unit, const Order *order)
{
    const Ability *ability = order_ability(fight->content, order);
    if (order->kind == ORDER_GUARD)
        play_guard(fight, unit);
    if (!ability)
        return;
    FightView view = view_of(fight);
    Action action;
    action_begin_order(&action, &view, unit, order, ability);
    action.fight = fight;
    action.target = next_target(&action, ability, order->target);
    if (action.target == NO_UNIT)
        return;

    if (fight->events)
        announce(fight, unit, order, struck_target(&action, ability, action.target));
    if (order->kind == ORDER_USE)
        party_remove_item(fight->party, order->item);
    int casts = 1;
    if (order->kind == ORDER_CAST) {
        pay_for_cast(fight, unit, order->price);
        spell_heat(fight, unit, order);
        Occasion occasion = {.element = ability->element, .style = order->style};
        casts = action.style->casts + unit_perk(&view, unit, PERK_CASTS, &occasion);
    }
    spend_charge(&action, ability);
    play_casts(&action, ability, clamp_int(casts, 1, STYLE_MAX_CASTS));
    if (order->kind == ORDER_WELD)
        echo_weld(&action, ability);

    bool is_cast = order->kind == ORDER_CAST;
    if (!is_cast && order->kind != ORDER_WELD)
        return;
    FOR_EACH (token, spell_of(fight->content, order->spell)->tokens)
        token_give(fight, unit, *token, 0);
    Cause cause = {is_cast ? MOMENT_CAST : MOMENT_WELD, action.target, ability->element,
                   .style = action.style_id, .spell = order->spell};
    moment_for_all(fight, (Range){unit, unit}, &cause);
    cause.moment = is_cast ? MOMENT_FOE_CASTS : MOMENT_FOE_WELDS;
    cause.other = unit;
    moment_for_all(fight, unit_side(unit, false), &cause);
}

static bool returns_element(const Perks *perks, Element element)
{
    FOR_EACH (trigger, perks->triggers) {
        if (trigger->moment == MOMENT_HIT && trigger->with && trigger->with == element &&
            trigger->verb.kind == VERB_DAMAGE && trigger->verb.to == TO_TARGET)
            return true;
    }
    return false;
}

/* It drinks that element, or answers it with a blow. */
static bool profits_from(const FightView *view, int target, Element element)
{
    const Unit *unit = &view->battle->units[target];
    bool returns = returns_element(&unit_creature(view->content, unit)->perks, element);
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++)
        returns |=
            returns_element(&status_of(view->content, unit->conditions[i].status)->perks, element);
    return returns || unit_perk(view, target, PERK_DRINKS, &(Occasion){.element = element}) > 0;
}

/* A familiar takes no orders, so it must not strike where a wizard would know better. The first
 * such foe from `from` on, or NO_UNIT. */
static int safe_target(const Action *action, const Ability *ability, int from)
{
    for (int tried = 0; tried < PACK_MAX_MEMBERS; tried++) {
        int target = next_target(action, ability, from);
        if (target == NO_UNIT || !profits_from(&action->view, target, ability->element))
            return target;
        from = target + 1;
    }
    return NO_UNIT;
}

/* It goes for what its wizard went for, when that makes sense. */
static void play_familiar(const Fight *fight, int unit, int target)
{
    const Unit *owner = &fight->battle->units[unit];
    Order order = {ORDER_MOVE, .move = familiar_of(fight->content, owner->familiar)->move};
    const Ability *ability = &move_of(fight->content, order.move)->ability;
    FightView view = view_of(fight);
    Action action;
    action_begin_order(&action, &view, unit, &order, ability);
    action.fight = fight;
    action.place = 1;
    action.power = owner->familiar_power;
    const Range allies = unit_side(unit, true);
    for (int ally = allies.low; ability->aim == AIM_ALLY && ally <= allies.high; ally++)
        life_settle(fight, ally);
    action.target = aim_is_hostile(ability->aim) ? safe_target(&action, ability, target)
                                                 : order_default_target(&view, unit, ability);
    if (action.target == NO_UNIT)
        return;
    fight_tell(fight, (Event){EVENT_FAMILIAR_ACTED, .actor = unit, .target = action.target,
                              .subject = order.move, .object = owner->familiar});
    play_casts(&action, ability, 1);
    moment_for_all(fight, (Range){unit, unit},
                   &(Cause){MOMENT_FAMILIAR, action.target, ability->element, .style = 0});
}

void action_obey(const Fight *fight, int unit)
{
    const Unit *user = &fight->battle->units[unit];
    Order order = user->order;
    battle_undo_order(fight->battle, unit);
    if (!unit_stands(fight->battle, unit))
        return;
    const Condition *held = unit_trait(fight->content, user, TRAIT_SKIPS);
    if (held)
        fight_tell(fight, (Event){EVENT_SKIPPED, .actor = unit, .subject = held->status});
    else
        action_play(fight, unit, &order);
}

void action_take_turn(const Fight *fight, int unit)
{
    const Unit *user = &fight->battle->units[unit];
    int target = user->order.target;
    action_obey(fight, unit);
    if (user->familiar && unit_stands(fight->battle, unit) && !battle_is_decided(fight->battle))
        play_familiar(fight, unit, target);
}

void action_aside(Action *action, const Fight *fight, int unit, int target, int depth)
{
    FightView view = view_of(fight);
    action_begin(action, &view, unit, target, 0);
    action->fight = fight;
    action->aim = unit_is_wizard(unit) == unit_is_wizard(target) ? AIM_ALLY : AIM_ENEMY;
    action->is_side_effect = true;
    action->depth = depth;
    action->place = (uint64_t)(depth * UNIT_COUNT + unit) << 4;
}

void action_trigger(const Fight *fight, int unit, Verbs verbs, int depth)
{
    if (!verbs.count || depth > MAX_DEPTH)
        return;
    Action action;
    action_aside(&action, fight, unit, unit, depth);
    verbs_play(&action, verbs);
}
