#include "base/flood.h"

/* Returns the new length of the queue. It has no branch, which would be hard to predict. */
static inline int visit(uint16_t *steps, uint16_t *order, int count, int cell, uint16_t distance)
{
    unsigned old = steps[cell], is_open = old == FLOOD_OPEN;
    steps[cell] = (uint16_t)(old ^ ((old ^ distance) & -is_open));
    order[count] = (uint16_t)cell;
    return count + (int)is_open;
}

int flood(uint16_t *steps, uint16_t *order, int width, int from, FloodMoves moves)
{
    int count = 1;
    steps[from] = 0;
    order[0] = (uint16_t)from;
    for (int next = 0; next < count; next++) {
        int cell = order[next];
        uint16_t distance = (uint16_t)(steps[cell] + 1);
        count = visit(steps, order, count, cell - 1, distance);
        count = visit(steps, order, count, cell + 1, distance);
        count = visit(steps, order, count, cell - width, distance);
        count = visit(steps, order, count, cell + width, distance);
        if (moves == FLOOD_STRAIGHT)
            continue;
        count = visit(steps, order, count, cell - width - 1, distance);
        count = visit(steps, order, count, cell - width + 1, distance);
        count = visit(steps, order, count, cell + width - 1, distance);
        count = visit(steps, order, count, cell + width + 1, distance);
    }
    return count;
}
