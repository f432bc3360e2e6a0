#include "game/travel.h"

#include "game/map_query.h"
#include "game/query.h"
#include "world/path.h"

enum {
    MAX_STEPS = 2000,
    ERRAND_RANGE = 24, /* exploring turns aside for a key or scene this near */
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

/* Adds the loose key, the caches and the scenes not yet visited; returns whether there were any. */
static bool add_errands(const Game *game, CellSet *goals)
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    bool any = false;
    for (int i = map_landmarks(game, landmarks) - 1; i >= 0; i--) {
        const Landmark *it = &landmarks[i];
        if (it->kind == LANDMARK_KEY || it->kind == LANDMARK_CACHE ||
            (it->kind == LANDMARK_SCENE && !it->visited)) {
            cells_add(goals, it->at);
            any = true;
        }
    }
    return any;
}

Route travel_explore_route(const Game *game, const CellSet *open)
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
        return travel_explore_route(game, open);
    return path_to(open, game->world.party, travel->to, PATH_ANY_LENGTH);
}

/* Why the last step to a goal will not be taken; NULL when it will be, and "" when it is plain. */
static const char *arrival(const World *world, const Content *content, Pos goal)
{
    if (world_seems_open(world, content, goal) || site_at(&world->map, SITE_SCENE, goal) >= 0)
        return NULL;
    if (!pos_equal(goal, world->map.door))
        return "";
    return world->has_key ? NULL : "the door is locked; find the key";
}

/* Why a step onto ground that is not quiet will not be taken, or NULL. */
static const char *peril_of(const Game *game, const Content *content, Pos next, bool is_charging)
{
    const World *world = &game->world;
    CellSet unhurt;
    travel_ground(game, content, AVOID_HAZARDS, &unhurt);
    if (world_seems_open(world, content, next) && !cells_hold(&unhurt, next) &&
        cells_hold(&unhurt, world->party))
        return "the way on would burn you; it is yours to walk";
    FOR_EACH_ACTOR (actor, world) {
        if (!actor_is_known(actor) || (is_charging && actor->pack))
            continue;
        int berth = travel_berth(game, content, actor);
        bool is_near = (berth && !actor_is_calm(actor)) || within_radius(actor->at, next, berth);
        if (is_near &&
            pos_distance_squared(actor->at, next) < pos_distance_squared(actor->at, world->party))
            return actor->stalker ? "a stalker is that way; it is yours to walk"
                                  : "a pack is in the way; attack it, or walk by yourself";
    }
    return NULL;
}

/* A step that is not on quiet ground is only ever a first one, and never toward the danger. */
static TravelStep step_to(const Travel *travel, const Game *game, const Content *content, Dir dir,
                          const CellSet *quiet)
{
    const World *world = &game->world;
    Pos next = pos_step(world->party, dir);
    bool is_hunted = map_is_hunted(game, content);
    bool is_quiet = world_seems_open(world, content, next) ? cells_hold(quiet, next)
                                                           : map_known_actor(game, next) < 0;
    if (is_quiet && !is_hunted)
        return go(dir);
    if (travel->steps && is_hunted)
        return over(NULL);
    const char *peril = world_seems_open(world, content, next) || !is_quiet
                            ? peril_of(game, content, next, false)
                            : NULL;
    if (peril)
        return over(peril);
    return travel->steps ? over("the way on is watched") : go(dir);
}

static TravelStep explored(const char *note)
{
    return (TravelStep){TRAVEL_OVER, .note = note, .is_explored = true};
}

static TravelStep follow_route(const Travel *travel, const Game *game, const Content *content)
{
    static const int lesser_cares[] = {AVOID_BODIES | AVOID_HAZARDS, 0};
    const World *world = &game->world;
    CellSet quiet, open;
    travel_ground(game, content, AVOID_ALL, &quiet);
    bool is_hunted = map_is_hunted(game, content);
    Route route = is_hunted ? (Route){0} : route_over(travel, game, &quiet);
    bool is_direct = route.length > 0;
    for (int i = 0; !route.length && i < COUNT_OF(lesser_cares); i++) {
        travel_ground(game, content, lesser_cares[i], &open);
        route = route_over(travel, game, &open);
    }
    if (travel->kind == TRAVEL_EXPLORE && !route.length)
        return explored("there is nothing left to explore");
    if (travel->kind == TRAVEL_EXPLORE && !is_direct && !is_hunted && world->has_key &&
        world_has_seen(world, world->map.door))
        return explored("what is left is guarded");
    if (!route.length)
        return refused(travel, "you know of no way there");
    Pos next = pos_step(world->party, route.first);
    const char *note = arrival(world, content, next);
    if (note && !*note)
        return over(travel->steps ? NULL : "you can get no nearer");
    if (note)
        return over(note);
    bool is_chosen = travel->kind == TRAVEL_TO && route.length == 1 && map_pack_at(game, next);
    return is_chosen ? go(route.first) : step_to(travel, game, content, route.first, &quiet);
}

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
        return over(NULL);
    Pos next = pos_step(world->party, travel->dir);
    if (!is_ground(&ground, next) || map_known_actor(game, next) >= 0)
        return over(NULL);
    if (!travel->steps)
        return go(travel->dir);
    travel_ground(game, content, AVOID_ALL, &ground);
    return step_to(travel, game, content, travel->dir, &ground);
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
    travel_ground(game, content, AVOID_BODIES | AVOID_HAZARDS, &open);
    Route route = path_to(&open, world->party, pack->at, PATH_ANY_LENGTH);
    if (!route.length)
        return refused(travel, "you know of no way there");
    Pos next = pos_step(world->party, route.first);
    int blocker = map_known_actor(game, next);
    if (blocker >= 0 && world->actors[blocker].stalker)
        return refused(travel, "a stalker is in the way");
    if (travel->steps && route.length > 1 && peril_of(game, content, next, true))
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
    TravelStep step = travel->kind == TRAVEL_RUN    ? run(travel, game, content)
                      : travel->kind == TRAVEL_PACK ? charge(travel, game, content)
                      : travel->kind == TRAVEL_REST ? rest(travel, game, content, hunted)
                                                    : follow_route(travel, game, content);
    travel->steps += step.status == TRAVEL_GO;
    return step;
}
