/* rack.h - a row of tokens, oldest first: the party's on the map or in battle, or a thief's. */
#ifndef WORLD_RACK_H
#define WORLD_RACK_H

#include "content/kinds/ability.h"

#include <string.h>

static inline int tokens_count(const Element tokens[RACK_SIZE])
{
    int count = 0;
    while (count < RACK_SIZE && tokens[count])
        count++;
    return count;
}

/* The place of the newest such token, or -1. */
static inline int rack_find(const Element rack[RACK_SIZE], Element token)
{
    int place = RACK_SIZE - 1;
    while (place >= 0 && rack[place] != token)
        place--;
    return place;
}

static inline void rack_remove_at(Element rack[RACK_SIZE], int place)
{
    memmove(rack + place, rack + place + 1, (RACK_SIZE - 1 - place) * sizeof *rack);
    rack[RACK_SIZE - 1] = ELEMENT_NONE;
}

/* It pushes the oldest out of a full one. */
static inline void rack_add(Element rack[RACK_SIZE], Element token)
{
    if (token && rack[RACK_SIZE - 1])
        rack_remove_at(rack, 0);
    if (token)
        rack[tokens_count(rack)] = token;
}

#endif
