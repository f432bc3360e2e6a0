/* lighting.h - the colour of the light on each cell. Every source adds to one surface. */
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
    const Zone *zone; /* with the size, codes and stamp, what `fixed` was cast for */
    int width, height;
    char *codes;
    uint64_t stamp;
    TileLight *fixed;
    Shine *moving; /* the lantern and all else, for this frame */
    bool has_moving;
} Lighting;

/* Brings it up to date for a frame. */
void lighting_update(Lighting *lighting, const MapFrame *frame);

/* A further light, for this frame. Requires, here and below: the cell is on the map. */
void lighting_add(Lighting *lighting, const MapFrame *frame, Pos at, const Light *light);

/* In a picture that is not painted, lights do not fade with distance and nothing wavers, so that a
 * step changes few cells. */
Shine lighting_at(const Lighting *lighting, const MapFrame *frame, Pos cell);

/* Only what torches, lava and their like shed, whoever comes or goes. */
Shine lighting_lasting(const Lighting *lighting, Pos cell);

/* The percent of its glow that something shy keeps, `dims` being how near the party may come. */
int lighting_shyness(const World *world, Pos cell, int dims);

void lighting_free(Lighting *lighting);

static inline void shine_add(Shine *shine, Rgb color, int percent)
{
    shine->red += rgb_red(color) * percent / 100;
    shine->green += rgb_green(color) * percent / 100;
    shine->blue += rgb_blue(color) * percent / 100;
}

static inline int shine_level(Shine shine)
{
    return max_int(shine.red, max_int(shine.green, shine.blue));
}

/* Too much light keeps its hue, rather than burning out to white. */
static inline Rgb shine_color(Shine shine)
{
    int most = max_int(255, shine_level(shine));
    return rgb(shine.red * 255 / most, shine.green * 255 / most, shine.blue * 255 / most);
}

#endif
