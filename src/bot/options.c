/* The orders that a bot may pick from. */
#include "bot/tactics.h"

#include "battle/order.h"
#include "battle/unit.h"

static int keep_if_legal(const FightView *view, int wizard, Order order, Order *orders, int count)
{
    if (battle_check_order(view, wizard, &order))
        return count;
    orders[count] = order;
    return count + 1;
}

int plain_orders(const FightView *view, int wizard, int quirks, Order orders[MAX_PLAIN_ORDERS])
{
    Id spells[WIZARD_MAX_SPELLS];
    int known = party_spells(view->party, view->content, wizard, spells), count = 0;
    for (int i = 0; i < known; i++)
        count =
            keep_if_legal(view, wizard, (Order){ORDER_CAST, .spell = spells[i], .target = NO_UNIT},
                          orders, count);
    if (!(quirks & WITHOUT_WELDS))
        count = keep_if_legal(view, wizard, (Order){ORDER_WELD, .target = NO_UNIT}, orders, count);
    for (int i = 0; i < PARTY_MAX_ITEMS && view->party->items[i].item; i++)
        count = keep_if_legal(
            view, wizard, (Order){ORDER_USE, .item = view->party->items[i].item, .target = NO_UNIT},
            orders, count);
    return keep_if_legal(view, wizard, (Order){.kind = ORDER_GUARD}, orders, count);
}

int order_variants(const FightView *view, int wizard, int quirks, Order order,
                   Order variants[MAX_VARIANTS])
{
    const Ability *ability = order_ability(view->content, &order);
    Range targets = ability && aim_is_single(ability->aim)
                        ? unit_side(wizard, !aim_is_hostile(ability->aim))
                        : (Range){order.target, order.target};
    bool has_styles = order.kind == ORDER_CAST && !(quirks & WITHOUT_STYLES);
    Range styles = has_styles ? (Range){1, view->content->tables[KIND_STYLE].count}
                              : (Range){order.style, order.style};
    int count = 0;
    for (order.style = styles.low; order.style <= styles.high; order.style++) {
        for (order.target = targets.low; order.target <= targets.high; order.target++)
            count = keep_if_legal(view, wizard, order, variants, count);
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
