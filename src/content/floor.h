/* floor.h - one floor of the journey: where it lies, and what it holds. */
#ifndef CONTENT_FLOOR_H
#define CONTENT_FLOOR_H

#include "content/content.h"

typedef struct {
    Block block;
    int number; /* the door leads to the next number */
    Id zone;
    const char *text; /* told on arriving */
    int threat;       /* percent of their usual life and Magic that enemies have here */
    Id gate;          /* a scene that opens at the door, before the party passes */
} Floor;

CONTENT_GETTER(floor_of, Floor, KIND_FLOOR)

/* 0 when there is none. */
Id floor_numbered(const Content *content, int number);

#endif
