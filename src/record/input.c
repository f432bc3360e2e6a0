#include "record/input.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool too_large(const Input *input, Error *error)
{
    return FAIL(error, STATUS_USAGE, "%s: this is over %d MB; give a script or recording",
                input->name, INPUT_MAX_BYTES >> 20);
}

static bool unreadable(const Input *input, Error *error)
{
    return FAIL(error, STATUS_USAGE, "%s: %s; give a readable script or recording", input->name,
                strerror(errno));
}

bool input_open(Input *input, const char *path, Error *error)
{
    bool is_standard = strcmp(path, "-") == 0;
    *input = (Input){.name = is_standard ? "stdin" : path};
    input->fd = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    bool ok = input->fd < 0 || fstat(input->fd, &status) != 0
                  ? unreadable(input, error)
                  : status.st_size <= INPUT_MAX_BYTES || too_large(input, error);
    if (!ok)
        input_close(input);
    return ok;
}

void input_close(Input *input)
{
    if (input->fd > STDIN_FILENO)
        close(input->fd);
    input->fd = -1;
    buffer_free(&input->held);
}

static size_t unify_line_ends(Input *input, char *bytes, size_t length)
{
    if (!input->after_cr && !memchr(bytes, '\r', length))
        return length;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        char c = bytes[i];
        if (c != '\n' || !input->after_cr)
            bytes[kept++] = (char)(c == '\r' ? '\n' : c);
        input->after_cr = c == '\r';
    }
    return kept;
}

static void drop_read_lines(Input *input)
{
    if (!input->next)
        return;
    size_t left = input->held.length - input->next;
    memmove(input->held.bytes, input->held.bytes + input->next, left);
    buffer_truncate(&input->held, left);
    input->last = input->next = 0;
}

static bool read_more(Input *input, Error *error)
{
    char bytes[1 << 16];
    drop_read_lines(input);
    fflush(stdout);
    ssize_t count;
    while ((count = read(input->fd, bytes, sizeof bytes)) < 0) {
        if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = input->fd, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return unreadable(input, error);
    }
    input->ended = count == 0;
    input->total += count;
    buffer_add_bytes(&input->held, bytes, unify_line_ends(input, bytes, count));
    return input->total <= INPUT_MAX_BYTES || too_large(input, error);
}

InputResult input_line(Input *input, Span *line, Error *error)
{
    for (;;) {
        Span rest = {buffer_text(&input->held) + input->next, input->held.length - input->next};
        size_t size = rest.length;
        bool any = span_cut_line(&rest, line);
        bool whole = any && line->length < size;
        if (!any && input->ended)
            return INPUT_END;
        if (!any || !(whole || input->ended || line->length > LINE_MAX_BYTES)) {
            if (!read_more(input, error))
                return INPUT_FAILED;
            continue;
        }
        size_t mark = input->begun ? 0 : text_bom_length(line->start);
        *line = (Span){line->start + mark, line->length - mark};
        input->begun = true;
        input->last = input->next + mark;
        input->next += size - rest.length;
        bool skipped = input->skipping;
        input->skipping = !whole;
        if (!skipped)
            return INPUT_LINE;
    }
}

void input_unread(Input *input)
{
    input->next = input->last;
    input->skipping = false;
}

bool input_rest(Input *input, Buffer *rest, Error *error)
{
    while (!input->ended) {
        if (!read_more(input, error))
            return false;
    }
    drop_read_lines(input);
    *rest = input->held;
    input->held = (Buffer){0};
    return true;
}

bool input_is_file(const Input *input, const char *path)
{
    struct stat ours, theirs;
    return fstat(input->fd, &ours) == 0 && S_ISREG(ours.st_mode) && stat(path, &theirs) == 0 &&
           ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
}
