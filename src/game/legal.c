/* Every command that would be done now: candidates, sifted by the real rules. */
#include "game/query.h"

#include "base/memory.h"
#include "battle/unit.h"
#include "game/throws.h"

typedef struct {
    const Game *game;
    const Content *content;
    CommandList *legal;
} Sieve;

static void offer(const Sieve *sieve, Command command)
{
    CommandList *legal = sieve->legal;
    if (game_check(sieve->game, sieve->content, &command).status != STEP_DONE)
        return;
    legal->items = memory_grow(legal->items, legal->count, &legal->capacity, sizeof command);
    legal->items[legal->count++] = command;
}

static void offer_at_each_target(const Sieve *sieve, Command command, const Ability *ability)
{
    Range targets = aim_is_single(ability->aim) ? unit_side(0, !aim_is_hostile(ability->aim))
                                                : (Range){NO_UNIT, NO_UNIT};
    for (command.target = targets.low; command.target <= targets.high; command.target++)
        offer(sieve, command);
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
    Id weld = weld_for(content, game->battle.rack);
    if (weld)
        offer_at_each_target(sieve, (Command){COMMAND_WELD, .wizard = wizard},
                             &spell_of(content, weld)->ability);
    for (int i = 0; i < PARTY_MAX_ITEMS && game->party.items[i].item; i++) {
        Command use = {COMMAND_USE, .wizard = wizard, .item = game->party.items[i].item};
        offer_at_each_target(sieve, use, &item_of(content, use.item)->ability);
    }
    offer(sieve, (Command){COMMAND_GUARD, .wizard = wizard});
}

static void offer_in_battle(const Sieve *sieve)
{
    FightView view = game_fight(sieve->game, sieve->content);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (battle_awaits(&view, wizard))
            offer_orders(sieve, wizard);
    }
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
    for (int i = 0, count = map_throws(game, sieve->content, throws); i < count; i++)
        offer(sieve, throws[i]);
    for (int i = 0; i < PARTY_MAX_ITEMS && game->party.items[i].item; i++) {
        for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
            offer(sieve,
                  (Command){COMMAND_USE, .wizard = wizard, .item = game->party.items[i].item});
    }
}

void game_legal(const Game *game, const Content *content, CommandList *legal)
{
    const Sieve sieve = {game, content, legal};
    legal->count = 0;
    if (game->phase == PHASE_MAP)
        offer_on_map(&sieve);
    if (game->phase == PHASE_BATTLE)
        offer_in_battle(&sieve);
    if (game->phase != PHASE_CHOICE)
        return;
    for (int choice = 0; choice < choice_count(&game->choice); choice++)
        offer(&sieve, (Command){COMMAND_CHOOSE, .choice = choice});
    offer(&sieve, (Command){.kind = COMMAND_LEAVE});
}
