/* spellweld --hosted: the admin's flags say who and where, and the player's words say what. */
#include "cli/hosted/hosted.h"

#include "base/text.h"
#include "cli/hosted/accounts.h"
#include "cli/hosted/boards.h"
#include "cli/hosted/daily.h"
#include "cli/hosted/presence.h"
#include "cli/hosted/words.h"
#include "cli/hosted/xlog.h"
#include "cli/options.h"
#include "ui/screens/fresh_seed.h"
#include "ui/widgets/dialog.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define ALPHANUMERICS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define IDLE_FAREWELL "you were idle too long; connect again to play on"

enum { USUAL_IDLE_SECONDS = 1800, MOST_IDLE_SECONDS = 7 * 24 * 3600 };
enum { NAMING_SECONDS = 300, GUEST_MEGABYTES = 8, EXPORT_NICENESS = 15 };

typedef struct {
    char path[sizeof "players/" + HOSTED_NAME_MAX];
} Folder;

bool hosted_name_is_valid(const char *name)
{
    size_t length = strspn(name, ALPHANUMERICS "_-");
    return strspn(name, ALPHANUMERICS) && length <= HOSTED_NAME_MAX && !name[length];
}

bool hosted_check_name(const char *name, Error *error)
{
    return hosted_name_is_valid(name) ||
           FAIL(error, STATUS_USAGE,
                "'%.60s' cannot be a player's name; give up to %d of the letters a to z, digits, _ "
                "and -, starting with a letter or digit",
                name, HOSTED_NAME_MAX);
}

bool hosted_file_failed(const char *file, Error *error)
{
    return FAIL(error, STATUS_SYSTEM, "%s: %s; please tell whoever runs this server", file,
                strerror(errno));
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

static void leave_after(int seconds)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = leave_idle, .sa_flags = SA_NODEFER}, NULL);
    alarm(seconds);
}

void hosted_await_input(Host *host)
{
    leave_after(host->idle_seconds);
    quota_allow_command(&((Sitting *)host)->limits, &(Error){0});
}

static bool publish(const Cli *cli, Error *error)
{
    return !cli->flags[OPT_NAME] || xlog_publish(cli->store, cli->flags[OPT_NAME], error);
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
    *request = (Request){(RequestKind)kind, .subject_count = cli->arg_count};
    for (int i = 0; i < cli->arg_count; i++)
        request->subjects[i] = cli->args[i];
    if (!cli->flags[OPT_SAVE_DIR] || !cli->flags[OPT_NAME] == !cli->flags[OPT_OPEN])
        return FAIL(&cli->error, STATUS_USAGE,
                    "--hosted needs --save-dir DIR, and either --name NAME or --open; see "
                    "spellweld-hosting(7)");
    return cli->flags[OPT_OPEN] || hosted_check_name(cli->flags[OPT_NAME], &cli->error);
}

/* A server may pass on more of the client's environment than it should, and the libraries find
 * files through it. What is kept can only be a name, never a path. */
static void clean_environment(void)
{
    static const char *const kept[] = {"TERM", "COLORTERM", "LC_TERMINAL", "NO_COLOR",
                                       "LANG", "LC_ALL",    "LC_CTYPE"};
    static char *empty[1];
    extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc has it */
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

/* A key is counted by its name once it has one, and a visitor with no key by their address. */
static bool let_in(Sitting *sitting, Account *account, const char *address)
{
    Cli *cli = sitting->cli;
    if (!enter_folder(cli) || !quota_read(&sitting->limits, &cli->error) ||
        !account_find(account, &cli->error))
        return false;
    if (account->name[0])
        cli->flags[OPT_NAME] = account->name;
    const char *visitor = cli->flags[OPT_NAME]  ? cli->flags[OPT_NAME]
                          : account->key.length ? account->key.bytes
                                                : address;
    return quota_take_seat(&sitting->limits, visitor, &cli->error);
}

static bool lacks_name(const Account *account)
{
    return account->key.length && !account->name[0];
}

static bool refuse_nameless(Error *error)
{
    return FAIL(error, STATUS_FAILED,
                "this key has no name yet; use ssh -t to be asked for one, or first send the "
                "words name NAME");
}

static ExitStatus name_key(Sitting *sitting, Account *account, const char *wanted)
{
    Cli *cli = sitting->cli;
    const char *name = cli->flags[OPT_NAME];
    if (wanted && !cli->flags[OPT_OPEN]) {
        error_set(&cli->error, STATUS_USAGE, "names here are given by the admin; yours is %s",
                  name);
        return cli_fail(cli);
    }
    if (wanted &&
        !account_claim(account, wanted, sitting->limits.most[LIMIT_ACCOUNTS_AN_HOUR], &cli->error))
        return cli_fail(cli);
    if (!wanted && !name && lacks_name(account))
        puts("This key has no name yet. Send the words: name NAME");
    else
        printf("You are %s.\n", wanted ? wanted : name ? name : "a guest");
    return STATUS_OK;
}

static bool welcome(Sitting *sitting, Account *account)
{
    Cli *cli = sitting->cli;
    if (!isatty(STDIN_FILENO))
        return refuse_nameless(&cli->error);
    leave_after(NAMING_SECONDS);
    bool ok = account_ask(account, sitting->limits.most[LIMIT_ACCOUNTS_AN_HOUR], &cli->error);
    alarm(0);
    cli->flags[OPT_NAME] = account->name[0] ? account->name : NULL;
    return ok;
}

static bool open_own_store(Sitting *sitting, StoreAccess access)
{
    Cli *cli = sitting->cli;
    const char *name = cli->flags[OPT_NAME];
    int megabytes = sitting->limits.most[LIMIT_MEGABYTES_A_STORE];
    cli->store = name ? hosted_store_open(name, access, &cli->error)
                      : store_open(NULL, STORE_UNSAVED, &cli->error);
    if (cli->store)
        store_limit(cli->store,
                    (StoreLimits){name ? megabytes : min_int(megabytes, GUEST_MEGABYTES),
                                  quota_allow_command, &sitting->limits});
    return cli->store != NULL;
}

/* A guest gets the seeds that anybody could work out, and never the server's. */
static ExitStatus play(Sitting *sitting)
{
    Cli *cli = sitting->cli;
    const char *name = cli->flags[OPT_NAME];
    if (name && cli->flags[OPT_DAILY] && !isatty(STDIN_FILENO)) {
        error_set(&cli->error, STATUS_FAILED,
                  "without a terminal your one try at the daily would not be ranked; use ssh -t");
        return cli_fail(cli);
    }
    if ((name && !presence_announce(name, &cli->error)) || !open_own_store(sitting, STORE_PLAY))
        return cli_fail(cli);
    if (name && cli->flags[OPT_PLAIN] && !isatty(STDIN_FILENO))
        puts("For your runs to be ranked, connect with ssh -t.");
    if (name)
        seeds_keep_secret(daily_secret);
    presence_sweep();
    hosted_run_ended(&sitting->host);
    return play_command(cli);
}

/* These are as at home, on the player's own store. */
static ExitStatus serve_own(Cli *cli, const Account *account, Request *request)
{
    if (request->kind == REQUEST_DELETE)
        cli->flags[OPT_DELETE] = request->subjects[0];
    cli->args = request->subjects;
    cli->arg_count = request->subject_count;
    if (!cli->flags[OPT_NAME] && (request->kind != REQUEST_MUSIC || cli->flags[OPT_FOLLOW])) {
        if (lacks_name(account))
            refuse_nameless(&cli->error);
        else
            error_set(&cli->error, STATUS_FAILED,
                      "a guest has no saved runs; connect with your key");
        return cli_fail(cli);
    }
    if (request->kind == REQUEST_MUSIC)
        return music_command(cli);
    if (request->kind != REQUEST_EXPORT)
        return runs_command(cli);
    (void)!nice(EXPORT_NICENESS); /* a cast takes seconds to film */
    return export_command(cli);
}

static ExitStatus serve(Sitting *sitting, Account *account, Request *request)
{
    Cli *cli = sitting->cli;
    RequestKind kind = request->kind;
    if (kind == REQUEST_NAME)
        return name_key(sitting, account, request->subjects[0]);
    if (kind == REQUEST_PLAY && lacks_name(account) && !welcome(sitting, account))
        return cli_fail(cli);
    if (kind == REQUEST_GUEST)
        cli->flags[OPT_NAME] = NULL;
    Folder own = folder_of(cli->flags[OPT_NAME] ? cli->flags[OPT_NAME] : "-");
    cli->flags[OPT_SAVE_DIR] = own.path;
    if (kind == REQUEST_PLAY || kind == REQUEST_GUEST)
        return play(sitting);
    if (!open_own_store(sitting, STORE_READ))
        return cli_fail(cli);
    if (kind == REQUEST_WHO)
        cli->flags[OPT_PLAIN] = "";
    if (kind == REQUEST_WATCH && request->subject_count)
        return boards_watch(cli, request->subjects[0], request->subjects[1]);
    if (kind == REQUEST_WATCH || kind == REQUEST_WHO)
        return boards_show_games(cli);
    return kind == REQUEST_SCORES ? boards_show_scores(cli) : serve_own(cli, account, request);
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
    Sitting sitting = {{end_if_idle, run_ended, boards_open_scores, boards_open_games,
                        USUAL_IDLE_SECONDS, may_be_overheard()},
                       .cli = cli};
    Request request;
    const char *words = getenv("SSH_ORIGINAL_COMMAND"), *link = getenv("SSH_CONNECTION");
    if (!check_admin_flags(cli, subcommand, &request) ||
        !cli_number(cli, OPT_IDLE, 0, MOST_IDLE_SECONDS, &sitting.host.idle_seconds) ||
        !request_read(&request, words ? words : "", cli))
        return cli_fail(cli);
    if (request.kind == REQUEST_HELP) {
        request_print_help(cli->flags[OPT_OPEN]);
        return STATUS_OK;
    }
    char address[80];
    snprintf(address, sizeof address, "from %.*s", link ? (int)strcspn(link, " ") : 0,
             link ? link : "");
    Account account = {0};
    if (cli->flags[OPT_OPEN])
        account_read_key(&account);
    clean_environment();
    cli->host = &sitting.host;
    ExitStatus status =
        let_in(&sitting, &account, address) ? serve(&sitting, &account, &request) : cli_fail(cli);
    store_close(sitting.watched);
    buffer_free(&account.key);
    return status;
}
