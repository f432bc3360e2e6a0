#include "base/buffer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void buffer_grow(Buffer *buffer, size_t extra)
{
    buffer->capacity = 2 * (buffer->length + extra) + 64;
    buffer->bytes = memory_resize(buffer->bytes, buffer->capacity);
}

/* Recordings are mostly numbers, and printf is several times slower. */
char *put_long_int(char *end, int64_t number)
{
    char digits[INT_MOST_BYTES];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        digits[--start] = '-';
    while (start < sizeof digits)
        *end++ = digits[start++];
    return end;
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    for (size_t needed = 0;;) {
        char *end = buffer_room(buffer, needed);
        size_t room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        needed = max_int(0, vsnprintf(end, room, format, arguments));
        va_end(arguments);
        if (needed < room) {
            buffer->length += needed;
            return;
        }
    }
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_truncate(Buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
