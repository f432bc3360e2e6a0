/* The map in words: what is near, and where. Only what the full screen would show is told. */
#include "base/hash.h"
#include "base/text.h"
#include "game/travel.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"
#include "world/path.h"

#include <stdio.h>
#include <string.h>

enum { CLOSE_CELLS = 7, MOST_SIGHTS = 6, FAR_CELLS = 64 };

static void add_place(Plain *plain, Pos place)
{
    plain_add(plain, "%s", offset_words(plain->game->world.party, place).text);
}

static uint32_t hash_of(const char *text)
{
    return (uint32_t)hash_name(HASH_START, text);
}

/* Of who it is and what it is doing, but not of where. */
static uint32_t told_hash(const Fact *thing)
{
    Buffer name = {0};
    thing_write_name(&name, thing);
    uint32_t hash = hash_of(buffer_text(&name));
    buffer_free(&name);
    return hash;
}

static bool is_at(const Place *place, const Fact *thing)
{
    return place->actor == thing->actor && place->name == hash_of(thing->phrase) &&
           (thing->actor >= 0 || pos_equal(place->at, thing->at));
}

/* NULL for what is here only for a moment, such as a fireball. */
static Place *place_of(Plain *plain, const Fact *thing)
{
    for (int i = 0; i < plain->place_count; i++) {
        if (is_at(&plain->places[i], thing))
            return &plain->places[i];
    }
    if ((thing->urgent && thing->actor < 0) || plain->place_count == LOOK_MAX_THINGS)
        return NULL;
    plain->places[plain->place_count] =
        (Place){thing->at, thing->actor, .name = hash_of(thing->phrase)};
    return &plain->places[plain->place_count++];
}

/* Its place comes straight after its name, lest it sound like part of something else. */
static void tell_thing(Plain *plain, const Fact *thing)
{
    Pos party = plain->game->world.party;
    Place *place = place_of(plain, thing);
    if (place) {
        place->told = told_hash(thing);
        plain_add(plain, "%d: ", (int)(place - plain->places) + 1);
    }
    plain_add(plain, "%s, %s%s", thing->phrase,
              thing->actor >= 0 && pos_distance(party, thing->at) == 1 ? "beside you, " : "",
              offset_words(party, thing->at).text);
    const char *joint = ": ";
    FOR_EACH_OWN (fact, facts_inside(thing)) {
        if (fact->phrase) {
            plain_add(plain, "%s%s", joint, fact->phrase);
            joint = ", ";
        }
    }
    plain_say(plain, ".");
}

static bool is_open(const Plain *plain, Pos cell)
{
    return world_seems_open(&plain->game->world, plain->content, cell);
}

static int distance_to_hunter(const World *world, Pos cell)
{
    int nearest = FAR_CELLS - 1;
    FOR_EACH_ACTOR (actor, world) {
        if (actor->in_view && !actor_is_calm(actor))
            nearest = min_int(nearest, pos_distance(actor->at, cell));
    }
    return nearest;
}

/* Of those that are as safe just now, the ones that gain most ground. */
static void tell_safest_steps(Plain *plain)
{
    const World *world = &plain->game->world;
    int dangers[DIR_COUNT], least = INT32_MAX, listed = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos cell = pos_step(world->party, dir);
        dangers[dir] =
            is_open(plain, cell) && map_known_actor(plain->game, cell) < 0
                ? min_int(travel_danger(plain->game, plain->content, cell), INT16_MAX) * FAR_CELLS -
                      distance_to_hunter(world, cell)
                : INT32_MAX;
        least = min_int(least, dangers[dir]);
    }
    for (Dir dir = 0; dir < DIR_COUNT && least < INT32_MAX; dir++) {
        if (dangers[dir] == least)
            plain_add(plain, "%s%s", listed++ ? ", " : "Safest steps: ", compass_words[dir]);
    }
    if (listed)
        plain_say(plain, ".");
}

/* The floor's warnings, and a way out if the party stands in harm's way. Unasked, a countdown is
 * told each time that it has halved. */
static void tell_warnings(Plain *plain, bool all)
{
    Facts facts = facts_brief(plain->game, plain->content);
    facts_of_floor(&facts);
    int told = plain->countdown;
    plain->countdown = 0;
    FOR_EACH (fact, facts) {
        if (!fact->label)
            continue;
        bool counts_down = fact->type == FACT_NUMBER;
        if (all || !counts_down || !told || fact->number <= told / 2) {
            plain_say(plain, "%s.", fact->phrase);
            plain->countdown = counts_down ? fact->number : plain->countdown;
        } else {
            plain->countdown = told;
        }
    }
    facts_free(&facts);
    if (travel_danger(plain->game, plain->content, plain->game->world.party))
        tell_safest_steps(plain);
}

static void tell_dangers(Plain *plain, bool all)
{
    const World *world = &plain->game->world;
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS];
    for (int i = 0, count = look_things(&facts, things); i < count; i++) {
        const Fact *it = things[i];
        const Place *place = it->actor >= 0 ? place_of(plain, it) : NULL;
        bool is_old = place && place->told == told_hash(it) &&
                      actor_is_calm(&world->actors[it->actor]) &&
                      pos_distance(it->at, world->party) > CLOSE_CELLS;
        if (all ? it->urgent || it->actor >= 0 : thing_is_danger(&facts, it) && !is_old)
            tell_thing(plain, it);
    }
    facts_free(&facts);
    tell_warnings(plain, all);
}

void plain_tell_dangers(Plain *plain)
{
    tell_dangers(plain, false);
}

static int clear_steps(const Plain *plain, Dir dir)
{
    const World *world = &plain->game->world;
    int steps = 0;
    for (Pos cell = pos_step(world->party, dir); is_open(plain, cell); cell = pos_step(cell, dir))
        steps++;
    return steps;
}

/* A diagonal is told only where it is a way of its own. */
void plain_tell_ways(Plain *plain)
{
    int listed = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        int steps = clear_steps(plain, dir);
        bool is_implied =
            dir % 2 && (clear_steps(plain, dir - 1) || clear_steps(plain, (dir + 1) % DIR_COUNT));
        if (steps && !is_implied)
            plain_add(plain, "%s%d %s", listed++ ? ", " : "You can walk ", steps,
                      compass_words[dir]);
    }
    plain_say(plain, "%s", listed ? "." : "No way is open.");
}

static void add_name_of(Plain *plain, Pos cell)
{
    Buffer about = {0};
    map_look(&plain->line, &about, plain->game, plain->content, cell);
    buffer_free(&about);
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

static bool sees_flames(const Plain *plain)
{
    const World *world = &plain->game->world;
    FOR_EACH_CELL(cell, &world->derived.hazards, world->map.height)
    {
        if (world_sees(world, cell) && world_tile(world, plain->content, cell)->sheds)
            return true;
    }
    return false;
}

void plain_tell_ground(Plain *plain)
{
    bool saw = plain->saw_flames;
    plain->saw_flames = sees_flames(plain);
    if (saw && !plain->saw_flames)
        plain_say(plain, "Nothing in sight is burning now.");
}

void plain_tell_obstacles(Plain *plain)
{
    if (sees_flames(plain))
        plain_say(plain, "The ground is still burning. Type wait 5 to let it burn out.");
    tell_dangers(plain, true);
    tell_unexplored(plain);
    if (map_is_hunted(plain->game, plain->content))
        plain_say(plain, "You can still step by a direction, or several times, as in n 4.");
}

static const char *ground_name(const Plain *plain, Pos cell)
{
    return look_tile(plain->game, plain->content, cell)->name;
}

/* In brief: the dangers, the key and the door, and the nearest few of the rest. */
static void look_round(Plain *plain, bool all)
{
    const World *world = &plain->game->world;
    plain_add(plain, "You stand on %s, at %d %d. ", ground_name(plain, world->party),
              world->party.x, world->party.y);
    plain_tell_ways(plain);
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS];
    int sights = 0, most = map_is_hunted(plain->game, plain->content) ? 1 : MOST_SIGHTS;
    for (int i = 0, count = look_things(&facts, things); i < count; i++) {
        const Fact *it = things[i];
        if (all || thing_is_danger(&facts, it) || pos_equal(it->at, world->map.door) ||
            pos_equal(it->at, world->map.key) || sights++ < most)
            tell_thing(plain, it);
    }
    facts_free(&facts);
    if (sights > most)
        plain_say(plain, "Type look all for %d more.", sights - most);
    tell_warnings(plain, true);
    plain_tell_throws(plain, all);
    tell_unexplored(plain);
}

/* Each stretch of like ground, as far as the first thing that is not ground. */
static void look_along(Plain *plain, Dir dir)
{
    const World *world = &plain->game->world;
    plain_add(plain, "%s: ", compass_words[dir]);
    Pos cell = pos_step(world->party, dir);
    while (is_open(plain, cell) && map_known_actor(plain->game, cell) < 0) {
        const char *ground = ground_name(plain, cell);
        int length = 0;
        for (; is_open(plain, cell) && map_known_actor(plain->game, cell) < 0 &&
               strcmp(ground, ground_name(plain, cell)) == 0;
             cell = pos_step(cell, dir))
            length++;
        plain_add(plain, "%s for %d, then ", ground, length);
    }
    add_name_of(plain, cell);
    plain_say(plain, ".");
}

/* The full screen shades this ground. */
static void tell_watched(Plain *plain, int actor)
{
    const World *world = &plain->game->world;
    CellSet watched;
    look_watched(plain->game, plain->content, actor, &watched);
    int open = 0, seen[DIR_COUNT], count = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos cell = pos_step(world->party, dir);
        open += is_open(plain, cell);
        if (is_open(plain, cell) && cells_hold(&watched, cell))
            seen[count++] = (int)dir;
    }
    if (!count || count == open) {
        plain_say(plain, "It watches %s of the ground next to you.", count ? "all" : "none");
        return;
    }
    plain_add(plain, "It would see you after a step ");
    for (int i = 0; i < count; i++)
        plain_add(plain, "%s%s", i ? ", " : "", compass_words[seen[i]]);
    plain_say(plain, ".");
}

bool plain_read_place(Plain *plain, const char *words, Pos *place)
{
    words += line_starts_with(words, "at") || line_starts_with(words, "to") ? strlen("at") : 0;
    char copy[64], *rest = copy;
    snprintf(copy, sizeof copy, "%s", words);
    const char *first = word_cut(&rest);
    if (*rest && position_read(place, first, &rest))
        return true;
    int number = 0;
    bool is_numbered = word_to_int(first, &number) && number >= 1 && number <= plain->place_count;
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS], *found = NULL;
    for (int i = 0, count = look_things(&facts, things); i < count && !found; i++) {
        if (is_numbered ? is_at(&plain->places[number - 1], things[i])
                        : plain_sounds_like(things[i]->phrase, words))
            found = things[i];
    }
    if (found)
        *place = found->at;
    else if (is_numbered)
        plain_say(plain, "That is gone.");
    else
        plain_say(plain, "That is no place. Type look, and give a name or number from its list.");
    facts_free(&facts);
    return found;
}

void plain_look_round(Plain *plain, const char *words)
{
    int dir = max_int(text_index(compass_words, words), text_index(direction_words, words));
    Pos place;
    if (!*words || text_same(words, "all")) {
        look_round(plain, *words);
    } else if (dir >= 0) {
        look_along(plain, (Dir)dir);
    } else if (plain_read_place(plain, words, &place)) {
        Buffer about = {0};
        map_look(&plain->line, &about, plain->game, plain->content, place);
        plain_say(plain, ". %s", buffer_text(&about));
        buffer_free(&about);
        if (map_known_actor(plain->game, place) >= 0)
            tell_watched(plain, map_known_actor(plain->game, place));
        plain_tell_throws_at(plain, place);
    }
}
