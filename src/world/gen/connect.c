/* Makes one whole of a floor: pockets are filled in, and larger parts are joined to the start by
 * the cheapest straight tunnel or bridge. */
#include "world/gen/draft.h"

#include <limits.h>
#include <string.h>

enum { SMALLEST_PART = 9, COST_OF_BRIDGE = 2, COST_OF_ROCK = 5, COST_OF_KEPT = 40 };

typedef struct {
    int from, step, length; /* from a cell not yet reached, to the last before one that is */
    int cost;
} Tunnel;

/* A pocket drowns in any water beside it, and otherwise turns to rock. */
static char filling_for(const Draft *draft, int count)
{
    for (int i = 0; i < count; i++) {
        for (int dir = DIR_N; dir < DIR_COUNT; dir += 2) {
            char code = draft->codes[draft->order[i] + draft->around[dir]];
            if (draft->solid[(int)code] && tile_coded(draft->content, code)->bridge)
                return code;
        }
    }
    return CODE_WALL;
}

/* Looks only at what the start's flood did not reach. */
static void fill_pockets(Draft *draft)
{
    uint16_t steps[DRAFT_MAX_CELLS];
    int area = draft->width * draft->height;
    memcpy(steps, draft->steps, area * sizeof steps[0]);
    for (int cell = 0; cell < area; cell++) {
        if (steps[cell] != FLOOD_OPEN)
            continue;
        int count = flood(steps, draft->order, draft->width, cell, FLOOD_STRAIGHT);
        if (count >= SMALLEST_PART)
            continue;
        char filling = filling_for(draft, count);
        for (int i = 0; i < count; i++) {
            draft->codes[draft->order[i]] = filling;
            draft->steps[draft->order[i]] = FLOOD_SHUT;
        }
    }
}

static int cost_of_crossing(const Draft *draft, int cell)
{
    if (draft->flags[cell] & CELL_KEPT)
        return COST_OF_KEPT;
    return tile_coded(draft->content, draft->codes[cell])->bridge ? COST_OF_BRIDGE : COST_OF_ROCK;
}

/* Replaces *best if going this way is cheaper. Ties are broken by lot, or every tunnel would hug
 * the north-west. */
static void try_tunnel(Draft *draft, int from, Dir dir, Tunnel *best)
{
    Tunnel tunnel = {from, draft->around[dir], 0, 0};
    Pos pos = pos_step(draft_pos(draft, from), dir);
    int cell = from + tunnel.step;
    for (; draft->steps[cell] == FLOOD_SHUT; cell += tunnel.step, pos = pos_step(pos, dir)) {
        tunnel.length++;
        tunnel.cost += cost_of_crossing(draft, cell);
        if (tunnel.cost > best->cost || !draft_is_inside(draft, pos))
            return;
    }
    if (draft->steps[cell] != FLOOD_OPEN &&
        (tunnel.cost < best->cost || rng_chance(&draft->rng, 25)))
        *best = tunnel;
}

static void dig(Draft *draft, Tunnel tunnel)
{
    for (int i = 1; i <= tunnel.length; i++) {
        int cell = tunnel.from + i * tunnel.step;
        if (draft_is_open(draft, cell))
            continue;
        draft->codes[cell] = draft_crossing(draft, cell);
        draft->steps[cell] = FLOOD_OPEN;
    }
}

/* When no straight line will do: along a row to the start's column, and then along that. */
static void dig_to_start(Draft *draft, int from)
{
    Pos at = draft_pos(draft, from), start = draft_pos(draft, draft->start);
    dig(draft, (Tunnel){from, at.x < start.x ? 1 : -1, abs(at.x - start.x), 0});
    dig(draft, (Tunnel){from + start.x - at.x, at.y < start.y ? draft->width : -draft->width,
                        abs(at.y - start.y), 0});
    draft_flood_from_start(draft, FLOOD_STRAIGHT);
}

/* Returns false when every part has been reached. */
static bool join_a_part(Draft *draft)
{
    Tunnel best = {.cost = INT_MAX};
    int stray = 0;
    for (int cell = 0, area = draft->width * draft->height; cell < area; cell++) {
        if (draft->steps[cell] != FLOOD_OPEN)
            continue;
        stray = cell;
        for (Dir dir = DIR_N; dir < DIR_COUNT; dir += 2) {
            if (draft->steps[cell + draft->around[dir]] == FLOOD_SHUT)
                try_tunnel(draft, cell, dir, &best);
        }
    }
    if (best.length) {
        dig(draft, best);
        flood(draft->steps, draft->order, draft->width, best.from, FLOOD_STRAIGHT);
    } else if (stray) {
        dig_to_start(draft, stray);
    }
    return stray;
}

void draft_connect(Draft *draft)
{
    draft_flood_from_start(draft, FLOOD_STRAIGHT);
    fill_pockets(draft);
    while (join_a_part(draft))
        continue;
}
