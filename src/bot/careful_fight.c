/* The careful fighter: an attentive newcomer. It tries every order against what the screen shows of
 * this round, the intents and the orders given so far, and thinks no further. */
#include "bot/tactics.h"

#include "battle/order.h"
#include "battle/unit.h"

/* In hundredths of a point of the party's life; the last two times a wizard's Magic. */
enum { ENEMY_LIFE_WORTH = 70, KILL_WORTH = 45, MANA_WORTH = 9, ITEM_WORTH = 110 };

static int64_t worth_of(const FightView *view, int wizard, Order order)
{
    Rehearsal rehearsal;
    const Fight *fight = rehearse(&rehearsal, view);
    battle_give_order(fight->battle, wizard, order);
    battle_play_round(fight);

    int magic = unit_stat(view, wizard, STAT_MAGIC);
    int price =
        order.kind == ORDER_USE ? ITEM_WORTH : MANA_WORTH * order_cost(view, wizard, &order);
    int64_t worth = -(int64_t)price * magic;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        int life = fight->battle->units[unit].life;
        if (unit_is_wizard(unit))
            worth += wizard_life_worth(life, unit_stat(view, unit, STAT_LIFE));
        else if (life)
            worth -= (int64_t)ENEMY_LIFE_WORTH * life + (int64_t)KILL_WORTH * magic;
    }
    return worth;
}

Order careful_order(const FightView *view, int wizard, int quirks)
{
    Order orders[MAX_PLAIN_ORDERS], variants[MAX_VARIANTS], best = {.kind = ORDER_GUARD};
    int64_t best_worth = INT64_MIN;
    for (int i = 0, count = plain_orders(view, wizard, quirks, orders); i < count; i++) {
        for (int j = 0, ways = order_variants(view, wizard, quirks, orders[i], variants); j < ways;
             j++) {
            int64_t worth = worth_of(view, wizard, variants[j]);
            if (worth > best_worth) {
                best = variants[j];
                best_worth = worth;
            }
        }
    }
    return best;
}
