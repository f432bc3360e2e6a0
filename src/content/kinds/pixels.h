/* pixels.h - pictures in square pixels, two to a cell: fighters with their poses, and scenery. */
#ifndef CONTENT_KINDS_PIXELS_H
#define CONTENT_KINDS_PIXELS_H

#include "content/content.h"

/* A sprite's pixels keep to SPRITE_MAX_SIDE; only scenery may be this large. */
enum { PIXELS_MAX_SIDE = 200, PIXELS_MAX_PARTS = 8 };

/* How many columns a pose may lean out of either side of its picture. */
enum { POSE_OVERHANG = 1 };

typedef enum {
    POSE_REST,
    POSE_BREATHE,
    POSE_CAST,
    POSE_FLINCH,
    POSE_FALL,
    POSE_BLINK, /* always made from the rest */
    POSE_COUNT
} Pose;

typedef struct {
    int letter;
    Rgb color;
    int lid;    /* the letter that covers this one while the eyes are shut, or 0 */
    bool glow;  /* it gives light, and no darkness dims it */
    bool swirl; /* it keeps moving, like the inside of a mask */
    bool cycle; /* its hue keeps turning */
} Paint;

/* A piece that comes off in a death. */
typedef struct {
    Range columns, rows; /* from 1 */
} Limb;

typedef enum { FACING_LEFT, FACING_RIGHT } Facing;

typedef struct {
    Block block;
    int width, height;
    Picture poses[POSE_COUNT]; /* the rest is whole; the others hold only what changes */
    LIST(Paint) paints;
    LIST(Limb) parts;
    int facing;
    bool is_still;               /* it does not breathe */
    int waist;                   /* how many rows, from the top, breathe and lean */
    const Paint *const *palette; /* by letter, with the shades added */
} Pixels;

CONTENT_GETTER(pixels_of, Pixels, KIND_PIXELS)

/* NULL where the picture is see-through. Any x and y may be asked for; all that is drawn lies in
 * rows 0 to height - 1, and within POSE_OVERHANG of columns 0 to width - 1. */
const Paint *pixels_paint_at(const Pixels *pixels, Pose pose, int x, int y);

/* From 1, in the order of the `part` lines, of which the first is the head; 0 is the trunk. */
int pixels_part_at(const Pixels *pixels, int x, int y);

#endif
