/* Every vault is solved both ways by real commands, and by neither without them. */
#include "bot/bot.h"
#include "game/query.h"
#include "game/travel.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "world/gen/vaults.h"
#include "world/throw.h"

enum { WALK = -1, TOUCH = -2, BRAVE = -3, MOST_STEPS = 400 };

/* A token thrown, a walk, a touch or a walk over hot ground, at a cell of the vault's picture. */
typedef struct {
    int how;
    Pos at;
} Deed;

#define FIRE(x, y)    \
    {                 \
        ELEMENT_FIRE, \
        {             \
            x, y      \
        }             \
    }
#define WATER(x, y)    \
    {                  \
        ELEMENT_WATER, \
        {              \
            x, y       \
        }              \
    }
#define LIGHTNING(x, y)    \
    {                      \
        ELEMENT_LIGHTNING, \
        {                  \
            x, y           \
        }                  \
    }

static const struct {
    const char *id;
    Deed ways[2][3];
} solutions[] = {
    {"kindling", {{{TOUCH, {0, 0}}, FIRE(3, 1)}, {{TOUCH, {0, 0}}, FIRE(10, 1)}}},
    {"millpond", {{{TOUCH, {0, 0}}, LIGHTNING(2, 1)}, {{TOUCH, {0, 0}}, LIGHTNING(7, 1)}}},
    {"stepping-stone", {{{TOUCH, {0, 1}}, WATER(3, 1)}, {{TOUCH, {0, 1}}, WATER(8, 1)}}},
    {"hedge-store", {{FIRE(0, 1)}, {{TOUCH, {9, 1}}}}},
    {"powder-trail", {{FIRE(4, 1)}, {{BRAVE, {7, 2}}}}},
    {"mine-cage", {{LIGHTNING(4, 3)}, {FIRE(9, 1)}}},
    {"two-locks", {{FIRE(1, 1)}, {LIGHTNING(7, 1)}}},
    {"drowned-engine", {{LIGHTNING(4, 3)}, {FIRE(7, 3)}}},
    {"bathhouse", {{{WALK, {9, 1}}, FIRE(5, 1)}, {{WALK, {9, 1}}, LIGHTNING(6, 2)}}},
    {"island-shrine", {{FIRE(3, 1)}, {LIGHTNING(0, 1)}}},
    {"spore-lamp", {{FIRE(0, 0)}, {{TOUCH, {11, 1}}}}},
    {"drawbridge", {{WATER(4, 0)}, {LIGHTNING(3, 2)}}},
    {"firewalk", {{WATER(5, 1)}, {{BRAVE, {2, 1}}}}},
    {"silk-fuse", {{FIRE(5, 3)}, {WATER(8, 1)}}},
    {"lonely-lever", {{WATER(2, 0), {TOUCH, {2, 1}}}, {LIGHTNING(12, 3)}}},
    {"foundry", {{WATER(2, 3), FIRE(1, 1)}, {{BRAVE, {9, 2}}, {TOUCH, {9, 1}}}}},
};

static const Pos corner = {6, 4};
static Cave *cave;
static bool was_noticed;

static void open_with(const char *id)
{
    cave = cave_open("", "##########################\n"
                         "#@k......................+\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "#........................#\n"
                         "##########################\n");
    World *world = cave->world;
    vault_stamp(&world->map, cave->content, id_of(cave->content, KIND_VAULT, id),
                id_of(cave->content, KIND_SCENE, "stash"), corner, false);
    for (const Site *site = world->map.sites; site->kind; site++) {
        if (site->kind == SITE_GUARD)
            world->actors[0] = (Actor){ACTOR_GUARD, id_of(cave->content, KIND_PACK, "pair"),
                                       .at = site->at, .home = site->at};
    }
    assert_null(game_restore(&cave->game, cave->content));
    was_noticed = false;
}

static void play(Command command)
{
    assert_null(cave_try(cave, command));
    was_noticed |= cave_told(cave, EVENT_PACK_NOTICING);
    while (cave->game.phase == PHASE_BATTLE)
        assert_null(cave_try(cave, bot_choose((Bot){BOT_SKILLED, 0}, &cave->game, cave->content)));
}

static CellSet ground(bool is_brave)
{
    CellSet open = cave->world->derived.walkable;
    if (!is_brave)
        cells_subtract(&open, &cave->world->derived.hazards, MAP_MAX_HEIGHT);
    return open;
}

/* Waits out whatever is in the way. */
static void walk_to(const CellSet *goals, bool is_brave)
{
    for (int steps = 0; !cells_hold(goals, cave->world->party); steps++) {
        assert_true(steps < MOST_STEPS);
        CellSet open = ground(is_brave);
        Route route = path_to_any(&open, cave->world->party, goals, PATH_ANY_LENGTH);
        bool is_bump = route.length == 1 && !cells_hold(&cave->world->derived.walkable, route.goal);
        play((Command){route.length ? COMMAND_MOVE : COMMAND_WAIT, .dir = route.first});
        if (is_bump)
            return;
    }
}

/* From outside the guard's sight, and from where it does not come back on the party. */
static void throw_at(Element token, Pos at)
{
    World *world = cave->world;
    Game *trial = test_malloc(sizeof *trial);
    CellSet vantages = {0}, open = ground(false);
    if (world->rack[0] != token)
        rack_add(world->rack, token);
    FOR_EACH_CELL (cell, &open, world->map.height) {
        if (pos_distance(cell, at) > 6 ||
            (cave->actor->kind && pos_distance(cell, cave->actor->at) < 4))
            continue;
        *trial = cave->game;
        trial->world.party = cell;
        game_restore(trial, cave->content);
        Outlook outlook;
        memset(&trial->world.seen, 0xff, sizeof trial->world.seen);
        world_foresee(&trial->world, cave->content, force_thrown(cave->content, token), at,
                      &outlook);
        if (!world_throw_refusal(&trial->world, cave->content, token, at) && !outlook.party.tile)
            cells_add(&vantages, cell);
    }
    test_free(trial);
    walk_to(&vantages, false);
    play((Command){COMMAND_THROW, .token = token, .at = at});
}

static bool reaches_prize(bool is_brave)
{
    CellSet prize = {0};
    for (const Site *site = cave->world->map.sites; site->kind; site++) {
        if (site->vault)
            cells_add(&prize, site->at);
    }
    walk_to(&prize, is_brave);
    return cave->game.phase == PHASE_CHOICE;
}

static void solve(const char *id, const Deed *deeds)
{
    print_message("%s\n", id);
    open_with(id);
    bool is_brave = false, touches = false;
    int life = game_life(&cave->game, 0);
    for (const Deed *deed = deeds; deed->how; deed++) {
        Pos at = {corner.x + deed->at.x, corner.y + deed->at.y};
        CellSet goal = {0};
        cells_add(&goal, at);
        is_brave |= deed->how == BRAVE;
        touches |= deed->how == TOUCH;
        if (deed->how < 0)
            walk_to(&goal, is_brave);
        else
            throw_at(deed->how, at);
    }
    assert_true(reaches_prize(is_brave));
    if (!is_brave && !touches)
        assert_int_equal(game_life(&cave->game, 0), life);
    if (strcmp(id, "bathhouse") == 0)
        assert_false(was_noticed);
}

TEST(every_vault_is_solved_both_ways)
{
    const Content *content = builtin_content();
    int puzzles = 0;
    FOR_EACH_ID (id, content, KIND_VAULT)
        puzzles += !vault_of(content, id)->lesson;
    assert_true(puzzles >= 12);
    assert_int_equal(content->tables[KIND_VAULT].count, COUNT_OF(solutions));
    for (int i = 0; i < COUNT_OF(solutions); i++) {
        solve(solutions[i].id, solutions[i].ways[0]);
        solve(solutions[i].id, solutions[i].ways[1]);
    }
}

TEST(every_prize_is_in_plain_view_and_none_is_there_for_the_walking)
{
    for (int i = 0; i < COUNT_OF(solutions); i++) {
        open_with(solutions[i].id);
        World *world = cave->world;
        const Site *prize = world->map.sites;
        while (!prize->vault)
            prize++;
        CellSet open = ground(false), windows = {0};
        View view;
        fov_compute(&world->derived.clear, prize->at, 6, &view);
        cells_add_view(&windows, &view);
        cells_subtract(&windows, &world->derived.hazards, world->map.height);
        FOR_EACH_IN_VIEW (cell, &view)
            cells_set(&windows, cell, cells_hold(&open, cell));
        if (!path_to_any(&open, world->party, &windows, PATH_ANY_LENGTH).length)
            fail_msg("the prize of %s cannot be seen", solutions[i].id);
        if (path_to(&open, world->party, prize->at, PATH_ANY_LENGTH).length &&
            !(reaches_prize(false), was_noticed))
            fail_msg("the prize of %s is free", solutions[i].id);
    }
}

TEST(each_zone_s_first_floor_has_its_lesson_safe_and_near_the_start)
{
    enum { SEEDS = 60 };
    static Map map;
    const Content *content = builtin_content();
    int near = 0;
    for (int i = 0; i < 3 * SEEDS; i++) {
        map_generate(&map, content, i, floor_numbered(content, 1 + i % 3 * 3));
        const Site *lesson = map.sites;
        while (lesson->kind && !vault_of(content, lesson->vault)->lesson)
            lesson++;
        assert_true(lesson->vault);
        bool is_safe = true;
        for (const Site *site = map.sites; site->kind; site++)
            is_safe &= site->kind < SITE_GUARD ||
                       pos_distance(site->at, lesson->at) > (site->stalker ? 9 : 4);
        near += is_safe && pos_distance(lesson->at, map.start) <= 14;
    }
    assert_true(near >= 3 * SEEDS * 9 / 10);
}

TEST(no_vault_cuts_off_the_key_the_door_or_anything_else)
{
    static Map map;
    static Distances distances;
    const Content *content = builtin_content();
    int vaults = 0;
    for (int seed = 0; seed < 900; seed++) {
        map_generate(&map, content, seed, floor_numbered(content, 1 + seed % 9));
        CellSet open = {0};
        for (Pos at = {0}; at.y < map.height; at.y++) {
            for (at.x = 0; at.x < map.width; at.x++)
                cells_set(&open, at, !map_tile(&map, content, at)->solid);
        }
        for (const Site *site = map.sites; site->kind; site++)
            cells_set(&open, site->at, site->kind != SITE_SCENE);
        path_distances(&open, map.start, map.height, &distances);
        assert_true(distances.moves[map.key.y][map.key.x] < PATH_FAR);
        assert_true(path_to(&open, map.start, map.door, PATH_ANY_LENGTH).length);
        for (const Site *site = map.sites; site->kind; site++) {
            vaults += site->vault && !vault_of(content, site->vault)->lesson;
            assert_true(site->vault || path_to(&open, map.start, site->at, PATH_ANY_LENGTH).length);
        }
    }
    assert_true(vaults > 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vault_is_solved_both_ways),
        cmocka_unit_test(every_prize_is_in_plain_view_and_none_is_there_for_the_walking),
        cmocka_unit_test(each_zone_s_first_floor_has_its_lesson_safe_and_near_the_start),
        cmocka_unit_test(no_vault_cuts_off_the_key_the_door_or_anything_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
