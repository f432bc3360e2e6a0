#include "fx/canvas.h"
#include "support/check.h"

enum { COLUMNS = 80, ROWS = 4 };

static Surface surface;

static void show(Canvas *canvas)
{
    surface_resize(&surface, COLUMNS, ROWS);
    canvas_show(canvas, &surface, (Pos){0, 0});
    canvas_free(canvas);
}

static Cell shown_at(int x, int y)
{
    return surface.cells[y * COLUMNS + x];
}

/* A grey wall with a red glow on it. */
static void show_ember(CanvasMode mode)
{
    Canvas canvas = canvas_new(COLUMNS, ROWS, mode, 1);
    for (int i = 0; i < COLUMNS * ROWS * 2; i++)
        canvas_paint(&canvas, i % COLUMNS, i / COLUMNS, tone_of(0x404040), 1);
    for (int i = 0; i < 16; i++)
        canvas_glow(&canvas, 4 + i % 4, 2 + i / 4, tone_of(0xff4000));
    show(&canvas);
}

TEST(two_pixels_make_a_cell)
{
    Canvas canvas = canvas_new(COLUMNS, ROWS, CANVAS_FULL, 1);
    canvas_paint(&canvas, 3, 2, tone_of(0xff0000), 1);
    canvas_paint(&canvas, 3, 3, tone_of(0x0080ff), 1);
    canvas_paint(&canvas, -1, 99, tone_of(0xffffff), 1);
    show(&canvas);
    assert_int_equal(shown_at(3, 1).glyph, 0x2580);
    assert_int_equal(shown_at(3, 1).fg, 0xff0000);
    assert_int_equal(shown_at(3, 1).bg, 0x0080ff);
    assert_int_equal(shown_at(4, 1).glyph, ' ');
}

TEST(a_glow_lights_what_is_near_it_and_changes_nothing_far_away)
{
    show_ember(CANVAS_FULL);
    assert_true(rgb_red(shown_at(11, 2).bg) > rgb_red(shown_at(20, 2).bg));
    assert_true(rgb_red(shown_at(20, 2).bg) > rgb_blue(shown_at(20, 2).bg));
    assert_int_equal(shown_at(70, 2).bg, 0x404040);
    show_ember(CANVAS_LEAN);
    assert_int_equal(shown_at(11, 2).bg, 0x404040);
}

TEST(in_glyphs_only_the_glow_shows)
{
    show_ember(CANVAS_GLYPHS);
    assert_between(shown_at(5, 1).glyph, '!', '~');
    assert_int_equal(shown_at(5, 1).bg, COLOR_DEFAULT);
    assert_int_equal(shown_at(11, 1).glyph, ' ');
}

TEST(braille_and_text_lie_over_the_pixels)
{
    Canvas canvas = canvas_new(COLUMNS, ROWS, CANVAS_FULL, 1);
    canvas_dot(&canvas, 2.1f, 2.1f, 0xffffff);
    canvas_dot(&canvas, 2.9f, 3.9f, 0xffffff);
    canvas_write(&canvas, 9, 3, '7', 0xffff00);
    show(&canvas);
    assert_int_equal(shown_at(2, 1).glyph, 0x2881);
    assert_int_equal(shown_at(9, 3).glyph, '7');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pixels_make_a_cell),
        cmocka_unit_test(a_glow_lights_what_is_near_it_and_changes_nothing_far_away),
        cmocka_unit_test(in_glyphs_only_the_glow_shows),
        cmocka_unit_test(braille_and_text_lie_over_the_pixels),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    surface_free(&surface);
    return failed;
}
