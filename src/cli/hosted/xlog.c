#include "cli/hosted/xlog.h"

#include "base/text.h"
#include "base/words.h"
#include "cli/hosted/hosted.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define XLOGFILE "xlogfile"

static bool fail_with_errno(Error *error)
{
    return FAIL(error, STATUS_SYSTEM,
                XLOGFILE ": %s; your runs are safe, but please tell whoever runs this server",
                strerror(errno));
}

/* Text from a store has no control characters, so none can end a field or a line. Returns the
 * length of the part that tells this run from every other. */
static size_t write_line(Buffer *line, const char *name, const RunInfo *run)
{
    buffer_printf(line, "name=%s\trun=%d\tseed=%s\tpoints=%d\tturns=%d\tcommands=%d\t", name,
                  run->id, run->day[0] ? run->day : run->seed.text, run->score, run->turn,
                  run->commands);
    size_t identity = line->length;
    buffer_printf(line,
                  "outcome=%s\tdeath=%s\tmaxlvl=%d\tparty=%s\tstart=%s\tdifficulty=%s\tranked=%d\t"
                  "endtime=%" PRId64 "\trules=%d\tversion=" SPELLWELD_VERSION "\tboard=%s",
                  run_outcome_names[run->outcome], run->fate, run->floor, run->party, run->start,
                  run->difficulty, !run->practice, run->played, run->rules.version,
                  run->seed_chosen ? "seed"
                  : run->day[0]    ? "daily"
                                   : "main");
    if (run->build[0])
        buffer_printf(line, "\tbuild=%s", run->build);
    if (run->road[0])
        buffer_printf(line, "\troad=%s", run->road);
    if (run->started)
        buffer_printf(line, "\tstarttime=%" PRId64 "\trealtime=%d", run->started, run->seconds);
    buffer_add_char(line, '\n');
    return identity;
}

/* Reads up to the line, or else to the end of the last whole one, which it leaves in *end. */
static bool holds_line(FILE *file, const char *identity, size_t length, off_t *end)
{
    char *line = NULL;
    size_t size = 0;
    bool found = false;
    for (ssize_t read; !found && (read = getline(&line, &size, file)) > 0;) {
        if (line[read - 1] != '\n')
            break;
        *end += read;
        found = strncmp(line, identity, length) == 0;
    }
    free(line);
    return found;
}

/* Half a line, left by a full disk, is cut off first: its run is still waiting to be published. */
static bool append_once(FILE *file, const Buffer *line, size_t identity)
{
    int fd = fileno(file);
    off_t end = 0;
    if (flock(fd, LOCK_EX) != 0)
        return false;
    rewind(file); /* only some systems start reading at the beginning of a file opened to append */
    if (!holds_line(file, line->bytes, identity, &end) &&
        (ferror(file) || ftruncate(fd, end) != 0 || dprintf(fd, "%s", line->bytes) < 0))
        return false;
    flock(fd, LOCK_UN);
    return fsync(fd) == 0;
}

static bool publish_run(const char *name, const RunInfo *run, Error *error)
{
    FILE *file = fopen(XLOGFILE, "a+e");
    if (!file)
        return fail_with_errno(error);
    Buffer line = {0};
    size_t identity = write_line(&line, name, run);
    bool ok = append_once(file, &line, identity) || fail_with_errno(error);
    buffer_free(&line);
    fclose(file);
    return ok;
}

/* The store notes each run that is done with, so a line that the admin removes stays removed. */
bool xlog_publish(Store *store, const char *name, Error *error)
{
    RunList runs = {0};
    Buffer note = {0};
    bool ok = store_runs(store, RUNS_FINISHED, RUNS_UNLIMITED, &runs, error);
    for (int i = 0; ok && i < runs.count; i++) {
        char key[32];
        snprintf(key, sizeof key, "published-%d", runs.items[i].id);
        if (!store_setting(store, key, &note))
            ok = publish_run(name, &runs.items[i], error) &&
                 store_set_setting(store, key, "", error);
    }
    buffer_free(&note);
    free(runs.items);
    return ok;
}

/* The value of a field, up to the next tab or line end; "" when the line has none. */
static const char *field(const char *line, const char *key)
{
    size_t length = strlen(key);
    for (const char *at = line; at; at = strchr(at, '\t')) {
        at += *at == '\t';
        if (strncmp(at, key, length) == 0 && at[length] == '=')
            return at + length + 1;
    }
    return "";
}

static int number_field(const char *line, const char *key)
{
    return max_int(0, digits_take(&(const char *){field(line, key)}, INT32_MAX));
}

static void text_field(const char *line, const char *key, char *text, size_t size)
{
    const char *value = field(line, key);
    snprintf(text, size, "%.*s", (int)strcspn(value, "\t\n"), value);
    text_make_safe(text);
}

static bool read_line(const char *line, RunInfo *run)
{
    char outcome[16], board[16];
    *run = (RunInfo){.id = number_field(line, "run"),
                     .floor = number_field(line, "maxlvl"),
                     .turn = number_field(line, "turns"),
                     .commands = number_field(line, "commands"),
                     .score = number_field(line, "points"),
                     .practice = number_field(line, "ranked") ? PRACTICE_NONE : PRACTICE_UNSAID,
                     .rules.version = number_field(line, "rules"),
                     .played = strtoll(field(line, "endtime"), NULL, 10)};
    text_field(line, "name", run->name, sizeof run->name);
    text_field(line, "seed", run->seed.text, sizeof run->seed.text);
    text_field(line, "start", run->start, sizeof run->start);
    text_field(line, "difficulty", run->difficulty, sizeof run->difficulty);
    text_field(line, "party", run->party, sizeof run->party);
    text_field(line, "death", run->fate, sizeof run->fate);
    text_field(line, "build", run->build, sizeof run->build);
    text_field(line, "road", run->road, sizeof run->road);
    text_field(line, "outcome", outcome, sizeof outcome);
    text_field(line, "board", board, sizeof board);
    run->seed_chosen = strcmp(board, "seed") == 0;
    if (strcmp(board, "daily") == 0)
        text_field(line, "seed", run->day, sizeof run->day);
    run->outcome = (RunOutcome)max_int(0, text_index(run_outcome_names, outcome));
    return run->outcome != RUN_PLAYING && hosted_name_is_valid(run->name);
}

bool xlog_scores(const Board *board, RunList *scores, int limit, Error *error)
{
    scores->count = 0;
    FILE *file = fopen(XLOGFILE, "re");
    if (!file)
        return errno == ENOENT || fail_with_errno(error);
    char *line = NULL;
    size_t size = 0;
    int ranked = 0;
    for (ssize_t read; (read = getline(&line, &size, file)) > 0 && line[read - 1] == '\n';) {
        RunInfo run;
        if (read_line(line, &run) && board_admits(board, &run))
            *run_list_add(scores) = run;
        /* So that a long file takes little memory. */
        if (scores->count > ranked + 4 * limit) {
            board_rank(board, scores, limit);
            ranked = scores->count;
        }
    }
    board_rank(board, scores, limit);
    bool ok = !ferror(file) || fail_with_errno(error);
    free(line);
    fclose(file);
    return ok;
}
