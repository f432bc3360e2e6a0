#include "record/verify.h"

#include "base/text.h"
#include "record/command_text.h"
#include "record/event_text.h"

#include <string.h>

Verifier *verifier_new(Recording *recording, const Setup *setup, Error *error)
{
    Setup agreed = *setup;
    if (!header_apply(&recording->header, recording->content, &agreed, error))
        return NULL;
    const char *fault = agreed.seed.text[0] ? setup_complete(&agreed) : "there is no seed";
    if (fault) {
        error_set(error, STATUS_USAGE, "%s:%d: %s; mend the header above this line",
                  recording->file, recording->header_lines + 1, fault);
        return NULL;
    }
    Verifier *verifier = memory_new(sizeof *verifier);
    verifier->recording = recording;
    verifier->setup = agreed;
    recording->reader->upgraded_from = &verifier->game;
    return verifier;
}

void verifier_free(Verifier *verifier)
{
    if (!verifier)
        return;
    verifier->recording->reader->upgraded_from = NULL;
    events_free(&verifier->events);
    buffer_free(&verifier->ours);
    buffer_free(&verifier->theirs);
    free(verifier);
}

/* The line of the present turn that is the nth to start with `prefix`, or else its first line. */
static int line_of(const Recording *recording, Span prefix, int nth)
{
    int turn = recording->reader->number;
    int number = turn ? recording->marks[turn - 1].end_line : recording->header_lines;
    Span rest = recording_turn_text(recording, turn);
    for (Span line; span_cut_line(&rest, &line);) {
        number++;
        if (line.length >= prefix.length && !memcmp(line.start, prefix.start, prefix.length) &&
            nth-- == 0)
            return number;
    }
    return recording->reader->first_line;
}

static bool diverged(const Recording *recording, int line, Error *error)
{
    return FAIL(
        error, STATUS_FAILED,
        "%s:%d: turn %d diverged: %s; if the recording was not edited, report this as a bug",
        recording->file, line, recording->reader->number, error->message);
}

static bool compare_state(Verifier *verifier, Error *error)
{
    const Recording *recording = verifier->recording;
    const Game *recorded = &recording->reader->state;
    buffer_truncate(&verifier->ours, 0);
    state_write_changes(&verifier->ours, recorded, &verifier->game, recording->content);
    if (!verifier->ours.length)
        return true;

    /* The first line of each direction names the same field. */
    buffer_truncate(&verifier->theirs, 0);
    state_write_changes(&verifier->theirs, &verifier->game, recorded, recording->content);
    const char *field = verifier->ours.bytes + strlen("= ");
    int length = (int)strcspn(field, " ");
    const char *ours = field + length + 1;
    Span prefix = {verifier->ours.bytes, ours - verifier->ours.bytes};
    const char *theirs = verifier->theirs.bytes + prefix.length;
    error_set(error, STATUS_FAILED, "%.*s was recorded as %.*s but plays out as %.*s", length,
              field, (int)strcspn(theirs, "\n"), theirs, (int)strcspn(ours, "\n"), ours);
    return diverged(recording, line_of(recording, prefix, 0), error);
}

static const char *event_or_none(Buffer *out, const EventList *events, int index,
                                 const Content *content)
{
    buffer_truncate(out, 0);
    if (index >= events->count)
        return "nothing";
    event_write(out, &events->items[index], content);
    return buffer_text(out);
}

static bool compare_events(Verifier *verifier, Error *error)
{
    const Recording *recording = verifier->recording;
    const EventList *recorded = &recording->reader->events;
    for (int i = 0; i < max_int(recorded->count, verifier->events.count); i++) {
        if (i < min_int(recorded->count, verifier->events.count) &&
            event_equal(&recorded->items[i], &verifier->events.items[i]))
            continue;
        const char *ours = event_or_none(&verifier->ours, &verifier->events, i, recording->content);
        const char *theirs = event_or_none(&verifier->theirs, recorded, i, recording->content);
        if (strcmp(ours, theirs) == 0)
            continue;
        error_set(error, STATUS_FAILED, "event %d was recorded as '%s' but plays out as '%s'",
                  i + 1, theirs, ours);
        return diverged(recording, line_of(recording, (Span){"= event ", 8}, i), error);
    }
    return true;
}

static bool play_command(Verifier *verifier, Error *error)
{
    const Recording *recording = verifier->recording;
    const TurnReader *reader = recording->reader;
    Game *game = &verifier->game;
    const char *fault = reader->new_rules ? game_restore(game, recording->content) : NULL;
    if (fault)
        return FAIL(error, STATUS_USAGE, "%s:%d: before this turn, %s; get a fresh copy",
                    recording->file, reader->first_line, fault);
    Command command;
    if (!command_read(&command, reader->command, game, recording->content, error))
        return FAIL(error, error->status, "%s:%d: %s", recording->file, reader->first_line,
                    error->message);
    Step step = game_step(game, recording->content, command, &verifier->events);
    if (step.status == STEP_DONE)
        return true;
    error_set(error, STATUS_FAILED, "'%s' was recorded as done but is not: %s", reader->command,
              step.status == STEP_IDLE ? "the way is blocked" : step.refusal);
    return diverged(recording, reader->first_line, error);
}

/* Writing a turn is quicker than parsing one. If this fails, it may have played the command. */
static bool is_written_alike(Verifier *verifier)
{
    Recording *recording = verifier->recording;
    Span rest = recording_ahead(recording), line;
    span_cut_line(&rest, &line);
    buffer_truncate(&verifier->theirs, 0);
    buffer_add_bytes(&verifier->theirs, line.start, line.length);
    Turn turn = {recording->reader->number + 1, &recording->reader->state, &verifier->game,
                 .events = &verifier->events};
    Error ignored;
    verifier->events.count = 0;
    return line.length < COMMAND_TEXT_SIZE && !text_fault(line.start, line.length) &&
           command_read(&turn.command, verifier->theirs.bytes, &verifier->game, recording->content,
                        &ignored) &&
           game_step(&verifier->game, recording->content, turn.command, &verifier->events).status ==
               STEP_DONE &&
           recording_next_as(recording, &turn, &verifier->ours);
}

bool verifier_next(Verifier *verifier, Error *error)
{
    Recording *recording = verifier->recording;
    if (verifier->simulating && !verifier->parses) {
        if (is_written_alike(verifier))
            return true;
        verifier->parses = true;
        if (!turn_reader_game(recording->reader, &verifier->game, error))
            return false;
    }
    if (!recording_next(recording, error))
        return false;
    verifier->simulating = rules_are_ours(recording->reader->rules, recording->content);
    verifier->trusted += !verifier->simulating;
    if (!verifier->simulating)
        return true;
    verifier->events.count = 0;
    if (recording->reader->number == 0)
        game_begin(&verifier->game, recording->content, &verifier->setup, &verifier->events);
    else if (!play_command(verifier, error))
        return false;
    return compare_state(verifier, error) && compare_events(verifier, error);
}

bool verifier_game(Verifier *verifier, Error *error)
{
    return verifier->simulating || recording_game(verifier->recording, &verifier->game, error);
}
