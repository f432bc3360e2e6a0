/* terrain.h - read-only questions about the ground of a floor in play. */
#ifndef WORLD_TERRAIN_H
#define WORLD_TERRAIN_H

#include "content/kinds/terrain.h"
#include "world/lights.h"

/* The truth. Here and below, any position may be asked about. */
static inline const Tile *world_tile(const World *world, const Content *content, Pos cell)
{
    return tile_coded(content, patched_code(&world->map, &world->patches, cell));
}

/* What the party sees on a cell, or last saw there. It means nothing for a cell never seen. */
static inline char world_known_code(const World *world, Pos cell)
{
    return remembered_code(&world->map, &world->patches, cell);
}

/* The same for a whole row of the map. */
void world_known_row(const World *world, int y, char codes[MAP_MAX_WIDTH]);

/* The change that the party expects from walking into a cell; 0 for none, or one never seen. */
static inline Id world_known_touch(const World *world, const Content *content, Pos cell)
{
    return world_has_seen(world, cell) ? change_by(content, 0, world_known_code(world, cell), true)
                                       : 0;
}

/* Whether the party believes that it could walk on a cell. */
bool world_seems_open(const World *world, const Content *content, Pos cell);

/* Replaces *open with all those cells. */
void world_known_ground(const World *world, const Content *content, CellSet *open);

/* Whether standing on a tile costs something. */
static inline bool tile_is_hazard(const Tile *tile)
{
    return tile->harm || tile->stuns;
}

#endif
