/* The write-ahead log. A commit costs no sync, since it only goes to the log; the log is folded
 * into the main file at every pause, so that a kill seldom leaves anything outside that file. */
#include "store/files.h"

#include <unistd.h>

enum { MOST_LOG_PAGES = 2000, PAGES_BETWEEN_CHECKS = 32 };

/* A fold needs as much room as the store has grown since the last, so it comes before the growth
 * passes half of the spare. */
enum { SPARE_BYTES = 256 << 10 };

/* The spare is the contents of the -live file, which has no other use for them. */
void log_hold_spare(Store *store, bool held)
{
    static const char zeros[SPARE_BYTES / 16];
    int fd = live_file(store);
    if (!held) {
        (void)!ftruncate(fd, 0);
        return;
    }
    for (off_t size = lseek(fd, 0, SEEK_END); size >= 0 && size < SPARE_BYTES;) {
        ssize_t written = write(fd, zeros, sizeof zeros);
        size = written > 0 ? size + written : -1;
    }
}

static bool has_free_pages(Store *store)
{
    int64_t pages = db_number(store, "PRAGMA freelist_count", NULL);
    return db_ok(store, NULL) && pages * DB_PAGE_BYTES >= SPARE_BYTES;
}

bool log_lend_spare(Store *store)
{
    bool lends = lseek(live_file(store), 0, SEEK_END) > 0 && has_free_pages(store);
    if (lends)
        log_hold_spare(store, false);
    store->spare_is_lent |= lends;
    return lends;
}

static int count_pages(void *store, sqlite3 *db, const char *name, int pages)
{
    (void)db, (void)name;
    ((Store *)store)->log_pages = pages;
    return SQLITE_OK;
}

void log_watch(Store *store)
{
    sqlite3_wal_hook(store->db, count_pages, store);
}

void log_start(Store *store, bool is_new)
{
    /* An empty store has nothing to roll back to, so the switch needs no journal on disk and its
     * syncs. This fails, harmlessly, when another process has just made the switch. */
    if (is_new)
        sqlite3_exec(store->db, "PRAGMA journal_mode = MEMORY", NULL, NULL, NULL);
    /* A backup has no log either. SQLite does not wait for the lock that the switch takes. */
    int result = SQLITE_BUSY;
    for (int waited = 0; result == SQLITE_BUSY && waited < DB_BUSY_MS; waited += 100) {
        if (waited)
            sqlite3_sleep(100);
        result = sqlite3_exec(store->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    db_note(store, result);
    store->log_pages = file_size(path_of("%s-wal", store->path.bytes).text) > 0;
    store->log_is_blank = !store->log_pages; /* see log_finish */
    log_watch(store);
}

static sqlite3_file *log_file(const Store *store)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&file);
    return file && file->pMethods ? file : NULL;
}

/* It waits for no spectator: what one holds back is folded next time. */
static int empty_log(Store *store)
{
    sqlite3_busy_timeout(store->db, 0);
    int result = sqlite3_wal_checkpoint_v2(store->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(store->db, DB_BUSY_MS);
    return result;
}

bool log_fold(Store *store)
{
    if (!store->log_pages)
        return false;
    int result = empty_log(store);
    if (result == SQLITE_FULL || result == SQLITE_IOERR) {
        log_hold_spare(store, false);
        result = empty_log(store);
        log_hold_spare(store, true);
    }
    if (result != SQLITE_OK)
        return false;
    sqlite3_file *log = log_file(store);
    store->log_is_blank = log && log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) == SQLITE_OK;
    store->log_pages = store->checked_pages = 0;
    if (store->spare_is_lent && !has_free_pages(store)) {
        store->spare_is_lent = false;
        log_hold_spare(store, true);
    }
    return true;
}

/* Closing would empty the log too, but not sync that, and the next sitting relies on it. */
void log_finish(Store *store)
{
    int must_not_write = 1;
    if (store->is_open && store->access == STORE_PLAY)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, -1, &must_not_write);
    if (!must_not_write && !store->failure)
        log_fold(store);
}

/* SQLite syncs when it starts a log, lest a power cut bring the old one back. Ours is known to be
 * gone from the disk, so neither a resume nor the first key after a pause need wait for that. */
void log_before_commit(Store *store)
{
    if (!store->log_is_blank)
        return;
    sqlite3_file *log = log_file(store);
    sqlite3_int64 size = 1;
    if (log && log->pMethods->xFileSize(log, &size) == SQLITE_OK && size == 0)
        sqlite3_exec(store->db, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
}

void log_after_commit(Store *store)
{
    if (store->log_is_blank)
        sqlite3_exec(store->db, "PRAGMA synchronous = NORMAL", NULL, NULL, NULL);
    store->log_is_blank = false;
    if (store->failure || abs(store->log_pages - store->checked_pages) < PAGES_BETWEEN_CHECKS)
        return;
    store->checked_pages = store->log_pages;
    int64_t growth =
        db_number(store, "PRAGMA page_count", NULL) * DB_PAGE_BYTES - file_size(store->path.bytes);
    db_ok(store, NULL);
    if (store->log_pages >= MOST_LOG_PAGES || growth >= SPARE_BYTES / 2)
        log_fold(store);
}

bool store_wants_idle(const Store *store)
{
    return store && store->log_pages;
}

void store_idle(Store *store)
{
    if (!store)
        return;
    store_put_back(store);
    db_ok(store, NULL);
    log_fold(store);
}
