#include "content/schema.h"

typedef struct {
    Block block;
} Floor;
static const Key floor_keys[] = {{0}};
const KindSpec floor_kind = {
    .name = "floor", .part = PART_RULES, .size = sizeof(Floor), .keys = floor_keys};
