/* archive.h - whole runs out of the store as recordings, and into it. */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include "record/recording.h"
#include "store/store.h"

/* Appends the run's recording, just as it was stored. */
bool archive_write(Store *store, RunId run, Buffer *out, Error *error);

/* With every turn read. `content` is borrowed unless the run needs its own. NULL on failure. */
Recording *archive_open(Store *store, RunId run, Content *content, Error *error);

/* Adds and reads any turns that have been played since. */
bool archive_catch_up(Store *store, RunId run, Recording *recording, Error *error);

/* Gives a stored run the content's mod, if it has one. A run whose mod came from the same folders
 * takes the edits. Any other stays as it is, and with `may_copy` *run becomes a copy of it that has
 * the mod. A mod that lacks something which the run has met is refused. */
bool archive_take_mod(Store *store, RunId *run, Content *content, bool may_copy, Error *error);

/* Stores a recording, up to its present turn, as a new unranked run. */
bool archive_import(Store *store, const Recording *recording, const char *name, RunId *run,
                    Error *error);

#endif
