/* SQLite lays a log over whatever main file it finds. When a player copies a backup into place
 * after a kill, the two must not be mixed. */
#include "store/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The main file without its log. */
static Store *open_alone(const char *path)
{
    Store *alone = store_at(path);
    Buffer uri = {0};
    buffer_add(&uri, "file:");
    for (; *path; path++)
        buffer_printf(&uri, "%%%02x", (unsigned char)*path);
    buffer_add(&uri, "?immutable=1");
    store_connect(alone, uri.bytes, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    buffer_free(&uri);
    return alone;
}

/* As a backup is. */
static bool is_made_without_log(const Store *alone)
{
    enum { MODE_OFFSET = 18, ROLLBACK_MODE = 1 };
    sqlite3_file *file = NULL;
    char mode = 0;
    sqlite3_file_control(alone->db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    return file && file->pMethods &&
           file->pMethods->xRead(file, &mode, 1, MODE_OFFSET) == SQLITE_OK && mode == ROLLBACK_MODE;
}

/* A file's own log can delete its runs, but never shortens one or gives its id to another. */
static bool carries_on_from(Store *mixed, Store *alone)
{
    sqlite3_stmt *runs = db_query(alone, "SELECT id, seed, commands FROM runs", NULL);
    bool agrees = true;
    while (agrees && db_row(alone, runs))
        agrees = db_number(mixed,
                           "SELECT ifnull((SELECT seed = ?2 AND commands >= ?3 FROM runs"
                           " WHERE id = ?1), (SELECT seq >= ?1 FROM sqlite_sequence))",
                           PARAMS(NUMBER(sqlite3_column_int64(runs, 0)), SPAN(db_span(runs, 1)),
                                  NUMBER(sqlite3_column_int64(runs, 2))));
    sqlite3_reset(runs);
    return agrees;
}

static bool is_stale(const char *path)
{
    Store *alone = open_alone(path), *mixed = store_at(path);
    bool stale = store_is_whole(alone);
    if (stale && !is_made_without_log(alone)) {
        store_connect(mixed, path, SQLITE_OPEN_READONLY);
        stale = !carries_on_from(mixed, alone) || !store_is_whole(mixed);
        /* Trouble with the disk or a lock proves nothing. */
        stale = stale && (!mixed->failure || (mixed->failure & 0xff) == SQLITE_CORRUPT);
    }
    store_close(mixed);
    store_close(alone);
    return stale;
}

bool stale_log_set_aside(Store *store, Error *error)
{
    const char *path = store->path.bytes;
    Path log = path_of("%s-wal", path);
    struct stat of_log, of_main;
    /* Checking reads every page, so it is done only if the file changed after its log did, and
     * nobody is playing. */
    if (stat(log.text, &of_log) != 0 || !of_log.st_size || stat(path, &of_main) != 0 ||
        of_main.st_ctime < of_log.st_mtime || !store_lock_folder(store, LOCK_EX | LOCK_NB))
        return true;
    bool ok = !is_stale(path) ||
              (rename(log.text, path_of("%s.stale", log.text).text) == 0 &&
               (unlink(path_of("%s-shm", path).text) == 0 || errno == ENOENT)) ||
              FAIL(error, STATUS_SYSTEM,
                   "%s: this log belongs to another store, and cannot be moved (%s); move it aside",
                   log.text, strerror(errno));
    store_lock_folder(store, LOCK_UN);
    return ok;
}
