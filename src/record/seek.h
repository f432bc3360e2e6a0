/* seek.h - finds places among the turns of a recording that have been read. */
#ifndef RECORD_SEEK_H
#define RECORD_SEEK_H

#include "record/recording.h"

/* The turn that `turn N`, `battle N`, `floor N` or `step N` names. A word may be cut short, and a
 * number alone is a turn of the map's clock. Fails with what the run does have. */
bool seek_place(const Recording *recording, const char *place, int *turn, Error *error);

/* From the start of one such place to the end of another. NULL is that end of the run. */
bool seek_range(const Recording *recording, const char *from, const char *to, Range *turns,
                Error *error);

/* The nearest start of a battle or floor after a turn, or before it; else that end of the run. */
int seek_landmark(const Recording *recording, int from, bool forward);

#endif
