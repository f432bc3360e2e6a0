/* What the party sees: whatever is in line of sight and lit, or near. */
#include "world/turn.h"

#include "content/kinds/floor.h"
#include "content/kinds/zone.h"
#include "world/lights.h"

#include <string.h>

enum {
    MIDDLE = FOV_MAX_RADIUS,
    GHOST_WARNING = 3, /* a ghost shows through rock this far beyond its own sight */
    NEWS_TURNS = 12    /* something out of view for less than this is not announced again */
};

static void survey_cells(World *world, const Content *content)
{
    Derived *derived = &world->derived;
    for (Pos cell = {0, 0}; cell.y < world->map.height; cell.y++) {
        for (cell.x = 0; cell.x < world->map.width; cell.x++) {
            const Tile *tile = tile_coded(content, world->map.tiles[cell.y][cell.x]);
            if (!tile->opaque)
                clearance_add(&derived->clear, cell);
            if (!tile->solid)
                cells_add(&derived->walkable, cell);
        }
    }
    for (int i = 0; i < MAP_MAX_SITES; i++) {
        if (world->map.sites[i].kind == SITE_SCENE)
            cells_remove(&derived->walkable, world->map.sites[i].at);
    }
}

static void survey_light(World *world, const Content *content)
{
    for (Pos cell = {0, 0}; cell.y < world->map.height; cell.y++) {
        for (cell.x = 0; cell.x < world->map.width; cell.x++) {
            int radius = tile_coded(content, world->map.tiles[cell.y][cell.x])->radius;
            if (!radius)
                continue;
            View shine;
            fov_compute(&world->derived.clear, cell, radius, &shine);
            cells_add_view(&world->derived.lit, &shine);
        }
    }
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
    survey_light(world, content);
    sight_aim(world);
}

void sight_aim(World *world)
{
    fov_compute(&world->derived.clear, world->party, SIGHT_RADIUS, &world->derived.line);
}

static void add_glows(const World *world, const Content *content, View *lit)
{
    Glow glows[GLOWS_MAX];
    int count = world_glows(world, content, glows);
    for (const Glow *glow = glows; glow < glows + count; glow++) {
        if (pos_distance(glow->at, world->party) > SIGHT_RADIUS + glow->light->radius)
            continue;
        View shine;
        fov_compute(&world->derived.clear, glow->at, glow->light->radius, &shine);
        view_add(lit, &shine);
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
    view_fill(visible, world->party, party_light_radius(world, context));
    visible->radius = SIGHT_RADIUS;
    for (int y = MIDDLE - SIGHT_RADIUS; y <= MIDDLE + SIGHT_RADIUS; y++) {
        uint64_t beside = ground[y - 1] | ground[y] | ground[y + 1];
        visible->rows[y] &= line[y];
        visible->rows[y] |= lit.rows[y] & line[y] & (beside | beside << 1 | beside >> 1);
    }
}

static bool is_perceived(const World *world, const Content *content, const Actor *actor)
{
    const Mind *mind = actor_mind(world, content, actor);
    return world_sees(world, actor->at) ||
           (mind->ghostly && within_radius(actor->at, world->party, mind->sight + GHOST_WARNING));
}

void sight_meet(const MapTurn *turn, Actor *actor)
{
    bool is_news = !actor->in_view && !actor->remembered && turn->world->turn >= actor->news_at;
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

static void tell_if_new(const MapTurn *turn, Event event)
{
    if (!cells_hold(&turn->world->seen, event.at) && world_sees(turn->world, event.at))
        turn_tell(turn, event);
}

static void take_in_landmarks(const MapTurn *turn)
{
    const Map *map = &turn->world->map;
    if (key_lies_loose(turn->world))
        tell_if_new(turn, (Event){EVENT_KEY_SIGHTED, .at = map->key});
    tell_if_new(turn, (Event){EVENT_DOOR_SIGHTED, .at = map->door});
    for (const Site *site = map->sites; site < map->sites + MAP_MAX_SITES; site++) {
        if (site->kind == SITE_SCENE)
            tell_if_new(turn, (Event){EVENT_SCENE_SIGHTED, .subject = site->scene, .at = site->at});
        else if (site->kind == SITE_SPAWNER)
            tell_if_new(turn, (Event){EVENT_SPAWNER_SIGHTED, .at = site->at});
    }
}

bool sight_take_in(const MapTurn *turn)
{
    World *world = turn->world;
    sight_light(world, turn->context);
    if (turn->context->events)
        take_in_landmarks(turn);
    FOR_EACH_ACTOR (actor, world)
        take_in_actor(turn, actor);
    return cells_add_view(&world->seen, &world->derived.visible);
}
