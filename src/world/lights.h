/* lights.h - read-only questions about the party's lights and what it sees by them. */
#ifndef WORLD_LIGHTS_H
#define WORLD_LIGHTS_H

#include "world/world.h"

static inline bool lantern_is_off(const World *world)
{
    return world->turn < world->dark_until;
}

static inline int turns_until(const World *world, int time)
{
    return max_int(0, time - world->turn);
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

/* The lantern, or while it is off what the party can still make out. */
const Light *party_light(const World *world, const Content *content);
int party_light_radius(const World *world, const WorldContext *context);

int firelights_free(const World *world, const Content *content);

/* The index of a FireLight whose reach covers the cell, or -1. */
int firelight_near(const World *world, const Content *content, Pos cell);

typedef struct {
    Pos at;
    const Light *light;
    int left; /* turns before it fades; 0 when it does not */
} Glow;

enum { GLOWS_MAX = LIGHT_MAX_PLACED + 1 + WORLD_MAX_FIREBALLS + WORLD_MAX_ACTORS };

/* Lists every light but the lantern and the tiles; returns how many. */
int world_glows(const World *world, const Content *content, Glow glows[static GLOWS_MAX]);

/* The site of a kind on a cell, or -1. */
int site_at(const Map *map, SiteKind kind, Pos cell);

/* The key lies in the open: neither taken nor under a scene. */
bool key_lies_loose(const World *world);

#endif
