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
    pty_expect_title(pty);
    Pos label = pty_find(pty, "Jukebox");
    char hotkey[2] = {(char)pty_cell(pty, (Pos){label.x - 2, label.y}).glyph};
    pty_type(pty, hotkey);
    pty_expect(pty, "turn the sound on");
    return pty;
}

static void wait_for(Pty *pty, const char *condition)
{
    for (int i = 0; i < 200 && shell("%s", condition)->status; i++)
        pty_read(pty, 50);
    if (shell("%s", condition)->status)
        fail_msg("never: %s\n%s", condition, pty_text(pty));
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

TEST(sound_is_offered_until_answered_and_then_play_is_heard)
{
    static const char game[] =
        "SPELLWELD_PLAYER='cat >effects.wav' exec spellweld --save-dir offer";
    static const char is_silent[] =
        "test -z \"$(tail -c +45 effects.wav | tr -d '\\000' | head -c 9 | od -An)\"";
    Pty *pty = pty_open("SSH_CONNECTION=far %s", game);
    pty_expect_title(pty);
    assert_false(pty_shows(pty, "Turn on sound"));
    pty_close(pty);

    pty = pty_open("%s", game);
    pty_expect(pty, "[s] Turn on sound");
    assert_int_not_equal(shell("test -e effects.wav")->status, 0);
    pty_type(pty, "s2");
    pty_expect_gone(pty, "Turn on sound");
    wait_for(pty, "test $(wc -c <effects.wav) -gt 40000");
    assert_int_equal(shell("%s", is_silent)->status, 0);
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);

    pty = pty_open("%s --seed 1 --start mouth", game);
    pty_expect(pty, "@");
    wait_for(pty, "test -s effects.wav && sleep 1.2; wc -c <effects.wav >before");
    pty_type(pty, "d");
    wait_for(pty, "tail -c +$(cat before) effects.wav | tr -d '\\000' | grep -qa .");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wav_is_never_written_to_a_terminal),
        cmocka_unit_test(the_player_starts_only_when_asked_and_ends_with_the_game),
        cmocka_unit_test(a_missing_player_is_reported_and_the_sound_goes_off),
        cmocka_unit_test(sound_is_offered_until_answered_and_then_play_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
