/* term.h - runs an App on the user's terminal. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "ui/app.h"

typedef enum {
    TERMINAL_READY,
    TERMINAL_MISSING, /* standard input or output is something else */
    TERMINAL_DUMB,    /* it shows only lines of text */
} TerminalKind;

TerminalKind term_kind(void);

/* Returns, with the terminal as it was found, once the last screen has closed or app->error is
 * set. The result is 0, or the signal that ended it; a lost terminal counts as SIGHUP.
 * Requires: TERMINAL_READY. */
int term_run(App *app);

#endif
