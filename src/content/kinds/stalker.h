/* stalker.h - something that haunts a floor and cannot be fought. */
#ifndef CONTENT_KINDS_STALKER_H
#define CONTENT_KINDS_STALKER_H

#include "content/content.h"

typedef struct {
    Block block;
    const char *name;
    const char *text; /* how to outwit it */
    int glyph;
    Rgb color;
    Id mind;
    Id light;        /* its glow; may be none */
    int harm, drain; /* of its touch: percent of each wizard's life and mana */
    int fireball_harm;
    int fireball_speed;  /* cells a turn */
    int fireball_flight; /* cells in all */
    Id fireball_light;
    Id sheds; /* the force of its fireballs, and of its tread while it hunts */
} Stalker;

enum { FIREBALL_MAX_FLIGHT = 40 };

CONTENT_GETTER(stalker_of, Stalker, KIND_STALKER)

#endif
