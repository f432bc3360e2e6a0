/* The game as a player meets it. What to press next is decided by reading the store as a
 * spectator would, so that nothing here depends on the balance. */
#include "battle/order.h"
#include "game/query.h"
#include "store/session.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <signal.h>
#include <stdio.h>

enum { MOST_KEYS = 600 };

static const Game *latest(Store *store)
{
    static Game game;
    Error error;
    Session *session = session_follow(builtin_content(), store, 1, &error);
    assert_non_null(session);
    game = session->game;
    session_end(session, NULL);
    return &game;
}

/* Ctrl-L sets the terminal's modes again, so the key before it has been dealt with by then. */
static void press(Pty *pty, const char *key)
{
    buffer_truncate(&pty->output, 0);
    pty_type(pty, key);
    pty_type(pty, "\014");
    while (!strstr(buffer_text(&pty->output), "\033[?2004h"))
        assert_true(pty_read(pty, 10000));
    pty_settle(pty, 10);
}

static bool can_weld(const Game *game)
{
    FightView fight = game_fight(game, builtin_content());
    Command weld = {COMMAND_WELD, .wizard = battle_next_wizard(&fight), .target = NO_UNIT};
    return game_check(game, builtin_content(), &weld).status == STEP_DONE;
}

static void take_a_turn(Pty *pty, const Game *game, int keys)
{
    assert_int_not_equal(game->phase, PHASE_OVER);
    if (keys > MOST_KEYS)
        fail_msg("no battle with a weld was finished:\n%s", pty_text(pty));
    if (game->phase == PHASE_MAP)
        press(pty, keys % 4 == 3 ? "." : keys % 2 ? ">" : "o");
    else if (game->phase == PHASE_CHOICE)
        press(pty, "\r");
    else if (game->tally.welds)
        press(pty, "A");
    else
        press(pty, can_weld(game) && keys % 2 ? "w" : "c");
}

static void copy_hash(char hash[17], const char *summary)
{
    assert_contains(summary, "\"hash\":\"");
    snprintf(hash, 17, "%s", strstr(summary, "\"hash\":\"") + strlen("\"hash\":\""));
}

TEST(a_run_killed_after_a_weld_resumes_and_its_recording_replays_to_the_same_hash)
{
    Pty *pty = pty_open("exec spellweld --save-dir saves --anim off --record run.swr");
    pty_expect(pty, "▸ 1 New run");
    pty_type(pty, "\r2Mynart\r\r");
    pty_expect(pty, "seed mynart");
    Store *spectator = scratch_store("saves", STORE_READ);
    for (int keys = 0; !latest(spectator)->tally.welds || latest(spectator)->phase == PHASE_BATTLE;
         keys++)
        take_a_turn(pty, latest(spectator), keys);
    kill(pty->pid, SIGKILL);
    assert_int_equal(pty_wait(pty), 128 + SIGKILL);
    pty_close(pty);

    char stored[17], replayed[17];
    int commands = latest(spectator)->tally.commands;
    copy_hash(stored, shell("spellweld runs --json --save-dir saves")->out);
    const Result *replay = shell("spellweld --replay run.swr --headless --json --quiet");
    assert_contains(replay->out, "\"verified\":true");
    copy_hash(replayed, replay->out);
    assert_string_equal(replayed, stored);
    assert_int_equal(shell("grep -q '^weld ' run.swr")->status, 0);

    pty = pty_open("exec spellweld --save-dir saves --anim off --continue --record more.swr");
    pty_expect(pty, "seed mynart");
    press(pty, "m");
    for (int page = 0; page < 20 && !pty_shows(pty, " welds "); page++)
        press(pty, "\033[5~");
    pty_expect(pty, " welds ");
    pty_type(pty, "q");
    for (int keys = 0; latest(spectator)->tally.commands == commands; keys++)
        take_a_turn(pty, latest(spectator), keys);
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
    copy_hash(stored, shell("spellweld runs --json --save-dir saves")->out);
    copy_hash(replayed, shell("spellweld --replay more.swr --json --quiet")->out);
    assert_string_equal(replayed, stored);
    store_close(spectator);
}

static Pty *open_run(const char *saves, const char *flags)
{
    Pty *pty = pty_open("exec spellweld --save-dir %s --anim off %s", saves, flags);
    pty_expect(pty, "seed ");
    return pty;
}

static long count_runs(const char *saves)
{
    return strtol(shell("spellweld runs --json --save-dir %s | wc -l", saves)->out, NULL, 10);
}

TEST(a_seed_goes_back_into_its_run_unless_a_new_one_is_asked_for)
{
    static const char *const flags[] = {"--seed Oak", "--seed ' oak'", "--seed oak --new",
                                        "--daily", "--daily"};
    static const int runs[] = {1, 1, 2, 3, 3};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        Pty *pty = open_run("seeds", flags[i]);
        pty_type(pty, "S");
        assert_int_equal(pty_wait(pty), 0);
        pty_close(pty);
        assert_int_equal(count_runs("seeds"), runs[i]);
    }
    Pty *pty = pty_open("exec spellweld --save-dir seeds");
    pty_expect(pty, "▸ 1 Continue");
    pty_expect(pty, "seed daily-");
    pty_close(pty);
}

TEST(a_stale_process_leaves_when_another_takes_its_run)
{
    Pty *stale = open_run("claim", "--seed 3 --start mouth");
    Pty *fresh = open_run("claim", "--continue");
    pty_type(stale, ".");
    assert_int_equal(pty_wait(stale), 3);
    assert_true(pty_is_restored(stale));
    assert_contains(pty_text(stale), "spellweld: ");
    press(fresh, ".");
    assert_contains(shell("spellweld runs --json --save-dir claim")->out, "\"commands\":1,");
    pty_close(stale);
    pty_close(fresh);
}

TEST(a_save_that_fails_loses_nothing_and_play_goes_on_once_it_is_fixed)
{
    if (shell("command -v prlimit")->status != 0)
        skip();
    Pty *pty = open_run("full", "--seed 3 --start mouth");
    press(pty, ".");
    assert_int_equal(shell("prlimit --pid %d --fsize=1:", (int)pty->pid)->status, 0);
    pty_type(pty, ".");
    pty_expect(pty, "Could not save");
    assert_contains(shell("spellweld runs --json --save-dir full")->out, "\"commands\":1,");
    assert_int_equal(shell("prlimit --pid %d --fsize=unlimited:", (int)pty->pid)->status, 0);
    press(pty, "\r.");
    assert_contains(shell("spellweld runs --json --save-dir full")->out, "\"commands\":2,");
    pty_close(pty);
}

TEST(plain_play_also_goes_on_once_a_failed_save_is_fixed)
{
    if (shell("command -v prlimit")->status != 0)
        skip();
    Pty *pty = pty_open("exec spellweld --plain --save-dir plain --seed 3 --start mouth");
    pty_expect(pty, "> ");
    assert_int_equal(shell("prlimit --pid %d --fsize=1:", (int)pty->pid)->status, 0);
    pty_type(pty, "wait\r");
    pty_expect(pty, "make room");
    assert_int_equal(shell("prlimit --pid %d --fsize=unlimited:", (int)pty->pid)->status, 0);
    pty_type(pty, "wait\rquit\r");
    assert_int_equal(pty_wait(pty), 0);
    assert_contains(shell("spellweld runs --json --save-dir plain")->out, "\"commands\":1,");
    pty_close(pty);
}

TEST(what_cannot_start_says_why_in_one_line)
{
    static const struct {
        const char *flags, *message;
        int status;
    } cases[] = {
        {"--save-dir empty --continue", "no open run", 1},
        {"--save-dir file/saves --new", "--save-dir", 3},
        {"--save-dir empty --seed 1 --record file/run.swr", "file/run.swr", 3},
    };
    scratch_write("file", "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = pty_open("exec spellweld %s", cases[i].flags);
        assert_int_equal(pty_wait(pty), cases[i].status);
        assert_contains(buffer_text(&pty->output), cases[i].message);
        assert_null(strchr(buffer_text(&pty->output), '\033'));
        pty_close(pty);
    }
    assert_int_equal(count_runs("empty"), 0);
}

TEST(the_title_leaves_the_terminal_as_it_was_when_the_store_will_not_open)
{
    scratch_write("file", "");
    Pty *pty = pty_open("exec spellweld --save-dir file/saves");
    assert_int_equal(pty_wait(pty), 3);
    assert_true(pty_is_restored(pty));
    assert_true(pty_shows(pty, "the store cannot be made"));
    assert_false(pty_shows(pty, "New run"));
    pty_close(pty);
}

TEST(a_key_typed_before_the_store_is_open_continues_the_run)
{
    Pty *pty = pty_open("exec spellweld --seed 5 --start mouth --save-dir early");
    pty_expect(pty, "LightsOff");
    pty_close(pty);
    pty = pty_open("exec spellweld --save-dir early");
    pty_type(pty, "1");
    pty_expect(pty, "LightsOff");
    pty_close(pty);
    assert_int_equal(count_runs("early"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_run_killed_after_a_weld_resumes_and_its_recording_replays_to_the_same_hash),
        cmocka_unit_test(a_seed_goes_back_into_its_run_unless_a_new_one_is_asked_for),
        cmocka_unit_test(a_stale_process_leaves_when_another_takes_its_run),
        cmocka_unit_test(a_save_that_fails_loses_nothing_and_play_goes_on_once_it_is_fixed),
        cmocka_unit_test(plain_play_also_goes_on_once_a_failed_save_is_fixed),
        cmocka_unit_test(what_cannot_start_says_why_in_one_line),
        cmocka_unit_test(the_title_leaves_the_terminal_as_it_was_when_the_store_will_not_open),
        cmocka_unit_test(a_key_typed_before_the_store_is_open_continues_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
