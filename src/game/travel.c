#include "game/travel_care.h"

#include "game/map_query.h"
#include "game/query.h"

enum { MAX_STEPS = 2000 };

static bool is_ground(const CellSet *ground, Pos cell)
{
    return rect_holds((Rect){0, 0, MAP_MAX_WIDTH, MAP_MAX_HEIGHT}, cell) &&
           cells_hold(ground, cell);
}

/* Narrow enough that no square of four open cells holds it. */
static bool is_corridor(const CellSet *ground, Pos cell)
{
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir += 2) {
        if (is_ground(ground, pos_step(cell, dir)) && is_ground(ground, pos_step(cell, dir + 1)) &&
            is_ground(ground, pos_step(cell, (dir + 2) % DIR_COUNT)))
            return false;
    }
    return is_ground(ground, cell);
}

static Dir turned(Dir dir, int eighths)
{
    return (dir + eighths + DIR_COUNT) % DIR_COUNT;
}

/* Follows a corridor round its bends. False at a fork, a doorway or the way into a room. */
static bool steer_run(Travel *travel, const CellSet *ground, Pos here)
{
    if (travel->dir % 2)
        return true;
    Pos left = pos_step(here, turned(travel->dir, -2));
    Pos right = pos_step(here, turned(travel->dir, 2));
    if (!is_corridor(ground, here))
        return !is_corridor(ground, pos_step(here, turned(travel->dir, 4))) &&
               !is_corridor(ground, left) && !is_corridor(ground, right);
    int ways = is_ground(ground, left) + is_ground(ground, right) +
               is_ground(ground, pos_step(here, travel->dir));
    travel->dir = turned(travel->dir, 2 * (is_ground(ground, right) - is_ground(ground, left)));
    return ways == 1;
}

/* The player chose the first step, so it is taken wherever it leads. */
static TravelStep run(Travel *travel, const Game *game, const Content *content)
{
    const World *world = &game->world;
    CellSet ground;
    travel_ground(game, content, 0, &ground);
    if (travel->steps && !steer_run(travel, &ground, world->party))
        return travel_over(NULL);
    Pos next = pos_step(world->party, travel->dir);
    if (!is_ground(&ground, next) || map_known_actor(game, next) >= 0)
        return travel_over(NULL);
    if (!travel->steps)
        return travel_go(travel->dir);
    travel_ground(game, content, AVOID_UNQUIET, &ground);
    return travel_step_warily(travel, game, content, travel->dir, &ground);
}

enum { NEAR_IN_THE_DARK = 12 };

/* The known pack on a cell, or else the nearest that is not running away for good, or -1. One that
 * is only remembered counts if it is near, since the party puts out its lantern to creep up on it.
 * A calm elite comes last. */
static int choose_pack(const Game *game, const Content *content, Pos cell)
{
    if (map_pack_at(game, cell))
        return map_known_actor(game, cell);
    Sighting known[WORLD_MAX_ACTORS];
    int elite = -1;
    for (int i = 0, count = map_sightings(game, content, known); i < count; i++) {
        bool is_near =
            known[i].in_view || pos_distance(known[i].at, game->world.party) <= NEAR_IN_THE_DARK;
        bool is_outclassed = known[i].stance == STANCE_FLEEING && !known[i].turns;
        if (!known[i].pack || !is_near || is_outclassed)
            continue;
        if (pack_of(content, known[i].pack)->rank != RANK_ELITE ||
            known[i].stance >= STANCE_NOTICING)
            return known[i].actor;
        elite = elite < 0 ? known[i].actor : elite;
    }
    return elite;
}

/* A pack that goes out of sight is followed to where it was last seen. */
static TravelStep charge(Travel *travel, const Game *game, const Content *content)
{
    const World *world = &game->world;
    if (!travel->steps)
        travel->left = world->party;
    if (!travel->has_pack)
        travel->pack = choose_pack(game, content, travel->to);
    if (travel->pack < 0)
        return travel_refused(travel,
                              lantern_is_off(world)
                                  ? "in the dark you can creep up only on a pack that keeps still"
                                  : "there is no pack in sight to fight");
    const Actor *pack = &world->actors[travel->pack];
    if (actor_is_known(pack))
        travel->to = pack->at;
    travel->has_pack = pack->pack && !pos_equal(travel->to, world->party);
    if (!travel->has_pack)
        return travel_barred("you have lost sight of the pack that you were after", OBSTACLE_LOST,
                             travel->to);
    CellSet open;
    travel_ground(game, content, AVOID_BODIES | AVOID_HAZARDS, &open);
    Route route = path_to(&open, world->party, travel->to, PATH_ANY_LENGTH);
    if (route.length > LAST_DASH) {
        travel_ground(game, content, AVOID_BODIES | AVOID_HAZARDS | AVOID_STALKERS, &open);
        Route unseen = path_to(&open, world->party, travel->to, PATH_ANY_LENGTH);
        route = unseen.length ? unseen : route;
    }
    /* A pack shows by its own light, beyond ground that the party has not seen. */
    if (!route.length) {
        travel_ground(game, content, AVOID_BODIES | AVOID_HAZARDS, &open);
        travel_add_unseen(game, &open);
        route = path_to(&open, world->party, travel->to, PATH_ANY_LENGTH);
    }
    travel->has_pack = route.length;
    if (!route.length)
        return travel_cut_off(travel);
    /* Stalkers wait during a battle, so only what would hurt stops the last few steps. */
    Pos next = pos_step(world->party, route.first);
    bool is_sure = actor_is_known(pack) &&
                   (route.length == 1 || (route.length <= LAST_DASH &&
                                          travel_danger(game, content, next) < DANGER_STALKER));
    TravelStep peril = is_sure ? travel_over(NULL) : travel_peril(game, content, next, true);
    peril.dir = route.first;
    return peril.note ? peril : travel_go(route.first);
}

static bool is_anybody_hurt(const Game *game, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (game_life(game, i) < party_max_life(&game->party, content, i))
            return true;
    }
    return false;
}

static TravelStep rest(const Travel *travel, const Game *game, const Content *content)
{
    if (travel->steps && (map_is_hunted(game, content) || !map_is_healing(game, content)))
        return travel_over(NULL);
    if (travel_is_exposed(game, content))
        return travel_refused(travel, "it is not safe to rest here");
    if (!map_is_healing(game, content))
        return travel_refused(travel, "you are not standing in a light that heals");
    if (!is_anybody_hurt(game, content))
        return travel_over("nobody is hurt now");
    return (TravelStep){.status = TRAVEL_GO, .command = {.kind = COMMAND_WAIT}};
}

static bool would_rest(const Travel *travel, const Game *game, const Content *content)
{
    return travel->kind == TRAVEL_REST ||
           (travel->kind == TRAVEL_EXPLORE && map_is_healing(game, content) &&
            is_anybody_hurt(game, content) && !map_is_hunted(game, content) &&
            !travel_danger(game, content, game->world.party));
}

/* Fills in `to`; returns why it cannot be travelled to, or NULL. */
static const char *aim(Travel *travel, const World *world)
{
    switch (travel->kind) {
    case TRAVEL_DOOR:
        travel->to = world->map.door;
        return world_has_seen(world, travel->to) ? NULL : "you have not found the door yet";
    case TRAVEL_KEY:
        travel->to = world->map.key;
        if (world->has_key && !travel->steps)
            return "you already have the key";
        return world_has_seen(world, travel->to) ? NULL : "you have not found the key yet";
    case TRAVEL_TO:
        return world_has_seen(world, travel->to) ? NULL : "you have not seen that place";
    default:
        return NULL;
    }
}

/* The attack on the pack that the player must mean, or else the one that was wanted. */
static Travel attack_meant(const Journey *last, Travel wanted, const Game *game,
                           const Content *content)
{
    enum { COMMANDS_REMEMBERED = 3 };
    const World *world = &game->world;
    Sighting known[WORLD_MAX_ACTORS];
    for (int i = 0, count = map_sightings(game, content, known); i < count; i++) {
        bool hunts = known[i].stance == STANCE_FOLLOWING || known[i].stance == STANCE_ATTACKING;
        if (known[i].pack && known[i].in_view && hunts)
            return travel_attack_on(known[i].actor, known[i].at);
    }
    const Travel *before = &last->travel;
    if (before->has_pack && world->actors[before->pack].pack &&
        pos_distance(before->left, world->party) <= 1)
        return travel_attack_on(before->pack, before->to);
    bool was_named = last->halt.obstacle == OBSTACLE_ACTOR &&
                     world->actors[last->halt.actor].pack &&
                     game->tally.commands - last->commands <= COMMANDS_REMEMBERED;
    return was_named ? travel_attack_on(last->halt.actor, last->halt.at) : wanted;
}

static Travel journey_meant(const Journey *last, Travel wanted, const Game *game,
                            const Content *content)
{
    const World *world = &game->world;
    if (wanted.kind == TRAVEL_PACK)
        return attack_meant(last, wanted, game, content);
    if (wanted.kind != last->travel.kind)
        return wanted;
    if (last->halt.is_explored && last->commands == game->tally.commands &&
        travel_vault_to_try(world))
        return (Travel){.kind = TRAVEL_TO, .to = travel_vault_to_try(world)->at};
    return wanted;
}

Travel travel_after(const Journey *last, Travel wanted, const Game *game, const Content *content)
{
    Travel travel = journey_meant(last, wanted, game, content);
    travel.is_players = true;
    if (last->travel.kind == TRAVEL_PACK && game->world.actors[max_int(last->travel.pack, 0)].pack)
        travel.warned_of = last->travel.warned_of;
    travel.knows_harm = last->travel.knows_harm && travel.kind == TRAVEL_AWAY;
    return travel;
}

TravelStep travel_step(Travel *travel, const Game *game, const Content *content)
{
    const char *fault =
        game->phase == PHASE_MAP ? aim(travel, &game->world) : "the party is not on the map now";
    if (fault)
        return travel_refused(travel, fault);
    if (travel->kind == TRAVEL_TO && !travel->steps && map_pack_at(game, travel->to))
        travel->kind = TRAVEL_PACK;
    bool has_goal =
        travel->kind == TRAVEL_DOOR || travel->kind == TRAVEL_KEY || travel->kind == TRAVEL_TO;
    bool has_touched = travel->steps && pos_equal(travel->left, game->world.party);
    if (travel->steps >= MAX_STEPS ||
        (has_goal && (has_touched || pos_equal(travel->to, game->world.party))))
        return travel_over(NULL);
    TravelStep step = travel->kind == TRAVEL_RUN    ? run(travel, game, content)
                      : travel->kind == TRAVEL_PACK ? charge(travel, game, content)
                      : travel->kind == TRAVEL_AWAY ? travel_retreat(travel, game, content)
                      : would_rest(travel, game, content)
                          ? rest(travel, game, content)
                          : travel_follow_route(travel, game, content);
    travel->steps += step.status == TRAVEL_GO;
    if (step.command.kind == COMMAND_MOVE)
        travel->left = game->world.party;
    else
        travel->waits++;
    return step;
}
