#include "game/orders.h"

static const CommandKind commands[] = {
    [ORDER_NONE] = COMMAND_FLEE, [ORDER_CAST] = COMMAND_CAST,   [ORDER_WELD] = COMMAND_WELD,
    [ORDER_USE] = COMMAND_USE,   [ORDER_GUARD] = COMMAND_GUARD,
};

Order order_of_command(const Command *command)
{
    OrderKind kind = ORDER_GUARD;
    while (kind != ORDER_NONE && commands[kind] != command->kind)
        kind--;
    return (Order){.kind = kind,
                   .spell = kind == ORDER_CAST || kind == ORDER_WELD ? command->spell : 0,
                   .style = kind == ORDER_CAST ? command->style : 0,
                   .item = kind == ORDER_USE ? command->item : 0,
                   .target = kind == ORDER_GUARD ? 0 : command->target};
}

const char *command_check_order(const FightView *view, Command *command, Order *order)
{
    *order = order_of_command(command);
    const char *refusal = battle_check_order(view, command->wizard, order);
    if (!refusal) {
        command->style = order->style;
        command->target = order->target;
    }
    return refusal;
}

Command command_of_order(int wizard, const Order *order)
{
    return (Command){.kind = commands[order->kind],
                     .wizard = wizard,
                     .spell =
                         order->kind == ORDER_CAST || order->kind == ORDER_WELD ? order->spell : 0,
                     .style = order->kind == ORDER_CAST ? order->style : 0,
                     .item = order->item,
                     .target = order->target};
}
