/* Every command that would be done now: candidates, sifted by the real rules. */
#include "game/query.h"

#include "base/memory.h"
#include "battle/order.h"
#include "battle/rack.h"
#include "battle/unit.h"
#include "game/anvil.h"
#include "game/orders.h"
#include "game/throws.h"

typedef struct {
    const Game *game;
    const Content *content;
    CommandList *legal;
    const FightView *fight; /* studied, since a battle has hundreds of orders to check */
} Sieve;

static void offer(const Sieve *sieve, Command command)
{
    if (game_check(sieve->game, sieve->content, &command).status == STEP_DONE)
        *LIST_ADD(sieve->legal) = command;
}

/* Only the aim differs from one target to the next, so the rest is checked once. */
static void offer_at_each_target(const Sieve *sieve, Command command, const Ability *ability)
{
    Order order;
    command.target = NO_UNIT;
    if (command_check_order(sieve->fight, &command, &order))
        return;
    if (!aim_is_single(ability->aim)) {
        *LIST_ADD(sieve->legal) = command;
        return;
    }
    Range targets = unit_side(0, !aim_is_hostile(ability->aim));
    for (command.target = targets.low; command.target <= targets.high; command.target++) {
        if (order_may_target(sieve->fight, command.wizard, ability, command.target))
            *LIST_ADD(sieve->legal) = command;
    }
}

static void offer_orders(const Sieve *sieve, int wizard)
{
    const Game *game = sieve->game;
    const Content *content = sieve->content;
    Id spells[WIZARD_MAX_SPELLS];
    for (int i = 0, count = party_spells(&game->party, content, wizard, spells); i < count; i++) {
        FOR_EACH_ID (style, content, KIND_STYLE) {
            Command cast = {COMMAND_CAST, .wizard = wizard, .spell = spells[i], .style = style};
            offer_at_each_target(sieve, cast, &spell_of(content, spells[i])->ability);
        }
    }
    Id welds[RACK_MOST];
    for (int i = 0, count = rack_welds(content, game->battle.rack, welds); i < count; i++)
        offer_at_each_target(sieve,
                             (Command){COMMAND_WELD, .wizard = wizard, .spell = i ? welds[i] : 0},
                             &spell_of(content, welds[i])->ability);
    for (int i = 0; i < PARTY_MAX_ITEMS && game->party.items[i].item; i++) {
        Command use = {COMMAND_USE, .wizard = wizard, .item = game->party.items[i].item};
        offer_at_each_target(sieve, use, &item_of(content, use.item)->ability);
    }
    offer(sieve, (Command){COMMAND_GUARD, .wizard = wizard});
}

static void offer_in_battle(Sieve *sieve)
{
    FightView view = game_fight(sieve->game, sieve->content);
    Study study;
    sieve->fight = study_battle(&study, &view);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        /* One who may guard is free to be given any order. */
        Command guard = {COMMAND_GUARD, .wizard = wizard};
        if (game_check(sieve->game, sieve->content, &guard).status == STEP_DONE)
            offer_orders(sieve, wizard);
    }
    sieve->fight = NULL;
    offer(sieve, (Command){.kind = COMMAND_UNDO});
    offer(sieve, (Command){.kind = COMMAND_FLEE});
}

static void offer_on_map(const Sieve *sieve)
{
    const Game *game = sieve->game;
    for (Dir dir = 0; dir < DIR_COUNT; dir++)
        offer(sieve, (Command){COMMAND_MOVE, .dir = dir});
    offer(sieve, (Command){.kind = COMMAND_WAIT});
    FOR_EACH_ID (light, sieve->content, KIND_LIGHT_SPELL)
        offer(sieve, (Command){COMMAND_LIGHT, .light = light, .at = game->world.party});
    Command throws[THROWS_MAX];
    for (int i = 0, count = map_throw_targets(game, sieve->content, throws); i < count; i++)
        offer(sieve, throws[i]);
}

static void offer_uses_on_map(const Sieve *sieve)
{
    const Game *game = sieve->game;
    for (int i = 0; i < PARTY_MAX_ITEMS && game->party.items[i].item; i++) {
        for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
            offer(sieve,
                  (Command){COMMAND_USE, .wizard = wizard, .item = game->party.items[i].item});
    }
}

static void offer_forging(void *sieve, const Command *command)
{
    *LIST_ADD(((const Sieve *)sieve)->legal) = *command;
}

/* As a script would give it with no more said, and then with each wizard and charm named. */
static void offer_choosing(const Sieve *sieve, int index)
{
    const Game *game = sieve->game;
    const Offer *chosen = &game->choice.offers[index];
    int takers = gift_has_taker(&chosen->ware) ? PARTY_SIZE : 0;
    bool asks = offer_asks_for_charm(game, sieve->content, chosen);
    for (int charm = 0; charm < (asks ? party_charm_count(&game->party) : 1); charm++) {
        Command choose = {COMMAND_CHOOSE, .choice = index,
                          .charm = asks ? game->party.charms[charm] : 0};
        if (game_check(game, sieve->content,
                       &(Command){COMMAND_CHOOSE, .choice = index, .charm = choose.charm})
                .status == STEP_DONE)
            *LIST_ADD(sieve->legal) = choose;
        for (int taker = 0; taker < takers; taker++) {
            choose.taker = game->party.members[taker].wizard;
            offer(sieve, choose);
        }
    }
}

static void offer_in_scene(Sieve *sieve)
{
    for (int choice = 0; choice < choice_count(&sieve->game->choice); choice++)
        offer_choosing(sieve, choice);
    if (anvil_offer(sieve->game, sieve->content) >= 0)
        forgings_list(&sieve->game->party, sieve->content, offer_forging, sieve);
    offer(sieve, (Command){.kind = COMMAND_LEAVE});
}

void game_legal_part(const Game *game, const Content *content, LegalPart part, CommandList *legal)
{
    Sieve sieve = {game, content, legal, NULL};
    if (game->phase == PHASE_MAP)
        (part == LEGAL_USES_ON_MAP ? offer_uses_on_map : offer_on_map)(&sieve);
    if (game->phase == PHASE_BATTLE && part == LEGAL_MOST)
        offer_in_battle(&sieve);
    if (game->phase == PHASE_CHOICE && part == LEGAL_MOST)
        offer_in_scene(&sieve);
}

void game_legal(const Game *game, const Content *content, CommandList *legal)
{
    legal->count = 0;
    game_legal_part(game, content, LEGAL_MOST, legal);
    game_legal_part(game, content, LEGAL_USES_ON_MAP, legal);
}
