#include "record/feed.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool too_large(const Feed *feed, Error *error)
{
    return FAIL(error, STATUS_USAGE, "%s: this is over %d MB; give a smaller file", feed->name,
                FEED_MAX_BYTES >> 20);
}

static bool unreadable(const Feed *feed, Error *error)
{
    return FAIL(error, STATUS_USAGE, "%s: %s; give a file that can be read", feed->name,
                strerror(errno));
}

bool feed_open(Feed *feed, const char *path, Error *error)
{
    bool is_standard = strcmp(path, "-") == 0;
    *feed = (Feed){.name = is_standard ? "stdin" : path};
    feed->fd = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    bool ok = feed->fd < 0 || fstat(feed->fd, &status) != 0
                  ? unreadable(feed, error)
                  : status.st_size <= FEED_MAX_BYTES || too_large(feed, error);
    if (!ok)
        feed_close(feed);
    return ok;
}

void feed_close(Feed *feed)
{
    if (feed->fd > STDIN_FILENO)
        close(feed->fd);
    feed->fd = -1;
    buffer_free(&feed->held);
}

static size_t unify_line_ends(Feed *feed, char *bytes, size_t length)
{
    if (!feed->after_cr && !memchr(bytes, '\r', length))
        return length;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        char c = bytes[i];
        if (c != '\n' || !feed->after_cr)
            bytes[kept++] = (char)(c == '\r' ? '\n' : c);
        feed->after_cr = c == '\r';
    }
    return kept;
}

static void drop_read_lines(Feed *feed)
{
    if (!feed->next)
        return;
    size_t left = feed->held.length - feed->next;
    memmove(feed->held.bytes, feed->held.bytes + feed->next, left);
    buffer_truncate(&feed->held, left);
    feed->last = feed->next = 0;
}

static bool read_more(Feed *feed, Error *error)
{
    char bytes[1 << 16];
    drop_read_lines(feed);
    fflush(stdout);
    ssize_t count;
    while ((count = read(feed->fd, bytes, sizeof bytes)) < 0) {
        if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = feed->fd, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return unreadable(feed, error);
    }
    feed->ended = count == 0;
    feed->total += count;
    buffer_add_bytes(&feed->held, bytes, unify_line_ends(feed, bytes, count));
    return feed->total <= FEED_MAX_BYTES || too_large(feed, error);
}

FeedResult feed_line(Feed *feed, Span *line, Error *error)
{
    for (;;) {
        Span rest = {buffer_text(&feed->held) + feed->next, feed->held.length - feed->next};
        size_t size = rest.length;
        bool any = span_cut_line(&rest, line);
        bool whole = any && line->length < size;
        if (!any && feed->ended)
            return FEED_END;
        if (!any || !(whole || feed->ended || line->length > LINE_MAX_BYTES)) {
            if (!read_more(feed, error))
                return FEED_FAILED;
            continue;
        }
        size_t mark = feed->begun ? 0 : text_bom_length(line->start);
        *line = (Span){line->start + mark, line->length - mark};
        feed->begun = true;
        feed->last = feed->next + mark;
        feed->next += size - rest.length;
        bool skipped = feed->skipping;
        feed->skipping = !whole;
        if (!skipped)
            return FEED_LINE;
    }
}

bool feed_await(const Feed *feed, int ms)
{
    if (feed->ended || feed->next < feed->held.length)
        return true;
    fflush(stdout);
    return poll(&(struct pollfd){.fd = feed->fd, .events = POLLIN}, 1, ms) != 0;
}

void feed_unread(Feed *feed)
{
    feed->next = feed->last;
    feed->skipping = false;
}

bool feed_rest(Feed *feed, Buffer *rest, Error *error)
{
    while (!feed->ended) {
        if (!read_more(feed, error))
            return false;
    }
    drop_read_lines(feed);
    *rest = feed->held;
    feed->held = (Buffer){0};
    return true;
}

bool feed_is_file(const Feed *feed, const char *path)
{
    struct stat ours, theirs;
    return fstat(feed->fd, &ours) == 0 && S_ISREG(ours.st_mode) && stat(path, &theirs) == 0 &&
           ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
}
