#include "content/field.h"

#include "base/rng.h"

const Field rng_fields[] = {
    {FIELD(Rng, key, FIELD_WORD)},
    {FIELD(Rng, rolls, FIELD_WORD)},
    {0},
};
