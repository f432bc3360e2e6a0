/* sprite.h - the pictures of wizards, enemies and familiars. */
#ifndef CONTENT_KINDS_SPRITE_H
#define CONTENT_KINDS_SPRITE_H

#include "content/kinds/pixels.h"

enum { SPRITE_MAX_SIDE = 40 };

/* How a familiar flies. */
typedef enum { FLIGHT_HOVER, FLIGHT_SWOOP, FLIGHT_DRIFT } Flight;

typedef struct {
    Block block;
    Picture art;
    Picture mask;     /* an ink's letter for each cell; a space is the first ink, or a hole */
    LIST(Paint) inks; /* with no lid or glow */
    int flight;
} Sprite;

CONTENT_GETTER(sprite_of, Sprite, KIND_SPRITE)

/* NULL where the sprite is see-through. */
const Paint *sprite_ink_at(const Sprite *sprite, int x, int y);

/* The pixels that share the sprite's id. NULL when there are none, and when a mod has redrawn the
 * sprite but not its pixels, since those then show something else. */
const Pixels *sprite_pixels(const Content *content, Id sprite);

#endif
