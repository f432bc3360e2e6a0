/* How the bots answer scenes: rewards, shops, anvils and fights. */
#include "bot/appraise.h"
#include "bot/tactics.h"
#include "content/kinds/floor.h"
#include "game/anvil.h"
#include "game/query.h"
#include "game/road.h"
#include "view/choice.h"

#include <stdlib.h>

/* In the units of build_worth. */
enum { HEALING_ITEM_WORTH = 270, ITEM_WORTH = 150, KEY_WORTH = 250, ANVIL_WORTH = 800 };
enum { LESS_A_FORGING = 40 };
enum { PRIZE_WORTH = 300, PURSE = 60, SPENDING = 450, DANGER = 20, ANY_WAY = 100000 };
enum { HUNGRY = 70, FIT_FOR_A_FIGHT = 60, GUESSES = 4 };

static const Command leave = {.kind = COMMAND_LEAVE};

/* What one choice is judged with. */
typedef struct {
    const Game *game;
    const Content *content;
    Appraiser appraiser;
    Game copy;
} Judge;

/* The first half of a wizard's life is worth the most. */
static int life_worth(const Party *party, const Content *content)
{
    int worth = 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        int percent = 100 * party->members[i].life / party_max_life(party, content, i);
        worth += 2 * percent + 4 * min_int(percent, 50);
    }
    return worth;
}

/* Some are wanted for the bosses, and each is wanted less than the one before. */
static int bag_worth(const Party *party, const Content *content)
{
    int worth = 0, carried = 0;
    for (int i = 0; i < PARTY_MAX_ITEMS; i++) {
        bool heals =
            verbs_include(item_of(content, party->items[i].item)->ability.verbs, VERB_HEAL);
        for (int copy = 0; copy < party->items[i].count; copy++)
            worth += (heals ? HEALING_ITEM_WORTH : ITEM_WORTH) * 5 / (6 + carried++);
    }
    return worth;
}

/* Each forging has less to add than the one before. */
static int anvil_worth(const Party *party, const Content *content)
{
    int worth = ANVIL_WORTH;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        for (int i = 0; i < TOME_MAX_SPELLS; i++)
            worth -= spell_of(content, party->members[wizard].own[i])->parents.count
                         ? LESS_A_FORGING
                         : 0;
    }
    return worth;
}

/* Gold is worth what the pedlar would give for it, and life the more the less there is. */
static int cost_of(const Party *party, const Content *content, const SceneOption *option)
{
    int cost = 0;
    FOR_EACH (gift, option->costs) {
        if (gift->kind == GIFT_GOLD)
            cost += gift->count > party->gold ? ANY_WAY : 2 * gift->count;
        else if (gift->kind == GIFT_LIFE)
            cost += gift->count *
                    (party_health(party, content) - gift->count > FIT_FOR_A_FIGHT ? 9 : 15);
        else if (gift->kind == GIFT_ANY)
            cost += party->charms[0] ? 3 * PRIZE_WORTH / 2 : ANY_WAY;
    }
    return cost;
}

/* By the best of its options and what follows, without looking at what they would deal. */
static int scene_worth(const Party *party, const Content *content, Id id, int depth)
{
    const Scene *scene = scene_of(content, id);
    int best = 0;
    if (!id || depth > 1)
        return 0;
    FOR_EACH (each, scene->options) {
        const SceneOption *option = option_of(content, *each);
        int worth = option->then ? scene_worth(party, content, option->then, depth + 1)
                    : option->ware.kind == GIFT_ANVIL ? anvil_worth(party, content)
                    : option->priced                  ? min_int(3 * party->gold / 2, SPENDING)
                    : option->ware.kind == GIFT_REST  ? 12 * (100 - party_health(party, content))
                                                      : PRIZE_WORTH;
        best = max_int(best, worth - cost_of(party, content, option));
    }
    return best + scene_worth(party, content, scene->then, depth + 1) / 4;
}

/* Its fortune is counted with the build. */
static int twist_worth(const Party *party, const Content *content, Id id)
{
    const Twist *twist = twist_of(content, id);
    int hurt = 100 - party_health(party, content);
    int worth = PRIZE_WORTH * (100 * twist->chests + twist->vaults) / 100 +
                (twist->hoard ? 3 * PRIZE_WORTH / 2 - 6 * hurt : 0);
    FOR_EACH (scene, twist->scenes)
        worth += scene_worth(party, content, *scene, 0);
    return worth -
           (DANGER + 2 * hurt) * (twist->roamers + twist->spawners + 2 * twist->stalkers.count);
}

/* A hazard's fortune lasts one floor, and a build all the rest. */
static int way_worth(Judge *judge, Way way)
{
    const Game *game = judge->game;
    const Content *content = judge->content;
    Party there = game->party;
    Id fortune = twist_of(content, way.hazard)->fortune;
    if (fortune)
        ids_add(IDS(there.fortunes), fortune);
    return twist_worth(&game->party, content, way.hazard) +
           twist_worth(&game->party, content, way.prize) +
           (build_worth(&judge->appraiser, &there) - build_worth(&judge->appraiser, &game->party)) /
               4;
}

/* A small purse is kept for bargains. What is more counts for little, and all of it for nothing
 * when no floor but the last lies ahead. */
static int gold_worth(const Game *game, const Content *content)
{
    int gold = min_int(game->party.gold, 100000);
    if (!floor_numbered(content, game_floor_number(game, content) + 2))
        return gold / 10;
    return gold + 2 * min_int(gold, PURSE);
}

static int position_worth(Judge *judge, const Game *game)
{
    const Content *content = judge->content;
    const Party *party = &game->party;
    return build_worth(&judge->appraiser, party) + life_worth(party, content) +
           bag_worth(party, content) + gold_worth(game, content) + KEY_WORTH * game->world.has_key;
}

static bool is_a_gamble(const SceneOption *option)
{
    FOR_EACH (gift, option->gifts) {
        if (gift->kind == GIFT_POOL || gift->kind == GIFT_ANY || gift->kind == GIFT_REWARDS)
            return true;
    }
    return false;
}

/* Each guess has other luck, so that it learns the odds that are on show, but not the dice. */
static int worth_after(Judge *judge, Command command, int guesses)
{
    int worth = 0;
    for (int guess = 0; guess < guesses; guess++) {
        offer_try(&judge->copy, judge->game, judge->content, command, guess);
        worth += position_worth(judge, &judge->copy);
    }
    return worth / guesses;
}

/* What a command gains over leaving. Of two fights, the one that had to be earned is the better. */
static int gain_of(Judge *judge, Command command, int after_leaving)
{
    const Game *game = judge->game;
    const Content *content = judge->content;
    const Offer *offer = &game->choice.offers[command.choice];
    const SceneOption *option = offer_option(game, content, offer);
    const SceneOption *way_out = option_of(content, choice_way_out(game, content).option);
    if (offer->ware.kind == GIFT_WAY)
        return ANY_WAY + way_worth(judge, offer->ware.way);
    if (offer->ware.kind == GIFT_FIGHT)
        return way_out->waits || party_health(&game->party, content) >= FIT_FOR_A_FIGHT
                   ? 1 + option->needs.count
                   : 0;
    if (!scene_of(content, game->choice.scene)->leave)
        return 1;
    int worth = worth_after(judge, command, is_a_gamble(option) ? GUESSES : 1);
    return worth + scene_worth(&game->party, content, option->then, 0) -
           (option->stays ? position_worth(judge, game) : after_leaving);
}

static int worth_of_forging(Judge *judge, const Command *forge, const Id glowing[PARTY_SIZE])
{
    Party after = judge->game->party;
    anvil_work(&after, judge->content, forge, glowing);
    return build_worth(&judge->appraiser, &after);
}

static Command best_of(const Game *game, const Content *content, const CommandList *legal,
                       int quirks)
{
    Judge *judge = memory_new(sizeof *judge);
    judge->game = game;
    judge->content = judge->appraiser.content = content;
    Id glowing[PARTY_SIZE];
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        glowing[wizard] = anvil_glowing(game, content, wizard);
    int build = build_worth(&judge->appraiser, &game->party), best_gain = 0;
    int after_leaving =
        scene_of(content, game->choice.scene)->leave ? worth_after(judge, leave, 1) : 0;
    Command best = leave;
    FOR_EACH (command, *legal) {
        int gain = 0;
        if (command->kind == COMMAND_CHOOSE)
            gain = gain_of(judge, *command, after_leaving);
        else if (command->kind == COMMAND_FORGE && !(quirks & WITHOUT_ANVIL))
            gain = worth_of_forging(judge, command, glowing) - build;
        if (gain > best_gain) {
            best = *command;
            best_gain = gain;
        }
    }
    free(judge);
    return best;
}

/* Any offer of a thing, and then any way to take it; false when no thing is on offer. */
static bool pick_blindly(const Game *game, const CommandList *legal, Command *picked)
{
    Rng rng = rng_stream(seed_number(&game->setup.seed), "blind pick", game->tally.commands);
    uint64_t key = rng_next(&rng), least = UINT64_MAX;
    int ways = 0;
    FOR_EACH (command, *legal) {
        if (command->kind != COMMAND_CHOOSE ||
            !gift_thing(&game->choice.offers[command->choice].ware).id)
            continue;
        uint64_t rank = hash_scramble(key + (uint64_t)command->choice);
        ways = rank < least ? 0 : ways;
        least = rank < least ? rank : least;
        if (rank == least && rng_below(&rng, ++ways) == 0)
            *picked = *command;
    }
    return ways > 0;
}

Command skilled_choice(const Game *game, const Content *content, int quirks)
{
    CommandList legal = {0};
    Command command;
    game_legal(game, content, &legal);
    if (!(quirks & WITHOUT_DRAFTING) || !pick_blindly(game, &legal, &command))
        command = best_of(game, content, &legal, quirks);
    free(legal.items);
    return command;
}

/* The first thing on offer that asks for no charm, or a meal when hurt. At an anvil it does as the
 * skilled would, since the biggest number is on show there. */
Command greedy_choice(const Game *game, const Content *content, int quirks)
{
    if (anvil_offer(game, content) >= 0)
        return skilled_choice(game, content, quirks);
    Command command = leave;
    for (int choice = 0; choice < choice_count(&game->choice); choice++) {
        bool is_meal = game->choice.offers[choice].ware.kind == GIFT_REST;
        bool is_wanted =
            is_meal ? party_health(&game->party, content) < HUNGRY : command.kind == COMMAND_LEAVE;
        Command choose = {COMMAND_CHOOSE, .choice = choice};
        if (is_wanted && game_check(game, content, &choose).status == STEP_DONE)
            command = choose;
    }
    return command;
}
