#include "ui/play.h"
#include "cli/cli.h"
#include "term/term.h"
#include "ui/fresh_seed.h"
#include "ui/title.h"

static bool resume_latest(App *app, Error *error)
{
    RunList runs = {0};
    bool ok = store_runs(app->store, RUNS_OPEN, 1, &runs, error);
    if (ok && !runs.count)
        ok = FAIL(error, STATUS_FAILED,
                  "there is no open run to continue; start one with 'spellweld'");
    ok = ok && play_resume(app, runs.items[0].id, error);
    free(runs.items);
    return ok;
}

/* Any word about the run goes straight into it, past the title. */
static bool open_run(Cli *cli, App *app, const Setup *setup)
{
    const char *const *flags = cli->flags;
    if (flags[OPT_CONTINUE])
        return resume_latest(app, &cli->error);
    if ((flags[OPT_SEED] || flags[OPT_DAILY]) && !flags[OPT_NEW])
        return play_seed(app, setup, &cli->error);
    if (flags[OPT_NEW] || flags[OPT_START] || flags[OPT_PARTY] || flags[OPT_DIFFICULTY])
        return play_begin(app, setup, &cli->error);
    return true;
}

ExitStatus play_command(Cli *cli)
{
    if (cli->flags[OPT_PLAIN] || term_kind() == TERMINAL_DUMB)
        return plain_command(cli);
    Setup setup = {.seed = seed_random()};
    if (!cli_setup(cli, &setup) || !cli_has_terminal(cli) || !cli_store(cli, STORE_PLAY) ||
        !cli_app(cli, PART_RULES))
        return cli_fail(cli);
    cli->app->record_path = cli->flags[OPT_RECORD];
    title_open(cli->app);
    return open_run(cli, cli->app, &setup) ? cli_show(cli) : cli_fail(cli);
}
