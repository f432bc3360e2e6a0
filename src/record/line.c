#include "record/line.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>

static bool is_space(char c)
{
    return c == ' ' || c == '\t';
}

static bool parts_words(char c)
{
    return is_space(c) || c == ',';
}

bool span_cut_line(Span *rest, Span *line)
{
    if (!rest->length)
        return false;
    const char *end = memchr(rest->start, '\n', rest->length);
    *line = (Span){rest->start, end ? (size_t)(end - rest->start) : rest->length};
    size_t taken = line->length + (end != NULL);
    *rest = (Span){rest->start + taken, rest->length - taken};
    return true;
}

/* A # within a quoted word starts no comment, so that any seed can be written. */
static size_t length_before_comment(Span text)
{
    bool quoted = false;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.start[i];
        if (c == '#' && !quoted)
            return i;
        if (c == '"' && quoted && i + 1 < text.length && text.start[i + 1] == '"')
            i++;
        else if (c == '"')
            quoted = !quoted && i > 0 && is_space(text.start[i - 1]);
    }
    return text.length;
}

bool line_take(Line *line, Span raw, Error *error)
{
    line->number++;
    line->text[0] = '\0';
    if (raw.length > LINE_MAX_BYTES)
        return FAIL(error, STATUS_USAGE,
                    "this line is over %d bytes long; write one command a line", LINE_MAX_BYTES);
    while (raw.length && is_space(*raw.start))
        raw = (Span){raw.start + 1, raw.length - 1};
    bool is_outcome = raw.length && *raw.start == '=';
    if (!is_outcome)
        raw.length = length_before_comment(raw);
    while (raw.length && is_space(raw.start[raw.length - 1]))
        raw.length--;
    memcpy(line->text, raw.start, raw.length);
    line->text[raw.length] = '\0';

    /* Each value in an outcome is checked as it is read, which saves a pass over most of a file. */
    if (is_outcome && strlen(line->text) == raw.length)
        return true;
    const char *fault = text_fault(line->text, raw.length);
    return !fault || FAIL(error, STATUS_USAGE, "%s", fault);
}

void line_blame(const Line *line, Error *error)
{
    error_set(error, error->status, "%s:%d: %s", line->file, line->number, error->message);
}

bool line_starts_with(const char *text, const char *word)
{
    for (; *word; text++, word++) {
        if (text_lower(*text) != *word)
            return false;
    }
    return !*text || is_space(*text);
}

char *word_cut(char **text)
{
    char *word = *text;
    while (parts_words(*word))
        word++;
    char *end = word;
    while (*end && !parts_words(*end))
        end++;
    *text = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

bool word_to_int(const char *word, int *number)
{
    bool negative = *word == '-';
    word += negative || *word == '+';
    int64_t size = 0;
    do {
        if (*word < '0' || *word > '9')
            return false;
        size = size * 10 + (*word - '0');
        size = size > INT_MAX ? INT_MAX : size;
    } while (*++word);
    *number = (int)(negative ? -size : size);
    return true;
}

bool word_to_id(const char *word, const Content *content, Kind kind, Id *id, Error *error)
{
    *id = content_find(content, kind, word);
    if (*id)
        return true;
    FOR_EACH_ID (named, content, kind) {
        if (text_same(word, content_name(content, kind, named))) {
            *id = named;
            return true;
        }
    }
    return FAIL(error, STATUS_USAGE, "unknown %s '%.60s'; did you mean '%s'?", kind_name(kind),
                word, content_nearest(content, kind, word));
}

bool words_end(char *text, Error *error)
{
    const char *word = word_cut(&text);
    return !*word || FAIL(error, STATUS_USAGE,
                          "'%.60s' is one word too many; remove it, or put # before it", word);
}

char *text_unquote(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return NULL;
    text[length - 1] = '\0';
    return text + 1;
}
