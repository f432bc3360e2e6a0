/* The map in words: what is near, and where. Only what the full screen would show is told. */
#include "base/text.h"
#include "content/kinds/floor.h"
#include "content/kinds/zone.h"
#include "game/travel.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"
#include "world/path.h"

#include <stdio.h>
#include <string.h>

static const char *const compass[] = {"north",     "northeast", "east",      "southeast", "south",
                                      "southwest", "west",      "northwest", NULL};

void plain_add_offset(Plain *plain, Pos from, Pos to)
{
    int south = to.y - from.y, east = to.x - from.x;
    if (!south && !east)
        plain_add(plain, "here");
    else if (!south || !east || abs(south) == abs(east))
        plain_add(plain, "%d %s", pos_distance(from, to), compass[dir_toward(from, to)]);
    else
        plain_add(plain, "%d %s and %d %s", abs(south), compass[south < 0 ? DIR_N : DIR_S],
                  abs(east), compass[east < 0 ? DIR_W : DIR_E]);
}

static void add_place(Plain *plain, Pos place)
{
    plain_add_offset(plain, plain->game->world.party, place);
}

static void add_sighting(Plain *plain, const Sighting *it)
{
    plain_add(plain, "%s, %s, ",
              it->pack ? content_name(plain->content, KIND_PACK, it->pack)
                       : content_name(plain->content, KIND_STALKER, it->stalker),
              stance_names[it->stance]);
    add_place(plain, it->at);
    if (it->stance == STANCE_AIMING) {
        plain_add(plain, "; it will land ");
        add_place(plain, it->landing);
    }
}

static bool is_open(const World *world, Pos cell)
{
    return world_has_seen(world, cell) && cells_hold(&world->derived.walkable, cell);
}

static void tell_fireball(Plain *plain, const Fireball *fireball)
{
    Pos at = fireball_cell(fireball, 0);
    bool hits = false;
    for (int i = fireball_range(&plain->game->world, plain->content, fireball); i > 0; i--)
        hits |= pos_equal(fireball_cell(fireball, i), plain->game->world.party);
    plain_add(plain, "A fireball, ");
    add_place(plain, at);
    plain_say(plain, ", flying %s. %s", compass[dir_toward(at, fireball_cell(fireball, 4))],
              hits ? "You are in its path!" : "It will miss you here.");
}

static void tell_safest_steps(Plain *plain)
{
    const World *world = &plain->game->world;
    int dangers[DIR_COUNT], least = INT32_MAX, listed = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos cell = pos_step(world->party, dir);
        dangers[dir] = is_open(world, cell) && map_known_actor(plain->game, cell) < 0
                           ? travel_danger(plain->game, plain->content, cell)
                           : INT32_MAX;
        least = min_int(least, dangers[dir]);
    }
    for (Dir dir = 0; dir < DIR_COUNT && least < INT32_MAX; dir++) {
        if (dangers[dir] == least)
            plain_add(plain, "%s%s", listed++ ? ", " : "Safest steps: ", compass[dir]);
    }
    if (listed)
        plain_say(plain, ".");
}

static void tell_missiles(Plain *plain)
{
    const World *world = &plain->game->world;
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (map_sees_fireball(plain->game, i))
            tell_fireball(plain, &world->fireballs[i]);
    }
    if (travel_danger(plain->game, plain->content, world->party))
        tell_safest_steps(plain);
}

void plain_tell_dangers(Plain *plain)
{
    Sighting sightings[WORLD_MAX_ACTORS];
    int count = map_sightings(plain->game, plain->content, sightings);
    for (int i = 0; i < count; i++) {
        if (!sightings[i].in_view)
            continue;
        add_sighting(plain, &sightings[i]);
        plain_say(plain, ".");
    }
    tell_missiles(plain);
}

static int clear_steps(const World *world, Dir dir)
{
    int steps = 0;
    for (Pos cell = pos_step(world->party, dir); is_open(world, cell); cell = pos_step(cell, dir))
        steps++;
    return steps;
}

/* A diagonal is told only where it is a way of its own. */
void plain_tell_ways(Plain *plain)
{
    const World *world = &plain->game->world;
    int listed = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        int steps = clear_steps(world, dir);
        bool is_implied =
            dir % 2 && (clear_steps(world, dir - 1) || clear_steps(world, (dir + 1) % DIR_COUNT));
        if (steps && !is_implied)
            plain_add(plain, "%s%d %s", listed++ ? ", " : "Open: ", steps, compass[dir]);
    }
    plain_say(plain, "%s", listed ? "." : "No way is open.");
}

static void add_timer(Plain *plain, const char *name, int left, int wait)
{
    plain_add(plain, "%s %s", name, left ? "lasts " : wait ? "is ready in " : "is ready");
    if (left || wait)
        plain_add_count(plain, left ? left : wait, "turn");
    plain_add(plain, ". ");
}

void plain_tell_lights(Plain *plain)
{
    const World *world = &plain->game->world;
    if (world->derived.daylight)
        return;
    LightTimers timers = map_timers(plain->game, plain->content);
    add_timer(plain, "LightsOff", timers.lightsoff_left, timers.lightsoff_wait);
    add_timer(plain, "HealLight", timers.heallight_left, timers.heallight_wait);
    plain_say(plain, "FireLights: %d of %d in hand.", timers.firelights_free,
              timers.firelights_most);
}

static void number_place(Plain *plain, Place place)
{
    plain->places[plain->place_count++] = place;
    plain_add(plain, "%d: ", plain->place_count);
}

static void add_name_of(Plain *plain, Pos cell)
{
    Buffer about = {0};
    map_look(&plain->line, &about, plain->game, plain->content, cell);
    buffer_free(&about);
}

static void list_landmarks(Plain *plain)
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    Pos party = plain->game->world.party;
    for (int left = map_landmarks(plain->game, landmarks); left > 0; left--) {
        Landmark *it = landmarks;
        for (Landmark *other = landmarks; other < landmarks + left; other++) {
            if (pos_distance(party, other->at) < pos_distance(party, it->at))
                it = other;
        }
        number_place(plain, (Place){it->at, NULL});
        plain_add(plain, "%s%s, %s", it->scene ? "" : "the ",
                  it->scene ? content_name(plain->content, KIND_SCENE, it->scene)
                  : it->kind == LANDMARK_SPAWNER ? "burrow"
                                                 : landmark_names[it->kind],
                  it->visited ? "visited, " : "");
        add_place(plain, it->at);
        plain_say(plain, ".");
        *it = landmarks[left - 1];
    }
}

static void tell_light(Plain *plain, const PlacedLight *light, const char *name)
{
    if (!light->until)
        return;
    plain_add(plain, "Your %s, ", name);
    add_place(plain, light->at);
    plain_add(plain, ", lasts ");
    plain_add_count(plain, turns_until(&plain->game->world, light->until), "turn");
    plain_say(plain, ".");
}

static void tell_unexplored(Plain *plain)
{
    const World *world = &plain->game->world;
    CellSet open, unseen;
    travel_ground(plain->game, plain->content, 0, &open);
    travel_unseen(plain->game, &unseen);
    Route route = path_to_any(&open, world->party, &unseen, PATH_ANY_LENGTH);
    if (!route.length)
        return;
    plain_add(plain, "The nearest unexplored place is ");
    add_place(plain, route.goal);
    plain_say(plain, ".");
}

static const char *ground_name(const Plain *plain, Pos cell)
{
    const World *world = &plain->game->world;
    const Zone *zone = zone_of(plain->content, floor_of(plain->content, world->floor)->zone);
    return zone_tile(plain->content, zone, map_code(&world->map, cell))->name;
}

static void look_round(Plain *plain)
{
    const World *world = &plain->game->world;
    plain_add(plain, "You stand on %s, at %d %d. ", ground_name(plain, world->party),
              world->party.x, world->party.y);
    plain_tell_ways(plain);
    plain->place_count = 0;
    Sighting sightings[WORLD_MAX_ACTORS];
    int count = map_sightings(plain->game, plain->content, sightings);
    for (int i = 0; i < count; i++) {
        number_place(plain, (Place){sightings[i].at, &world->actors[sightings[i].actor]});
        add_sighting(plain, &sightings[i]);
        plain_say(plain, "%s.", sightings[i].in_view ? "" : ", when last seen");
    }
    list_landmarks(plain);
    for (int i = 0; i < LIGHT_MAX_PLACED; i++)
        tell_light(plain, &world->firelights[i], "FireLight");
    tell_light(plain, &world->heallight, "HealLight");
    tell_missiles(plain);
    tell_unexplored(plain);
}

/* Each stretch of like ground, as far as the first thing that is not ground. */
static void look_along(Plain *plain, Dir dir)
{
    const World *world = &plain->game->world;
    plain_add(plain, "%s: ", compass[dir]);
    Pos cell = pos_step(world->party, dir);
    while (is_open(world, cell) && map_known_actor(plain->game, cell) < 0) {
        const char *ground = ground_name(plain, cell);
        int length = 0;
        for (; is_open(world, cell) && map_known_actor(plain->game, cell) < 0 &&
               strcmp(ground, ground_name(plain, cell)) == 0;
             cell = pos_step(cell, dir))
            length++;
        plain_add(plain, "%s for %d, then ", ground, length);
    }
    add_name_of(plain, cell);
    plain_say(plain, ".");
}

bool plain_read_place(Plain *plain, const char *words, Pos *place)
{
    char copy[64], *rest = copy;
    snprintf(copy, sizeof copy, "%s", words);
    const char *first = word_cut(&rest);
    int number;
    if (*rest && position_read(place, first, &rest))
        return true;
    if (word_to_int(first, &number) && number >= 1 && number <= plain->place_count) {
        const Place *it = &plain->places[number - 1];
        bool is_followed = it->actor && it->actor->kind != ACTOR_NONE && actor_is_known(it->actor);
        *place = is_followed ? it->actor->at : it->at;
        return true;
    }
    plain_say(plain, "That is no place. Type look, and give a number from its list.");
    return false;
}

void plain_look_round(Plain *plain, const char *words)
{
    int dir = max_int(text_index(compass, words), text_index(direction_words, words));
    Pos place;
    if (!*words) {
        look_round(plain);
    } else if (dir >= 0) {
        look_along(plain, (Dir)dir);
    } else if (plain_read_place(plain, words, &place)) {
        Buffer about = {0};
        map_look(&plain->line, &about, plain->game, plain->content, place);
        plain_say(plain, ". %s", buffer_text(&about));
        buffer_free(&about);
    }
}
