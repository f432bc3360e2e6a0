/* light.h - something that shines: one of the party's own lights, a tile's glow or a stalker's. */
#ifndef CONTENT_KINDS_LIGHT_H
#define CONTENT_KINDS_LIGHT_H

#include "content/content.h"

enum { LIGHT_MAX_RADIUS = 15, LIGHT_MAX_PLACED = 8, TIMER_MAX_TURNS = 9999 };

typedef struct {
    Block block;
    const char *name, *text;
    Rgb color;
    int radius;
    int strength; /* percent of its colour, at its heart */
    int flicker;  /* percent of its strength that comes and goes */
    int token;    /* the Element that a battle within its reach opens with */
    /* The rest is read only from the light of a lightspell. */
    int lasts, cooldown, first; /* turns */
    int most;                   /* alight at once */
    int reach;                  /* cells within which it repels or heals */
    int holds;                  /* turns */
    int heals;                  /* percent of life, over all the time it lasts */
} Light;

CONTENT_GETTER(light_of, Light, KIND_LIGHT)

#endif
