/* --replay with a recording: verified where our rules made it, and taken on trust elsewhere. */
#include "cli/replay.h"
#include "record/recorder.h"
#include "record/verify.h"

#include <stdio.h>
#include <string.h>

static void notify(Replay *replay, const Error *notice)
{
    if (replay->headless)
        error_report(notice);
    else
        buffer_printf(&replay->out, "%s%s", replay->out.length ? "\n\n" : "", notice->message);
}

static bool run_turns(Replay *replay, Verifier *verifier)
{
    Recording *recording = verifier->recording;
    Error *error = &replay->cli->error;
    while (recording_has_next(recording) && !ferror(stdout)) {
        if (!verifier_next(verifier, error) ||
            (replay->observed && !verifier_game(verifier, error)))
            return false;
        replay_note_events(replay, &verifier->game, recording->content, &recording->reader->events);
        replay_observe(replay, &verifier->game, recording->content, NULL);
    }
    return verifier_game(verifier, error);
}

static void tell_of_other_rules(Replay *replay, const Verifier *verifier)
{
    const Recording *recording = verifier->recording;
    Error notice;
    if (verifier->trusted == 1 && !recording->marks[0].rules.data)
        error_set(
            &notice, STATUS_OK,
            "%s: this is part of a run, so its first turn is taken on trust; the rest are verified",
            recording->file);
    else if (verifier->trusted == recording->count)
        error_set(&notice, STATUS_OK,
                  "%s: made under other rules or data, so it is played from its outcomes and not "
                  "verified",
                  recording->file);
    else
        error_set(&notice, STATUS_OK,
                  "%s: %d of its %d turns were made under other rules or data, so they are played "
                  "from their outcomes; the rest are verified",
                  recording->file, verifier->trusted, recording->count);
    notify(replay, &notice);
}

/* Only `expect` lines may follow the last whole turn; anything else is a turn cut short. */
static bool read_tail(Replay *replay, const Recording *recording, const Summary *summary)
{
    Error *error = &replay->cli->error;
    Line *line = &replay->line;
    line->number = recording->reader->line.number;
    Span rest = recording_tail(recording);
    for (Span raw; span_cut_line(&rest, &raw);) {
        if (!line_take(line, raw, error) ||
            (line->text[0] && !line_starts_with(line->text, "expect"))) {
            error_set(error, STATUS_OK, "the last turn is unfinished, so it was dropped");
            line_blame(line, error);
            notify(replay, error);
            break;
        }
        if (line->text[0] && !summary_expect(summary, line->text + strlen("expect"), error)) {
            line_blame(line, error);
            return false;
        }
    }
    return true;
}

static bool record_copy(Cli *cli, const Recording *recording, const Setup *setup)
{
    Recorder recorder = {0};
    if (!recorder_open(&recorder, cli->flags[OPT_RECORD], &cli->error))
        return false;
    header_write(&recorder.pending, setup, recording->content, recording->header.name);
    for (int turn = 0; turn < recording->count; turn++)
        recording_write_turn(&recorder.pending, recording, turn);
    bool ok = recorder_flush(&recorder, &cli->error);
    recorder_close(&recorder);
    return ok;
}

static void conclude(Replay *replay, const Verifier *verifier, const Summary *summary, bool ok)
{
    Session *last = memory_new(sizeof *last);
    last->content = verifier->recording->content;
    last->game = last->before = verifier->game;
    last->events = verifier->recording->reader->events;
    replay_conclude(replay, last, summary, ok);
    free(last);
}

bool replay_recording(Replay *replay, Recording *recording)
{
    Cli *cli = replay->cli;
    Verifier *verifier = replay_read_flags(replay, recording->content)
                             ? verifier_new(recording, &replay->setup, &cli->error)
                             : NULL;
    if (!verifier)
        return false;
    bool played = run_turns(replay, verifier);
    Summary summary = {&verifier->game, recording->content, recording->reader->rules.version,
                       .verified = played && !verifier->trusted};
    if (played && verifier->trusted)
        tell_of_other_rules(replay, verifier);
    bool ok = played && read_tail(replay, recording, &summary) &&
              (!cli->flags[OPT_RECORD] || record_copy(cli, recording, &verifier->setup));
    /* After a malformed turn there may be no game that is safe to describe. */
    if (played || cli->error.status == STATUS_FAILED)
        conclude(replay, verifier, &summary, ok);
    verifier_free(verifier);
    return ok;
}
