/* Weak entry points for subcommands that have no file yet; a real one takes over at link time. */
#include "cli/cli.h"

#define YET_TO_COME(name)                                                  \
    __attribute__((weak)) ExitStatus name##_command(Cli *cli)              \
    {                                                                      \
        error_set(&cli->error, STATUS_USAGE, #name " is not written yet"); \
        return cli_fail(cli);                                              \
    }

YET_TO_COME(plain)

__attribute__((weak)) ExitStatus hosted_command(Cli *cli, const char *subcommand)
{
    (void)subcommand;
    error_set(&cli->error, STATUS_USAGE, "--hosted is not written yet");
    return cli_fail(cli);
}
