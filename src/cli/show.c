/* Sets up the App that the full-screen subcommands share, and puts it on the terminal. */
#include "cli/cli.h"
#include "term/term.h"

#include <signal.h>

App *cli_app(Cli *cli, int parts)
{
    if (!cli_content(cli, parts))
        return NULL;
    App *app = cli->app = app_new(cli->content);
    app->settings.ascii = cli->flags[OPT_ASCII] != NULL;
    bool ok = cli_choice(cli, OPT_COLOR, color_depth_names, &app->settings.color) &&
              cli_choice(cli, OPT_ANIM, anim_speed_names, &app->settings.anim);
    return ok ? app : NULL;
}

ExitStatus cli_show(Cli *cli)
{
    if (!cli_has_terminal(cli))
        return cli_fail(cli);
    int ending = term_run(cli->app);
    cli->error = cli->app->error;
    if (ending) {
        cli_release(cli);
        raise(ending);
    }
    return cli->error.status == STATUS_OK ? STATUS_OK : cli_fail(cli);
}

bool cli_has_terminal(Cli *cli)
{
    TerminalKind kind = term_kind();
    if (kind == TERMINAL_MISSING)
        return FAIL(&cli->error, STATUS_SYSTEM,
                    "this needs a terminal for input and output; use ssh -t, or --replay FILE "
                    "--headless for scripts");
    return kind == TERMINAL_READY || FAIL(&cli->error, STATUS_SYSTEM,
                                          "this terminal cannot move its cursor; set TERM to its "
                                          "true name, or play with --plain");
}
