/* spellweld --hosted: the admin's flags say who and where, and the player's words say what. */
#include "cli/hosted/hosted.h"

#include "base/text.h"
#include "cli/hosted/presence.h"
#include "cli/hosted/words.h"
#include "cli/hosted/xlog.h"
#include "cli/options.h"
#include "cli/runs.h"
#include "term/term.h"
#include "ui/screens/run_list.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/dialog.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define ALPHANUMERICS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define IDLE_FAREWELL "you were idle too long; every move is saved, so connect again to play on"

enum { USUAL_IDLE_SECONDS = 1800, MOST_IDLE_SECONDS = 7 * 24 * 3600, MOST_SCORES = 100 };

typedef struct {
    char path[sizeof "players/" + HOSTED_NAME_MAX];
} Folder;

typedef struct {
    Host host;
    Cli *cli;
    Store *watched; /* another player's */
} Sitting;

bool hosted_name_is_valid(const char *name)
{
    size_t length = strspn(name, ALPHANUMERICS "_-");
    return strspn(name, ALPHANUMERICS) && length <= HOSTED_NAME_MAX && !name[length];
}

static Folder folder_of(const char *name)
{
    Folder folder;
    snprintf(folder.path, sizeof folder.path, "players/%s", name);
    return folder;
}

Store *hosted_store_open(const char *name, StoreAccess access, Error *error)
{
    return store_open(folder_of(name).path, access, error);
}

static void end_if_idle(App *app)
{
    Millis limit = app->input_at + (Millis)app->host->idle_seconds * 1000;
    if (!app->host->idle_seconds)
        return;
    if (app->now < limit)
        app_wake_at(app, limit);
    else
        app_fail(app, &(Error){STATUS_SYSTEM, IDLE_FAREWELL});
}

/* The second alarm is for a link too stalled to take the words. */
static void leave_idle(int number)
{
    static const char words[] = "\nspellweld: " IDLE_FAREWELL "\n";
    signal(number, SIG_DFL);
    alarm(2);
    (void)!write(STDERR_FILENO, words, sizeof words - 1);
    _exit(STATUS_SYSTEM);
}

void hosted_await_input(const Host *host)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = leave_idle, .sa_flags = SA_NODEFER}, NULL);
    alarm(host->idle_seconds);
}

static bool publish(const Cli *cli, Error *error)
{
    return xlog_publish(cli->store, cli->flags[OPT_NAME], error);
}

void hosted_run_ended(const Host *host)
{
    Error error;
    if (!publish(((const Sitting *)host)->cli, &error))
        error_report(&error);
}

static void run_ended(App *app)
{
    Error error;
    if (!publish(((const Sitting *)app->host)->cli, &error))
        dialog_tell(app, "Not in the scores yet", error.message);
}

static bool list_scores(App *app, RunList *scores, Error *error)
{
    (void)app;
    presence_sweep();
    return xlog_scores(scores, MOST_SCORES, error);
}

static bool list_games(App *app, RunList *games, Error *error)
{
    (void)app, (void)error;
    presence_games(games);
    return true;
}

/* Only one is watched at a time, so the viewer that borrowed the last store has closed. */
static bool open_viewer(App *app, const char *name, RunId run, Error *error)
{
    Sitting *sitting = (Sitting *)app->host;
    store_close(sitting->watched);
    sitting->watched = hosted_store_open(name, STORE_READ, error);
    RunList latest = {0};
    bool ok = sitting->watched && store_runs(sitting->watched, RUNS_LATEST, 1, &latest, error);
    if (ok && !latest.count)
        ok = FAIL(error, STATUS_FAILED, "%s has no run to watch; 'watch' alone lists the games",
                  name);
    ok = ok && viewer_follow(app, sitting->watched, run ? run : latest.items[0].id, error);
    free(latest.items);
    return ok;
}

static bool watch_run(App *app, const RunInfo *run, Error *error)
{
    return open_viewer(app, run->name, run->id, error);
}

static const RunSource scores = {"High scores",
                                 "No scores yet. Finish a run, won or lost, to set one.", true,
                                 list_scores, watch_run};
static const RunSource games = {"Playing now", "Nobody is playing just now.", true, list_games,
                                watch_run};

static void open_scores(App *app)
{
    run_board_open(app, &scores);
}

static void open_games(App *app)
{
    run_board_open(app, &games);
}

static ExitStatus print_board(Cli *cli, const RunSource *source)
{
    RunList runs = {0};
    Buffer text = {0};
    bool ok = source->list(NULL, &runs, &cli->error);
    if (runs.count)
        runs_write_table(&text, &runs, true);
    else if (ok)
        buffer_printf(&text, "%s\n", source->nothing);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    free(runs.items);
    return ok ? STATUS_OK : cli_fail(cli);
}

static ExitStatus show_board(Cli *cli, const RunSource *source)
{
    if (cli->flags[OPT_PLAIN] || term_kind() != TERMINAL_READY)
        return print_board(cli, source);
    if (!cli_app(cli, PART_RULES))
        return cli_fail(cli);
    run_board_open(cli->app, source);
    return cli_show(cli);
}

static ExitStatus watch_player(Cli *cli, const char *name)
{
    if (!hosted_name_is_valid(name))
        error_set(&cli->error, STATUS_USAGE,
                  "'%.60s' is not a player's name; 'watch' alone lists the games", name);
    else if (cli_has_terminal(cli) && cli_app(cli, PART_RULES) &&
             open_viewer(cli->app, name, 0, &cli->error))
        return cli_show(cli);
    return cli_fail(cli);
}

static bool check_admin_flags(Cli *cli, const char *subcommand, Request *request)
{
    static const Option files[] = {OPT_DATA, OPT_RECORD, OPT_KEYS, OPT_JSON};
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (cli->flags[files[i]])
            return FAIL(&cli->error, STATUS_USAGE, "--%s does not go with --hosted; leave it out",
                        option_name(files[i]));
    }
    int kind = subcommand ? text_index(request_names, subcommand) : REQUEST_PLAY;
    if (kind < 0)
        return FAIL(&cli->error, STATUS_USAGE,
                    "'%s' does not go with --hosted; use --save-dir DIR/players/NAME instead",
                    subcommand);
    *request = (Request){(RequestKind)kind, .subject = cli->arg_count ? cli->args[0] : NULL};
    if (!cli->flags[OPT_SAVE_DIR] || !cli->flags[OPT_NAME])
        return FAIL(&cli->error, STATUS_USAGE,
                    "--hosted needs --save-dir DIR and --name NAME; see spellweld-hosting(7)");
    return hosted_name_is_valid(cli->flags[OPT_NAME]) ||
           FAIL(&cli->error, STATUS_USAGE,
                "'%.60s' cannot be a player's name; give up to %d letters, digits, _ and -, "
                "starting with a letter or digit",
                cli->flags[OPT_NAME], HOSTED_NAME_MAX);
}

/* A server may pass on more of the client's environment than it should, and the libraries find
 * files through it. What is kept can only be a name, never a path. */
static void clean_environment(void)
{
    static const char *const kept[] = {"TERM", "COLORTERM", "LC_TERMINAL", "NO_COLOR",
                                       "LANG", "LC_ALL",    "LC_CTYPE"};
    static char *empty[1];
    extern char **environ;
    const char *values[COUNT_OF(kept)];
    for (int i = 0; i < COUNT_OF(kept); i++)
        values[i] = getenv(kept[i]);
    environ = empty;
    for (int i = 0; i < COUNT_OF(kept); i++) {
        const char *value = values[i];
        if (value && *value != '.' && !value[strspn(value, ALPHANUMERICS "_-+.@")])
            setenv(kept[i], value, 1);
    }
}

/* From inside the folder, no message can give away where it is. */
static bool enter_folder(Cli *cli)
{
    return chdir(cli->flags[OPT_SAVE_DIR]) == 0 ||
           FAIL(&cli->error, STATUS_SYSTEM,
                "the server's folder cannot be entered (%s); its admin must make the --save-dir",
                strerror(errno));
}

static ExitStatus play(Cli *cli)
{
    presence_sweep();
    Error error;
    if (!publish(cli, &error))
        error_report(&error);
    return play_command(cli);
}

static ExitStatus serve(Cli *cli, Request *request)
{
    const char *name = cli->flags[OPT_NAME];
    bool plays = request->kind == REQUEST_PLAY;
    if (!enter_folder(cli) || (plays && !presence_announce(name, &cli->error)))
        return cli_fail(cli);
    Folder own = folder_of(name);
    cli->flags[OPT_SAVE_DIR] = own.path;
    if (!cli_store(cli, plays ? STORE_PLAY : STORE_READ))
        return cli_fail(cli);
    switch (request->kind) {
    case REQUEST_PLAY:
        return play(cli);
    case REQUEST_WATCH:
        return request->subject ? watch_player(cli, request->subject) : show_board(cli, &games);
    case REQUEST_SCORES:
        return show_board(cli, &scores);
    case REQUEST_MUSIC:
        cli->args = &request->subject;
        cli->arg_count = request->subject != NULL;
        return music_command(cli);
    default:
        request_print_help();
        return STATUS_OK;
    }
}

/* A launcher that records games gives each a terminal of its own, and not the one that sshd made.
 */
static bool may_be_overheard(void)
{
    const char *made = getenv("SSH_TTY"), *own = made ? ttyname(STDOUT_FILENO) : NULL;
    return !own || strcmp(made, own) != 0;
}

ExitStatus hosted_command(Cli *cli, const char *subcommand)
{
    Sitting sitting = {
        {end_if_idle, run_ended, open_scores, open_games, USUAL_IDLE_SECONDS, may_be_overheard()},
        .cli = cli};
    Request request;
    const char *words = getenv("SSH_ORIGINAL_COMMAND");
    if (!check_admin_flags(cli, subcommand, &request) ||
        !cli_number(cli, OPT_IDLE, 0, MOST_IDLE_SECONDS, &sitting.host.idle_seconds) ||
        !request_read(&request, words ? words : "", cli))
        return cli_fail(cli);
    clean_environment();
    cli->host = &sitting.host;
    ExitStatus status = serve(cli, &request);
    store_close(sitting.watched);
    return status;
}
