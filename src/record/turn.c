#include "record/turn.h"

#include "record/command_text.h"
#include "record/event_text.h"

#include <inttypes.h>
#include <string.h>

#define EVENT_MARK "= event "

enum { KEYFRAME_TURNS = 128 };

bool turn_is_keyframe(const Turn *turn)
{
    return turn->new_rules || turn->number % KEYFRAME_TURNS == 0 ||
           turn->after->phase == PHASE_OVER;
}

void rules_write(Buffer *out, RulesStamp rules)
{
    buffer_printf(out, "= rules %d %016" PRIx64 "\n", rules.version, rules.data);
}

void turn_write(Buffer *out, const Turn *turn, const Content *content)
{
    if (turn->before) {
        command_write(out, turn->before, content, turn->command);
        buffer_add_char(out, '\n');
    }
    if (turn->new_rules)
        rules_write(out, rules_stamp(content));
    if (turn_is_keyframe(turn)) {
        buffer_add(out, "= keyframe\n");
        state_write_all(out, turn->after, content);
    } else {
        state_write_changes(out, turn->before, turn->after, content);
    }
    FOR_EACH (event, *turn->events) {
        buffer_add(out, EVENT_MARK);
        event_write(out, event, content);
        buffer_add_char(out, '\n');
    }
    buffer_add(out, "= end ");
    buffer_add_int(out, turn->number);
    buffer_add_char(out, '\n');
}

TurnReader *turn_reader_new(const Content *content, const char *file)
{
    TurnReader *reader = memory_new(sizeof *reader);
    reader->content = content;
    reader->line.file = file;
    reader->number = -1;
    return reader;
}

void turn_reader_free(TurnReader *reader)
{
    if (reader)
        events_free(&reader->events);
    free(reader);
}

static bool read_command(TurnReader *reader, Error *error)
{
    if (reader->command[0] || reader->number < 0)
        return FAIL(error, STATUS_USAGE, "'= end %d' is missing before this command",
                    reader->number + 1);
    size_t length = 0;
    char *words = reader->line.text;
    for (const char *word; *(word = word_cut(&words));) {
        size_t size = strlen(word);
        if (length + size + 2 > sizeof reader->command)
            return FAIL(error, STATUS_USAGE, "this is too long for a command");
        if (length)
            reader->command[length++] = ' ';
        memcpy(reader->command + length, word, size + 1);
        length += size;
    }
    reader->first_line = reader->line.number;
    return true;
}

static bool read_rules(TurnReader *reader, char *words, Error *error)
{
    bool has_version = word_to_int(word_cut(&words), &reader->rules.version);
    const char *hash = word_cut(&words);
    size_t digits = strspn(hash, "0123456789abcdef");
    if (!has_version || digits < 1 || digits > 16 || hash[digits] || *words)
        return FAIL(error, STATUS_USAGE, "'= rules' takes a version and a hash");
    reader->rules.data = strtoull(hash, NULL, 16);
    reader->new_rules = true;
    if (reader->upgraded_from)
        *reader->upgraded_from = reader->state;
    return true;
}

static bool read_end(TurnReader *reader, const char *words, Error *error)
{
    int number;
    if (!word_to_int(words + strspn(words, " \t"), &number) || number != reader->number + 1)
        return FAIL(error, STATUS_USAGE, "turn %d should end here, so turns are missing",
                    reader->number + 1);
    if (number == 0 && !(reader->new_rules && reader->keyframe))
        return FAIL(error, STATUS_USAGE, "turn 0 lacks '= rules' or '= keyframe'");
    if (number > 0 && !reader->command[0])
        return FAIL(error, STATUS_USAGE, "turn %d has no command", number);
    reader->number = number;
    return true;
}

static bool read_outcome(TurnReader *reader, const char *name, char *words, Error *error)
{
    if (word_is(name, "rules"))
        return read_rules(reader, words, error);
    if (word_is(name, "keyframe")) {
        if (reader->keyframe)
            return FAIL(error, STATUS_USAGE, "this turn has a keyframe already");
        memset(&reader->state, 0, sizeof reader->state);
        reader->keyframe = true;
        return true;
    }
    OutcomeRead result;
    if (word_is(name, "event")) {
        Event event;
        result = event_read(&event, reader->content, words, error);
        if (result == OUTCOME_READ)
            events_add(&reader->events, event);
    } else {
        result = state_read_field(&reader->state, reader->content, name, words, error);
    }
    /* Another release may know of more than this one can show. */
    return result == OUTCOME_READ ||
           (result == OUTCOME_UNKNOWN && !rules_are_ours(reader->rules, reader->content));
}

bool turn_read(TurnReader *reader, Span *text, Error *error)
{
    reader->first_line = reader->line.number + 1;
    reader->keyframe = reader->new_rules = false;
    reader->command[0] = '\0';
    reader->events.count = 0;
    bool skips_events = reader->number + 1 < reader->events_from;
    for (Span raw; span_cut_line(text, &raw);) {
        if (skips_events && raw.length > strlen(EVENT_MARK) &&
            memcmp(raw.start, EVENT_MARK, strlen(EVENT_MARK)) == 0) {
            reader->line.number++;
            continue;
        }
        if (!line_take(&reader->line, raw, error))
            return false;
        char *words = reader->line.text;
        if (*words != '=') {
            if (*words && !read_command(reader, error))
                return false;
            continue;
        }
        words++;
        const char *name = word_cut(&words);
        if (word_is(name, "end"))
            return read_end(reader, words, error);
        if (!read_outcome(reader, name, words, error))
            return false;
    }
    return FAIL(error, STATUS_USAGE, "turn %d has no end", reader->number + 1);
}

bool turn_read_as(TurnReader *reader, Span *text, const Turn *turn, Buffer *written)
{
    buffer_truncate(written, 0);
    turn_write(written, turn, reader->content);
    if (written->length > text->length || memcmp(written->bytes, text->start, written->length) != 0)
        return false;
    Span rest = {text->start, written->length}, line;
    *text = (Span){text->start + written->length, text->length - written->length};
    reader->number = turn->number;
    reader->first_line = reader->line.number + 1;
    reader->keyframe = turn_is_keyframe(turn);
    reader->new_rules = false;
    reader->command[0] = '\0';
    while (span_cut_line(&rest, &line))
        reader->line.number++;
    reader->events.count = 0;
    FOR_EACH (event, *turn->events)
        events_add(&reader->events, *event);
    state_copy(&reader->state, turn->after);
    return true;
}

bool turn_reader_game(const TurnReader *reader, Game *game, Error *error)
{
    *game = reader->state;
    const char *fault = game_restore(game, reader->content);
    return !fault || FAIL(error, STATUS_USAGE, "after turn %d, %s", reader->number, fault);
}
