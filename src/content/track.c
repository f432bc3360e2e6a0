#include "content/schema.h"

typedef struct {
    Block block;
    const char *name;
} Track;
static const Key track_keys[] = {{KEY(Track, name, "name", VALUE_TEXT)}, {0}};
const KindSpec track_kind = {
    .name = "track", .part = PART_MUSIC, .size = sizeof(Track), .keys = track_keys};
