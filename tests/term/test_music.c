#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

TEST(wav_is_never_written_to_a_terminal)
{
    Pty *pty = pty_open("exec spellweld music battle");
    assert_int_equal(pty_wait(pty), 2);
    assert_contains(pty_text(pty), "a terminal cannot play WAV");
    pty_close(pty);
}

static Pty *open_jukebox(const char *player)
{
    Pty *pty = pty_open("SPELLWELD_PLAYER='%s' exec spellweld", player);
    Pos label = {-1, 0};
    while (label.x < 0) { /* the title is painted again once the terminal tells its colour */
        pty_expect(pty, "Jukebox");
        label = pty_find(pty, "Jukebox");
    }
    char hotkey[2] = {(char)pty_cell(pty, (Pos){label.x - 2, label.y}).glyph};
    pty_type(pty, hotkey);
    pty_expect(pty, "turn the sound on");
    return pty;
}

static void wait_for(Pty *pty, const char *condition)
{
    for (int i = 0; i < 200 && shell("%s", condition)->status; i++)
        pty_read(pty, 50);
    assert_int_equal(shell("%s", condition)->status, 0);
}

TEST(the_player_starts_only_when_asked_and_ends_with_the_game)
{
    Pty *pty = open_jukebox("trap \"\" HUP; echo noise; cat > heard.wav; touch ended");
    assert_int_not_equal(shell("test -f heard.wav")->status, 0);
    pty_type(pty, "\r");
    wait_for(pty, "grep -q WAVE heard.wav");
    assert_false(pty_shows(pty, "noise"));
    pty_hang_up(pty);
    pty_wait(pty);
    wait_for(pty, "sleep 0.05; test -f ended");
    pty_close(pty);
}

TEST(a_missing_player_is_reported_and_the_sound_goes_off)
{
    Pty *pty = open_jukebox("./no-such-player");
    pty_type(pty, "\r");
    pty_expect(pty, "SPELLWELD_PLAYER");
    pty_type(pty, "\r");
    pty_expect_gone(pty, "SPELLWELD_PLAYER");
    pty_expect(pty, "turn the sound on");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wav_is_never_written_to_a_terminal),
        cmocka_unit_test(the_player_starts_only_when_asked_and_ends_with_the_game),
        cmocka_unit_test(a_missing_player_is_reported_and_the_sound_goes_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
