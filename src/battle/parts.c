#include "battle/parts.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COMPARED = 32 };

typedef struct Part {
    struct Part *older;
    uint64_t bytes[];
} Part;

const void *parts_share(Parts *parts, const void *bytes, size_t size)
{
    Part **link = &parts->newest, *part = *link;
    for (int left = MOST_COMPARED; part && memcmp(part->bytes, bytes, size) != 0;) {
        link = &part->older;
        part = --left ? *link : NULL;
    }
    if (part) {
        *link = part->older;
    } else {
        part = memory_resize(NULL, sizeof *part + size);
        memcpy(part->bytes, bytes, size);
    }
    part->older = parts->newest;
    parts->newest = part;
    return part->bytes;
}

void parts_free(Parts *parts)
{
    for (Part *part; (part = parts->newest);) {
        parts->newest = part->older;
        free(part);
    }
}
