/* xlog.h - the xlogfile: a line for each finished run on the server.
 *
 * A player's store is the truth, and the line is copied from it afterwards. Copying can be repeated
 * safely, so a kill between the two only delays the line. */
#ifndef CLI_HOSTED_XLOG_H
#define CLI_HOSTED_XLOG_H

#include "store/board.h"

/* Adds the store's finished runs that are not there yet. Requires: STORE_PLAY access. */
bool xlog_publish(Store *store, const char *name, Error *error);

/* Replaces the list with a board's runs, best first. Lines that make no sense are skipped. */
bool xlog_scores(const Board *board, RunList *scores, int limit, Error *error);

#endif
