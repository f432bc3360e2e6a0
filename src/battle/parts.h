/* parts.h - one copy of each part that many futures or previews have in common. */
#ifndef BATTLE_PARTS_H
#define BATTLE_PARTS_H

#include "base/common.h"

/* Blocks of one size. A zeroed list is empty. */
typedef struct {
    struct Part *newest;
} Parts;

/* Returns a copy of those bytes that lasts until parts_free: a recent one, if it is the same. */
const void *parts_share(Parts *parts, const void *bytes, size_t size);
void parts_free(Parts *parts);

#endif
