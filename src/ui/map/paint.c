/* The full picture: walls are solid, and light is colour on the ground. */
#include "ui/map/spot.h"

#include "fx/clouds.h"
#include "fx/noise.h"
#include "ui/widgets/stipple.h"

/* The percent of the light that each kind of surface throws back. */
enum { GROUND = 44, TOP = 62, FACE = 108, GLYPH = 105 };

/* The same of the zone's gloom, which is all that shows what is remembered. */
enum { GLOOM_GROUND = 15, GLOOM_TOP = 40, GLOOM_FACE = 58, GLOOM_GLYPH = 50, GLOOM_THING = 85 };

/* Bright light is squeezed in under a ceiling, and keeps its hue. */
static Rgb exposed(Shine shine, int ceiling)
{
    int level = shine_level(shine), knee = ceiling * 3 / 5, over = level - knee;
    if (over <= 0)
        return rgb(shine.red, shine.green, shine.blue);
    int shown = knee + (ceiling - knee) * over / (over + ceiling - knee);
    return rgb(shine.red * shown / level, shine.green * shown / level, shine.blue * shown / level);
}

/* A surface of some colour under the spot's light, over what shows of it in the dark. Lights that
 * add up would turn grey, so some of the grey is taken out. */
static Rgb under_light(const Spot *spot, Rgb surface, int percent, Rgb dark)
{
    Shine light = spot->light;
    int grey = min_int(light.red, min_int(light.green, light.blue)) / 3;
    Shine shine = {(light.red - grey) * rgb_red(surface) * percent / 25500,
                   (light.green - grey) * rgb_green(surface) * percent / 25500,
                   (light.blue - grey) * rgb_blue(surface) * percent / 25500};
    shine_add(&shine, dark, 100);
    return exposed(shine, min_int(255, 100 + 3 * percent / 2));
}

/* Stone takes most of its hue from the light. */
static Rgb paled(Rgb color)
{
    return rgb_mix(rgb_at_level(color, 255), 0xffffff, 45);
}

/* From 0 to 100, and the same for a cell whenever it is drawn. */
static int grain(const Spot *spot)
{
    return (int)(100 * noise_white(3, spot->at.x, spot->at.y));
}

/* From 0 to 100, drifting over a sheet of water or lava. */
static int swell(const Spot *spot)
{
    float drift = (float)(spot->frame->time_ms % 1000000) / 1900;
    return (int)(100 * noise_smooth(5, spot->x / 2.5f + drift, spot->y / 1.5f - drift / 2));
}

static Colors in_the_dark(const Spot *spot)
{
    const Tile *tile = spot->tile;
    Rgb gloom = spot->frame->zone->ambient, ground = rgb_scale(gloom, GLOOM_GROUND);
    Rgb own = rgb_mix(gloom, rgb_at_level(spot->color, 150), tile->radius ? 85 : 55);
    if (tile->wall && spot->is_plain) {
        Rgb stone = rgb_scale(gloom, spot->is_face ? GLOOM_FACE : GLOOM_TOP);
        return (Colors){.ink = spot->is_face ? rgb_scale(stone, 62) : stone, stone};
    }
    if (spot->is_plain)
        return (Colors){.ink = rgb_scale(gloom, GLOOM_GLYPH), ground};
    if (tile->fills && !spot->is_pool)
        return (Colors){.ink = own, rgb_scale(own, 36)};
    if (tile->motion == MOTION_RIPPLE)
        ground = rgb_mix(ground, rgb_filter(tile->color, tile->color), spot->is_pool ? 20 : 9);
    return (Colors){.ink = rgb_scale(own, tile->solid ? 100 : GLOOM_THING), ground};
}

/* The 256 colours would show a zone's gloom as grey, so there its marks carry the hue. */
Colors paint_remembered(const Spot *spot)
{
    Colors dark = in_the_dark(spot);
    if (spot->frame->app->depth == DEPTH_256 && spot->is_plain && dark.ink != dark.paper)
        dark.ink = stipple_of(dark.ink).fg;
    return dark;
}

static Colors lit_wall(const Spot *spot, Colors dark)
{
    int percent = (spot->is_face ? FACE : TOP) * (92 + grain(spot) / 6) / 100;
    Rgb stone = under_light(spot, paled(spot->color), percent, dark.paper);
    return (Colors){.ink = spot->is_face ? rgb_scale(stone, 64) : stone, stone};
}

static Colors lit_water(const Spot *spot, Colors dark)
{
    const Tile *tile = spot->tile;
    int level = min_int(shine_level(spot->light), 255), wave = swell(spot);
    Shine depths = {0};
    shine_add(&depths, under_light(spot, 0xffffff, spot->is_pool ? 12 : 26, dark.paper), 100);
    shine_add(&depths, rgb_filter(tile->color, tile->color),
              (20 + level) * (spot->is_pool ? 60 + wave : 30 + wave / 3) / 520);
    Rgb paper = exposed(depths, 200);
    return (Colors){
        .ink = rgb_mix(paper, tile->shade, spot->stirs ? 85 : 25 + wave / 4 + level / 10), paper};
}

static Colors lit_lava(const Spot *spot)
{
    const Tile *tile = spot->tile;
    int heat = swell(spot);
    Rgb crust = rgb_scale(rgb_filter(tile->color, tile->color), 62);
    Rgb paper = heat < 55 ? rgb_mix(crust, tile->color, heat * 100 / 55)
                          : rgb_mix(tile->color, tile->shade, (heat - 55) * 2);
    return (Colors){.ink = spot->stirs ? rgb_mix(tile->shade, 0xffffff, 50)
                                       : rgb_mix(paper, tile->shade, 55),
                    paper};
}

/* Flames, sparks and steam are sheets of their own colours, which churn. */
static Colors lit_churn(const Spot *spot)
{
    const Tile *tile = spot->tile;
    int churn = (swell(spot) + 16) / 33 * 33; /* few shades, so that few cells change in a step */
    Rgb paper =
        rgb_mix(rgb_scale(tile->color, 70), tile->shade, churn * (spot->stirs ? 6 : 3) / 10);
    if (!tile->radius)
        paper = rgb_scale(paper, 45 + min_int(shine_level(spot->light), 255) / 8);
    return (Colors){rgb_mix(tile->shade, 0xffffff, spot->stirs ? 50 : 10), paper, ATTR_BOLD, 0};
}

/* The 256 colours have no dark hues, so dim light would be grey. A bright hue stippled over black
 * gives one. */
static Colors stippled(Rgb ground)
{
    enum { FAINTEST = 135 };
    int level = clamp_int(rgb_level(ground) * 5 / 2 + 60, FAINTEST, 255);
    return (Colors){rgb_at_level(ground, level), rgb_luma(ground) < 75 ? 0x080808 : 0x1c1c1c, 0,
                    GLYPH_STIPPLE};
}

Colors paint_lit(const Spot *spot)
{
    const Tile *tile = spot->tile;
    Colors dark = in_the_dark(spot);
    if (tile->wall && spot->is_plain)
        return lit_wall(spot, dark);
    if (tile->motion == MOTION_RIPPLE)
        return spot->is_pool && tile->radius ? lit_lava(spot) : lit_water(spot, dark);
    if (tile->motion == MOTION_FLICKER && tile->fills)
        return lit_churn(spot);
    Rgb floor = paled(zone_tile(spot->frame->content, spot->frame->zone, CODE_FLOOR)->color);
    Rgb bed = tile->fills      ? rgb_at_level(tile->paper, 255)
              : spot->is_plain ? floor
                               : rgb_mix(floor, spot->color, 40);
    Rgb paper = under_light(spot, bed, tile->fills && tile->solid ? TOP : GROUND, dark.paper);
    const App *app = spot->frame->app;
    if (app->depth == DEPTH_256 && spot->is_plain && app_has_pixels(app))
        return stippled(paper);
    if (app->depth == DEPTH_256 && !tile->fills)
        paper = 0x010101 * (rgb_luma(paper) * 2 / 3);
    if (spot->is_plain)
        return (Colors){.ink = under_light(spot, floor, GLYPH, dark.ink), paper};
    if (tile->radius) {
        int glow = tile->dims ? lighting_shyness(spot->frame->world, spot->at, tile->dims) : 100;
        Rgb ink = rgb_mix(spot->color, 0xffffff, tile->solid ? 45 : 0);
        return (Colors){
            .ink = rgb_mix(paper, ink, 20 + glow * 4 / 5), paper, tile->solid ? ATTR_BOLD : 0};
    }
    /* A thing keeps its own hue, or grass under a pink crystal would be black. */
    int level = min_int(shine_level(spot->light), 255);
    Rgb own = rgb_at_level(spot->color, (tile->solid ? 170 : 140) + level / 3);
    return (Colors){.ink = rgb_mix(own, under_light(spot, spot->color, 150, dark.ink), 25), paper};
}

Colors paint_daylit(const Spot *spot)
{
    const MapFrame *frame = spot->frame;
    const Tile *tile = spot->tile;
    int shade = 100 * (CLOUD_SUN - spot_sun(spot)) / (CLOUD_SUN - CLOUD_SHADE);
    Rgb sunny = tile->paper, shaded = rgb_filter(sunny, 0xacb4c8);
    if (frame->app->depth == DEPTH_TRUE) {
        int texture = tile->motion == MOTION_RIPPLE
                          ? 84 + swell(spot) / 4
                          : 90 + (int)(16 * noise_rough(9, spot->x / 5, spot->y / 2.5f));
        sunny = rgb_scale(rgb_mix(sunny, shaded, shade), texture);
    } else if (shade >= 50) { /* between the two, 256 colours have only other hues */
        sunny = tile->shadow;
    }
    Rgb ink = rgb_scale(rgb_filter(spot->color, frame->zone->ambient), 100 - shade / 4);
    Rgb glow = shine_color(spot->light);
    return (Colors){.ink = ink, rgb_mix(sunny, glow, rgb_level(glow) / 6)};
}
