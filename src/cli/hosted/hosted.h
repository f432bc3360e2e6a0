/* hosted.h - a player's sitting on a public server. The working directory is the server's folder,
 * which holds players/NAME/, present/NAME and the xlogfile; see spellweld-hosting(7). */
#ifndef CLI_HOSTED_H
#define CLI_HOSTED_H

#include "ui/app.h"

enum { HOSTED_NAME_MAX = 24 };

/* Safe as a file's name, in the xlogfile and on a terminal. */
bool hosted_name_is_valid(const char *name);

/* NULL on failure. Requires: the name is valid. */
Store *hosted_store_open(const char *name, StoreAccess access, Error *error);

/* For play without an App. The first starts the wait for the idle limit afresh; at its end the
 * program exits. */
void hosted_await_input(const Host *host);
void hosted_run_ended(const Host *host);

#endif
