/* map.h - a floor as generated: its tiles, landmarks and the places where things stand. */
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include "base/geometry.h"
#include "content/field.h"
#include "content/kinds/floor.h"
#include "content/kinds/tile.h"

typedef enum {
    SITE_NONE,
    SITE_SCENE,
    SITE_SPAWNER,
    SITE_GUARD,
    SITE_ROAMER,
    SITE_STALKER,
    SITE_CACHE /* the gold of its pack; the party takes it by stepping on it */
} SiteKind;

/* A scene blocks its cell and opens when walked into. Guards, roamers and stalkers start here. */
typedef struct {
    SiteKind kind;
    Pos at;
    Id scene, pack, stalker;
    bool visited; /* the party has seen what its scene offers */
    bool is_kept; /* by an elite, as far as the party knows */
    int sold;     /* a bit for each thing bought in its shop */
    Id vault;     /* whose prize its scene is */
    Pos corner;   /* that vault's top left cell */
} Site;

typedef struct {
    int width, height;
    Pos start, key, door;
    Site sites[MAP_MAX_SITES];
    char tiles[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* each a tile's code; 0 outside the floor */
} Map;

#define FOR_EACH_SITE(site, map)                                                                  \
    for (__typeof__(&(map)->sites[0]) site = (map)->sites; (site) < (map)->sites + MAP_MAX_SITES; \
         (site)++)                                                                                \
        if ((site)->kind != SITE_NONE)

extern const Field map_fields[];

static inline bool map_holds(const Map *map, Pos pos)
{
    return pos.x >= 0 && pos.y >= 0 && pos.x < map->width && pos.y < map->height;
}

/* These three take any position; outside the floor lies the solid blank tile, code 0. */
static inline char map_code(const Map *map, Pos pos)
{
    return (char)(map_holds(map, pos) ? map->tiles[pos.y][pos.x] : 0);
}

static inline const Tile *map_tile(const Map *map, const Content *content, Pos pos)
{
    return tile_coded(content, map_code(map, pos));
}

/* Which of a tile's `count` glyphs or signs is drawn at pos: a door or fence lies in line with its
 * neighbours, and other tiles vary by place. `phase` is 0 at rest, and counts up to stir a tile
 * that moves. */
int map_variant(const Map *map, const Content *content, const Tile *look, Pos pos, int phase,
                int count);

/* The same seed and floor always give the same map. */
void map_generate(Map *map, const Content *content, uint64_t seed, Id id);
void map_generate_floor(Map *map, const Content *content, uint64_t seed, const Floor *floor);

/* The same under another plan, and without vaults. Returns false when some of the plan's spawners
 * found no place. Requires: the floor has no layout; the plan is within the limits in
 * content/floor.h. */
bool map_generate_to_plan(Map *map, const Content *content, uint64_t seed, Id id, const Plan *plan);

#endif
