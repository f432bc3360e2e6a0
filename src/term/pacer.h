/* pacer.h - measures the link, and keeps frames from queueing up on it.
 *
 * Nothing local shows a backlog, so every so many bytes the terminal is asked for its status. The
 * quickest answer gives the round trip, and the lateness of the others gives the rate. A terminal
 * that never answers is never waited for. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "ui/app.h"

#define PACER_QUESTION "\033[5n"

enum { PACER_QUESTIONS = 64 };

static inline Millis earlier(Millis a, Millis b)
{
    return a < b ? a : b;
}

static inline Millis later(Millis a, Millis b)
{
    return a > b ? a : b;
}

typedef enum {
    LINK_FAST,
    LINK_MIDDLING, /* under 4 Mbit/s: too slow for every colour of every frame */
    LINK_SLOW,     /* under 300 kbit/s */
} LinkSpeed;

typedef struct {
    Millis asked_at;
    int bytes; /* that the link had still to carry, of those since the question before */
} Question;

/* Start with a zeroed one, and ask before the first frame. For a terminal that is known to be far
 * away, start at LINK_MIDDLING: the first frame then waits for the answer, and goes in portions. */
typedef struct {
    Question questions[PACER_QUESTIONS]; /* those not yet answered, oldest first */
    int open;
    int unasked; /* bytes since the last question */
    int queued;  /* those of them that had not yet left, at sent_at */
    bool answers;
    bool keyed; /* set it on a key: its frame need not wait behind an animation */
    Millis sent_at, heard_at;
    Millis round_trip;
    double carried, carrying_ms; /* what the link took of late, and how long over it */
    int late_answers;            /* in a row */
    Millis late_ms;              /* how long the link took over those */
    LinkSpeed speed;
    Millis judged_at;
} Pacer;

/* Notes a frame's bytes. True when it is time to ask. */
bool pacer_sent(Pacer *pacer, int bytes, Millis now);
void pacer_asked(Pacer *pacer, Millis now);
void pacer_answered(Pacer *pacer, Millis now);

/* The time before which nothing should be sent, unless an answer comes. */
Millis pacer_clear_at(const Pacer *pacer, Millis now);

/* How long the link takes over so many bytes. */
int pacer_ms_for(const Pacer *pacer, int bytes);

/* The most bytes to send at once, so that a key never waits long behind them. */
int pacer_portion(const Pacer *pacer);

/* The time until which an answer may still be on its way, or 0 when none is owed. */
Millis pacer_owed_until(const Pacer *pacer);

#endif
