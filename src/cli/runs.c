/* spellweld runs, and spellweld scores. */
#include "cli/runs.h"

#include "cli/cli.h"
#include "record/json.h"
#include "record/summary.h"
#include "store/session.h"
#include "ui/screens/run_list.h"
#include "ui/widgets/draw.h"

#include <stdio.h>

static void write_score_members(Buffer *out, const RunInfo *run, int rank)
{
    json_int(out, "rank", rank);
    json_text(out, "name", run->name);
    json_text(out, "start", run->start);
    json_text(out, "difficulty", run->difficulty);
    json_text(out, "party", run->party);
    json_text(out, "fate", run->fate);
    json_int(out, "played", run->played);
}

/* A rank of 0 is none. */
static bool write_json(Cli *cli, Buffer *out, const RunInfo *run, int rank)
{
    Session *session = session_follow(cli->content, cli->store, run->id, &cli->error);
    if (!session)
        return false;
    bool verified = !run->upgraded && rules_are_ours(run->rules, session->content);
    json_open(out, NULL, '{');
    summary_write_members(
        out, &(Summary){&session->game, session->content, run->rules.version, verified});
    json_int(out, "id", run->id);
    if (rank)
        write_score_members(out, run, rank);
    buffer_add(out, "}\n");
    return session_end(session, &cli->error);
}

static void write_padded(Buffer *out, const char *text, int width)
{
    buffer_printf(out, "%s%*s  ", text, max_int(0, width - text_width(text)), "");
}

void runs_write_table(Buffer *out, const RunList *runs, bool ranks)
{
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
        if (ranks)
            buffer_printf(out, "%4d ", (int)(run - runs->items) + 1);
        buffer_printf(out, "%4d %6d  %-16s  ", run->id, run->score, run_date(run).text);
        if (ranks)
            write_padded(out, run->name, name_width);
        write_padded(out, run->seed.text, seed_width);
        buffer_printf(out, "%s (%s%s%s)\n", run->fate, run->difficulty,
                      *run_standing(run) ? ", " : "", run_standing(run));
    }
}

static ExitStatus list(Cli *cli, RunQuery query)
{
    RunList runs = {0};
    Buffer out = {0};
    ExitStatus status = STATUS_OK;
    if (!cli_store(cli, STORE_READ) ||
        !store_runs(cli->store, query, RUNS_UNLIMITED, &runs, &cli->error) ||
        (cli->flags[OPT_JSON] && !cli_content(cli, PART_RULES))) {
        status = cli_fail(cli);
    } else if (cli->flags[OPT_JSON]) {
        /* One damaged run must not hide the others. */
        for (int i = 0; i < runs.count; i++) {
            if (!write_json(cli, &out, &runs.items[i], query == RUNS_SCORES ? i + 1 : 0))
                status = cli_fail(cli);
        }
    } else if (runs.count) {
        runs_write_table(&out, &runs, query == RUNS_SCORES);
    } else {
        buffer_add(&out, query == RUNS_SCORES ? "No scores yet.\n" : "No runs yet.\n");
    }
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    free(runs.items);
    return status;
}

ExitStatus runs_command(Cli *cli)
{
    if (!cli->flags[OPT_DELETE])
        return list(cli, RUNS_ALL);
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

ExitStatus scores_command(Cli *cli)
{
    return list(cli, RUNS_SCORES);
}
