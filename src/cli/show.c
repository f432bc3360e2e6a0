/* Sets up the App that the full-screen subcommands share, and puts it on the terminal. */
#include "cli/cli.h"
#include "term/term.h"
#include "ui/key_file.h"

#include <signal.h>
#include <unistd.h>

/* Editors add .txt whether asked or not, so that name is looked for too. */
static bool read_keys(Cli *cli, Keys *keys)
{
    if (cli->flags[OPT_KEYS])
        return key_file_read(keys, cli->flags[OPT_KEYS], &cli->error);
    const char *base = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    bool has_base = base && *base == '/';
    if (!has_base && !(home && *home))
        return true;
    Buffer path = {0};
    buffer_printf(&path, has_base ? "%s/spellweld/keys" : "%s/.config/spellweld/keys",
                  has_base ? base : home);
    if (access(path.bytes, F_OK) != 0)
        buffer_add(&path, ".txt");
    bool ok = access(path.bytes, F_OK) != 0 || key_file_read(keys, path.bytes, &cli->error);
    buffer_free(&path);
    return ok;
}

static bool read_display_flags(Cli *cli, Settings *settings)
{
    settings->ascii |= cli->flags[OPT_ASCII] != NULL;
    return cli_choice(cli, OPT_COLOR, color_depth_names, &settings->color) &&
           cli_choice(cli, OPT_ANIM, anim_speed_names, &settings->anim) &&
           cli_choice(cli, OPT_DETAIL, detail_names, &settings->detail);
}

bool cli_use_store(Cli *cli)
{
    App *app = cli->app;
    app->store = cli_store(cli, STORE_READ); /* without one, the default settings will do */
    app->settings = (Settings){0};
    settings_load(&app->settings, app->store);
    return read_display_flags(cli, &app->settings);
}

App *cli_app(Cli *cli, int parts)
{
    if (!cli_content(cli, parts))
        return NULL;
    App *app = cli->app = app_new(cli->content);
    /* Until the store is open, do nothing that the player may have turned off. */
    app->settings = (Settings){.paper = PAPER_TERMINAL, .no_mouse = true};
    app->player = cli->flags[OPT_NAME];
    app->hosted = cli->flags[OPT_HOSTED];
    app->host = cli->host;
    bool ok = cli->store_waits ? read_display_flags(cli, &app->settings) : cli_use_store(cli);
    return ok && read_keys(cli, &app->keys) ? app : NULL;
}

ExitStatus cli_show(Cli *cli)
{
    if (!cli_has_terminal(cli))
        return cli_fail(cli);
    int ending = term_run(cli->app);
    app_end(cli->app);
    cli->error = cli->app->error;
    if (ending) {
        cli_release(cli);
        raise(ending);
    }
    return cli->error.status == STATUS_OK ? STATUS_OK : cli_fail(cli);
}

bool cli_has_terminal(Cli *cli)
{
    if (!read_display_flags(cli, &(Settings){0}))
        return false;
    TerminalKind kind = term_kind();
    if (kind == TERMINAL_MISSING)
        return FAIL(&cli->error, STATUS_SYSTEM,
                    "this needs a terminal for input and output; use ssh -t, or %s",
                    cli->host ? "send the word plain to play in sentences"
                              : "--replay FILE --headless for scripts");
    return kind == TERMINAL_READY || FAIL(&cli->error, STATUS_SYSTEM,
                                          "this terminal cannot move its cursor; set TERM to its "
                                          "true name, or play with --plain");
}
