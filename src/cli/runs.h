/* runs.h - lists of runs as text. */
#ifndef CLI_RUNS_H
#define CLI_RUNS_H

#include "cli/cli.h"
#include "store/board.h"

/* Runs that have ranks are shown with them, and with their players' names. Requires: some runs. */
void runs_write_table(Buffer *out, const RunList *runs);

/* The board that --seed, --daily or --tolls names. */
bool runs_read_board(Cli *cli, Board *board);

#endif
