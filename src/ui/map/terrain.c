#include "ui/map/terrain.h"

#include "base/hash.h"
#include "fx/clouds.h"
#include "ui/map/spot.h"
#include "ui/map/symbols.h"

#include <string.h>

const Tile *spot_tile(const MapFrame *frame, Pos cell)
{
    return zone_tile(frame->content, frame->zone, world_known_code(frame->world, cell));
}

int spot_sun(const Spot *spot)
{
    const Tile *tile = spot->tile;
    /* The sun stands to the south-east, but what is drawn from the front throws its shadow down. */
    const Tile *above = spot_tile(spot->frame, pos_step(spot->at, DIR_N));
    Relief relief = {tile->height, tile->slope, !tile->canopy && above->canopy};
    return cloud_light(spot->x, spot->y, relief, spot->frame->time_ms);
}

/* Each cell changes seldom and at its own moment, which keeps the bytes down. */
static bool is_stirring(Motion motion, Pos at, int time_ms)
{
    int tick = time_ms / 300;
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

static Spot spot_at(const MapFrame *frame, const Lighting *lighting, Pos at)
{
    const Tile *tile = spot_tile(frame, at);
    Pos below = pos_step(at, DIR_S);
    Spot spot = {frame, at, tile, world_sees(frame->world, at), .color = tile->color};
    spot.is_plain = tile->code == CODE_FLOOR || tile->code == CODE_WALL;
    spot.is_face =
        tile->wall && world_has_seen(frame->world, below) && !spot_tile(frame, below)->wall;
    spot.is_pool = tile->motion == MOTION_RIPPLE && tile->solid;
    spot.stirs = spot.in_sight && tile->motion && is_stirring(tile->motion, at, frame->time_ms);
    bool varies = !spot.is_plain && (tile->motion == MOTION_STILL || tile->motion == MOTION_SWAY);
    bool shimmers = spot.stirs && (!frame->app->lean || tile->radius);
    if (varies ? hash_number(at.x * MAP_MAX_HEIGHT, at.y) % 3 == 0 : shimmers)
        spot.color = tile->shade;
    if (spot.in_sight)
        spot.light = lighting_at(lighting, frame, at);
    else if (frame->app->lean)
        spot.light = lighting_lasting(lighting, at);
    return spot;
}

static Colors colors_of(const Spot *spot)
{
    bool is_painted = spot->frame->is_painted;
    if (spot->frame->world->derived.daylight)
        return is_painted ? paint_daylit(spot) : sketch_daylit(spot);
    if (spot->in_sight)
        return is_painted ? paint_lit(spot) : sketch_lit(spot);
    return is_painted ? paint_remembered(spot) : sketch_remembered(spot);
}

/* Each half of a wide tile leans toward its neighbour's light, which keeps the fall smooth. */
static Shine light_toward(const Spot *spot, const Lighting *lighting, Pos beside)
{
    const MapFrame *frame = spot->frame;
    if (!world_sees(frame->world, beside) || spot_tile(frame, beside)->wall != spot->tile->wall)
        return spot->light;
    Shine own = spot->light, other = lighting_at(lighting, frame, beside);
    return (Shine){(3 * own.red + other.red) / 4, (3 * own.green + other.green) / 4,
                   (3 * own.blue + other.blue) / 4};
}

/* `part` is a place within the tile, from its top left. */
static int glyph_of(const Spot *spot, Pos part)
{
    const MapFrame *frame = spot->frame;
    const Tile *tile = spot->tile;
    Pos size = frame->layout.tile;
    const Picture *large = &tile->large;
    bool has_signs = tile->signs.count && !app_is_ascii(frame->app);
    bool is_left = part.x == 0, is_low = part.y == size.y - 1;
    if (size.x > 1 && has_signs && tile->signs.pair[0])
        return is_low || tile->fills || tile->height ? sign_drawn(tile->signs.pair[part.x]) : ' ';
    if (size.x > 1 && !has_signs && large->height)
        return picture_at(large, part.x, large->height - size.y + part.y);
    int phase = spot->stirs + part.x + 3 * (size.y - 1 - part.y);
    int count = has_signs ? tile->signs.count : (int)strlen(tile->glyphs);
    int variant = map_variant(&frame->world->map, frame->content, tile, spot->at, phase, count);
    if (!tile->fills && !tile->wall && !spot->is_pool && !(is_left && is_low)) {
        /* A fence runs on through its tile, to meet the next. */
        if (!tile->turns || !(variant ? is_low : is_left))
            return ' ';
        variant = variant > 0;
    }
    return has_signs ? sign_drawn(tile->signs.variants[variant]) : tile->glyphs[variant];
}

/* By day a doubled tile gives its outer corners to the ground around it, which rounds off ponds,
 * trees and gables. Returns that ground, or NULL. */
static const Tile *ground_at_corner(const Spot *spot, Pos part)
{
    const MapFrame *frame = spot->frame;
    if (frame->layout.tile.y < 2 || !frame->world->derived.daylight ||
        (spot->tile->slope == 100 && !spot->tile->wall))
        return NULL;
    const Tile *beside = spot_tile(frame, pos_step(spot->at, part.x ? DIR_E : DIR_W));
    const Tile *beyond = spot_tile(frame, pos_step(spot->at, part.y ? DIR_S : DIR_N));
    bool is_around =
        beside->code && beside->paper == beyond->paper && beside->paper != spot->tile->paper;
    return is_around && !beside->solid ? beside : NULL;
}

static void draw_tile(Surface *cells, const Spot *whole, const Lighting *lighting)
{
    const MapFrame *frame = whole->frame;
    Pos size = frame->layout.tile, camera = frame->layout.camera;
    Pos corner = {(whole->at.x - camera.x) * size.x, (whole->at.y - camera.y) * size.y};
    bool is_smoothed = size.x > 1 && frame->is_painted && whole->in_sight;
    Spot spot = *whole;
    for (Pos part = {0, 0}; part.x < size.x; part.x++) {
        if (is_smoothed)
            spot.light = light_toward(whole, lighting, pos_step(spot.at, part.x ? DIR_E : DIR_W));
        for (part.y = 0; part.y < size.y; part.y++) {
            spot.x = (float)spot.at.x + (float)part.x / (float)size.x;
            spot.y = (float)spot.at.y + (float)part.y / (float)size.y;
            spot.is_face = whole->is_face && part.y == size.y - 1;
            const Tile *ground = ground_at_corner(whole, part);
            spot.tile = ground ? ground : whole->tile;
            Colors colors = colors_of(&spot);
            int glyph = colors.glyph ? colors.glyph : ground ? ' ' : glyph_of(&spot, part);
            surface_put(cells, corner.x + part.x, corner.y + part.y,
                        (Cell){glyph, colors.ink, colors.paper, colors.attrs});
        }
    }
}

/* A mark is 0 for a tile that is not drawn. */
enum { CHANGEFUL = UINT16_MAX };

static uint16_t mark_of(const World *world, Pos at, bool is_light_still)
{
    if (!cells_hold(&world->seen, at))
        return 0;
    bool in_sight = world_sees(world, at);
    if (!is_light_still && (in_sight || world->derived.daylight))
        return CHANGEFUL;
    Pos below = pos_step(at, DIR_S);
    int code_below = world_has_seen(world, below) ? world_known_code(world, below) : 0;
    return (uint16_t)(in_sight << 14 | code_below << 7 | world_known_code(world, at));
}

static void start_afresh_if_moved(Terrain *terrain, const MapFrame *frame)
{
    const App *app = frame->app;
    const World *world = frame->world;
    const MapLayout *layout = &frame->layout;
    const int64_t view[] = {layout->camera.x,
                            layout->camera.y,
                            layout->window.x,
                            layout->window.y,
                            layout->tile.x,
                            layout->tile.y,
                            app->depth,
                            app->lean,
                            app_is_ascii(app),
                            world->floor,
                            world->map.width,
                            world->map.height,
                            (intptr_t)frame->zone,
                            world->derived.daylight ? frame->time_ms : -1};
    uint64_t hash = HASH_START;
    for (int i = 0; i < COUNT_OF(view); i++)
        hash = hash_number(hash, view[i]);
    if (hash == terrain->view)
        return;
    terrain->view = hash;
    surface_resize(&terrain->cells, layout->map.width, layout->map.height);
    free(terrain->marks);
    terrain->marks =
        memory_new((size_t)layout->window.x * layout->window.y * sizeof *terrain->marks);
}

void terrain_draw(Terrain *terrain, const MapFrame *frame, const Lighting *lighting)
{
    const World *world = frame->world;
    const MapLayout *layout = &frame->layout;
    Pos camera = layout->camera, size = layout->tile;
    Pos end = {min_int(world->map.width, camera.x + layout->window.x),
               min_int(world->map.height, camera.y + layout->window.y)};
    bool is_light_still = !lighting->has_moving && !world->patches.count;
    start_afresh_if_moved(terrain, frame);
    for (Pos at = {0, max_int(0, camera.y)}; at.y < end.y; at.y++) {
        for (at.x = max_int(0, camera.x); at.x < end.x; at.x++) {
            Pos place = {at.x - camera.x, at.y - camera.y};
            uint16_t *was = &terrain->marks[place.y * layout->window.x + place.x];
            uint16_t mark = mark_of(world, at, is_light_still);
            if (mark == *was && mark != CHANGEFUL)
                continue;
            *was = mark;
            if (mark) {
                Spot spot = spot_at(frame, lighting, at);
                draw_tile(&terrain->cells, &spot, lighting);
            } else {
                draw_fill(&terrain->cells,
                          (Rect){place.x * size.x, place.y * size.y, size.x, size.y},
                          COLOR_DEFAULT);
            }
        }
    }
    for (int y = 0; y < layout->map.height; y++)
        memcpy(surface_at(frame->surface, layout->map.x, layout->map.y + y),
               surface_at(&terrain->cells, 0, y), layout->map.width * sizeof(Cell));
}

void terrain_free(Terrain *terrain)
{
    surface_free(&terrain->cells);
    free(terrain->marks);
}
