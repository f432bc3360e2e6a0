#include "term/painter.h"

#include <curses.h>
#include <string.h>

enum { MOST_PAIRS = 8192 };
enum { BYTES_A_CELL = 2, BYTES_A_MOVE = 6, BYTES_A_COLOR = 11 };

/* ncurses resends a gap this short rather than move the cursor over it. */
enum { SHORT_GAP = 8 };

static short pair_for(Painter *painter, Shade shade)
{
    if (painter->palette.depth == DEPTH_NONE)
        return 0;
    int pair = find_pair(shade.fg, shade.bg);
    if (pair > 0)
        return (short)pair;
    /* alloc_pair would recycle a pair, recolouring cells that are still on show. */
    if (painter->pairs + 1 >= min_int(COLOR_PAIRS, MOST_PAIRS)) {
        painter->out_of_pairs = true;
        return 1;
    }
    init_extended_pair(++painter->pairs, shade.fg, shade.bg);
    return (short)painter->pairs;
}

static Brush brush_for(Painter *painter, Cell cell)
{
    uint32_t hash = ((uint32_t)cell.fg * 31 + (uint32_t)cell.bg * 7 + cell.attrs) * 2654435761U;
    Brush *brush = &painter->brushes[(hash >> 16) % PAINTER_BRUSHES];
    if (!brush->used || brush->fg != cell.fg || brush->bg != cell.bg ||
        brush->cell_attrs != cell.attrs) {
        Shade shade = palette_shade(&painter->palette, cell);
        *brush = (Brush){
            cell.fg, cell.bg, cell.attrs, pair_for(painter, shade), (uint8_t)shade.attrs, true};
    }
    return *brush;
}

static cchar_t dab(int glyph, Brush brush)
{
    attr_t attrs = (brush.attrs & ATTR_BOLD ? A_BOLD : 0) | (brush.attrs & ATTR_FAINT ? A_DIM : 0) |
                   (brush.attrs & ATTR_REVERSE ? A_REVERSE : 0) |
                   (brush.attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0);
    const wchar_t text[] = {glyph < ' ' ? ' ' : glyph, 0};
    cchar_t result;
    setcchar(&result, text, attrs, brush.pair, NULL);
    return result;
}

static void put(int x, int y, int glyph, Brush brush)
{
    cchar_t character = dab(glyph, brush);
    mvadd_wchnstr(y, x, &character, 1);
}

void painter_reset(Painter *painter, Palette palette)
{
    painter->palette = palette;
    painter->shown.width = 0;
}

static void start_afresh(Painter *painter, const Surface *surface)
{
    if (painter->pairs)
        reset_color_pairs();
    painter->pairs = 0;
    painter->out_of_pairs = false;
    memset(painter->brushes, 0, sizeof painter->brushes);
    surface_resize(&painter->shown, surface->width, surface->height);
    Brush plain = brush_for(painter, cell_of(' ', COLOR_DEFAULT));
    cchar_t blank = dab(' ', painter->palette.paper == COLOR_DEFAULT ? (Brush){0} : plain);
    bkgrndset(&blank);
    clear();
}

void painter_free(Painter *painter)
{
    surface_free(&painter->shown);
    *painter = (Painter){0};
}

/* Its ink cannot be seen, so any brush on the same paper will do. */
static bool is_blank(Cell cell)
{
    return cell.glyph == ' ' && !(cell.attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

static bool looks_same(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->bg == b->bg &&
           ((a->fg == b->fg && a->attrs == b->attrs) || (is_blank(*a) && is_blank(*b)));
}

static bool can_blank(Brush brush, Cell cell)
{
    return brush.used && is_blank(cell) && brush.bg == cell.bg &&
           !(brush.attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

/* Changes of colour are most of the bytes, so blanks are painted with whatever brush is in hand. */
static int paint_row(Painter *painter, const Surface *surface, int y, Brush *held)
{
    const Cell *row = surface_at(surface, 0, y);
    Cell *shown = surface_at(&painter->shown, 0, y);
    if (memcmp(row, shown, surface->width * sizeof *row) == 0)
        return 0;
    int bytes = 0;
    for (int x = 0, end = -SHORT_GAP; x < surface->width; x++) {
        if (looks_same(&row[x], &shown[x]) || row[x].glyph == GLYPH_RIGHT_HALF)
            continue;
        for (int gap = end; x - end < SHORT_GAP && gap < x; gap++) {
            if (can_blank(*held, row[gap]))
                put(gap, y, ' ', *held);
        }
        Brush brush = can_blank(*held, row[x]) ? *held : brush_for(painter, row[x]);
        put(x, y, row[x].glyph, brush);
        bytes += BYTES_A_CELL + (x > end ? BYTES_A_MOVE : 0) +
                 (brush.pair != held->pair ? BYTES_A_COLOR : 0);
        *held = brush;
        end = x + 1 + (row[x].glyph >= GLYPH_FIRST_WIDE);
    }
    memcpy(shown, row, surface->width * sizeof *row);
    return bytes;
}

static int paint_rows(Painter *painter, const Surface *surface)
{
    Brush held = {0};
    int bytes = 0;
    for (int y = 0; y < surface->height; y++)
        bytes += paint_row(painter, surface, y, &held);
    bool two_colors =
        painter->palette.depth == DEPTH_TRUE || painter->palette.paper != COLOR_DEFAULT;
    return two_colors ? bytes * 3 / 2 : bytes;
}

int painter_paint(Painter *painter, const Surface *surface)
{
    if (painter->shown.width == surface->width && painter->shown.height == surface->height) {
        int bytes = paint_rows(painter, surface);
        if (!painter->out_of_pairs)
            return bytes;
    }
    start_afresh(painter, surface);
    return paint_rows(painter, surface);
}
