/* crowding.h - on a server that is short of processor time, animation makes way for keys.
 *
 * A frame that is finished later than its own work explains has waited for the processor. The
 * longer such waits are, the longer the game rests before a frame that no key asked for. */
#ifndef TERM_CROWDING_H
#define TERM_CROWDING_H

#include "ui/app.h"

/* Start with a zeroed one. */
typedef struct {
    int rest_ms;
    Millis rest_until;
} Crowding;

/* A clock that runs only while this process does not. */
double crowding_clock_ms(void);

void crowding_note_frame(Crowding *crowding, double waited_ms, Millis now);

#endif
