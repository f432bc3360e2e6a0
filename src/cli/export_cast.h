/* export_cast.h - a run as asciicast v2: the viewer, filmed at 80x24 in 256 colours. */
#ifndef CLI_EXPORT_CAST_H
#define CLI_EXPORT_CAST_H

#include "record/recording.h"
#include "store/store.h"

#include <stdio.h>

/* Takes the recording over. */
bool cast_write(FILE *out, Recording *recording, Content *content, const RunInfo *run,
                Error *error);

#endif
