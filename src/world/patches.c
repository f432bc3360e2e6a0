#include "world/patches.h"

#include <string.h>

_Static_assert(MAP_MAX_WIDTH <= UINT8_MAX && MAP_MAX_HEIGHT <= UINT8_MAX,
               "a cell fits a CellPatch");

/* Counts a patch that has come to a row, or left it. */
static void recount(Patches *patches, int y, int more)
{
    patches->count += more;
    while (++y < COUNT_OF(patches->above))
        patches->above[y] = (uint16_t)(patches->above[y] + more);
}

bool patches_put(Patches *patches, CellPatch patch)
{
    int place = patches->above[patch.y], end = patches->above[patch.y + 1];
    while (place < end && patches->items[place].x < patch.x)
        place++;
    CellPatch *slot = &patches->items[place];
    if (place == end || slot->x != patch.x) {
        if (patches->count == PATCHES_MAX)
            return false;
        memmove(slot + 1, slot, (patches->count - place) * sizeof *slot);
        recount(patches, patch.y, 1);
    }
    *slot = patch;
    return true;
}

void patches_remove(Patches *patches, Pos cell)
{
    const CellPatch *found = patches_find(patches, cell);
    if (!found)
        return;
    ptrdiff_t place = found - patches->items;
    recount(patches, cell.y, -1);
    memmove(&patches->items[place], found + 1, (patches->count - place) * sizeof *found);
    patches->items[patches->count] = (CellPatch){0};
}
