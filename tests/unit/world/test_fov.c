/* The word-at-a-time sight and paths, against plain versions of the same. */
#include "base/rng.h"
#include "support/check.h"
#include "world/fov.h"
#include "world/patches.h"
#include "world/path.h"

static Clearance clear;
static CellSet open;

static bool is_on_map(Pos cell)
{
    return rect_holds((Rect){0, 0, clear.width, clear.height}, cell);
}

static bool is_open(Pos cell)
{
    return is_on_map(cell) && cells_hold(&open, cell);
}

/* With no border, and of any size up to the largest. */
static void scatter(Rng *rng, int round)
{
    memset(&clear, 0, sizeof clear);
    memset(&open, 0, sizeof open);
    clear.width = round % 4 ? rng_between(rng, 1, MAP_MAX_WIDTH) : MAP_MAX_WIDTH;
    clear.height = round % 4 ? rng_between(rng, 1, MAP_MAX_HEIGHT) : MAP_MAX_HEIGHT;
    int walls = rng_below(rng, 45);
    for (Pos cell = {0, 0}; cell.y < clear.height; cell.y++) {
        for (cell.x = 0; cell.x < clear.width; cell.x++) {
            if (!rng_chance(rng, walls)) {
                clearance_add(&clear, cell);
                cells_add(&open, cell);
            }
        }
    }
}

static Pos any_cell(Rng *rng)
{
    int x = rng_below(rng, clear.width);
    return (Pos){x, rng_below(rng, clear.height)};
}

/* The line between two centres is stopped by a wall that it passes through, or by grazing one on
 * each side. */
static bool ray_is_clear(Pos from, Pos to)
{
    bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    int depth = pos_distance(from, to);
    int drift = is_steep ? to.x - from.x : to.y - from.y;
    int sign = (is_steep ? to.y > from.y : to.x > from.x) ? 1 : -1;
    bool is_blocked[2] = {false, false};
    for (int step = 1; step < depth; step++) {
        for (int side = 0; side < 2; side++) {
            int across = (2 * step * drift + depth - side + 200 * depth) / (2 * depth) - 100;
            is_blocked[side] |= !is_open(is_steep ? (Pos){from.x + across, from.y + sign * step}
                                                  : (Pos){from.x + sign * step, from.y + across});
        }
    }
    return !is_blocked[0] || !is_blocked[1];
}

TEST(sight_is_mutual_and_follows_straight_lines)
{
    Rng rng = rng_stream(1, "fov", 0);
    for (int round = 0; round < 400; round++) {
        scatter(&rng, round);
        Pos eye = any_cell(&rng);
        int radius = round % (FOV_MAX_RADIUS + 1);
        View view;
        View disc;
        fov_compute(&clear, eye, radius, &view);
        view_fill(&disc, eye, radius);
        assert_true(view_holds(&view, eye));
        FOR_EACH_IN_VIEW (cell, &disc) {
            assert_true(within_radius(eye, cell, radius));
            assert_true(is_on_map(cell) || !view_holds(&view, cell));
            if (!is_open(cell) || !is_open(eye))
                continue;
            assert_int_equal(view_holds(&view, cell), ray_is_clear(eye, cell));
            View back;
            fov_compute(&clear, cell, radius, &back);
            assert_int_equal(view_holds(&view, cell), view_holds(&back, eye));
        }
    }
}

TEST(a_view_goes_into_a_set_and_comes_out_again)
{
    Rng rng = rng_stream(1, "views", 0);
    for (int round = 0; round < 100; round++) {
        scatter(&rng, round);
        View view;
        fov_compute(&clear, any_cell(&rng), round % (FOV_MAX_RADIUS + 1), &view);
        CellSet cells = {0};
        assert_true(cells_add_view(&cells, &view));
        assert_false(cells_add_view(&cells, &view));
        for (Pos cell = {0, 0}; cell.y < MAP_MAX_HEIGHT; cell.y++) {
            for (cell.x = 0; cell.x < MAP_MAX_WIDTH; cell.x++)
                assert_int_equal(cells_hold(&cells, cell), view_holds(&view, cell));
        }
        cells_remove_view(&cells, &view);
        assert_memory_equal(&cells, &(CellSet){0}, sizeof cells);
    }
}

/* Only true distances are each one more than the least of their neighbours. */
static void check_distances(const Distances *distances, Pos from)
{
    for (Pos cell = {0, 0}; cell.y < clear.height; cell.y++) {
        for (cell.x = 0; cell.x < clear.width; cell.x++) {
            int least = PATH_FAR;
            for (Dir dir = 0; dir < DIR_COUNT && is_open(cell); dir++) {
                Pos next = pos_step(cell, dir);
                if (is_on_map(next))
                    least = min_int(least, distances->moves[next.y][next.x] + 1);
            }
            assert_int_equal(distances->moves[cell.y][cell.x], pos_equal(cell, from) ? 0 : least);
        }
    }
}

TEST(routes_are_shortest)
{
    static Distances distances;
    Rng rng = rng_stream(1, "paths", 0);
    for (int round = 0; round < 60; round++) {
        scatter(&rng, round);
        Pos goal = any_cell(&rng);
        CellSet goals = {0};
        cells_add(&goals, goal);
        path_distances(&open, goal, clear.height, &distances);
        check_distances(&distances, goal);
        for (int i = 0; i < 20; i++) {
            Pos from = any_cell(&rng);
            int moves = distances.moves[from.y][from.x] % PATH_FAR;
            Route routes[] = {path_to(&open, from, goal, PATH_ANY_LENGTH),
                              path_to_any(&open, from, &goals, PATH_ANY_LENGTH)};
            for (int k = 0; k < COUNT_OF(routes) && is_open(from); k++) {
                Pos next = pos_step(from, routes[k].first);
                assert_int_equal(routes[k].length, moves);
                assert_int_equal(path_exists(&open, from, goal, PATH_ANY_LENGTH), moves > 0);
                assert_true(!moves || distances.moves[next.y][next.x] == moves - 1);
                assert_int_equal(path_to(&open, from, goal, moves - 1).length, 0);
            }
        }
    }
}

TEST(a_set_is_walked_by_cells_and_by_runs_and_made_again_from_them)
{
    Rng rng = rng_stream(1, "runs", 0);
    for (int round = 0; round < 200; round++) {
        scatter(&rng, round);
        CellSet by_cells = {0}, by_runs = {0};
        Clearance cleared = {clear.width, clear.height, .rows = {{0}}};
        FOR_EACH_CELL (cell, &open, clear.height)
            cells_add(&by_cells, cell);
        for (int y = 0; y < clear.height; y++) {
            FOR_EACH_RUN (run, open.rows[y], clear.width) {
                assert_false(is_open((Pos){run.low - 1, y}) || is_open((Pos){run.high + 1, y}));
                row_add_run(by_runs.rows[y], run);
                clearance_add_run(&cleared, y, run);
            }
        }
        assert_memory_equal(&by_cells, &open, sizeof open);
        assert_memory_equal(&by_runs, &open, sizeof open);
        assert_memory_equal(&cleared, &clear, sizeof clear);
    }
}

TEST(a_view_is_walked_cut_and_met_as_its_cells_are)
{
    Rng rng = rng_stream(1, "views", 0);
    for (int round = 0; round < 200; round++) {
        scatter(&rng, round);
        Pos eye = any_cell(&rng), middle = any_cell(&rng);
        View sight, near, both, far, rest;
        fov_compute(&clear, eye, round % (FOV_MAX_RADIUS + 1), &sight);
        view_fill(&near, eye, rng_below(&rng, FOV_MAX_RADIUS + 1));
        both = near;
        view_keep(&both, &sight);
        view_fill(&far, middle, rng_below(&rng, FOV_MAX_RADIUS + 1));
        rest = sight;
        view_remove(&rest, &far);
        CellSet held = {0}, walked = {0};
        bool meets = false;
        for (Pos cell = {0, 0}; cell.y < clear.height; cell.y++) {
            for (cell.x = 0; cell.x < clear.width; cell.x++) {
                cells_set(&held, cell, view_holds(&sight, cell) && view_holds(&near, cell));
                meets |= view_holds(&sight, cell) && view_holds(&far, cell);
                assert_int_equal(view_holds(&rest, cell),
                                 view_holds(&sight, cell) && !view_holds(&far, cell));
            }
        }
        FOR_EACH_IN_VIEW (cell, &both)
            cells_add(&walked, cell);
        assert_memory_equal(&walked, &held, sizeof held);
        assert_int_equal(view_meets(&sight, &far), meets);
    }
}

TEST(patches_are_found_where_they_were_put)
{
    static Patches patches;
    static char codes[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
    Rng rng = rng_stream(1, "patches", 0);
    for (int round = 0; round < 20000; round++) {
        Pos cell = {rng_below(&rng, 8) * 28, 0};
        cell.y = rng_below(&rng, MAP_MAX_HEIGHT);
        const CellPatch *found = patches_find(&patches, cell);
        assert_int_equal(found ? found->code : 0, codes[cell.y][cell.x]);
        char code = (char)rng_below(&rng, 3);
        if (!code)
            patches_remove(&patches, cell);
        if (!code ||
            patches_put(&patches, (CellPatch){(uint8_t)cell.x, (uint8_t)cell.y, .code = code}))
            codes[cell.y][cell.x] = code;
    }
    assert_null(patches_find(&patches, (Pos){0, -1}));
    assert_null(patches_find(&patches, (Pos){0, MAP_MAX_HEIGHT}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_mutual_and_follows_straight_lines),
        cmocka_unit_test(a_view_goes_into_a_set_and_comes_out_again),
        cmocka_unit_test(routes_are_shortest),
        cmocka_unit_test(patches_are_found_where_they_were_put),
        cmocka_unit_test(a_set_is_walked_by_cells_and_by_runs_and_made_again_from_them),
        cmocka_unit_test(a_view_is_walked_cut_and_met_as_its_cells_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
