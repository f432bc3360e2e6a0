#include "cli/hosted/boards.h"

#include "cli/hosted/daily.h"
#include "cli/hosted/hosted.h"
#include "cli/hosted/presence.h"
#include "cli/hosted/xlog.h"
#include "cli/runs.h"
#include "term/term.h"
#include "ui/screens/run_list.h"
#include "ui/screens/viewer.h"

#include <stdio.h>
#include <time.h>

enum { MOST_SCORES = 100 };

static bool list_scores(App *app, const Board *board, RunList *scores, Error *error)
{
    (void)app;
    presence_sweep();
    if (!xlog_scores(board, scores, MOST_SCORES, error))
        return false;
    const char *day = board->seed.text;
    bool is_past = daily_start(day) >= 0 && !daily_is_open(day, time(NULL));
    uint64_t secret = is_past ? daily_drawn_secret(day) : 0;
    for (int i = 0; secret && i < scores->count; i++) {
        if (scores->items[i].day[0])
            scores->items[i].seed = seed_from_number(secret);
    }
    return true;
}

static bool list_games(App *app, const Board *board, RunList *games, Error *error)
{
    (void)app, (void)board, (void)error;
    presence_games(games);
    return true;
}

/* Only one is watched at a time, so the viewer that borrowed the last store has closed. */
static bool open_viewer(App *app, const char *name, const char *which, Error *error)
{
    Sitting *sitting = (Sitting *)app->host;
    store_close(sitting->watched);
    sitting->watched = hosted_store_open(name, STORE_READ, error);
    RunInfo run;
    if (!sitting->watched)
        return false;
    if (!store_run_to_watch(sitting->watched, which, &run, error))
        return error->status == STATUS_USAGE &&
               FAIL(error, STATUS_FAILED, "%s has no %srun to watch; 'watch' alone lists the games",
                    name, which ? "such " : "");
    if (run.day[0] && run.seed.secret && !store_seed_is_spent(app->store, &run.seed))
        return FAIL(error, STATUS_FAILED,
                    "that is today's daily; finish your own first, or watch it tomorrow");
    return viewer_follow(app, sitting->watched, &run, error);
}

static bool watch_run(App *app, const RunInfo *run, Error *error)
{
    char id[16];
    snprintf(id, sizeof id, "%d", run->id);
    return open_viewer(app, run->name, id, error);
}

static const RunSource scores = {.list = list_scores, .watch = watch_run};
static const RunSource games = {"Playing now", "Nobody is playing just now.", .list = list_games,
                                .watch = watch_run};

void boards_open_scores(App *app)
{
    run_board_open(app, &scores, (Board){.shared = true});
}

void boards_open_games(App *app)
{
    run_board_open(app, &games, (Board){0});
}

static ExitStatus print_board(Cli *cli, const RunSource *source, const Board *board)
{
    RunList runs = {0};
    Buffer text = {0};
    bool ok = source->list(NULL, board, &runs, &cli->error);
    if (runs.count)
        runs_write_table(&text, &runs);
    else if (ok)
        buffer_printf(&text, "%s\n", source->nothing ? source->nothing : board_nothing(board));
    cli_print(&text);
    free(runs.items);
    return ok ? STATUS_OK : cli_fail(cli);
}

static ExitStatus show_board(Cli *cli, const RunSource *source, Board board)
{
    if (cli->flags[OPT_PLAIN] || term_kind() != TERMINAL_READY)
        return print_board(cli, source, &board);
    if (!cli_app(cli, PART_RULES))
        return cli_fail(cli);
    run_board_open(cli->app, source, board);
    return cli_show(cli);
}

ExitStatus boards_show_scores(Cli *cli)
{
    Board board;
    return runs_read_board(cli, &board) ? show_board(cli, &scores, board) : cli_fail(cli);
}

ExitStatus boards_show_games(Cli *cli)
{
    return show_board(cli, &games, (Board){0});
}

ExitStatus boards_watch(Cli *cli, const char *name, const char *run)
{
    if (!hosted_name_is_valid(name))
        error_set(&cli->error, STATUS_USAGE,
                  "'%.60s' is not a player's name; 'watch' alone lists the games", name);
    else if (cli_has_terminal(cli) && cli_app(cli, PART_RULES) &&
             open_viewer(cli->app, name, run, &cli->error))
        return cli_show(cli);
    return cli_fail(cli);
}
