/* piano_roll.h - a few bars of a score as a picture: chords above, then notes, then drums. */
#ifndef UI_SCREENS_PIANO_ROLL_H
#define UI_SCREENS_PIANO_ROLL_H

#include "fx/surface.h"
#include "music/score.h"

/* Draws the page of whole bars that holds `frame`, with what has not been played yet dimmed. The
 * page turns rather than scrolls, so that little of the screen changes from frame to frame.
 * Returns the frame at which its pointer next moves.
 * Requires: 0 <= frame < score->length; the area is at least 8 by 8. */
int piano_roll_draw(Surface *surface, Rect area, const Score *score, int frame);

#endif
