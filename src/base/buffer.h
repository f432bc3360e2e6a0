/* buffer.h - text that grows. A zeroed Buffer is empty. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/common.h"

typedef struct {
    char *bytes; /* ends in a NUL once anything was added; read it through buffer_text */
    size_t length, capacity;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char c);
void buffer_add_int(Buffer *buffer, int64_t number);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Never NULL; valid until the next change. */
const char *buffer_text(const Buffer *buffer);
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_free(Buffer *buffer);

#endif
