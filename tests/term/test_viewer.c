#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <signal.h>

#define RECORD "printf 'seed 42\\nauto 300\\n' | spellweld --replay - --record run.swr"

static void type_and_expect(Pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_expect(pty, text);
}

TEST(a_recording_is_paused_stepped_sought_and_taken_over)
{
    shell(RECORD);
    Pty *pty = pty_open("exec spellweld --replay run.swr --anim off --save-dir taken");
    pty_expect(pty, "Play x1");
    type_and_expect(pty, " ", "Paused");
    type_and_expect(pty, "gstep 120\r", "120/300");
    type_and_expect(pty, ".", "121/300");
    type_and_expect(pty, ",,", "119/300");
    type_and_expect(pty, "gbattle 1\r", "Round 1");
    type_and_expect(pty, "gfloor 9\r", "no further than floor");
    pty_type(pty, "\033");
    pty_expect_gone(pty, "no further");
    type_and_expect(pty, "++++", "The end");
    assert_int_equal(shell("test -e taken")->status, 1);

    type_and_expect(pty, " gstep 200\r", "200/300");
    type_and_expect(pty, "t", "unranked run?");
    pty_type(pty, "\r");
    pty_expect_gone(pty, "200/300");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
    assert_contains(shell("spellweld runs --save-dir taken")->out, "unranked");
    assert_int_equal(shell("spellweld export 1 --save-dir taken > taken.swr;"
                           "sed '/^= end 200$/q' run.swr | cmp - taken.swr")
                         ->status,
                     0);
}

TEST(a_script_is_watched_too)
{
    Pty *pty = pty_open("exec spellweld --replay $REPO/saves/first-steps.txt");
    type_and_expect(pty, "", "Play x1");
    type_and_expect(pty, "\033[F", "The end");
    pty_type(pty, "q");
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
}

TEST(a_spectator_follows_a_live_run_and_a_second_player_takes_it)
{
    run_store("live", "42", "mouth", 0);
    Pty *player = pty_open("exec spellweld --continue --save-dir live");
    pty_expect(player, "turn 0");
    type_and_expect(player, "..", "turn 2");
    Pty *spectator = pty_open("exec spellweld watch --save-dir live");
    pty_expect(spectator, "Live");
    pty_expect(spectator, "turn 2");
    pty_type(player, ".");
    pty_expect(spectator, "turn 3");

    Pty *second = pty_open("exec spellweld --seed 42 --save-dir live");
    pty_expect(second, "turn 3");
    pty_type(player, ".");
    assert_int_equal(pty_wait(player), 3);
    assert_contains(player->output.bytes, "run 1 was taken over");
    assert_true(pty_is_restored(player));
    type_and_expect(second, "..", "turn 5");
    pty_expect(spectator, "turn 5");
    pty_close(second);
    pty_expect(spectator, "The end");
    pty_close(player);
    pty_close(spectator);
}

TEST(the_list_of_runs_resumes_watches_and_deletes)
{
    run_store("list", "older", "mouth", 3);
    run_store("list", "newer", "mouth", 0);
    Pty *pty = pty_open("exec spellweld --save-dir list");
    pty_expect_title(pty);
    pty_click(pty, pty_find(pty, "Runs"));
    pty_expect(pty, "older");
    type_and_expect(pty, "D", "Delete this run?");
    pty_type(pty, "2");
    pty_expect_gone(pty, "newer");
    type_and_expect(pty, "\r2", "3/3");
    type_and_expect(pty, "q", "Fate");
    type_and_expect(pty, "\r1", "seed older");
    pty_close(pty);
}

/* The title's own screens are in test_link.c. */
TEST(a_hangup_ends_every_screen_of_a_run_and_loses_nothing)
{
    static const char *const ways[][2] = {
        {"--continue --save-dir map", "x"},    {"--continue --save-dir map", "f"},
        {"--continue --save-dir map", "i"},    {"--continue --save-dir map", "p"},
        {"--continue --save-dir map", "m"},    {"--continue --save-dir map", "C"},
        {"--continue --save-dir map", "?"},    {"--continue --save-dir map", "\033"},
        {"--continue --save-dir battle", "1"}, {"--continue --save-dir battle", "x"},
        {"--continue --save-dir battle", "A"}, {"--continue --save-dir choice", ""},
        {"watch --save-dir battle", ""},       {"watch --save-dir battle", "g"},
        {"watch --save-dir over", "\033[F"},
    };
    run_store_until("map", PHASE_MAP);
    run_store_until("battle", PHASE_BATTLE);
    run_store_until("choice", PHASE_CHOICE);
    run_store_until("over", PHASE_OVER);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Pty *pty = pty_open("trap '' HUP; exec spellweld %s", ways[i][0]);
        while (pty->output.length < 800)
            assert_true(pty_read(pty, 10000));
        pty_type(pty, ways[i][1]);
        pty_read(pty, 50);
        pty_hang_up(pty);
        assert_int_equal(pty_wait(pty), 128 + SIGHUP);
        pty_close(pty);
    }
    assert_contains(shell("spellweld export 1 --save-dir battle | spellweld --replay -")->out,
                    "\"verified\":true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_is_paused_stepped_sought_and_taken_over),
        cmocka_unit_test(a_script_is_watched_too),
        cmocka_unit_test(a_spectator_follows_a_live_run_and_a_second_player_takes_it),
        cmocka_unit_test(the_list_of_runs_resumes_watches_and_deletes),
        cmocka_unit_test(a_hangup_ends_every_screen_of_a_run_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
