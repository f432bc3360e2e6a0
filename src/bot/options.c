/* The orders that a bot may pick from. */
#include "bot/tactics.h"

#include "battle/order.h"
#include "battle/rack.h"
#include "battle/unit.h"

static bool defends(const FightView *view, const Order *order)
{
    const Content *content = view->content;
    const Ability *ability = order_ability(content, order);
    if (!ability || verbs_include(ability->verbs, VERB_INTERRUPT))
        return true;
    if (aim_is_hostile(ability->aim)) {
        for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
            if ((unit == order->target || ability->aim == AIM_ENEMIES) &&
                order_timing(content, &view->battle->units[unit].order) == TIMING_WIND_UP &&
                style_of(content, order->style)->interrupts)
                return true;
        }
    }
    FOR_EACH (verb, ability->verbs) {
        const Status *status = status_of(content, verb->kind == VERB_GRANT ? verb->subject : 0);
        if (verb->kind == VERB_HEAL ||
            status->traits & (TRAIT_SHIELDS | TRAIT_WARDS | TRAIT_HEALS) ||
            perks_sum(&status->perks, PERK_TAKEN, NULL) < 0 ||
            perks_sum(&status->perks, PERK_EVASION, NULL) > 0)
            return true;
    }
    return false;
}

bool order_is_allowed(const FightView *view, int quirks, const Order *order)
{
    return !(quirks & WITHOUT_WELDS && order->kind == ORDER_WELD) &&
           !(quirks & WITHOUT_ITEMS && order->kind == ORDER_USE) &&
           !(quirks & WITHOUT_STYLES && order->kind == ORDER_CAST && order->style != PLAIN_STYLE) &&
           !(quirks & WITHOUT_DEFENCE && defends(view, order));
}

static int keep_if_legal(const FightView *view, int wizard, int quirks, Order order, Order *orders,
                         int count)
{
    if (battle_check_order(view, wizard, &order) || !order_is_allowed(view, quirks, &order))
        return count;
    orders[count] = order;
    return count + 1;
}

int plain_orders(const FightView *view, int wizard, int quirks, Order orders[MAX_PLAIN_ORDERS])
{
    Id spells[WIZARD_MAX_SPELLS];
    int known = party_spells(view->party, view->content, wizard, spells), count = 0;
    for (int i = 0; i < known; i++)
        count = keep_if_legal(view, wizard, quirks,
                              (Order){ORDER_CAST, .spell = spells[i], .target = NO_UNIT}, orders,
                              count);
    Id welds[RACK_MOST];
    for (int i = 0, ready = rack_welds(view->content, view->battle->rack, welds); i < ready; i++)
        count = keep_if_legal(view, wizard, quirks,
                              (Order){ORDER_WELD, welds[i], .target = NO_UNIT}, orders, count);
    for (int i = 0; i < PARTY_MAX_ITEMS && view->party->items[i].item; i++)
        count =
            keep_if_legal(view, wizard, quirks,
                          (Order){ORDER_USE, .item = view->party->items[i].item, .target = NO_UNIT},
                          orders, count);
    return keep_if_legal(view, wizard, quirks, (Order){.kind = ORDER_GUARD}, orders, count);
}

int order_variants(const FightView *view, int wizard, int quirks, Order order,
                   Order variants[MAX_VARIANTS])
{
    const Ability *ability = order_ability(view->content, &order);
    Range targets = ability && aim_is_single(ability->aim)
                        ? unit_side(wizard, !aim_is_hostile(ability->aim))
                        : (Range){order.target, order.target};
    Range styles = order.kind == ORDER_CAST ? (Range){1, view->content->tables[KIND_STYLE].count}
                                            : (Range){order.style, order.style};
    int count = 0;
    for (order.style = styles.low; order.style <= styles.high; order.style++) {
        for (order.target = targets.low; order.target <= targets.high; order.target++)
            count = keep_if_legal(view, wizard, quirks, order, variants, count);
    }
    return count;
}

int party_health(const Party *party, const Content *content)
{
    int life = 0, most = 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        life += party->members[i].life;
        most += party_max_life(party, content, i);
    }
    return 100 * life / most;
}
