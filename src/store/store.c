/* Opening and closing the store, and its tables. */
#include "store/files.h"
#include "store/rows.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x53574c44 /* "SWLD" */ };

/* Step N takes a store of format N to format N + 1. A released step never changes, and
 * columns are added only at the end of `runs`, since a store is read without being migrated. */
static const char *const migrations[] = {
    "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, seed TEXT, name TEXT, start TEXT,"
    " difficulty TEXT, party TEXT, fate TEXT, outcome TEXT, floor INT, turn INT, commands INT,"
    " score INT, ranked INT, mod INT, rules INT, data INT, upgraded INT, played INT, claim INT);"
    "CREATE INDEX runs_by_play ON runs (played, claim);"
    "CREATE INDEX runs_by_claim ON runs (claim);"
    "CREATE TABLE headers (run INTEGER PRIMARY KEY, text TEXT);"
    "CREATE TABLE turns (run INT, number INT, keyframe INT, text TEXT, PRIMARY KEY (run, number))"
    " WITHOUT ROWID;"
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;"
    "CREATE TABLE hints (id TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE spells (id TEXT PRIMARY KEY, name TEXT, element TEXT, cost INT, target TEXT,"
    " weld TEXT, description TEXT, casts INT) WITHOUT ROWID;"
    "CREATE TABLE enemies (id TEXT PRIMARY KEY, name TEXT, life INT, magic INT, armour INT,"
    " speed INT, evasion INT, moves TEXT, description TEXT, met INT, beaten INT) WITHOUT ROWID;",

    "ALTER TABLE runs ADD practice TEXT;"
    "ALTER TABLE runs ADD started INT;"
    "ALTER TABLE runs ADD seconds INT;"
    "ALTER TABLE runs ADD seed_shown TEXT;"
    "ALTER TABLE runs ADD mod_folders TEXT;"
    "ALTER TABLE runs ADD build TEXT;"
    "ALTER TABLE runs ADD road TEXT;"
    "DROP INDEX runs_by_play;"
    "CREATE INDEX wins ON runs (difficulty) WHERE outcome = 'won';"
    "CREATE TABLE seeds (seed TEXT PRIMARY KEY) WITHOUT ROWID;"
    "INSERT OR IGNORE INTO seeds SELECT seed FROM runs;",
};

Path path_of(const char *format, ...)
{
    Path path;
    FORMAT_INTO(path.text, format);
    return path;
}

int64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

bool store_make_folder(const Store *store)
{
    char *path = store->path.bytes;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool made = mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
        if (!made)
            return false;
    }
    return true;
}

/* Players share this lock, and whoever moves the store's files takes it alone. */
bool store_lock_folder(Store *store, int operation)
{
    if (store->folder_fd < 0)
        store->folder_fd = open(store->folder.bytes, O_RDONLY | O_CLOEXEC);
    return store->folder_fd >= 0 && flock(store->folder_fd, operation) == 0;
}

/* SQLite would make the file readable to all. One that exists is never opened here: closing it
 * would drop this process's locks on it. */
static bool make_file(Store *store)
{
    if (access(store->folder.bytes, F_OK) != 0 && !store_make_folder(store))
        return false;
    store_lock_folder(store, LOCK_SH);
    int fd = open(store->path.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return fd >= 0 ? close(fd) == 0 : errno == EEXIST;
}

void store_connect(Store *store, const char *name, int flags)
{
    /* Cache pages one at a time, not twenty in advance. Only the first call can take effect. */
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    db_note(store, sqlite3_open_v2(name, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL));
    if (store->failure)
        return;
    sqlite3_busy_timeout(store->db, DB_BUSY_MS);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    /* Until the file is known to be ours and of our time, not even closing may write to it. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

void store_connect_to_read(Store *store)
{
    bool has_journal = file_size(path_of("%s-journal", store->path.bytes).text) > 0;
    store_connect(store, store->path.bytes,
                  has_journal ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
}

int store_format(Store *store, Error *error)
{
    db_run(store, "SAVEPOINT format", NULL);
    int64_t application = db_number(store, "PRAGMA application_id", NULL);
    int64_t format = db_number(store, "PRAGMA user_version", NULL);
    bool is_empty = !application && !format && !db_number(store, "PRAGMA schema_version", NULL);
    db_run(store, "RELEASE format", NULL);
    const char *path = buffer_text(&store->path);
    if (!db_ok(store, error))
        return -1;
    if (!is_empty && (application != APPLICATION_ID || format < 1))
        error_set(error, STATUS_SYSTEM,
                  "%s: this is not a Spellweld store, and was left as it is; move it aside, or "
                  "give another --save-dir",
                  path);
    else if (format > COUNT_OF(migrations))
        error_set(error, STATUS_SYSTEM,
                  "%s: a newer release made this store, so it was left as it is; upgrade "
                  "Spellweld, or give another --save-dir",
                  path);
    else
        return (int)format;
    return -1;
}

static bool migrate(Store *store, Error *error)
{
    db_begin(store);
    /* Another process may have got here first. */
    int format = store_format(store, error);
    if (format < 0) {
        db_rollback(store);
        return false;
    }
    for (; format < COUNT_OF(migrations); format++)
        db_script(store, migrations[format]);
    char stamp[80];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, format);
    db_script(store, stamp);
    return db_commit(store, error);
}

static bool open_to_play(Store *store, Error *error)
{
    if (!make_file(store))
        return FAIL(error, STATUS_SYSTEM,
                    "%s: the store cannot be made (%s); give a --save-dir that you can write to",
                    store->path.bytes, strerror(errno));
    store_connect(store, store->path.bytes, SQLITE_OPEN_READWRITE);
    if (!store->failure && sqlite3_db_readonly(store->db, "main"))
        db_note(store, SQLITE_READONLY);
    int format = store_format(store, error);
    if (format < 0)
        return false;
    log_start(store, format == 0);
    /* Without the last, deleting a run needs as much room as the run takes. */
    db_script(store, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = 16;"
                     "PRAGMA journal_size_limit = 1000000; PRAGMA secure_delete = FAST");
    if (!db_ok(store, error))
        return false;
    while (format < COUNT_OF(migrations) && !migrate(store, error)) {
        if (!db_made_room(store))
            return false;
    }
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    /* A spectator who cannot write to the folder needs the log's files to be there. */
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    log_hold_spare(store, true);
    return true;
}

static void disconnect(Store *store)
{
    for (int i = 0; i < DB_MAX_STATEMENTS; i++)
        sqlite3_finalize(store->prepared[i].statement);
    memset(store->prepared, 0, sizeof store->prepared);
    sqlite3_close(store->db);
}

static bool open_in_memory(Store *store, Error *error)
{
    store_connect(store, ":memory:", SQLITE_OPEN_READWRITE);
    return db_ok(store, error) && migrate(store, error);
}

static bool open_to_read(Store *store, Error *error)
{
    if (access(store->path.bytes, F_OK) == 0 || errno != ENOENT) {
        store_connect_to_read(store);
        int format = store_format(store, error);
        if (format != 0)
            return format > 0;
        disconnect(store);
    }
    return open_in_memory(store, error);
}

/* SQLite takes an empty file for a new store, and would delete the log that lies beside it. */
static bool has_lost_main_file(const char *path)
{
    struct stat status;
    return file_size(path_of("%s-wal", path).text) && stat(path, &status) == 0 && !status.st_size;
}

static bool open_for(Store *store, StoreAccess access, Error *error)
{
    store->access = access;
    if (access == STORE_UNSAVED)
        return open_in_memory(store, error);
    if (has_lost_main_file(store->path.bytes))
        store->failure = SQLITE_NOTADB;
    store->is_open = db_ok(store, error) && stale_log_set_aside(store, error) &&
                     (access == STORE_PLAY ? open_to_play : open_to_read)(store, error);
    return store->is_open;
}

Store *store_at(const char *path)
{
    Store *store = memory_new(sizeof *store);
    store->access = STORE_READ;
    store->folder_fd = store->live_fd = -1;
    buffer_add(&store->path, path);
    const char *slash = strrchr(path, '/');
    buffer_add_bytes(&store->folder, slash ? path : ".", slash && slash != path ? slash - path : 1);
    return store;
}

Store *store_in(const char *folder, Error *error)
{
    const char *own = getenv("SPELLWELD_SAVE_DIR");
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (!folder && own && *own)
        folder = own;
    /* SQLite may read a path that starts with file: as a URI. */
    if (folder && (!*folder || strncmp(folder, "file:", strlen("file:")) == 0))
        return store_at(path_of("./%s/" STORE_FILE, folder).text);
    if (folder)
        return store_at(path_of("%s/" STORE_FILE, folder).text);
    if (data && data[0] == '/')
        return store_at(path_of("%s/spellweld/" STORE_FILE, data).text);
    if (home && *home)
        return store_at(path_of("%s/.local/share/spellweld/" STORE_FILE, home).text);
    error_set(error, STATUS_SYSTEM, "HOME is not set; say where to save with --save-dir DIR");
    return NULL;
}

Store *store_open(const char *folder, StoreAccess access, Error *error)
{
    Store *store = access == STORE_UNSAVED ? store_at("memory") : store_in(folder, error);
    if (store && open_for(store, access, error))
        return store;
    store_close(store);
    return NULL;
}

StoreAccess store_access(const Store *store)
{
    return store->access;
}

bool store_is_lasting(const Store *store)
{
    return store && store->access != STORE_UNSAVED;
}

void store_limit(Store *store, StoreLimits limits)
{
    store->limits = limits;
}

bool store_reopen(Store *store, Error *error)
{
    Store *fresh = store_at(store->path.bytes);
    bool ok = open_for(fresh, STORE_PLAY, error);
    RunId live_run = store->live_run;
    if (ok) {
        Store old = *store;
        *store = *fresh;
        *fresh = old;
        fresh->is_open = false;
        store->limits = old.limits;
        log_watch(store);
    }
    store_close(fresh);
    if (live_run)
        rows_set_live(store, live_run, true);
    return ok;
}

bool store_open_to_play(Store *store, Error *error)
{
    return store->access != STORE_READ || store_reopen(store, error);
}

void store_close(Store *store)
{
    if (!store)
        return;
    store_put_back(store);
    Error error;
    if (store->failure == SQLITE_ABORT && !db_ok(store, &error))
        error_report(&error);
    log_finish(store);
    disconnect(store);
    if (store->live_fd >= 0)
        close(store->live_fd);
    if (store->folder_fd >= 0)
        close(store->folder_fd);
    buffer_free(&store->folder);
    buffer_free(&store->path);
    free(store);
}
