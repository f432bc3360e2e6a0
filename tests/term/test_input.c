/* Keys, clicks and pastes as terminals really send them. */
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

#include <unistd.h>

static Pty *open_title(const char *environment)
{
    Pty *pty =
        pty_open("%s exec spellweld --anim off --save-dir \"$(mktemp -d ./XXXXXX)\"", environment);
    pty_expect(pty, "▸ 1 New run");
    return pty;
}

TEST(arrows_home_end_and_keypad_work_whatever_terminfo_says)
{
    static const char *const terminals[] = {"TERM=xterm", "TERM=tmux-256color", "TERM=putty"};
    static const char *const steps[][2] = {
        {"\033[B", "▸ 2"},  {"\033OB", "▸ 3"},  {"\033[F", "▸ q"},        {"\033OH", "▸ 1"},
        {"\033[4~", "▸ q"}, {"\033[1~", "▸ 1"}, {"\033Ox", "─ Settings"}, {"\033OM", "‹ full ›"},
    };
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        Pty *pty = open_title(terminals[i]);
        for (int step = 0; step < COUNT_OF(steps); step++) {
            pty_type(pty, steps[step][0]);
            pty_expect(pty, steps[step][1]);
        }
        pty_close(pty);
    }
}

TEST(escape_alone_backs_out)
{
    Pty *pty = open_title("");
    pty_type(pty, "8");
    pty_expect(pty, "Animation");
    pty_type(pty, "\033");
    pty_expect_gone(pty, "Animation");
    pty_close(pty);
}

TEST(the_real_cursor_sits_on_the_selection)
{
    Pty *pty = open_title("");
    pty_type(pty, "jj");
    pty_expect(pty, "▸ 3");
    assert_true(pty->cursor_shown);
    assert_true(pos_equal(pty_cursor(pty), pty_find(pty, " 3 Runs")));
    pty_close(pty);
}

TEST(pastes_and_unknown_sequences_press_no_keys)
{
    Pty *pty = open_title("");
    assert_contains(buffer_text(&pty->output), "\033[?2004h");
    pty_type(pty, "\033[200~q1\r\003\033[201~\033[?1;2q\033P1$q\033\\j");
    pty_expect(pty, "▸ 2 Daily run");
    pty_type(pty, "12\033[200~Oak tree\r\033[201~");
    pty_expect(pty, "› Oak tree");
    pty_close(pty);
}

TEST(chinese_and_japanese_take_two_columns_as_they_are_typed_and_erased)
{
    Pty *pty = open_title("");
    pty_type(pty, "12a");
    pty_expect(pty, "› a");
    Pos start = pty_cursor(pty);
    pty_type(pty, "山の火");
    pty_expect(pty, "› a山の火 ");
    assert_int_equal(pty_cursor(pty).x, start.x + 6);
    pty_type(pty, "\177\177b한");
    pty_expect(pty, "› a山b한  ");
    pty_type(pty, "\025火");
    pty_expect(pty, "› 火      ");
    pty_type(pty, "\033");
    pty_expect_gone(pty, "火");
    pty_close(pty);
}

TEST(the_mouse_chooses_and_can_be_left_to_the_terminal)
{
    Pty *pty = open_title("");
    pty_click(pty, pty_find(pty, "Settings"));
    pty_expect(pty, "Mouse");
    pty_click(pty, pty_find(pty, "Mouse"));
    pty_expect(pty, "Mouse                 ‹ off ›");
    assert_false(pty->mouse);
    pty_close(pty);
}

TEST(control_l_repairs_the_screen)
{
    Pty *pty = open_title("");
    pty_type(pty, "j"); /* by now the terminal's answers have had their repaint */
    pty_expect(pty, "▸ 2");
    pty_settle(pty, 100);
    assert_int_equal(write(pty->slave, "\033[2J", 4), 4);
    pty_expect_gone(pty, "New run");
    pty_type(pty, "\014");
    pty_expect_title(pty);
    pty_close(pty);
}

TEST(rebound_keys_work_and_help_shows_them)
{
    shell("mkdir -p own/spellweld");
    scratch_write("own/spellweld/keys.txt", "\xef\xbb\xbf"
                                            "down = s\r\nexplore: F5");
    Pty *pty = open_title("XDG_CONFIG_HOME=$HOME/own");
    pty_type(pty, "jss");
    pty_expect(pty, "▸ 3 Runs");
    pty_type(pty, "?2");
    pty_expect(pty, "F5 explore");
    pty_close(pty);
}

TEST(a_faulty_key_file_is_reported_before_the_screen_is_taken)
{
    scratch_write("bad", "\nnroth: w\n");
    Pty *pty = pty_open("exec spellweld --keys bad");
    assert_int_equal(pty_wait(pty), 2);
    assert_string_equal(buffer_text(&pty->output),
                        "spellweld: bad:2: there is no action 'nroth'; did you mean 'north'?\r\n");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_home_end_and_keypad_work_whatever_terminfo_says),
        cmocka_unit_test(escape_alone_backs_out),
        cmocka_unit_test(the_real_cursor_sits_on_the_selection),
        cmocka_unit_test(pastes_and_unknown_sequences_press_no_keys),
        cmocka_unit_test(chinese_and_japanese_take_two_columns_as_they_are_typed_and_erased),
        cmocka_unit_test(the_mouse_chooses_and_can_be_left_to_the_terminal),
        cmocka_unit_test(control_l_repairs_the_screen),
        cmocka_unit_test(rebound_keys_work_and_help_shows_them),
        cmocka_unit_test(a_faulty_key_file_is_reported_before_the_screen_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
