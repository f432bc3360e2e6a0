#include "support/cave.h"

#include "support/check.h"
#include "support/data.h"
#include "world/actor.h"

static const char creatures[] =
    "[mind guard]\nsight: 6\nidle-sight: 3\ndark-sight: 1\nrepelled: yes\npatrol: 1\nchase: 1\n"
    "hesitates: 1\nsearches: 4\nrecovers: 5\noutclassed: 4\nnerve: 40\n"
    "[mind roamer]\nlike: guard\nidles: 2..4\nroams: 10\n"
    "[mind spawned]\nlike: guard\nidles: 1\nroams: 1\ncuriosity: 100\noutclassed: 0\n"
    "spawns: first 20 every 10 quickens 50 least 4 relief 1 most 2\n"
    "[mind roving-fire]\nlike: fire\nsteady: 0\nhunt-sight: 0\nsight: 9\nchase: 2 in 3\nsearches: "
    "12\nrecovers: 4\n"
    "throws: 6 every 4\nidles: 2..4\nroams: 8\ncuriosity: 0\n"
    "[mind sulky-fire]\nlike: fire\npatrol: 0\nchase: 0\nthrows: 0\n"
    "[stalker sulky-fire]\nlike: fire\nmind: sulky-fire\n"
    "[mind still-fire]\nlike: roving-fire\nidles: 0\n"
    "[mind roving-white]\nlike: white\nsteady: 0\nhunt-sight: 0\nsight: 5\nchase: 2 in "
    "3\nsearches: 12\nrecovers: 10\n"
    "teleports: 3 every 8\nidles: 2..4\nroams: 8\ncuriosity: 0\n"
    "[mind still-white]\nlike: roving-white\nidles: 0\n"
    "[stalker still-fire]\nlike: fire\nmind: still-fire\nharm: 25\nfireball-harm: 10\n"
    "fireball-speed: 2\nfireball-flight: 12\n"
    "[stalker roving-fire]\nlike: still-fire\nmind: roving-fire\n"
    "[stalker still-white]\nlike: white\nmind: still-white\nharm: 10\ndrain: 50\n"
    "[stalker roving-white]\nlike: still-white\nmind: roving-white\n"
    "[pack pair]\nname: a pair\nglyph: P\nlevel: 1\nmembers: bat bat\n"
    "[scene stranger]\nname: A Stranger\nglyph: H\nsay: Hello.\n";

const char *cave_mod(const char *stalkers, const char *picture)
{
    static Buffer mod;
    buffer_truncate(&mod, 0);
    buffer_printf(&mod, "%s[floor mouth-1]\nnumber: 1\nzone: mouth\npacks: pair\n", creatures);
    if (strchr(picture, 'H'))
        buffer_add(&mod, "mark: H stranger\n");
    if (*stalkers)
        buffer_printf(&mod, "stalkers: %s\n", stalkers);
    buffer_printf(&mod, "layout: \"\"\"\n%s\"\"\"\n", picture);
    return buffer_text(&mod);
}

Cave *cave_open(const char *stalkers, const char *picture)
{
    static Cave cave;
    content_free(cave.content);
    cave.content = content_with(cave_mod(stalkers, picture));
    Setup setup = {seed_from_number(1), .start = id_of(cave.content, KIND_START, "mouth")};
    assert_null(setup_complete(&setup));
    cave.events.count = 0;
    game_begin(&cave.game, cave.content, &setup, &cave.events);
    cave.world = &cave.game.world;
    cave.actor = cave.world->actors;
    return &cave;
}

const char *cave_try(Cave *cave, Command command)
{
    cave->events.count = 0;
    return game_step(&cave->game, cave->content, command, &cave->events).refusal;
}

const char *cave_firelight(Cave *cave, int x, int y)
{
    return cave_try(cave, (Command){.kind = COMMAND_LIGHT, .light = FIRELIGHT, .at = {x, y}});
}

static void play_letter(Cave *cave, char letter)
{
    static const char moves[] = "kulnjbhy";
    Command command = {.at = cave->world->party};
    command.kind = letter == '.'           ? COMMAND_WAIT
                   : strchr(moves, letter) ? COMMAND_MOVE
                                           : COMMAND_LIGHT;
    command.light = 1 + (Id)strcspn("dfge", (char[]){letter, 0});
    command.dir = (Dir)strcspn(moves, (char[]){letter, 0});
    Step step = game_step(&cave->game, cave->content, command, &cave->events);
    if (step.refusal)
        fail_msg("'%c' on turn %d: %s", letter, cave->world->turn, step.refusal);
}

void cave_play(Cave *cave, const char *letters)
{
    cave->events.count = 0;
    for (; *letters; letters++)
        play_letter(cave, *letters);
}

void cave_wait(Cave *cave, int turns)
{
    cave->events.count = 0;
    for (int i = 0; i < turns; i++)
        play_letter(cave, '.');
}

bool cave_told(const Cave *cave, EventKind kind)
{
    return events_find(&cave->events, kind) != NULL;
}

Cave *cave_open_chase(void)
{
    Cave *cave = cave_open("", "##################################\n"
                               "#g..@...........................k+\n"
                               "##################################\n");
    cave->actor->state = STATE_FOLLOWING;
    cave->actor->last_seen = cave->world->party;
    ((Mind *)actor_mind(cave->world, cave->content, cave->actor))->chase = (Pace){5, 4};
    return cave;
}

Journey cave_press(Cave *cave, const Journey *last, Travel wanted)
{
    Journey journey = {.travel = travel_after(last, wanted, &cave->game, cave->content)};
    while ((journey.halt = travel_step(&journey.travel, &cave->game, cave->content)).status ==
           TRAVEL_GO) {
        assert_null(cave_try(cave, journey.halt.command));
        if (travel_pauses(&journey.travel, &cave->game, &cave->events))
            break;
    }
    journey.commands = cave->game.tally.commands;
    return journey;
}
