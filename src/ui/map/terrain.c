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

/* Rock takes most of its hue from the light, and everything else keeps most of its own. */
static Rgb lit_color(const Spot *spot, Rgb light)
{
    if (spot->is_plain)
        return multiply(rgb_mix(rgb_scale(spot->color, 25500 / max_int(1, brightness(spot->color))),
                                0xffffff, 35),
                        light);
    return rgb_scale(multiply(spot->color, rgb_mix(light, 0x010101 * brightness(light), 65)), 125);
}

static Cell glowing_cell(const Spot *spot)
{
    const Tile *tile = spot->tile;
    if (spot->is_pool)
        return spot_cell(spot, spot->stirs ? rgb_mix(tile->shade, 0xffffff, 40) : tile->shade,
                         rgb_scale(tile->color, spot->stirs ? 95 : 70));
    int glow = tile->dims ? lighting_shyness(spot->frame->world, spot->at, tile->dims) : 100;
    Cell cell = spot_cell(spot, rgb_scale(spot->color, 25 + glow * 3 / 4), COLOR_DEFAULT);
    if (tile->solid && !tile->wall)
        cell.bg = rgb_scale(tile->light, 38);
    cell.attrs = tile->solid ? ATTR_BOLD : 0;
    return cell;
}

static Cell lit_cell(const Spot *spot, Rgb light)
{
    if (spot->tile->radius)
        return glowing_cell(spot);
    Rgb color = lit_color(spot, light);
    if (spot->is_face)
        return spot_cell(spot, color, rgb_scale(color, 62));
    if (spot->tile->wall)
        return spot_cell(spot, rgb_scale(color, 75), COLOR_DEFAULT);
    if (spot->is_pool)
        return spot_cell(spot, color, multiply(spot->tile->color, 0x003070));
    return spot_cell(spot, color, COLOR_DEFAULT);
}

static Cell remembered_cell(const Spot *spot)
{
    enum { FACE_PAPER = 0x262626 };
    Rgb gloom = spot->frame->zone->ambient;
    if (spot->tile->code == CODE_DOOR)
        return glowing_cell(spot);
    if (spot->is_plain)
        return spot_cell(spot, gloom, spot->is_face ? FACE_PAPER : COLOR_DEFAULT);
    bool matters = spot->is_pool || spot->tile->radius;
    Rgb own = rgb_scale(spot->tile->color, 11500 / max_int(1, brightness(spot->tile->color)));
    return spot_cell(spot, rgb_mix(gloom, own, matters ? 100 : 50), COLOR_DEFAULT);
}

static Cell daylit_cell(const Spot *spot, Rgb glow)
{
    const MapFrame *frame = spot->frame;
    const Tile *tile = spot->tile;
    Relief relief = {tile->height, tile->slope,
                     !tile->canopy && look_at(frame, pos_step(spot->at, DIR_N))->canopy};
    int sun = cloud_light(spot->at, relief, frame->time_ms);
    Rgb ink = rgb_scale(multiply(spot->color, frame->zone->ambient), sun);
    Rgb paper = rgb_scale(tile->color, sun * (spot->is_face || spot->is_pool ? 60 : 42) / 100);
    if (glow)
        paper = rgb_mix(paper, glow, 35);
    return spot_cell(spot, ink, paper);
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
