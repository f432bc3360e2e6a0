/* jobs.h - one piece of work on several threads. */
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include "cli/cli.h"

/* --jobs, or else the number of processors. */
bool jobs_read(Cli *cli, int *jobs);

/* Calls `work` on each of an array's items, all at once, and waits for them. The first is done on
 * this thread, and so is any for which no thread can be started. They may share `content`. */
void jobs_run(const Content *content, void *(*work)(void *item), void *items, int count,
              size_t size);

#endif
