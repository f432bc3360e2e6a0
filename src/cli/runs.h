/* runs.h - lists of runs as text. */
#ifndef CLI_RUNS_H
#define CLI_RUNS_H

#include "store/store.h"

/* With `ranks` it is a table of scores, with places and players' names. */
void runs_write_table(Buffer *out, const RunList *runs, bool ranks);

#endif
