/* recorder.h - writes a recording as it is played. What a full disk refuses is kept for later. */
#ifndef RECORD_RECORDER_H
#define RECORD_RECORDER_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    char *path; /* NULL while closed */
    int fd;
    bool emptied;
    Buffer pending; /* add to this, then flush */
} Recorder;

/* Refuses a file that holds anything but a recording, or that another is writing. An old
 * recording stays until the first flush. */
bool recorder_open(Recorder *recorder, const char *path, Error *error);
bool recorder_flush(Recorder *recorder, Error *error);

/* Drops what is pending. Takes a zeroed Recorder. */
void recorder_close(Recorder *recorder);

#endif
