#include "content/schema.h"

typedef struct {
    Block block;
} Light;
static const Key light_keys[] = {{0}};
const KindSpec light_kind = {
    .name = "light", .part = PART_RULES, .size = sizeof(Light), .keys = light_keys};
