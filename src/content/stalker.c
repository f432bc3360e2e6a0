#include "content/schema.h"

typedef struct {
    Block block;
    const char *name;
} Stalker;
static const Key keys[] = {{KEY(Stalker, name, "name", VALUE_TEXT)}, {0}};
const KindSpec stalker_kind = {
    .name = "stalker", .part = PART_RULES, .size = sizeof(Stalker), .keys = keys};
