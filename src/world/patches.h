/* patches.h - the cells of a floor that are not as it was generated, or not as they are remembered.
 * A Map's tiles never change, so a blaze costs a saved game only the cells that it has reached. */
#ifndef WORLD_PATCHES_H
#define WORLD_PATCHES_H

#include "world/map.h"

/* Once a floor has this many, no further cell of it changes. */
enum { PATCHES_MAX = 384 };

/* The three codes are tiles'. */
typedef struct {
    uint8_t x, y;
    char code;
    char under;      /* what a passing tile goes back to; 0 for the generated one */
    char remembered; /* what the party last saw; 0 when that is `code` */
    char unused[3];
    int until; /* the turn on which a passing tile ends; 0 for one that stays */
} CellPatch;

/* In reading order, with the rest zeroed, so that equal sets are equal bytes. */
typedef struct {
    int count;
    uint16_t above[MAP_MAX_HEIGHT + 2]; /* how many lie above each row; even, for no padding */
    CellPatch items[PATCHES_MAX];
} Patches;

#define FOR_EACH_PATCH(patch, patches)                              \
    for (__typeof__(&(patches)->items[0]) patch = (patches)->items; \
         (patch) < (patches)->items + (patches)->count; (patch)++)

static inline Pos patch_at(const CellPatch *patch)
{
    return (Pos){patch->x, patch->y};
}

static inline char patch_known_code(const CellPatch *patch)
{
    return (char)(patch->remembered ? patch->remembered : patch->code);
}

/* The bytes that are not bound to be zero. */
static inline size_t patches_size(const Patches *patches)
{
    return offsetof(Patches, items) + patches->count * sizeof(CellPatch);
}

/* Requires: the row is on the largest map. */
#define FOR_EACH_PATCH_IN_ROW(patch, patches, y)                          \
    for (const CellPatch *patch = (patches)->items + (patches)->above[y]; \
         (patch) < (patches)->items + (patches)->above[(y) + 1]; (patch)++)

/* NULL when the cell has none. Any position may be asked about. */
static inline const CellPatch *patches_find(const Patches *patches, Pos cell)
{
    if ((unsigned)cell.y >= MAP_MAX_HEIGHT)
        return NULL;
    FOR_EACH_PATCH_IN_ROW (patch, patches, cell.y) {
        if (patch->x >= cell.x)
            return patch->x == cell.x ? patch : NULL;
    }
    return NULL;
}

/* Adds it, or replaces the one on its cell. Returns false when there is no room.
 * Requires: its cell is on the largest map. */
bool patches_put(Patches *patches, CellPatch patch);
void patches_remove(Patches *patches, Pos cell);

/* The tile on a cell now, and as the party last saw it. Any position may be asked about. */
static inline char patched_code(const Map *map, const Patches *patches, Pos cell)
{
    const CellPatch *patch = patches_find(patches, cell);
    return (char)(patch ? patch->code : map_code(map, cell));
}

static inline char remembered_code(const Map *map, const Patches *patches, Pos cell)
{
    const CellPatch *patch = patches_find(patches, cell);
    return (char)(patch ? patch_known_code(patch) : map_code(map, cell));
}

#endif
