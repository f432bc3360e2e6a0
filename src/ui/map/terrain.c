#include "ui/map/terrain.h"

#include "base/hash.h"
#include "fx/clouds.h"

/* One cell to be drawn. */
typedef struct {
    const MapFrame *frame;
    Pos at;
    const Tile *tile;
    bool is_plain; /* bare floor or wall, which takes the colour of the light */
    bool is_face;  /* a wall that looks toward the viewer */
    bool is_pool;  /* water or lava, drawn as a sheet of colour */
    bool stirs;    /* its motion is at its height */
    Rgb color;
} Spot;

static const Tile *look_at(const MapFrame *frame, Pos cell)
{
    return zone_tile(frame->content, frame->zone, map_code(&frame->world->map, cell));
}

static int brightness(Rgb color)
{
    return max_int(rgb_red(color), max_int(rgb_green(color), rgb_blue(color)));
}

/* Each cell changes seldom and at its own moment, which keeps the bytes down. */
static bool is_stirring(Motion motion, Pos at, int time_ms)
{
    int tick = time_ms / AMBIENT_STEP_MS;
    uint64_t place = hash_number(at.y, at.x * MAP_MAX_HEIGHT);
    switch (motion) {
    case MOTION_RIPPLE:
        return (tick + 3 * at.x + 17 * at.y + place % 5) % 56 < 10;
    case MOTION_FLICKER:
        return hash_number(place, tick) % 2;
    case MOTION_TWINKLE:
        return (tick + place) % 24 < 2;
    case MOTION_SWAY:
        return (tick + 2 * (MAP_MAX_WIDTH - at.x) + place % 90) % 240 < 6;
    default:
        return false;
    }
}

static Spot spot_at(const MapFrame *frame, Pos at, bool in_sight)
{
    const Tile *tile = look_at(frame, at);
    Pos below = pos_step(at, DIR_S);
    Spot spot = {frame, at, tile, .color = tile->color};
    spot.is_plain = tile->code == CODE_FLOOR || tile->code == CODE_WALL;
    spot.is_face =
        tile->wall && world_has_seen(frame->world, below) && !look_at(frame, below)->wall;
    spot.is_pool = tile->motion == MOTION_RIPPLE && tile->solid;
    spot.stirs = in_sight && tile->motion && is_stirring(tile->motion, at, frame->time_ms);
    bool varies = !spot.is_plain && (tile->motion == MOTION_STILL || tile->motion == MOTION_SWAY);
    if (tile->shade && (varies ? hash_number(at.x * MAP_MAX_HEIGHT, at.y) % 3 == 0 : spot.stirs))
        spot.color = tile->shade;
    return spot;
}

static Cell spot_cell(const Spot *spot, Rgb ink, Rgb paper)
{
    const MapFrame *frame = spot->frame;
    char glyph = map_glyph(&frame->world->map, frame->content, spot->tile, spot->at, spot->stirs);
    return (Cell){glyph, ink, paper, 0, OPAQUE};
}

static Rgb multiply(Rgb a, Rgb b)
{
    return rgb(rgb_red(a) * rgb_red(b) / 255, rgb_green(a) * rgb_green(b) / 255,
               rgb_blue(a) * rgb_blue(b) / 255);
}

/* The same hue, with its strongest channel at `level`. */
static Rgb at_level(Rgb color, int level)
{
    return rgb_scale(color, (100 * level + brightness(color) - 1) / max_int(1, brightness(color)));
}

/* Rock takes most of its hue from the light, and everything else keeps its own. */
static Rgb lit_color(const Spot *spot, Rgb light)
{
    int level = brightness(light);
    if (spot->is_plain)
        return at_level(multiply(rgb_mix(at_level(spot->frame->rock, 255), 0xffffff, 70), light),
                        level);
    return at_level(spot->color, level == LEVEL_DIM ? LEVEL_DIM : LEVEL_MIDDLING);
}

/* The pool that light makes on the ground: as dark whatever its hue, so that with few colours it is
 * one grey. */
static Rgb ground_paper(Rgb light)
{
    enum { MIDDLING_LUMA = 28, BRIGHT_LUMA = 40, MOST_LEVEL = 52 };
    if (brightness(light) < LEVEL_MIDDLING)
        return COLOR_DEFAULT;
    Rgb tint = rgb_mix(light, 0xffffff, 15);
    int luma = brightness(light) == LEVEL_BRIGHT ? BRIGHT_LUMA : MIDDLING_LUMA;
    return at_level(tint,
                    min_int(MOST_LEVEL, luma * brightness(tint) / max_int(1, rgb_luma(tint))));
}

static Cell glowing_cell(const Spot *spot, Rgb paper)
{
    const Tile *tile = spot->tile;
    if (spot->is_pool)
        return spot_cell(spot, tile->shade,
                         spot->stirs ? tile->color
                                     : rgb_scale(multiply(tile->color, tile->color), 72));
    int glow = tile->dims ? lighting_shyness(spot->frame->world, spot->at, tile->dims) : 100;
    Cell cell = spot_cell(spot, rgb_scale(spot->color, 25 + glow * 3 / 4), paper);
    cell.attrs = tile->code == CODE_DOOR ? ATTR_BOLD : 0;
    return cell;
}

static Cell face_cell(const Spot *spot, Rgb color)
{
    Cell cell = spot_cell(spot, at_level(color, LEVEL_BRIGHT),
                          at_level(color, brightness(color) > LEVEL_DIM + 20 ? 135 : 100));
    cell.attrs = spot->frame->app->few_colors ? ATTR_BOLD : 0;
    return cell;
}

static Cell lit_cell(const Spot *spot, Rgb light)
{
    Rgb color = lit_color(spot, light);
    if (spot->tile->radius)
        return glowing_cell(spot,
                            spot->tile->solid && !spot->tile->wall
                                ? at_level(multiply(spot->tile->light, spot->tile->light), 110)
                                : ground_paper(light));
    if (spot->is_face)
        return face_cell(spot, color);
    if (spot->is_pool)
        return spot_cell(spot, at_level(spot->color, 255),
                         at_level(multiply(spot->tile->color, 0x0050ff), 100));
    if (spot->tile->wall)
        return spot_cell(spot, at_level(color, min_int(brightness(color), LEVEL_MIDDLING)),
                         COLOR_DEFAULT);
    return spot_cell(spot, color, ground_paper(light));
}

static Cell remembered_cell(const Spot *spot)
{
    enum { FACE_PAPER = 0x262626, LANDMARK_LEVEL = 135 };
    if (spot->tile->code == CODE_DOOR)
        return glowing_cell(spot, COLOR_DEFAULT);
    if (spot->is_pool || (spot->tile->radius && spot->tile->solid))
        return spot_cell(spot, at_level(spot->tile->color, LANDMARK_LEVEL), COLOR_DEFAULT);
    return spot_cell(spot, rgb_mix(spot->frame->zone->ambient, THEME_FAINT, 65),
                     spot->is_face ? FACE_PAPER : COLOR_DEFAULT);
}

/* With few colours there is no wash, so the town wall keeps quiet and lets the houses show. */
static Cell sketched_cell(const Spot *spot, int sun)
{
    Rgb ink = spot->tile->code == CODE_WALL ? THEME_FAINT : spot->tile->color;
    return spot_cell(spot, rgb_scale(ink, spot->tile->code == CODE_WALL ? 100 : sun * 4 / 5),
                     COLOR_DEFAULT);
}

/* By day the paper carries the colour, like a wash under a drawing. */
static Cell daylit_cell(const Spot *spot, Rgb glow)
{
    const MapFrame *frame = spot->frame;
    const Tile *tile = spot->tile;
    Relief relief = {tile->height, tile->slope,
                     !tile->canopy && look_at(frame, pos_step(spot->at, DIR_N))->canopy};
    /* At their full pace the clouds would pass the budget for idle bytes. */
    int sun = cloud_light(spot->at, relief, frame->time_ms / 2);
    bool is_shaded = sun == CLOUD_SHADE;
    Rgb ink = rgb_scale(multiply(spot->color, frame->zone->ambient), is_shaded ? CLOUD_EDGE : 100);
    if (frame->app->few_colors)
        return sketched_cell(spot, sun);
    Rgb paper = is_shaded ? tile->shadow : tile->paper;
    return spot_cell(spot, ink, glow ? rgb_mix(paper, glow, brightness(glow) / 6) : paper);
}

void terrain_draw(const MapFrame *frame, const Lighting *lighting)
{
    const World *world = frame->world;
    const MapLayout *layout = &frame->layout;
    Pos first = {max_int(0, layout->camera.x), max_int(0, layout->camera.y)};
    Pos end = {min_int(world->map.width, layout->camera.x + layout->map.width),
               min_int(world->map.height, layout->camera.y + layout->map.height)};
    for (Pos at = first; at.y < end.y; at.y++) {
        for (at.x = first.x; at.x < end.x; at.x++) {
            if (!cells_hold(&world->seen, at))
                continue;
            bool in_sight = world_sees(world, at);
            Spot spot = spot_at(frame, at, in_sight);
            Rgb light = in_sight ? lighting_at(lighting, frame, at) : 0;
            Pos screen = layout_to_screen(layout, at);
            surface_put(frame->surface, screen.x, screen.y,
                        world->derived.daylight ? daylit_cell(&spot, light)
                        : in_sight              ? lit_cell(&spot, light)
                                                : remembered_cell(&spot));
        }
    }
}
