/* light_spell.h - a light that the party can cast on the map. Its numbers are its light's. */
#ifndef CONTENT_KINDS_LIGHT_SPELL_H
#define CONTENT_KINDS_LIGHT_SPELL_H

#include "base/event.h"
#include "content/kinds/light.h"
#include "content/kinds/signs.h"

/* Each has its own key, and its own timers in a game. */
enum { LIGHT_SPELLS_MAX = 6 };

typedef enum {
    GOES_AT_FEET,
    GOES_ON_CELL, /* any that has been seen */
    GOES_IN_HAND  /* in the lantern's place */
} LightGoes;

typedef struct {
    Block block;
    const char *name; /* its light's, unless it has its own */
    Id light;
    int goes;
    bool hides;   /* in hand: minds see no further than their dark-sight */
    bool repels;  /* placed: it keeps out the minds that are `repelled`, and holds the `held` */
    bool kindles; /* only under the mountain, after its light's `first` */
    int perk;     /* counted from PERK_LANTERN; 0 for none */
    int glyph, ring;
    Signs signs; /* for the glyph */
    /* Derived. */
    const Light *shine;
    EventKind cast_event, end_event, ready_event;
    const char *not_ready, *all_lit, *not_kindled, *too_close; /* refusals */
} LightSpell;

CONTENT_GETTER(light_spell_of, LightSpell, KIND_LIGHT_SPELL)

#endif
