#include "record/json.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Returns where the value goes, with room for that many bytes of it. */
static inline char *put_key(Buffer *out, const char *key, size_t room)
{
    size_t length = key ? strlen(key) : 0;
    char *end = buffer_room(out, length + sizeof ",\"\":" + room);
    if (out->length && end[-1] != '{' && end[-1] != '[' && end[-1] != '\n')
        *end++ = ',';
    if (key) {
        *end++ = '"';
        end = (char *)memcpy(end, key, length + 1) + length;
        *end++ = '"';
        *end++ = ':';
    }
    return end;
}

void json_key(Buffer *out, const char *key)
{
    buffer_keep(out, put_key(out, key, 0));
}

void json_open(Buffer *out, const char *key, char bracket)
{
    char *end = put_key(out, key, 1);
    *end = bracket;
    buffer_keep(out, end + 1);
}

void json_close(Buffer *out, char bracket)
{
    buffer_add_char(out, bracket);
}

/* The most that one byte can become. */
enum { ESCAPE_BYTES = sizeof "\\u0000" - 1 };

static char *put_special(char *end, const char **text)
{
    const char *start = *text;
    if (*start == '"' || *start == '\\') {
        end[0] = '\\';
        end[1] = *(*text)++;
        return end + 2;
    }
    int character = text_next(text);
    if (character < 0xa0 || character == 0x2028 || character == 0x2029)
        return end + snprintf(end, ESCAPE_BYTES + 1, "\\u%04x",
                              character == TEXT_INVALID ? 0xfffd : character);
    return (char *)memcpy(end, start, *text - start) + (*text - start);
}

static bool is_special(char c)
{
    return ((unsigned char)(c - ' ') > '~' - ' ') | (c == '"') | (c == '\\');
}

enum { BLOCK = 16 };

/* Map rows are most of what is written. A block with no branch in it is tested all at once. */
static bool is_plain_block(const char *text)
{
    unsigned char found = 0;
    for (int i = 0; i < BLOCK; i++)
        found |= is_special(text[i]);
    return !found;
}

static char *put_escaped(char *end, const char *text, size_t length)
{
    for (const char *last = text + length; text < last;) {
        const char *stop = last - text < BLOCK ? last : text + BLOCK;
        /* The last block may overlap the one before, where a plain byte was written as itself. */
        if (length >= BLOCK && is_plain_block(stop - BLOCK)) {
            end += stop - text;
            memcpy(end - BLOCK, stop - BLOCK, BLOCK);
            text = stop;
        }
        while (text < stop) {
            if (is_special(*text))
                end = put_special(end, &text);
            else
                *end++ = *text++;
        }
    }
    return end;
}

void json_text(Buffer *out, const char *key, const char *text)
{
    if (!text) {
        json_key(out, key);
        buffer_add(out, "null");
        return;
    }
    size_t length = strlen(text);
    char *end = put_key(out, key, length * ESCAPE_BYTES + 2);
    *end = '"';
    end = put_escaped(end + 1, text, length);
    *end = '"';
    buffer_keep(out, end + 1);
}

void json_take(Buffer *out, const char *key, Buffer *text)
{
    json_text(out, key, buffer_text(text));
    buffer_truncate(text, 0);
}

void json_int(Buffer *out, const char *key, int64_t number)
{
    buffer_keep(out, put_int(put_key(out, key, INT_MOST_BYTES), number));
}

void json_flag(Buffer *out, const char *key, bool flag)
{
    json_key(out, key);
    if (flag)
        buffer_add(out, "true");
    else
        buffer_add(out, "false");
}

void json_ints(Buffer *out, const char *key, const int *numbers, int count)
{
    char *end = put_key(out, key, (size_t)count * (INT_MOST_BYTES + 1) + 1);
    for (int i = 0; i < count; i++) {
        *end = i ? ',' : '[';
        end = put_int(end + 1, numbers[i]);
    }
    *end = ']';
    buffer_keep(out, end + 1);
}

void json_pair(Buffer *out, const char *key, int first, int second)
{
    json_ints(out, key, (const int[]){first, second}, 2);
}
