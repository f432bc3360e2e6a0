/* zone.h - a stretch of the journey with its own look, generators and music. */
#ifndef CONTENT_ZONE_H
#define CONTENT_ZONE_H

#include "content/content.h"

typedef struct {
    Block block;
    const char *name;
    Id music;
} Zone;

CONTENT_GETTER(zone_of, Zone, KIND_ZONE)

#endif
