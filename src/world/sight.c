/* What the party sees: whatever is in line of sight and lit, or near. */
#include "world/turn.h"

#include "base/hash.h"
#include "content/kinds/floor.h"
#include "content/kinds/vault.h"
#include "content/kinds/zone.h"
#include "world/terrain.h"

#include <string.h>

enum {
    MIDDLE = FOV_MAX_RADIUS,
    GHOST_WARNING = 3, /* a ghost shows through rock this far beyond its own sight */
    NEWS_TURNS = 12    /* something out of view for less than this is not announced again */
};

static void survey_cells(World *world, const Content *content)
{
    Derived *derived = &world->derived;
    for (int y = 0; y < world->map.height; y++) {
        const char *codes = world->map.tiles[y];
        /* A run of one tile at a time. */
        for (Range run = {0, 0}; run.low < world->map.width; run.low = ++run.high) {
            while (run.high + 1 < world->map.width && codes[run.high + 1] == codes[run.low])
                run.high++;
            const Tile *tile = tile_coded(content, codes[run.low]);
            derived->light_reach = max_int(derived->light_reach, tile->radius);
            if (!tile->opaque)
                clearance_add_run(&derived->clear, y, run);
            if (!tile->solid)
                row_add_run(derived->walkable.rows[y], run);
            if (tile_is_hazard(tile))
                row_add_run(derived->hazards.rows[y], run);
            if (change_by(content, 0, (char)tile->code, true))
                row_add_run(derived->touchable.rows[y], run);
        }
    }
    FOR_EACH_SITE (site, &world->map) {
        if (site->kind == SITE_SCENE)
            cells_remove(&derived->walkable, site->at);
    }
}

static void survey_cell(World *world, const Content *content, const Tile *tile, Pos cell)
{
    Derived *derived = &world->derived;
    (tile->opaque ? clearance_remove : clearance_add)(&derived->clear, cell);
    if (change_by(content, 0, (char)tile->code, true))
        cells_add(&derived->touchable, cell);
    cells_set(&derived->hazards, cell, tile_is_hazard(tile));
    cells_set(&derived->walkable, cell, !tile->solid && site_at(&world->map, SITE_SCENE, cell) < 0);
}

/* A hash of the patches that put out a generated light, or that let light through or stop it. */
static uint64_t light_stamp_of(const World *world, const Content *content)
{
    uint64_t stamp = 0;
    FOR_EACH_PATCH (patch, &world->patches) {
        const Tile *now = tile_coded(content, patch->code);
        const Tile *generated = map_tile(&world->map, content, patch_at(patch));
        if (now != generated && (generated->radius || now->opaque != generated->opaque))
            stamp = hash_number(stamp, (patch->y * MAP_MAX_WIDTH + patch->x) * 2 + now->opaque);
    }
    return stamp;
}

/* The part of the map that is within `reach` moves of some area. */
static Rect area_around(const Map *map, Rect area, int reach)
{
    Pos first = {max_int(area.x - reach, 0), max_int(area.y - reach, 0)};
    return (Rect){first.x, first.y, min_int(area.x + area.width + reach, map->width) - first.x,
                  min_int(area.y + area.height + reach, map->height) - first.y};
}

/* Casts afresh the light of generated tiles on an area. */
static void survey_light(World *world, const Content *content, Rect area)
{
    const Map *map = &world->map;
    Derived *derived = &world->derived;
    uint8_t radii[GLYPH_COUNT];
    for (int code = 0; code < GLYPH_COUNT; code++)
        radii[code] = (uint8_t)tile_coded(content, (char)code)->radius;
    cells_remove_area(&derived->lit, area);
    const Rect lamps = area_around(map, area, derived->light_reach);
    FOR_EACH_XY (x, y, lamps) {
        Pos cell = {x, y};
        char code = map->tiles[y][x];
        int radius = radii[code & (GLYPH_COUNT - 1)];
        if (!radius || !rect_holds(rect_inset(area, -radius, -radius), cell) ||
            patched_code(map, &world->patches, cell) != code)
            continue;
        View shine;
        fov_compute(&derived->clear, cell, radius, &shine);
        cells_add_view(&derived->lit, &shine);
    }
}

void sight_resurvey(World *world, const Content *content, const Ground *ground)
{
    Pos first = {MAP_MAX_WIDTH, MAP_MAX_HEIGHT}, last = {-1, -1};
    bool is_sight_changed = false;
    for (const Stir *stir = ground->stirs; stir < ground->stirs + ground->stir_count; stir++) {
        const Tile *now = world_tile(world, content, stir->at);
        const Tile *before = tile_coded(content, stir->before);
        const Tile *generated = map_tile(&world->map, content, stir->at);
        survey_cell(world, content, now, stir->at);
        is_sight_changed |= now->opaque != before->opaque;
        if (now->opaque != before->opaque ||
            (generated->radius && (now == generated || before == generated))) {
            first = (Pos){min_int(first.x, stir->at.x), min_int(first.y, stir->at.y)};
            last = (Pos){max_int(last.x, stir->at.x), max_int(last.y, stir->at.y)};
        }
    }
    if (last.x >= 0) {
        Rect changed = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
        survey_light(world, content, area_around(&world->map, changed, world->derived.light_reach));
        world->derived.light_stamp = light_stamp_of(world, content);
    }
    if (is_sight_changed)
        sight_aim(world);
}

void sight_survey(World *world, const Content *content)
{
    Derived *derived = &world->derived;
    memset(derived, 0, sizeof *derived);
    derived->lantern = content_find(content, KIND_LIGHT, "lantern");
    FOR_EACH_ID (id, content, KIND_LIGHT_SPELL)
        derived->hiding |= (unsigned)light_spell_of(content, id)->hides << (id - 1);
    derived->minds[ACTOR_GUARD] = content_find(content, KIND_MIND, "guard");
    derived->minds[ACTOR_ROAMER] = content_find(content, KIND_MIND, "roamer");
    derived->minds[ACTOR_SPAWNED] = content_find(content, KIND_MIND, "spawned");
    derived->daylight = zone_of(content, floor_of(content, world->floor)->zone)->daylight;
    derived->clear.width = world->map.width;
    derived->clear.height = world->map.height;
    survey_cells(world, content);
    FOR_EACH_PATCH (patch, &world->patches)
        survey_cell(world, content, tile_coded(content, patch->code), patch_at(patch));
    survey_light(world, content, (Rect){0, 0, world->map.width, world->map.height});
    derived->tiles_stamp = hash_words(world->map.height * MAP_MAX_WIDTH + world->map.width,
                                      world->map.tiles, sizeof world->map.tiles) |
                           1;
    derived->light_stamp = light_stamp_of(world, content);
    sight_aim(world);
}

void sight_aim(World *world)
{
    fov_compute(&world->derived.clear, world->party, SIGHT_RADIUS, &world->derived.line);
}

/* A light that could reach nothing dark, as most in a blaze, is not cast. */
static void dispel(const World *world, Pos at, int radius, View *dark)
{
    View shine;
    view_fill(&shine, at, radius);
    if (!view_meets(dark, &shine))
        return;
    fov_compute(&world->derived.clear, at, radius, &shine);
    view_remove(dark, &shine);
}

static void dispel_by_glows(const World *world, const Content *content, View *dark)
{
    Glow glows[GLOWS_MAX];
    for (int i = 0, count = world_glows(world, content, glows); i < count; i++)
        dispel(world, glows[i].at, glows[i].light->radius, dark);
    FOR_EACH_PATCH (patch, &world->patches) {
        int radius = tile_coded(content, patch->code)->radius;
        if (radius && patch->code != map_code(&world->map, patch_at(patch)))
            dispel(world, patch_at(patch), radius, dark);
    }
}

static Pos middle_of_row(const World *world, int y)
{
    return (Pos){world->party.x, world->party.y + y - MIDDLE};
}

/* A lit wall shows only beside lit ground that is in sight, or it would give away light behind it.
 */
void sight_light(World *world, const WorldContext *context)
{
    Derived *derived = &world->derived;
    const uint64_t *line = derived->line.rows;
    int top = MIDDLE;
    int bottom = MIDDLE;
    while (top > MIDDLE - SIGHT_RADIUS && line[top - 1])
        top--;
    while (bottom < MIDDLE + SIGHT_RADIUS && line[bottom + 1])
        bottom++;
    View dark = {.eye = world->party, .radius = SIGHT_RADIUS};
    for (int y = top; y <= bottom; y++)
        dark.rows[y] = line[y] & ~cells_row(&derived->lit, middle_of_row(world, y));
    dispel_by_glows(world, context->content, &dark);
    uint64_t ground[FOV_SIDE];
    ground[top - 1] = ground[bottom + 1] = 0;
    for (int y = top; y <= bottom; y++)
        ground[y] =
            (line[y] ^ dark.rows[y]) & clearance_row(&derived->clear, middle_of_row(world, y));
    View *visible = &derived->visible;
    memset(visible, 0, sizeof *visible);
    int near = party_light_radius(world, context);
    view_fill(visible, world->party, near);
    visible->radius = SIGHT_RADIUS;
    for (int y = MIDDLE - near; y <= MIDDLE + near; y++)
        visible->rows[y] &= line[y];
    for (int y = top; y <= bottom; y++) {
        uint64_t beside = ground[y - 1] | ground[y] | ground[y + 1];
        visible->rows[y] |= (line[y] ^ dark.rows[y]) & (beside | beside << 1 | beside >> 1);
    }
}

/* Eyes that were on it as the lantern went out stay on it, or nobody could creep up on a patrol. */
static bool is_kept_in_view(const World *world, const Content *content, const Actor *actor)
{
    return actor->in_view && lantern_is_off(world) && view_holds(&world->derived.line, actor->at) &&
           within_radius(actor->at, world->party,
                         light_of(content, world->derived.lantern)->radius);
}

static bool is_perceived(const World *world, const Content *content, const Actor *actor)
{
    const Mind *mind = actor_mind(world, content, actor);
    return world_sees(world, actor->at) || is_kept_in_view(world, content, actor) ||
           (mind->ghostly && within_radius(actor->at, world->party,
                                           max_int(mind->sight + GHOST_WARNING,
                                                   actor_sight(world, content, actor))));
}

void sight_meet(const MapTurn *turn, Actor *actor)
{
    bool is_news = !actor_is_known(actor) && turn->world->turn >= actor->news_at;
    actor->in_view = true;
    if (is_news)
        turn_tell_of(turn, actor, actor->pack ? EVENT_PACK_SIGHTED : EVENT_STALKER_SIGHTED);
}

static void take_in_actor(const MapTurn *turn, Actor *actor)
{
    if (is_perceived(turn->world, turn->content, actor)) {
        sight_meet(turn, actor);
    } else if (actor->in_view) {
        actor->in_view = false;
        actor->news_at = turn->world->turn + NEWS_TURNS;
    }
    actor->remembered = actor->state == STATE_IDLE && (actor->in_view || actor->remembered);
}

static inline void tell_if_new(const MapTurn *turn, Event event)
{
    if (!cells_hold(&turn->world->seen, event.at) && world_sees(turn->world, event.at))
        turn_tell(turn, event);
}

/* A puzzle is shown whole, with the path round it, once its prize has been seen. */
static void take_in_vaults(World *world, const Content *content)
{
    const Map *map = &world->map;
    FOR_EACH_SITE (site, map) {
        if (!site->vault || cells_hold(&world->seen, site->at) || !world_sees(world, site->at))
            continue;
        const Picture *art = &vault_of(content, site->vault)->art;
        for (int y = -1; y <= art->height; y++) {
            for (int x = -1; x <= art->width; x++) {
                Pos cell = {site->corner.x + x, site->corner.y + y};
                if (map_holds(map, cell))
                    cells_add(&world->seen, cell);
            }
        }
    }
}

static void take_in_landmarks(const MapTurn *turn)
{
    const Map *map = &turn->world->map;
    if (key_lies_loose(turn->world))
        tell_if_new(turn, (Event){EVENT_KEY_SIGHTED, .at = map->key});
    tell_if_new(turn, (Event){EVENT_DOOR_SIGHTED, .at = map->door});
    FOR_EACH_SITE (site, map) {
        if (site->vault)
            tell_if_new(turn, (Event){EVENT_VAULT_SIGHTED, .subject = site->vault, .at = site->at});
        else if (site->kind == SITE_SCENE)
            tell_if_new(turn, (Event){EVENT_SCENE_SIGHTED, .subject = site->scene, .at = site->at});
        else if (site->kind == SITE_SPAWNER)
            tell_if_new(turn, (Event){EVENT_SPAWNER_SIGHTED, .at = site->at});
        else if (site->kind == SITE_CACHE)
            tell_if_new(turn, (Event){EVENT_CACHE_SIGHTED, .subject = site->pack, .at = site->at});
    }
}

bool sight_take_in(const MapTurn *turn)
{
    World *world = turn->world;
    sight_light(world, turn->context);
    terrain_remember(world);
    bool may_be_news = !cells_hold_view(&world->seen, &world->derived.visible);
    if (may_be_news && turn->context->events)
        take_in_landmarks(turn);
    if (may_be_news)
        take_in_vaults(world, turn->content);
    FOR_EACH_ACTOR (actor, world)
        take_in_actor(turn, actor);
    return may_be_news && cells_add_view(&world->seen, &world->derived.visible);
}
