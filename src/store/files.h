/* files.h - the store as files: the main one, its log, and the locks beside them. Nothing outside
 * store/ includes it. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "store/db.h"

#include <limits.h>

#define STORE_FILE "spellweld.db"

typedef struct {
    char text[PATH_MAX + 32];
} Path;

Path path_of(const char *format, ...) PRINTF_LIKE(1);

/* 0 for a missing file. */
int64_t file_size(const char *path);

/* store.c */

/* Knows its file's path, and has opened nothing. */
Store *store_at(const char *path);

/* The same, in a folder as store_open takes it. NULL on failure. */
Store *store_in(const char *folder, Error *error);

/* Both leave the reason in errno. */
bool store_make_folder(const Store *store);
bool store_lock_folder(Store *store, int operation); /* as flock */

void store_connect(Store *store, const char *name, int flags);

/* Read-only, unless a killed writer's journal has to be rolled back first. */
void store_connect_to_read(Store *store);

/* 0 for an empty file; -1 after an error. */
int store_format(Store *store, Error *error);

/* Opens the files afresh, with STORE_PLAY access. After a failure it is as it was. */
bool store_reopen(Store *store, Error *error);

/* log.c */

/* From now on commits go to the log, and are folded into the main file from time to time. */
void log_start(Store *store, bool is_new);
void log_watch(Store *store);
void log_finish(Store *store);
void log_before_commit(Store *store);
void log_after_commit(Store *store);

/* True when the log had commits and now has none. */
bool log_fold(Store *store);

/* Room on the disk is held back, so that a full one can be dealt with. */
void log_hold_spare(Store *store, bool held);

/* Gives that room to the log, if deleted runs have left the store as much to grow in. */
bool log_lend_spare(Store *store);

/* stale_log.c */

/* Moves aside a log that was left by a kill, if another main file has been put in its place. */
bool stale_log_set_aside(Store *store, Error *error);

/* backup.c */

/* Every page and every run's count of turns is as it should be. */
bool store_is_whole(Store *store);

/* Writes the store out again if its file was removed while open. A failure is left for db_ok. */
void store_put_back(Store *store);

/* live.c */

/* The descriptor of the -live file, or -1. */
int live_file(Store *store);

#endif
