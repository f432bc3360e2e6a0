#include "store/files.h"

#include <errno.h>
#include <stdlib.h>

void db_note(Store *store, int result)
{
    if (store->failure || result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    store->failure = result;
    store->failure_errno = errno; /* sqlite3_system_errno misses a failed commit */
}

static sqlite3_stmt *prepare(Store *store, const char *sql)
{
    int slot = 0;
    while (store->prepared[slot].statement && store->prepared[slot].sql != sql) {
        if (++slot == DB_MAX_STATEMENTS)
            abort();
    }
    sqlite3_stmt **statement = &store->prepared[slot].statement;
    store->prepared[slot].sql = sql;
    if (!*statement)
        db_note(store, sqlite3_prepare_v2(store->db, sql, -1, statement, NULL));
    return *statement;
}

sqlite3_stmt *db_query(Store *store, const char *sql, const Param *params)
{
    sqlite3_stmt *query = store->failure ? NULL : prepare(store, sql);
    for (int i = 0; query && params && params[i].type != PARAM_END; i++) {
        const Param *param = &params[i];
        db_note(store, param->type == PARAM_NUMBER
                           ? sqlite3_bind_int64(query, i + 1, param->number)
                           : sqlite3_bind_text(query, i + 1, param->text, (int)param->number,
                                               SQLITE_STATIC));
    }
    return query;
}

bool db_row(Store *store, sqlite3_stmt *query)
{
    int result = store->failure ? SQLITE_DONE : sqlite3_step(query);
    db_note(store, result);
    if (result != SQLITE_ROW)
        sqlite3_reset(query);
    return result == SQLITE_ROW;
}

int db_run(Store *store, const char *sql, const Param *params)
{
    db_number(store, sql, params);
    return store->failure ? 0 : sqlite3_changes(store->db);
}

int64_t db_number(Store *store, const char *sql, const Param *params)
{
    sqlite3_stmt *query = db_query(store, sql, params);
    int64_t number = db_row(store, query) ? sqlite3_column_int64(query, 0) : 0;
    db_note(store, sqlite3_reset(query));
    return number;
}

void db_script(Store *store, const char *sql)
{
    if (!store->failure)
        db_note(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}

Span db_span(sqlite3_stmt *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? (Span){text, (size_t)sqlite3_column_bytes(query, column)} : (Span){"", 0};
}

void db_refuse(Store *store, const Error *why)
{
    if (!store->failure)
        store->refusal = *why;
    db_note(store, SQLITE_ABORT);
}

static bool is_full(int failure, int cause)
{
    return failure == SQLITE_FULL ||
           (failure == SQLITE_IOERR && (cause == ENOSPC || cause == EDQUOT || cause == EFBIG));
}

static const char *explain(int failure, int cause)
{
    if (is_full(failure, cause))
        return "the disk is full, so nothing more was saved; make room, or delete an old run with "
               "`spellweld runs --delete`, and try again";
    /* SQLite reports a lock that cannot be had at all as one that is merely taken. */
    if ((failure == SQLITE_BUSY || failure == SQLITE_IOERR || failure == SQLITE_PROTOCOL) &&
        (cause == ENOLCK || cause == ENOSYS || cause == EOPNOTSUPP))
        return "this file system cannot lock files, as happens on NFS; give a --save-dir on a "
               "local disk";
    switch (failure) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return "another program has held the store for 2 seconds; close it and try again";
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return "the store or its folder is read-only or out of reach; make both writable and try "
               "again, or give another --save-dir";
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
        return "the store is damaged, and was left as it is; put a backup in its place with "
               "`spellweld restore FILE`, or move the folder aside to start afresh";
    default:
        return "the store could not be read or written; check the disk and try again";
    }
}

bool db_ok(Store *store, Error *error)
{
    int failure = store->failure & 0xff;
    store->failure = 0;
    /* Closing must not write to a file that makes no sense. */
    if (failure == SQLITE_CORRUPT)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    store->was_full = is_full(failure, store->failure_errno);
    if (failure == SQLITE_ABORT && error)
        *error = store->refusal;
    else if (failure && error)
        error_set(error, STATUS_SYSTEM, "%s: %s", buffer_text(&store->path),
                  explain(failure, store->failure_errno));
    return !failure;
}

void db_begin(Store *store)
{
    store_put_back(store);
    log_before_commit(store);
    sigset_t suspend;
    sigemptyset(&suspend);
    sigaddset(&suspend, SIGTSTP);
    sigprocmask(SIG_BLOCK, &suspend, &store->signals);
    db_run(store, "BEGIN IMMEDIATE", NULL);
}

void db_rollback(Store *store)
{
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    sigprocmask(SIG_SETMASK, &store->signals, NULL);
    log_after_commit(store);
}

bool db_commit(Store *store, Error *error)
{
    db_run(store, "COMMIT", NULL);
    db_rollback(store);
    return db_ok(store, error);
}

bool db_made_room(Store *store)
{
    return store->was_full && (log_fold(store) || log_lend_spare(store));
}
