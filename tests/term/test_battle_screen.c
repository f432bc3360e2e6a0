#include "support/check.h"
#include "support/pty.h"

static void click_on(Pty *pty, const char *text)
{
    /* A repaint may blank the screen just after the text has been seen. */
    while (!pty_shows(pty, text))
        pty_expect(pty, text);
    pty_click(pty, pty_find(pty, text));
}

/* The arena's first pack, which is the tournament's first bout. */
static Pty *open_first_bout(const char *flags)
{
    Pty *pty = pty_open("exec spellweld %s", flags);
    pty_expect_title(pty);
    click_on(pty, "Development rooms");
    click_on(pty, "Battle arena");
    click_on(pty, "the first bout");
    pty_expect(pty, "Ilsa: choose");
    return pty;
}

TEST(three_keys_play_a_round_and_a_fourth_skips_its_animation)
{
    Pty *pty = open_first_bout("");
    assert_true(pty_shows(pty, "Pip dodges."));
    pty_type(pty, "ccc");
    pty_expect(pty, "[Space] skips");
    assert_true(pty_shows(pty, "Round 1"));
    pty_type(pty, " ");
    pty_expect(pty, "Round 2");
    pty_expect(pty, "Ilsa's ");
    pty_close(pty);
}

TEST(the_mouse_gives_an_order_and_a_larger_window_shows_more)
{
    Pty *pty = open_first_bout("--anim off");
    click_on(pty, "Basic spells");
    click_on(pty, "triple");
    pty_expect(pty, "at whom?");
    assert_false(pty_shows(pty, "Basic spells"));
    pty_resize(pty, 120, 40);
    pty_expect(pty, "Basic spells");
    click_on(pty, "Big Finish");
    pty_expect(pty, "Bram: choose");
    pty_expect(pty, "Ember →3");
    pty_close(pty);
}

TEST(with_no_colour_and_no_unicode_the_built_in_player_wins_the_bout)
{
    Pty *pty = open_first_bout("--anim off --color none --ascii");
    for (const char *text = pty_text(pty); *text; text++)
        assert_true((unsigned char)*text < 0x80);
    assert_true(pty_shows(pty, "! Big Finish !"));
    pty_type(pty, "cccA");
    pty_expect(pty, "Beat the first bout");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_keys_play_a_round_and_a_fourth_skips_its_animation),
        cmocka_unit_test(the_mouse_gives_an_order_and_a_larger_window_shows_more),
        cmocka_unit_test(with_no_colour_and_no_unicode_the_built_in_player_wins_the_bout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
