/* backup.h - whole copies of a store, and putting one back. */
#ifndef STORE_BACKUP_H
#define STORE_BACKUP_H

#include "store/store.h"

/* Writes one private file, which replaces an earlier backup only once it is known to be whole.
 * Any other file is refused. Safe while others play. */
bool backup_write(Store *store, const char *path, Error *error);

/* Makes a backup, or the store in another folder, the store in `folder`, which is as store_open
 * takes it. What was there moves to a new folder, whose path is added to `kept`. Refused while
 * anybody plays. */
bool backup_restore(const char *folder, const char *path, Buffer *kept, Error *error);

#endif
