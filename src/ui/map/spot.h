/* spot.h - one cell of the floor about to be drawn, and the ways of colouring it. */
#ifndef UI_MAP_SPOT_H
#define UI_MAP_SPOT_H

#include "ui/map/lighting.h"

typedef struct {
    const MapFrame *frame;
    Pos at;
    const Tile *tile;
    bool in_sight;
    bool is_plain; /* bare floor or wall, which takes the colour of the light */
    bool is_face;  /* a wall that looks toward the viewer */
    bool is_pool;  /* water or lava, drawn as a sheet of colour */
    bool stirs;    /* its motion is at its height */
    Rgb color;
    Shine light;
    float x, y; /* of the part of its tile being coloured, in cells of the floor */
} Spot;

typedef struct {
    Rgb ink, paper;
    int attrs;
    int glyph; /* in place of the tile's own, or 0 */
} Colors;

/* The tile that the player knows to be there, as it looks in this zone. */
const Tile *spot_tile(const MapFrame *frame, Pos cell);

/* paint.c: light as colour on the paper, by night and by day. */
Colors paint_lit(const Spot *spot);
Colors paint_remembered(const Spot *spot);
Colors paint_daylit(const Spot *spot);

/* sketch.c: the same in ink alone, for few colours or a slow link. */
Colors sketch_lit(const Spot *spot);
Colors sketch_remembered(const Spot *spot);
Colors sketch_daylit(const Spot *spot);

/* How much of the sun reaches it, in percent. */
int spot_sun(const Spot *spot);

/* The same hue, with its strongest channel at `level`. */
static inline Rgb rgb_at_level(Rgb color, int level)
{
    int most = max_int(1, rgb_level(color));
    return rgb(rgb_red(color) * level / most, rgb_green(color) * level / most,
               rgb_blue(color) * level / most);
}

static inline Rgb rgb_filter(Rgb a, Rgb b)
{
    return rgb(rgb_red(a) * rgb_red(b) / 255, rgb_green(a) * rgb_green(b) / 255,
               rgb_blue(a) * rgb_blue(b) / 255);
}

#endif
