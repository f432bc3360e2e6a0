/* The map in words: what is near, and where. Only what the full screen would show is told. */
#include "base/text.h"
#include "game/throws.h"
#include "game/travel.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"
#include "world/path.h"

#include <stdio.h>
#include <string.h>

static void add_place(Plain *plain, Pos place)
{
    plain_add(plain, "%s", offset_words(plain->game->world.party, place).text);
}

static void tell_thing(Plain *plain, const Fact *thing)
{
    thing_write_name(&plain->line, thing);
    plain_say(plain, ", %s.", offset_words(plain->game->world.party, thing->at).text);
}

static bool is_open(const Plain *plain, Pos cell)
{
    return world_seems_open(&plain->game->world, plain->content, cell);
}

static void tell_safest_steps(Plain *plain)
{
    const World *world = &plain->game->world;
    int dangers[DIR_COUNT], least = INT32_MAX, listed = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos cell = pos_step(world->party, dir);
        dangers[dir] = is_open(plain, cell) && map_known_actor(plain->game, cell) < 0
                           ? travel_danger(plain->game, plain->content, cell)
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

/* The floor's warnings, and a way out if the party stands in harm's way. */
static void tell_warnings(Plain *plain)
{
    Facts facts = facts_brief(plain->game, plain->content);
    facts_of_floor(&facts);
    FOR_EACH (fact, facts) {
        if (fact->label)
            plain_say(plain, "%s.", fact->phrase);
    }
    facts_free(&facts);
    if (travel_danger(plain->game, plain->content, plain->game->world.party))
        tell_safest_steps(plain);
}

void plain_tell_dangers(Plain *plain)
{
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS];
    for (int i = 0, count = look_things(&facts, things); i < count; i++) {
        if (thing_is_danger(&facts, things[i]))
            tell_thing(plain, things[i]);
    }
    facts_free(&facts);
    tell_warnings(plain);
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
            plain_add(plain, "%s%d %s", listed++ ? ", " : "Open: ", steps, compass_words[dir]);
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

static const char *ground_name(const Plain *plain, Pos cell)
{
    return look_tile(plain->game, plain->content, cell)->name;
}

static void tell_throw(Plain *plain, Command throw)
{
    const World *world = &plain->game->world;
    Outlook outlook;
    world_foresee(world, plain->content, force_thrown(plain->content, throw.token), throw.at,
                  &outlook);
    plain_add(plain, "throw %s %d %d, at %s, %s: ", element_names[throw.token], throw.at.x,
              throw.at.y, ground_name(plain, throw.at), offset_words(world->party, throw.at).text);
    throw_describe(&plain->line, plain->game, plain->content, &outlook);
    plain_say(plain, "%s", "");
}

static void tell_throws(Plain *plain)
{
    Command throws[THROWS_MAX];
    for (int i = 0, count = map_throws(plain->game, plain->content, throws); i < count; i++)
        tell_throw(plain, throws[i]);
}

static void tell_throws_at(Plain *plain, Pos at)
{
    for (Element token = ELEMENT_FIRE; token < ELEMENT_COUNT; token++) {
        if (!world_throw_refusal(&plain->game->world, plain->content, token, at))
            tell_throw(plain, (Command){COMMAND_THROW, .token = token, .at = at});
    }
}

static void look_round(Plain *plain)
{
    const World *world = &plain->game->world;
    plain_add(plain, "You stand on %s, at %d %d. ", ground_name(plain, world->party),
              world->party.x, world->party.y);
    plain_tell_ways(plain);
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS];
    plain->place_count = look_things(&facts, things);
    for (int i = 0; i < plain->place_count; i++) {
        int actor = things[i]->actor;
        plain->places[i] = (Place){things[i]->at, actor < 0 ? NULL : &world->actors[actor]};
        plain_add(plain, "%d: ", i + 1);
        tell_thing(plain, things[i]);
    }
    facts_free(&facts);
    tell_warnings(plain);
    tell_throws(plain);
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
    int listed = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos cell = pos_step(world->party, dir);
        if (is_open(plain, cell) && cells_hold(&watched, cell))
            plain_add(plain, "%s%s", listed++ ? ", " : "It would see you after a step ",
                      compass_words[dir]);
    }
    plain_say(plain, "%s", listed ? "." : "It watches none of the ground next to you.");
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
    int dir = max_int(text_index(compass_words, words), text_index(direction_words, words));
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
        if (map_known_actor(plain->game, place) >= 0)
            tell_watched(plain, map_known_actor(plain->game, place));
        tell_throws_at(plain, place);
    }
}
