#include "ui/map/layout.h"

enum {
    FIXED_ROWS = 3, /* the heading, the wizards and the keys */
    LOG_LEAST = 2,
    LOG_MOST = 6,
    SIDE_WIDTH = 26,
    MAP_LEAST_WIDTH = 80,
    WIDE_LEAST_WIDTH = 2 * 56, /* in which all that is in sight still shows */
    USUAL_WIDTH = 78, /* a smaller floor is laid out as one of this size, so that the screen keeps
                         its shape */
    USUAL_HEIGHT = 19,
    WIZARDS_LEAST_WIDTH = 75,
    DOCK_LEAST = 7,
    DOCK_MOST = 20,
    TALL_DOCK_LEAST = 16,
    TALL_PANEL_ROWS = 10,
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

/* The party's picture, the log and the panel, side by side under the map. Columns that tall would
 * stand mostly empty, so in a tall dock the log lies on two panels. */
static void place_dock(MapLayout *layout, Rect dock)
{
    bool is_wide = dock.width >= WIDE_LEAST_WIDTH;
    bool is_tall = is_wide && dock.height >= TALL_DOCK_LEAST;
    int party = is_tall ? dock.width * 19 / 40 : is_wide ? dock.width * 3 / 8 : 0;
    int rest = dock.width - party,
        side = max_int(SIDE_WIDTH, is_tall ? rest * 9 / 20 : dock.width / 4);
    layout->party = (Rect){0, dock.y, party, dock.height};
    layout->dock = (Rect){party, dock.y, rest - side, dock.height};
    layout->side = (Rect){dock.width - side, dock.y, side, dock.height};
    if (is_tall) {
        int top = dock.y + dock.height - TALL_PANEL_ROWS;
        layout->dock = (Rect){party, dock.y, rest, top - dock.y + 1};
        layout->bag = (Rect){party, top, rest - side + 1, TALL_PANEL_ROWS};
        layout->side = (Rect){dock.width - side, top, side, TALL_PANEL_ROWS};
    }
    layout->log = rect_inset(layout->dock, 2, 1);
}

void layout_update(MapLayout *layout, int width, int height, const Map *map, bool is_drawn,
                   Pos focus)
{
    if (!layout->tile.x)
        layout->camera = focus;
    int rows = height - FIXED_ROWS, columns = width;
    Pos size = {max_int(map->width, USUAL_WIDTH), max_int(map->height, USUAL_HEIGHT)};
    bool is_doubled = is_drawn && width >= 2 * size.x && rows - LOG_LEAST >= 2 * size.y;
    bool is_docked = rows - size.y >= DOCK_LEAST;
    if (!is_docked && !is_doubled && width >= MAP_LEAST_WIDTH + SIDE_WIDTH)
        columns -= SIDE_WIDTH;
    layout->tile = (Pos){is_doubled || columns >= WIDE_LEAST_WIDTH ? 2 : 1, is_doubled ? 2 : 1};

    int spare = rows - layout->tile.y * size.y;
    int below = spare >= DOCK_LEAST ? clamp_int(spare * 7 / 8, DOCK_LEAST, DOCK_MOST)
                                    : clamp_int(spare, LOG_LEAST, LOG_MOST);
    layout->window = (Pos){columns / layout->tile.x, (rows - below) / layout->tile.y};
    layout->map =
        (Rect){0, 1, layout->window.x * layout->tile.x, layout->window.y * layout->tile.y};
    layout->side = (Rect){columns, 1, width - columns, rows - below};
    layout->bag = layout->party = layout->dock = (Rect){0};
    layout->log = (Rect){1, 1 + rows - below, width - 2, below};
    if (below >= DOCK_LEAST)
        place_dock(layout, (Rect){0, layout->log.y, width, below});
    /* Where the picture is wide enough, each wizard's life lies under that wizard. */
    layout->wizards =
        (Rect){1, height - 2,
               layout->party.width >= WIZARDS_LEAST_WIDTH ? layout->party.width : width - 2, 1};
    layout->keys = (Rect){1, height - 1, width - 2, 1};
    layout->camera.x =
        follow(layout->camera.x, focus.x, layout->window.x, map->width, MARGIN_ACROSS);
    layout->camera.y =
        follow(layout->camera.y, focus.y, layout->window.y, map->height, MARGIN_DOWN);
}
