#include "record/recording.h"

#include "base/text.h"

#include <string.h>

/* Finds the last `= end N` that starts within text, and shortens text to what comes before. */
static bool cut_last_end(Span *text, int *number, size_t *end)
{
    Line line = {.number = 0};
    Error ignored;
    while (text->length) {
        size_t stop = text->length, start = stop - 1;
        while (start && text->start[start - 1] != '\n')
            start--;
        text->length = start;
        Span raw = {text->start + start, stop - start - (text->start[stop - 1] == '\n')};
        char *words = line.text + 1;
        *end = stop;
        if (line_take(&line, raw, &ignored) && line.text[0] == '=' &&
            strcmp(word_cut(&words), "end") == 0 && word_to_int(word_cut(&words), number))
            return true;
    }
    return false;
}

/* The length of the whole turns. A last line with no line end may have been cut mid-number. */
static size_t whole_length(Span turns)
{
    int last, earlier;
    size_t end, earlier_end;
    if (!cut_last_end(&turns, &last, &end))
        return 0;
    if (turns.start[end - 1] != '\n' && cut_last_end(&turns, &earlier, &earlier_end) &&
        last <= earlier)
        return earlier_end;
    return end;
}

static bool read_header(Recording *recording, RecordingSource source, Error *error)
{
    Line line = {.file = recording->file, .number = source.lines_before};
    Span rest = {buffer_text(&recording->text), recording->text.length};
    if (!header_read(&recording->header, &line, &rest, error))
        return false;
    recording->header_lines = line.number;
    recording->body = recording->text.length - rest.length;
    recording->whole = recording->body + whole_length(rest);
    if (recording->whole == recording->body)
        return FAIL(error, STATUS_USAGE,
                    "%s:%d: the recording stops before its first whole turn; record it again",
                    line.file, line.number);
    bool is_imposed = source.imposed && !recording->header.mod.count;
    recording->content =
        is_imposed ? source.content : header_content(&recording->header, source.content, error);
    recording->owns_content = recording->content != source.content;
    return recording->content != NULL;
}

Recording *recording_open(Buffer *text, RecordingSource source, Error *error)
{
    Recording *recording = memory_new(sizeof *recording);
    recording->text = *text;
    *text = (Buffer){0};
    recording->file = memory_text(source.file);
    if (!read_header(recording, source, error)) {
        recording_free(recording);
        return NULL;
    }
    recording->reader = turn_reader_new(recording->content, recording->file);
    recording->reader->line.number = recording->header_lines;
    return recording;
}

void recording_free(Recording *recording)
{
    if (!recording)
        return;
    turn_reader_free(recording->reader);
    if (recording->owns_content)
        content_free(recording->content);
    mod_free(&recording->header.mod);
    buffer_free(&recording->text);
    free(recording->marks);
    free(recording->file);
    free(recording);
}

void recording_append(Recording *recording, const Buffer *turns)
{
    buffer_truncate(&recording->text, recording->whole);
    buffer_add_bytes(&recording->text, buffer_text(turns), turns->length);
    recording->whole = recording->text.length;
}

static size_t start_of_turn(const Recording *recording, int turn)
{
    return turn ? recording->marks[turn - 1].end : recording->body;
}

bool recording_has_next(const Recording *recording)
{
    return start_of_turn(recording, recording->reader->number + 1) < recording->whole;
}

static bool damaged(const Recording *recording, Error *error)
{
    error_set(error, STATUS_USAGE,
              "%s; the recording is damaged: get a fresh copy, or delete its = lines to play it "
              "as a script",
              error->message);
    line_blame(&recording->reader->line, error);
    return false;
}

/* For the turn just read, which left `rest`, unless it has one. */
static void add_mark(Recording *recording, Span rest)
{
    const TurnReader *reader = recording->reader;
    if (reader->number != recording->count)
        return;
    int turn = recording->count++;
    recording->marks = memory_grow(recording->marks, turn, &recording->capacity, sizeof(TurnMark));
    recording->marks[turn] = (TurnMark){
        .end = recording->whole - rest.length,
        .end_line = reader->line.number,
        .keyframe = reader->keyframe ? turn : recording->marks[turn - 1].keyframe,
        .rules = reader->rules,
        .world_turn = reader->state.world.turn,
        .floor = reader->state.world.floor,
        .phase = reader->state.phase,
    };
}

Span recording_ahead(const Recording *recording)
{
    size_t start = start_of_turn(recording, recording->reader->number + 1);
    return (Span){recording->text.bytes + start, recording->whole - start};
}

bool recording_next(Recording *recording, Error *error)
{
    Span rest = recording_ahead(recording);
    if (!turn_read(recording->reader, &rest, error))
        return damaged(recording, error);
    add_mark(recording, rest);
    return true;
}

bool recording_next_as(Recording *recording, const Turn *turn, Buffer *written)
{
    Span rest = recording_ahead(recording);
    if (!turn_read_as(recording->reader, &rest, turn, written))
        return false;
    add_mark(recording, rest);
    return true;
}

bool recording_read_all(Recording *recording, Error *error)
{
    if (recording->count && !recording_seek(recording, recording->count - 1, error))
        return false;
    while (recording_has_next(recording)) {
        if (!recording_next(recording, error))
            return false;
    }
    return true;
}

bool recording_seek(Recording *recording, int turn, Error *error)
{
    TurnReader *reader = recording->reader;
    int keyframe = recording->marks[turn].keyframe;
    if (reader->number > turn || reader->number < keyframe) {
        reader->number = keyframe - 1;
        reader->rules = recording->marks[keyframe].rules;
        reader->line.number =
            keyframe ? recording->marks[keyframe - 1].end_line : recording->header_lines;
    }
    while (reader->number < turn) {
        if (!recording_next(recording, error))
            return false;
    }
    return true;
}

bool recording_game(const Recording *recording, Game *game, Error *error)
{
    if (!turn_reader_game(recording->reader, game, error))
        return damaged(recording, error);
    if (recording->shown_seed.secret)
        game->setup.seed = recording->shown_seed;
    return true;
}

Span recording_turn_text(const Recording *recording, int turn)
{
    size_t start = start_of_turn(recording, turn);
    return (Span){recording->text.bytes + start, recording->marks[turn].end - start};
}

void recording_write_turn(Buffer *out, const Recording *recording, int turn)
{
    Span rest = recording_turn_text(recording, turn);
    Line line = {.number = 0};
    Error ignored;
    for (Span raw; span_cut_line(&rest, &raw);) {
        if (!line_take(&line, raw, &ignored) || !line.text[0])
            continue;
        for (char *tab = line.text; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        text_make_safe(line.text);
        buffer_add(out, line.text);
        buffer_add_char(out, '\n');
    }
}

Span recording_tail(const Recording *recording)
{
    return (Span){recording->text.bytes + recording->whole,
                  recording->text.length - recording->whole};
}
