#include "bot/walker.h"

#include "view/look.h"

/* Percents of life. */
enum { HURT = 72, HURT_BEFORE_A_BOSS = 90, LOW = 30, LOW_BEFORE_A_BOSS = 55 };

Walker walker_in(const Game *game, const Content *content, int quirks)
{
    Walker walker = {game, &game->world, content, quirks, .command.kind = COMMAND_WAIT};
    int life = 0, most = 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        life += game->party.members[i].life;
        most += walker.most_life[i] = party_max_life(&game->party, content, i);
    }
    walker.health = 100 * life / most;
    return walker;
}

bool bot_may_give(const Content *content, Command command, int quirks)
{
    if (command.kind == COMMAND_THROW)
        return !(quirks & WITHOUT_FIELD);
    if (command.kind != COMMAND_LIGHT)
        return true;
    const LightSpell *spell = light_spell_of(content, command.light);
    return !(quirks & WITHOUT_LIGHTS) &&
           !(quirks & WITHOUT_STEALTH && (spell->hides || spell->repels));
}

bool walker_try(Walker *walker, Command command)
{
    if (game_check(walker->game, walker->content, &command).status != STEP_DONE ||
        !bot_may_give(walker->content, command, walker->quirks))
        return false;
    walker->command = command;
    return true;
}

bool walker_cast(Walker *walker, LightUse use)
{
    return walker_try(walker, (Command){COMMAND_LIGHT, .at = walker->world->party,
                                        .light = light_spell_for(walker->content, use)});
}

LightTimer walker_timer(const Walker *walker, LightUse use)
{
    Id light = light_spell_for(walker->content, use);
    return light ? map_light_timer(walker->game, walker->content, light) : (LightTimer){0};
}

/* The least dangerous step, or none; among equals, the one that gets on best. */
static Command safest_step(const Walker *walker, Pos goal)
{
    const World *world = walker->world;
    CellSet open;
    Distances distances;
    travel_ground(walker->game, walker->content, 0, &open);
    path_distances(&open, goal, world->map.height, &distances);
    Command best = {.kind = COMMAND_WAIT};
    int least = INT32_MAX;
    for (Dir dir = 0; dir <= DIR_COUNT; dir++) {
        Pos cell = dir < DIR_COUNT ? pos_step(world->party, dir) : world->party;
        if (!world_seems_open(world, walker->content, cell))
            continue;
        int cost = travel_danger(walker->game, walker->content, cell) * PATH_FAR +
                   distances.moves[cell.y][cell.x];
        if (cost < least) {
            least = cost;
            best = dir < DIR_COUNT ? (Command){COMMAND_MOVE, .dir = dir}
                                   : (Command){.kind = COMMAND_WAIT};
        }
    }
    return best;
}

/* A pack that merely stands in the way is walked into. */
bool walker_follow(Walker *walker, Route route)
{
    if (!route.length)
        return false;
    const World *world = walker->world;
    Pos next = pos_step(world->party, route.first);
    int blocker = map_known_actor(walker->game, next);
    bool is_wary = map_is_hunted(walker->game, walker->content) || world->patches.count ||
                   (blocker >= 0 && map_sighting(walker->game, walker->content, blocker).stalker);
    /* Waiting does not cool coals, or a crust that has outstayed its time for the party's sake. */
    const CellPatch *patch = patches_find(&world->patches, next);
    bool is_coals = world_has_seen(world, next) &&
                    tile_is_hazard(look_tile(walker->game, walker->content, next)) &&
                    (!patch || patch->until <= world->turn);
    if (is_wary && !is_coals && !map_pack_at(walker->game, next) &&
        world_seems_open(world, walker->content, next) &&
        travel_danger(walker->game, walker->content, next) >= DANGER_STALKER)
        return walker_try(walker, safest_step(walker, route.goal));
    return walker_try(walker, (Command){COMMAND_MOVE, .dir = route.first});
}

bool walker_approach(Walker *walker, Pos goal, int limit)
{
    CellSet open;
    travel_ground(walker->game, walker->content, AVOID_BODIES | AVOID_HAZARDS, &open);
    return walker_follow(walker, path_to(&open, walker->world->party, goal, limit));
}

static bool drink(Walker *walker, int below)
{
    const Party *party = &walker->game->party;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (100 * party->members[wizard].life >= below * walker->most_life[wizard])
            continue;
        for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++) {
            Id item = party->items[i].item;
            if (verbs_include(item_of(walker->content, item)->ability.verbs, VERB_HEAL) &&
                walker_try(walker, (Command){COMMAND_USE, .wizard = wizard, .item = item}))
                return true;
        }
    }
    return false;
}

static bool bask(Walker *walker, bool is_hurt)
{
    const World *world = walker->world;
    Shining light = light_over(world, walker->content, world->party, LIGHT_HEALS);
    if (light.spell && walker->health < 100 && pos_equal(world->party, light.at))
        return walker_try(walker, (Command){.kind = COMMAND_WAIT});
    return is_hurt && walker_cast(walker, LIGHT_HEALS);
}

bool walker_mend(Walker *walker)
{
    const Game *game = walker->game;
    const World *world = walker->world;
    Pos door;
    bool is_at_boss =
        game->gate && look_way_out(game, &door) && pos_distance(world->party, door) == 1;
    bool waits = walker->quirks & WITH_WAITING && game_floor_number(game, walker->content) &&
                 walker->health < HURT_BEFORE_A_BOSS;
    bool is_hurt = waits || walker->health < (is_at_boss ? HURT_BEFORE_A_BOSS : HURT);
    bool is_calm = (is_hurt || walker_timer(walker, LIGHT_HEALS).left) &&
                   !map_is_hunted(game, walker->content) &&
                   travel_danger(game, walker->content, world->party) < DANGER_STALKER;
    return (is_calm && bask(walker, is_hurt)) ||
           drink(walker, is_at_boss ? LOW_BEFORE_A_BOSS : LOW) || (is_calm && waits);
}
