/* clip.h - part of a recording, as a recording of its own. */
#ifndef RECORD_CLIP_H
#define RECORD_CLIP_H

#include "record/recording.h"

/* Appends the header and these turns, numbered from 0. Nobody can check how the first came about,
 * so unless it is the run's beginning it is marked as made under other data.
 * Requires: the turns have been read. */
bool clip_write(Buffer *out, Recording *recording, Range turns, Error *error);

#endif
