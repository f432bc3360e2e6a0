/* spellweld runs, and spellweld scores. */
#include "cli/runs.h"

#include "record/json.h"
#include "record/summary.h"
#include "store/session.h"
#include "ui/screens/run_list.h"
#include "ui/widgets/draw.h"

#include <stdio.h>

static bool write_json(Cli *cli, Buffer *out, const RunInfo *run)
{
    Session *session = session_follow(cli->content, cli->store, run->id, &cli->error);
    if (!session)
        return false;
    bool verified = !run->upgraded && rules_are_ours(run->rules, session->content);
    json_open(out, NULL, '{');
    summary_write_members(
        out, &(Summary){&session->game, session->content, run->rules.version, verified});
    json_int(out, "id", run->id);
    json_text(out, "practice", run->practice ? practice_names[run->practice] : NULL);
    if (run->rank) {
        json_int(out, "rank", run->rank);
        json_text(out, "name", run->name);
        json_text(out, "fate", run->fate);
        json_text(out, "build", run->build);
        json_text(out, "road", run->road);
        json_int(out, "played", run->played);
    }
    buffer_add(out, "}\n");
    return session_end(session, &cli->error);
}

static void write_padded(Buffer *out, const char *text, int width)
{
    buffer_printf(out, "%s%*s  ", text, max_int(0, width - text_width(text)), "");
}

void runs_write_table(Buffer *out, const RunList *runs)
{
    bool ranks = runs->items[0].rank;
    int seed_width = text_width("Seed"), name_width = text_width("Name");
    FOR_EACH (run, *runs) {
        seed_width = clamp_int(text_width(run->seed.text), seed_width, 24);
        name_width = clamp_int(text_width(run->name), name_width, 24);
    }
    buffer_printf(out, "%s Run  Score  %-16s  ", ranks ? "Rank " : "", "Played");
    if (ranks)
        write_padded(out, "Name", name_width);
    write_padded(out, "Seed", seed_width);
    buffer_add(out, "Fate\n");
    FOR_EACH (run, *runs) {
        if (run->rank == 1 && run > runs->items)
            buffer_add_char(out, '\n');
        if (ranks)
            buffer_printf(out, "%4d ", run->rank);
        buffer_printf(out, "%4d %6d  %-16s  ", run->id, run->score, run_date(run).text);
        if (ranks)
            write_padded(out, run->name, name_width);
        write_padded(out, run->seed.text, seed_width);
        buffer_printf(out, "%s (", run->fate);
        run_write_terms(out, run);
        buffer_add(out, ")\n");
        if (ranks && run->build[0])
            buffer_printf(out, "%18sBuild: %s\n", "", run->build);
        if (ranks && run->road[0])
            buffer_printf(out, "%18sRoad: %s\n", "", run->road);
    }
}

/* Without a board, every run. */
static ExitStatus list(Cli *cli, const Board *board)
{
    RunList runs = {0};
    Buffer out = {0};
    ExitStatus status = STATUS_OK;
    if (!cli_store(cli, STORE_READ) ||
        !(board ? board_read(cli->store, board, RUNS_UNLIMITED, &runs, &cli->error)
                : store_runs(cli->store, RUNS_ALL, RUNS_UNLIMITED, &runs, &cli->error)) ||
        (cli->flags[OPT_JSON] && !cli_content(cli, PART_RULES))) {
        status = cli_fail(cli);
    } else if (cli->flags[OPT_JSON]) {
        /* One damaged run must not hide the others. */
        for (int i = 0; i < runs.count; i++) {
            if (!write_json(cli, &out, &runs.items[i]))
                status = cli_fail(cli);
        }
    } else if (runs.count) {
        runs_write_table(&out, &runs);
    } else {
        buffer_printf(&out, "%s\n", board ? board_nothing(board) : "No runs yet.");
    }
    cli_print(&out);
    free(runs.items);
    return status;
}

ExitStatus runs_command(Cli *cli)
{
    if (!cli->flags[OPT_DELETE])
        return list(cli, NULL);
    RunInfo run;
    if (!cli_store(cli, STORE_READ) ||
        !store_find_run(cli->store, cli->flags[OPT_DELETE], &run, &cli->error) ||
        !store_open_to_play(cli->store, &cli->error) ||
        !store_delete_run(cli->store, run.id, &cli->error))
        return cli_fail(cli);
    if (!cli->flags[OPT_JSON])
        printf("Deleted run %d, on seed %s.\n", run.id, run.seed.text);
    return STATUS_OK;
}

bool runs_read_board(Cli *cli, Board *board)
{
    *board = (Board){.shared = cli->host != NULL};
    if (!cli_seed(cli, &board->seed))
        return false;
    board->kind = board->seed.text[0] ? BOARD_SEED : BOARD_BEST;
    if (!cli->flags[OPT_TOLLS])
        return true;
    board->kind = BOARD_TOLLS;
    return !board->seed.text[0] || FAIL(&cli->error, STATUS_USAGE,
                                        "the tolls are one board and a seed another; ask for one");
}

ExitStatus scores_command(Cli *cli)
{
    Board board;
    return runs_read_board(cli, &board) ? list(cli, &board) : cli_fail(cli);
}
