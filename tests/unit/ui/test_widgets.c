#include "support/check.h"
#include "support/data.h"
#include "support/screen.h"
#include "ui/screens/title.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/pager.h"

#include <locale.h>
#include <wchar.h>

static App *app;
static int chosen;
static Seed seed;

static int start(void **state)
{
    (void)state;
    app = app_new(builtin_content());
    chosen = -1;
    return 0;
}

static int finish(void **state)
{
    (void)state;
    app_free(app);
    return 0;
}

static void note_choice(App *from, void *context, int value)
{
    (void)from, (void)context;
    chosen = value;
}

static bool note_seed(App *from, void *context, const char *line, Error *error)
{
    (void)from, (void)context;
    return seed_parse(&seed, line, error);
}

static Menu *open_rows(int count)
{
    Menu *menu = dialog_ask(app, "Rows", "", note_choice, NULL);
    for (int i = 0; i < count; i++)
        menu_add(menu, 100 + i, "row %d.", i);
    return menu;
}

TEST(odd_characters_take_one_safe_column_or_none)
{
    assert_int_equal(text_width("e\xcc\x81🔥\033\xff"), 4);
    dialog_tell(app, "", "e\xcc\x81🔥\033[2J\xffé");
    assert_contains(screen_text(app), "e??[2J?é");
    app->settings.ascii = true;
    assert_contains(screen_text(app), "|  e??[2J?e ");
}

TEST(every_character_drawn_is_as_wide_as_the_c_library_says)
{
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    for (int character = 1; character < GLYPH_RIGHT_HALF; character++) {
        int glyph = glyph_safe(character);
        if (glyph >= GLYPH_FIRST_WIDE || wcwidth(glyph) > 1)
            assert_int_equal(glyph_columns(glyph), wcwidth(glyph));
    }
}

TEST(wide_characters_are_never_left_in_halves)
{
    Surface *surface = &app->surface;
    const char *rest;
    assert_int_equal(text_wrap("山の火", 5, &rest), strlen("山の"));
    assert_int_equal(text_wrap("山の火", 1, &rest), strlen("山"));
    assert_int_equal(draw_clipped(surface, 0, 0, 5, pen_of(0), "山の火"), 5);
    assert_int_equal(draw_clipped(surface, 0, 1, 4, pen_of(0), "山の火"), 4);
    draw_text(surface, 77, 2, pen_of(0), "山の");
    draw_glyph(surface, 77, 2, pen_of(0), 'x');
    surface_mend(surface);
    assert_int_equal(surface_at(surface, 2, 0)->glyph, U'の');
    assert_int_equal(surface_at(surface, 2, 1)->glyph, ' ');
    assert_int_equal(surface_at(surface, 3, 1)->glyph, U'…');
    assert_int_equal(surface_at(surface, 78, 2)->glyph, ' ');
    assert_int_equal(surface_at(surface, 79, 2)->glyph, ' ');
}

TEST(text_wraps_at_spaces_and_splits_only_what_cannot_fit)
{
    const char *rest;
    assert_int_equal(text_wrap("one two three", 7, &rest), 7);
    assert_string_equal(rest, "three");
    assert_int_equal(text_wrap("abcdefgh", 3, &rest), 3);
    assert_int_equal(text_height("a\n\nb", 10), 3);
    assert_int_equal(text_height("abc", 0), 3);
    assert_int_equal(draw_clipped(&app->surface, 0, 0, 4, pen_of(0), "abcdef"), 4);
    assert_int_equal(surface_at(&app->surface, 3, 0)->glyph, U'…');
}

TEST(a_bar_is_neither_empty_nor_full_until_it_is)
{
    draw_bar(&app->surface, 0, 0, 5, 1, 1000, THEME_LIFE);
    draw_bar(&app->surface, 0, 1, 5, 999, 1000, THEME_LIFE);
    assert_int_equal(surface_at(&app->surface, 0, 0)->fg, THEME_LIFE);
    assert_int_equal(surface_at(&app->surface, 4, 1)->fg, THEME_FAINT);
}

TEST(boxes_that_share_an_edge_are_joined)
{
    draw_box(&app->surface, (Rect){0, 0, 5, 3}, NULL);
    draw_box(&app->surface, (Rect){4, 0, 5, 3}, NULL);
    assert_int_equal(surface_at(&app->surface, 4, 0)->glyph, U'┬');
    assert_int_equal(surface_at(&app->surface, 4, 2)->glyph, U'┴');
}

TEST(a_disabled_row_gives_its_reason_and_cannot_be_chosen)
{
    menu_disable(&open_rows(3)->rows[1], "not enough mana");
    screen_type(app, "2\r");
    assert_int_equal(chosen, -1);
    assert_contains(screen_text(app), "▸ - row 1.  not enough mana");
    screen_type(app, "j\r");
    assert_int_equal(chosen, 102);
}

TEST(a_long_menu_scrolls_with_the_cursor_on_the_selection)
{
    open_rows(60);
    screen_type(app, "k");
    assert_contains(screen_text(app), "▸   row 59.");
    assert_int_equal(surface_at(&app->surface, app->cursor.x - 1, app->cursor.y)->glyph, U'▸');
    app_input(app, (Input){INPUT_CLICK, .pos = {app->cursor.x + 5, app->cursor.y - 2}});
    assert_int_equal(chosen, 157);
}

TEST(a_prompt_edits_whole_characters_and_shows_a_refusal)
{
    dialog_prompt(app, "Seed", "", "", note_seed, NULL);
    screen_type(app, "\r");
    assert_non_null(app->top);
    screen_type(app, "oaké\x7f\r");
    assert_null(app->top);
    assert_string_equal(seed.text, "oak");
}

TEST(a_pager_scrolls_and_hangs_lines_from_a_tab)
{
    Pager *pager = pager_open(app, "Page");
    for (int i = 0; i < 50; i++)
        pager_add(pager, pen_of(THEME_TEXT), "line %d.\n", i);
    pager_add(pager, pen_of(THEME_TEXT), "key\t%068d next\n", 0);
    assert_null(strstr(screen_text(app), "line 49."));
    screen_press(app, INPUT_END);
    assert_contains(screen_text(app), "line 49.");
    assert_contains(screen_text(app), "│     next");
}

TEST(ambient_motion_stops_twenty_seconds_after_the_last_key)
{
    title_open(app);
    Millis last = 0;
    for (app_frame(app); app->wake != NEVER; app_frame(app))
        last = app->now = app->wake;
    assert_between(last, APP_AMBIENT_MS - 500, APP_AMBIENT_MS);
    app->now += 60000;
    Millis frozen = app_ambient(app, 100);
    screen_type(app, "j");
    assert_int_equal(app_ambient(app, 100), frozen);
    app_frame(app);
    assert_true(app->wake < app->now + 1000);
}

TEST(a_small_window_says_so_and_takes_no_keys)
{
    open_rows(3);
    app_resize(app, 40, 10);
    assert_contains(screen_text(app), "Spellweld needs 80x24");
    screen_type(app, "1");
    assert_int_equal(chosen, -1);
    app_resize(app, 5, 1);
    assert_string_equal(screen_text(app), "80x24\n");
}

#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(odd_characters_take_one_safe_column_or_none),
        APP_TEST(every_character_drawn_is_as_wide_as_the_c_library_says),
        APP_TEST(wide_characters_are_never_left_in_halves),
        APP_TEST(text_wraps_at_spaces_and_splits_only_what_cannot_fit),
        APP_TEST(a_bar_is_neither_empty_nor_full_until_it_is),
        APP_TEST(boxes_that_share_an_edge_are_joined),
        APP_TEST(a_disabled_row_gives_its_reason_and_cannot_be_chosen),
        APP_TEST(a_long_menu_scrolls_with_the_cursor_on_the_selection),
        APP_TEST(a_prompt_edits_whole_characters_and_shows_a_refusal),
        APP_TEST(a_pager_scrolls_and_hangs_lines_from_a_tab),
        APP_TEST(ambient_motion_stops_twenty_seconds_after_the_last_key),
        APP_TEST(a_small_window_says_so_and_takes_no_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
