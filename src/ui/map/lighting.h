/* lighting.h - the colour of the light on each cell. Every source adds to one surface, falling off
 * in a few bands: each band's edge costs bytes at every step, and smooth light would cost them all.
 */
#ifndef UI_MAP_LIGHTING_H
#define UI_MAP_LIGHTING_H

#include "ui/map/frame.h"

typedef struct {
    int red, green, blue; /* 255 is full, and sums may pass it */
} Shine;

/* What tiles shed on a cell. */
typedef struct {
    Rgb steady, wavering;
    Rgb shy;  /* fades as the party nears */
    int dims; /* from this far */
} TileLight;

/* A zeroed Lighting is empty. */
typedef struct {
    Id floor; /* that `fixed` is for; set it to 0 when the map changes */
    int width, height;
    TileLight *fixed;
    Shine *moving; /* the lantern and all else, for this frame */
} Lighting;

/* Brings it up to date for a frame. */
void lighting_update(Lighting *lighting, const MapFrame *frame);

/* A further light, for this frame. Requires, here and below: the cell is on the map. */
void lighting_add(Lighting *lighting, const MapFrame *frame, Pos at, const Light *light);

enum { LEVEL_DIM = 175, LEVEL_MIDDLING = 215, LEVEL_BRIGHT = 255 };

/* Its strongest channel is one of the three levels, or 0. */
Rgb lighting_at(const Lighting *lighting, const MapFrame *frame, Pos cell);

/* The percent of its glow that something shy keeps, `dims` being how near the party may come. */
int lighting_shyness(const World *world, Pos cell, int dims);

void lighting_free(Lighting *lighting);

#endif
