#include "ui/map/frame.h"

/* How much of the picture an area would hide; what stands out counts for far more than ground. */
static int hidden_by(const Surface *surface, Rect area)
{
    enum { BOLD_WORTH = 100 };
    int cost = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = surface_at(surface, x, y);
            if (cell && cell->glyph != ' ')
                cost += cell->attrs & (ATTR_BOLD | ATTR_REVERSE) ? BOLD_WORTH : 1;
        }
    }
    return cost;
}

Rect frame_quiet_corner(const MapFrame *frame, int width, int height)
{
    Rect map = frame->layout.map;
    Rect best = {0};
    int least = INT32_MAX;
    for (int corner = 0; corner < 4; corner++) {
        Rect area = {corner & 1 ? map.x + map.width - width : map.x,
                     corner & 2 ? map.y : map.y + map.height - height, width, height};
        int cost = hidden_by(frame->surface, area);
        if (cost < least) {
            least = cost;
            best = area;
        }
    }
    return best;
}
