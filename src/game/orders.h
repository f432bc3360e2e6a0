/* orders.h - a wizard's order as a command, and back. */
#ifndef GAME_ORDERS_H
#define GAME_ORDERS_H

#include "battle/battle.h"
#include "game/command.h"

/* ORDER_NONE for a command that gives no order. */
Order order_of_command(const Command *command);

/* As battle_check_order, for a command that gives an order. Both get their defaults. */
const char *command_check_order(const FightView *view, Command *command, Order *order);

/* ORDER_NONE is fleeing. Requires: the order is a wizard's. */
Command command_of_order(int wizard, const Order *order);

#endif
