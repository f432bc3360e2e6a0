/* ids.h - arrays of Ids that fill from the front. */
#ifndef BASE_IDS_H
#define BASE_IDS_H

#include "base/common.h"
#include "base/id.h"

#include <string.h>

/* For the first two arguments of each. */
#define IDS(array) (array), COUNT_OF(array)

static inline int ids_count(const Id *ids, int capacity)
{
    int count = 0;
    while (count < capacity && ids[count])
        count++;
    return count;
}

/* Its place, or -1. */
static inline int ids_find(const Id *ids, int capacity, Id id)
{
    for (int i = 0; i < capacity && ids[i]; i++) {
        if (ids[i] == id)
            return i;
    }
    return -1;
}

/* False when there is no room, or it is there already. */
static inline bool ids_add(Id *ids, int capacity, Id id)
{
    int count = ids_count(ids, capacity);
    if (count == capacity || ids_find(ids, capacity, id) >= 0)
        return false;
    ids[count] = id;
    return true;
}

/* False when it is not there. */
static inline bool ids_remove(Id *ids, int capacity, Id id)
{
    int place = ids_find(ids, capacity, id);
    if (place < 0)
        return false;
    memmove(&ids[place], &ids[place + 1], (capacity - 1 - place) * sizeof *ids);
    ids[capacity - 1] = 0;
    return true;
}

#endif
