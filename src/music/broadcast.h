/* broadcast.h - an endless WAV stream, written no faster than it is heard, so that a change of
 * track is never stuck behind much queued sound. */
#ifndef MUSIC_BROADCAST_H
#define MUSIC_BROADCAST_H

#include "music/deck.h"

/* Tells the deck what to play, or returns false to end the stream. */
typedef bool DeckTender(void *context, Deck *deck);

/* How far the stream runs ahead of the clock, to ride out a late tick: over a link, and on this
 * machine, where a sound should come with its picture. */
enum { LEAD_MS_REMOTE = 140, LEAD_MS_LOCAL = 90 };

/* Calls the tender every 20 ms. Returns true when it ends the stream, and false with errno set
 * when the output fails: EPIPE when the listener has gone.
 * Requires: PART_MUSIC is read, and SIGPIPE is ignored. */
bool broadcast(int fd, const Content *content, int lead_ms, DeckTender *tend, void *context);

#endif
