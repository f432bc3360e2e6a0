/* The picture for few colours or a slow link: light is in the ink, in coarse steps. */
#include "ui/map/spot.h"

enum { LEVEL_FAINT = 135, LEVEL_DIM = 175, LEVEL_LIT = 215, LEVEL_BRIGHT = 255 };
enum { WALL_PAPER = 0x303030 };

/* On a slow link only the open floor shows light, and where that light lasts the floor is
 * remembered lit. All else has one look, which a step never changes. */
static bool keeps_its_look(const Spot *spot)
{
    return spot->frame->app->lean && (spot->tile->wall || !spot->is_plain);
}

static Colors steady_look(const Spot *spot)
{
    const Tile *tile = spot->tile;
    if (!spot->is_plain)
        return (Colors){.ink = tile->radius ? spot->color : rgb_at_level(spot->color, LEVEL_DIM),
                        COLOR_DEFAULT};
    return (Colors){.ink = rgb_at_level(tile->color, LEVEL_FAINT),
                    spot->frame->app->few_colors ? COLOR_DEFAULT : WALL_PAPER};
}

/* One of a few hues, so that a step changes few cells where lights overlap. */
static Rgb coarse_hue(Rgb color)
{
    enum { STEPS = 3 };
    int most = max_int(1, rgb_level(color));
    int channels[] = {rgb_red(color), rgb_green(color), rgb_blue(color)};
    for (int i = 0; i < COUNT_OF(channels); i++)
        channels[i] = 95 + (channels[i] * STEPS + most / 2) / most * 160 / STEPS;
    return rgb(channels[0], channels[1], channels[2]);
}

/* Fewer still: firelight, cold light, and the lantern for all else. */
static Rgb lean_hue(Rgb color)
{
    if (rgb_red(color) > 2 * rgb_green(color) && rgb_red(color) > 2 * rgb_blue(color))
        return 0xff875f;
    return rgb_blue(color) > 2 * rgb_red(color) ? 0x87afff : 0xffd7af;
}

Colors sketch_lit(const Spot *spot)
{
    const Tile *tile = spot->tile;
    if (tile_is_hazard(tile))
        return (Colors){tile->color, COLOR_DEFAULT, ATTR_REVERSE, 0};
    if (keeps_its_look(spot))
        return steady_look(spot);
    if (tile->radius) {
        int glow = tile->dims ? lighting_shyness(spot->frame->world, spot->at, tile->dims) : 100;
        return (Colors){.ink = rgb_scale(spot->color, 25 + glow * 3 / 4),
                        spot->is_pool ? rgb_scale(rgb_filter(tile->color, tile->color), 72)
                                      : COLOR_DEFAULT};
    }
    if (!spot->is_plain)
        return (Colors){.ink = rgb_at_level(spot->color, spot->is_pool ? LEVEL_BRIGHT : LEVEL_LIT),
                        COLOR_DEFAULT};
    Rgb hue = (spot->frame->app->lean ? lean_hue : coarse_hue)(shine_color(spot->light));
    bool is_bold = spot->is_face;
    return (Colors){.ink = rgb_at_level(hue, spot->is_face ? LEVEL_BRIGHT
                                             : tile->wall  ? LEVEL_DIM
                                                           : LEVEL_LIT),
                    COLOR_DEFAULT,
                    is_bold ? ATTR_BOLD : 0};
}

Colors sketch_remembered(const Spot *spot)
{
    if (keeps_its_look(spot))
        return steady_look(spot);
    if (shine_level(spot->light))
        return sketch_lit(spot);
    if (spot->is_pool || (spot->tile->radius && spot->tile->solid))
        return (Colors){.ink = rgb_at_level(spot->tile->color, LEVEL_FAINT), COLOR_DEFAULT};
    return (Colors){.ink = THEME_FAINT, COLOR_DEFAULT};
}

/* On a slow link the clouds stay away. With few colours there is no wash, so the town wall keeps
 * quiet and lets the houses show. */
Colors sketch_daylit(const Spot *spot)
{
    const Tile *tile = spot->tile;
    if (!spot->frame->app->few_colors)
        return (Colors){.ink = spot->color, tile->paper};
    /* A glyph that is a dark line on bright paper must stand for that paper here. */
    Rgb ink = rgb_at_level(
        rgb_luma(tile->color) < rgb_luma(tile->paper) ? tile->paper : tile->color, 255);
    int sun = spot->frame->app->lean ? 100 : spot_sun(spot);
    return (Colors){.ink = tile->wall && spot->is_plain ? THEME_FAINT : rgb_scale(ink, sun * 4 / 5),
                    COLOR_DEFAULT};
}
