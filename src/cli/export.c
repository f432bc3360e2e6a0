/* spellweld export RUN|FILE [--format recording|script|morgue|cast] [--from PLACE] [--to PLACE] */
#include "base/text.h"
#include "cli/cli.h"
#include "cli/export_cast.h"
#include "record/clip.h"
#include "record/feed.h"
#include "record/morgue.h"
#include "record/seek.h"
#include "store/archive.h"
#include "ui/play/play.h"

#include <string.h>

typedef enum { FORMAT_RECORDING, FORMAT_SCRIPT, FORMAT_MORGUE, FORMAT_CAST } Format;
static const char *const format_names[] = {"recording", "script", "morgue", "cast", NULL};

static bool write_script(Buffer *out, Recording *recording, const Game *last, Error *error)
{
    if (recording->content->mod.count)
        buffer_add(out, "# This run was modded: give the same --data to play it.\n");
    header_write_setup(out, &last->setup, recording->content);
    for (int turn = 1; turn < recording->count; turn++) {
        if (!recording_seek(recording, turn, error))
            return false;
        buffer_printf(out, "%s\n", recording->reader->command);
    }
    return true;
}

static bool write_morgue(Buffer *out, Recording *recording, Session *last, Error *error)
{
    if (!morgue_write(out, recording, &last->game, error))
        return false;
    buffer_add(out, "\nThe last screen\n");
    play_write_screen(last, out);
    return true;
}

/* Takes the recording over. */
static bool write_story(Cli *cli, Buffer *out, Recording *recording, int64_t started, Format format)
{
    Error *error = &cli->error;
    Session *last = memory_new(sizeof *last);
    last->content = recording->content;
    bool ok = recording_game(recording, &last->game, error);
    last->before = last->game;
    if (ok && format == FORMAT_CAST) {
        ok = cast_write(stdout, recording, cli->content, &last->game, started, error);
    } else {
        ok = ok && (format == FORMAT_SCRIPT ? write_script(out, recording, &last->game, error)
                    : format == FORMAT_MORGUE
                        ? write_morgue(out, recording, last, error)
                        : clip_write(out, recording, (Range){0, recording->count - 1}, error));
        recording_free(recording);
    }
    free(last);
    return ok;
}

/* Takes over the text, and reads every turn. */
static Recording *read_all(Cli *cli, Buffer *text, const char *name)
{
    Recording *recording =
        recording_open(text, (RecordingSource){name, .content = cli->content}, &cli->error);
    if (recording && recording_read_all(recording, &cli->error))
        return recording;
    recording_free(recording);
    return NULL;
}

static Recording *read_file(Cli *cli, const char *path)
{
    Feed feed;
    Span first;
    Buffer text = {0};
    if (!feed_open(&feed, path, &cli->error)) {
        error_set(&cli->error, STATUS_USAGE,
                  "%.*s; give a recording, an id from `spellweld runs`, or last",
                  (int)strcspn(cli->error.message, ";"), cli->error.message);
        return NULL;
    }
    FeedResult result = feed_line(&feed, &first, &cli->error); /* which drops a byte order mark */
    feed_unread(&feed);
    bool ok = result != FEED_FAILED && feed_rest(&feed, &text, &cli->error);
    feed_close(&feed);
    if (ok && !strstr(buffer_text(&text), RECORDING_MARK))
        ok = FAIL(&cli->error, STATUS_USAGE,
                  "%s: this is not a recording; make one of a script with --replay and --record",
                  feed.name);
    Recording *recording = ok ? read_all(cli, &text, feed.name) : NULL;
    buffer_free(&text);
    return recording;
}

/* Replaces the recording with the part of it that the flags ask for, or with NULL. */
static Recording *cut_to_range(Cli *cli, Recording *whole)
{
    Range turns;
    Buffer text = {0};
    bool ok = seek_range(whole, cli->flags[OPT_FROM], cli->flags[OPT_TO], &turns, &cli->error) &&
              clip_write(&text, whole, turns, &cli->error);
    Recording *part = ok ? read_all(cli, &text, whole->file) : NULL;
    buffer_free(&text);
    recording_free(whole);
    return part;
}

static bool export(Cli *cli, Buffer *out, Format format)
{
    const char *source = cli->args[0];
    bool has_range = cli->flags[OPT_FROM] || cli->flags[OPT_TO];
    RunInfo run = {0};
    if (format == FORMAT_SCRIPT && cli->flags[OPT_FROM])
        return FAIL(&cli->error, STATUS_USAGE,
                    "a script must start at the beginning; leave out --from, or take a recording");
    if ((cli->host || text_same(source, "last") || word_to_int(source, &(int){0})) &&
        (!cli_store(cli, STORE_READ) || !store_find_run(cli->store, source, &run, &cli->error)))
        return false;
    if (cli->host && run.seed.secret)
        return FAIL(&cli->error, STATUS_FAILED,
                    "run %d holds its seed, which stays secret until %s", run.id,
                    run.day[0] ? "02:00 UTC after its day" : "the run is over");
    if (run.id && format == FORMAT_RECORDING && !has_range)
        return archive_write(cli->store, run.id, out, &cli->error);
    if (!cli_content(cli, PART_RULES))
        return false;
    Recording *recording = run.id ? archive_open(cli->store, run.id, cli->content, &cli->error)
                                  : read_file(cli, source);
    if (recording)
        recording->shown_seed = (Seed){0};
    if (recording && has_range)
        recording = cut_to_range(cli, recording);
    return recording && write_story(cli, out, recording, run.started, format);
}

ExitStatus export_command(Cli *cli)
{
    int format = FORMAT_RECORDING;
    Buffer out = {0};
    bool ok =
        cli_choice(cli, OPT_FORMAT, format_names, &format) && export(cli, &out, (Format)format);
    /* Even after a failure, so that what can be read of a damaged store is rescued. */
    cli_print(&out);
    return ok ? STATUS_OK : cli_fail(cli);
}
