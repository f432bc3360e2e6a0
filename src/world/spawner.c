/* The spawners share one clock, which lingering runs down, walking stays and exploring puts back.
 */
#include "world/turn.h"

#include "content/kinds/creature.h"
#include "world/lights.h"
#include "world/path.h"

static SpawnClock clock_of(const World *world, const Content *content)
{
    return mind_of(content, world->derived.minds[ACTOR_SPAWNED])->spawns;
}

static bool is_spawner(const Site *site)
{
    return site->kind == SITE_SPAWNER && site->pack;
}

void spawners_wind(World *world, const Content *content)
{
    SpawnClock clock = clock_of(world, content);
    world->spawn_at = 0;
    world->spawn_haste = world->strides = 0;
    world->stride_from = world->party;
    FOR_EACH_SITE (site, &world->map) {
        if (clock.every && is_spawner(site))
            world->spawn_at = world->turn + max_int(1, clock.first);
    }
}

static void put_off(World *world, SpawnClock clock, int turns)
{
    if (world->spawn_at < world->turn + clock.first)
        world->spawn_at = min_int(world->spawn_at + turns, world->turn + clock.first);
}

/* Only a whole stride counts, and only so many, or pacing about would be a way to wait. */
void spawners_hold_back(World *world, const Content *content, bool is_new_ground)
{
    if (!world->spawn_at)
        return;
    SpawnClock clock = clock_of(world, content);
    if (is_new_ground) {
        world->spawn_haste = world->strides = 0;
        put_off(world, clock, clock.relief);
    } else if (world->strides < clock.strides &&
               pos_distance(world->stride_from, world->party) >= clock.stride) {
        world->stride_from = world->party;
        world->strides++;
        put_off(world, clock, clock.stride);
    }
}

/* The nearest one with room for a pack, or NULL. */
static const Site *nearest_spawner(const MapTurn *turn)
{
    const World *world = turn->world;
    const Actor newcomer = {.kind = ACTOR_SPAWNED};
    const Site *nearest = NULL;
    int fewest = PATH_FAR;
    Distances distances;
    path_distances(&world->derived.walkable, world->party, world->map.height, &distances);
    FOR_EACH_SITE (site, &world->map) {
        if (is_spawner(site) && distances.moves[site->at.y][site->at.x] < fewest &&
            walk_is_free(turn, &newcomer, site->at)) {
            nearest = site;
            fewest = distances.moves[site->at.y][site->at.x];
        }
    }
    return nearest;
}

/* The pack after this one, of those that come from this floor's burrows. One that the floor named
 * for itself stays. */
static Id next_pack(const Content *content, int number, Id sent)
{
    int count = content->tables[KIND_PACK].count;
    for (int i = 0; i < count && pack_of(content, sent)->roles & ROLE_SPAWNS; i++) {
        Id id = (Id)((sent + i) % count + 1);
        const Pack *pack = pack_of(content, id);
        if (pack->roles & ROLE_SPAWNS && pack->rank == RANK_ORDINARY &&
            range_holds(pack->floors, number))
            return id;
    }
    return sent;
}

/* Every burrow takes up the next, so that none comes again before all have come. */
static void move_burrows_on(World *world, const Content *content, Id sent)
{
    Id next = next_pack(content, floor_of(content, world->floor)->number, sent);
    FOR_EACH_SITE (site, &world->map) {
        if (is_spawner(site) && next != sent)
            site->pack = next;
    }
}

void spawners_tick(const MapTurn *turn)
{
    World *world = turn->world;
    if (!world->spawn_at || turns_until(world, world->spawn_at))
        return;
    SpawnClock clock = clock_of(world, turn->content);
    int abroad = 0;
    FOR_EACH_ACTOR (actor, world)
        abroad += actor->kind == ACTOR_SPAWNED;
    int wait = max_int(max_int(1, clock.least), clock.every - world->spawn_haste);
    world->spawn_at = world->turn + wait;
    world->spawn_haste = min_int(world->spawn_haste + wait * clock.quickens / 100, clock.every);
    const Site *site = abroad < clock.most ? nearest_spawner(turn) : NULL;
    if (!site)
        return;
    actor_place(world, turn->content, ACTOR_SPAWNED, site);
    move_burrows_on(world, turn->content, site->pack);
    turn_tell(turn, (Event){.kind = EVENT_SPAWNER_STIRRED});
}
