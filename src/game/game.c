#include "game/game.h"

#include "game/anvil.h"
#include "game/orders.h"
#include "game/run.h"
#include "world/throw.h"

#include <string.h>

static bool is_named(const Setup *setup, Id wizard, int but)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (i != but && setup->party[i] == wizard)
            return true;
    }
    return false;
}

Id game_later_start(const Game *game, const Content *content)
{
    int first = start_of(content, game->setup.start)->floor;
    FOR_EACH_ID (id, content, KIND_START) {
        if (start_of(content, id)->ranked && start_of(content, id)->floor == first + 1)
            return id;
    }
    return 0;
}

const char *setup_complete(Setup *setup)
{
    if (!setup->seed.text[0])
        return "there is no seed";
    setup->start = max_int(1, setup->start);
    setup->difficulty = max_int(1, setup->difficulty);
    for (int i = 0; i < PARTY_SIZE; i++) {
        for (Id next = 1; !setup->party[i]; next++)
            setup->party[i] = is_named(setup, next, i) ? 0 : next;
        if (is_named(setup, setup->party[i], i))
            return "a wizard is named twice";
    }
    return NULL;
}

void game_begin(Game *game, const Content *content, const Setup *setup, EventList *events)
{
    const Setup kept = *setup;
    const Start *start = start_of(content, setup->start);
    memset(game, 0, sizeof *game);
    game->setup = kept;
    game->party.level = start->level;
    for (int i = 0; i < PARTY_SIZE; i++) {
        game->party.members[i].wizard = kept.party[i];
        FOR_EACH (tome, wizard_of(content, kept.party[i])->tomes)
            party_add_tome(&game->party, i, *tome);
    }
    game->world.floor = start->at;
    const Run quietly = {game, content, NULL};
    gifts_give(&quietly, start->gifts);
    gifts_give(&quietly, difficulty_of(content, kept.difficulty)->gifts);
    party_rest(&quietly);
    campaign_enter_floor(&(Run){game, content, events}, (Way){.floor = start->at});
}

static const char *battle_fault(const Game *game, const Content *content)
{
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Unit *unit = &game->battle.units[i];
        if (i < PARTY_SIZE ? unit->wizard != game->party.members[i].wizard || unit->enemy
                           : unit->wizard || (unit->life && !unit->enemy))
            return "a unit of the battle is on the wrong side";
    }
    FightView view = game_fight(game, content);
    bool goes_on = game->battle.result == BATTLE_OPEN && battle_next_wizard(&view) != NO_UNIT;
    return goes_on ? NULL : "the battle cannot go on";
}

const char *game_restore(Game *game, const Content *content)
{
    Setup setup = game->setup;
    if (setup_complete(&setup) || !game->setup.start || !game->setup.difficulty)
        return "the setup is not whole";
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (!game->party.members[i].wizard)
            return "a wizard is missing";
    }
    if ((game->phase == PHASE_OVER) != (game->outcome != RUN_PLAYING))
        return "the phase and the outcome disagree";
    if (game->phase == PHASE_CHOICE && !game->choice.scene)
        return "a choice has no scene";
    const char *fault = game->phase == PHASE_BATTLE ? battle_fault(game, content) : NULL;
    WorldContext context = game_world_context(game, content);
    return fault ? fault : world_restore(&game->world, &context);
}

static const char *check_in_battle(const Game *game, const Content *content, Command *command,
                                   Order *order)
{
    switch (command->kind) {
    case COMMAND_CAST:
    case COMMAND_WELD:
    case COMMAND_USE:
    case COMMAND_GUARD: {
        FightView view = game_fight(game, content);
        return command_check_order(&view, command, order);
    }
    case COMMAND_UNDO:
        return battle_last_ordered(&game->battle) == NO_UNIT ? "there is no order to undo" : NULL;
    case COMMAND_FLEE:
        return game->battle.cornered ? "there is no fleeing from this battle" : NULL;
    default:
        return "that cannot be done in a battle";
    }
}

static const char *check_use_on_map(const Game *game, const Content *content, Command *command)
{
    if (command->wizard < 0 || command->wizard >= PARTY_SIZE)
        return "there is no such wizard";
    if (!party_item_count(&game->party, command->item))
        return "the party has none of those left";
    if (!item_works_on_map(content, command->item))
        return "that item works only in battle";
    command->target = NO_UNIT;
    Party trial = game->party;
    return party_use_item(&trial, content, command->wizard, command->item, NULL)
               ? NULL
               : "that would do no good now";
}

static const char *check_on_map(const Game *game, const Content *content, Command *command,
                                bool *is_idle)
{
    switch (command->kind) {
    case COMMAND_MOVE:
        if ((unsigned)command->dir >= DIR_COUNT)
            return "there is no such direction";
        *is_idle = world_blocks(&game->world, content, command->dir);
        return NULL;
    case COMMAND_WAIT:
        return NULL;
    case COMMAND_LIGHT:
        return world_light_refusal(&game->world, &(WorldContext){.content = content},
                                   command->light, command->at);
    case COMMAND_THROW:
        return world_throw_refusal(&game->world, content, command->token, command->at);
    case COMMAND_USE:
        return check_use_on_map(game, content, command);
    case COMMAND_CHOOSE:
    case COMMAND_LEAVE:
        return "there is nothing to choose or leave";
    case COMMAND_FORGE:
        return "there is no anvil to use here";
    default:
        return "that can be done only in a battle";
    }
}

static const char *check_in_scene(const Game *game, const Content *content, Command *command)
{
    switch (command->kind) {
    case COMMAND_LEAVE:
        return NULL;
    case COMMAND_CHOOSE:
        return choosing_refusal(game, content, command);
    case COMMAND_FORGE:
        if (anvil_offer(game, content) < 0)
            return "there is no anvil to use here";
        return forging_refusal(&game->party, content, command->wizard, command->spell,
                               command->second);
    default:
        return "there is a choice to make first";
    }
}

static Step check(const Game *game, const Content *content, Command *command, Order *order)
{
    bool is_idle = false;
    const char *refusal = "the run is over";
    if (game->tally.commands >= FIELD_LARGEST)
        refusal = "the run is as long as a run can be";
    else if (game->phase == PHASE_MAP)
        refusal = check_on_map(game, content, command, &is_idle);
    else if (game->phase == PHASE_BATTLE)
        refusal = check_in_battle(game, content, command, order);
    else if (game->phase == PHASE_CHOICE)
        refusal = check_in_scene(game, content, command);
    return (Step){refusal ? STEP_REFUSED : is_idle ? STEP_IDLE : STEP_DONE, refusal};
}

Step game_check(const Game *game, const Content *content, Command *command)
{
    Order order;
    return check(game, content, command, &order);
}

static void play_on_map(const Run *run, const Command *command)
{
    World *world = &run->game->world;
    WorldContext context = run_world_context(run);
    Outcome outcome = {0};
    if (command->kind == COMMAND_USE)
        party_use_item(&run->game->party, run->content, command->wizard, command->item,
                       run->events);
    if (command->kind == COMMAND_MOVE)
        world_move(world, &context, command->dir, &outcome);
    else if (command->kind == COMMAND_LIGHT)
        world_light(world, &context, command->light, command->at, &outcome);
    else if (command->kind == COMMAND_THROW)
        world_throw(world, &context, command->token, command->at, &outcome);
    else
        world_wait(world, &context, &outcome);
    campaign_follow(run, &outcome);
}

Step game_step(Game *game, const Content *content, Command command, EventList *events)
{
    Order order = {0};
    Step step = check(game, content, &command, &order);
    if (step.status != STEP_DONE)
        return step;
    const Run run = {game, content, events};
    bool was_on_map = game->phase == PHASE_MAP;
    game->tally.commands++;
    if (game->phase == PHASE_MAP)
        play_on_map(&run, &command);
    else if (command.kind == COMMAND_CHOOSE)
        scene_choose(&run, &command);
    else if (command.kind == COMMAND_FORGE)
        anvil_forge(&run, &command);
    else if (command.kind == COMMAND_LEAVE)
        scene_leave(&run);
    else if (command.kind == COMMAND_UNDO)
        battle_undo_order(&game->battle, battle_last_ordered(&game->battle));
    else if (command.kind == COMMAND_FLEE)
        combat_flee(&run);
    else
        combat_order(&run, command.wizard, order);
    if (!was_on_map && game->phase == PHASE_MAP) {
        WorldContext context = run_world_context(&run);
        world_look(&game->world, &context);
    }
    return step;
}

void game_stage_battle(Game *game, const Content *content, Id pack, EventList *events)
{
    combat_begin(&(Run){game, content, events}, NO_ACTOR, pack);
}
