/* Signals, hangups, slow links and silence. */
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static Pty *open_title(const char *flags)
{
    Pty *pty =
        pty_open("ulimit -c 0; exec spellweld --save-dir \"$(mktemp -d ./XXXXXX)\" %s", flags);
    pty_expect_title(pty);
    return pty;
}

static void read_for(Pty *pty, int ms)
{
    for (int64_t end = monotonic_ms() + ms; monotonic_ms() < end;)
        pty_read(pty, 10);
}

/* A counter from Linux's /proc; the test is skipped where there is none. */
static long counter(const Pty *pty, const char *file, const char *name)
{
    char path[64], line[256];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)pty->pid, file);
    FILE *stream = fopen(path, "r");
    long value = -1;
    while (stream && fgets(line, sizeof line, stream)) {
        if (strncmp(line, name, strlen(name)) == 0)
            value = strtol(line + strlen(name), NULL, 10);
    }
    if (stream)
        fclose(stream);
    if (value < 0)
        skip();
    return value;
}

TEST(the_terminal_is_restored_after_any_signal_that_can_be_caught)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGABRT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = open_title("");
        assert_false(pty_is_restored(pty));
        kill(pty->pid, signals[i]);
        assert_int_equal(pty_wait(pty), 128 + signals[i]);
        assert_true(pty_is_restored(pty));
        pty_close(pty);
    }
}

TEST(control_z_lends_the_terminal_back_and_control_c_quits)
{
    Pty *pty = pty_open("set -m; spellweld; echo stopped; read -r line; fg");
    pty_expect_title(pty);
    pty_type(pty, "j\032");
    pty_expect(pty, "stopped");
    assert_true(pty_is_restored(pty));
    pty_type(pty, "\r");
    pty_expect(pty, "▸ 2");
    assert_true(pty->mouse);
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

TEST(kill_ends_a_game_that_is_suspended_or_in_the_background)
{
    static const char *const jobs[] = {"spellweld", "spellweld; bg; sleep 0.2"};
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        Pty *pty =
            pty_open("set -m; %s; kill %%1; kill -CONT %%1; "
                     "while jobs >jobs; grep -q 'Stopped\\|Running' jobs; do sleep 0.02; done",
                     jobs[i]);
        pty_expect_title(pty);
        pty_type(pty, "\032");
        assert_int_equal(pty_wait(pty), 0);
        assert_true(pty_is_restored(pty));
        pty_close(pty);
    }
}

static int count_questions(const Pty *pty)
{
    int count = 0;
    for (const char *at = buffer_text(&pty->output); (at = strstr(at, "\033[5n")); at++)
        count++;
    return count;
}

TEST(late_answers_are_not_left_for_the_shell)
{
    Pty *pty = pty_open_with((PtyOptions){.silent = true},
                             "spellweld fx; echo prompt; read -r line; echo \"got <$line>\"");
    pty_expect(pty, "Loop");
    pty_type(pty, "\003");
    for (int answered = 0; answered < count_questions(pty); answered++) {
        read_for(pty, 1300);
        pty_type(pty, "\033[0n");
    }
    pty_expect(pty, "prompt");
    pty_type(pty, "\r");
    pty_expect(pty, "got <>");
    pty_close(pty);
}

TEST(an_escape_is_not_acted_on_until_the_terminal_has_shown_it_to_be_whole)
{
    static const char *const rests[] = {"[A", "[0n", "OA"};
    Pty *pty = open_title("--anim off");
    pty_type(pty, "8");
    pty_expect(pty, "Animation");
    for (int i = 0; i < COUNT_OF(rests); i++) {
        pty_settle(pty, 50);
        pty->options.silent = true; /* its answers are stuck behind the rest */
        buffer_truncate(&pty->output, 0);
        pty_type(pty, "\033");
        read_for(pty, 150);
        pty_type(pty, rests[i]);
        if (count_questions(pty) && rests[i][1] != '0')
            pty_type(pty, "\033[0n");
        pty->options.silent = false;
        pty_settle(pty, 50);
        assert_true(pty_shows(pty, "─ Settings"));
    }
    pty_close(pty);
}

TEST(a_cut_key_or_reply_stores_nothing_on_a_terminal_that_never_answers)
{
    static const char *const rests[] = {"[A", "Oy", "]11;rgb:0/0/0\a", "[0n\033[0n"};
    Pty *pty = pty_open_with((PtyOptions){.silent = true},
                             "exec spellweld --save-dir cut --seed 5 --start mouth");
    pty_expect(pty, "@");
    for (int i = 0; i < COUNT_OF(rests); i++) {
        pty_type(pty, "\033");
        read_for(pty, 150);
        pty_type(pty, rests[i]);
    }
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
    assert_string_equal(shell("spellweld runs --save-dir cut --json | jq .commands")->out, "0\n");
}

TEST(a_hangup_ends_every_screen_even_with_the_signal_ignored)
{
    static const char *const ways[] = {"",   "1",  "12", "2",  "2\033", "3", "4", "5",
                                       "61", "62", "63", "64", "7",     "8", "9", "\033["};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Pty *pty = pty_open("trap '' HUP; exec spellweld --save-dir \"$(mktemp -d ./XXXXXX)\"");
        pty_expect_title(pty);
        pty_type(pty, ways[i]);
        read_for(pty, 40);
        pty_hang_up(pty);
        assert_int_equal(pty_wait(pty), 128 + SIGHUP);
        pty_close(pty);
    }
}

TEST(animation_waits_for_a_slow_link_rather_than_queueing)
{
    Pty *pty = pty_open_with((PtyOptions){.width = 120, .height = 40},
                             "exec spellweld fx maelstrom --color true");
    pty_expect(pty, "Loop");
    pty->options.silent = true;
    buffer_truncate(&pty->output, 0);
    while (!strstr(buffer_text(&pty->output), "\033[5n"))
        assert_true(pty_read(pty, 2500));
    pty_settle(pty, 400);
    assert_between(count_questions(pty), 1, 8);

    for (int i = count_questions(pty); i > 0; i--)
        pty_type(pty, "\033[0n");
    assert_true(pty_read(pty, 1500));
    pty_close(pty);
}

TEST(a_terminal_that_never_answers_is_never_waited_for)
{
    Pty *pty =
        pty_open_with((PtyOptions){.silent = true}, "exec spellweld fx maelstrom --color true");
    while (pty->output.length < 200000)
        assert_true(pty_read(pty, 2500));
    assert_int_equal(count_questions(pty), 2);
    pty_close(pty);
}

TEST(a_still_screen_costs_no_bytes_and_no_wake_ups)
{
    Pty *pty = open_title("--anim off");
    pty_settle(pty, 200);
    long switches = counter(pty, "status", "voluntary_ctxt_switches:");
    assert_false(pty_read(pty, 400));
    assert_int_equal(counter(pty, "status", "voluntary_ctxt_switches:"), switches);
    pty_close(pty);
}

TEST(a_frame_is_one_write)
{
    Pty *pty = open_title("--anim off");
    /* The store's first writes, or the pacer's question, may fall beside any one key. */
    int lone_writes = 0;
    for (char row[] = "▸ 2"; row[sizeof row - 2] <= '5'; row[sizeof row - 2]++) {
        long writes = counter(pty, "io", "syscw:");
        pty_type(pty, "j");
        pty_expect(pty, row);
        pty_settle(pty, 50);
        lone_writes += counter(pty, "io", "syscw:") == writes + 1;
    }
    assert_true(lone_writes >= 2);
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terminal_is_restored_after_any_signal_that_can_be_caught),
        cmocka_unit_test(control_z_lends_the_terminal_back_and_control_c_quits),
        cmocka_unit_test(kill_ends_a_game_that_is_suspended_or_in_the_background),
        cmocka_unit_test(late_answers_are_not_left_for_the_shell),
        cmocka_unit_test(an_escape_is_not_acted_on_until_the_terminal_has_shown_it_to_be_whole),
        cmocka_unit_test(a_cut_key_or_reply_stores_nothing_on_a_terminal_that_never_answers),
        cmocka_unit_test(a_hangup_ends_every_screen_even_with_the_signal_ignored),
        cmocka_unit_test(animation_waits_for_a_slow_link_rather_than_queueing),
        cmocka_unit_test(a_terminal_that_never_answers_is_never_waited_for),
        cmocka_unit_test(a_still_screen_costs_no_bytes_and_no_wake_ups),
        cmocka_unit_test(a_frame_is_one_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
