/* options.h - reads the command line, and describes it. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/cli.h"

#define FLAG(option) (UINT64_C(1) << (option))

typedef struct {
    const char *name; /* NULL for playing and replaying */
    ExitStatus (*run)(Cli *cli);
    uint64_t flags; /* those that make sense with it */
    Range args;
    const char *usage, *purpose;
} Subcommand;

/* Fills *cli and returns the row that should run, or NULL with cli->error set. `table` starts
 * with the rows for playing and for replaying, and ends with an empty one. */
const Subcommand *options_parse(Cli *cli, const Subcommand *table, int argc, char **argv);

void options_print_help(const Subcommand *table, const Subcommand *subcommand);
const char *option_name(Option option);

#endif
