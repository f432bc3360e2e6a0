#include "ui/map/frame.h"

const char *frame_arrow_to(const MapFrame *frame, Pos cell)
{
    Pos first = frame->layout.camera, window = frame->layout.window;
    return cell.x < first.x               ? "←"
           : cell.x >= first.x + window.x ? "→"
           : cell.y < first.y             ? "↑"
           : cell.y >= first.y + window.y ? "↓"
                                          : NULL;
}

void frame_put(const MapFrame *frame, Pos cell, int glyph, Pen pen)
{
    Cell *row = frame_cell(frame, cell);
    for (int x = 0; row && x < frame->layout.tile.x; x++)
        row[x] = (Cell){x ? ' ' : glyph, pen.fg, row[x].bg, pen.attrs};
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

/* How much of the picture an area would hide. What stands out counts for far more than ground, and
 * so does all that is near the party, where even a blank may be the way out. */
static int hidden_by(const MapFrame *frame, Rect area)
{
    enum { BOLD_WORTH = 100, NEAR = 10 };
    int cost = 0;
    FOR_EACH_XY (x, y, area) {
        const Cell *cell = surface_at(frame->surface, x, y);
        Pos at = layout_to_cell(&frame->layout, (Pos){x, y}), party = frame->world->party;
        int nearness = max_int(NEAR - max_int(abs(at.x - party.x), abs(at.y - party.y)), 0);
        cost += nearness;
        if (!cell || cell->glyph == ' ')
            continue;
        bool stands_out = cell->attrs & (ATTR_BOLD | ATTR_REVERSE) || cell->bg == THEME_SELECTION;
        cost += (stands_out ? BOLD_WORTH : 1) + nearness * nearness;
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
        int cost = hidden_by(frame, area);
        if (cost < least) {
            least = cost;
            best = area;
        }
    }
    return best;
}

Rect frame_place_card(const MapFrame *frame, int width, int height)
{
    Rect picture = frame->layout.party, card = frame_quiet_corner(frame, width, height);
    if (picture.width >= width && picture.height >= height && hidden_by(frame, card)) {
        card = rect_centered(picture, width, height);
        card.y = picture.y + picture.height - height;
    }
    return card;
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
