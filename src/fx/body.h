/* body.h - a sprite taken apart into loose cells, for passes to colour, move and scatter. */
#ifndef FX_BODY_H
#define FX_BODY_H

#include "content/kinds/sprite.h"
#include "fx/plane.h"
#include "fx/surface.h"

enum { BODY_MAX_MOTES = 2 * SPRITE_MAX_SIDE * SPRITE_MAX_SIDE };

typedef struct {
    Point at; /* its middle, on the stage */
    Pos home; /* its cell in the sprite */
    Rgb color, glow;
    float opacity;
    char glyph; /* a space inside the outline hides what is behind */
} Mote;

typedef struct {
    const Sprite *sprite;
    Box box;       /* where it stands at rest */
    Point stretch; /* how many cells each mote covers */
    uint16_t attrs;
    int count;
    Mote motes[BODY_MAX_MOTES];
} Body;

#define FOR_EACH_MOTE(mote, body) \
    for (Mote *mote = (body)->motes, *mote##_end = mote + (body)->count; mote < mote##_end; mote++)

static inline Mote mote_of(Point at, char glyph, Rgb color)
{
    return (Mote){.at = at, .color = color, .glow = COLOR_DEFAULT, .opacity = 1, .glyph = glyph};
}

/* The clock turns the inks that swirl or cycle. */
void body_start(Body *body, const Sprite *sprite, Point centre, int clock_ms);

/* Whether a cell is drawn, or enclosed by cells that are. */
bool picture_covers(const Picture *art, int x, int y);
bool sprite_covers(const Sprite *sprite, int x, int y);
bool sprite_is_lively(const Sprite *sprite);

/* Does nothing when the body is full. */
void body_add(Body *body, Mote mote);
void body_shift(Body *body, float dx, float dy);

/* Mixes in a few steps only, since every new colour costs bytes. */
void mote_tint(Mote *mote, Rgb color, float amount);
void body_tint(Body *body, Rgb color, float amount);

/* Knocks it back, in a white flash at first and then in a colour. */
void body_flinch(Body *body, Rgb color, int since_ms, float knock);

/* Faint motes thin to dots, so that fading shows without colour too. */
void body_paint(const Body *body, Surface *layer);

#endif
