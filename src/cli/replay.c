/* spellweld --replay FILE: tells a script from a recording, and runs or shows it. */
#include "cli/replay.h"

#include "record/json.h"
#include "record/observation.h"
#include "ui/play/play.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/dialog.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void replay_print(Replay *replay)
{
    fwrite(buffer_text(&replay->out), 1, replay->out.length, stdout);
    buffer_truncate(&replay->out, 0);
}

bool replay_read_flags(Replay *replay, Content *content)
{
    Cli *cli = replay->cli;
    Content *usual = cli->content;
    cli->content = content;
    /* The flags are checked as a whole, with a stand-in for a seed that the file has yet to give.
     */
    replay->setup = (Setup){.seed = seed_from_number(0)};
    bool ok = cli_setup(cli, &replay->setup);
    if (!cli->flags[OPT_SEED] && !cli->flags[OPT_DAILY])
        replay->setup.seed = (Seed){0};
    cli->content = usual;
    return ok;
}

void replay_note_events(Replay *replay, const Game *game, const Content *content,
                        const EventList *events)
{
    if (replay->observed)
        observe_events(&replay->events, game, content, events);
}

void replay_observe(Replay *replay, const Game *game, const Content *content, const char *refusal)
{
    if (!replay->observed)
        return;
    observation_write(&replay->out, game, content, &replay->events, refusal);
    buffer_truncate(&replay->events, 0);
    replay_print(replay);
}

static void write_screen_as_json(Buffer *out, Session *last)
{
    Buffer screen = {0};
    play_write_screen(last, &screen);
    json_open(out, NULL, '{');
    json_text(out, "type", "screen");
    json_take(out, "text", &screen);
    buffer_add(out, "}\n");
    buffer_free(&screen);
}

void replay_conclude(Replay *replay, Session *last, const Summary *summary, bool ok)
{
    const char *const *flags = replay->cli->flags;
    bool wants_screen = flags[OPT_SCREEN] && !flags[OPT_QUIET];
    if (!replay->headless ||
        (!ok && replay->cli->error.status != STATUS_FAILED && !replay->observed))
        return;
    if (wants_screen && flags[OPT_JSON])
        write_screen_as_json(&replay->out, last);
    if (wants_screen && !flags[OPT_JSON])
        play_write_screen(last, &replay->out);
    else
        summary_write(&replay->out, summary);
    replay_print(replay);
    fflush(stdout);
}

/* Stops before the first line that is not a script's header, blank or a comment. */
static bool read_script_header(Replay *replay, Header *header, bool *is_recording)
{
    Error *error = &replay->cli->error;
    Line *line = &replay->line;
    Span raw;
    FeedResult result;
    while ((result = feed_line(&replay->feed, &raw, error)) == FEED_LINE) {
        bool is_text = line_take(line, raw, error), is_header = is_text && header_has_line(line);
        if (!is_text || (is_header && !header_read_line(header, line, error))) {
            line_blame(line, error);
            return false;
        }
        if (line->text[0] && !is_header) {
            *is_recording = line->text[0] == '=' && !header->file;
            feed_unread(&replay->feed);
            line->number--;
            break;
        }
    }
    return result != FEED_FAILED;
}

static Recording *read_recording(Replay *replay)
{
    Cli *cli = replay->cli;
    Buffer text = {0};
    if (!feed_rest(&replay->feed, &text, &cli->error))
        return NULL;
    RecordingSource source = {replay->feed.name, replay->line.number, cli->content,
                              .imposed = true};
    Recording *recording = recording_open(&text, source, &cli->error);
    if (!recording || !recording->owns_content || !cli->flags[OPT_DATA])
        return recording;
    error_set(&cli->error, STATUS_USAGE,
              "%s: this recording holds its own mod, which is not the one in %s; leave out --data",
              source.file, cli->flags[OPT_DATA]);
    recording_free(recording);
    return NULL;
}

/* Leaves what there is to watch in *recording, unless the replay is headless. */
static bool run(Replay *replay, Recording **recording)
{
    Cli *cli = replay->cli;
    Header header = {0};
    bool is_recording = false;
    /* A bot speaks only once it has seen the opening, so nothing may be read before that. */
    bool must_speak_first = replay->is_bot && replay->setup.seed.text[0];
    if (!must_speak_first && !read_script_header(replay, &header, &is_recording))
        return false;
    if (is_recording) {
        *recording = read_recording(replay);
        return *recording && replay_recording(replay, *recording);
    }
    if (replay->headless)
        return replay_script(replay, &header, NULL);
    Buffer text = {0};
    if (replay_script(replay, &header, &text))
        *recording = recording_open(
            &text, (RecordingSource){replay->feed.name, 0, cli->content, false}, &cli->error);
    buffer_free(&text);
    return *recording != NULL;
}

static ExitStatus show(Replay *replay, Recording *recording)
{
    Cli *cli = replay->cli;
    if (!recording_read_all(recording, &cli->error) || !cli_app(cli, PART_RULES)) {
        recording_free(recording);
        return cli_fail(cli);
    }
    if (!viewer_open(cli->app, recording, (ViewerOptions){0}, &cli->error))
        return cli_fail(cli);
    if (replay->out.length)
        dialog_tell(cli->app, "About this recording", replay->out.bytes);
    return cli_show(cli);
}

static bool prepare(Replay *replay)
{
    Cli *cli = replay->cli;
    const char *const *flags = cli->flags;
    bool is_piped = strcmp(flags[OPT_REPLAY], "-") == 0;
    replay->headless = flags[OPT_HEADLESS] || flags[OPT_JSON] || flags[OPT_QUIET] ||
                       flags[OPT_SCREEN] || is_piped || !isatty(STDOUT_FILENO);
    replay->observed = flags[OPT_JSON] && !flags[OPT_QUIET];
    replay->is_bot = is_piped && flags[OPT_JSON];
    if (flags[OPT_AGENT] && (!replay->is_bot || !replay->observed))
        return FAIL(&cli->error, STATUS_USAGE,
                    "--agent answers each line of standard input; leave out %s",
                    is_piped ? "--quiet" : "--replay");
    if (flags[OPT_AGENT] && flags[OPT_RECORD])
        return FAIL(&cli->error, STATUS_USAGE,
                    "an agent's game can go back, so it cannot be recorded; leave out --record, "
                    "and replay the commands that it keeps");
    if (!cli_content(cli, PART_RULES) || !replay_read_flags(replay, cli->content) ||
        (!replay->headless && !cli_has_terminal(cli)) ||
        !feed_open(&replay->feed, flags[OPT_REPLAY], &cli->error))
        return false;
    replay->line.file = replay->feed.name;
    return !flags[OPT_RECORD] || !feed_is_file(&replay->feed, flags[OPT_RECORD]) ||
           FAIL(&cli->error, STATUS_USAGE,
                "%s: this is the file being replayed; give --record another name",
                flags[OPT_RECORD]);
}

ExitStatus replay_command(Cli *cli)
{
    Replay replay = {.cli = cli};
    Recording *recording = NULL;
    bool ok = prepare(&replay) && run(&replay, &recording);
    feed_close(&replay.feed);
    ExitStatus status = ok ? STATUS_OK : cli_fail(cli);
    if (ok && !replay.headless)
        status = show(&replay, recording);
    else
        recording_free(recording);
    buffer_free(&replay.events);
    buffer_free(&replay.out);
    return status;
}
