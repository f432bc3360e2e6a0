/* Every element thrown everywhere, on generated floors. */
#include "base/memory.h"
#include "game/map_query.h"
#include "game/query.h"
#include "game/throws.h"
#include "record/state.h"
#include "support/check.h"
#include "support/data.h"
#include "world/path.h"

enum { SEEDS = 4, THROWS = 40, BURNS_OUT_IN = 200 };

static Game game, before, replayed;
static EventList events;

static bool is_walk_to(Pos goal)
{
    const World *world = &game.world;
    return pos_equal(world->party, goal) ||
           path_to(&world->derived.walkable, world->party, goal, PATH_ANY_LENGTH).length;
}

static bool is_what_a_noise_leaves(const Content *content, Pos cell)
{
    FOR_EACH_ID (id, content, KIND_CHANGE) {
        const Change *change = change_of(content, id);
        if (change->heard &&
            tile_of(content, change->into) == world_tile(&game.world, content, cell))
            return true;
    }
    return false;
}

static void expect_no_revelation(const Content *content)
{
    const World *world = &game.world;
    bool shows_vault = false;
    FOR_EACH (event, events)
        shows_vault |= event->kind == EVENT_VAULT_SIGHTED;
    FOR_EACH_CELL (cell, &world->seen, world->map.height) {
        if (world_sees(world, cell))
            assert_int_equal(world_known_code(world, cell), world_tile(world, content, cell)->code);
        else if ((!cells_hold(&before.world.seen, cell) && !shows_vault) ||
                 (world_known_code(world, cell) != world_known_code(&before.world, cell) &&
                  !is_what_a_noise_leaves(content, cell)))
            fail_msg("%d %d is known without being in sight", cell.x, cell.y);
    }
    FOR_EACH (event, events) {
        if (event->kind == EVENT_GROUND_CHANGED)
            assert_true(world_has_seen(world, event->at));
    }
}

/* What was written of the step rebuilds the same game, with the same sight and ways. */
static void expect_it_stored(const Content *content)
{
    Buffer text = {0};
    Error error;
    state_write_changes(&text, &before, &game, content);
    replayed = before;
    for (char *line = text.bytes, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        char *value = strchr(line + 2, ' ');
        *value++ = '\0';
        assert_int_equal(state_read_field(&replayed, content, line + 2, value, &error),
                         OUTCOME_READ);
    }
    buffer_free(&text);
    assert_null(game_restore(&replayed, content));
    const Derived *ours = &game.world.derived, *theirs = &replayed.world.derived;
    assert_memory_equal(&replayed.world.patches, &game.world.patches, sizeof(Patches));
    assert_memory_equal(&ours->lit, &theirs->lit, sizeof ours->lit);
    assert_memory_equal(&ours->walkable, &theirs->walkable, sizeof ours->walkable);
    assert_memory_equal(&ours->clear, &theirs->clear, sizeof ours->clear);
    assert_int_equal(ours->light_stamp, theirs->light_stamp);
}

static void step(const Content *content, Command command)
{
    for (int i = 0; i < PARTY_SIZE; i++)
        game.party.members[i].life = party_max_life(&game.party, content, i);
    before = game;
    events.count = 0;
    if (game_step(&game, content, command, &events).status != STEP_DONE)
        return;
    assert_true(is_walk_to(game.world.map.key) && is_walk_to(game.world.map.door));
    expect_no_revelation(content);
    if (command.kind == COMMAND_THROW)
        expect_it_stored(content);
}

static void expect_forecast_kept(const Content *content, Command command)
{
    Outlook outlook;
    const World *world = &game.world;
    world_foresee(world, content, force_thrown(content, command.token), command.at, &outlook);
    FOR_EACH_CELL (cell, &outlook.later, world->map.height)
        assert_true(world_has_seen(world, cell));
    bool is_up_to_date = true;
    FOR_EACH_PATCH (patch, &world->patches)
        is_up_to_date &= !patch->remembered;
    step(content, command);
    FOR_EACH_CELL (cell, &outlook.at_once, world->map.height) {
        assert_true(world_has_seen(&before.world, cell));
        if (is_up_to_date && !patches_find(&before.world.patches, cell))
            assert_non_null(patches_find(&world->patches, cell));
    }
}

/* Mostly at what answers to it, and otherwise anywhere near. */
static void throw_something(const Content *content, Rng *rng)
{
    Element token = rng_between(rng, ELEMENT_FIRE, ELEMENT_COUNT - 1);
    rack_add(game.world.rack, token);
    Command throws[THROWS_MAX];
    int count = map_throw_targets(&game, content, throws);
    Command command = {COMMAND_THROW, .token = token, .at = game.world.party};
    command.at.x += rng_between(rng, -5, 5);
    command.at.y += rng_between(rng, -5, 5);
    if (count && rng_chance(rng, 70))
        command = throws[rng_below(rng, count)];
    if (game_check(&game, content, &command).status == STEP_DONE)
        expect_forecast_kept(content, command);
}

/* Over whatever has been opened, and never into a scene or the door. */
static void wander(const Content *content, Rng *rng)
{
    World *world = &game.world;
    Pos goal = {.x = rng_below(rng, world->map.width)};
    goal.y = rng_below(rng, world->map.height);
    for (int steps = rng_below(rng, 8); steps > 0; steps--) {
        Route route = path_to(&world->derived.walkable, world->party, goal, PATH_ANY_LENGTH);
        if (route.length > 1)
            step(content, (Command){COMMAND_MOVE, .dir = route.first});
    }
}

static void expect_burnt_out(const Content *content)
{
    World *world = &game.world;
    while (!pos_equal(world->party, world->map.start)) {
        Route route =
            path_to(&world->derived.walkable, world->party, world->map.start, PATH_ANY_LENGTH);
        assert_true(route.length > 0);
        step(content, (Command){COMMAND_MOVE, .dir = route.first});
    }
    for (int turn = 0; turn < BURNS_OUT_IN; turn++)
        game_step(&game, content, (Command){.kind = COMMAND_WAIT}, NULL);
    FOR_EACH_PATCH (patch, &world->patches)
        assert_int_equal(patch->until, 0);
}

static int upheave(const Content *content, Id floor, uint64_t seed)
{
    Setup setup = {seed_from_number(seed), .start = id_of(content, KIND_START, "mouth")};
    assert_null(setup_complete(&setup));
    game_begin(&game, content, &setup, NULL);
    WorldContext context = game_world_context(&game, content);
    world_enter(&game.world, &context, seed, floor);
    memset(game.world.actors, 0, sizeof game.world.actors);
    game.world.spawn_at = 0;
    Rng rng = rng_stream(seed, "upheaval", floor);
    for (int i = 0; i < THROWS; i++) {
        throw_something(content, &rng);
        wander(content, &rng);
    }
    expect_burnt_out(content);
    return game.world.patches.count;
}

TEST(no_throw_cuts_off_the_key_or_door_reveals_a_cell_or_burns_for_ever)
{
    const Content *content = builtin_content();
    int changed = 0;
    FOR_EACH_ID (floor, content, KIND_FLOOR) {
        for (int seed = 1; seed <= SEEDS && !floor_of(content, floor)->layout.cells; seed++)
            changed += upheave(content, floor, seed);
    }
    assert_true(changed > 500);
    events_free(&events);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_throw_cuts_off_the_key_or_door_reveals_a_cell_or_burns_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
