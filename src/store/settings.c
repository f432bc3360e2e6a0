/* Settings, and the hints that have been shown. */
#include "base/text.h"
#include "store/db.h"

#include <string.h>

bool store_setting(Store *store, const char *key, Buffer *value)
{
    if (!store)
        return false;
    sqlite3_stmt *query =
        db_query(store, "SELECT value FROM settings WHERE key = ?", PARAMS(TEXT(key)));
    bool found = db_row(store, query);
    if (found) {
        size_t start = value->length;
        buffer_add(value, db_span(query, 0).start);
        text_make_safe(value->bytes + start);
        buffer_truncate(value, start + strlen(value->bytes + start));
    }
    sqlite3_reset(query);
    return db_ok(store, NULL) && found;
}

bool store_set_setting(Store *store, const char *key, const char *value, Error *error)
{
    db_begin(store);
    db_run(store, "REPLACE INTO settings VALUES (?, ?)", PARAMS(TEXT(key), TEXT(value)));
    return db_commit(store, error);
}

bool store_take_hint(Store *store, const char *hint)
{
    if (!store)
        return true;
    if (db_number(store, "SELECT 1 FROM hints WHERE id = ?", PARAMS(TEXT(hint))))
        return false;
    db_begin(store);
    db_run(store, "REPLACE INTO hints VALUES (?)", PARAMS(TEXT(hint)));
    db_commit(store, NULL);
    return true;
}

void store_forget_hints(Store *store)
{
    if (!store)
        return;
    db_begin(store);
    db_run(store, "DELETE FROM hints", NULL);
    db_commit(store, NULL);
}
