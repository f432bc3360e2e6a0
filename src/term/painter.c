#include "term/painter.h"

#include "base/memory.h"
#include "ui/widgets/stipple.h"

#include <curses.h>
#include <limits.h>
#include <string.h>

enum { BYTES_A_MOVE = 7, BYTES_AN_INDEX = 11, BYTES_A_TRUE_COLOR = 17 };

/* One paint, under way. */
typedef struct {
    Painter *painter;
    Allowance allowance;
    int skipped; /* cells with these attributes are left for later */
    int bytes;
    Cell held;           /* the colours last sent */
    Rendition rendition; /* theirs */
    cchar_t character;   /* `glyph` in that rendition */
    int glyph;
} Pass;

static cchar_t character_of(int glyph, Rendition rendition)
{
    int own = rendition.attrs;
    attr_t attrs = (own & ATTR_BOLD ? A_BOLD : 0) | (own & ATTR_FAINT ? A_DIM : 0) |
                   (own & ATTR_REVERSE ? A_REVERSE : 0) | (own & ATTR_UNDERLINE ? A_UNDERLINE : 0);
    const wchar_t text[] = {glyph < ' ' ? ' ' : glyph, 0};
    cchar_t result;
    setcchar(&result, text, attrs, rendition.pair, NULL);
    return result;
}

void painter_reset(Painter *painter, Palette palette)
{
    painter->palette = palette;
    painter->shown.width = 0;
}

static void start_afresh(Painter *painter, const Surface *surface)
{
    int cells = surface->width * surface->height;
    surface_resize(&painter->shown, surface->width, surface->height);
    free(painter->shown_pairs);
    painter->shown_pairs = memory_new(cells * sizeof *painter->shown_pairs);
    painter->word_row = painter->next_row = 0;
    pairs_start(&painter->pairs, cells);
    Rendition plain =
        pairs_rendition(&painter->pairs, &painter->palette, cell_of(' ', COLOR_DEFAULT));
    cchar_t blank =
        character_of(' ', painter->palette.paper == COLOR_DEFAULT ? (Rendition){0} : plain);
    bkgrndset(&blank);
    clear();
}

void painter_free(Painter *painter)
{
    surface_free(&painter->shown);
    free(painter->shown_pairs);
    pairs_free(&painter->pairs);
    *painter = (Painter){0};
}

/* Its ink cannot be seen, so any on the same paper will do. */
static bool is_blank(const Cell *cell)
{
    return cell->glyph == ' ' && !(cell->attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

/* No eye can tell colours this near apart. Among 256 it is under half of the finest step. */
static int unseen_tolerance(const Painter *painter)
{
    return painter->palette.depth == DEPTH_TRUE ? 2 : painter->palette.depth == DEPTH_256 ? 4 : 0;
}

static bool is_near(Rgb a, Rgb b, int tolerance)
{
    return a == b || (tolerance && a != COLOR_DEFAULT && b != COLOR_DEFAULT &&
                      abs(rgb_red(a) - rgb_red(b)) <= tolerance &&
                      abs(rgb_green(a) - rgb_green(b)) <= tolerance &&
                      abs(rgb_blue(a) - rgb_blue(b)) <= tolerance);
}

static bool can_take_colors(const Cell *cell, const Cell *from, int tolerance)
{
    if (!is_near(cell->bg, from->bg, tolerance))
        return false;
    if (is_blank(cell))
        return ((cell->attrs ^ from->attrs) & ~ATTR_BOLD) == 0;
    int thinning = cell->glyph == GLYPH_STIPPLE ? 4 : 1; /* it shows a quarter of its ink */
    return cell->attrs == from->attrs && is_near(cell->fg, from->fg, tolerance * thinning);
}

static bool looks_same(const Cell *cell, const Cell *shown, int tolerance)
{
    return cell->glyph == shown->glyph &&
           (memcmp(cell, shown, sizeof *cell) == 0 || can_take_colors(cell, shown, tolerance));
}

static void take_up(Pass *pass, Cell cell)
{
    Painter *painter = pass->painter;
    const Palette *palette = &painter->palette;
    if (is_blank(&cell) && pass->held.glyph && palette->depth >= DEPTH_256)
        cell.fg = pass->held.fg;
    Rendition rendition = pairs_rendition(&painter->pairs, palette, cell);
    if (rendition.pair != pass->rendition.pair) {
        const PairColors *old = &painter->pairs.colors[pass->rendition.pair];
        const PairColors *new = &painter->pairs.colors[rendition.pair];
        int colors = (old->fg != new->fg) + (old->bg != new->bg);
        pass->bytes +=
            colors * (palette->depth == DEPTH_TRUE ? BYTES_A_TRUE_COLOR : BYTES_AN_INDEX);
    }
    pass->held = cell;
    pass->rendition = rendition;
    pass->glyph = 0;
}

static void put(Pass *pass, int x, int y, int glyph)
{
    if (glyph != pass->glyph)
        pass->character = character_of(glyph, pass->rendition);
    pass->glyph = glyph;
    mvadd_wchnstr(y, x, &pass->character, 1);
    pass->painter->shown_pairs[y * pass->painter->shown.width + x] = pass->rendition.pair;
    pass->bytes += glyph < 0x80 ? 1 : 3;
}

/* Changes of colour are most of the bytes, so a cell takes those in hand if they will do. False if
 * the allowance ran out. */
static bool paint_row(Pass *pass, const Cell *row, int y)
{
    Painter *painter = pass->painter;
    Cell *shown = surface_at(&painter->shown, 0, y);
    int width = painter->shown.width, tolerance = pass->allowance.tolerance;
    if (memcmp(row, shown, width * sizeof *row) == 0)
        return true;
    painter->is_rough |= tolerance > unseen_tolerance(painter);
    for (int x = 0, end = -1; x < width; x++) {
        if (row[x].glyph == GLYPH_RIGHT_HALF || looks_same(&row[x], &shown[x], tolerance)) {
            if (!tolerance || row[x].glyph == GLYPH_RIGHT_HALF)
                shown[x] = row[x];
            continue;
        }
        if (row[x].attrs & pass->skipped)
            continue;
        if (pass->bytes >= pass->allowance.bytes && shown[x].glyph != GLYPH_RIGHT_HALF)
            return false;
        if (!pass->held.glyph || !can_take_colors(&row[x], &pass->held, tolerance))
            take_up(pass, row[x]);
        put(pass, x, y, row[x].glyph);
        shown[x] = row[x];
        shown[x].bg = pass->held.bg;
        shown[x].fg = is_blank(&row[x]) ? row[x].fg : pass->held.fg;
        pass->bytes += x > end ? BYTES_A_MOVE : 0;
        end = x + 1 + (row[x].glyph >= GLYPH_FIRST_WIDE);
    }
    return true;
}

/* Starts at *next_row, and leaves there where to go on from if the allowance runs out. */
static bool paint_rows(Pass *pass, const Surface *surface, int *next_row)
{
    for (int i = 0; i < surface->height; i++) {
        int y = (*next_row + i) % surface->height;
        if (!paint_row(pass, surface_at(surface, 0, y), y)) {
            *next_row = i ? y : y + 1; /* a row that keeps changing must not starve the others */
            return false;
        }
    }
    *next_row = 0;
    return true;
}

Painted painter_paint(Painter *painter, const Surface *surface, Allowance allowance)
{
    if (painter->shown.width != surface->width || painter->shown.height != surface->height)
        start_afresh(painter, surface);
    pairs_keep(&painter->pairs, painter->shown_pairs, surface->width * surface->height);
    painter->is_rough &= allowance.tolerance > unseen_tolerance(painter);
    allowance.tolerance = max_int(allowance.tolerance, unseen_tolerance(painter));
    Pass pass = {painter, allowance, .skipped = ATTR_PICTURE};
    /* When a frame must go in portions, its words go before its pictures. */
    bool is_whole = allowance.bytes == INT_MAX || paint_rows(&pass, surface, &painter->word_row);
    pass.skipped = 0;
    is_whole = is_whole && paint_rows(&pass, surface, &painter->next_row);
    painter->is_rough |= !is_whole;
    return (Painted){pass.bytes, is_whole};
}
