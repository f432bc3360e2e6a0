/* order.h - questions about orders: what they use and cost, and when they will be played. */
#ifndef BATTLE_ORDER_H
#define BATTLE_ORDER_H

#include "battle/battle.h"

/* NULL for guarding and for no order. */
const Ability *order_ability(const Content *content, const Order *order);

int order_cost(const FightView *view, int unit, const Order *order);

/* The life that would make up for the mana that a wizard lacks; 0 when none is needed or may. */
int order_life_cost(const FightView *view, int unit, int mana);

/* The rounds for which a spell is too hot to cast after a cast; 0 for any that is not forged. */
int spell_cooling(const FightView *view, int wizard, const Order *cast);

/* Makes it so, and tells for how many rounds it still is, this one included. */
void spell_heat(const Fight *fight, int wizard, const Order *cast);
int spell_hot_rounds(const FightView *view, int wizard, Id spell);

Timing order_timing(const Content *content, const Order *order);

/* The first token that it will add to the rack; a forged spell may have more. */
Element order_token(const Content *content, const Order *order);

/* Whether an ability used by `unit` may be aimed at `target`. */
bool order_may_target(const FightView *view, int unit, const Ability *ability, int target);

/* The first enemy in reach, the most hurt ally for a heal, or else the user. */
int order_default_target(const FightView *view, int unit, const Ability *ability);

/* The wizard who has been told to weld this round, or NO_UNIT. */
int battle_welder(const Battle *battle);

/* A round has room for one forged spell, or every battle would open with the same three. */
bool order_is_forged(const Content *content, const Order *order);
bool battle_has_forged_order(const FightView *view);

/* Whether a status makes this round run backward. */
bool battle_runs_backward(const FightView *view);

/* The standing units in the order in which they will act; returns how many. To see what an order
 * would change, give it in a copy of the battle. */
int battle_turn_order(const FightView *view, int units[UNIT_COUNT]);

/* The rack as it will probably be after this round, with the orders given so far. */
void battle_coming_rack(const FightView *view, Element rack[RACK_MOST]);

#endif
