#include "content/schema.h"

typedef struct {
    Block block;
} Mind;
static const Key mind_keys[] = {{0}};
const KindSpec mind_kind = {
    .name = "mind", .part = PART_RULES, .size = sizeof(Mind), .keys = mind_keys};
