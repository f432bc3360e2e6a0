#include "world/gen/draft.h"

#include <string.h>

void draft_reset_steps(const Draft *draft, uint16_t *steps)
{
    for (int cell = 0, area = draft->width * draft->height; cell < area; cell++)
        steps[cell] = draft_is_open(draft, cell) ? FLOOD_OPEN : FLOOD_SHUT;
}

int draft_flood_from_start(Draft *draft, FloodMoves moves)
{
    draft_reset_steps(draft, draft->steps);
    return flood(draft->steps, draft->order, draft->width, draft->start, moves);
}

void draft_fill(Draft *draft, Rect area, char code)
{
    for (int y = area.y; y < area.y + area.height; y++)
        memset(&draft->codes[y * draft->width + area.x], code, area.width);
}

char draft_crossing(const Draft *draft, int cell)
{
    Id bridge = tile_coded(draft->content, draft->codes[cell])->bridge;
    return (char)(bridge ? tile_of(draft->content, bridge)->code : CODE_FLOOR);
}
