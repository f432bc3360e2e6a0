/* feed.h - reads a script or recording from a file or pipe, never waiting for more than it must.
 * What it hands out has no byte order mark, and LF for every kind of line end. */
#ifndef RECORD_FEED_H
#define RECORD_FEED_H

#include "record/line.h"

enum { FEED_MAX_BYTES = 256 << 20 };

typedef struct {
    const char *name;
    int fd;
    Buffer held;
    size_t last, next; /* where in `held` the last line and the next one start */
    size_t total;
    bool begun, ended, after_cr, skipping;
} Feed;

/* The path - is standard input. */
bool feed_open(Feed *feed, const char *path, Error *error);
void feed_close(Feed *feed);

typedef enum { FEED_LINE, FEED_END, FEED_FAILED } FeedResult;

/* The line is valid until the next call. One that is too long comes cut, but still too long for
 * line_take. Standard output is flushed before any wait. */
FeedResult feed_line(Feed *feed, Span *line, Error *error);

/* Waits this long at most for something to read, and says whether there is. */
bool feed_await(const Feed *feed, int ms);

/* Makes the last line the next one again. */
void feed_unread(Feed *feed);

/* Hands over everything from the next line on. */
bool feed_rest(Feed *feed, Buffer *rest, Error *error);

/* True when the path names the file being read. */
bool feed_is_file(const Feed *feed, const char *path);

#endif
