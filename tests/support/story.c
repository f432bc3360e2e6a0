#include "support/story.h"

#include "bot/bot.h"
#include "record/command_text.h"
#include "support/check.h"
#include "support/data.h"

Story story;

void story_begin(const Content *content, const char *start, const char *difficulty, uint64_t seed)
{
    story.content = content;
    Setup setup = {seed_from_number(seed), id_of(content, KIND_START, start),
                   .difficulty = id_of(content, KIND_DIFFICULTY, difficulty)};
    assert_null(setup_complete(&setup));
    story.events.count = 0;
    game_begin(&story.game, content, &setup, &story.events);
}

static void play(Command command)
{
    story.events.count = 0;
    Step step = game_step(&story.game, story.content, command, &story.events);
    assert_string_equal(step.refusal ? step.refusal : "", "");
    assert_int_equal(step.status, STEP_DONE);
}

static Command parse(const char *line)
{
    Command command;
    Error error;
    if (!command_read(&command, line, &story.game, story.content, &error))
        fail_msg("%s", error.message);
    return command;
}

void story_play(const char *line)
{
    play(parse(line));
}

const char *story_refusal(const char *line)
{
    Command command = parse(line);
    const char *refusal = game_check(&story.game, story.content, &command).refusal;
    return refusal ? refusal : "";
}

void story_open(const char *scene)
{
    World *world = &story.game.world;
    Pos east = {world->party.x + 1, world->party.y};
    story.game.phase = PHASE_MAP;
    world->map.sites[MAP_MAX_SITES - 1] =
        (Site){SITE_SCENE, east, .scene = id_of(story.content, KIND_SCENE, scene)};
    world->map.tiles[east.y][east.x] = world->map.tiles[world->party.y][world->party.x];
    assert_null(game_restore(&story.game, story.content));
    story_play("move e");
}

void story_enter_door(void)
{
    World *world = &story.game.world;
    world->has_key = true;
    for (Dir dir = 0; dir < DIR_COUNT; dir += 2) {
        world->party = pos_step(world->map.door, (dir + DIR_COUNT / 2) % DIR_COUNT);
        if (map_holds(&world->map, world->party) &&
            cells_hold(&world->derived.walkable, world->party)) {
            assert_null(game_restore(&story.game, story.content));
            play((Command){COMMAND_MOVE, .dir = dir});
            return;
        }
    }
    fail_msg("nowhere to stand by the door");
}

const char *story_scene(void)
{
    return content_id(story.content, KIND_SCENE, story.game.choice.scene);
}

void story_step(void)
{
    play(bot_choose((Bot){.kind = BOT_SKILLED}, &story.game, story.content));
}
