#include "bot/tactics.h"

#include "game/orders.h"
#include "game/query.h"

const char *const bot_names[] = {"random", "greedy", "careful", "skilled", NULL};

static bool is_allowed(const Content *content, const Command *command, int quirks)
{
    switch (command->kind) {
    case COMMAND_WELD:
        return !(quirks & WITHOUT_WELDS);
    case COMMAND_CAST:
        return !(quirks & WITHOUT_STYLES) || command->style == PLAIN_STYLE;
    default:
        return bot_may_give(content, *command, quirks);
    }
}

static Command random_command(const Game *game, const Content *content, int quirks)
{
    CommandList legal = {0};
    game_legal(game, content, &legal);
    int allowed = 0;
    for (int i = 0; i < legal.count; i++) {
        if (is_allowed(content, &legal.items[i], quirks))
            legal.items[allowed++] = legal.items[i];
    }
    Rng rng = rng_stream(seed_number(&game->setup.seed), "random bot", game->tally.commands);
    Command command =
        allowed ? legal.items[rng_below(&rng, allowed)] : (Command){.kind = COMMAND_WAIT};
    free(legal.items);
    return command;
}

static Command battle_command(Bot bot, const Game *game, const Content *content)
{
    FightView view = game_fight(game, content);
    int wizard = battle_next_wizard(&view);
    Order order = bot.kind == BOT_GREEDY    ? greedy_order(&view, wizard, bot.quirks)
                  : bot.kind == BOT_CAREFUL ? careful_order(game, content, wizard, bot.quirks)
                                            : skilled_order(&view, wizard, bot.quirks);
    return command_of_order(wizard, &order);
}

Command bot_choose(Bot bot, const Game *game, const Content *content)
{
    bool is_greedy = bot.kind == BOT_GREEDY;
    if (bot.kind == BOT_RANDOM)
        return random_command(game, content, bot.quirks);
    if (game->phase == PHASE_BATTLE)
        return battle_command(bot, game, content);
    if (game->phase == PHASE_CHOICE)
        return (is_greedy ? greedy_choice : skilled_choice)(game, content, bot.quirks);
    if (bot.quirks & WITH_TRAVEL_ONLY)
        return traveller_step(game, content, bot.quirks);
    return (is_greedy ? greedy_step : skilled_step)(game, content, bot.quirks);
}
