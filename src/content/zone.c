#include "content/schema.h"

typedef struct {
    Block block;
} Zone;
static const Key zone_keys[] = {{0}};
const KindSpec zone_kind = {
    .name = "zone", .part = PART_RULES, .size = sizeof(Zone), .keys = zone_keys};
