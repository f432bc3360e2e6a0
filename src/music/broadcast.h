/* broadcast.h - an endless WAV stream, written no faster than it is heard, so that a change of
 * track is never stuck behind much queued sound. */
#ifndef MUSIC_BROADCAST_H
#define MUSIC_BROADCAST_H

#include "music/deck.h"

/* Brings the choice up to date, or returns false to end the stream. The first call names a track.
 */
typedef bool TrackChooser(void *context, TrackChoice *choice);

/* Asks the chooser every 20 ms. Returns true when it ends the stream, and false with errno set
 * when the output fails: EPIPE when the listener has gone.
 * Requires: PART_MUSIC is read, and SIGPIPE is ignored. */
bool broadcast(int fd, const Content *content, TrackChooser *choose, void *context);

#endif
