/* broadcast.h - an endless WAV stream, written no faster than it is heard, so that a change of
 * track is never stuck behind much queued sound. */
#ifndef MUSIC_BROADCAST_H
#define MUSIC_BROADCAST_H

#include "content/content.h"

enum { BROADCAST_END = -1 };

/* Returns the track that should play now, 0 for silence, or BROADCAST_END. */
typedef Id TrackChooser(void *context);

/* Asks the chooser every 20 ms. Returns true when it ends the stream, and false with errno set
 * when the output fails: EPIPE when the listener has gone.
 * Requires: PART_MUSIC is read, and SIGPIPE is ignored. */
bool broadcast(int fd, const Content *content, TrackChooser *choose, void *context);

#endif
