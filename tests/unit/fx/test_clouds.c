#include "fx/clouds.h"
#include "support/check.h"

enum { WIDTH = 80, HEIGHT = 20, CELLS = WIDTH * HEIGHT };

static int light_at(int cell, Relief relief, int time_ms)
{
    int column = cell % WIDTH, row = cell / WIDTH;
    return cloud_light((float)column, (float)row, relief, time_ms);
}

static int cells_changed(Relief before, int before_ms, Relief after, int after_ms)
{
    int changed = 0;
    for (int cell = 0; cell < CELLS; cell++)
        changed += light_at(cell, before, before_ms) != light_at(cell, after, after_ms);
    return changed;
}

TEST(there_is_always_both_sun_and_shade)
{
    for (int minute = 0; minute < 30; minute++) {
        int sunny = 0;
        for (int cell = 0; cell < CELLS; cell++)
            sunny += light_at(cell, (Relief){0}, minute * 60000) == CLOUD_SUN;
        assert_between(sunny, CELLS / 5, CELLS * 19 / 20);
    }
}

TEST(shadows_creep_and_have_soft_edges)
{
    assert_between(cells_changed((Relief){0}, 0, (Relief){0}, 200), 1, CELLS / 3);
    for (int cell = 0; cell < CELLS; cell++)
        assert_between(light_at(cell, (Relief){0}, 0) - light_at(cell, (Relief){0}, 200), -9, 9);
}

TEST(height_and_slope_each_shift_the_shadow)
{
    Relief roof = {.height = 2}, wall = {.height = 2, .slope = 100};
    assert_int_equal(cloud_light(10, 5, roof, 0), cloud_light(14, 6, (Relief){0}, 0));
    assert_between(cells_changed((Relief){0}, 0, roof, 0), CELLS / 20, CELLS);
    assert_between(cells_changed(roof, 0, wall, 0), CELLS / 20, CELLS);
}

TEST(the_shadow_of_a_tree_keeps_still)
{
    for (int step = 0; step < 200; step++)
        assert_int_equal(light_at(0, (Relief){.shaded = true}, step * 500), CLOUD_SHADE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_always_both_sun_and_shade),
        cmocka_unit_test(shadows_creep_and_have_soft_edges),
        cmocka_unit_test(height_and_slope_each_shift_the_shadow),
        cmocka_unit_test(the_shadow_of_a_tree_keeps_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
