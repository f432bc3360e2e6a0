/* Nothing that was saved is lost: to a kill, a careless copy, a full disk or a removed folder. */
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/runs.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

static Error error;

static const char *runs_in(const char *folder)
{
    return shell(
               "spellweld runs --json --save-dir %s 2>&1 | jq -j '.seed, \":\", .commands, \" \"'",
               folder)
        ->out;
}

/* Leaves a new run in the log alone. */
static void play_until_killed(const char *folder, const char *seed, int commands)
{
    int status;
    if (fork() == 0) {
        Store *store = scratch_store(folder, STORE_PLAY);
        run_play(run_begin(builtin_content(), seed, "town", &(SessionOptions){.store = store}),
                 commands);
        raise(SIGKILL);
    }
    wait(&status);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(shell("test -s %s/spellweld.db-wal", folder)->status, 0);
}

TEST(a_backup_after_a_kill_is_one_whole_private_file)
{
    scratch_folder();
    play_until_killed("killed", "a", 40);
    assert_string_equal(shell("mkdir out; spellweld backup out/b.db --save-dir killed; ls out; "
                              "stat -c %%a out/b.db; spellweld restore out/b.db --save-dir fresh")
                            ->out,
                        "b.db\n600\nRestored.\n");
    assert_string_equal(runs_in("fresh"), "a:40 ");
    assert_string_equal(shell("ls out")->out, "b.db\n");
}

TEST(restoring_keeps_what_it_replaces_log_and_all)
{
    run_store("both", "old", "town", 10);
    shell("spellweld backup both.db --save-dir both");
    play_until_killed("both", "new", 30);
    assert_contains(shell("spellweld restore both.db --save-dir both")->out, "both/replaced-1");
    assert_string_equal(runs_in("both"), "old:10 ");
    assert_contains(shell("spellweld restore both/replaced-1 --save-dir both")->out, "replaced-2");
    assert_string_equal(runs_in("both"), "new:30 old:10 ");

    shell("seq 5000 >both/spellweld.db");
    assert_contains(shell("spellweld runs --save-dir both")->err, "spellweld restore FILE");
    assert_int_equal(shell("spellweld backup both.db --save-dir both")->status, STATUS_SYSTEM);
    shell("spellweld restore both.db --save-dir both");
    assert_string_equal(runs_in("both"), "old:10 ");
    assert_int_equal(shell("seq 5000 | cmp - both/replaced-3/spellweld.db")->status, 0);
}

TEST(a_wrong_file_or_moment_changes_nothing)
{
    run_store("mine", "a", "town", 10);
    run_store("theirs", "b", "town", 10);
    shell("seq 999 >notes; : >empty; spellweld backup good.db --save-dir theirs; "
          "head -c 20000 good.db >cut.db; cp good.db holed.db; "
          "dd if=/dev/zero of=holed.db bs=4096 seek=3 count=4 conv=notrunc");
    static const char *const commands[] = {"backup notes",
                                           "backup mine/spellweld.db",
                                           "backup theirs/spellweld.db",
                                           "backup .",
                                           "backup no/such/folder",
                                           "restore notes",
                                           "restore empty",
                                           "restore cut.db",
                                           "restore holed.db",
                                           "restore absent",
                                           "restore mine"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_between(shell("spellweld %s --save-dir mine", commands[i])->status, 2, 3);
    assert_int_equal(shell("spellweld backup good.db --save-dir absent")->status, STATUS_FAILED);

    Store *playing = scratch_store("mine", STORE_PLAY);
    assert_contains(shell("spellweld restore good.db --save-dir mine")->err, "a game is using");
    assert_int_equal(shell("spellweld backup good.db --save-dir mine")->status, 0);
    store_close(playing);
    assert_string_equal(runs_in("mine"), "a:10 ");
    assert_string_equal(runs_in("theirs"), "b:10 ");
    assert_string_equal(shell("seq 999 | cmp - notes; ls mine | grep -v 'db\\(-.*\\)*$'")->out, "");
}

TEST(a_copy_put_beside_a_stale_log_is_not_mixed_with_it)
{
    static const char *const copies[] = {"spellweld backup copy.db --save-dir stale",
                                         "cp stale/spellweld.db copy.db"};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        shell("rm -rf stale copy.db");
        run_store("stale", "first", "town", 100);
        shell("%s", copies[i]);
        run_store("stale", "second", "town", 100);
        play_until_killed("stale", "third", 50);
        shell("cp copy.db stale/spellweld.db");
        assert_string_equal(runs_in("stale"), "first:100 ");
        run_store("stale", "fourth", "town", 5);
        assert_string_equal(runs_in("stale"), "fourth:5 first:100 ");
        assert_int_equal(shell("test -s stale/spellweld.db-wal.stale")->status, 0);
    }
}

TEST(a_store_s_own_log_is_kept_however_its_files_were_touched)
{
    run_store("touched", "first", "town", 20);
    play_until_killed("touched", "second", 30);
    shell("touch -d yesterday touched/spellweld.db-wal; cp -rp touched moved");
    assert_string_equal(runs_in("touched"), "second:30 first:20 ");
    assert_string_equal(runs_in("moved"), "second:30 first:20 ");
}

static void expect_whole_after_a_pause(Pty *pty)
{
    assert_int_equal(shell("for try in $(seq 200); do test -s paused/spellweld.db-wal || break; "
                           "sleep 0.05; done; rm -rf alone; mkdir alone; "
                           "cp paused/spellweld.db alone")
                         ->status,
                     0);
    pty_close(pty);
}

TEST(a_pause_leaves_everything_in_the_main_file)
{
    Pty *pty = pty_open("exec spellweld --seed a --anim off --save-dir paused");
    pty_expect(pty, "turn 0");
    pty_type(pty, ".");
    pty_expect(pty, "turn 1");
    expect_whole_after_a_pause(pty);
    assert_string_equal(runs_in("alone"), "a:1 ");
    pty = pty_open("exec spellweld --plain --save-dir paused");
    pty_type(pty, "wait\r");
    pty_expect(pty, "waited");
    expect_whole_after_a_pause(pty);
    assert_string_equal(runs_in("alone"), "a:2 ");
}

TEST(a_copy_made_without_a_log_gets_one_again_and_survives_a_kill_without)
{
    run_store("source", "a", "town", 200);
    shell("spellweld backup vacuumed.db --save-dir source; mkdir vacuumed; "
          "mv vacuumed.db vacuumed/spellweld.db");
    if (fork() == 0) {
        sqlite3 *db;
        sqlite3_open(scratch_path("vacuumed/spellweld.db"), &db);
        sqlite3_exec(db, "PRAGMA cache_size = 1; BEGIN; UPDATE turns SET text = text || text", NULL,
                     NULL, NULL);
        raise(SIGKILL);
    }
    wait(NULL);
    assert_int_equal(shell("test -s vacuumed/spellweld.db-journal")->status, 0);
    assert_string_equal(runs_in("vacuumed"), "a:200 ");
    run_store("vacuumed", "b", "town", 1);
    assert_string_equal(shell("od -An -tu1 -j18 -N1 vacuumed/spellweld.db | xargs")->out, "2\n");
}

static SessionResult wait_turns(Session *session, int turns)
{
    SessionResult result = SESSION_DONE;
    while (turns-- > 0 && result == SESSION_DONE)
        result = session_step(session, (Command){.kind = COMMAND_WAIT}, &error);
    return result;
}

TEST(a_store_that_is_removed_during_play_is_written_back)
{
    static const char *const removals[] = {"rm -r gone", "rm gone/spellweld.db", "mv gone away"};
    run_store("gone", "earlier", "town", 5);
    Store *store = scratch_store("gone", STORE_PLAY);
    Session *session = run_begin(builtin_content(), "a", "town", &(SessionOptions){.store = store});
    for (int i = 0; i < COUNT_OF(removals); i++) {
        wait_turns(session, 5);
        shell("%s", removals[i]);
        wait_turns(session, 5);
    }
    assert_string_equal(runs_in("gone"), "a:30 earlier:5 ");

    shell("rm -r gone; echo | spellweld --plain --seed usurper --save-dir gone");
    assert_int_equal(wait_turns(session, 1), SESSION_TRY_AGAIN);
    assert_contains(error.message, "gone/rescued-");
    shell("spellweld restore gone/rescued-*.db --save-dir rescued");
    assert_string_equal(runs_in("rescued"), "a:30 earlier:5 ");
    assert_string_equal(runs_in("gone"), "usurper:0 ");

    shell("rm -r gone"); /* after the last step */
    session_end(session, NULL);
    store_close(store);
    assert_string_equal(runs_in("gone"), "a:30 earlier:5 ");
}

TEST(two_games_cannot_share_a_recording)
{
    Session *first = run_begin(builtin_content(), "1", "town",
                               &(SessionOptions){.record_path = scratch_path("shared.swr")});
    run_play(first, 5);
    const Result *second = shell("echo wait | spellweld --replay - --seed 2 --record shared.swr");
    assert_int_equal(second->status, STATUS_SYSTEM);
    assert_contains(second->err, "another game is recording");
    run_play(first, 5);
    assert_contains(shell("spellweld --replay shared.swr")->out, hash_member(run_hash(first)));
    session_end(first, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backup_after_a_kill_is_one_whole_private_file),
        cmocka_unit_test(restoring_keeps_what_it_replaces_log_and_all),
        cmocka_unit_test(a_wrong_file_or_moment_changes_nothing),
        cmocka_unit_test(a_copy_put_beside_a_stale_log_is_not_mixed_with_it),
        cmocka_unit_test(a_store_s_own_log_is_kept_however_its_files_were_touched),
        cmocka_unit_test(a_pause_leaves_everything_in_the_main_file),
        cmocka_unit_test(a_copy_made_without_a_log_gets_one_again_and_survives_a_kill_without),
        cmocka_unit_test(a_store_that_is_removed_during_play_is_written_back),
        cmocka_unit_test(two_games_cannot_share_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
