/* spellweld sim: shares a range of seeds among threads, and adds up what they count. */
#include "cli/jobs.h"

#include "base/text.h"
#include "cli/sim_report.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 40 };

typedef struct {
    const Content *content;
    Setup setup;
    bool shuffles_party;
    Bot bot;
    uint64_t first_seed;
    int runs;
    atomic_int taken;
} Batch;

typedef struct {
    Batch *batch;
    Report report;
    bool shows_progress;
} Worker;

static void show_progress(int done, int total)
{
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)((int64_t)BAR_WIDTH * done / total));
    fprintf(stderr, "\r[%s] %d of %d runs", bar, done, total);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Batch *batch = worker->batch;
    for (int run; (run = atomic_fetch_add(&batch->taken, 1)) < batch->runs;) {
        if (worker->shows_progress)
            show_progress(run, batch->runs);
        Setup setup = batch->setup;
        setup.seed = seed_from_number(batch->first_seed + run);
        if (batch->shuffles_party)
            setup_shuffle_party(&setup, batch->content, batch->first_seed + run);
        trial_play(&worker->report, batch->content, &setup, batch->bot);
    }
    if (worker->shows_progress)
        fprintf(stderr, "\r%*s\r", 2 * BAR_WIDTH - 2, "");
    return NULL;
}

static bool read_bot(Cli *cli, Bot *bot, const char **name)
{
    static const char *const names[] = {"random",  "greedy",   "careful",   "skilled",
                                        "waiting", "stalling", "traveller", NULL};
    static const Bot bots[] = {{BOT_RANDOM, 0},
                               {BOT_GREEDY, 0},
                               {BOT_CAREFUL, 0},
                               {BOT_SKILLED, 0},
                               {BOT_SKILLED, WITH_WAITING},
                               {BOT_SKILLED, WITH_STALLING},
                               {BOT_SKILLED, WITH_TRAVEL_ONLY}};
    static const char *const handicaps[] = {"welds",  "styles",  "defence", "drafting", "anvil",
                                            "lights", "stealth", "field",   "fights",   NULL};
    static const int quirks[] = {WITHOUT_WELDS,    WITHOUT_STYLES, WITHOUT_DEFENCE,
                                 WITHOUT_DRAFTING, WITHOUT_ANVIL,  WITHOUT_LIGHTS,
                                 WITHOUT_STEALTH,  WITHOUT_FIELD,  WITHOUT_FIGHTS};
    int chosen = BOT_SKILLED, handicap = -1;
    if (!cli_choice(cli, OPT_BOT, names, &chosen) ||
        !cli_choice(cli, OPT_WITHOUT, handicaps, &handicap))
        return false;
    *name = names[chosen];
    *bot = bots[chosen];
    bot->quirks |= handicap < 0 ? 0 : quirks[handicap];
    return true;
}

static bool read_setup(Cli *cli, Batch *batch)
{
    batch->shuffles_party = cli->flags[OPT_PARTY] && text_same(cli->flags[OPT_PARTY], "any");
    if (batch->shuffles_party)
        cli->flags[OPT_PARTY] = NULL;
    batch->setup.seed = seed_from_number(batch->first_seed);
    if (!cli_setup(cli, &batch->setup))
        return false;
    batch->content = cli->content;
    return !setup_complete(&batch->setup);
}

ExitStatus sim_command(Cli *cli)
{
    Batch batch = {0};
    const char *name;
    int jobs;
    if (!read_bot(cli, &batch.bot, &name) || !cli_seeds(cli, &batch.first_seed, &batch.runs) ||
        !jobs_read(cli, &jobs) || !read_setup(cli, &batch))
        return cli_fail(cli);

    Worker *workers = memory_new(jobs * sizeof *workers);
    for (int i = 0; i < jobs; i++)
        workers[i].batch = &batch;
    workers[0].shows_progress = isatty(STDERR_FILENO);
    jobs_run(cli->content, work, workers, jobs, sizeof *workers);
    for (int i = 1; i < jobs; i++)
        report_add(&workers[0].report, &workers[i].report);

    int first_floor = start_of(batch.content, batch.setup.start)->floor;
    (cli->flags[OPT_JSON] ? report_print_json : report_print)(&workers[0].report, batch.content,
                                                              name, first_floor);
    free(workers);
    return STATUS_OK;
}
