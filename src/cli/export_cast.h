/* export_cast.h - a run as asciicast v2: the viewer, filmed at 80x24 in 256 colours. */
#ifndef CLI_EXPORT_CAST_H
#define CLI_EXPORT_CAST_H

#include "record/recording.h"

#include <stdio.h>

/* Takes the recording over. `last` is its last state, and `started` when the run began, or 0. */
bool cast_write(FILE *out, Recording *recording, Content *content, const Game *last,
                int64_t started, Error *error);

#endif
