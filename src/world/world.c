/* Entering a floor, walking on it, and the order of a turn. */
#include "world/turn.h"

#include "content/kinds/floor.h"
#include "world/terrain.h"

#include <string.h>

void turn_tell_of(const MapTurn *turn, const Actor *actor, EventKind kind)
{
    turn_tell(turn, (Event){kind, .subject = actor->stalker + actor->pack, .at = actor->at,
                            .unseen = !actor->in_view});
}

void turn_harm(const MapTurn *turn, Id stalker, int harm, int drain)
{
    Outcome *outcome = turn->outcome;
    outcome->stalker = stalker;
    outcome->harm = min_int(100, outcome->harm + harm);
    outcome->drain = min_int(100, outcome->drain + drain);
}

void turn_begin(const MapTurn *turn)
{
    turn->world->turn++;
    lights_burn(turn);
}

void turn_end(const MapTurn *turn)
{
    World *world = turn->world;
    terrain_tick(turn);
    fireballs_fly(turn);
    terrain_befall(turn);
    FOR_EACH_ACTOR (actor, world)
        mind_act(turn, actor);
    spawners_tick(turn);
    spawners_hold_back(world, turn->content, sight_take_in(turn));
}

int site_at(const Map *map, SiteKind kind, Pos cell)
{
    for (int i = 0; i < MAP_MAX_SITES; i++) {
        if (map->sites[i].kind == kind && pos_equal(map->sites[i].at, cell))
            return i;
    }
    return -1;
}

bool key_lies_loose(const World *world)
{
    return !world->has_key && cells_hold(&world->derived.walkable, world->map.key);
}

/* Stalkers come first, so that a crowded floor leaves out packs instead. */
static void place_actors(World *world, const Content *content)
{
    FOR_EACH_SITE (site, &world->map) {
        if (site->kind == SITE_STALKER && site->stalker)
            actor_place(world, content, ACTOR_STALKER, site);
    }
    FOR_EACH_SITE (site, &world->map) {
        if ((site->kind == SITE_GUARD || site->kind == SITE_ROAMER) && site->pack)
            actor_place(world, content, site->kind == SITE_GUARD ? ACTOR_GUARD : ACTOR_ROAMER,
                        site);
    }
}

static void clear_floor(World *world)
{
    world->has_key = false;
    world->derived.tiles_stamp = 0;
    for (int i = 0; i < LIGHT_SPELLS_MAX; i++)
        memset(world->lights[i].lit, 0, sizeof world->lights[i].lit);
    memset(world->fireballs, 0, sizeof world->fireballs);
    memset(world->actors, 0, sizeof world->actors);
    memset(&world->patches, 0, sizeof world->patches);
    memset(&world->seen, 0, sizeof world->seen);
}

static void see_everything(World *world)
{
    for (Pos cell = {0, 0}; cell.y < world->map.height; cell.y++) {
        for (cell.x = 0; cell.x < world->map.width; cell.x++)
            cells_add(&world->seen, cell);
    }
}

void world_enter(World *world, const WorldContext *context, uint64_t seed, Id floor)
{
    const Content *content = context->content;
    int number = floor_of(content, floor)->number;
    clear_floor(world);
    world->floor = floor;
    world->rng = rng_stream(seed, "actors", number);
    map_generate_floor(&world->map, content, seed,
                       context->shape ? context->shape : floor_of(content, floor));
    if (context->is_map_only)
        return;
    world->party = world->map.start;
    sight_survey(world, content);
    if (world->derived.daylight)
        see_everything(world);
    if (number > 0)
        lights_kindle(world, content);
    place_actors(world, content);
    caches_lay(world, content);
    spawners_wind(world, content);
    world_look(world, context);
}

static const char *actor_fault(const Map *map, const Actor *actor)
{
    if (!map_holds(map, actor->at) || !map_holds(map, actor->home) ||
        !map_holds(map, actor->goal) || !map_holds(map, actor->last_seen))
        return "a pack or stalker is off the map";
    bool is_stalker = actor->kind == ACTOR_STALKER;
    if (is_stalker != (actor->stalker != 0) || is_stalker == (actor->pack != 0))
        return "something on the map is neither a pack nor a stalker";
    return NULL;
}

static const char *place_fault(const World *world)
{
    const Map *map = &world->map;
    if (!map_holds(map, world->party) || !map_holds(map, map->key) || !map_holds(map, map->door))
        return "the party, the key or the door is off the map";
    for (int i = 0; i < MAP_MAX_SITES; i++) {
        if (!map_holds(map, map->sites[i].at))
            return "a site is off the map";
    }
    for (int i = 0; i < SHINING_MAX; i++) {
        if (!map_holds(map, world->lights[i / LIGHT_MAX_PLACED].lit[i % LIGHT_MAX_PLACED].at))
            return "a light is off the map";
    }
    FOR_EACH_PATCH (patch, &world->patches) {
        if (!map_holds(map, patch_at(patch)))
            return "a changed cell is off the map";
    }
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        const Fireball *fireball = &world->fireballs[i];
        if (fireball->stalker && (pos_equal(fireball->from, fireball->aim) ||
                                  !map_holds(map, fireball_cell(fireball, 0))))
            return "a fireball is off the map";
    }
    return NULL;
}

const char *world_restore(World *world, const WorldContext *context)
{
    const char *fault = world->floor ? place_fault(world) : "there is no floor";
    FOR_EACH_ACTOR (actor, world)
        fault = fault ? fault : actor_fault(&world->map, actor);
    if (fault)
        return fault;
    sight_survey(world, context->content);
    sight_light(world, context);
    return NULL;
}

/* What walking into a cell would come to, but for packs. */
static Outcome obstacle_at(const World *world, Pos cell)
{
    if (!map_holds(&world->map, cell))
        return (Outcome){.kind = OUTCOME_BUMPED};
    if (cells_hold(&world->derived.walkable, cell))
        return (Outcome){.kind = OUTCOME_NONE};
    int site = site_at(&world->map, SITE_SCENE, cell);
    if (site >= 0)
        return (Outcome){.kind = OUTCOME_SITE, .index = site};
    bool opens = world->has_key && pos_equal(cell, world->map.door);
    return (Outcome){.kind = opens ? OUTCOME_DOOR : OUTCOME_BUMPED};
}

static Id change_by_touch(const World *world, const Content *content, Pos cell)
{
    const Map *map = &world->map;
    bool is_inside =
        cell.x > 0 && cell.y > 0 && cell.x < map->width - 1 && cell.y < map->height - 1;
    return is_inside ? change_by(content, 0, patched_code(map, &world->patches, cell), true) : 0;
}

bool world_blocks(const World *world, const Content *content, Dir dir)
{
    Pos cell = pos_step(world->party, dir);
    return obstacle_at(world, cell).kind == OUTCOME_BUMPED &&
           !change_by_touch(world, content, cell);
}

/* A token is given only if the tile did change, so none is given twice. */
static void touch_ground(const MapTurn *turn, Pos cell)
{
    World *world = turn->world;
    const Tile *before = world_tile(world, turn->content, cell);
    Id change = change_by_touch(world, turn->content, cell);
    if (!change)
        return;
    terrain_strike(turn, (Blast){.at = cell}, true);
    Element token = change_of(turn->content, change)->gives;
    if (token != ELEMENT_NONE && world_tile(world, turn->content, cell) != before)
        rack_add(world->rack, token);
}

static void rouse_keeper(const MapTurn *turn, int site)
{
    turn->world->map.sites[site].is_kept = false;
    FOR_EACH_ACTOR (actor, turn->world) {
        if (actor->hoard == site + 1 && !actor->is_roused)
            mind_rouse(turn, actor);
    }
}

/* The party can push through a stalker, at a price, so that no dead end is a trap. */
const char *world_move(World *world, const WorldContext *context, Dir dir, Outcome *outcome)
{
    MapTurn turn = turn_of(world, context, outcome);
    Pos from = world->party;
    Pos to = pos_step(from, dir);
    *outcome = obstacle_at(world, to);
    if (outcome->kind == OUTCOME_BUMPED && !world_blocks(world, context->content, dir)) {
        outcome->kind = OUTCOME_NONE;
        /* Gathering takes no time, so a step that turns out to be one costs nothing. */
        bool is_free =
            change_of(context->content, change_by_touch(world, context->content, to))->gives;
        if (!is_free)
            turn_begin(&turn);
        touch_ground(&turn, to);
        if (is_free)
            sight_take_in(&turn);
        else
            turn_end(&turn);
        return NULL;
    }
    if (outcome->kind == OUTCOME_SITE)
        rouse_keeper(&turn, outcome->index);
    if (outcome->kind != OUTCOME_NONE)
        return NULL;
    int index = actor_at(world, to);
    if (index >= 0 && world->actors[index].pack) {
        *outcome = (Outcome){.kind = OUTCOME_PACK, .index = index};
        return NULL;
    }
    world->party = to;
    sight_aim(world);
    turn_begin(&turn);
    if (index >= 0) {
        world->actors[index].at = from;
        if (!actor_is_harmless(&world->actors[index]))
            touch_party(&turn, &world->actors[index]);
    }
    if (key_lies_loose(world) && pos_equal(to, world->map.key)) {
        world->has_key = true;
        turn_tell(&turn, (Event){EVENT_KEY_FOUND, .at = to});
    }
    cache_take(&turn);
    touch_ground(&turn, to);
    turn_end(&turn);
    return NULL;
}

const char *world_wait(World *world, const WorldContext *context, Outcome *outcome)
{
    MapTurn turn = turn_of(world, context, outcome);
    turn_begin(&turn);
    turn_end(&turn);
    return NULL;
}

void world_pass_round(World *world, const WorldContext *context, Outcome *outcome)
{
    MapTurn turn = turn_of(world, context, outcome);
    memset(world->fireballs, 0, sizeof world->fireballs);
    turn_begin(&turn);
    terrain_tick(&turn);
    sight_take_in(&turn);
}

void world_look(World *world, const WorldContext *context)
{
    Outcome none = {0};
    MapTurn turn = turn_of(world, context, &none);
    sight_take_in(&turn);
}

void world_remove_site(World *world, const WorldContext *context, int site)
{
    if (site < 0 || site >= MAP_MAX_SITES)
        return;
    Pos at = world->map.sites[site].at;
    world->map.sites[site] = (Site){0};
    if (!world_tile(world, context->content, at)->solid && site_at(&world->map, SITE_SCENE, at) < 0)
        cells_add(&world->derived.walkable, at);
}
