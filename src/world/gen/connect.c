/* Makes one whole of a floor: pockets are filled in, and larger parts are joined to the start by
 * the cheapest straight tunnel or bridge. */
#include "world/gen/blueprint.h"

#include <limits.h>
#include <string.h>

enum { SMALLEST_PART = 9, COST_OF_BRIDGE = 2, COST_OF_ROCK = 5, COST_OF_KEPT = 40 };

typedef struct {
    int from, step, length; /* from a cell not yet reached, to the last before one that is */
    int cost;
} Tunnel;

/* A pocket drowns in any water beside it, and otherwise turns to rock. */
static char filling_for(const Blueprint *blueprint, int count)
{
    for (int i = 0; i < count; i++) {
        for (int dir = DIR_N; dir < DIR_COUNT; dir += 2) {
            char code = blueprint->codes[blueprint->order[i] + blueprint->around[dir]];
            if (blueprint->solid[(int)code] && tile_coded(blueprint->content, code)->bridge)
                return code;
        }
    }
    return CODE_WALL;
}

/* Looks only at what the start's flood did not reach. */
static void fill_pockets(Blueprint *blueprint)
{
    uint16_t steps[BLUEPRINT_MAX_CELLS];
    int area = blueprint->width * blueprint->height;
    memcpy(steps, blueprint->steps, area * sizeof steps[0]);
    for (int cell = 0; cell < area; cell++) {
        if (steps[cell] != FLOOD_OPEN)
            continue;
        int count = flood(steps, blueprint->order, blueprint->width, cell, FLOOD_STRAIGHT);
        if (count >= SMALLEST_PART)
            continue;
        char filling = filling_for(blueprint, count);
        for (int i = 0; i < count; i++) {
            blueprint->codes[blueprint->order[i]] = filling;
            blueprint->steps[blueprint->order[i]] = FLOOD_SHUT;
        }
    }
}

static int cost_of_crossing(const Blueprint *blueprint, int cell)
{
    if (blueprint->flags[cell] & CELL_KEPT)
        return COST_OF_KEPT;
    return tile_coded(blueprint->content, blueprint->codes[cell])->bridge ? COST_OF_BRIDGE
                                                                          : COST_OF_ROCK;
}

/* Replaces *best if going this way is cheaper. Ties are broken by lot, or every tunnel would hug
 * the north-west. */
static void try_tunnel(Blueprint *blueprint, int from, Dir dir, Tunnel *best)
{
    Tunnel tunnel = {from, blueprint->around[dir], 0, 0};
    Pos pos = pos_step(blueprint_pos(blueprint, from), dir);
    int cell = from + tunnel.step;
    for (; blueprint->steps[cell] == FLOOD_SHUT; cell += tunnel.step, pos = pos_step(pos, dir)) {
        tunnel.length++;
        tunnel.cost += cost_of_crossing(blueprint, cell);
        if (tunnel.cost > best->cost || !blueprint_is_inside(blueprint, pos))
            return;
    }
    if (blueprint->steps[cell] != FLOOD_OPEN &&
        (tunnel.cost < best->cost || rng_chance(&blueprint->rng, 25)))
        *best = tunnel;
}

static void dig(Blueprint *blueprint, Tunnel tunnel)
{
    for (int i = 1; i <= tunnel.length; i++) {
        int cell = tunnel.from + i * tunnel.step;
        if (blueprint_is_open(blueprint, cell))
            continue;
        blueprint->codes[cell] = blueprint_crossing(blueprint, cell);
        blueprint->steps[cell] = FLOOD_OPEN;
    }
}

/* When no straight line will do: along a row to the start's column, and then along that. */
static void dig_to_start(Blueprint *blueprint, int from)
{
    Pos at = blueprint_pos(blueprint, from), start = blueprint_pos(blueprint, blueprint->start);
    dig(blueprint, (Tunnel){from, at.x < start.x ? 1 : -1, abs(at.x - start.x), 0});
    dig(blueprint,
        (Tunnel){from + start.x - at.x, at.y < start.y ? blueprint->width : -blueprint->width,
                 abs(at.y - start.y), 0});
    blueprint_flood_from_start(blueprint, FLOOD_STRAIGHT);
}

/* Returns false when every part has been reached. */
static bool join_a_part(Blueprint *blueprint)
{
    Tunnel best = {.cost = INT_MAX};
    int stray = 0;
    for (int cell = 0, area = blueprint->width * blueprint->height; cell < area; cell++) {
        if (blueprint->steps[cell] != FLOOD_OPEN)
            continue;
        stray = cell;
        for (Dir dir = DIR_N; dir < DIR_COUNT; dir += 2) {
            if (blueprint->steps[cell + blueprint->around[dir]] == FLOOD_SHUT)
                try_tunnel(blueprint, cell, dir, &best);
        }
    }
    if (best.length) {
        dig(blueprint, best);
        flood(blueprint->steps, blueprint->order, blueprint->width, best.from, FLOOD_STRAIGHT);
    } else if (stray) {
        dig_to_start(blueprint, stray);
    }
    return stray;
}

void blueprint_connect(Blueprint *blueprint)
{
    blueprint_flood_from_start(blueprint, FLOOD_STRAIGHT);
    fill_pockets(blueprint);
    while (join_a_part(blueprint))
        continue;
}
