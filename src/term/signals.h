/* signals.h - turns signals into bytes on a pipe, and restores the terminal after a crash. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "base/common.h"

/* Call it before ncurses starts, which then installs no handlers of its own. Returns a descriptor
 * to poll, or -1. A signal to end that is not obeyed in two seconds, as when the terminal has
 * stopped reading, kills the process. */
int signals_catch(void);
void signals_release(void);

/* Costs no system call. */
bool signals_have_come(void);

/* The next signal that came, or 0. */
int signals_take(void);

/* Exits with STATUS_SYSTEM after this long, even from a write that is never read, unless it is
 * called again first. */
void signals_set_deadline(int seconds);

/* Stops this process, or its whole job as Ctrl-Z does, and returns once it is continued. */
void signals_suspend(bool whole_job);

/* Notes the terminal's modes, to be put back with `farewell` on a crash or an exit(). NULL when
 * the terminal has been given back. */
void signals_guard_terminal(const char *farewell);

#endif
