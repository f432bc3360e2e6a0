#include "world/patches.h"

#include <string.h>

_Static_assert(MAP_MAX_WIDTH <= UINT8_MAX && MAP_MAX_HEIGHT <= UINT8_MAX,
               "a cell fits a CellPatch");

/* The index of the first patch that is not before the cell. */
static int place_of(const Patches *patches, Pos cell)
{
    int low = 0, order = cell.y * (UINT8_MAX + 1) + cell.x;
    for (int high = patches->count; low < high;) {
        int middle = (low + high) >> 1;
        const CellPatch *patch = &patches->items[middle];
        if ((patch->y << 8 | patch->x) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_on(const Patches *patches, int place, Pos cell)
{
    return place < patches->count && pos_equal(patch_at(&patches->items[place]), cell);
}

const CellPatch *patches_from(const Patches *patches, Pos cell)
{
    return &patches->items[place_of(patches, cell)];
}

const CellPatch *patches_find(const Patches *patches, Pos cell)
{
    int place = place_of(patches, cell);
    return is_on(patches, place, cell) ? &patches->items[place] : NULL;
}

bool patches_put(Patches *patches, CellPatch patch)
{
    int place = place_of(patches, patch_at(&patch));
    CellPatch *slot = &patches->items[place];
    if (!is_on(patches, place, patch_at(&patch))) {
        if (patches->count == PATCHES_MAX)
            return false;
        memmove(slot + 1, slot, (patches->count++ - place) * sizeof *slot);
    }
    *slot = patch;
    return true;
}

void patches_remove(Patches *patches, Pos cell)
{
    int place = place_of(patches, cell);
    if (!is_on(patches, place, cell))
        return;
    CellPatch *slot = &patches->items[place];
    memmove(slot, slot + 1, (--patches->count - place) * sizeof *slot);
    patches->items[patches->count] = (CellPatch){0};
}
