/* body.h - a sprite taken apart into loose grains, for passes to colour, move and scatter. A grain
 * is one pixel of the canvas or, for a sprite that is shown in glyphs, one cell. */
#ifndef FX_BODY_H
#define FX_BODY_H

#include "fx/staging.h"

enum { BODY_MAX_IMAGES = 12 };

typedef struct {
    Point at;   /* its middle, on the stage */
    Point home; /* the same at rest, from the middle of the body's box */
    Tone color, glow;
    float opacity;
    char glyph;   /* a space inside the outline hides what is behind */
    uint8_t part; /* as pixels_part_at numbers them */
    bool is_rim;
} Grain;

/* A copy of the whole body, painted behind it. */
typedef struct {
    Point offset;
    Tone tone;
    float tint, opacity;
} Image;

typedef struct {
    const Staging *staging;
    const Sprite *sprite;
    const Pixels *pixels; /* NULL when it is shown in glyphs */
    Pose pose;
    Point corner;  /* of its picture, at rest */
    Box box;       /* where it stands at rest */
    Point pitch;   /* from one grain to the next, at rest */
    Point stretch; /* how many pitches each grain covers */
    Point moved;   /* as a whole, for its shadow to follow */
    uint16_t attrs;
    int count, capacity;
    Grain *grains;
    int image_count;
    Image images[BODY_MAX_IMAGES];
} Body;

/* Grains that are added on the way are not visited. */
#define FOR_EACH_GRAIN(grain, body)                                                                \
    for (Grain *grain = (body)->grains, *grain##_end = grain + (body)->count; grain < grain##_end; \
         grain++)

/* Free these. The stage's clock turns the paints that swirl or cycle. */
Body body_of_figure(const Staging *staging, int figure, Pose pose);
Body body_around(const Staging *staging, Id sprite, Pose pose, Point centre);
void body_free(Body *body);

/* Whether a cell is drawn, or enclosed by cells that are. */
bool picture_covers(const Picture *art, int x, int y);

/* Whether the body, at rest, covers a point that is given as a grain's home is. */
bool body_covers(const Body *body, Point home);
bool sprite_is_lively(const Sprite *sprite);

/* These do nothing when the body is full. */
void body_add(Body *body, Grain grain);
void body_add_image(Body *body, Image image);

/* By whole grains, so that the picture keeps its shape. */
void body_shift(Body *body, Point by);

/* Turns a grain about a point, by the angle of a heading. */
void grain_turn(Body *body, Grain *grain, Point about, Point heading);

/* Colours it and keeps its shading. */
void grain_tint(Grain *grain, Tone tone, float amount);

/* Covers it; `shine` is the share of the tone that is given off as light. */
void grain_coat(Grain *grain, Tone tone, float amount, float shine);

/* Knocks it back, in a white flash at first and then in a colour. */
void body_flinch(Body *body, Tone tone, int since_ms, float knock);

void body_paint(const Body *body);

/* Darkens the floor beneath it. */
void body_paint_shadow(const Body *body);

#endif
