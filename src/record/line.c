#include "record/line.h"

#include "base/text.h"

#include <string.h>

static bool is_space(char c)
{
    return c == ' ' || c == '\t';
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

/* The bytes of a hard space or an invisible mark at the start of a text, or 0. *plain is what
 * stands for it, or NUL. */
static size_t pasted_length(Span text, char *plain)
{
    char bytes[4] = "";
    const char *end = memcpy(bytes, text.start, text.length < 3 ? text.length : 3);
    int character = text_next(&end);
    *plain = text_is_hard_space(character) ? ' ' : '\0';
    return *plain || text_is_invisible(character) ? (size_t)(end - bytes) : 0;
}

/* Copies a command without its comment; returns its length. A quoted word is left as it is, so that
 * any seed can be written. */
static size_t copy_command(char *into, Span text)
{
    size_t length = 0;
    bool quoted = false;
    for (size_t i = 0; i < text.length && (quoted || text.start[i] != '#'); i++) {
        char c = text.start[i], plain = c;
        size_t pasted = quoted || !(c & 0x80)
                            ? 0
                            : pasted_length((Span){text.start + i, text.length - i}, &plain);
        if (pasted) {
            i += pasted - 1;
            c = plain;
        } else if (c == '"' && quoted && i + 1 < text.length && text.start[i + 1] == '"') {
            into[length++] = text.start[i++];
        } else if (c == '"') {
            quoted = !quoted && length && is_space(into[length - 1]);
        }
        if ((c || !pasted) && (length || !is_space(c)))
            into[length++] = c;
    }
    return length;
}

bool line_take(Line *line, Span raw, Error *error)
{
    line->number++;
    line->text[0] = '\0';
    if (raw.length > LINE_MAX_BYTES)
        return FAIL(error, STATUS_USAGE, "this line is over %d bytes long; shorten it",
                    LINE_MAX_BYTES);
    while (raw.length && is_space(*raw.start))
        raw = (Span){raw.start + 1, raw.length - 1};
    bool is_outcome = raw.length && *raw.start == '=';
    if (is_outcome)
        memcpy(line->text, raw.start, raw.length);
    size_t length = is_outcome ? raw.length : copy_command(line->text, raw);
    while (length && is_space(line->text[length - 1]))
        length--;
    line->text[length] = '\0';

    /* Each value in an outcome is checked as it is read, which saves a pass over most of a file. */
    if (is_outcome && strlen(line->text) == length)
        return true;
    const char *fault = text_fault(line->text, length);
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

Id word_find_id(const char *word, const Content *content, Kind kind)
{
    Id id = content_find(content, kind, word);
    if (id)
        return id;
    FOR_EACH_ID (named, content, kind) {
        if (text_same(word, content_name(content, kind, named)))
            return named;
    }
    return 0;
}

bool word_to_id(const char *word, const Content *content, Kind kind, Id *id, Error *error)
{
    *id = word_find_id(word, content, kind);
    return *id || FAIL(error, STATUS_USAGE, "unknown %s '%.60s'; %s", kind_name(kind), word,
                       content_advice(content, kind, word).text);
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
