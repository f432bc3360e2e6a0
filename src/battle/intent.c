/* How an enemy's habits become this round's intent. */
#include "battle/action.h"

#include "battle/order.h"

/* Without dice, as when a bot looks ahead, the choices simply go round with the rounds. */
static int draw(const Fight *fight, int unit, int bound)
{
    if (fight->luck == LUCK_DICE)
        return rng_below(&fight->battle->rng, bound);
    return (fight->battle->round + unit) % bound;
}

static int pick_wizard(const Fight *fight, int unit, const Habit *habit)
{
    Pick pick = habit->pick;
    const Unit *units = fight->battle->units;
    int standing[PARTY_SIZE], count = 0, best = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (!units[wizard].life)
            continue;
        if (habit->hunting && unit_condition(&units[wizard], habit->hunting))
            return wizard;
        bool is_weaker = units[wizard].life < units[best].life;
        if (!count || is_weaker == (pick == PICK_WEAKEST))
            best = wizard;
        standing[count++] = wizard;
    }
    return pick == PICK_RANDOM && count ? standing[draw(fight, unit, count)] : best;
}

/* The element that a full hand has most of, or else its newest. */
static Element hand_of(const Element held[RACK_SIZE])
{
    return held[2] && held[0] == held[1] ? held[0] : held[2];
}

static bool is_standing(const Battle *battle, Id enemy)
{
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (unit_stands(battle, unit) && battle->units[unit].enemy == enemy)
            return true;
    }
    return false;
}

static bool is_allowed(const FightView *view, int index, const Habit *habit)
{
    const Unit *unit = &view->battle->units[index];
    const Ability *ability = &move_of(view->content, habit->move)->ability;
    int age = view->battle->round - unit->since;
    if (age < habit->from || (habit->every && (age - habit->from) % habit->every))
        return false;
    if ((habit->unless && unit_condition(unit, habit->unless)) ||
        (habit->furious && !battle_fury(view)))
        return false;
    if ((habit->only_if && !unit_condition(unit, habit->only_if)) ||
        (habit->holding && hand_of(unit->held) != habit->holding) ||
        (habit->without && is_standing(view->battle, habit->without)))
        return false;
    if (ability->verbs.items[0].kind == VERB_SUMMON && summon_place(view) == NO_UNIT)
        return false;
    if (!habit->below)
        return true;
    int patient = ability->aim == AIM_ALLY ? order_default_target(view, index, ability) : index;
    return unit_health(view, patient) < habit->below;
}

static const Habit *choose_habit(const Fight *fight, int unit)
{
    FightView view = view_of(fight);
    const Enemy *enemy = enemy_of(fight->content, fight->battle->units[unit].enemy);
    int total = 0;
    FOR_EACH (habit, enemy->habits) {
        if (!is_allowed(&view, unit, habit))
            continue;
        if (habit->every || habit->furious)
            return habit;
        total += habit->weight;
    }
    int drawn = total > 1 ? draw(fight, unit, total) : 0;
    FOR_EACH (habit, enemy->habits) {
        drawn -= !habit->every && is_allowed(&view, unit, habit) ? habit->weight : 0;
        if (drawn < 0)
            return habit;
    }
    return NULL;
}

void intent_choose(const Fight *fight, int index)
{
    Unit *unit = &fight->battle->units[index];
    if (!unit->life || unit_trait(fight->content, unit, TRAIT_SKIPS))
        return;
    const Habit *habit = choose_habit(fight, index);
    if (!habit)
        return;
    FightView view = view_of(fight);
    const Ability *ability = &move_of(fight->content, habit->move)->ability;
    int target = ability->aim == AIM_ENEMY ? pick_wizard(fight, index, habit)
                                           : order_default_target(&view, index, ability);
    unit->order = (Order){ORDER_MOVE, .move = habit->move, .target = max_int(0, target)};
}
