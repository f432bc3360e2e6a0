/* A store on a make-believe disk, whose room is shared by all the files in one folder. */
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/runs.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static Error error;
static const Command wait_a_turn = {.kind = COMMAND_WAIT};
static int64_t disk_bytes;

static int64_t bytes_used(void)
{
    static const char *const names[] = {"disk/spellweld.db", "disk/spellweld.db-wal",
                                        "disk/spellweld.db-shm", "disk/spellweld.db-live"};
    int64_t used = 0;
    struct stat status;
    for (int i = 0; i < COUNT_OF(names); i++)
        used += stat(scratch_path(names[i]), &status) == 0 ? status.st_size : 0;
    return used;
}

static ssize_t write_if_room(int fd, const void *bytes, size_t count, int64_t offset)
{
    struct stat status;
    fstat(fd, &status);
    int64_t growth = offset + (int64_t)count - status.st_size;
    if (growth <= 0 || bytes_used() + growth <= disk_bytes)
        return pwrite(fd, bytes, count, offset);
    errno = ENOSPC;
    return -1;
}

static int lock_nothing(int fd, int command, ...)
{
    (void)fd, (void)command;
    errno = ENOLCK;
    return -1;
}

static void replace_call(const char *name, sqlite3_syscall_ptr call)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    if (!name || system->xGetSystemCall(system, name))
        system->xSetSystemCall(system, name, call);
}

static int make_disk(void **state)
{
    (void)state;
    shell("rm -rf disk");
    disk_bytes = 1 << 20;
    replace_call(NULL, NULL);
    replace_call("pwrite", (sqlite3_syscall_ptr)write_if_room);
    replace_call("pwrite64", (sqlite3_syscall_ptr)write_if_room);
    return 0;
}

TEST(play_goes_on_until_the_runs_themselves_fill_the_disk_and_one_can_then_be_deleted)
{
    Store *store = scratch_store("disk", STORE_PLAY);
    Session *session = run_begin(builtin_content(), "1", "town", &(SessionOptions){.store = store});
    while (session_step(session, wait_a_turn, &error) == SESSION_DONE)
        assert_true(session->game.world.turn < 100000);
    assert_contains(error.message, "the disk is full");
    assert_between(session->game.world.turn, 3000, 100000);
    session_end(session, NULL);
    store_close(store);

    disk_bytes = bytes_used();
    store = scratch_store("disk", STORE_PLAY);
    assert_true(store_delete_run(store, 1, &error));
    store_close(store);
    disk_bytes = 1 << 20;
    run_store("disk", "2", "town", 200);
}

TEST(a_disk_that_something_else_fills_still_takes_the_log)
{
    disk_bytes = INT32_MAX;
    Store *store = scratch_store("disk", STORE_PLAY);
    Session *session = run_begin(builtin_content(), "1", "town", &(SessionOptions){.store = store});
    run_play(session, 300);
    disk_bytes = bytes_used();
    run_play(session, 300);
    session_end(session, NULL);
    store_close(store);
}

TEST(a_file_system_without_locks_is_named_as_the_cause)
{
    run_store("disk", "1", "town", 1);
    replace_call("fcntl", (sqlite3_syscall_ptr)lock_nothing);
    assert_null(store_open(scratch_path("disk"), STORE_READ, &error));
    assert_contains(error.message, "cannot lock files");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            play_goes_on_until_the_runs_themselves_fill_the_disk_and_one_can_then_be_deleted,
            make_disk),
        cmocka_unit_test_setup(a_disk_that_something_else_fills_still_takes_the_log, make_disk),
        cmocka_unit_test_setup(a_file_system_without_locks_is_named_as_the_cause, make_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
