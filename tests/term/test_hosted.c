/* --hosted: what a guest can and cannot do, and the shared scores. */
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <signal.h>
#include <termios.h>

#define HOSTED "spellweld --hosted --save-dir \"$HOME/srv\" "
#define ODD_SEED "a:b=c points=999 <b>"

/* Makes two stores to copy: one whose run is over, and one that is a single command short. */
static int play_a_run(void **state)
{
    (void)state;
    Store *store = scratch_store("over", STORE_PLAY);
    Session *session =
        run_begin(builtin_content(), ODD_SEED, "mouth", &(SessionOptions){.store = store});
    run_lose(session);
    session_end(session, NULL);
    store_close(store);
    int status = shell("spellweld export 1 --save-dir over --format script >script && "
                       "tail -n 1 script >last && sed '1,4d; $d' script | spellweld --plain "
                       "--seed '" ODD_SEED "' --start mouth --save-dir nearly >/dev/null")
                     ->status;
    scratch_sql("nearly/spellweld.db", "UPDATE runs SET ranked = 1");
    return status;
}

static int make_server(void **state)
{
    (void)state;
    return shell("rm -rf srv && mkdir -p srv/players srv/present")->status;
}

static const Result *ask(const char *name, const char *words)
{
    scratch_write("words", words);
    return shell("SSH_ORIGINAL_COMMAND=$(cat words) " HOSTED "--name %s", name);
}

static Pty *connect_as(const char *name, const char *words)
{
    return pty_open("SSH_ORIGINAL_COMMAND='%s' exec " HOSTED "--name %s", words, name);
}

/* As if killed between saving the last move and writing the line. */
static void leave_unpublished(const char *name)
{
    shell("rm -rf srv/players/%s; cp -r over srv/players/%s; touch srv/present/%s", name, name,
          name);
}

static const char *logged_names(void)
{
    return shell("cut -f1 srv/xlogfile | sort | xargs")->out;
}

TEST(names_and_flags_that_could_reach_a_file_are_refused)
{
    static const char *const flags[] = {"--name ../a",
                                        "--name a/b",
                                        "--name .a",
                                        "--name 'a b'",
                                        "--name=-a",
                                        "--name ''",
                                        "--name abcdefghijklmnopqrstuvwxy",
                                        "",
                                        "--name a --data .",
                                        "--name a --record out",
                                        "--name a --keys out",
                                        "--name a --replay -",
                                        "--name a --open",
                                        "--name a backup out",
                                        "--name a --idle soon"};
    for (int i = 0; i < COUNT_OF(flags); i++)
        assert_int_equal(shell(HOSTED "%s", flags[i])->status, 2);
    assert_string_equal(shell("find srv out -type f")->out, "");
}

TEST(only_the_listed_words_are_taken)
{
    static const char *const words[] = {
        "--data /",     "--record out", "--keys=out", "--name bob",        "--save-dir .",
        "replay -",     "export",       "sh",         "scores; touch out", "$(touch out)",
        "idle 0",       "seed",         "watch ../a", "watch a b c",       "music ../a",
        "music loop x", "daily seed 1", "scp -t .",   "scores party pell", "runs daily",
        "scores runs",  "scores soon",  "tolls",      "seed 1 seed 2"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        const Result *result = ask("alice", words[i]);
        assert_int_equal(result->status, 2);
        assert_null(strstr(result->err, scratch_folder()));
    }
    assert_int_equal(shell("SSH_ORIGINAL_COMMAND=$(seq 200 | xargs) " HOSTED "--name a")->status,
                     2);
    assert_string_equal(shell("find srv out -type f ! -name seats")->out, "");
    assert_contains(ask("alice", "export /etc/passwd")->err, "is not a run");
    assert_contains(ask("alice", "help")->out, "watch [NAME");
    assert_contains(ask("alice", "plain 42")->out, "on seed 42,");
    assert_contains(ask("alice", "--plain --seed='two words'")->out, "on seed two words,");
    assert_contains(ask("alice", "plain party wren,pell,oru")->out, "Wren, Pell and Oru");
    assert_memory_equal(ask("alice", "music victory")->out, "RIFF", 4);
}

TEST(messages_do_not_give_the_folder_away)
{
    shell("mkdir srv/players/alice; seq 999 >srv/players/alice/spellweld.db");
    const Result *result = ask("alice", "plain");
    assert_int_equal(result->status, 3);
    assert_contains(result->err, "spellweld: players/alice/spellweld.db: ");
}

TEST(the_environment_cannot_steer_it_to_a_file)
{
    shell("mkdir -p steer/spellweld; echo 'not keys' >steer/spellweld/keys");
    Pty *pty = pty_open("XDG_CONFIG_HOME=$HOME/steer TERM=../steer exec " HOSTED "--name alice");
    pty_expect(pty, "Watch");
    pty_close(pty);
}

TEST(the_bot_cannot_be_sent_after_the_high_scores)
{
    const char *said = shell("printf 'auto run\\nauto 9\\nwait 99999\\nstatus\\n' | " HOSTED
                             "--name alice --plain")
                           ->out;
    assert_contains(said, "auto only finishes a battle");
    assert_contains(said, "turn 0,");
}

TEST(a_line_is_written_as_the_run_ends_and_the_seed_stays_text)
{
    shell("cp -r nearly srv/players/alice");
    Pty *pty = connect_as("alice", "plain");
    pty_type(pty, shell("cat last; echo yes; echo quit")->out);
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
    assert_int_equal(
        shell("grep -E 'starttime=[1-9][0-9]{9}.realtime=[0-9]+$' srv/xlogfile")->status, 0);
    assert_string_equal(logged_names(), "name=alice\n");
    assert_string_equal(shell("cut -f2,3 srv/xlogfile")->out, "run=1\tseed=" ODD_SEED "\n");
    assert_int_equal(shell("points=$(spellweld runs --json --save-dir over | "
                           "sed 's/.*\"score\":\\([0-9]*\\).*/\\1/'); " HOSTED
                           "--name bob scores --seed '" ODD_SEED
                           "' | grep \" $points .* alice  *" ODD_SEED "\"")
                         ->status,
                     0);
}

TEST(a_run_that_ends_on_the_full_screen_is_logged_at_once)
{
    shell("cp -r nearly srv/players/alice");
    Pty *pty = connect_as("alice", "continue anim off");
    pty_expect(pty, "seed ");
    bool in_battle =
        shell("spellweld runs --json --save-dir nearly | grep '\"phase\":\"battle'")->status == 0;
    pty_type(pty, in_battle                         ? "gggggggggggggggggggggggggggggg"
                  : shell("grep move last")->status ? "\r"
                                                    : ".");
    pty_expect(pty, "Go again");
    assert_string_equal(logged_names(), "name=alice\n");
    pty_close(pty);
}

TEST(a_kill_neither_loses_a_line_nor_doubles_it)
{
    leave_unpublished("alice");
    assert_contains(ask("bob", "scores seed '" ODD_SEED "'")->out, "alice");
    leave_unpublished("alice"); /* killed after the line, before the store noted it */
    ask("alice", "plain");
    assert_string_equal(logged_names(), "name=alice\n");

    leave_unpublished("carol");
    shell("printf 'name=carol\\trun=1\\tse' >>srv/xlogfile"); /* killed half way through it */
    ask("bob", "plain");
    assert_string_equal(logged_names(), "name=alice name=carol\n");
    assert_string_equal(shell("awk -F'\\t' '{ print NF }' srv/xlogfile")->out, "19\n19\n");

    shell("rm srv/xlogfile");
    ask("alice", "plain");
    assert_contains(ask("alice", "scores seed '" ODD_SEED "'")->out, "No scores yet.");
}

TEST(scores_are_ranked_and_odd_lines_do_no_harm)
{
    scratch_write("srv/xlogfile", "name=low\tpoints=5\toutcome=lost\tranked=1\n"
                                  "junk\n\n\t\t=\n"
                                  "name=../up\tpoints=900\toutcome=won\tranked=1\n"
                                  "name=unranked\tpoints=800\toutcome=won\tranked=0\n"
                                  "name=high\tpoints=70\toutcome=won\tranked=1\tdeath=\033[2J\n"
                                  "name=later\tpoints=70\toutcome=lost\tranked=1\n");
    assert_string_equal(
        shell(HOSTED "--name a scores | grep -oE 'up|unranked|high|later|low' | xargs")->out,
        "high later low\n");
    assert_null(strchr(ask("a", "scores")->out, '\033'));
}

TEST(a_live_game_is_listed_and_can_be_watched_but_not_taken)
{
    Pty *player = connect_as("alice", "seed 42 anim off");
    pty_expect(player, "Gladstein");
    assert_contains(ask("bob", "watch")->out, "alice");
    Pty *spectator = connect_as("bob", "anim off");
    while (!spectator->mouse || !pty_shows(spectator, "Watch"))
        assert_true(pty_read(spectator, 10000));
    pty_click(spectator, pty_find(spectator, "Watch"));
    pty_expect(spectator, "Playing now");
    pty_type(spectator, "\r");
    pty_expect(spectator, "Gladstein");
    pty_type(player, "o");
    pty_expect(spectator, "Three wizards!");
    assert_false(pty_shows(spectator, "take over"));
    pty_type(spectator, "t\r");
    pty_settle(spectator, 100);
    assert_contains(shell("spellweld runs --save-dir srv/players/bob")->out, "No runs yet.");
    pty_close(spectator);
    kill(player->pid, SIGKILL);
    pty_wait(player);
    pty_close(player);
    assert_contains(ask("bob", "watch")->out, "Nobody is playing");
}

TEST(an_idle_player_is_shown_out)
{
    Pty *full = pty_open("exec " HOSTED "--name alice --idle 1 --seed 42");
    Pty *plain = pty_open("TERM=dumb exec " HOSTED "--name bob --idle 1");
    pty_expect(plain, "Type help");
    for (Pty **pty = (Pty *[]){full, plain, NULL}; *pty; pty++) {
        assert_int_equal(pty_wait(*pty), 3);
        assert_true(pty_shows(*pty, "idle too long"));
        assert_true(pty_is_restored(*pty));
        pty_close(*pty);
    }
}

TEST(so_is_one_whose_client_has_stopped_reading)
{
    Pty *pty = pty_open("exec " HOSTED "--name alice --idle 1 --seed 42");
    pty_expect(pty, "@");
    tcflow(pty->slave, TCOOFF);
    assert_int_equal(pty_wait(pty), 3);
    pty_close(pty);
}

TEST(nothing_is_asked_that_a_spectator_could_answer)
{
    static const char *const questions[] = {"\033[5n", "\033]11", "\033[>"};
    for (int is_direct = 0; is_direct < 2; is_direct++) {
        Pty *pty = pty_open("SSH_TTY=%s exec " HOSTED "--name alice --seed 42",
                            is_direct ? "$(tty)" : "/dev/null");
        pty_expect(pty, "@");
        pty_type(pty, "\033");
        pty_settle(pty, 50);
        for (int i = 0; i < COUNT_OF(questions); i++)
            assert_int_equal(strstr(buffer_text(&pty->output), questions[i]) != NULL, is_direct);
        pty_close(pty);
    }
}

int main(void)
{
#define ON_A_NEW_SERVER(test) cmocka_unit_test_setup(test, make_server)
    const struct CMUnitTest tests[] = {
        ON_A_NEW_SERVER(names_and_flags_that_could_reach_a_file_are_refused),
        ON_A_NEW_SERVER(only_the_listed_words_are_taken),
        ON_A_NEW_SERVER(messages_do_not_give_the_folder_away),
        ON_A_NEW_SERVER(the_environment_cannot_steer_it_to_a_file),
        ON_A_NEW_SERVER(the_bot_cannot_be_sent_after_the_high_scores),
        ON_A_NEW_SERVER(a_line_is_written_as_the_run_ends_and_the_seed_stays_text),
        ON_A_NEW_SERVER(a_run_that_ends_on_the_full_screen_is_logged_at_once),
        ON_A_NEW_SERVER(a_kill_neither_loses_a_line_nor_doubles_it),
        ON_A_NEW_SERVER(scores_are_ranked_and_odd_lines_do_no_harm),
        ON_A_NEW_SERVER(a_live_game_is_listed_and_can_be_watched_but_not_taken),
        ON_A_NEW_SERVER(an_idle_player_is_shown_out),
        ON_A_NEW_SERVER(so_is_one_whose_client_has_stopped_reading),
        ON_A_NEW_SERVER(nothing_is_asked_that_a_spectator_could_answer),
    };
    return cmocka_run_group_tests(tests, play_a_run, NULL);
}
