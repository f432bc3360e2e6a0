#include "content/reader/reader.h"

#include "base/hash.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Content *reader_content(Reader *reader)
{
    return reader->content;
}

void reader_point_at(Reader *reader, const Block *block, int line)
{
    reader->source = block->source;
    reader->line = line;
}

void reader_fault(Reader *reader, const char *format, ...)
{
    if (!reader->faults)
        return;
    if (++reader->fault_count > READER_MAX_FAULTS) {
        if (reader->fault_count == READER_MAX_FAULTS + 1)
            buffer_add(reader->faults, "there are more faults; mend these first\n");
        return;
    }
    char what[600], fault[1200];
    FORMAT_INTO(what, format);
    snprintf(fault, sizeof fault, "%s/%s:%d: %s", reader->source ? reader->source->folder : "data",
             reader->source ? reader->source->name : "", reader->line, what);
    text_make_safe(fault);
    /* A block is read again for each one that is `like` it. */
    if (!strstr(buffer_text(reader->faults), fault))
        buffer_printf(reader->faults, "%s\n", fault);
}

Pattern *reader_pattern(Reader *reader, const char *expression)
{
    for (int i = 0; i < READER_MAX_PATTERNS; i++) {
        if (!reader->patterns[i].expression) {
            reader->patterns[i].expression = expression;
            reader->patterns[i].pattern = pattern_new(expression);
        }
        if (reader->patterns[i].expression == expression)
            return reader->patterns[i].pattern;
    }
    abort();
}

void reader_hash(Reader *reader, int64_t number)
{
    if (reader->hashing)
        reader->hash = hash_number(reader->hash, number);
}

void reader_free(Reader *reader)
{
    free(reader->aliases);
    for (int i = 0; i < READER_MAX_PATTERNS; i++)
        pattern_free(reader->patterns[i].pattern);
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

bool lines_next(Lines *lines)
{
    if (lines->next >= lines->end)
        return false;
    const char *start = lines->next;
    const char *end = memchr(start, '\n', lines->end - start);
    lines->next = end ? end + 1 : lines->end;
    lines->number++;
    for (end = end ? end : lines->end; end > start && is_space(end[-1]);)
        end--;
    lines->line = (Span){start, end - start};
    while (start < end && is_space(*start))
        start++;
    lines->text = (Span){start, end - start};
    return true;
}

bool lines_at_heading(const Lines *lines)
{
    return lines->text.length && lines->text.start[0] == '[';
}

bool lines_at_comment(const Lines *lines)
{
    return !lines->text.length || lines->text.start[0] == '#';
}

bool lines_at_fence(const Lines *lines)
{
    const Span *text = &lines->text;
    return text->length >= 3 && memcmp(text->start + text->length - 3, "\"\"\"", 3) == 0 &&
           (text->length == 3 || memchr(text->start, ':', text->length));
}

bool reader_accepts_line(Reader *reader, const Lines *lines)
{
    reader->line = lines->number;
    if (lines->line.length > DATA_MAX_LINE) {
        reader_fault(reader, "this line is longer than %d bytes; shorten it", DATA_MAX_LINE);
        return false;
    }
    const char *fault = text_fault(lines->line.start, lines->line.length);
    if (fault)
        reader_fault(reader, "%s", fault);
    return !fault;
}
