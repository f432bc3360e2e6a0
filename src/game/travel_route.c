/* Exploring, and travel to a place: which way a journey goes. */
#include "game/travel_care.h"

#include "content/kinds/terrain.h"
#include "game/map_query.h"

enum { AT_HAND = 2 }; /* a place chosen this near is worth being seen for */

typedef struct {
    Travel *travel;
    const Game *game;
    const Content *content;
    bool is_hopeful; /* no way there is known, so unseen cells are taken to be open */
    bool is_pressed;
    CellSet quiet;
} Planner;

/* A pack that was fled from, and will soon be after the party again; or NULL. */
static const Actor *pack_fled_from(const World *world)
{
    FOR_EACH_ACTOR (actor, world) {
        if (actor->pack && actor->pause == PAUSE_DAZED && !actor_is_calm(actor))
            return actor;
    }
    return NULL;
}

static Route route_over(const Planner *planner, const CellSet *open)
{
    const Game *game = planner->game;
    if (planner->is_hopeful) {
        CellSet hoped = *open;
        travel_add_unseen(game, &hoped);
        return path_to(&hoped, game->world.party, planner->travel->to, PATH_ANY_LENGTH);
    }
    if (planner->travel->kind != TRAVEL_EXPLORE)
        return path_to(open, game->world.party, planner->travel->to, PATH_ANY_LENGTH);
    if (planner->is_pressed || (planner->travel->is_players && pack_fled_from(&game->world)))
        return travel_route_on(game, open);
    return travel_errand_route(game, planner->content, open, open == &planner->quiet);
}

/* Whether a step leaves behind every stalker that would see it. They are slower than the party. */
static bool is_past_stalkers(const Planner *planner, Pos at, Pos next)
{
    enum { CLEAR_OF_IT = 3 };
    const Game *game = planner->game;
    CellSet unwatched;
    travel_ground(game, planner->content, AVOID_UNQUIET & ~AVOID_STALKERS, &unwatched);
    FOR_EACH_ACTOR (actor, &game->world) {
        Watch watch = travel_watch(game, planner->content, actor, AVOID_UNQUIET);
        if (actor->stalker && watch.berth && within_radius(watch.from, at, watch.berth) &&
            (pos_distance(watch.from, at) < CLEAR_OF_IT ||
             pos_distance_squared(watch.from, next) < pos_distance_squared(watch.from, at)))
            return false;
    }
    return cells_hold(&unwatched, at);
}

/* A way through watched ground that is out of it, or past the watcher, before the lantern is lit
 * again. A place that the player chose need only be reached by then, and a party that is in such
 * ground already has nothing to gain by stopping. */
static Route route_in_the_dark(const Planner *planner)
{
    const World *world = &planner->game->world;
    CellSet dim;
    travel_ground(planner->game, planner->content, AVOID_ALL, &dim);
    Route route = route_over(planner, &dim);
    Id light = light_spell_for(planner->content, LIGHT_HIDES);
    int left = map_light_timer(planner->game, planner->content, light).left;
    if (!cells_hold(&planner->quiet, world->party) ||
        (planner->travel->kind != TRAVEL_EXPLORE && route.length < left))
        return route;
    Pos at = world->party;
    for (int i = 0; i < left && i < route.length - !cells_hold(&dim, route.goal); i++)
        at = pos_step(at, path_to(&dim, at, route.goal, route.length).first);
    Pos next = pos_step(at, path_to(&dim, at, route.goal, route.length).first);
    bool is_clear =
        route.length && (cells_hold(&planner->quiet, at) || is_past_stalkers(planner, at, next));
    return is_clear ? route : (Route){0};
}

/* To the known cell nearest to a place that cannot be reached. */
static Route route_near(const World *world, const CellSet *open, Pos place)
{
    Distances distances;
    path_distances(open, world->party, world->map.height, &distances);
    Pos nearest = world->party;
    FOR_EACH_CELL (cell, open, world->map.height) {
        if (distances.moves[cell.y][cell.x] != PATH_FAR &&
            pos_distance_squared(cell, place) < pos_distance_squared(nearest, place))
            nearest = cell;
    }
    return pos_equal(nearest, world->party) ? (Route){0}
                                            : path_to(open, world->party, nearest, PATH_ANY_LENGTH);
}

/* The same ground, less the first steps that lead toward danger. */
static CellSet less_perils(const Planner *planner, CellSet open)
{
    const World *world = &planner->game->world;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos cell = pos_step(world->party, dir);
        if (map_holds(&world->map, cell) && cells_hold(&open, cell) &&
            travel_peril(planner->game, planner->content, cell, false).note)
            cells_remove(&open, cell);
    }
    return open;
}

/* To something to explore that lies no nearer to any hunter in view. */
static Route route_elsewhere(const Planner *planner, CellSet open)
{
    const World *world = &planner->game->world;
    FOR_EACH_ACTOR (actor, world) {
        if (actor->in_view && !actor_is_calm(actor))
            cells_remove_square(&open, actor->at, pos_distance(actor->at, world->party));
    }
    return route_over(planner, &open);
}

/* A pack that is moving about in view, and its sight with it; or NULL. */
static const Actor *pack_astir(const World *world)
{
    FOR_EACH_ACTOR (actor, world) {
        if (actor->in_view && actor->state != STATE_IDLE && actor->pack)
            return actor;
    }
    return NULL;
}

/* The nearest pack or stalker that is moving about in view; or NULL. */
static const Actor *nearest_patrol(const World *world)
{
    const Actor *nearest = NULL;
    FOR_EACH_ACTOR (actor, world) {
        if (actor->in_view && (actor->stalker || actor->state != STATE_IDLE) &&
            (!nearest ||
             pos_distance(actor->at, world->party) < pos_distance(nearest->at, world->party)))
            nearest = actor;
    }
    return nearest;
}

static bool doubles_back(const Planner *planner, Route route)
{
    Pos here = planner->game->world.party, left = planner->travel->left;
    Pos next = pos_step(here, route.first);
    return planner->travel->steps && route.length &&
           (next.x - here.x) * (here.x - left.x) + (next.y - here.y) * (here.y - left.y) < 0;
}

static bool is_turned_by_patrols(const Planner *planner)
{
    CellSet open;
    travel_ground(planner->game, planner->content, AVOID_UNQUIET & ~AVOID_STALKERS & ~AVOID_PACKS,
                  &open);
    return !doubles_back(planner, route_over(planner, &open));
}

/* Notes the patrol that makes a route double back. The step has a note if that would be to dither.
 */
static TravelStep turn_back(const Planner *planner)
{
    enum { DITHER_STEPS = 16, DITHER_STEPS_EXPLORING = 4 }; /* exploring meets dead ends too */
    static const char dithers[] = "a patrol keeps crossing your way";
    Travel *travel = planner->travel;
    const World *world = &planner->game->world;
    const Actor *patrol = nearest_patrol(world);
    int lately = travel->kind == TRAVEL_EXPLORE && !patrol ? DITHER_STEPS_EXPLORING : DITHER_STEPS;
    if (travel->shunned.berth && travel->steps - travel->turned_at <= lately)
        return patrol ? travel_barred_by(dithers, world, patrol)
                      : (TravelStep){TRAVEL_OVER, .note = dithers, .obstacle = OBSTACLE_PATROL,
                                     .at = travel->shunned.from, .actor = travel->patrol};
    if (patrol && is_turned_by_patrols(planner)) {
        int berth =
            min_int(travel_watch(planner->game, planner->content, patrol, AVOID_UNQUIET).berth,
                    pos_distance(patrol->at, world->party) - 1);
        travel->shunned = (Watch){patrol->at, max_int(1, berth)};
        travel->patrol = (int)(patrol - world->actors);
        travel->turned_at = travel->steps;
    }
    return travel_over(NULL);
}

/* A patrol that is out of sight has not gone, so the way round it is kept to while there is one. */
static Route quiet_route(const Planner *planner)
{
    Watch shunned = planner->travel->shunned;
    if (!shunned.berth)
        return route_over(planner, &planner->quiet);
    CellSet round = planner->quiet;
    cells_remove_square(&round, shunned.from, shunned.berth);
    Route route = route_over(planner, &round);
    return route.length ? route : route_over(planner, &planner->quiet);
}

/* Opens those of the hot cells that can be stepped on from where the party can get to. */
static bool open_next_hot(const World *world, const CellSet *hot, CellSet *open)
{
    Distances reach;
    path_distances(open, world->party, world->map.height, &reach);
    CellSet before = *open;
    bool any = false;
    FOR_EACH_CELL (cell, hot, world->map.height) {
        for (Dir dir = 0; dir < DIR_COUNT && !cells_hold(open, cell); dir++) {
            Pos from = pos_step(cell, dir);
            if (pos_equal(from, world->party) ||
                (map_holds(&world->map, from) && cells_hold(&before, from) &&
                 reach.moves[from.y][from.x] != PATH_FAR)) {
                cells_add(open, cell);
                any = true;
            }
        }
    }
    return any;
}

/* Bodies move and fires burn out, but coals stay hot, so this way crosses the fewest of them. */
static Route coolest_route(const Planner *planner)
{
    const World *world = &planner->game->world;
    CellSet open, hot = {0};
    travel_ground(planner->game, planner->content, 0, &open);
    FOR_EACH_CELL (cell, &world->derived.hazards, world->map.height) {
        const Tile *tile = tile_coded(planner->content, world_known_code(world, cell));
        if (cells_hold(&open, cell) && tile_is_hazard(tile) && !tile->lasts)
            cells_add(&hot, cell);
    }
    cells_subtract(&open, &hot, world->map.height);
    Route route = route_over(planner, &open);
    while (!route.length && open_next_hot(world, &hot, &open))
        route = route_over(planner, &open);
    FOR_EACH_CELL (cell, &hot, world->map.height) {
        if (!route.length || !cells_hold(&open, cell))
            continue;
        cells_remove(&open, cell);
        Route without = route_over(planner, &open);
        if (without.length)
            route = without;
        else
            cells_add(&open, cell);
    }
    return route;
}

/* For when no quiet way is known. It first leaves ground that is watched, unless it is creeping or
 * hurrying somewhere. */
static Route plain_route(const Planner *planner)
{
    const World *world = &planner->game->world;
    CellSet open;
    travel_ground(planner->game, planner->content, AVOID_BODIES | AVOID_HAZARDS, &open);
    bool explores = planner->travel->kind == TRAVEL_EXPLORE;
    CellSet away = cells_hold(&planner->quiet, world->party) ? open : less_perils(planner, open);
    Route route = {0};
    bool is_at_leisure = !lantern_is_off(world) && !pack_astir(world) &&
                         !map_is_hunted(planner->game, planner->content);
    if (!planner->is_pressed && (explores || is_at_leisure) &&
        !cells_hold(&planner->quiet, world->party))
        route = path_to_any(&away, world->party, &planner->quiet, PATH_ANY_LENGTH);
    if (route.length)
        return route;
    route = route_over(planner, &open);
    /* Rather a way as short, or another thing to explore, than a step toward a hunter; but nothing
     * dodges. */
    Pos next = pos_step(world->party, route.first);
    if (route.length > 1 && !cells_hold(&away, next) &&
        !travel_fireball_danger(planner->game, planner->content, next)) {
        Route other = route_over(planner, &away);
        if (other.length != route.length && explores)
            other = route_elsewhere(planner, away);
        route = other.length == route.length || (explores && other.length) ? other : route;
    }
    if (route.length)
        return route;
    route = planner->travel->is_players ? coolest_route(planner) : route;
    if (route.length)
        return route;
    travel_ground(planner->game, planner->content, 0, &open);
    route = route_over(planner, &open);
    return route.length || planner->travel->kind != TRAVEL_TO
               ? route
               : route_near(world, &open, planner->travel->to);
}

static bool is_way_known(const Game *game, const Content *content, Pos place)
{
    CellSet known;
    travel_ground(game, content, 0, &known);
    return path_exists(&known, game->world.party, place, PATH_ANY_LENGTH);
}

/* Stalkers move on, so they are no reason to give up exploring. */
static bool is_barred_by_packs(const Planner *planner)
{
    CellSet open;
    travel_ground(planner->game, planner->content, AVOID_UNQUIET & ~AVOID_STALKERS, &open);
    return !route_over(planner, &open).length;
}

static TravelStep explored(const Game *game, bool is_watched)
{
    const World *world = &game->world;
    bool has_hoard = false;
    FOR_EACH_SITE (site, &world->map)
        has_hoard |= site->is_kept && world_has_seen(world, site->at);
    bool has_vault = travel_vault_near(world, PATH_ANY_LENGTH);
    const char *note = has_vault && (is_watched || has_hoard)
                           ? "what is left is guarded, or in a vault"
                       : has_vault  ? "all is explored but for a vault"
                       : is_watched ? "the way to the rest is watched"
                       : has_hoard  ? "a hoard is left, with its elite on guard"
                                    : "there is nothing left to explore";
    return (TravelStep){TRAVEL_OVER, .note = note, .is_explored = true};
}

static int count_harms(const Planner *planner, Route route)
{
    const World *world = &planner->game->world;
    CellSet open, unhurt;
    travel_ground(planner->game, planner->content, 0, &open);
    travel_ground(planner->game, planner->content, AVOID_HAZARDS, &unhurt);
    if (planner->is_hopeful)
        travel_add_unseen(planner->game, &open);
    int harms = 0;
    for (Pos at = world->party; route.length;
         route = path_to(&open, at, route.goal, route.length - 1)) {
        at = pos_step(at, route.first);
        harms += world_has_seen(world, at) && cells_hold(&open, at) && !cells_hold(&unhurt, at);
        if (route.length == 1)
            break;
    }
    return harms;
}

static TravelStep take_step(const Planner *planner, Route route, bool is_hidden)
{
    const Travel *travel = planner->travel;
    const World *world = &planner->game->world;
    Pos next = pos_step(world->party, route.first);
    bool is_door = pos_equal(next, world->map.door);
    if (is_door && !world->has_key)
        return travel_over("the door is locked; find the key");
    if (!is_door && !world_seems_open(world, planner->content, next) &&
        site_at(&world->map, SITE_SCENE, next) < 0 &&
        !world_known_touch(world, planner->content, next))
        return travel_over(travel->steps ? NULL : "you can get no nearer");
    if (travel->steps && pos_equal(next, travel->left) && pack_astir(world))
        return travel_barred_by("a pack is watching the way on", world, pack_astir(world));
    TravelStep dither = doubles_back(planner, route) ? turn_back(planner) : travel_over(NULL);
    if (dither.note)
        return dither;
    bool is_at_hand = travel->kind != TRAVEL_EXPLORE && !travel->steps && route.length <= AT_HAND &&
                      !travel_danger(planner->game, planner->content, next);
    if ((is_hidden || is_at_hand) && map_known_actor(planner->game, next) < 0)
        return travel_go(route.first);
    TravelStep step =
        travel_step_warily(travel, planner->game, planner->content, route.first, &planner->quiet);
    if (step.obstacle == OBSTACLE_GROUND && travel->is_players)
        step.harms = count_harms(planner, route);
    return step;
}

TravelStep travel_follow_route(Travel *travel, const Game *game, const Content *content)
{
    const World *world = &game->world;
    Planner planner;
    planner.travel = travel;
    planner.game = game;
    planner.content = content;
    planner.is_hopeful = false;
    travel_ground(game, content, AVOID_UNQUIET, &planner.quiet);
    if (travel->kind == TRAVEL_EXPLORE)
        travel_add_opened_vaults(world, content, &planner.quiet);
    bool is_pressed = planner.is_pressed = travel_is_pressed(game, content);
    bool is_safe = cells_hold(&planner.quiet, world->party) && !is_pressed;
    if (is_safe && travel_vault_is_burning(world, content) &&
        (travel->kind == TRAVEL_EXPLORE ||
         pos_equal(travel->to, travel_vault_near(world, 2 * VAULT_REACH)->at)))
        return travel_wait(travel, "you wait for the fire to burn out");
    if (travel->waits < MOST_WAITS &&
        (travel->is_players ? travel_trap_is_safe : travel_trap_is_set)(game, content))
        return travel_wait(travel, "you wait for it to reach the light");
    Route route = is_pressed ? (Route){0} : quiet_route(&planner);
    if (route.length)
        return take_step(&planner, route, lantern_is_off(world));
    planner.is_hopeful = travel->kind != TRAVEL_EXPLORE && !is_way_known(game, content, travel->to);
    if (planner.is_hopeful && !is_pressed && (route = quiet_route(&planner)).length)
        return take_step(&planner, route, false);
    if (!planner.is_hopeful && !is_pressed && lantern_is_off(world) &&
        (route = route_in_the_dark(&planner)).length)
        return take_step(&planner, route, true);
    route = plain_route(&planner);
    bool can_leave = world->has_key && world_has_seen(world, world->map.door);
    bool is_fleeing = travel->is_players && pack_fled_from(world);
    if (travel->kind == TRAVEL_EXPLORE && (is_pressed || is_fleeing) && !route.length)
        return travel_over("this is no time for sights");
    if (travel->kind == TRAVEL_EXPLORE &&
        (!route.length || (is_safe && can_leave && is_barred_by_packs(&planner))))
        return explored(game, route.length);
    if (!route.length)
        return travel_cut_off(travel);
    return take_step(&planner, route, false);
}
