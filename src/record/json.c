#include "record/json.h"

#include "base/text.h"

#include <string.h>

void json_key(Buffer *out, const char *key)
{
    size_t length = key ? strlen(key) : 0;
    char *end = buffer_room(out, length + sizeof ",\"\":");
    if (out->length && end[-1] != '{' && end[-1] != '[' && end[-1] != '\n')
        *end++ = ',';
    if (key) {
        *end++ = '"';
        end = stpcpy(end, key);
        *end++ = '"';
        *end++ = ':';
    }
    buffer_keep(out, end);
}

void json_open(Buffer *out, const char *key, char bracket)
{
    json_key(out, key);
    buffer_add_char(out, bracket);
}

void json_close(Buffer *out, char bracket)
{
    buffer_add_char(out, bracket);
}

static void add_special(Buffer *out, const char **text)
{
    const char *start = *text;
    int character = text_next(text);
    if (character == '"' || character == '\\')
        buffer_add_bytes(out, (const char[]){'\\', *start}, 2);
    else if (character < 0xa0 || character == 0x2028 || character == 0x2029)
        buffer_printf(out, "\\u%04x", character == TEXT_INVALID ? 0xfffd : character);
    else
        buffer_add_bytes(out, start, *text - start);
}

static bool is_special(char c)
{
    return ((unsigned char)(c - ' ') > '~' - ' ') | (c == '"') | (c == '\\');
}

/* Map rows are most of what is written. A block with no branch in it is tested all at once. */
static size_t plain_length(const char *text, size_t length)
{
    enum { BLOCK = 16 };
    size_t plain = 0;
    for (; plain + BLOCK <= length; plain += BLOCK) {
        unsigned char found = 0;
        for (int i = 0; i < BLOCK; i++)
            found |= is_special(text[plain + i]);
        if (found)
            break;
    }
    while (!is_special(text[plain]))
        plain++;
    return plain;
}

void json_text(Buffer *out, const char *key, const char *text)
{
    json_key(out, key);
    if (!text) {
        buffer_add(out, "null");
        return;
    }
    buffer_add_char(out, '"');
    for (const char *end = text + strlen(text); *text;) {
        size_t length = plain_length(text, (size_t)(end - text));
        buffer_add_bytes(out, text, length);
        text += length;
        if (*text)
            add_special(out, &text);
    }
    buffer_add_char(out, '"');
}

void json_take(Buffer *out, const char *key, Buffer *text)
{
    json_text(out, key, buffer_text(text));
    buffer_truncate(text, 0);
}

void json_int(Buffer *out, const char *key, int64_t number)
{
    json_key(out, key);
    buffer_add_int(out, number);
}

void json_flag(Buffer *out, const char *key, bool flag)
{
    json_key(out, key);
    buffer_add(out, flag ? "true" : "false");
}

void json_pair(Buffer *out, const char *key, int first, int second)
{
    json_open(out, key, '[');
    json_int(out, NULL, first);
    json_int(out, NULL, second);
    json_close(out, ']');
}
