/* hosted.h - a player's sitting on a public server. The working directory is the server's folder,
 * whose files spellweld-hosting(7) lists. */
#ifndef CLI_HOSTED_H
#define CLI_HOSTED_H

#include "cli/cli.h"
#include "cli/hosted/quota.h"
#include "ui/app.h"

enum { HOSTED_NAME_MAX = 24 };

/* What cli->host and app->host point to. */
typedef struct {
    Host host;
    Cli *cli;
    Limits limits;
    Store *watched; /* another player's */
} Sitting;

/* Safe as a file's name, in the xlogfile and on a terminal. */
bool hosted_name_is_valid(const char *name);
bool hosted_check_name(const char *name, Error *error);

/* Fails with errno, for one of the server's own files. */
bool hosted_file_failed(const char *file, Error *error);

/* NULL on failure. Requires: the name is valid. */
Store *hosted_store_open(const char *name, StoreAccess access, Error *error);

/* For play without an App. The first starts the wait for the idle limit afresh, at whose end the
 * program exits, and holds up a flood of lines. */
void hosted_await_input(Host *host);
void hosted_run_ended(const Host *host);

#endif
