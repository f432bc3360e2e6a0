/* A placed pack's gold lies in a cache near its post, to be won or stolen. */
#include "world/turn.h"

#include "content/kinds/creature.h"
#include "world/terrain.h"

static bool is_bare(const World *world, const Content *content, Pos cell)
{
    const Map *map = &world->map;
    FOR_EACH_SITE (site, map) {
        if (pos_equal(site->at, cell))
            return false;
    }
    return !map_tile(map, content, cell)->solid && !tile_is_hazard(map_tile(map, content, cell)) &&
           !pos_equal(cell, map->key) && !pos_equal(cell, map->start);
}

/* Two steps off in a straight line: near enough to be watched by lantern light, and not in the
 * dark.
 */
static bool find_place(const World *world, const Content *content, Pos post, Pos *place)
{
    for (int i = 0; i < DIR_COUNT; i++) {
        Dir dir = (post.x + post.y + i) % 4 * 2 + i / 4;
        Pos between = pos_step(post, dir);
        *place = pos_step(between, dir);
        if (map_holds(&world->map, *place) && cells_hold(&world->derived.walkable, between) &&
            is_bare(world, content, *place))
            return true;
    }
    return false;
}

void caches_lay(World *world, const Content *content)
{
    Site *sites = world->map.sites;
    int spare = 0;
    FOR_EACH_ACTOR (actor, world) {
        while (spare < MAP_MAX_SITES && sites[spare].kind)
            spare++;
        Pos place;
        if (spare == MAP_MAX_SITES || !actor->pack || !pack_of(content, actor->pack)->gold ||
            !find_place(world, content, actor->home, &place))
            continue;
        sites[spare] = (Site){SITE_CACHE, place, .pack = actor->pack};
        actor->cache = spare + 1;
    }
}

void cache_take(const MapTurn *turn)
{
    World *world = turn->world;
    int index = site_at(&world->map, SITE_CACHE, world->party);
    if (index < 0)
        return;
    Site *site = &world->map.sites[index];
    turn_tell(turn, (Event){EVENT_CACHE_TAKEN, .subject = site->pack, .at = site->at});
    turn->outcome->looted = site->pack;
    *site = (Site){0};
    FOR_EACH_ACTOR (actor, world)
        actor->robbed |= actor->cache == index + 1;
}
