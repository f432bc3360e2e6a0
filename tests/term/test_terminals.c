/* How the game looks on each kind of terminal. */
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <stdio.h>

static bool has_sent(const Pty *pty, const char *bytes)
{
    return strstr(buffer_text(&pty->output), bytes);
}

static bool has_sent_only_ascii(const Pty *pty)
{
    for (size_t i = 0; i < pty->output.length; i++) {
        if (pty->output.bytes[i] & 0x80)
            return false;
    }
    return true;
}

static Pty *open_settings(PtyOptions options, const char *environment, const char *flags)
{
    Pty *pty = pty_open_with(options,
                             "%s exec spellweld --anim off --save-dir \"$(mktemp -d ./XXXXXX)\" %s",
                             environment, flags);
    pty_expect_title(pty);
    pty_type(pty, "8");
    pty_expect(pty, "shadow");
    return pty;
}

TEST(every_terminal_plays_and_is_left_as_it_was)
{
    static const char *const names[] = {
        "xterm",       "xterm-256color",  "xterm-direct", "tmux",  "tmux-256color",
        "screen",      "screen-256color", "linux",        "vt100", "putty",
        "xterm-kitty", "xterm-ghostty",   "foot",         "''",
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        Pty *pty = pty_open("TERM=%s exec spellweld --new --seed 5 --start mouth", names[i]);
        pty_expect(pty, "@");
        pty_type(pty, "?");
        pty_expect(pty, "travel to the door");
        pty_type(pty, "qS");
        assert_int_equal(pty_wait(pty), 0);
        assert_true(pty_is_restored(pty));
        pty_close(pty);
    }
}

TEST(a_dumb_terminal_is_told_about_plain)
{
    Pty *pty = pty_open("TERM=dumb exec spellweld fx");
    assert_int_equal(pty_wait(pty), 3);
    assert_contains(buffer_text(&pty->output), "--plain");
    assert_false(has_sent(pty, "\033"));
    pty_close(pty);
}

TEST(the_depth_is_what_is_offered_or_asked_for)
{
    static const struct {
        const char *environment, *flags, *fire, *never;
    } cases[] = {
        {"", "", "38;5;208m", "38;2;"},
        {"COLORTERM=truecolor", "", "38;2;255;135;0m", "38;5;208"},
        {"TERM=xterm", "--color true", "38;2;255;135;0m", "38;5;208"},
        {"TERM=screen-256color COLORTERM=truecolor", "", "38;5;208m", "38;2;"},
        {"TERM=xterm-kitty", "", "38;2;255;135;0m", "38;5;208"},
        {"LC_TERMINAL=iTerm2", "", "38;2;255;135;0m", "38;5;208"},
        {"COLORTERM=truecolor", "--detail lean", "38;5;208m", "38;2;"},
        {"TERM=xterm", "--color 256", "38;5;208m", "38;2;"},
        {"", "--color 16", "[93m", "38;"},
        {"TERM=xterm", "", "[33m", "[93m"},
        {"NO_COLOR=1", "", "fire", "[33m"},
        {"NO_COLOR=1", "--color 256", "38;5;208m", "38;2;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = open_settings((PtyOptions){0}, cases[i].environment, cases[i].flags);
        assert_contains(buffer_text(&pty->output), cases[i].fire);
        assert_false(has_sent(pty, cases[i].never));
        pty_close(pty);
    }
}

TEST(a_terminal_that_names_itself_is_given_true_colour)
{
    Pty *pty = open_settings((PtyOptions){0}, "", "");
    assert_true(has_sent(pty, "\033[>0q"));
    pty_type(pty, "\033P>|tmux 3.3a\033\\j");
    pty_expect(pty, "▸ 2");
    assert_false(has_sent(pty, "38;2;"));
    pty_type(pty, "\033P>|WezTerm 20240203\033\\");
    while (!has_sent(pty, "38;2;255;135;0m"))
        assert_true(pty_read(pty, 10000));
    pty_expect(pty, "shadow");
    pty_close(pty);
}

TEST(the_player_of_a_nameless_terminal_is_asked_once_which_picture_is_better)
{
    for (int sitting = 0; sitting < 4; sitting++) {
        bool likes_true = sitting < 2, is_first = sitting % 2 == 0;
        Pty *pty = pty_open("exec spellweld --anim off --save-dir picked-%d", likes_true);
        pty_expect_title(pty);
        assert_int_equal(pty_shows(pty, "[c] Try richer colour"), is_first);
        if (is_first) {
            pty_type(pty, "c");
            pty_expect(pty, "Which picture is smoother?");
            pty_type(pty, likes_true ? "1" : "\r");
            pty_expect_title(pty);
            assert_false(pty_shows(pty, "Try richer colour"));
            buffer_truncate(&pty->output, 0);
        }
        pty_type(pty, "8");
        pty_expect(pty, "shadow");
        assert_int_equal(has_sent(pty, "38;2;"), likes_true);
        pty_close(pty);
    }
}

TEST(the_depth_can_be_changed_while_playing)
{
    Pty *pty = open_settings((PtyOptions){0}, "", "");
    pty_type(pty, "jh");
    pty_expect(pty, "‹ true ›");
    assert_true(has_sent(pty, "38;2;255;135;0m"));
    pty_type(pty, "ll");
    pty_expect(pty, "‹ none ›");
    assert_int_equal(pty_cell(pty, pty_find(pty, "fire")).fg,
                     pty_cell(pty, pty_find(pty, "water  ")).fg);
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

TEST(it_reads_on_white_and_solarized_whether_or_not_they_answer)
{
    static const Rgb papers[] = {0xffffff, 0xfdf6e3, 0x002b36};
    for (int i = 0; i < 2 * COUNT_OF(papers); i++) {
        Pty *pty = open_settings((PtyOptions){.paper = papers[i / 2], .silent = i % 2}, "", "");
        for (int cell = 0; cell < 80 * 24; cell++) {
            PtyCell shown = pty_cell(pty, (Pos){cell % 80, cell / 80});
            assert_between(rgb_luma(shown.bg), 0, 50);
            bool is_text = shown.glyph != ' ' && shown.glyph != U'▀' && shown.glyph != U'░';
            assert_true(!is_text || rgb_luma(shown.fg) - rgb_luma(shown.bg) > 40);
        }
        pty_close(pty);
    }
}

TEST(a_dark_terminal_keeps_its_own_background)
{
    Pty *pty = open_settings((PtyOptions){.paper = 0x1c1c1e}, "", "");
    assert_int_equal(pty_cell(pty, pty_find(pty, "Settings")).bg, 0x1c1c1e);
    pty_close(pty);
}

TEST(the_colour_blind_palette_is_remembered)
{
    for (int sitting = 0; sitting < 2; sitting++) {
        Pty *pty = open_settings((PtyOptions){0}, "", "--save-dir kept");
        pty_type(pty, sitting ? "" : "3");
        pty_expect(pty, "palette  ‹ on ›");
        assert_true(rgb_blue(pty_cell(pty, pty_find(pty, "life")).fg) > 200);
        pty_close(pty);
    }
}

TEST(the_first_frame_takes_no_mouse_paper_or_glyph_that_a_setting_forbids)
{
    Error error;
    Store *store = scratch_store("strict", STORE_PLAY);
    static const char *const saved[][2] = {
        {"ascii", "on"}, {"mouse", "off"}, {"color", "none"}, {"paper", "terminal's"}};
    for (int i = 0; i < COUNT_OF(saved); i++)
        assert_true(store_set_setting(store, saved[i][0], saved[i][1], &error));
    store_close(store);
    Pty *pty = pty_open_with((PtyOptions){.paper = 0xffffff}, "exec spellweld --save-dir strict");
    pty_expect_title(pty);
    assert_true(has_sent_only_ascii(pty));
    assert_false(has_sent(pty, "?1000h") || has_sent(pty, "48;5;"));
    pty_close(pty);
}

TEST(frames_are_unicode_only_where_the_locale_allows)
{
    static const struct {
        const char *environment, *flags;
        bool ascii;
    } cases[] = {
        {"LANG=C", "", true},         {"LANG=xx_XX.ISO-8859-1", "", true},
        {"", "--ascii", true},        {"LANG=xx_XX.UTF-8", "", false},
        {"LC_TIME=xx_XX", "", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = open_settings((PtyOptions){0}, cases[i].environment, cases[i].flags);
        pty_expect(pty, cases[i].ascii ? "+- Settings -" : "╭─ Settings ─");
        assert_int_equal(has_sent_only_ascii(pty), cases[i].ascii);
        pty_close(pty);
    }
}

TEST(any_size_is_survived_mid_animation_and_play_resumes)
{
    static const Pos sizes[] = {{1, 1}, {400, 120}, {2, 120}, {400, 1}, {80, 24}, {79, 24}};
    Pty *pty = pty_open("LINES=24 COLUMNS=80 exec spellweld fx sunfall");
    pty_expect(pty, "Loop");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i].x, sizes[i].y);
        for (int64_t end = monotonic_ms() + 40; monotonic_ms() < end;)
            pty_read(pty, 10);
    }
    pty_expect(pty, "this window is 79x24");
    pty_resize(pty, 100, 40);
    pty_expect(pty, "Loop");
    assert_true(pty_find(pty, "leave").y > 24);
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terminal_plays_and_is_left_as_it_was),
        cmocka_unit_test(a_dumb_terminal_is_told_about_plain),
        cmocka_unit_test(the_depth_is_what_is_offered_or_asked_for),
        cmocka_unit_test(a_terminal_that_names_itself_is_given_true_colour),
        cmocka_unit_test(the_player_of_a_nameless_terminal_is_asked_once_which_picture_is_better),
        cmocka_unit_test(the_depth_can_be_changed_while_playing),
        cmocka_unit_test(it_reads_on_white_and_solarized_whether_or_not_they_answer),
        cmocka_unit_test(a_dark_terminal_keeps_its_own_background),
        cmocka_unit_test(the_colour_blind_palette_is_remembered),
        cmocka_unit_test(the_first_frame_takes_no_mouse_paper_or_glyph_that_a_setting_forbids),
        cmocka_unit_test(frames_are_unicode_only_where_the_locale_allows),
        cmocka_unit_test(any_size_is_survived_mid_animation_and_play_resumes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
