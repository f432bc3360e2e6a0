/* How the bots answer scenes: rewards, shops and fights. */
#include "bot/tactics.h"

#include "game/query.h"

enum { CHARM_WORTH = 100, TOME_WORTH = 50, HEALING_ITEM_WORTH = 45, ITEM_WORTH = 25, HUNGRY = 70 };

static bool can_choose(const Game *game, const Content *content, int choice)
{
    return game_check(game, content, &(Command){COMMAND_CHOOSE, .choice = choice}).status ==
           STEP_DONE;
}

/* The first thing on offer, or a meal when hurt. */
Command greedy_choice(const Game *game, const Content *content)
{
    Command command = {.kind = COMMAND_LEAVE};
    for (int choice = 0; choice < choice_count(&game->choice); choice++) {
        bool is_meal = game->choice.offers[choice].ware.kind == GIFT_REST;
        bool is_wanted =
            is_meal ? party_health(&game->party, content) < HUNGRY : command.kind == COMMAND_LEAVE;
        if (is_wanted && can_choose(game, content, choice))
            command = (Command){COMMAND_CHOOSE, .choice = choice};
    }
    return command;
}

static int offer_worth(const Game *game, const Content *content, const Offer *offer)
{
    switch (offer->ware.kind) {
    case GIFT_CHARM:
        return CHARM_WORTH;
    case GIFT_TOME:
        return TOME_WORTH;
    case GIFT_ITEM: {
        bool heals = verbs_include(item_of(content, offer->ware.item)->ability.verbs, VERB_HEAL);
        /* Some are wanted for the bosses, and fewer when some are in the bag already. */
        int carried = 0;
        for (int i = 0; i < PARTY_MAX_ITEMS; i++)
            carried += game->party.items[i].count;
        return offer->ware.count * (heals ? HEALING_ITEM_WORTH : ITEM_WORTH) * 12 / (6 + carried);
    }
    case GIFT_REST:
        return 4 * (HUNGRY - party_health(&game->party, content));
    default:
        return 1;
    }
}

Command skilled_choice(const Game *game, const Content *content)
{
    Command best = {.kind = COMMAND_LEAVE};
    int best_gain = 0;
    for (int choice = 0; choice < choice_count(&game->choice); choice++) {
        const Offer *offer = &game->choice.offers[choice];
        int gain = 2 * offer_worth(game, content, offer) - offer->price;
        if (gain > best_gain && can_choose(game, content, choice)) {
            best = (Command){COMMAND_CHOOSE, .choice = choice};
            best_gain = gain;
        }
    }
    return best;
}
