#include "content/schema.h"

typedef struct {
    Block block;
} Stalker;
static const Key stalker_keys[] = {{0}};
const KindSpec stalker_kind = {
    .name = "stalker", .part = PART_RULES, .size = sizeof(Stalker), .keys = stalker_keys};
