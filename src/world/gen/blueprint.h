/* blueprint.h - a floor while it is being generated, and the steps that make it, in their order.
 * Cells are numbered y * width + x. No step touches the outermost cells, so the neighbours of any
 * cell that a step has changed or can walk on are on the grid. */
#ifndef WORLD_GEN_BLUEPRINT_H
#define WORLD_GEN_BLUEPRINT_H

#include "base/flood.h"
#include "base/rng.h"
#include "content/kinds/zone.h"
#include "world/map.h"

enum { BLUEPRINT_MAX_CELLS = MAP_MAX_WIDTH * MAP_MAX_HEIGHT, BLUEPRINT_MAX_SPOTS = 64 };

enum {
    CELL_IN_ROOM = 1,
    CELL_KEPT = 2,  /* features leave it alone: a set piece, a bridge, the start */
    CELL_TAKEN = 4, /* something stands here, or it is the way to the door */
};

typedef struct {
    Rect area;
    Id piece;
} Room;

/* Where a set piece would like a chest, scene or spawner. */
typedef struct {
    char mark;
    int cell;
} Spot;

/* What a try at a floor insists on. Each gives up more than the one before. */
typedef enum {
    STANDARD_FAIR,      /* the walk to the key and on to the door is neither short nor weary */
    STANDARD_FURNISHED, /* any walk will do */
    STANDARD_BARE,      /* no set pieces or features, and the door may be in any wall */
    STANDARD_COUNT
} Standard;

typedef struct {
    const Content *content;
    const Floor *floor;
    const Zone *zone;
    Plan plan;
    Standard standard;
    Rng rng;
    int width, height;
    int start;
    int room_count, spot_count;
    int around[DIR_COUNT]; /* what to add to a cell for each neighbour */
    bool solid[GLYPH_COUNT];
    Spot spots[BLUEPRINT_MAX_SPOTS];
    Room rooms[MAX_ROOMS]; /* the first holds the start */
    char codes[BLUEPRINT_MAX_CELLS];
    uint8_t flags[BLUEPRINT_MAX_CELLS];
    uint16_t steps[BLUEPRINT_MAX_CELLS], order[BLUEPRINT_MAX_CELLS]; /* for flood() */
} Blueprint;

/* Solid rock, with the plan's rooms laid out but not yet dug. */
void blueprint_lay_out(Blueprint *blueprint);

/* The three generators. */
void blueprint_dig_rooms(Blueprint *blueprint);
void blueprint_build_labyrinth(Blueprint *blueprint);
void blueprint_erode_caves(Blueprint *blueprint);

/* Stamps the set pieces and clears the start. */
void blueprint_furnish(Blueprint *blueprint);
void blueprint_add_features(Blueprint *blueprint);

/* Ensures: straight steps lead from the start to every cell that can be walked on. */
void blueprint_connect(Blueprint *blueprint);

/* Places the key, the door and the sites. Returns false when the blueprint falls below its
 * standard, or a scene or spawner found no place; packs, chests and stalkers are left out of a
 * floor too small for them. Requires: map->sites is empty. */
bool blueprint_populate(Blueprint *blueprint, Map *map);

/* Calls `join` for enough pairs of near rooms to leave none isolated, then for some loops. */
void blueprint_link_rooms(Blueprint *blueprint,
                          void (*join)(Blueprint *blueprint, Rect from, Rect to));

/* Readies `steps` for a flood over what can be walked on. */
void blueprint_reset_steps(const Blueprint *blueprint, uint16_t *steps);

/* Fills blueprint->steps and blueprint->order afresh; returns how many cells were reached. */
int blueprint_flood_from_start(Blueprint *blueprint, FloodMoves moves);

/* Requires: the area is inside the outermost cells. */
void blueprint_fill(Blueprint *blueprint, Rect area, char code);

static inline int blueprint_cell(const Blueprint *blueprint, Pos pos)
{
    return pos.y * blueprint->width + pos.x;
}

static inline Pos blueprint_pos(const Blueprint *blueprint, int cell)
{
    return (Pos){cell % blueprint->width, cell / blueprint->width};
}

static inline bool blueprint_is_inside(const Blueprint *blueprint, Pos pos)
{
    return pos.x > 0 && pos.y > 0 && pos.x < blueprint->width - 1 && pos.y < blueprint->height - 1;
}

static inline bool blueprint_is_open(const Blueprint *blueprint, int cell)
{
    return !blueprint->solid[(int)blueprint->codes[cell]];
}

/* The code that a way across this cell is made of. */
char blueprint_crossing(const Blueprint *blueprint, int cell);

static inline Pos rect_centre(Rect rect)
{
    return (Pos){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* The cells from one corner to the opposite one, in either order. */
static inline Rect rect_between(Pos a, Pos b)
{
    return (Rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

#endif
