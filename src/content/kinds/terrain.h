/* terrain.h - the forces that act on the ground, and the changes that they work in it. */
#ifndef CONTENT_KINDS_TERRAIN_H
#define CONTENT_KINDS_TERRAIN_H

#include "content/kinds/ability.h"
#include "content/kinds/tile.h"

enum { FORCE_MAX_REACH = 15, CHANGE_MAX_RUN = 40 };

/* What a thrown token becomes, or what one piece of ground sends to another. */
typedef struct {
    Block block;
    const char *text;
    Rgb color;
    int token;  /* the Element that is thrown as this force; may be none */
    int range;  /* of a throw */
    int splash; /* cells round the target that a throw also strikes */
    /* Derived: the change that it works on each tile code; [1] where it was thrown. */
    Id changes[2][GLYPH_COUNT];
} Force;

typedef struct {
    Id force;
    int within; /* cells */
} Sending;

typedef struct {
    Block block;
    const char *text; /* what it does, to follow "It": "sets the grass alight" */
    Id by;            /* a force; none for the party's touch */
    IdList on;
    Id into;
    bool thrown;   /* only where a throw lands */
    int runs;      /* cells that it goes on through joined tiles of the same change */
    bool conducts; /* as it runs, it strikes every neighbour and not only its like */
    int gives;     /* an Element, for the rack */
    int heard;     /* cells from which the party knows of it without seeing it */
    Sending sends;
} Change;

CONTENT_GETTER(force_of, Force, KIND_FORCE)
CONTENT_GETTER(change_of, Change, KIND_CHANGE)

/* The force that a token is thrown as, or 0. */
Id force_thrown(const Content *content, Element token);

/* Force 0 is the party's touch. Returns 0 when the tile does not answer. */
static inline Id change_by(const Content *content, Id force, char code, bool is_thrown)
{
    return force_of(content, force)->changes[is_thrown][code & (GLYPH_COUNT - 1)];
}

#endif
