/* pacer.h - keeps frames from queueing up on a slow link.
 *
 * Nothing local shows a backlog, so every so many bytes the terminal is asked for its status, and
 * frames wait while too much is unanswered. A terminal that never answers is never waited for. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "ui/app.h"

#define PACER_QUESTION "\033[5n"

enum { PACER_QUESTIONS = 8 };

/* Start with a zeroed one, and pacer_asked. */
typedef struct {
    int covers[PACER_QUESTIONS]; /* the bytes before each open question, oldest first */
    int open;
    int unasked; /* bytes since the last question */
    bool answers;
    bool keyed;      /* set it on a key: its frame need not wait behind an animation */
    Millis heard_at; /* the last answer, or the question that began the wait */
} Pacer;

/* Notes a frame's bytes. True when it is time to ask. */
bool pacer_sent(Pacer *pacer, int bytes);
void pacer_asked(Pacer *pacer, Millis now);
void pacer_answered(Pacer *pacer, Millis now);

/* The time before which no frame should be sent, unless an answer comes. */
Millis pacer_clear_at(const Pacer *pacer);

/* How long to stay for answers that would otherwise land in the user's shell. */
Millis pacer_settled_at(const Pacer *pacer);

#endif
