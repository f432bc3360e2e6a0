/* The map in an observation: only what has been seen, through game/map_query.h. */
#include "content/kinds/tile.h"
#include "game/map_query.h"
#include "record/json.h"
#include "record/observation.h"

enum { UNSEEN = ' ' };

static void add_tiles(Buffer *out, const World *world, bool present[GLYPH_COUNT])
{
    json_open(out, "tiles", '[');
    for (Pos cell = {0, 0}; cell.y < world->map.height; cell.y++) {
        char row[MAP_MAX_WIDTH + 1] = {0};
        for (cell.x = 0; cell.x < world->map.width; cell.x++) {
            char code = world->map.tiles[cell.y][cell.x];
            row[cell.x] = (char)(code && cells_hold(&world->seen, cell) ? code : UNSEEN);
            present[row[cell.x] & (GLYPH_COUNT - 1)] = true;
        }
        json_text(out, NULL, row);
    }
    json_close(out, ']');
}

static void add_legend(Buffer *out, const Content *content, const bool present[GLYPH_COUNT])
{
    json_open(out, "legend", '[');
    for (int code = UNSEEN + 1; code < GLYPH_COUNT; code++) {
        if (!present[code])
            continue;
        const Tile *tile = tile_coded(content, (char)code);
        json_open(out, NULL, '{');
        json_text(out, "code", (const char[]){(char)code, '\0'});
        json_text(out, "id", tile->block.id);
        json_flag(out, "walkable", !tile->solid);
        json_flag(out, "opaque", tile->opaque);
        json_close(out, '}');
    }
    json_close(out, ']');
}

/* As runs of cells, [y, first x, last x]. */
static void add_view(Buffer *out, const World *world)
{
    json_open(out, "in_view", '[');
    for (Pos cell = {0, 0}; cell.y < world->map.height; cell.y++) {
        for (cell.x = 0; cell.x < world->map.width; cell.x++) {
            if (!world_sees(world, cell))
                continue;
            json_open(out, NULL, '[');
            json_int(out, NULL, cell.y);
            json_int(out, NULL, cell.x);
            while (world_sees(world, (Pos){cell.x + 1, cell.y}))
                cell.x++;
            json_int(out, NULL, cell.x);
            json_close(out, ']');
        }
    }
    json_close(out, ']');
}

static void add_landmarks(Buffer *out, const Game *game, const Content *content)
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    json_open(out, "landmarks", '[');
    for (int i = 0, count = map_landmarks(game, landmarks); i < count; i++) {
        json_open(out, NULL, '{');
        json_text(out, "kind", landmark_names[landmarks[i].kind]);
        json_pair(out, "at", landmarks[i].at.x, landmarks[i].at.y);
        if (landmarks[i].kind == LANDMARK_SCENE) {
            observe_id(out, "id", content, KIND_SCENE, landmarks[i].scene);
            json_flag(out, "visited", landmarks[i].visited);
        }
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_pack(Buffer *out, const Game *game, const Content *content,
                     const Sighting *sighting)
{
    const EventSpec *beginning = event_spec(EVENT_BATTLE_BEGAN);
    json_open(out, "members", '[');
    FOR_EACH (member, pack_of(content, sighting->pack)->members)
        observe_id(out, NULL, content, KIND_ENEMY, *member);
    json_close(out, ']');
    json_text(out, "opening",
              beginning->details[map_opening(game, content, sighting->actor).opening]);
}

static void add_actors(Buffer *out, const Game *game, const Content *content)
{
    Sighting sightings[WORLD_MAX_ACTORS];
    int count = map_sightings(game, content, sightings);
    json_open(out, "actors", '[');
    for (const Sighting *sighting = sightings; sighting < sightings + count; sighting++) {
        Kind kind = sighting->pack ? KIND_PACK : KIND_STALKER;
        json_open(out, NULL, '{');
        json_text(out, "kind", kind_name(kind));
        observe_id(out, "id", content, kind, sighting->pack ? sighting->pack : sighting->stalker);
        json_pair(out, "at", sighting->at.x, sighting->at.y);
        json_flag(out, "in_view", sighting->in_view);
        json_text(out, "stance", stance_names[sighting->stance]);
        if (sighting->turns)
            json_int(out, "turns", sighting->turns);
        if (sighting->stance == STANCE_AIMING)
            json_pair(out, "landing", sighting->landing.x, sighting->landing.y);
        if (sighting->pack)
            add_pack(out, game, content, sighting);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_fireballs(Buffer *out, const Game *game, const Content *content)
{
    json_open(out, "fireballs", '[');
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (!map_sees_fireball(game, i))
            continue;
        const Fireball *fireball = &game->world.fireballs[i];
        Pos at = fireball_cell(fireball, 0);
        json_open(out, NULL, '{');
        json_pair(out, "at", at.x, at.y);
        json_open(out, "next", '[');
        for (int step = 1; step <= stalker_of(content, fireball->stalker)->fireball_speed; step++) {
            at = fireball_cell(fireball, step);
            json_pair(out, NULL, at.x, at.y);
        }
        buffer_add(out, "]}");
    }
    json_close(out, ']');
}

static void add_placed(Buffer *out, const World *world, const PlacedLight *lights, int count)
{
    json_open(out, "placed", '[');
    for (const PlacedLight *light = lights; light < lights + count; light++) {
        if (!light->until)
            continue;
        json_open(out, NULL, '{');
        json_pair(out, "at", light->at.x, light->at.y);
        json_int(out, "left", turns_until(world, light->until));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_lights(Buffer *out, const Game *game, const Content *content)
{
    const World *world = &game->world;
    LightTimers timers = map_timers(game, content);
    json_open(out, "lightsoff", '{');
    json_int(out, "left", timers.lightsoff_left);
    json_int(out, "wait", timers.lightsoff_wait);
    json_close(out, '}');
    json_open(out, "firelight", '{');
    json_int(out, "free", timers.firelights_free);
    add_placed(out, world, world->firelights, LIGHT_MAX_PLACED);
    json_close(out, '}');
    json_open(out, "heallight", '{');
    json_int(out, "wait", timers.heallight_wait);
    add_placed(out, world, &world->heallight, 1);
    json_close(out, '}');
}

void observe_map(Buffer *out, const Game *game, const Content *content)
{
    const World *world = &game->world;
    bool present[GLYPH_COUNT] = {false};
    json_open(out, "map", '{');
    json_int(out, "width", world->map.width);
    json_int(out, "height", world->map.height);
    json_pair(out, "at", world->party.x, world->party.y);
    json_flag(out, "has_key", world->has_key);
    json_flag(out, "hunted", map_is_hunted(game, content));
    add_tiles(out, world, present);
    add_legend(out, content, present);
    add_view(out, world);
    add_landmarks(out, game, content);
    add_actors(out, game, content);
    add_fireballs(out, game, content);
    add_lights(out, game, content);
    json_close(out, '}');
}
