#include "ui/map/lighting.h"

#include "base/hash.h"
#include "game/query.h"

#include <string.h>

enum { RIM = 36, SHYEST = 20, GUTTER_ODDS = 14, GUTTER_MS = 2 * AMBIENT_STEP_MS };

/* Percent of a light's strength. */
static int falloff(Pos source, Pos cell, int radius)
{
    int part = 100 * pos_distance_squared(source, cell) / (radius * (radius + 1));
    return part <= 12 ? 100 : part <= 45 ? 66 : RIM;
}

static void shine_add(Shine *shine, Rgb color, int percent)
{
    shine->red += rgb_red(color) * percent / 100;
    shine->green += rgb_green(color) * percent / 100;
    shine->blue += rgb_blue(color) * percent / 100;
}

static Rgb shine_color(Shine shine)
{
    int most = max_int(max_int(255, shine.red), max_int(shine.green, shine.blue));
    return rgb(shine.red * 255 / most, shine.green * 255 / most, shine.blue * 255 / most);
}

/* Tiles come in crowds, so each adds less the brighter a cell already is. */
static void crowd_in(Rgb *sum, Rgb color, int percent)
{
    int lit = max_int(rgb_red(*sum), max_int(rgb_green(*sum), rgb_blue(*sum)));
    Shine shine = {0};
    shine_add(&shine, *sum, lit ? 100 - percent / 5 : 100);
    shine_add(&shine, color, lit ? percent * (320 - lit) / 320 : percent);
    *sum = shine_color(shine);
}

/* Flames dip on a few cells at a time. */
static bool gutters(Pos cell, int time_ms)
{
    uint64_t place = hash_number(cell.x, cell.y * MAP_MAX_WIDTH);
    return time_ms &&
           hash_number(place, (time_ms + (int)(place % GUTTER_MS)) / GUTTER_MS) % GUTTER_ODDS == 0;
}

static void cast_tile(Lighting *lighting, const World *world, Pos at, const Tile *tile)
{
    View shine;
    fov_compute(&world->derived.clear, at, tile->radius, &shine);
    FOR_EACH_IN_VIEW (cell, &shine) {
        TileLight *light = &lighting->fixed[cell.y * lighting->width + cell.x];
        int percent = falloff(at, cell, tile->radius);
        Rgb color = tile->light ? tile->light : tile->color;
        light->dims = max_int(light->dims, tile->dims);
        crowd_in(tile->dims      ? &light->shy
                 : tile->flicker ? &light->wavering
                                 : &light->steady,
                 color, percent);
    }
}

static void cast_tiles(Lighting *lighting, const MapFrame *frame)
{
    const Map *map = &frame->world->map;
    size_t cells = (size_t)map->width * map->height;
    lighting_free(lighting);
    lighting->floor = frame->world->floor;
    lighting->width = map->width;
    lighting->height = map->height;
    lighting->fixed = memory_new(cells * sizeof(TileLight));
    lighting->moving = memory_new(cells * sizeof(Shine));
    for (Pos cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            const Tile *tile = zone_tile(frame->content, frame->zone, map_code(map, cell));
            if (tile->radius && !frame->world->derived.daylight)
                cast_tile(lighting, frame->world, cell, tile);
        }
    }
}

void lighting_add(Lighting *lighting, const MapFrame *frame, Pos at, const Light *light)
{
    View shine;
    fov_compute(&frame->world->derived.clear, at, light->radius, &shine);
    FOR_EACH_IN_VIEW (cell, &shine) {
        int percent = percent_of(light->strength, falloff(at, cell, light->radius));
        if (light->flicker && gutters(cell, frame->time_ms))
            percent = percent_of(percent, 100 - light->flicker);
        shine_add(&lighting->moving[cell.y * lighting->width + cell.x], light->color, percent);
    }
}

/* The lantern swings: its bands are centred on the nearest corner of a two-cell grid, so they move
 * on every other step. Its faint rim is lost where tiles shine. Both spare many bytes. */
static void add_lantern(Lighting *lighting, const MapFrame *frame)
{
    const World *world = frame->world;
    WorldContext context = game_world_context(frame->game, frame->content);
    const Light *light = party_light(world, frame->content);
    int radius = party_light_radius(world, &context);
    Pos doubled = {2 * (world->party.x & ~1) + 1, 2 * (world->party.y & ~1) + 1};
    View shine;
    fov_compute(&world->derived.clear, world->party, radius, &shine);
    FOR_EACH_IN_VIEW (cell, &shine) {
        int index = cell.y * lighting->width + cell.x;
        const TileLight *fixed = &lighting->fixed[index];
        int percent = falloff(doubled, (Pos){2 * cell.x, 2 * cell.y}, 2 * radius);
        if (percent > RIM || !(fixed->steady || fixed->wavering))
            shine_add(&lighting->moving[index], light->color, percent_of(light->strength, percent));
    }
}

void lighting_update(Lighting *lighting, const MapFrame *frame)
{
    enum { FADING_TURNS = 3 };
    const World *world = frame->world;
    if (lighting->floor != world->floor || lighting->width != world->map.width ||
        lighting->height != world->map.height)
        cast_tiles(lighting, frame);
    memset(lighting->moving, 0, (size_t)lighting->width * lighting->height * sizeof(Shine));
    if (!world->derived.daylight)
        add_lantern(lighting, frame);
    Glow glows[GLOWS_MAX];
    for (int i = world_glows(world, frame->content, glows) - 1; i >= 0; i--) {
        Light light = *glows[i].light;
        if (glows[i].left && glows[i].left <= FADING_TURNS)
            light.strength = light.strength * 2 / 3;
        lighting_add(lighting, frame, glows[i].at, &light);
    }
}

int lighting_shyness(const World *world, Pos cell, int dims)
{
    if (!within_radius(cell, world->party, dims))
        return 100;
    return within_radius(cell, world->party, dims / 2) ? SHYEST : (100 + SHYEST) / 2;
}

/* One of three levels and a coarse hue, so that a step changes few cells where lights overlap. */
static Rgb banded(Rgb color)
{
    enum { HUE_STEPS = 5 };
    int most = max_int(max_int(1, rgb_red(color)), max_int(rgb_green(color), rgb_blue(color)));
    int level = most >= 240 ? LEVEL_BRIGHT : most >= 140 ? LEVEL_MIDDLING : LEVEL_DIM;
    int channels[] = {rgb_red(color), rgb_green(color), rgb_blue(color)};
    for (int i = 0; i < COUNT_OF(channels); i++)
        channels[i] = (channels[i] * HUE_STEPS + most / 2) / most * level / HUE_STEPS;
    return rgb(channels[0], channels[1], channels[2]);
}

Rgb lighting_at(const Lighting *lighting, const MapFrame *frame, Pos cell)
{
    enum { GUTTERED = 72 };
    int index = cell.y * lighting->width + cell.x;
    const TileLight *fixed = &lighting->fixed[index];
    Shine shine = lighting->moving[index];
    shine_add(&shine, fixed->steady, 100);
    if (fixed->wavering)
        shine_add(&shine, fixed->wavering, gutters(cell, frame->time_ms) ? GUTTERED : 100);
    if (fixed->shy)
        shine_add(&shine, fixed->shy, lighting_shyness(frame->world, cell, fixed->dims));
    return shine.red || shine.green || shine.blue ? banded(shine_color(shine)) : 0;
}

void lighting_free(Lighting *lighting)
{
    free(lighting->fixed);
    free(lighting->moving);
    *lighting = (Lighting){0};
}
