/* flashes.h - brief bursts of light and sparks for what a turn did. They never hold up a key. */
#ifndef UI_MAP_FLASHES_H
#define UI_MAP_FLASHES_H

#include "ui/map/lighting.h"

typedef struct {
    Pos at;
    Rgb color;
    int radius;
} Flash;

/* Zeroed, it has none. */
typedef struct {
    Flash items[8];
    int count;
    Millis began;
} Flashes;

/* Replaces the flashes with those of the play's last turn. */
void flashes_start(Flashes *flashes, const Play *play);

/* Adds their light before the terrain is drawn, and their sparks after. */
void flashes_shine(const Flashes *flashes, const MapFrame *frame, Lighting *lighting);
void flashes_draw(const Flashes *flashes, const MapFrame *frame);

#endif
