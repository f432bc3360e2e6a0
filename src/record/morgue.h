/* morgue.h - the story of a run as plain text, to keep or to share. */
#ifndef RECORD_MORGUE_H
#define RECORD_MORGUE_H

#include "record/recording.h"

/* `game` is the run's last state. Requires: every turn has been read. */
bool morgue_write(Buffer *out, Recording *recording, const Game *game, Error *error);

#endif
