/* Opening and closing the store, and its tables. */
#include "store/db.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x53574c44 /* "SWLD" */, BUSY_MS = 2000 };
enum { IDLE_LOG_PAGES = 200, MOST_LOG_PAGES = 2000 };

/* Step N takes a store of format N to format N + 1. A released step never changes. */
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
};

static bool make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool made = mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
        if (!made)
            return false;
    }
    return true;
}

/* SQLite would make the file readable to all. One that exists is never opened here: closing it
 * would drop this process's locks on it. */
static bool make_file(char *path)
{
    int fd = make_folders(path) ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
    return fd >= 0 ? close(fd) == 0 : errno == EEXIST;
}

static int count_log_pages(void *context, sqlite3 *db, const char *name, int pages)
{
    Store *store = context;
    store->log_pages = pages;
    if (pages >= MOST_LOG_PAGES)
        sqlite3_wal_checkpoint(db, name);
    return SQLITE_OK;
}

static void open_connection(Store *store, const char *path, int flags)
{
    /* Cache pages one at a time, not twenty in advance. Only the first call can take effect. */
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    db_note(store, sqlite3_open_v2(path, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL));
    if (store->failure)
        return;
    sqlite3_busy_timeout(store->db, BUSY_MS);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    /* Until the file is known to be ours and of our time, not even closing may write to it. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

/* 0 for an empty file; -1 after an error. */
static int read_format(Store *store, Error *error)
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
    int format = read_format(store, error);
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

static void use_log(Store *store)
{
    /* An empty store has nothing to roll back to, so the switch needs no journal on disk and its
     * syncs. This fails, harmlessly, when another process has just made the switch. */
    sqlite3_exec(store->db, "PRAGMA journal_mode = MEMORY", NULL, NULL, NULL);
    /* SQLite does not wait for the lock that the switch takes. */
    int result = SQLITE_BUSY;
    for (int waited = 0; result == SQLITE_BUSY && waited < BUSY_MS; waited += 100) {
        if (waited)
            sqlite3_sleep(100);
        result = sqlite3_exec(store->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    db_note(store, result);
}

static bool open_to_play(Store *store, Error *error)
{
    if (!make_file(store->path.bytes))
        return FAIL(error, STATUS_SYSTEM,
                    "%s: the store cannot be made (%s); give a --save-dir that you can write to",
                    store->path.bytes, strerror(errno));
    open_connection(store, store->path.bytes, SQLITE_OPEN_READWRITE);
    if (!store->failure && sqlite3_db_readonly(store->db, "main"))
        db_note(store, SQLITE_READONLY);
    int format = read_format(store, error);
    if (format < 0)
        return false;
    if (format == 0)
        use_log(store);
    db_script(store, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = 16;"
                     "PRAGMA journal_size_limit = 1000000");
    if (!db_ok(store, error) || (format < COUNT_OF(migrations) && !migrate(store, error)))
        return false;
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    /* A spectator who cannot write to the folder needs the log's files to be there. */
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    sqlite3_wal_hook(store->db, count_log_pages, store);
    return true;
}

static void disconnect(Store *store)
{
    for (int i = 0; i < DB_MAX_STATEMENTS; i++)
        sqlite3_finalize(store->prepared[i].statement);
    memset(store->prepared, 0, sizeof store->prepared);
    sqlite3_close(store->db);
}

static bool open_to_read(Store *store, Error *error)
{
    if (access(store->path.bytes, F_OK) == 0 || errno != ENOENT) {
        open_connection(store, store->path.bytes, SQLITE_OPEN_READONLY);
        int format = read_format(store, error);
        if (format != 0)
            return format > 0;
        disconnect(store);
    }
    open_connection(store, ":memory:", SQLITE_OPEN_READWRITE);
    return db_ok(store, error) && migrate(store, error);
}

/* SQLite takes an empty file for a new store, and would delete the log that lies beside it. */
static bool has_lost_main_file(const char *path)
{
    Buffer log = {0};
    buffer_printf(&log, "%s-wal", path);
    struct stat status;
    bool has_log = stat(log.bytes, &status) == 0 && status.st_size > 0;
    buffer_free(&log);
    return has_log && stat(path, &status) == 0 && status.st_size == 0;
}

static bool find_path(Buffer *path, const char *folder, Error *error)
{
    const char *own = getenv("SPELLWELD_SAVE_DIR");
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (!folder && own && *own)
        folder = own;
    /* SQLite may read a path that starts with file: as a URI. */
    if (folder && (!*folder || strncmp(folder, "file:", strlen("file:")) == 0))
        buffer_add(path, "./");
    if (folder)
        buffer_add(path, folder);
    else if (data && data[0] == '/')
        buffer_printf(path, "%s/spellweld", data);
    else if (home && *home)
        buffer_printf(path, "%s/.local/share/spellweld", home);
    else
        return FAIL(error, STATUS_SYSTEM, "HOME is not set; say where to save with --save-dir DIR");
    buffer_add(path, "/spellweld.db");
    return true;
}

static bool open_for(Store *store, StoreAccess access, Error *error)
{
    store->access = access;
    if (has_lost_main_file(store->path.bytes))
        store->failure = SQLITE_NOTADB;
    return db_ok(store, error) &&
           (access == STORE_PLAY ? open_to_play : open_to_read)(store, error);
}

Store *store_open(const char *folder, StoreAccess access, Error *error)
{
    Store *store = memory_new(sizeof *store);
    store->live_fd = -1;
    if (find_path(&store->path, folder, error) && open_for(store, access, error))
        return store;
    store_close(store);
    return NULL;
}

StoreAccess store_access(const Store *store)
{
    return store->access;
}

bool store_open_to_play(Store *store, Error *error)
{
    if (store->access == STORE_PLAY)
        return true;
    Store *writable = memory_new(sizeof *writable);
    writable->live_fd = -1;
    buffer_add(&writable->path, store->path.bytes);
    bool ok = open_for(writable, STORE_PLAY, error);
    if (ok) {
        Store readable = *store;
        *store = *writable;
        *writable = readable;
        sqlite3_wal_hook(store->db, count_log_pages, store);
    }
    store_close(writable);
    return ok;
}

void store_close(Store *store)
{
    if (!store)
        return;
    disconnect(store);
    if (store->live_fd >= 0)
        close(store->live_fd);
    buffer_free(&store->path);
    free(store);
}

void store_idle(Store *store)
{
    if (!store || store->log_pages < IDLE_LOG_PAGES)
        return;
    sqlite3_wal_checkpoint(store->db, NULL);
    store->log_pages = 0;
}
