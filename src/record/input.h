/* input.h - reads a script or recording from a file or pipe, never waiting for more than it must.
 * What it hands out has no byte order mark, and LF for every kind of line end. */
#ifndef RECORD_INPUT_H
#define RECORD_INPUT_H

#include "record/line.h"

enum { INPUT_MAX_BYTES = 256 << 20 };

typedef struct {
    const char *name;
    int fd;
    Buffer held;
    size_t last, next; /* where in `held` the last line and the next one start */
    size_t total;
    bool begun, ended, after_cr, skipping;
} Input;

/* The path - is standard input. */
bool input_open(Input *input, const char *path, Error *error);
void input_close(Input *input);

typedef enum { INPUT_LINE, INPUT_END, INPUT_FAILED } InputResult;

/* The line is valid until the next call. One that is too long comes cut, but still too long for
 * line_take. Standard output is flushed before any wait. */
InputResult input_line(Input *input, Span *line, Error *error);

/* Makes the last line the next one again. */
void input_unread(Input *input);

/* Hands over everything from the next line on. */
bool input_rest(Input *input, Buffer *rest, Error *error);

/* True when the path names the file being read. */
bool input_is_file(const Input *input, const char *path);

#endif
