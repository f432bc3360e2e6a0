/* The greedy fighter: the most damage now, or the most healing when someone is low. */
#include "bot/tactics.h"

#include "battle/action.h"

enum { LOW_HEALTH = 25 };

static int life_of(const Battle *battle, Range side)
{
    int life = 0;
    for (int unit = side.low; unit <= side.high; unit++)
        life += battle->units[unit].life;
    return life;
}

static bool needs_healing(const FightView *view)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        const Unit *unit = &view->battle->units[wizard];
        if (unit->life && unit_health(view, wizard) < LOW_HEALTH)
            return true;
    }
    return false;
}

Order greedy_order(const FightView *view, int wizard, int quirks)
{
    /* What the others have been told to do is as good as done. */
    Rehearsal so_far, trial;
    const Fight *fight = rehearse(&so_far, view);
    for (int other = 0; other < PARTY_SIZE; other++)
        action_play(fight, other, &view->battle->units[other].order);
    FightView now = view_of(fight);
    Range allies = unit_side(wizard, true), foes = unit_side(wizard, false);
    bool is_low = needs_healing(&now);

    Order orders[MAX_PLAIN_ORDERS], variants[MAX_VARIANTS], best = {.kind = ORDER_GUARD};
    int64_t best_gain = -1;
    for (int i = 0, count = plain_orders(view, wizard, quirks, orders); i < count; i++) {
        for (int j = 0, ways = order_variants(view, wizard, quirks, orders[i], variants); j < ways;
             j++) {
            action_play(rehearse(&trial, &now), wizard, &variants[j]);
            int64_t healed = life_of(&trial.battle, allies) - life_of(now.battle, allies);
            int64_t gain = variants[j].kind == ORDER_USE && !is_low && !view->battle->cornered
                               ? -1
                               : life_of(now.battle, foes) - life_of(&trial.battle, foes);
            gain += is_low && healed > 0 ? 4 * healed : 0;
            if (gain > best_gain) {
                best = variants[j];
                best_gain = gain;
            }
        }
    }
    return best;
}
