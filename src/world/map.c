#include "world/map.h"

#include "base/hash.h"

static const char *const site_kinds[] = {"none",   "scene",   "spawner", "guard",
                                         "roamer", "stalker", "cache",   NULL};

static const Field site_fields[] = {
    {FIELD(Site, kind, FIELD_NAME), .names = site_kinds},
    {FIELD(Site, at, FIELD_POS)},
    {FIELD(Site, scene, FIELD_ID), .kind = KIND_SCENE},
    {FIELD(Site, pack, FIELD_ID), .kind = KIND_PACK},
    {FIELD(Site, stalker, FIELD_ID), .kind = KIND_STALKER},
    {FIELD(Site, vault, FIELD_ID), .kind = KIND_VAULT},
    {FIELD(Site, corner, FIELD_POS)},
    {FIELD(Site, visited, FIELD_FLAG)},
    {FIELD(Site, is_kept, FIELD_FLAG)},
    {FIELD(Site, sold, FIELD_INT), .max = FIELD_LARGEST},
    {0},
};

const Field map_fields[] = {
    {FIELD(Map, width, FIELD_INT), .max = MAP_MAX_WIDTH},
    {FIELD(Map, height, FIELD_INT), .max = MAP_MAX_HEIGHT},
    {FIELD(Map, start, FIELD_POS)},
    {FIELD(Map, key, FIELD_POS)},
    {FIELD(Map, door, FIELD_POS)},
    {FIELD_ARRAY(Map, sites, FIELD_STRUCT), .fields = site_fields},
    {FIELD(Map, tiles, FIELD_TILES)},
    {0},
};

/* How many of the two neighbours on one axis continue a line through pos. */
static int joins_along(const Map *map, const Content *content, Pos pos, Dir one, Dir other)
{
    const Pos ends[] = {pos_step(pos, one), pos_step(pos, other)};
    int joins = 0;
    for (int i = 0; i < COUNT_OF(ends); i++)
        joins +=
            map_code(map, ends[i]) == map_code(map, pos) || map_tile(map, content, ends[i])->wall;
    return joins;
}

int map_variant(const Map *map, const Content *content, const Tile *look, Pos pos, int phase,
                int count)
{
    if (count == 1)
        return 0;
    if (!look->turns)
        return (int)((hash_number(pos.x, pos.y * MAP_MAX_WIDTH) + phase) % count);
    int upright = joins_along(map, content, pos, DIR_N, DIR_S);
    int flat = joins_along(map, content, pos, DIR_W, DIR_E);
    return upright == flat && count > 2 ? 2 : upright <= flat;
}
