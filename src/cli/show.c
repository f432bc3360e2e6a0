/* Sets up the App that the full-screen subcommands share, and puts it on the terminal. */
#include "cli/cli.h"
#include "ui/app.h"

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
    error_set(&cli->error, STATUS_SYSTEM, "the terminal layer is not written yet");
    return cli_fail(cli);
}
