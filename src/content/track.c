#include "content/schema.h"

typedef struct {
    Block block;
} Track;
static const Key track_keys[] = {{0}};
const KindSpec track_kind = {
    .name = "track", .part = PART_MUSIC, .size = sizeof(Track), .keys = track_keys};
