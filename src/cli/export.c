/* spellweld export RUN [--format recording|script|morgue|cast] */
#include "cli/cli.h"
#include "cli/export_cast.h"
#include "record/morgue.h"
#include "store/archive.h"
#include "ui/play/play.h"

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

static bool write_story(Cli *cli, Buffer *out, const RunInfo *run, Format format)
{
    Error *error = &cli->error;
    Recording *recording = archive_open(cli->store, run->id, cli_content(cli, PART_RULES), error);
    if (!recording)
        return false;
    if (format == FORMAT_CAST)
        return cast_write(stdout, recording, cli->content, run, error);
    Session *last = memory_new(sizeof *last);
    last->content = recording->content;
    bool ok = recording_game(recording, &last->game, error);
    last->before = last->game;
    ok = ok && (format == FORMAT_SCRIPT ? write_script(out, recording, &last->game, error)
                                        : write_morgue(out, recording, last, error));
    free(last);
    recording_free(recording);
    return ok;
}

ExitStatus export_command(Cli *cli)
{
    int format = FORMAT_RECORDING;
    RunInfo run;
    if (!cli_choice(cli, OPT_FORMAT, format_names, &format) || !cli_store(cli, STORE_READ) ||
        !store_find_run(cli->store, cli->args[0], &run, &cli->error))
        return cli_fail(cli);
    Buffer out = {0};
    bool ok = format == FORMAT_RECORDING ? archive_write(cli->store, run.id, &out, &cli->error)
                                         : write_story(cli, &out, &run, (Format)format);
    /* Even after a failure, so that what can be read of a damaged store is rescued. */
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    return ok ? STATUS_OK : cli_fail(cli);
}
