/* SIGKILL at random moments; `make test-kills` sets KILLS to 1,000. */
#include "base/rng.h"
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

enum { USUAL_KILLS = 30, KILLS_A_RUN = 10 };

/* -1 when it is not there. */
static int number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    return found ? (int)strtol(found + strlen(label), NULL, 10) : -1;
}

/* Returns the last turn that the screen showed. */
static int play_and_kill(Rng *rng, int seed)
{
    static const char *const keys[] = {".", ".", "o", "o", "h", "l", "A", "\r", "\r", "c"};
    Pty *pty = pty_open("exec spellweld --seed %d --start mouth --difficulty story --anim off"
                        " --save-dir %d --record %d.swr",
                        seed, seed, seed);
    /* Some die while they open the store. */
    int presses = rng_chance(rng, 20) ? 0 : rng_between(rng, 1, 40), shown = -1;
    while (presses && pty->output.length < 800)
        assert_true(pty_read(pty, 10000));
    for (int i = 0; i < presses; i++) {
        pty_read(pty, i ? 2 : 0);
        shown = max_int(shown, number_after(pty_text(pty), "  turn "));
        pty_type(pty, keys[rng_below(rng, COUNT_OF(keys))]);
    }
    nanosleep(&(struct timespec){.tv_nsec = rng_below(rng, presses ? 600000 : 12000000)}, NULL);
    kill(pty->pid, SIGKILL);
    assert_int_equal(pty_wait(pty), 128 + SIGKILL);
    shown = max_int(shown, number_after(pty_text(pty), "  turn "));
    pty_close(pty);
    return shown;
}

TEST(no_command_that_was_shown_is_lost)
{
    const char *wanted = getenv("KILLS");
    int kills = wanted ? (int)strtol(wanted, NULL, 10) : USUAL_KILLS, checked = 0;
    Rng rng = rng_stream(1, "kills", 0);
    for (int i = 0; i < kills; i++) {
        int seed = i / KILLS_A_RUN, shown = play_and_kill(&rng, seed);
        const Result *runs = shell("spellweld runs --save-dir %d", seed);
        assert_string_equal(runs->err, "");
        if (shown < 0)
            continue;
        const Result *stored =
            shell("spellweld export last --save-dir %d | spellweld --replay -", seed);
        assert_string_equal(stored->err, "");
        assert_contains(stored->out, "\"verified\":true");
        assert_between(number_after(stored->out, "\"turn\":"), shown, 1000000);
        const Result *recorded = shell("spellweld --replay %d.swr", seed);
        assert_int_equal(recorded->status, 0);
        assert_between(number_after(recorded->out, "\"turn\":"), shown, 1000000);
        checked += shown > 0;
    }
    assert_between(checked, kills / 3, kills);
}

TEST(a_first_run_is_saved_though_its_keys_came_before_the_title)
{
    Pty *pty = pty_open("SSH_CONNECTION=far exec spellweld --anim off --save-dir first");
    pty_type(pty, "j\r");
    pty_expect(pty, "LightsOff");
    kill(pty->pid, SIGKILL);
    pty_close(pty);
    pty = pty_open("exec spellweld --save-dir first");
    pty_expect(pty, "Continue");
    pty_close(pty);
}

TEST(a_first_start_that_cannot_save_says_so_and_ends)
{
    Pty *pty = pty_open("ln -s nowhere/saves dangling && exec spellweld --save-dir dangling");
    assert_int_equal(pty_wait(pty), 3);
    assert_true(pty_is_restored(pty));
    assert_contains(pty_text(pty), "the store cannot be made");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_command_that_was_shown_is_lost),
        cmocka_unit_test(a_first_run_is_saved_though_its_keys_came_before_the_title),
        cmocka_unit_test(a_first_start_that_cannot_save_says_so_and_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
