#include "ui/map/layout.h"

enum {
    FIXED_ROWS = 3, /* the heading, the wizards and the keys */
    LOG_LEAST = 2,
    LOG_MOST = 6,
    SIDE_WIDTH = 26,
    MAP_LEAST_WIDTH = 80,
    MARGIN_ACROSS = 10,
    MARGIN_DOWN = 5
};

static int follow(int camera, int focus, int window, int length, int margin)
{
    if (length <= window)
        return -(window - length) / 2;
    if (focus < camera + margin || focus >= camera + window - margin)
        camera = focus - window / 2;
    return clamp_int(camera, 0, length - window);
}

void layout_update(MapLayout *layout, int width, int height, const Map *map, Pos focus)
{
    int side = width >= MAP_LEAST_WIDTH + SIDE_WIDTH ? SIDE_WIDTH : 0;
    int log = clamp_int(height - FIXED_ROWS - map->height, LOG_LEAST, LOG_MOST);
    int rows = height - FIXED_ROWS - log;
    layout->map = (Rect){0, 1, width - side, rows};
    layout->side = (Rect){width - side, 1, side, rows};
    layout->log = (Rect){1, 1 + rows, width - 2, log};
    layout->wizards = (Rect){1, height - 2, width - 2, 1};
    layout->keys = (Rect){1, height - 1, width - 2, 1};
    layout->camera.x = follow(layout->camera.x, focus.x, width - side, map->width, MARGIN_ACROSS);
    layout->camera.y = follow(layout->camera.y, focus.y, rows, map->height, MARGIN_DOWN);
}
