/* What the painter and ncurses send, shown on libvterm. */
#include "base/memory.h"
#include "base/rng.h"
#include "support/check.h"
#include "term/display.h"

#include <curses.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>
#include <vterm.h>

static Display display;
static App *app;
static VTerm *vterm;
static FILE *wire;
static int real_output;
static bool ignores_environment;

/* Stands in for the C library's, to act as the ncurses of Arch Linux does for root. */
int setenv(const char *name, const char *value, int replace)
{
    static char variables[16][8192];
    static int count;
    (void)replace;
    if (ignores_environment && strcmp(name, "TERMINFO") == 0)
        return 0;
    char *variable = variables[count++ % COUNT_OF(variables)];
    snprintf(variable, sizeof *variables, "%s=%s", name, value);
    return putenv(variable);
}

/* ncurses keeps a little of a start that it has refused. */
/* NOLINTBEGIN(*reserved*,cert-dcl*,*naming) */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:new_prescr";
}
/* NOLINTEND(*reserved*,cert-dcl*,*naming) */

static int divert_output(void **state)
{
    (void)state;
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    app = app_new(NULL);
    app->settings = (Settings){.color = DEPTH_TRUE, .paper = PAPER_BLACK};
    vterm = vterm_new(APP_MIN_HEIGHT, APP_MIN_WIDTH);
    vterm_set_utf8(vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    wire = tmpfile();
    fflush(stdout);
    real_output = dup(STDOUT_FILENO);
    return dup2(fileno(wire), STDOUT_FILENO) < 0;
}

static int restore_output(void **state)
{
    (void)state;
    display_close(&display);
    fflush(stdout);
    dup2(real_output, STDOUT_FILENO);
    close(real_output);
    fclose(wire);
    vterm_free(vterm);
    app_free(app);
    return 0;
}

static void open_display(void)
{
    Error error;
    assert_true(display_open(&display, app, &error) && display_suit(&display, app, false, &error));
}

/* Returns how many bytes there were. */
static int deliver(void)
{
    static char bytes[1 << 18];
    ssize_t length = pread(STDOUT_FILENO, bytes, sizeof bytes, 0);
    assert_between(length, 0, sizeof bytes - 1);
    assert_true(ftruncate(STDOUT_FILENO, 0) == 0 && lseek(STDOUT_FILENO, 0, SEEK_SET) == 0);
    vterm_input_write(vterm, bytes, (size_t)length);
    return (int)length;
}

static int paint(Allowance allowance, bool *is_whole)
{
    *is_whole = display_paint(&display, app, allowance).is_whole;
    return deliver();
}

static int paint_exactly(void)
{
    bool is_whole;
    return paint((Allowance){.bytes = INT_MAX}, &is_whole);
}

static Rgb any_color(Rng *rng)
{
    return 0x100 + rng_below(rng, 0xffff00);
}

static void scribble(Rng *rng, int first_row, int rows)
{
    for (int i = 0; i < rows * APP_MIN_WIDTH; i++) {
        Rgb ink = any_color(rng), paper = any_color(rng);
        int glyph = rng_below(rng, 4) ? U'▀' : ' ';
        app->surface.cells[first_row * APP_MIN_WIDTH + i] = (Cell){glyph, ink, paper, 0};
    }
}

static Rgb rgb_of(VTermColor color)
{
    if (VTERM_COLOR_IS_DEFAULT_BG(&color))
        return COLOR_DEFAULT;
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(vterm), &color);
    return rgb(color.rgb.red, color.rgb.green, color.rgb.blue);
}

static VTermScreenCell shown_at(int index)
{
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(vterm),
                          (VTermPos){index / APP_MIN_WIDTH, index % APP_MIN_WIDTH}, &shown);
    return shown;
}

static void check_screen(void)
{
    for (int i = 0; i < APP_MIN_WIDTH * APP_MIN_HEIGHT; i++) {
        VTermScreenCell shown = shown_at(i);
        Cell cell = app->surface.cells[i];
        assert_int_equal(shown.chars[0] ? shown.chars[0] : ' ', cell.glyph);
        assert_int_equal(rgb_of(shown.bg), cell.bg);
        assert_true(cell.glyph == ' ' || rgb_of(shown.fg) == cell.fg);
    }
}

TEST(pairs_never_run_out_and_what_is_still_is_never_sent_again)
{
    enum { ROWS = 10, MOST_BYTES_A_CELL = 42 };
    Rng rng = rng_stream(1, "pairs", 0);
    open_display();
    scribble(&rng, 0, APP_MIN_HEIGHT);
    paint_exactly();
    for (int frame = 0; frame < 50; frame++) {
        scribble(&rng, frame % (APP_MIN_HEIGHT - ROWS), ROWS);
        assert_between(paint_exactly(), 1, ROWS * APP_MIN_WIDTH * MOST_BYTES_A_CELL);
        check_screen();
    }
}

TEST(a_colour_is_sent_only_when_it_changes_and_is_right_through_any_attributes)
{
    static const Rgb colors[] = {COLOR_DEFAULT, 0xff0000, 0x00ffff, 0xffffff};
    static const int attrs[] = {0, 0, ATTR_BOLD, ATTR_REVERSE, ATTR_BOLD | ATTR_UNDERLINE};
    Rng rng = rng_stream(1, "codes", 0);
    app->settings.paper = PAPER_TERMINAL;
    for (int frame = 0; frame < 40; frame++) {
        if (frame % 20 == 0) {
            display_close(&display);
            app->settings.color = frame ? DEPTH_256 : DEPTH_TRUE;
            open_display();
        }
        if (frame % 7 == 0) {
            vterm_input_write(vterm, "\033[1;32;45m", 10);
            display_recover(&display, app);
        }
        for (int i = 0; i < 500; i++) {
            Cell cell = {"  x#"[rng_below(&rng, 4)], .fg = colors[1 + rng_below(&rng, 3)]};
            cell.bg = colors[rng_below(&rng, COUNT_OF(colors))];
            cell.attrs = attrs[rng_below(&rng, COUNT_OF(attrs))];
            app->surface.cells[rng_below(&rng, APP_MIN_WIDTH * APP_MIN_HEIGHT)] = cell;
        }
        paint_exactly();
        for (int i = 0; i < APP_MIN_WIDTH * APP_MIN_HEIGHT; i++) {
            Cell cell = app->surface.cells[i];
            VTermScreenCell shown = shown_at(i);
            assert_int_equal(rgb_of(shown.bg), cell.bg);
            assert_int_equal(shown.attrs.reverse, !!(cell.attrs & ATTR_REVERSE));
            assert_true(cell.glyph == ' ' || shown.attrs.bold == !!(cell.attrs & ATTR_BOLD));
            assert_true(cell.glyph == ' ' || rgb_of(shown.fg) == cell.fg);
        }
    }
    for (int x = 0; x < APP_MIN_WIDTH; x++)
        app->surface.cells[x] = (Cell){'=', colors[1 + x % 2], colors[3], 0};
    assert_between(paint_exactly(), APP_MIN_WIDTH, APP_MIN_WIDTH * strlen("\033[38;5;160m=") + 40);
}

TEST(a_frame_comes_whole_in_portions_and_exact_in_the_end)
{
    Rng rng = rng_stream(1, "portions", 0);
    open_display();
    scribble(&rng, 0, APP_MIN_HEIGHT);
    paint_exactly();
    scribble(&rng, 0, APP_MIN_HEIGHT);
    for (bool is_whole = false; !is_whole;)
        assert_between(paint((Allowance){1000, 60}, &is_whole), 0, 1300);
    assert_true(display.painter.is_rough);
    paint_exactly();
    assert_false(display.painter.is_rough);
    check_screen();
}

TEST(unchanged_cells_between_changed_ones_are_not_sent_again)
{
    Rng rng = rng_stream(1, "gaps", 0);
    open_display();
    scribble(&rng, 0, APP_MIN_HEIGHT);
    paint_exactly();
    for (int x = 0; x < APP_MIN_WIDTH; x += 4)
        app->surface.cells[x] = (Cell){'x', 0xff8000, 0x102030, 0};
    assert_between(paint_exactly(), 20, 20 * 6 + 100);
    check_screen();
}

TEST(a_frame_in_portions_sends_its_words_before_its_pictures)
{
    Rng rng = rng_stream(1, "words", 0);
    open_display();
    paint_exactly();
    scribble(&rng, 0, APP_MIN_HEIGHT);
    int last = APP_MIN_WIDTH * APP_MIN_HEIGHT - 2;
    for (int i = 0; i < last; i++)
        app->surface.cells[i].attrs = ATTR_PICTURE;
    app->surface.cells[last] = (Cell){'w', 0xffffff, 0x102030, 0};
    bool is_whole;
    paint((Allowance){.bytes = 300}, &is_whole);
    assert_false(is_whole);
    assert_int_equal(shown_at(last).chars[0], 'w');
    while (!is_whole)
        paint((Allowance){.bytes = 3000}, &is_whole);
    check_screen();
}

TEST(an_ncurses_that_refuses_our_entries_still_gives_256_colours)
{
    ignores_environment = true;
    open_display();
    ignores_environment = false;
    assert_int_equal(app->depth, DEPTH_256);
    assert_int_equal(COLORS, 256);
}

#define DIVERTED(name) cmocka_unit_test_setup_teardown(name, divert_output, restore_output)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DIVERTED(pairs_never_run_out_and_what_is_still_is_never_sent_again),
        DIVERTED(a_colour_is_sent_only_when_it_changes_and_is_right_through_any_attributes),
        DIVERTED(a_frame_comes_whole_in_portions_and_exact_in_the_end),
        DIVERTED(unchanged_cells_between_changed_ones_are_not_sent_again),
        DIVERTED(a_frame_in_portions_sends_its_words_before_its_pictures),
        DIVERTED(an_ncurses_that_refuses_our_entries_still_gives_256_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
