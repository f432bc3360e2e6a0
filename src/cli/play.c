#include "ui/play/play.h"
#include "cli/cli.h"
#include "term/term.h"
#include "ui/screens/fresh_seed.h"
#include "ui/screens/title.h"

static bool resume_latest(App *app, Error *error)
{
    RunInfo latest;
    if (!store_latest_open(app->store, &latest, error))
        return false;
    if (!latest.id)
        return FAIL(error, STATUS_FAILED,
                    "there is no open run to continue; start one with 'spellweld'");
    return play_resume(app, latest.id, error);
}

/* Any word about the run goes straight into it, past the title. */
static bool names_a_run(const Cli *cli)
{
    const char *const *flags = cli->flags;
    return flags[OPT_CONTINUE] || flags[OPT_SEED] || flags[OPT_DAILY] || flags[OPT_NEW] ||
           flags[OPT_START] || flags[OPT_PARTY] || flags[OPT_DIFFICULTY];
}

static bool open_run(Cli *cli, const Setup *setup)
{
    if (cli->flags[OPT_CONTINUE])
        return resume_latest(cli->app, &cli->error);
    bool has_seed = cli->flags[OPT_SEED] || cli->flags[OPT_DAILY];
    return (has_seed && !cli->flags[OPT_NEW] ? play_seed : play_begin)(cli->app, setup,
                                                                       &cli->error);
}

ExitStatus play_command(Cli *cli)
{
    if (cli->flags[OPT_PLAIN] || term_kind() == TERMINAL_DUMB)
        return plain_command(cli);
    Setup setup = {.seed = seed_random()};
    bool direct = names_a_run(cli);
    if (!cli_content(cli, 0) || (direct && !cli_setup(cli, &setup)) || !cli_has_terminal(cli) ||
        !cli_store(cli, STORE_PLAY) || !cli_app(cli, 0))
        return cli_fail(cli);
    cli->app->record_path = cli->flags[OPT_RECORD];
    title_open(cli->app);
    return !direct || open_run(cli, &setup) ? cli_show(cli) : cli_fail(cli);
}
