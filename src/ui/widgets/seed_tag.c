#include "ui/widgets/seed_tag.h"

#include "ui/widgets/draw.h"

enum { SEED_WIDTH = 16 };

int seed_tag_draw(Surface *surface, Rect row, const Game *game)
{
    const char *seed = game->setup.seed.text;
    int width = min_int(text_width(seed), SEED_WIDTH), x = row.x + row.width - 1 - width;
    draw_clipped(surface, x, row.y, width, pen_of(THEME_DIM), seed);
    return draw_right(surface, x, row.y, pen_of(THEME_FAINT), " seed ");
}
