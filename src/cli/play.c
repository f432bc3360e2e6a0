#include "ui/play/play.h"
#include "cli/cli.h"
#include "store/archive.h"
#include "term/term.h"
#include "ui/screens/fresh_seed.h"
#include "ui/screens/title.h"

bool cli_find_run(Cli *cli, const Setup *setup, RunId *run)
{
    const char *const *flags = cli->flags;
    *run = 0;
    if ((flags[OPT_SEED] || flags[OPT_DAILY]) && !flags[OPT_NEW])
        return store_find_open(cli->store, cli->content, setup, run, &cli->error);
    if (flags[OPT_NEW] || flags[OPT_START] || flags[OPT_PARTY] || flags[OPT_DIFFICULTY])
        return true;
    RunInfo latest;
    if (!store_latest_open(cli->store, &latest, &cli->error))
        return false;
    *run = latest.id;
    if (*run)
        return archive_take_mod(cli->store, run, cli->content, true, &cli->error);
    return !flags[OPT_CONTINUE] ||
           FAIL(&cli->error, STATUS_FAILED, "there is no open run to continue; %s to start one",
                cli->host ? "leave that word out" : "leave out --continue");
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
    RunId run;
    return cli_find_run(cli, setup, &run) && (run ? play_resume(cli->app, run, &cli->error)
                                                  : play_begin(cli->app, setup, &cli->error));
}

static void open_store(void *context)
{
    Cli *cli = context;
    if (!cli_store(cli, STORE_PLAY) || !cli_use_store(cli))
        app_fail(cli->app, &cli->error);
}

/* Or the first step would, to stamp its turn. */
static void read_rules(void *context)
{
    content_read_rules(((Cli *)context)->content);
}

ExitStatus play_command(Cli *cli)
{
    if (cli->flags[OPT_PLAIN] || term_kind() == TERMINAL_DUMB)
        return plain_command(cli);
    Setup setup = {.seed = seed_random()};
    bool direct = names_a_run(cli);
    cli->store_waits = !direct;
    if (!cli_content(cli, 0) || (direct && !cli_setup(cli, &setup)) || !cli_has_terminal(cli) ||
        (direct && !cli_store(cli, STORE_PLAY)) || !cli_app(cli, 0))
        return cli_fail(cli);
    cli->app->record_path = cli->flags[OPT_RECORD];
    cli->app->settle = direct ? read_rules : open_store;
    cli->app->settle_context = cli;
    title_open(cli->app);
    return !direct || open_run(cli, &setup) ? cli_show(cli) : cli_fail(cli);
}
