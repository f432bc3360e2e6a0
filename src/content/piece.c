#include "content/schema.h"

typedef struct {
    Block block;
} Piece;
static const Key piece_keys[] = {{0}};
const KindSpec piece_kind = {
    .name = "piece", .part = PART_RULES, .size = sizeof(Piece), .keys = piece_keys};
