/* spellweld watch [RUN] */
#include "cli/cli.h"
#include "ui/screens/viewer.h"

ExitStatus watch_command(Cli *cli)
{
    RunInfo run;
    if (!cli_store(cli, STORE_READ) ||
        !store_run_to_watch(cli->store, cli->arg_count ? cli->args[0] : NULL, &run, &cli->error) ||
        !cli_has_terminal(cli) || !cli_app(cli, PART_RULES) ||
        !viewer_follow(cli->app, cli->store, &run, &cli->error))
        return cli_fail(cli);
    return cli_show(cli);
}
