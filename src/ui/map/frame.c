#include "ui/map/frame.h"

void frame_put(const MapFrame *frame, Pos cell, int glyph, Pen pen)
{
    Cell *row = frame_cell(frame, cell);
    for (int x = 0; row && x < frame->layout.tile.x; x++)
        row[x] = (Cell){x ? ' ' : glyph, pen.fg, row[x].bg, (uint16_t)pen.attrs, OPAQUE};
}

static void shade_rows(const MapFrame *frame, Pos cell, int rows, Rgb paper)
{
    Cell *corner = frame_cell(frame, cell);
    for (int y = 0; corner && y < rows; y++) {
        for (int x = 0; x < frame->layout.tile.x; x++)
            corner[x - y * frame->surface->width].bg = paper;
    }
}

void frame_shade(const MapFrame *frame, Pos cell, Rgb paper)
{
    shade_rows(frame, cell, frame->layout.tile.y, paper);
}

void frame_badge(const MapFrame *frame, Pos cell, Rgb paper)
{
    shade_rows(frame, cell, 1, paper);
}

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

void frame_tell(const MapFrame *frame, Rect area, Pen pen, const char *heading, Rgb color,
                const char *text)
{
    int rows = text_height(heading, area.width) + text_height(text, area.width);
    int more = clamp_int(rows - area.height, 0, area.y - 1);
    area = (Rect){area.x, area.y - more, area.width, area.height + more};
    draw_fill(frame->surface, area, COLOR_DEFAULT);
    rows = draw_wrapped(frame->surface, area, pen, heading);
    draw_wrapped(frame->surface, (Rect){area.x, area.y + rows, area.width, area.height - rows},
                 pen_of(color), text);
}
