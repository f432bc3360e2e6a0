#include "world/gen/blueprint.h"

#include <string.h>

void blueprint_reset_steps(const Blueprint *blueprint, uint16_t *steps)
{
    for (int cell = 0, area = blueprint->width * blueprint->height; cell < area; cell++)
        steps[cell] = blueprint_is_open(blueprint, cell) ? FLOOD_OPEN : FLOOD_SHUT;
}

int blueprint_flood_from_start(Blueprint *blueprint, FloodMoves moves)
{
    blueprint_reset_steps(blueprint, blueprint->steps);
    return flood(blueprint->steps, blueprint->order, blueprint->width, blueprint->start, moves);
}

void blueprint_fill(Blueprint *blueprint, Rect area, char code)
{
    for (int y = area.y; y < area.y + area.height; y++)
        memset(&blueprint->codes[y * blueprint->width + area.x], code, area.width);
}

char blueprint_crossing(const Blueprint *blueprint, int cell)
{
    Id bridge = tile_coded(blueprint->content, blueprint->codes[cell])->bridge;
    return (char)(bridge ? tile_of(blueprint->content, bridge)->code : CODE_FLOOR);
}
