#include "content/zone.h"

#include "content/schema.h"

static const Key keys[] = {
    {KEY(Zone, name, "name", VALUE_TEXT), .flags = IS_REQUIRED},
    {KEY(Zone, music, "music", VALUE_REF), .kind = KIND_TRACK},
    {0},
};

const KindSpec zone_kind = {.name = "zone", .part = PART_RULES, .size = sizeof(Zone), .keys = keys};
