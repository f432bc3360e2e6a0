/* The skilled fighter. It tries each order and keeps the one that leaves the party best off. It
 * knows no spell by name, and no style has a quota. */
#include "bot/tactics.h"

#include "battle/order.h"
#include "bot/outlook.h"

enum { SHORTLIST = 3, STALLING_ROUNDS = 8 };

/* Where a spell is first tried: on the weakest enemy, or on the ally in most danger. */
static int first_target(const Outlook *outlook, const Order *order)
{
    const Battle *battle = outlook->view->battle;
    const Ability *ability = order_ability(outlook->view->content, order);
    if (ability && ability->aim == AIM_ENEMY)
        return weakest_enemy(battle);
    if (!ability || ability->aim != AIM_ALLY || ability->timing != TIMING_FIRST ||
        order->kind != ORDER_CAST)
        return order->target;
    int threats[PARTY_SIZE] = {0}, most = order->target;
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        const Order *intent = &battle->units[unit].order;
        const Ability *move = order_ability(outlook->view->content, intent);
        if (!move || move->aim != AIM_ENEMY || !unit_is_wizard(intent->target) ||
            !unit_stands(battle, intent->target))
            continue;
        threats[intent->target] += rough_power(move, 1);
        most = threats[intent->target] > threats[most] ? intent->target : most;
    }
    return most;
}

/* While hurt, it spares the last enemy: to heal, and because rounds run the lights' cooldowns. */
static bool is_stalling(const Outlook *outlook)
{
    const Battle *battle = outlook->view->battle;
    int foes = 0, wounds = 0;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (unit_is_wizard(unit))
            wounds += outlook->most_life[unit] - battle->units[unit].life;
        else
            foes += unit_stands(battle, unit);
    }
    return outlook->quirks & WITH_STALLING && foes == 1 &&
           battle_rank(outlook->view) != RANK_BOSS && battle->round < STALLING_ROUNDS &&
           wounds > outlook->most_life[0] / 4;
}

typedef struct {
    Order order;
    int64_t worth;
} Candidate;

static void shortlist_add(Candidate list[SHORTLIST], Candidate candidate)
{
    for (int i = 0; i < SHORTLIST; i++) {
        if (list[i].order.kind == ORDER_NONE || candidate.worth > list[i].worth) {
            Candidate displaced = list[i];
            list[i] = candidate;
            candidate = displaced;
            if (candidate.order.kind == ORDER_NONE)
                return;
        }
    }
}

Order skilled_order(const FightView *shown, int wizard, int quirks)
{
    Outlook outlook;
    outlook_open(&outlook, shown, wizard, quirks);
    const FightView *view = outlook.view;
    bool stalls = is_stalling(&outlook);

    /* Each spell is tried once, and only the best few in every style at every target. */
    Order orders[MAX_PLAIN_ORDERS], variants[MAX_VARIANTS];
    Candidate shortlist[SHORTLIST] = {0};
    for (int i = 0, count = plain_orders(view, wizard, quirks, orders); i < count; i++) {
        const Ability *ability = order_ability(view->content, &orders[i]);
        if (stalls && ability && aim_is_hostile(ability->aim))
            continue;
        orders[i].target = first_target(&outlook, &orders[i]);
        shortlist_add(shortlist, (Candidate){orders[i], outlook_try(&outlook, &orders[i])});
    }
    Candidate best = shortlist[0];
    for (int i = 0; i < SHORTLIST && shortlist[i].order.kind != ORDER_NONE; i++) {
        const Order *tried = &shortlist[i].order;
        for (int j = 0, count = order_variants(view, wizard, quirks, *tried, variants); j < count;
             j++) {
            if (variants[j].style == tried->style && variants[j].target == tried->target)
                continue;
            int64_t worth = outlook_try(&outlook, &variants[j]);
            if (worth > best.worth)
                best = (Candidate){variants[j], worth};
        }
    }
    return best.order;
}
