/* What exploring goes for: the key, scenes, vaults, tokens and unseen ground. */
#include "game/travel_care.h"

#include "content/kinds/terrain.h"
#include "game/map_query.h"

enum {
    ERRAND_RANGE = 24, /* exploring turns aside for a key or scene this near */
    TOKEN_RANGE = 7    /* and for a token */
};

/* The loose key, the caches and the scenes not yet visited. Returns how many. */
static int list_errands(const Game *game, bool robs, Landmark errands[MAP_MAX_LANDMARKS])
{
    int count = 0;
    for (int i = 0, known = map_landmarks(game, errands); i < known; i++) {
        const Landmark *it = &errands[i];
        if (it->kind == LANDMARK_KEY || it->kind == LANDMARK_CACHE ||
            (it->kind == LANDMARK_SCENE && !it->visited && (robs || !it->is_kept)))
            errands[count++] = *it;
    }
    return count;
}

/* A vault is mostly shut, which is found much sooner from inside. */
static bool may_be_near(const Landmark *errand, const CellSet *open, Pos party)
{
    return errand->vault ? path_exists(open, party, errand->at, ERRAND_RANGE)
                         : pos_distance(party, errand->at) <= ERRAND_RANGE;
}

Route travel_explore_route(const Game *game, const CellSet *open, bool robs)
{
    const World *world = &game->world;
    Landmark errands[MAP_MAX_LANDMARKS];
    int count = list_errands(game, robs, errands);
    CellSet goals = {0};
    bool is_near = false;
    for (int i = 0; i < count; i++) {
        cells_add(&goals, errands[i].at);
        is_near = is_near || may_be_near(&errands[i], open, world->party);
    }
    Route route = is_near ? path_to_any(open, world->party, &goals, ERRAND_RANGE) : (Route){0};
    if (route.length)
        return route;
    travel_unseen(game, &goals);
    for (int i = 0; i < count; i++)
        cells_add(&goals, errands[i].at);
    route = path_to_any(open, world->party, &goals, PATH_ANY_LENGTH);
    /* Whoever stands on the key is asked again, once there is nothing else to do. */
    if (!route.length && !world->has_key && world_has_seen(world, world->map.key))
        route = path_to(open, world->party, world->map.key, PATH_ANY_LENGTH);
    return route;
}

const Site *travel_vault_near(const World *world, int distance)
{
    FOR_EACH_SITE (site, &world->map) {
        if (site->vault && !site->visited && world_has_seen(world, site->at) &&
            pos_distance(site->at, world->party) <= distance)
            return site;
    }
    return NULL;
}

const Site *travel_vault_to_try(const World *world)
{
    return world->rack[0] != ELEMENT_NONE ? travel_vault_near(world, PATH_ANY_LENGTH) : NULL;
}

bool travel_vault_is_burning(const World *world, const Content *content)
{
    const Site *prize = world->patches.count ? travel_vault_near(world, 2 * VAULT_REACH) : NULL;
    FOR_EACH_PATCH (patch, &world->patches) {
        if (prize && world_sees(world, patch_at(patch)) &&
            tile_coded(content, patch->code)->sheds &&
            pos_distance(patch_at(patch), prize->at) <= VAULT_REACH)
            return true;
    }
    return false;
}

/* A fire that was set at a vault burns on when the party's back is turned, so exploring goes to see
 * what came of it. */
void travel_add_opened_vaults(const World *world, const Content *content, CellSet *open)
{
    FOR_EACH_PATCH (patch, &world->patches) {
        Pos cell = patch_at(patch);
        if (!patch->remembered || !world_has_seen(world, cell) ||
            world_seems_open(world, content, cell) || !cells_hold(&world->derived.walkable, cell) ||
            cells_hold(&world->derived.hazards, cell))
            continue;
        FOR_EACH_SITE (site, &world->map) {
            if (site->vault && !site->visited && pos_distance(site->at, cell) <= VAULT_REACH)
                cells_add(open, cell);
        }
    }
}

static Route route_to_token(const World *world, const Content *content, const CellSet *open)
{
    if (world->rack[RACK_SIZE - 1] != ELEMENT_NONE)
        return (Route){0};
    CellSet goals = {0};
    bool any = false;
    FOR_EACH_CELL (cell, &world->derived.touchable, world->map.height) {
        if (pos_distance(cell, world->party) <= TOKEN_RANGE &&
            change_of(content, world_known_touch(world, content, cell))->gives) {
            cells_add(&goals, cell);
            any = true;
        }
    }
    return any ? path_to_any(open, world->party, &goals, TOKEN_RANGE) : (Route){0};
}

/* With a hunter behind, there is no time for sights. */
Route travel_route_on(const Game *game, const CellSet *open)
{
    const World *world = &game->world;
    CellSet goals;
    travel_unseen(game, &goals);
    if (key_lies_loose(world))
        cells_add(&goals, world->map.key);
    return path_to_any(open, world->party, &goals, PATH_ANY_LENGTH);
}

/* A stalker nearby is out of action, but not for long. */
static bool has_head_start(const World *world)
{
    FOR_EACH_ACTOR (actor, world) {
        if (actor_is_known(actor) && actor_is_harmless(actor) &&
            pos_distance(actor->at, world->party) <= ERRAND_RANGE / 2)
            return true;
    }
    return false;
}

Route travel_errand_route(const Game *game, const Content *content, const CellSet *open,
                          bool is_quiet)
{
    /* A way into a vault may not stay open. */
    const Site *prize = travel_vault_near(&game->world, 2 * VAULT_REACH);
    Route route = prize && !prize->is_kept
                      ? path_to(open, game->world.party, prize->at, ERRAND_RANGE)
                      : (Route){0};
    if (route.length)
        return route;
    route = has_head_start(&game->world) ? travel_route_on(game, open)
            : is_quiet                   ? route_to_token(&game->world, content, open)
                                         : (Route){0};
    return route.length ? route : travel_explore_route(game, open, false);
}
