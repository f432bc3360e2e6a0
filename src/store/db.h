/* db.h - the SQLite connection behind a Store. Nothing outside store/ includes it. */
#ifndef STORE_DB_H
#define STORE_DB_H

#include "store/store.h"

#include <signal.h>
#include <sqlite3.h>

enum { DB_MAX_STATEMENTS = 64, DB_BUSY_MS = 2000, DB_PAGE_BYTES = 4096 };

struct Store {
    sqlite3 *db;
    Buffer folder, path;
    StoreAccess access;
    bool is_open;
    int folder_fd, live_fd; /* for locks; -1 until they are needed */
    RunId live_run;
    StoreLimits limits;
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[DB_MAX_STATEMENTS];
    int failure, failure_errno; /* the first since db_ok last asked */
    Error refusal;              /* its words, when that is SQLITE_ABORT */
    bool was_full;              /* the last that db_ok told of was for want of room */
    int log_pages;              /* written and not yet folded */
    int checked_pages;          /* that count when the log was last sized up */
    bool spare_is_lent;
    bool log_is_blank; /* on the disk too */
    sigset_t signals;  /* the mask outside transactions */
};

/* A value for a ?. Text is not copied, so it must last until the rows have been read. */
typedef struct {
    enum { PARAM_END, PARAM_NUMBER, PARAM_TEXT } type;
    int64_t number; /* or the text's length; -1 up to its NUL */
    const char *text;
} Param;

#define NUMBER(value) ((Param){PARAM_NUMBER, (int64_t)(value), NULL})
#define TEXT(value) ((Param){PARAM_TEXT, -1, (value)})
#define SPAN(value) ((Param){PARAM_TEXT, (int64_t)(value).length, (value).start})
#define PARAMS(...) ((const Param[]){__VA_ARGS__, {0}})

/* A failure is remembered and makes every later call do nothing, so a series of calls needs one
 * check at its end: db_ok, or db_commit. SQL must be a literal; params may be NULL. */
sqlite3_stmt *db_query(Store *store, const char *sql, const Param *params);

/* True while there is a row. A query that is left early must be given to sqlite3_reset. */
bool db_row(Store *store, sqlite3_stmt *query);

/* Returns how many rows it changed. */
int db_run(Store *store, const char *sql, const Param *params);

/* The first column of the first row, or 0. */
int64_t db_number(Store *store, const char *sql, const Param *params);

/* Several statements, none kept. */
void db_script(Store *store, const char *sql);

/* Valid until the next row. */
Span db_span(sqlite3_stmt *query, int column);

/* Remembers the result of a direct call, if it is a failure. */
void db_note(Store *store, int result);

/* Fails in words of the caller's own. */
void db_refuse(Store *store, const Error *why);

/* False, with what to do, if anything failed; then starts afresh. Error may be NULL. */
bool db_ok(Store *store, Error *error);

/* A transaction that writes. The process cannot be suspended while it holds the lock. */
void db_begin(Store *store);
bool db_commit(Store *store, Error *error);
void db_rollback(Store *store);

/* After a failed commit: true if the disk was full and some room has been made, so that the
 * transaction is worth trying again. */
bool db_made_room(Store *store);

#endif
