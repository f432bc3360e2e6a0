#include "battle/order.h"

#include "battle/rack.h"
#include "battle/unit.h"

const Ability *order_ability(const Content *content, const Order *order)
{
    switch (order->kind) {
    case ORDER_CAST:
    case ORDER_WELD:
        return &spell_of(content, order->spell)->ability;
    case ORDER_USE:
        return &item_of(content, order->item)->ability;
    case ORDER_MOVE:
        return &move_of(content, order->move)->ability;
    default:
        return NULL;
    }
}

/* No perk makes a basic spell dear, or a dearer style as cheap as the plain one. */
int order_cost(const FightView *view, int unit, const Order *order)
{
    if (order->kind != ORDER_CAST)
        return 0;
    const Spell *spell = spell_of(view->content, order->spell);
    const Style *style = style_of(view->content, order->style);
    int any_style =
        unit_perk(view, unit, PERK_COST, &(Occasion){.element = spell->ability.element});
    int this_style =
        unit_perk(view, unit, PERK_COST, &(Occasion){spell->ability.element, order->style, NULL}) -
        any_style;
    int extra = style->cost + percent_of(spell->cost, style->markup) + this_style;
    if (spell->parents.count)
        any_style += unit_perk(view, unit, PERK_FORGED_COST, NULL);
    return (spell->cost ? max_int(0, spell->cost + any_style) : 0) +
           max_int(style->cost > 0, extra);
}

int order_life_cost(const FightView *view, int unit, int mana)
{
    int lacking = mana - view->battle->units[unit].mana;
    int rate = lacking > 0 ? unit_perk(view, unit, PERK_LIFE_FOR_MANA, NULL) : 0;
    return rate > 0 ? max_int(1, percent_of(unit_stat(view, unit, STAT_LIFE), rate * lacking)) : 0;
}

int spell_cooling(const FightView *view, int wizard, const Order *cast)
{
    if (!spell_of(view->content, cast->spell)->parents.count)
        return 0;
    return max_int(0, rules_of(view->content)->forge_cooling +
                          style_of(view->content, cast->style)->cooling +
                          unit_perk(view, wizard, PERK_FORGED_COOLING, NULL));
}

/* Its place in hot_until, or -1. */
static int heat_place(const Party *party, int wizard, Id spell)
{
    int own = ids_find(IDS(party->members[wizard].own), spell);
    return own < 0 ? -1 : wizard * TOME_MAX_SPELLS + own;
}

void spell_heat(const Fight *fight, int wizard, const Order *cast)
{
    FightView view = view_of(fight);
    int cooling = spell_cooling(&view, wizard, cast);
    int place = cooling ? heat_place(fight->party, wizard, cast->spell) : -1;
    if (place >= 0)
        fight->battle->hot_until[place] =
            min_int(fight->battle->round + cooling, BATTLE_MAX_ROUNDS);
}

int spell_hot_rounds(const FightView *view, int wizard, Id spell)
{
    int place = heat_place(view->party, wizard, spell);
    int until = place < 0 ? 0 : view->battle->hot_until[place];
    return until ? max_int(0, until - view->battle->round + 1) : 0;
}

Timing order_timing(const Content *content, const Order *order)
{
    if (order->kind == ORDER_GUARD)
        return TIMING_FIRST;
    if (order->kind == ORDER_CAST && style_of(content, order->style)->timing != TIMING_USUAL)
        return style_of(content, order->style)->timing;
    const Ability *ability = order_ability(content, order);
    return ability ? ability->timing : TIMING_USUAL;
}

Element order_token(const Content *content, const Order *order)
{
    return order->kind == ORDER_CAST ? spell_of(content, order->spell)->ability.element
                                     : ELEMENT_NONE;
}

bool order_may_target(const FightView *view, int unit, const Ability *ability, int target)
{
    Range side = unit_side(unit, !aim_is_hostile(ability->aim));
    if (target < side.low || target > side.high || (ability->aim == AIM_SELF && target != unit))
        return false;
    return unit_stands(view->battle, target) ||
           (unit_is_wizard(target) && verbs_include(ability->verbs, VERB_REVIVE));
}

int order_default_target(const FightView *view, int unit, const Ability *ability)
{
    bool is_hostile = aim_is_hostile(ability->aim);
    if (!is_hostile && (ability->aim != AIM_ALLY || !verbs_include(ability->verbs, VERB_HEAL)))
        return unit;
    Range side = unit_side(unit, !is_hostile);
    int best = NO_UNIT, best_rank = 0;
    for (int target = side.low; target <= side.high; target++) {
        if (!order_may_target(view, unit, ability, target))
            continue;
        int rank = is_hostile ? !unit_is_reachable(view, target) : unit_health(view, target);
        if (best == NO_UNIT || rank < best_rank) {
            best = target;
            best_rank = rank;
        }
    }
    return best;
}

bool battle_runs_backward(const FightView *view)
{
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (unit_trait(view->content, &view->battle->units[unit], TRAIT_REVERSES))
            return true;
    }
    return false;
}

/* Lower acts sooner. Guarding always comes first, and then the side with the first strike. */
static int turn_rank(const FightView *view, int unit, bool backward)
{
    enum { SPEEDS = 1000, TIMINGS = 10 * SPEEDS };
    static const int timing_ranks[] = {
        [TIMING_FIRST] = 1, [TIMING_USUAL] = 2, [TIMING_LAST] = 3, [TIMING_WIND_UP] = 4};
    const Battle *battle = view->battle;
    const Order *order = &battle->units[unit].order;
    Timing timing = order_timing(view->content, order);
    int rank = timing_ranks[timing] * SPEEDS - min_int(unit_stat(view, unit, STAT_SPEED), 999);
    Opening surprise = unit_is_wizard(unit) ? OPENING_AMBUSH : OPENING_AMBUSHED;
    if (order->kind == ORDER_GUARD)
        return -3 * TIMINGS;
    if (battle->round == 1 && battle->opening == surprise && timing != TIMING_WIND_UP)
        return rank - 2 * TIMINGS;
    return backward ? -rank : rank;
}

int battle_turn_order(const FightView *view, int units[UNIT_COUNT])
{
    int ranks[UNIT_COUNT], count = 0;
    bool backward = battle_runs_backward(view);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (!unit_stands(view->battle, unit))
            continue;
        int rank = turn_rank(view, unit, backward);
        int place = count++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            units[place] = units[place - 1];
        }
        ranks[place] = rank;
        units[place] = unit;
    }
    return count;
}

int battle_welder(const Battle *battle)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (battle->units[wizard].order.kind == ORDER_WELD)
            return wizard;
    }
    return NO_UNIT;
}

bool order_is_forged(const Content *content, const Order *order)
{
    return order->kind == ORDER_CAST && spell_of(content, order->spell)->parents.count;
}

bool battle_has_forged_order(const FightView *view)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (order_is_forged(view->content, &view->battle->units[wizard].order))
            return true;
    }
    return false;
}

static const char *check_cast(const FightView *view, int wizard, Order *order)
{
    const Table *tables = view->content->tables;
    if (!order->style)
        order->style = PLAIN_STYLE;
    if (order->spell < 1 || order->style < 1 || order->style > tables[KIND_STYLE].count)
        return "there is no such spell or style";
    if (!party_knows(view->party, view->content, wizard, order->spell)) {
        bool is_weld = order->spell <= tables[KIND_SPELL].count &&
                       spell_of(view->content, order->spell)->weld.count;
        return is_weld ? "that spell is welded, not cast"
                       : "that wizard has no tome with that spell";
    }
    int hot = spell_hot_rounds(view, wizard, order->spell);
    if (hot)
        return hot == 1   ? "still hot, and ready next round"
               : hot == 2 ? "still hot, and ready in 2 rounds"
                          : "still hot from its last cast";
    if (order_is_forged(view->content, order) && battle_has_forged_order(view))
        return "the party casts one forged spell a round";
    const Unit *unit = &view->battle->units[wizard];
    int mana = order_cost(view, wizard, order), life = order_life_cost(view, wizard, mana);
    if (mana > unit->mana && (!life || life >= unit->life))
        return "not enough mana";
    return NULL;
}

static const char *check_weld(const FightView *view, Order *order)
{
    Id oldest = weld_for(view->content, view->battle->rack);
    if (!oldest)
        return "a weld needs three tokens in the rack";
    if (!order->spell)
        order->spell = oldest;
    else if (order->spell != oldest &&
             !rack_offers(view->content, view->battle->rack, order->spell))
        return "the rack's tokens do not make that weld";
    return battle_welder(view->battle) == NO_UNIT ? NULL : "another wizard is already welding";
}

static const char *check_use(const FightView *view, const Order *order)
{
    int left = party_item_count(view->party, order->item);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        const Order *given = &view->battle->units[wizard].order;
        left -= given->kind == ORDER_USE && given->item == order->item;
    }
    return left > 0 ? NULL : "the party has none of those left";
}

static const char *check_wizard(const FightView *view, int wizard)
{
    if (wizard < 0 || wizard >= PARTY_SIZE)
        return "there is no such wizard";
    if (!unit_stands(view->battle, wizard))
        return "that wizard has fallen";
    if (view->battle->units[wizard].order.kind != ORDER_NONE)
        return "that wizard already has an order";
    if (unit_trait(view->content, &view->battle->units[wizard], TRAIT_SKIPS))
        return "that wizard cannot act this round";
    return NULL;
}

const char *battle_check_order(const FightView *view, int wizard, Order *order)
{
    const char *refusal = check_wizard(view, wizard);
    if (!refusal && order->kind == ORDER_CAST)
        refusal = check_cast(view, wizard, order);
    else if (!refusal && order->kind == ORDER_WELD)
        refusal = check_weld(view, order);
    else if (!refusal && order->kind == ORDER_USE)
        refusal = check_use(view, order);
    if (refusal)
        return refusal;

    const Ability *ability = order_ability(view->content, order);
    if (!ability)
        order->target = wizard;
    else if (order->target == NO_UNIT)
        order->target = order_default_target(view, wizard, ability);
    if (!ability || order_may_target(view, wizard, ability, order->target))
        return NULL;
    if (aim_is_hostile(ability->aim))
        return "that needs a standing enemy as its target";
    return ability->aim == AIM_SELF ? "that works only on its user"
                                    : "that needs a standing wizard as its target";
}

int battle_last_ordered(const Battle *battle)
{
    int last = NO_UNIT, number = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (battle->units[wizard].order_number > number) {
            last = wizard;
            number = battle->units[wizard].order_number;
        }
    }
    return last;
}

void battle_give_order(Battle *battle, int wizard, Order order)
{
    int given = 0;
    for (int other = 0; other < PARTY_SIZE; other++)
        given += other != wizard && battle->units[other].order_number;
    battle->units[wizard].order = order;
    battle->units[wizard].order_number = given + 1;
}

void battle_undo_order(Battle *battle, int wizard)
{
    battle->units[wizard].order = (Order){0};
    battle->units[wizard].order_number = 0;
}

bool battle_awaits(const FightView *view, int wizard)
{
    return !check_wizard(view, wizard);
}

int battle_next_wizard(const FightView *view)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (battle_awaits(view, wizard))
            return wizard;
    }
    return NO_UNIT;
}
