#include "content/schema.h"

typedef struct {
    Block block;
} Tile;
static const Key tile_keys[] = {{0}};
const KindSpec tile_kind = {
    .name = "tile", .part = PART_RULES, .size = sizeof(Tile), .keys = tile_keys};
