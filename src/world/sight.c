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

/* Casts afresh the light of generated tiles on some rows. */
static void survey_light(World *world, const Content *content, int top, int bottom)
{
    const Map *map = &world->map;
    uint8_t radii[GLYPH_COUNT];
    for (int code = 0; code < GLYPH_COUNT; code++)
        radii[code] = (uint8_t)tile_coded(content, (char)code)->radius;
    top = max_int(top, 0);
    bottom = min_int(bottom, map->height - 1);
    CellSet *lit = &world->derived.lit;
    memset(lit->rows + top, 0, (bottom - top + 1) * sizeof lit->rows[0]);
    int last = min_int(bottom + TILE_MAX_RADIUS, map->height - 1);
    for (Pos cell = {0, max_int(top - TILE_MAX_RADIUS, 0)}; cell.y <= last; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            char code = map->tiles[cell.y][cell.x];
            int radius = radii[code & (GLYPH_COUNT - 1)];
            if (!radius || cell.y + radius < top || cell.y - radius > bottom ||
                patched_code(map, &world->patches, cell) != code)
                continue;
            View shine;
            fov_compute(&world->derived.clear, cell, radius, &shine);
            cells_add_view(lit, &shine);
        }
    }
}

void sight_resurvey(World *world, const Content *content, const Ground *ground)
{
    int top = MAP_MAX_HEIGHT, bottom = -1;
    bool is_sight_changed = false;
    for (const Stir *stir = ground->stirs; stir < ground->stirs + ground->stir_count; stir++) {
        const Tile *now = world_tile(world, content, stir->at);
        const Tile *before = tile_coded(content, stir->before);
        const Tile *generated = map_tile(&world->map, content, stir->at);
        survey_cell(world, content, now, stir->at);
        is_sight_changed |= now->opaque != before->opaque;
        int reach = now->opaque != before->opaque             ? TILE_MAX_RADIUS
                    : now == generated || before == generated ? generated->radius
                                                              : 0;
        if (reach) {
            top = min_int(top, stir->at.y - reach);
            bottom = max_int(bottom, stir->at.y + reach);
        }
    }
    if (bottom >= 0) {
        survey_light(world, content, top, bottom);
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
    survey_light(world, content, 0, world->map.height);
    derived->light_stamp = light_stamp_of(world, content);
    sight_aim(world);
}

void sight_aim(World *world)
{
    fov_compute(&world->derived.clear, world->party, SIGHT_RADIUS, &world->derived.line);
}

static void add_shine(const World *world, Pos at, int radius, View *lit)
{
    if (!view_meets_square(&world->derived.line, at, radius))
        return;
    View shine;
    fov_compute(&world->derived.clear, at, radius, &shine);
    view_add(lit, &shine);
}

static void add_glows(const World *world, const Content *content, View *lit)
{
    Glow glows[GLOWS_MAX];
    for (int i = 0, count = world_glows(world, content, glows); i < count; i++)
        add_shine(world, glows[i].at, glows[i].light->radius, lit);
    FOR_EACH_PATCH (patch, &world->patches) {
        int radius = tile_coded(content, patch->code)->radius;
        if (radius && patch->code != map_code(&world->map, patch_at(patch)))
            add_shine(world, patch_at(patch), radius, lit);
    }
}

/* A lit wall shows only beside lit ground that is in sight, or it would give away light behind it.
 */
void sight_light(World *world, const WorldContext *context)
{
    Derived *derived = &world->derived;
    const uint64_t *line = derived->line.rows;
    View lit = {.eye = world->party, .radius = SIGHT_RADIUS};
    uint64_t ground[FOV_SIDE] = {0};
    add_glows(world, context->content, &lit);
    int top = MIDDLE;
    int bottom = MIDDLE;
    while (top > MIDDLE - SIGHT_RADIUS && line[top - 1])
        top--;
    while (bottom < MIDDLE + SIGHT_RADIUS && line[bottom + 1])
        bottom++;
    for (int y = top; y <= bottom; y++) {
        Pos middle = {world->party.x, world->party.y + y - MIDDLE};
        lit.rows[y] = line[y] & (lit.rows[y] | cells_row(&derived->lit, middle));
        ground[y] = lit.rows[y] & clearance_row(&derived->clear, middle);
    }
    View *visible = &derived->visible;
    memset(visible, 0, sizeof *visible);
    int near = party_light_radius(world, context);
    view_fill(visible, world->party, near);
    visible->radius = SIGHT_RADIUS;
    for (int y = MIDDLE - near; y <= MIDDLE + near; y++)
        visible->rows[y] &= line[y];
    for (int y = top; y <= bottom; y++) {
        uint64_t beside = ground[y - 1] | ground[y] | ground[y + 1];
        visible->rows[y] |= lit.rows[y] & (beside | beside << 1 | beside >> 1);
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
    if (turn->context->events)
        take_in_landmarks(turn);
    take_in_vaults(world, turn->content);
    FOR_EACH_ACTOR (actor, world)
        take_in_actor(turn, actor);
    return cells_add_view(&world->seen, &world->derived.visible);
}
