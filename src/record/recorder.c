#include "record/recorder.h"

#include "base/text.h"
#include "record/header.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool may_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    char start[sizeof RECORDING_MARK + 3] = {0};
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool was_read = read(fd, start, sizeof start - 1) > 0;
    close(fd);
    return was_read &&
           strncmp(start + text_bom_length(start), RECORDING_MARK, strlen(RECORDING_MARK)) == 0;
}

bool recorder_open(Recorder *recorder, const char *path, Error *error)
{
    if (!may_replace(path))
        return FAIL(error, STATUS_USAGE,
                    "%s: this file is not a recording, so it was left alone; give --record "
                    "another name",
                    path);
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0)
        return FAIL(error, STATUS_SYSTEM, "%s: %s; give --record a file that you can write", path,
                    strerror(errno));
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && flock(fd, LOCK_EX | LOCK_NB) != 0 &&
        errno == EWOULDBLOCK) {
        close(fd);
        return FAIL(error, STATUS_SYSTEM,
                    "%s: another game is recording to this file; give --record another name", path);
    }
    *recorder = (Recorder){.path = memory_text(path), .fd = fd};
    return true;
}

static bool unwritable(const Recorder *recorder, Error *error)
{
    return FAIL(error, STATUS_SYSTEM,
                "%s: the recording cannot be written (%s); make room for it and try again",
                recorder->path, strerror(errno));
}

bool recorder_flush(Recorder *recorder, Error *error)
{
    Buffer *pending = &recorder->pending;
    /* A pipe or device cannot be emptied, and need not be. */
    if (pending->length && !recorder->emptied && ftruncate(recorder->fd, 0) != 0 && errno != EINVAL)
        return unwritable(recorder, error);
    while (pending->length) {
        recorder->emptied = true;
        ssize_t written = write(recorder->fd, pending->bytes, pending->length);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return unwritable(recorder, error);
        memmove(pending->bytes, pending->bytes + written, pending->length - written);
        buffer_truncate(pending, pending->length - written);
    }
    return true;
}

void recorder_close(Recorder *recorder)
{
    if (recorder->path)
        close(recorder->fd);
    free(recorder->path);
    buffer_free(&recorder->pending);
    *recorder = (Recorder){0};
}
