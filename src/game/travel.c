#include "game/travel.h"

#include "game/map_query.h"
#include "game/query.h"
#include "world/path.h"

enum {
    MAX_STEPS = 2000,
    ERRAND_RANGE = 24, /* exploring turns aside for a key or scene this near */
    CLOSE = 2,         /* a hunter this near is dealt with a step at a time */
    CAREFUL = AVOID_BODIES | AVOID_STALKERS | AVOID_SLEEPERS
};

static TravelStep go(Dir dir)
{
    return (TravelStep){.status = TRAVEL_GO, .command = {.kind = COMMAND_MOVE, .dir = dir}};
}

static TravelStep over(const char *note)
{
    return (TravelStep){.status = TRAVEL_OVER, .note = note};
}

static TravelStep refused(const Travel *travel, const char *note)
{
    return (TravelStep){.status = travel->steps ? TRAVEL_OVER : TRAVEL_REFUSED, .note = note};
}

static bool is_ground(const World *world, Pos cell)
{
    return world_has_seen(world, cell) && cells_hold(&world->derived.walkable, cell);
}

/* Adds the loose key and the scenes not yet visited; returns whether there were any. */
static bool add_errands(const Game *game, CellSet *goals)
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    bool any = false;
    for (int i = map_landmarks(game, landmarks) - 1; i >= 0; i--) {
        const Landmark *it = &landmarks[i];
        if (it->kind == LANDMARK_KEY || (it->kind == LANDMARK_SCENE && !it->visited)) {
            cells_add(goals, it->at);
            any = true;
        }
    }
    return any;
}

static Route explore_route(const Game *game, const CellSet *open)
{
    const World *world = &game->world;
    CellSet goals = {0};
    bool has_errands = add_errands(game, &goals);
    Route route = has_errands ? path_to_any(open, world->party, &goals, ERRAND_RANGE) : (Route){0};
    if (route.length)
        return route;
    travel_unseen(game, &goals);
    if (has_errands)
        add_errands(game, &goals);
    route = path_to_any(open, world->party, &goals, PATH_ANY_LENGTH);
    /* Whoever stands on the key is asked again, once there is nothing else to do. */
    if (!route.length && !world->has_key && world_has_seen(world, world->map.key))
        route = path_to(open, world->party, world->map.key, PATH_ANY_LENGTH);
    return route;
}

static Route route_over(const Travel *travel, const Game *game, const CellSet *open)
{
    if (travel->kind == TRAVEL_EXPLORE)
        return explore_route(game, open);
    return path_to(open, game->world.party, travel->to, PATH_ANY_LENGTH);
}

/* The least dangerous step, or none; among equals, the one that gets on best. */
static TravelStep safe_step(const Game *game, const Content *content, Route route)
{
    const World *world = &game->world;
    if (!travel_danger(game, content, pos_step(world->party, route.first)))
        return go(route.first);
    CellSet open;
    Distances distances;
    travel_ground(game, content, 0, &open);
    path_distances(&open, route.goal, world->map.height, &distances);
    TravelStep best = {.status = TRAVEL_GO, .command = {.kind = COMMAND_WAIT}};
    int least = INT32_MAX;
    for (Dir dir = 0; dir <= DIR_COUNT; dir++) {
        Pos cell = dir < DIR_COUNT ? pos_step(world->party, dir) : world->party;
        if (!is_ground(world, cell))
            continue;
        int cost = travel_danger(game, content, cell) * PATH_FAR + distances.moves[cell.y][cell.x];
        if (cost < least) {
            least = cost;
            best.command = dir < DIR_COUNT ? go(dir).command : (Command){.kind = COMMAND_WAIT};
        }
    }
    return best;
}

/* Why the last step to a goal will not be taken; NULL when it will be, and "" when it is plain. */
static const char *arrival(const World *world, Pos goal)
{
    if (is_ground(world, goal) || site_at(&world->map, SITE_SCENE, goal) >= 0)
        return NULL;
    if (!pos_equal(goal, world->map.door))
        return "";
    return world->has_key ? NULL : "the door is locked; find the key";
}

/* Whether a step is safe, and leads away from every hunter in view that is not itself the quarry.
 */
static bool gets_away(const Travel *travel, const Game *game, const Content *content, Pos next)
{
    const World *world = &game->world;
    FOR_EACH_ACTOR (actor, world) {
        if (!actor->in_view || actor_is_calm(actor) || (actor->pack && travel->kind == TRAVEL_PACK))
            continue;
        int distance = pos_distance(actor->at, next);
        if (distance <= CLOSE || distance < pos_distance(actor->at, world->party))
            return false;
    }
    return travel->kind == TRAVEL_PACK || !travel_danger(game, content, next);
}

static TravelStep follow_route(const Travel *travel, const Game *game, const Content *content,
                               bool hunted)
{
    const World *world = &game->world;
    CellSet careful;
    travel_ground(game, content, CAREFUL | (hunted ? AVOID_PACKS : 0), &careful);
    Route route = route_over(travel, game, &careful);
    for (int avoid = AVOID_BODIES; !route.length && avoid >= 0; avoid -= AVOID_BODIES) {
        CellSet open;
        travel_ground(game, content, avoid, &open);
        route = route_over(travel, game, &open);
    }
    if (!route.length && travel->kind == TRAVEL_EXPLORE)
        return (TravelStep){TRAVEL_OVER, .note = "there is nothing left to explore",
                            .is_explored = true};
    if (!route.length)
        return refused(travel, "you know of no way there");
    Pos next = pos_step(world->party, route.first);
    const char *note = arrival(world, next);
    if (note && !*note)
        return over(travel->steps ? NULL : "you can get no nearer");
    if (note)
        return over(note);
    int blocker = map_known_actor(game, next);
    bool is_stalker = blocker >= 0 && world->actors[blocker].stalker;
    bool is_chosen = blocker >= 0 && !is_stalker && travel->kind == TRAVEL_TO && route.length == 1;
    if (travel->steps && (is_stalker || (hunted && !gets_away(travel, game, content, next))))
        return over(NULL);
    if (is_chosen || !is_ground(world, next))
        return go(route.first);
    if (is_stalker || (hunted && !travel->steps))
        return safe_step(game, content, route);
    bool steps_out = cells_hold(&careful, world->party) && !cells_hold(&careful, next);
    if (travel->steps && (steps_out || blocker >= 0))
        return over("the way on is watched");
    return go(route.first);
}

/* Narrow enough that no square of four open cells holds it. */
static bool is_corridor(const World *world, Pos cell)
{
    for (Dir dir = DIR_N; dir < DIR_COUNT; dir += 2) {
        if (is_ground(world, pos_step(cell, dir)) && is_ground(world, pos_step(cell, dir + 1)) &&
            is_ground(world, pos_step(cell, (dir + 2) % DIR_COUNT)))
            return false;
    }
    return is_ground(world, cell);
}

static Dir turned(Dir dir, int eighths)
{
    return (dir + eighths + DIR_COUNT) % DIR_COUNT;
}

/* Follows a corridor round its bends. False at a fork, a doorway or the way into a room. */
static bool steer_run(Travel *travel, const World *world)
{
    Pos here = world->party;
    if (travel->dir % 2)
        return true;
    Pos left = pos_step(here, turned(travel->dir, -2));
    Pos right = pos_step(here, turned(travel->dir, 2));
    if (!is_corridor(world, here))
        return !is_corridor(world, pos_step(here, turned(travel->dir, 4))) &&
               !is_corridor(world, left) && !is_corridor(world, right);
    int ways = is_ground(world, left) + is_ground(world, right) +
               is_ground(world, pos_step(here, travel->dir));
    travel->dir = turned(travel->dir, 2 * (is_ground(world, right) - is_ground(world, left)));
    return ways == 1;
}

static TravelStep run(Travel *travel, const Game *game, const Content *content, bool hunted)
{
    const World *world = &game->world;
    if (travel->steps && !steer_run(travel, world))
        return over(NULL);
    Pos next = pos_step(world->party, travel->dir);
    if (!is_ground(world, next) || map_known_actor(game, next) >= 0 ||
        (hunted && travel->steps && !gets_away(travel, game, content, next)))
        return over(NULL);
    CellSet careful;
    travel_ground(game, content, CAREFUL, &careful);
    if (travel->steps && cells_hold(&careful, world->party) && !cells_hold(&careful, next))
        return over("the way on is watched");
    return go(travel->dir);
}

enum { NEAR_IN_THE_DARK = 12 };

/* The known pack on a cell, or else the nearest that is not running away, or -1. One that is only
 * remembered counts if it is near, since the party puts out its lantern to creep up on it. */
static int choose_pack(const Game *game, const Content *content, Pos cell)
{
    if (map_pack_at(game, cell))
        return map_known_actor(game, cell);
    Sighting known[WORLD_MAX_ACTORS];
    int count = map_sightings(game, content, known);
    for (int i = 0; i < count; i++) {
        bool is_near =
            known[i].in_view || pos_distance(known[i].at, game->world.party) <= NEAR_IN_THE_DARK;
        if (known[i].pack && is_near && known[i].stance != STANCE_FLEEING)
            return known[i].actor;
    }
    return -1;
}

static TravelStep charge(Travel *travel, const Game *game, const Content *content)
{
    const World *world = &game->world;
    if (!travel->steps)
        travel->pack = choose_pack(game, content, travel->to);
    if (travel->pack < 0)
        return refused(travel, "there is no pack in sight to fight");
    const Actor *pack = &world->actors[travel->pack];
    if (!pack->pack || !actor_is_known(pack))
        return over("you have lost sight of them");
    CellSet open;
    travel_ground(game, content, AVOID_BODIES, &open);
    Route route = path_to(&open, world->party, pack->at, PATH_ANY_LENGTH);
    if (!route.length)
        return refused(travel, "you know of no way there");
    Pos next = pos_step(world->party, route.first);
    int blocker = map_known_actor(game, next);
    if (blocker >= 0 && world->actors[blocker].stalker)
        return refused(travel, "a stalker is in the way");
    if (travel->steps && route.length > 1 && !gets_away(travel, game, content, next))
        return over(NULL);
    return go(route.first);
}

static TravelStep rest(const Travel *travel, const Game *game, const Content *content, bool hunted)
{
    if (travel->steps && (hunted || !map_is_healing(game, content)))
        return over(NULL);
    if (!map_is_healing(game, content))
        return refused(travel, "you are not standing in a light that heals");
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (game_life(game, i) < party_max_life(&game->party, content, i))
            return (TravelStep){.status = TRAVEL_GO, .command = {.kind = COMMAND_WAIT}};
    }
    return over("nobody is hurt now");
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
        if (world->has_key)
            return "you already have the key";
        return world_has_seen(world, travel->to) ? NULL : "you have not found the key yet";
    case TRAVEL_TO:
        return world_has_seen(world, travel->to) ? NULL : "you have not seen that place";
    default:
        return NULL;
    }
}

TravelStep travel_step(Travel *travel, const Game *game, const Content *content)
{
    const char *fault =
        game->phase == PHASE_MAP ? aim(travel, &game->world) : "the party is not on the map now";
    if (fault)
        return refused(travel, fault);
    bool hunted = map_is_hunted(game, content);
    bool has_goal =
        travel->kind == TRAVEL_DOOR || travel->kind == TRAVEL_KEY || travel->kind == TRAVEL_TO;
    if (travel->steps >= MAX_STEPS || (has_goal && pos_equal(travel->to, game->world.party)))
        return over(NULL);
    TravelStep step = travel->kind == TRAVEL_RUN    ? run(travel, game, content, hunted)
                      : travel->kind == TRAVEL_PACK ? charge(travel, game, content)
                      : travel->kind == TRAVEL_REST ? rest(travel, game, content, hunted)
                                                    : follow_route(travel, game, content, hunted);
    travel->steps += step.status == TRAVEL_GO;
    return step;
}
