/* The map in words: what is near, and where. Only what the full screen would show is told. */
#include "base/hash.h"
#include "base/text.h"
#include "game/travel.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "view/journey.h"
#include "world/path.h"

#include <stdio.h>
#include <string.h>

enum { AT_HAND = 4, CLOSE_CELLS = 7, MOST_SIGHTS = 6, LAST_TURNS = 3 };

static uint32_t hash_of(const char *text)
{
    return (uint32_t)hash_name(HASH_START, text);
}

/* Of who it is and what it is doing, but not of where, or of a countdown's number. */
static uint32_t told_hash(const Fact *thing)
{
    uint64_t hash = hash_name(HASH_START, thing->phrase);
    FOR_EACH_OWN (fact, facts_inside(thing)) {
        for (const char *at = fact->phrase; at && *at; at++)
            hash = text_is_digit(*at) ? hash : hash_name(hash, (char[]){*at, '\0'});
    }
    return (uint32_t)hash;
}

static bool is_at(const Place *place, const Fact *thing)
{
    return place->actor == thing->actor && place->name == hash_of(thing->phrase) &&
           (thing->actor >= 0 || pos_equal(place->at, thing->at));
}

static Place *known_place(Plain *plain, const Fact *thing)
{
    for (int i = 0; i < plain->place_count; i++) {
        if (is_at(&plain->places[i], thing))
            return &plain->places[i];
    }
    return NULL;
}

/* NULL for what is here only for a moment, such as a fireball. */
static Place *place_of(Plain *plain, const Fact *thing)
{
    Place *known = known_place(plain, thing);
    if (known || (thing->urgent && thing->actor < 0) || plain->place_count == LOOK_MAX_THINGS)
        return known;
    plain->places[plain->place_count] =
        (Place){thing->at, thing->actor, .name = hash_of(thing->phrase)};
    return &plain->places[plain->place_count++];
}

static void add_offset(Plain *plain, Pos at)
{
    size_t from = plain->line.length;
    plain_add(plain, "%s", offset_words(plain->game->world.party, at).text);
    const char *line = plain->line.bytes, *joint = strstr(line + from, " and");
    if (joint)
        plain_abridge_between(plain, (size_t)(joint - line),
                              (size_t)(joint - line) + strlen(" and"), "");
}

/* Its place comes straight after its name, lest it sound like part of something else. */
static void tell_thing(Plain *plain, const Fact *thing)
{
    Pos party = plain->game->world.party;
    Place *place = place_of(plain, thing);
    if (place) {
        place->told = told_hash(thing);
        place->at = thing->at;
        plain_add(plain, "%d: ", (int)(place - plain->places) + 1);
    }
    plain_add(plain, "%s, %s", thing->phrase,
              thing->actor >= 0 && pos_distance(party, thing->at) == 1 ? "beside you, " : "");
    add_offset(plain, thing->at);
    const char *joint = ": ";
    FOR_EACH_OWN (fact, facts_inside(thing)) {
        if (!fact->phrase)
            continue;
        size_t from = plain->line.length;
        plain_add(plain, "%s%s", joint, fact->phrase);
        if (place && fact->key && text_same(fact->key, "sight") &&
            plain_is_unchanged(&place->sight, fact->phrase))
            plain_abridge(plain, from, "");
        joint = ", ";
    }
    plain_say(plain, ".");
}

static bool is_way_out(const Plain *plain, const Fact *thing)
{
    const Map *map = &plain->game->world.map;
    return pos_equal(thing->at, map->door) || pos_equal(thing->at, map->key);
}

/* A burrow, or a scene that has been visited. */
static bool is_dull(const Plain *plain, const Fact *thing)
{
    const Map *map = &plain->game->world.map;
    int scene = site_at(map, SITE_SCENE, thing->at);
    return scene >= 0 ? map->sites[scene].visited && !plain->game->world.derived.daylight
                      : site_at(map, SITE_SPAWNER, thing->at) >= 0;
}

static bool is_open(const Plain *plain, Pos cell)
{
    return world_seems_open(&plain->game->world, plain->content, cell);
}

/* The floor's warnings. Unasked, a countdown is told each time that it has halved. */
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
}

/* A hunter that does as it did needs only its place, and in a chase the rest can wait. */
static void tell_danger(Plain *plain, const Fact *thing, bool has_moved, bool *is_news)
{
    const World *world = &plain->game->world;
    bool is_hunter = thing->actor >= 0 && !actor_is_calm(&world->actors[thing->actor]);
    int distance = pos_distance(thing->at, world->party);
    if (!is_hunter && !thing->urgent && distance > AT_HAND &&
        map_is_hunted(plain->game, plain->content))
        return;
    const Place *place = thing->actor >= 0 ? place_of(plain, thing) : NULL;
    if (!place || place->told != told_hash(thing)) {
        tell_thing(plain, thing);
        *is_news = true;
    } else if (is_hunter || (distance <= CLOSE_CELLS && has_moved)) {
        plain_add(plain, "%d: %s, ", (int)(place - plain->places) + 1, thing->phrase);
        add_offset(plain, thing->at);
        plain_say(plain, ".");
    }
}

static bool is_in_line_of_fire(const Plain *plain, Pos cell)
{
    const World *world = &plain->game->world;
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        const Fireball *fireball = &world->fireballs[i];
        int range =
            map_sees_fireball(plain->game, i) ? fireball_range(world, plain->content, fireball) : 0;
        for (int step = 1; step <= range; step++) {
            if (pos_equal(fireball_cell(fireball, step), cell))
                return true;
        }
    }
    return false;
}

/* The full screen draws a fireball's line. */
static void tell_dodges(Plain *plain)
{
    Pos party = plain->game->world.party;
    if (!is_in_line_of_fire(plain, party))
        return;
    int count = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Pos cell = pos_step(party, dir);
        if (is_open(plain, cell) && !is_in_line_of_fire(plain, cell) &&
            !cells_hold(&plain->game->world.derived.hazards, cell) &&
            map_known_actor(plain->game, cell) < 0)
            plain_add(plain, "%s%s",
                      count++ ? ", " : "Off the fireball's line: ", compass_words[dir]);
    }
    plain_say(plain, count ? "." : "No one step is off the fireball's line.");
}

void plain_tell_lights(Plain *plain, bool always)
{
    FOR_EACH_ID (id, plain->content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(plain->content, id);
        int left = map_light_timer(plain->game, plain->content, id).left;
        if (spell->goes != GOES_IN_HAND || !left || (!always && left > LAST_TURNS))
            continue;
        plain_add(plain, "%s lasts %s more.", spell->name, count_words(left, "turn").text);
        const Command *last = &plain->session->command;
        if (plain_has_heard(plain, spell->name, TIMES_TO_LEARN))
            plain_abridge(
                plain, 0,
                last->kind == COMMAND_LIGHT && last->light == id
                    ? ""
                    : words_of("%s: %s.", spell->name, count_words(left, "turn").text).text);
        plain_end_line(plain);
    }
}

void plain_tell_advice(Plain *plain)
{
    Buffer advice = {0};
    chase_advise(&advice, plain->game, plain->content);
    plain_say_advice(plain, &advice);
}

void plain_tell_news(Plain *plain, bool reminds)
{
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS];
    for (Place *place = plain->places; place < plain->places + plain->place_count; place++) {
        if (place->actor >= 0 && !actor_is_known(&plain->game->world.actors[place->actor]))
            place->told = place->sight = 0; /* it will be news when it comes back */
    }
    bool is_news = false, is_hunted = map_is_hunted(plain->game, plain->content);
    for (int i = 0, count = look_things(&facts, things); i < count; i++) {
        const Fact *it = things[i];
        Place *known = known_place(plain, it);
        bool has_moved = reminds || !known || !pos_equal(known->at, it->at);
        if (known)
            known->at = it->at;
        if (thing_is_danger(&facts, it))
            tell_danger(plain, it, has_moved, &is_news);
        else if (!known && (reminds || !is_dull(plain, it)) &&
                 (!is_hunted || is_way_out(plain, it)))
            tell_thing(plain, it);
    }
    facts_free(&facts);
    tell_warnings(plain, false);
    tell_dodges(plain);
    if (is_news && !plain->journey.halt.note)
        plain_tell_advice(plain);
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

void plain_add_name_of(Plain *plain, Pos cell)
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
    if (route.length)
        plain_say(plain, "The nearest unexplored place is %s.",
                  offset_words(world->party, route.goal).text);
}

static bool sees_flames(const Plain *plain)
{
    const World *world = &plain->game->world;
    FOR_EACH_CELL (cell, &world->derived.hazards, world->map.height) {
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
    bool is_hunted = map_is_hunted(plain->game, plain->content);
    int sights = 0, untold = 0, most = is_hunted ? 1 : MOST_SIGHTS;
    int count = look_things(&facts, things);
    for (int i = 0; i < count; i++) {
        const Fact *it = things[i];
        if (all || thing_is_danger(&facts, it) || is_way_out(plain, it) ||
            (!is_dull(plain, it) && sights++ < most))
            tell_thing(plain, it);
        else
            untold++;
    }
    for (int i = 0; i < count; i++)
        place_of(plain, things[i]); /* so that the rest are no news later */
    facts_free(&facts);
    if (untold)
        plain_say(plain, "Type look all for %d more.", untold);
    tell_warnings(plain, true);
    tell_dodges(plain);
    plain_tell_lights(plain, true);
    plain_tell_advice(plain);
    plain_tell_throws(plain, all);
    if (!is_hunted)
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
    plain_add_name_of(plain, cell);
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

bool plain_find_talker(Plain *plain, Pos *place)
{
    const Map *map = &plain->game->world.map;
    Facts facts = facts_brief(plain->game, plain->content);
    const Fact *things[LOOK_MAX_THINGS];
    const Site *best = NULL;
    for (int i = 0, count = look_things(&facts, things); i < count; i++) {
        int scene = site_at(map, SITE_SCENE, things[i]->at);
        if (scene >= 0 && (!best || (best->visited && !map->sites[scene].visited)))
            best = &map->sites[scene];
    }
    facts_free(&facts);
    if (best)
        *place = best->at;
    else
        plain_say(plain, "There is nobody in sight to talk to.");
    return best;
}

bool plain_find_ground(const Plain *plain, const char *words, Pos *place)
{
    const World *world = &plain->game->world;
    int least = INT32_MAX;
    for (int y = 0; y < world->map.height; y++) {
        for (int x = 0; x < world->map.width; x++) {
            Pos cell = {x, y};
            int distance = pos_distance(world->party, cell);
            if (distance && distance < least && world_has_seen(world, cell) &&
                plain_sounds_like(ground_name(plain, cell), words)) {
                least = distance;
                *place = cell;
            }
        }
    }
    return least < INT32_MAX;
}

static void tell_missing(Plain *plain, const Place *place)
{
    const World *world = &plain->game->world;
    const Actor *actor = &world->actors[max_int(place->actor, 0)];
    if (place->actor < 0 || actor->kind == ACTOR_NONE ||
        hash_of(actor_name(plain->content, actor)) != place->name)
        plain_say(plain, "That is gone.");
    else
        plain_say(plain, "Out of sight: %s, last seen %s, at %d %d.",
                  actor_name(plain->content, actor), offset_words(world->party, place->at).text,
                  place->at.x, place->at.y);
}

bool plain_read_place(Plain *plain, const char *words, Pos *place)
{
    words = plain_past_fillers(words);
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
    bool is_ground = !found && !is_numbered && plain_find_ground(plain, words, place);
    if (found)
        *place = found->at;
    else if (is_numbered)
        tell_missing(plain, &plain->places[number - 1]);
    else if (!is_ground)
        plain_say(plain, "That is no place. Type look, and give a name or number from its list.");
    facts_free(&facts);
    return found || is_ground;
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
        plain_say(plain, "; %s. %s", offset_words(plain->game->world.party, place).text,
                  buffer_text(&about));
        buffer_free(&about);
        if (map_known_actor(plain->game, place) >= 0)
            tell_watched(plain, map_known_actor(plain->game, place));
        plain_tell_throws_at(plain, place);
    }
}
