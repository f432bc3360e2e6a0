#include "ui/map/lighting.h"

#include "fx/noise.h"
#include "game/query.h"

#include <string.h>

enum { RIM = 9, FLAT = 60, SHYEST = 20, WAVER = 30 };

/* Percent of a light's strength: a bright heart and a long soft skirt, with enough left at the rim
 * to tell what is in sight from what is remembered. */
static int falloff(Pos source, Pos cell, int radius)
{
    int squared = pos_distance_squared(source, cell), whole = radius * (radius + 1) + 1;
    return RIM + (100 - RIM) * (whole - squared) / (whole + 3 * squared / 2);
}

/* Tiles come in crowds, so each adds less the brighter a cell already is. */
static void crowd_in(Rgb *sum, Rgb color, int percent)
{
    Shine shine = {0};
    shine_add(&shine, *sum, 100);
    int room = 270 - shine_level(shine);
    shine_add(&shine, color, percent * room * room / (270 * 270));
    *sum = shine_color(shine);
}

/* Percent of its strength that a flame has just now. Neighbouring places waver together. */
static int waver(const MapFrame *frame, Pos cell, int depth)
{
    if (!frame->is_painted)
        return 100;
    float beat = (float)(frame->time_ms / AMBIENT_STEP_MS % 4096) * 0.43f;
    float dip = noise_smooth(1, (float)cell.x / 7 + beat, (float)cell.y / 7 - beat / 3);
    return 100 - (int)(dip * (float)depth);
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

static bool is_cast_for(const Lighting *lighting, const MapFrame *frame)
{
    const Map *map = &frame->world->map;
    bool is_same = lighting->zone == frame->zone &&
                   lighting->stamp == frame->world->derived.light_stamp &&
                   lighting->width == map->width && lighting->height == map->height;
    for (int y = 0; is_same && y < map->height; y++)
        is_same = memcmp(lighting->codes + y * map->width, map->tiles[y], map->width) == 0;
    return is_same;
}

static void cast_tiles(Lighting *lighting, const MapFrame *frame)
{
    const Map *map = &frame->world->map;
    size_t cells = (size_t)map->width * map->height;
    lighting_free(lighting);
    lighting->zone = frame->zone;
    lighting->width = map->width;
    lighting->height = map->height;
    lighting->stamp = frame->world->derived.light_stamp;
    lighting->codes = memory_new(cells);
    lighting->fixed = memory_new(cells * sizeof(TileLight));
    lighting->moving = memory_new(cells * sizeof(Shine));
    for (Pos cell = {0, 0}; cell.y < map->height; cell.y++) {
        memcpy(lighting->codes + cell.y * map->width, map->tiles[cell.y], map->width);
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            const Tile *tile = zone_tile(frame->content, frame->zone, map_code(map, cell));
            if (tile->radius && !frame->world->derived.daylight &&
                patched_code(map, &frame->world->patches, cell) == tile->code)
                cast_tile(lighting, frame->world, cell, tile);
        }
    }
}

void lighting_add(Lighting *lighting, const MapFrame *frame, Pos at, const Light *light)
{
    View shine;
    fov_compute(&frame->world->derived.clear, at, light->radius, &shine);
    lighting->has_moving = true;
    int strength = percent_of(light->strength, waver(frame, at, 2 * light->flicker));
    FOR_EACH_IN_VIEW (cell, &shine) {
        int percent = frame->is_painted ? falloff(at, cell, light->radius) : FLAT;
        shine_add(&lighting->moving[cell.y * lighting->width + cell.x], light->color,
                  strength * percent / 100);
    }
}

static void add_lantern(Lighting *lighting, const MapFrame *frame)
{
    WorldContext context = game_world_context(frame->game, frame->content);
    Light light = *party_light(frame->world, frame->content);
    light.radius = party_light_radius(frame->world, &context);
    lighting_add(lighting, frame, frame->world->party, &light);
}

/* Whether a like tile, in the same square of four cells and before this one, shines for it. */
static bool is_shone_for(const World *world, const CellPatch *patch)
{
    for (int corner = 0; corner < patch->y % 2 * 2 + patch->x % 2; corner++) {
        Pos cell = {patch->x / 2 * 2 + corner % 2, patch->y / 2 * 2 + corner / 2};
        if (patched_code(&world->map, &world->patches, cell) == patch->code)
            return true;
    }
    return false;
}

/* A blaze is many lights side by side, so one stands for every four, and together they are steady.
 */
static void add_changed_tiles(Lighting *lighting, const MapFrame *frame)
{
    enum { IN_A_CROWD = 80 };
    const World *world = frame->world;
    FOR_EACH_PATCH (patch, &world->patches) {
        const Tile *tile = zone_tile(frame->content, frame->zone, patch->code);
        Pos at = patch_at(patch);
        if (tile->radius && patch->code != map_code(&world->map, at) &&
            pos_distance(at, world->party) <= SIGHT_RADIUS + tile->radius &&
            !is_shone_for(world, patch))
            lighting_add(lighting, frame, at,
                         &(Light){.color = tile->light,
                                  .radius = tile->radius,
                                  .flicker = tile->fills ? 0 : tile->flicker,
                                  .strength = tile->fills ? IN_A_CROWD : 100});
    }
}

void lighting_update(Lighting *lighting, const MapFrame *frame)
{
    enum { FADING_TURNS = 3 };
    const World *world = frame->world;
    if (!is_cast_for(lighting, frame))
        cast_tiles(lighting, frame);
    memset(lighting->moving, 0, (size_t)lighting->width * lighting->height * sizeof(Shine));
    lighting->has_moving = false;
    if (!world->derived.daylight)
        add_lantern(lighting, frame);
    add_changed_tiles(lighting, frame);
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

Shine lighting_lasting(const Lighting *lighting, Pos cell)
{
    const TileLight *fixed = &lighting->fixed[cell.y * lighting->width + cell.x];
    Shine shine = {0};
    shine_add(&shine, fixed->steady, 100);
    shine_add(&shine, fixed->wavering, 100);
    return shine;
}

Shine lighting_at(const Lighting *lighting, const MapFrame *frame, Pos cell)
{
    int index = cell.y * lighting->width + cell.x;
    const TileLight *fixed = &lighting->fixed[index];
    if (frame->app->lean && (fixed->steady || fixed->wavering))
        return lighting_lasting(lighting, cell);
    Shine shine = lighting->moving[index];
    if (fixed->steady)
        shine_add(&shine, fixed->steady, 100);
    if (fixed->wavering)
        shine_add(&shine, fixed->wavering, waver(frame, cell, WAVER));
    if (fixed->shy)
        shine_add(&shine, fixed->shy, lighting_shyness(frame->world, cell, fixed->dims));
    return shine;
}

void lighting_free(Lighting *lighting)
{
    free(lighting->codes);
    free(lighting->fixed);
    free(lighting->moving);
    *lighting = (Lighting){0};
}
