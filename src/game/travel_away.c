/* Retreating: to the ground furthest from the hunters that the party can reach before they do. */
#include "game/travel_care.h"

#include "game/map_query.h"
#include "world/path.h"

enum { FAR_ENOUGH = 20, LONGEST_RETREAT = 30 }; /* moves */

/* A pack that was fled from is dazed for only as long as it takes to get a start. */
static bool is_recovering(const Actor *actor)
{
    return actor->in_view && actor->pause == PAUSE_DAZED && !actor_is_calm(actor);
}

static bool is_hunter(const Game *game, const Content *content, const Actor *actor)
{
    return is_recovering(actor) || (actor->in_view && (actor->stalker || !actor_is_calm(actor)) &&
                                    travel_watch(game, content, actor, AVOID_UNQUIET).berth);
}

static bool is_clear_away(const Game *game, const Content *content, const CellSet *quiet)
{
    FOR_EACH_ACTOR (actor, &game->world) {
        if (is_recovering(actor))
            return false;
    }
    return cells_hold(quiet, game->world.party) && !travel_is_pressed(game, content);
}

/* The turns that the nearest hunter in view would take to each known cell; false when there is
 * none. */
static bool measure_hunters(const Game *game, const Content *content, Distances *nearest)
{
    const World *world = &game->world;
    CellSet known;
    travel_ground(game, content, 0, &known);
    bool any = false;
    FOR_EACH_ACTOR (actor, world) {
        if (!is_hunter(game, content, actor))
            continue;
        Distances own;
        path_distances(&known, actor->at, world->map.height, &own);
        const Mind *mind = actor_mind(world, content, actor);
        Pace pace = mind->chase.moves < mind->chase.turns ? mind->chase : (Pace){1, 1};
        int start = is_recovering(actor) ? turns_until(world, actor->pause_until) : 0;
        FOR_EACH_CELL (cell, &known, world->map.height) {
            int moves = mind->ghostly ? pos_distance(actor->at, cell) : own.moves[cell.y][cell.x];
            moves = min_int(moves * pace.turns / max_int(pace.moves, 1) + start, PATH_FAR);
            uint16_t *least = &nearest->moves[cell.y][cell.x];
            *least = (uint16_t)(any ? min_int(*least, moves) : moves);
        }
        any = true;
    }
    return any;
}

/* Of those that are far enough from the hunters, the nearest. */
static Pos choose_refuge(const World *world, const CellSet *open, const Distances *hunters)
{
    Distances own;
    path_distances(open, world->party, world->map.height, &own);
    Pos refuge = world->party;
    int best = 0;
    FOR_EACH_CELL (cell, open, world->map.height) {
        int ours = own.moves[cell.y][cell.x], theirs = hunters->moves[cell.y][cell.x];
        int worth = min_int(theirs, FAR_ENOUGH) * FAR_ENOUGH - ours;
        if (ours + 1 < theirs && worth > best) {
            best = worth;
            refuge = cell;
        }
    }
    return refuge;
}

/* The least dangerous, of those the one that gets on best, and then the furthest from the hunters,
 * which may be NULL; or -1 for staying put. */
static int safest_step(const Game *game, const Content *content, const CellSet *open, Pos refuge,
                       const Distances *hunters)
{
    const World *world = &game->world;
    Distances left;
    path_distances(open, refuge, world->map.height, &left);
    int best = -1, least = INT32_MAX;
    for (int dir = -1; dir < DIR_COUNT; dir++) {
        Pos cell = dir < 0 ? world->party : pos_step(world->party, (Dir)dir);
        if (dir >= 0 &&
            (!world_seems_open(world, content, cell) || map_known_actor(game, cell) >= 0))
            continue;
        int cost = travel_danger(game, content, cell) * PATH_FAR + left.moves[cell.y][cell.x];
        cost *= FAR_ENOUGH + 1;
        if (hunters && left.moves[cell.y][cell.x] != PATH_FAR)
            cost -= min_int(hunters->moves[cell.y][cell.x], FAR_ENOUGH);
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return best;
}

/* With hazards all round, no single step is safer, but the shortest way out still is. */
static TravelStep leave_hazard(const Game *game, const Content *content)
{
    const World *world = &game->world;
    CellSet known, unhurt;
    travel_ground(game, content, AVOID_BODIES, &known);
    travel_ground(game, content, AVOID_BODIES | AVOID_HAZARDS, &unhurt);
    Route route = cells_hold(&unhurt, world->party)
                      ? (Route){0}
                      : path_to_any(&known, world->party, &unhurt, PATH_ANY_LENGTH);
    return route.length ? travel_go(route.first)
                        : travel_over("no step would take you further from danger");
}

TravelStep travel_retreat(Travel *travel, const Game *game, const Content *content)
{
    const World *world = &game->world;
    CellSet open;
    travel_ground(game, content, AVOID_UNQUIET, &open);
    if (is_clear_away(game, content, &open))
        return travel_refused(travel, travel->steps ? "you are out of its sight"
                                                    : "there is nothing here to retreat from");
    if (travel->steps >= LONGEST_RETREAT)
        return travel_over("you cannot shake it off by walking");
    Distances hunters;
    CellSet ground;
    /* Only a party that is hunted already has reason to run past a pack that is awake. */
    int packs = map_is_hunted(game, content) ? AVOID_SLEEPERS : AVOID_SLEEPERS | AVOID_PACKS;
    travel_ground(game, content, AVOID_BODIES | AVOID_HAZARDS | packs, &ground);
    cells_add(&ground, world->party);
    bool sees_hunters = measure_hunters(game, content, &hunters);
    if (sees_hunters)
        travel->to = choose_refuge(world, &ground, &hunters);
    else if (!travel->steps || pos_equal(travel->to, world->party))
        travel->to = path_to_any(&ground, world->party, &open, PATH_ANY_LENGTH).goal;
    int dir = safest_step(game, content, &ground, travel->to, sees_hunters ? &hunters : NULL);
    return dir >= 0 ? travel_go((Dir)dir) : leave_hazard(game, content);
}
