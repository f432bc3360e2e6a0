/* The greedy fighter: the most damage in this round, or healing when someone is low. It never
 * defends, saves mana or thinks of the next round, and keeps its items for bosses and wounds. */
#include "bot/tactics.h"

#include "battle/unit.h"

enum { LOW_HEALTH = 25, HEALING_WEIGHT = 4 };

static int life_of(const Battle *battle, Range side)
{
    int life = 0;
    for (int unit = side.low; unit <= side.high; unit++)
        life += battle->units[unit].life;
    return life;
}

/* Plays the wizards' orders so far, and this one, as if the enemies stood still. */
static FightView play_unopposed(Rehearsal *rehearsal, const FightView *view, int wizard,
                                Order order)
{
    const Fight *fight = rehearse(rehearsal, view);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++)
        fight->battle->units[unit].order = (Order){0};
    battle_give_order(fight->battle, wizard, order);
    battle_play_round(fight);
    return view_of(fight);
}

static bool needs_healing(const FightView *view)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (unit_health(view, wizard) < LOW_HEALTH)
            return true;
    }
    return false;
}

Order greedy_order(const FightView *view, int wizard, int quirks)
{
    Rehearsal trial;
    FightView after = play_unopposed(&trial, view, wizard, (Order){0});
    bool is_low = needs_healing(&after);

    Order orders[MAX_PLAIN_ORDERS], variants[MAX_VARIANTS], best = {.kind = ORDER_GUARD};
    int best_worth = INT32_MIN;
    for (int i = 0, count = plain_orders(view, wizard, quirks, orders); i < count; i++) {
        if (orders[i].kind == ORDER_USE && !is_low && battle_rank(view) != RANK_BOSS)
            continue;
        for (int j = 0, ways = order_variants(view, wizard, quirks, orders[i], variants); j < ways;
             j++) {
            after = play_unopposed(&trial, view, wizard, variants[j]);
            int worth = -life_of(after.battle, unit_side(wizard, false));
            worth += is_low ? HEALING_WEIGHT * life_of(after.battle, unit_side(wizard, true)) : 0;
            if (worth > best_worth) {
                best = variants[j];
                best_worth = worth;
            }
        }
    }
    return best;
}
