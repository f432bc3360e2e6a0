/* buffer.h - text that grows. A zeroed Buffer is empty. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/common.h"

#include <string.h>

typedef struct {
    char *bytes; /* ends in a NUL once anything was added; read it through buffer_text */
    size_t length, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t extra);

/* Where to write up to `extra` more bytes. buffer_keep then takes in those before `end`. */
static inline char *buffer_room(Buffer *buffer, size_t extra)
{
    if (buffer->length + extra >= buffer->capacity)
        buffer_grow(buffer, extra);
    return buffer->bytes + buffer->length;
}

static inline void buffer_keep(Buffer *buffer, char *end)
{
    *end = '\0';
    buffer->length = (size_t)(end - buffer->bytes);
}

/* JSON and recordings are made of millions of small pieces, so these are inline. */
static inline void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length)
{
    buffer_keep(buffer, (char *)memcpy(buffer_room(buffer, length), bytes, length) + length);
}

static inline void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

static inline void buffer_add_char(Buffer *buffer, char c)
{
    buffer_add_bytes(buffer, &c, 1);
}

enum { INT_MOST_BYTES = 20 };

/* Writes a number where there is room for it, with no NUL, and returns its end. */
char *put_long_int(char *end, int64_t number);

static inline char *put_int(char *end, int64_t number)
{
    if (number < 0 || number > 99)
        return put_long_int(end, number);
    *end = (char)('0' + number / 10);
    end += number > 9;
    *end = (char)('0' + number % 10);
    return end + 1;
}

static inline void buffer_add_int(Buffer *buffer, int64_t number)
{
    buffer_keep(buffer, put_int(buffer_room(buffer, INT_MOST_BYTES), number));
}

void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Never NULL; valid until the next change. */
const char *buffer_text(const Buffer *buffer);
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_free(Buffer *buffer);

#endif
