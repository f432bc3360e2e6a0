#include "content/schema.h"

typedef struct {
    Block block;
} Instrument;
static const Key instrument_keys[] = {{0}};
const KindSpec instrument_kind = {
    .name = "instrument", .part = PART_MUSIC, .size = sizeof(Instrument), .keys = instrument_keys};
