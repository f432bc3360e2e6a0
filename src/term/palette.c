#include "term/palette.h"

#include "view/theme.h"

#include <math.h>

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };
enum { CUBE = 16, GREYS = 232, GREY_COUNT = 24, INDICES = 256 };
enum { DARKEST_INK = 52, DARKEST_BLOCK = 150, FAINT_INK = 135, BRIGHT_INK = 225 };

enum { LAST_RED = 14, LAST_YELLOW = 75 }; /* hues */

static const int cube_levels[] = {0, 95, 135, 175, 215, 255};

/* Greens lean to sky blue and reds to vermilion, which the common kinds of colour blindness can
 * tell apart. */
static Rgb without_red_green(Rgb color)
{
    int red = rgb_red(color), green = rgb_green(color), blue = rgb_blue(color);
    int greenness = max_int(green - max_int(red, blue), 0);
    int redness = max_int(red - 2 * max_int(green, blue), 0);
    return rgb(red - greenness / 3, green + redness / 3, blue + greenness * 5 / 4);
}

static Rgb visible_on_black(Rgb color)
{
    int lift = max_int(DARKEST_INK - max_int(rgb_luma(color), rgb_level(color) / 2), 0);
    return rgb(rgb_red(color) + lift, rgb_green(color) + lift, rgb_blue(color) + lift);
}

static bool is_amber(Rgb color)
{
    return rgb_hue(color) >= LAST_RED && rgb_hue(color) < LAST_YELLOW;
}

/* The cube has few dark colours, and by plain distance dim firelight is blood red and dim grass is
 * grey. The eye would rather have too much colour than too little, and none than the wrong one.
 * But in a picture, a dark pixel with too much is a blot. */
static double unlikeness(Rgb wanted, Rgb offered, bool is_picture)
{
    if (is_amber(wanted) && rgb_chroma(offered) && rgb_hue(offered) < LAST_RED)
        return INFINITY;
    double light = rgb_luma(wanted) - rgb_luma(offered),
           lost = rgb_chroma(wanted) - rgb_chroma(offered);
    int turn = abs(rgb_hue(wanted) - rgb_hue(offered));
    double swing = min_int(turn, 360 - turn) * M_PI / 180;
    double excess = is_picture && rgb_level(wanted) < DARKEST_BLOCK ? 2 : 0.6;
    return 2 * light * light + (lost > 0 ? 2.5 : excess) * lost * lost +
           5 * swing * swing * rgb_chroma(wanted) * rgb_chroma(offered);
}

static int level_below(int channel)
{
    int level = 0;
    while (level < 4 && cube_levels[level + 1] <= channel)
        level++;
    return level;
}

/* The nearest grey, or a corner of the cube's cell that holds the colour. */
static int search_256(Rgb color, bool is_picture)
{
    int step = clamp_int((rgb_luma(color) - 3) / 10, 0, GREY_COUNT - 1), best = GREYS + step;
    double least = unlikeness(color, 0x010101 * (8 + 10 * step), is_picture);
    for (int corner = 0; corner < 8; corner++) {
        int red = level_below(rgb_red(color)) + (corner >> 2);
        int green = level_below(rgb_green(color)) + (corner >> 1 & 1);
        int blue = level_below(rgb_blue(color)) + (corner & 1);
        double cost = unlikeness(
            color, rgb(cube_levels[red], cube_levels[green], cube_levels[blue]), is_picture);
        if (cost < least) {
            least = cost;
            best = CUBE + 36 * red + 6 * green + blue;
        }
    }
    return best;
}

/* The search is slow, and a screen's pairs share their colours. */
static int nearest_of_256(Rgb color, bool is_picture)
{
    static uint32_t found[2][2048]; /* a colour, and then its index, which is never 0 */
    uint32_t *slot = &found[is_picture][(uint32_t)color * 2654435761U >> 21];
    if (!*slot || *slot >> 8 != (uint32_t)color)
        *slot = (uint32_t)color << 8 | (uint32_t)search_256(color, is_picture);
    return (int)(*slot & 255);
}

/* Orange counts as yellow, and pale blue as cyan, since ANSI blue is hard to read. */
static int nearest_of_8(Rgb color)
{
    static const struct {
        int below, index;
    } arcs[] = {{LAST_RED, RED}, {LAST_YELLOW, YELLOW}, {160, GREEN}, {215, CYAN},
                {262, BLUE},     {335, MAGENTA},        {360, RED}};
    if (rgb_chroma(color) * 3 <= rgb_level(color))
        return WHITE;
    int arc = 0;
    while (rgb_hue(color) >= arcs[arc].below)
        arc++;
    return arcs[arc].index == BLUE && rgb_luma(color) > 150 ? CYAN : arcs[arc].index;
}

/* Plain yellow is the nearest thing to orange, and plain blue cannot be read. */
static bool is_bright(int index, Rgb ink)
{
    return index == BLUE || (index == YELLOW ? rgb_green(ink) > 200 : rgb_level(ink) >= BRIGHT_INK);
}

/* Bright black is never used: in Solarized it is the background, and on many terminals it is black.
 * Where there is no faint white, blue stands for it. */
static Shade basic_shade(const Palette *palette, Rgb ink, Rgb paper, int attrs)
{
    Shade shade = {nearest_of_8(ink), palette->paper, attrs};
    if (paper != COLOR_DEFAULT && rgb_level(paper) >= DARKEST_BLOCK) {
        shade.bg = nearest_of_8(paper);
        if (shade.fg == shade.bg || rgb_luma(ink) < rgb_luma(paper))
            shade.fg = BLACK;
    } else if (rgb_level(ink) <= FAINT_INK && shade.fg != BLUE && palette->can_dim) {
        shade.attrs = (attrs & ~ATTR_BOLD) | ATTR_FAINT;
    } else if (rgb_level(ink) <= FAINT_INK && shade.fg == WHITE) {
        shade.fg = palette->depth == DEPTH_16 ? BLUE + BRIGHT : BLUE;
        shade.attrs |= palette->depth == DEPTH_16 ? 0 : ATTR_BOLD;
    } else if (is_bright(shade.fg, ink)) {
        shade.fg += palette->depth == DEPTH_16 ? BRIGHT : 0;
        shade.attrs |= palette->depth == DEPTH_16 ? 0 : ATTR_BOLD;
    }
    return shade;
}

static Shade plain_shade(Rgb ink, Rgb paper, int attrs)
{
    if (paper != COLOR_DEFAULT && rgb_luma(paper) > FAINT_INK)
        attrs |= ATTR_REVERSE;
    else if (rgb_level(ink) <= FAINT_INK && !(attrs & ATTR_BOLD))
        attrs |= ATTR_FAINT;
    return (Shade){COLOR_DEFAULT, COLOR_DEFAULT, attrs};
}

/* A trace of green keeps a pure blue from being taken for an index. */
static int rich_color(const Palette *palette, int attrs, Rgb color)
{
    if (palette->depth != DEPTH_TRUE || attrs & ATTR_INDEXED)
        return nearest_of_256(color, attrs & ATTR_PICTURE);
    return color >= INDICES ? color : color ? color | 0x100 : CUBE;
}

Shade palette_shade(const Palette *palette, Cell cell)
{
    Rgb ink = cell.fg == COLOR_DEFAULT ? THEME_TEXT : cell.fg, paper = cell.bg;
    if (palette->colorblind) {
        ink = without_red_green(ink);
        paper = paper == COLOR_DEFAULT ? paper : without_red_green(paper);
    }
    if (palette->depth == DEPTH_NONE)
        return plain_shade(ink, paper, cell.attrs);
    if (palette->depth <= DEPTH_16)
        return basic_shade(palette, ink, paper, cell.attrs);
    if (paper == COLOR_DEFAULT)
        return (Shade){rich_color(palette, cell.attrs, visible_on_black(ink)), palette->paper,
                       cell.attrs};
    Shade shade = {rich_color(palette, cell.attrs, ink), rich_color(palette, cell.attrs, paper),
                   cell.attrs};
    if (shade.fg == shade.bg && ink != paper && !(cell.attrs & ATTR_PICTURE))
        shade.fg = rich_color(palette, cell.attrs,
                              rgb_mix(ink, rgb_luma(ink) > rgb_luma(paper) ? 0xffffff : 0, 35));
    return shade;
}

int palette_black(ColorDepth depth)
{
    return depth >= DEPTH_256 ? CUBE : BLACK;
}

bool palette_suits(Rgb paper)
{
    return rgb_level(paper) < DARKEST_INK - 8;
}
