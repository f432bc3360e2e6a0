#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/runs.h"

#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static Error error;
static const Command wait_a_turn = {.kind = COMMAND_WAIT};

static void play_through_a_full_disk(Session *session, const char *complaint)
{
    SessionResult result = SESSION_DONE;
    int turn = 0;
    files_limit(20000);
    for (; result == SESSION_DONE && turn < 1000; turn += result == SESSION_DONE)
        result = session_step(session, wait_a_turn, &error);
    SessionResult again = session_step(session, wait_a_turn, &error);
    files_limit(0);
    assert_true(result == SESSION_TRY_AGAIN && again == SESSION_TRY_AGAIN);
    assert_contains(error.message, complaint);
    assert_int_equal(session->game.world.turn, turn);
    run_play(session, 20);
}

TEST(a_full_disk_says_so_loses_nothing_and_lets_play_go_on)
{
    Store *store = scratch_store("full", STORE_PLAY);
    Session *session = run_begin(builtin_content(), "1", "town", &(SessionOptions){.store = store});
    play_through_a_full_disk(session, "spellweld.db: the disk is full");
    assert_contains(shell("spellweld export 1 --save-dir full | spellweld --replay -")->out,
                    hash_member(run_hash(session)));
    session_end(session, NULL);
    store_close(store);
}

TEST(so_does_a_recording_that_cannot_grow)
{
    Session *session = run_begin(builtin_content(), "1", "town",
                                 &(SessionOptions){.record_path = scratch_path("full.swr")});
    play_through_a_full_disk(session, "full.swr: the recording cannot be written");
    assert_contains(shell("spellweld --replay full.swr")->out, hash_member(run_hash(session)));
    assert_true(session_end(session, &error));
}

TEST(a_read_only_folder_can_be_read_and_is_played_once_it_is_writable)
{
    uint64_t hash = run_store("locked", "1", "town", 30);
    /* Nothing is read-only to root. */
    bool is_root = geteuid() == 0;
    shell("chmod 755 . && chmod -R a+rX-w locked && chown -R %d locked",
          is_root ? NOBODY : (int)geteuid());
    assert_true(!is_root || seteuid(NOBODY) == 0);
    Store *writable = store_open(scratch_path("locked"), STORE_PLAY, &error);
    Error unmade, unread;
    Store *inner = store_open(scratch_path("locked/inner"), STORE_PLAY, &unmade);
    Store *readable = store_open(scratch_path("locked"), STORE_READ, &unread);
    Session *session = readable ? session_follow(builtin_content(), readable, 1, &unread) : NULL;
    assert_true(!is_root || seteuid(0) == 0);
    shell("chmod -R u+w locked");

    assert_true(!writable && !inner && error.status == STATUS_SYSTEM);
    assert_contains(error.message, "read-only");
    assert_contains(unmade.message, "cannot be made (Permission denied)");
    assert_non_null(session);
    assert_int_equal(run_hash(session), hash);
    session_end(session, NULL);
    store_close(readable);
    run_store("locked", "2", "town", 1);
}

static void expect_refused_untouched(const char *folder, const char *complaint)
{
    shell("cp %s/spellweld.db before.db", folder);
    for (StoreAccess access = STORE_PLAY; access <= STORE_READ; access++) {
        assert_null(store_open(scratch_path(folder), access, &error));
        assert_int_equal(error.status, STATUS_SYSTEM);
        assert_contains(error.message, complaint);
    }
    assert_int_equal(shell("cmp %s/spellweld.db before.db", folder)->status, 0);
}

TEST(a_damaged_foreign_or_newer_store_is_refused_untouched)
{
    shell("mkdir junk foreign emptied && seq 5000 > junk/spellweld.db");
    expect_refused_untouched("junk", "is damaged, and was left as it is; put a backup");
    scratch_sql("foreign/spellweld.db", "CREATE TABLE recipes (name)");
    expect_refused_untouched("foreign", "not a Spellweld store");
    run_store("newer", "1", "town", 5);
    scratch_sql("newer/spellweld.db", "PRAGMA user_version = 1000");
    expect_refused_untouched("newer", "a newer release made this store");
    run_store("cut", "1", "town", 50);
    assert_int_equal(truncate(scratch_path("cut/spellweld.db"), 20000), 0);
    expect_refused_untouched("cut", "is damaged");
    shell("cd emptied && : > spellweld.db && seq 5000 > spellweld.db-wal");
    expect_refused_untouched("emptied", "is damaged");
    assert_int_equal(shell("seq 5000 | cmp - emptied/spellweld.db-wal")->status, 0);
}

TEST(a_gap_in_a_run_is_damage_and_spoils_no_other_run)
{
    run_store("gap", "1", "town", 30);
    uint64_t hash = run_store("gap", "2", "town", 30);
    scratch_sql("gap/spellweld.db", "DELETE FROM turns WHERE run = 1 AND number = 12");
    Store *store = scratch_store("gap", STORE_PLAY);
    assert_null(session_resume(builtin_content(), 1, &(SessionOptions){.store = store}, &error));
    assert_contains(error.message, "run 1 is damaged (turn 12 should end here");
    store_close(store);
    const Result *runs = shell("spellweld runs --json --save-dir gap");
    assert_int_equal(runs->status, STATUS_SYSTEM);
    assert_contains(runs->out, hash_member(hash));
    assert_contains(shell("spellweld export 1 --save-dir gap")->out, "= end 30\n");
}

TEST(a_store_held_by_another_program_is_named_as_the_cause)
{
    Store *store = scratch_store("busy", STORE_PLAY);
    Session *session = run_begin(builtin_content(), "1", "town", &(SessionOptions){.store = store});
    sqlite3 *db;
    sqlite3_open(scratch_path("busy/spellweld.db"), &db);
    assert_int_equal(sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    assert_int_equal(session_step(session, wait_a_turn, &error), SESSION_TRY_AGAIN);
    assert_contains(error.message, "another program has held the store");
    sqlite3_close(db);
    assert_int_equal(session_step(session, wait_a_turn, &error), SESSION_DONE);
    session_end(session, NULL);
    store_close(store);
}

TEST(processes_that_start_together_share_one_new_store)
{
    for (int round = 0; round < 5; round++) {
        shell("rm -rf raced");
        for (int child = 0; child < 4; child++) {
            if (fork() != 0)
                continue;
            Store *store = store_open(scratch_path("raced"), STORE_PLAY, &error);
            bool ok = store && store_set_setting(store, "anim", "off", &error);
            store_close(store);
            _exit(ok ? 0 : (int)error_report(&error));
        }
        for (int status; wait(&status) > 0;)
            assert_int_equal(status, 0);
    }
}

TEST(a_store_is_private_and_cannot_be_recorded_over)
{
    Store *store = scratch_store("private/saves", STORE_PLAY);
    assert_string_equal(shell("cd private && stat -c %%a . saves saves/*.db saves/*-wal")->out,
                        "700\n700\n600\n600\n");
    SessionOptions options = {store, .record_path = scratch_path("private/saves/spellweld.db-wal")};
    assert_null(
        session_begin(builtin_content(), &(Setup){.seed = seed_from_number(1)}, &options, &error));
    assert_contains(error.message, "this is your store");
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_says_so_loses_nothing_and_lets_play_go_on),
        cmocka_unit_test(so_does_a_recording_that_cannot_grow),
        cmocka_unit_test(a_read_only_folder_can_be_read_and_is_played_once_it_is_writable),
        cmocka_unit_test(a_damaged_foreign_or_newer_store_is_refused_untouched),
        cmocka_unit_test(a_gap_in_a_run_is_damage_and_spoils_no_other_run),
        cmocka_unit_test(a_store_held_by_another_program_is_named_as_the_cause),
        cmocka_unit_test(processes_that_start_together_share_one_new_store),
        cmocka_unit_test(a_store_is_private_and_cannot_be_recorded_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
