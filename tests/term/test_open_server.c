/* --hosted --open: accounts, guests, limits, and seeds that cannot be rehearsed. */
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <stdio.h>

/* The key is given as sshd gives it. The one called none stands for a guest. */
#define VISIT                                                                               \
    "echo %s | sed '/none/d; s/^/publickey ssh-ed25519 /' >auth.$$; SSH_USER_AUTH=auth.$$ " \
    "SSH_ORIGINAL_COMMAND='%s' exec spellweld --hosted --open --save-dir srv"

static int make_server(void **state)
{
    (void)state;
    shell("rm -rf srv && mkdir srv");
    scratch_write("srv/accounts", "alice ssh-ed25519 A 1\r\nbob  ssh-ed25519 B bob@home");
    return 0;
}

static const Result *ask(const char *key, const char *words)
{
    return shell(VISIT, key, words);
}

static const Result *pipe_lines(const char *key, const char *words, const char *lines)
{
    return shell("(%s) | (" VISIT ")", lines, key, words);
}

static void leave(Pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
}

static void lose_latest(const char *folder)
{
    Error error;
    RunInfo run;
    Store *store = scratch_store(folder, STORE_PLAY);
    assert_true(store_latest_open(store, &run, &error));
    Session *session =
        session_resume(builtin_content(), run.id, &(SessionOptions){.store = store}, &error);
    run_lose(session);
    session_end(session, NULL);
    store_close(store);
    shell("touch srv/present/$(basename %s)", folder);
}

static Seed seed_of_alice(void)
{
    Seed seed = {0};
    const char *line = shell("spellweld export 1 --save-dir srv/players/alice | sed -n "
                             "'s/^seed //p' | tr -d '\\n'")
                           ->out;
    snprintf(seed.text, sizeof seed.text, "%s", line);
    assert_between(strlen(seed.text), 12, 20);
    return seed;
}

TEST(the_first_visit_asks_for_a_name_and_the_key_keeps_it)
{
    shell("mkdir -p srv/players/Dora");
    assert_contains(ask("C", "plain")->err, "this key has no name yet");
    assert_contains(ask("C", "runs")->err, "this key has no name yet");
    assert_contains(ask("C", "name")->out, "no name yet");
    assert_contains(ask("C", "scores")->out, "No scores yet.");
    Pty *pty = pty_open(VISIT, "C", "");
    static const char *const tries[][2] = {{"", "Name:"},
                                           {"ALICE\r", "ALICE is taken"},
                                           {"dora\r", "dora is taken"},
                                           {"../up\r", "cannot be a player's name"},
                                           {"daily\r", "means something else"},
                                           {" carol \r", "New run"}};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        pty_type(pty, tries[i][0]);
        pty_expect(pty, tries[i][1]);
    }
    leave(pty, "q");
    assert_string_equal(ask("C", "name")->out, "You are carol.\n");
    assert_string_equal(ask("B", "name")->out, "You are bob.\n");
    assert_contains(ask("C", "name other")->err, "has the name carol already");
    assert_string_equal(ask("D", "name dave")->out, "You are dave.\n");
    shell("sed -i 's/^dave/-/' srv/accounts");
    assert_contains(ask("D", "scores")->err, "barred");
}

TEST(a_guest_can_play_and_leaves_nothing_behind)
{
    const char *said = pipe_lines("none", "plain daily", "echo wait")->out;
    assert_contains(said, "nothing here is saved");
    assert_contains(said, "You have waited");
    assert_null(strstr(said, "Saved."));
    assert_contains(pipe_lines("A", "guest plain", "echo wait")->out, "nothing here is saved");
    assert_contains(ask("none", "runs")->err, "a guest has no saved runs");
    assert_contains(ask("none", "name eve")->err, "a name needs a key");
    assert_string_equal(shell("ls srv | xargs")->out, "accounts seats\n");
}

TEST(games_and_new_accounts_are_limited)
{
    scratch_write("srv/limits", "\xef\xbb\xbf# Small.\r\ngames-a-key: 1\r\nGames = 2\r\n"
                                "accounts-an-hour 1\r\n");
    Pty *alice = pty_open(VISIT, "A", "plain"), *guest = pty_open(VISIT, "none", "plain");
    pty_expect(alice, "> ");
    pty_expect(guest, "> ");
    assert_contains(ask("A", "runs")->err, "as many games open here as anybody may");
    assert_contains(ask("B", "runs")->err, "this server is full");
    pty_close(alice);
    pty_close(guest);
    assert_int_equal(ask("A", "runs")->status, 0);
    assert_int_equal(ask("C", "name carol")->status, 0);
    assert_contains(ask("D", "name dave")->err, "try again in 6");

    scratch_write("srv/limits", "\ngame: 2\n");
    assert_contains(ask("A", "runs")->err, "limits:2: there is no limit 'game'");
}

TEST(a_lowered_limit_and_the_list_of_games_count_those_already_there)
{
    Pty *older = pty_open(VISIT, "A", "plain 1");
    pty_expect(older, "> ");
    Pty *newer = pty_open(VISIT, "A", "plain 2");
    pty_expect(newer, "> ");
    pty_close(newer);
    assert_contains(ask("B", "who")->out, "alice");
    scratch_write("srv/limits", "games: 1\n");
    assert_contains(ask("B", "runs")->err, "this server is full");
    scratch_write("srv/limits", "games: 2\ngames-a-key: 1\n");
    assert_contains(ask("A", "runs")->err, "as many games open here as anybody may");
    assert_int_equal(ask("B", "runs")->status, 0);
    pty_close(older);
}

TEST(a_flood_is_stopped_and_connecting_again_does_not_renew_it)
{
    scratch_write("srv/limits", "commands-a-second: 1\n");
    for (int visit = 0; visit < 2; visit++) {
        const Result *result = pipe_lines("A", "plain 1", "yes wait 200 | head -n 9");
        assert_int_equal(result->status, STATUS_SYSTEM);
        assert_contains(result->err, "which is 1 a second");
    }
    const char *count =
        shell("spellweld runs --json --save-dir srv/players/alice | jq .commands")->out;
    assert_between(strtol(count, NULL, 10), 30, 70);
    assert_contains(pipe_lines("B", "plain 1", "echo wait")->out, "You have waited");
}

TEST(a_full_store_says_so_and_its_player_can_export_and_delete)
{
    scratch_write("srv/limits", "megabytes-a-store: 1\ncommands-a-second: 100000\n");
    assert_contains(pipe_lines("A", "plain 1", "yes wait 200 | head -n 500")->err,
                    "your runs fill the 1 MB");
    assert_contains(ask("A", "plain 2")->err, "your runs fill the 1 MB");
    assert_contains(ask("A", "export 1 script to step 2")->out, "oru\nwait\nwait\n");
    assert_contains(ask("B", "export 1")->err, "there is no run 1");
    assert_contains(ask("A", "delete 1")->out, "Deleted run 1");
    assert_int_equal(pipe_lines("A", "plain 2", "echo wait 50")->status, 0);
}

static void expect_untold(Pty *pty, const Seed *seed, const char *keys)
{
    pty_type(pty, keys);
    pty_wait(pty);
    Seed start = *seed;
    start.text[7] = '\0'; /* a screen may cut it short */
    assert_null(strstr(buffer_text(&pty->output), start.text));
    pty_close(pty);
}

TEST(a_drawn_seed_is_shown_only_once_its_run_is_over)
{
    Pty *pty = pty_open(VISIT, "A", "plain new start mouth");
    pty_expect(pty, "on seed secret,");
    Seed seed = seed_of_alice();
    expect_untold(pty, &seed, "wait\rstatus\rscreen\rexpect seed == 1\rquit\r");
    static const char *const views[][2] = {{"continue", "turn 1"},
                                           {"", "seed secret"},
                                           {"watch alice", "The end"},
                                           {"runs", "secret"},
                                           {"export 1", "stays secret until the run is over"}};
    for (int i = 0; i < COUNT_OF(views); i++) {
        pty = pty_open(VISIT, "A", views[i][0]);
        pty_expect(pty, views[i][1]);
        expect_untold(pty, &seed, i < 3 ? "\003" : "");
    }
    lose_latest("srv/players/alice");
    assert_contains(ask("none", "scores")->out, seed.text);
    assert_contains(shell("(" VISIT ") | spellweld --replay -", "A", "export 1")->out,
                    "\"verified\":true");

    char words[200];
    snprintf(words, sizeof words, "plain start mouth seed %s", seed.text);
    leave(pty_open(VISIT, "B", words), "quit\r");
    lose_latest("srv/players/bob");
    assert_null(strstr(ask("none", "scores")->out, "bob"));
    snprintf(words, sizeof words, "scores %s", seed.text);
    assert_contains(ask("none", words)->out, "bob");
    pty = pty_open(VISIT, "none", "scores");
    pty_expect(pty, "alice");
    pty_type(pty, "\r");
    pty_expect(pty, "Play x1");
    pty_close(pty);
}

TEST(the_daily_is_the_server_s_own_and_cannot_be_rehearsed)
{
    assert_contains(ask("A", "plain daily")->err, "use ssh -t");
    leave(pty_open(VISIT, "A", "plain daily start mouth"), "quit\r");
    leave(pty_open(VISIT, "B", "plain daily start mouth"), "quit\r");
    Seed seed = seed_of_alice();
    assert_contains(shell("spellweld export 1 --save-dir srv/players/bob")->out, seed.text);
    lose_latest("srv/players/alice");
    static const char *const refusals[][3] = {{"B", "plain daily new", "can still be ranked"},
                                              {"B", "watch alice", "finish your own first"},
                                              {"none", "watch alice", "finish your own first"},
                                              {"A", "export 1 morgue", "stays secret"},
                                              {"A", "plain daily", "played this seed before"},
                                              {"none", "plain scores daily", "alice"}};
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        Pty *pty = pty_open(VISIT, refusals[i][0], refusals[i][1]);
        pty_expect(pty, refusals[i][2]);
        expect_untold(pty, &seed, "\003");
    }
    assert_contains(ask("none", "scores")->out, "No scores yet.");
    assert_contains(ask("none", "scores yesterday")->out, "No scores yet.");
    assert_null(strstr(shell("cat srv/xlogfile")->out, seed.text));

    shell("cd srv; mv daily/* daily/daily-2001-01-01; "
          "sed -i 's/daily-[-0-9]*/daily-2001-01-01/' xlogfile");
    scratch_sql("srv/players/alice/spellweld.db",
                "UPDATE runs SET seed_shown = 'daily-2001-01-01'");
    assert_contains(ask("none", "scores daily 2001-01-01")->out, seed.text);
    assert_contains(ask("A", "export 1")->out, seed.text);
}

TEST(a_board_has_each_player_s_best_and_keeps_earlier_rules_apart)
{
    shell("line() { printf 'name=%%s\\tpoints=%%s\\trules=%%s\\tdifficulty=%%s\\toutcome=won\\t"
          "ranked=1\\n' \"$@\"; }; for n in $(seq 900); do line a $n 2 normal; done >srv/xlogfile; "
          "(line b 5 2 toll-2; line b 4 2 toll-10; line c 9 2 toll-3; line a 7000 1 hard) "
          ">>srv/xlogfile");
    static const char *const boards[][2] = {{"scores", "1:900 2:9 3:5 1:7000 "},
                                            {"scores tolls", "1:4 2:9 "}};
    for (int i = 0; i < COUNT_OF(boards); i++)
        assert_string_equal(shell("(" VISIT ") | awk '/^ *[0-9]/ { printf \"%%s:%%s \", $1, $3 }'",
                                  "none", boards[i][0])
                                ->out,
                            boards[i][1]);
}

int main(void)
{
#define ON_A_NEW_SERVER(test) cmocka_unit_test_setup(test, make_server)
    const struct CMUnitTest tests[] = {
        ON_A_NEW_SERVER(the_first_visit_asks_for_a_name_and_the_key_keeps_it),
        ON_A_NEW_SERVER(a_guest_can_play_and_leaves_nothing_behind),
        ON_A_NEW_SERVER(games_and_new_accounts_are_limited),
        ON_A_NEW_SERVER(a_lowered_limit_and_the_list_of_games_count_those_already_there),
        ON_A_NEW_SERVER(a_flood_is_stopped_and_connecting_again_does_not_renew_it),
        ON_A_NEW_SERVER(a_full_store_says_so_and_its_player_can_export_and_delete),
        ON_A_NEW_SERVER(a_drawn_seed_is_shown_only_once_its_run_is_over),
        ON_A_NEW_SERVER(the_daily_is_the_server_s_own_and_cannot_be_rehearsed),
        ON_A_NEW_SERVER(a_board_has_each_player_s_best_and_keeps_earlier_rules_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
