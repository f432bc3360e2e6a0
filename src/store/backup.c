#include "store/backup.h"

#include "store/files.h"
#include "store/rows.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The main file comes last, so that a log is never left beside the wrong one. */
static const char *const endings[] = {"-shm", "-wal", "-journal", ""};

static bool is_sound(Store *store)
{
    return db_number(store, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", NULL);
}

bool store_is_whole(Store *store)
{
    bool whole =
        is_sound(store) &&
        !db_number(store,
                   "SELECT count(*) FROM runs"
                   " WHERE commands IS NOT (SELECT max(number) FROM turns WHERE run = runs.id)",
                   NULL);
    return whole && !store->failure;
}

static bool unwritable(const char *path, Error *error)
{
    return FAIL(error, STATUS_SYSTEM, "%s: %s; nothing was changed", path, strerror(errno));
}

static bool copy_pages(Store *from, Store *to, Error *error)
{
    /* Locking it keeps a log's index off the disk, in the moment before the log is given up. */
    db_script(to, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF");
    sqlite3_backup *copy =
        to->failure ? NULL : sqlite3_backup_init(to->db, "main", from->db, "main");
    int result = copy ? sqlite3_backup_step(copy, -1) : SQLITE_ERROR;
    db_note(result == SQLITE_FULL || (result & 0xff) == SQLITE_IOERR ? to : from, result);
    sqlite3_backup_finish(copy);
    if ((!is_sound(to) && !to->failure) || (to->failure & 0xff) == SQLITE_CORRUPT)
        db_note(from, SQLITE_CORRUPT);
    /* With no log it is one file, which can be read even where nothing can be written. */
    sqlite3_db_config(to->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    db_script(to, "PRAGMA journal_mode = DELETE");
    return db_ok(from, error) && db_ok(to, error);
}

/* Leaves a whole copy beside `path`, named in *draft, for the caller to rename. */
static bool write_draft(Store *store, const char *path, Path *draft, Error *error)
{
    *draft = path_of("%s.XXXXXX", path);
    int fd = mkstemp(draft->text);
    if (fd < 0)
        return unwritable(path, error);
    Store *copy = store_at(path);
    store_connect(copy, draft->text, SQLITE_OPEN_READWRITE);
    bool ok = copy_pages(store, copy, error);
    store_close(copy);
    ok = ok && (fsync(fd) == 0 || unwritable(path, error));
    close(fd);
    if (!ok)
        unlink(draft->text);
    return ok;
}

static bool put_in_place(const Path *draft, const char *path, Error *error)
{
    bool ok = rename(draft->text, path) == 0 || unwritable(path, error);
    unlink(draft->text);
    return ok;
}

static bool write_copy(Store *store, const char *path, Error *error)
{
    Path draft;
    return write_draft(store, path, &draft, error) && put_in_place(&draft, path, error);
}

/* NULL unless the file is a store that this release can read. */
static Store *open_backup(const char *path, Error *error)
{
    Store *backup = store_at(path);
    store_connect_to_read(backup);
    int format = store_format(backup, error);
    if (format > 0)
        return backup;
    if (!format || !strstr(error->message, "newer release"))
        error_set(error, STATUS_USAGE,
                  "%s: this is not a whole Spellweld backup, so nothing was changed; give another "
                  "file",
                  path);
    store_close(backup);
    return NULL;
}

static bool may_replace(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && !status.st_size))
        return true;
    if (!S_ISREG(status.st_mode))
        return FAIL(error, STATUS_USAGE, "%s: this is not a file; give the name of one", path);
    if (access(path_of("%s-wal", path).text, F_OK) == 0 ||
        access(path_of("%s-live", path).text, F_OK) == 0)
        return FAIL(error, STATUS_USAGE,
                    "%s: this store is played in, so it was left alone; give another name", path);
    Store *earlier = open_backup(path, error);
    store_close(earlier);
    return earlier != NULL;
}

/* SQLite may read a path that starts with file: as a URI, and a link must stay one. */
static Path true_path(const char *path)
{
    Path found;
    return realpath(path, found.text) ? found : path_of("%s%s", *path == '/' ? "" : "./", path);
}

bool backup_write(Store *store, const char *path, Error *error)
{
    if (!file_size(store->path.bytes))
        return FAIL(error, STATUS_FAILED, "%s: there is no store to back up; check --save-dir",
                    store->path.bytes);
    if (rows_are_in_file(store, path))
        return FAIL(error, STATUS_USAGE, "%s: this is your store; give another name", path);
    Path target = true_path(path);
    return may_replace(target.text, error) && write_copy(store, target.text, error);
}

static bool has_player(Store *store)
{
    struct flock any_run = {.l_type = F_WRLCK};
    return (!store_lock_folder(store, LOCK_EX | LOCK_NB) && errno == EWOULDBLOCK) ||
           (fcntl(live_file(store), F_GETLK, &any_run) == 0 && any_run.l_type != F_UNLCK);
}

/* The files are moved and not read, so that even a damaged store is kept. */
static bool keep_files(const Store *store, Buffer *kept, Error *error)
{
    const char *path = store->path.bytes;
    if (!file_size(path) && !file_size(path_of("%s-wal", path).text))
        return true;
    Path folder;
    for (int number = 1;; number++) {
        folder = path_of("%s/replaced-%d", store->folder.bytes, number);
        if (mkdir(folder.text, 0700) == 0)
            break;
        if (errno != EEXIST)
            return unwritable(folder.text, error);
    }
    buffer_add(kept, folder.text);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (rename(path_of("%s%s", path, endings[i]).text,
                   path_of("%s/" STORE_FILE "%s", folder.text, endings[i]).text) != 0 &&
            errno != ENOENT)
            return FAIL(error, STATUS_SYSTEM, "%s: %s; move the files in it back", folder.text,
                        strerror(errno));
    }
    return true;
}

static bool replace(Store *store, Store *backup, Buffer *kept, Error *error)
{
    const char *path = store->path.bytes;
    if (!store_make_folder(store))
        return unwritable(store->folder.bytes, error);
    if (has_player(store))
        return FAIL(error, STATUS_SYSTEM,
                    "%s: a game is using this store, so nothing was changed; quit it and try again",
                    path);
    Path draft;
    if (!write_draft(backup, path, &draft, error))
        return false;
    if (keep_files(store, kept, error))
        return put_in_place(&draft, path, error);
    unlink(draft.text);
    return false;
}

bool backup_restore(const char *folder, const char *path, Buffer *kept, Error *error)
{
    struct stat status;
    bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    Path source = true_path(is_folder ? path_of("%s/" STORE_FILE, path).text : path);
    if (access(source.text, R_OK) != 0)
        return FAIL(error, STATUS_USAGE, "%s: %s; give a file that `spellweld backup` wrote",
                    source.text, strerror(errno));
    Store *store = store_in(folder, error), *backup = NULL;
    if (store && rows_are_in_file(store, source.text))
        error_set(error, STATUS_USAGE, "%s: this is your store; give a backup of it", path);
    else if (store)
        backup = open_backup(source.text, error);
    bool ok = backup && replace(store, backup, kept, error);
    store_close(backup);
    store_close(store);
    return ok;
}

static bool write_back(Store *store, Error *error)
{
    const char *path = store->path.bytes;
    if (!store_make_folder(store))
        return FAIL(error, STATUS_SYSTEM,
                    "%s: this folder is gone and cannot be made again (%s); put that right before "
                    "you quit",
                    store->folder.bytes, strerror(errno));
    if (access(path, F_OK) == 0) {
        Path rescued = path_of("%s/rescued-%d.db", store->folder.bytes, (int)getpid());
        return write_copy(store, rescued.text, error) &&
               FAIL(error, STATUS_SYSTEM,
                    "%s: another file has taken the store's place, so this game's was written to "
                    "%s; quit, and give that to `spellweld restore` if you want it",
                    path, rescued.text);
    }
    Path draft;
    if (!write_draft(store, path, &draft, error))
        return false;
    for (int i = 0; *endings[i]; i++)
        unlink(path_of("%s%s", path, endings[i]).text);
    return put_in_place(&draft, path, error) && store_reopen(store, error);
}

void store_put_back(Store *store)
{
    int moved = 0;
    if (store->access != STORE_PLAY || !store->is_open || store->failure)
        return;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    Error error;
    if (moved && !write_back(store, &error))
        db_refuse(store, &error);
}
