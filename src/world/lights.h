/* lights.h - read-only questions about the party's lights and what it sees by them. */
#ifndef WORLD_LIGHTS_H
#define WORLD_LIGHTS_H

#include "world/world.h"

static inline bool lantern_is_off(const World *world)
{
    for (unsigned hiding = world->derived.hiding; hiding; hiding &= hiding - 1) {
        if (world->turn < world->lights[lowest_bit(hiding)].lit[0].until)
            return true;
    }
    return false;
}

/* In sight now, not just remembered. Any position may be asked about. */
static inline bool world_sees(const World *world, Pos cell)
{
    return world->derived.daylight ? map_holds(&world->map, cell)
                                   : view_holds(&world->derived.visible, cell);
}

static inline bool world_has_seen(const World *world, Pos cell)
{
    return map_holds(&world->map, cell) && cells_hold(&world->seen, cell);
}

/* The lantern, or the light that a spell has put in its place. */
const Light *party_light(const World *world, const Content *content);
int party_light_radius(const World *world, const WorldContext *context);

/* How many more of it could be alight at once. */
int lights_free(const World *world, const Content *content, Id id);

/* A light that the party has placed. */
typedef struct {
    const LightSpell *spell; /* NULL: none */
    Id id;
    int slot;
    Pos at;
    int left; /* turns */
} Shining;

enum { SHINING_MAX = LIGHT_SPELLS_MAX * LIGHT_MAX_PLACED };

/* Lists them all; returns how many. */
int lights_placed(const World *world, const Content *content, Shining placed[static SHINING_MAX]);

/* Healing reaches a round of cells, and all else a square. */
bool light_covers(const LightSpell *spell, Pos light, Pos cell);

typedef enum { LIGHT_HIDES, LIGHT_REPELS, LIGHT_HEALS, LIGHT_GIVES_TOKEN } LightUse;

static inline bool light_serves(const LightSpell *spell, LightUse use)
{
    return use == LIGHT_HIDES    ? spell->hides
           : use == LIGHT_REPELS ? spell->repels
           : use == LIGHT_HEALS  ? spell->shine->heals > 0
                                 : spell->shine->token != ELEMENT_NONE;
}

/* The first placed light of that use whose reach covers the cell. */
Shining light_over(const World *world, const Content *content, Pos cell, LightUse use);

typedef struct {
    Pos at;
    const Light *light;
    int left; /* turns before it fades; 0 when it does not */
} Glow;

enum { GLOWS_MAX = SHINING_MAX + WORLD_MAX_FIREBALLS + WORLD_MAX_ACTORS };

/* Lists every light but the lantern and the tiles; returns how many. */
int world_glows(const World *world, const Content *content, Glow glows[static GLOWS_MAX]);

/* The site of a kind on a cell, or -1. */
int site_at(const Map *map, SiteKind kind, Pos cell);

/* The key lies in the open: neither taken nor under a scene. */
bool key_lies_loose(const World *world);

#endif
