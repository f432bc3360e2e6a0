#include "content/schema.h"

typedef struct {
    Block block;
} Effect;
static const Key effect_keys[] = {{0}};
const KindSpec effect_kind = {
    .name = "effect", .part = PART_ART, .size = sizeof(Effect), .keys = effect_keys};
