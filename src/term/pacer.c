#include "term/pacer.h"

#include <string.h>

/* The window is a quarter of a second at 128 kbit/s. */
enum { WINDOW_BYTES = 4000, BYTES_A_QUESTION = 1500 };
enum { ANSWER_MS = 3000, PARTING_MS = 1000, FIRST_ANSWER_MS = 400 };

bool pacer_sent(Pacer *pacer, int bytes)
{
    pacer->keyed = false;
    pacer->unasked = min_int(pacer->unasked + bytes, WINDOW_BYTES);
    return pacer->answers && pacer->unasked >= BYTES_A_QUESTION;
}

void pacer_asked(Pacer *pacer, Millis now)
{
    if (pacer->open == PACER_QUESTIONS || (pacer->open && now >= pacer->heard_at + ANSWER_MS))
        *pacer = (Pacer){0}; /* it has fallen silent, until it next answers */
    if (!pacer->open)
        pacer->heard_at = now;
    pacer->covers[pacer->open++] = pacer->unasked;
    pacer->unasked = 0;
}

void pacer_answered(Pacer *pacer, Millis now)
{
    pacer->answers = true;
    pacer->heard_at = now;
    if (pacer->open)
        memmove(pacer->covers, pacer->covers + 1, --pacer->open * sizeof *pacer->covers);
}

Millis pacer_clear_at(const Pacer *pacer)
{
    int unanswered = 0;
    for (int i = 0; i < pacer->open; i++)
        unanswered += pacer->covers[i];
    int window = pacer->keyed ? 2 * WINDOW_BYTES : WINDOW_BYTES;
    return pacer->answers && unanswered >= window ? pacer->heard_at + ANSWER_MS : 0;
}

Millis pacer_settled_at(const Pacer *pacer)
{
    return pacer->open ? pacer->heard_at + (pacer->answers ? PARTING_MS : FIRST_ANSWER_MS) : 0;
}
