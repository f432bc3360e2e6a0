#include "term/pacer.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { FIRST_ANSWER_MS = 2000, LAPSED_MS = 3000, SILENT_MS = 10000, LAPSED_FRAME_MS = 250 };
enum { GREETING_MS = 400 };
enum { LATE_MS = 100, PORTION_MS = 50, LEAD_MS = 20, QUESTION_MS = 30 };
enum { SMALL_BACKLOG = 4000, BYTES_A_QUESTION = 1500, LEAST_PORTION = 200 };

/* One hiccup is not a slow link, and a link must stay good for a while to be trusted again. */
enum { PROOF_ANSWERS = 2, PROOF_MS = 300, PROBATION_MS = 2000, MEMORY_MS = 1000 };

/* In bytes a millisecond. */
static double rate(const Pacer *pacer)
{
    static const double guess = 10, least = 0.2;
    return pacer->carried > 0 ? fmax(pacer->carried / fmax(pacer->carrying_ms, 1), least) : guess;
}

static LinkSpeed speed_at(double bytes_a_ms)
{
    return bytes_a_ms >= 500 ? LINK_FAST : bytes_a_ms >= 37 ? LINK_MIDDLING : LINK_SLOW;
}

/* The link starts on a question's bytes when they come, or when it has finished those before. */
static Millis soonest_answer(const Pacer *pacer, Question question, Millis previous_answer)
{
    return later(question.asked_at + pacer->round_trip, previous_answer);
}

static Millis likely_answer(const Pacer *pacer, Question question, Millis previous_answer)
{
    return soonest_answer(pacer, question, previous_answer) +
           (Millis)(question.bytes / rate(pacer));
}

/* When the link will have carried all that has been asked after. */
static Millis drained_at(const Pacer *pacer)
{
    Millis last = pacer->heard_at;
    for (int i = 0; i < pacer->open; i++)
        last = likely_answer(pacer, pacer->questions[i], last);
    return last - pacer->round_trip;
}

bool pacer_sent(Pacer *pacer, int bytes, Millis now)
{
    if (pacer->answers && pacer->open && now >= pacer_owed_until(pacer)) {
        *pacer = (Pacer){0}; /* silent, until it next answers */
        return true;
    }
    /* Small frames that left one by one would otherwise seem to have gone all at once. */
    double gone = (double)later(now - later(pacer->sent_at, drained_at(pacer)), 0) * rate(pacer);
    pacer->queued = (int)fmin(fmax(pacer->queued - gone, 0) + bytes, INT_MAX / 2.0);
    pacer->keyed = false;
    pacer->sent_at = now;
    pacer->unasked = min_int(pacer->unasked + bytes, INT_MAX / 2);
    if (!pacer->answers)
        return pacer->open == 1 && !pacer->questions[0].bytes && pacer->unasked;
    bool is_due = pacer->unasked >= BYTES_A_QUESTION ||
                  (pacer->speed != LINK_FAST && pacer->unasked >= rate(pacer) * QUESTION_MS);
    return is_due && pacer->open < PACER_QUESTIONS;
}

void pacer_asked(Pacer *pacer, Millis now)
{
    pacer->questions[pacer->open++] = (Question){now, pacer->queued};
    pacer->unasked = pacer->queued = 0;
}

static void judge(Pacer *pacer, Question question, Millis taken, Millis now)
{
    /* Portions keep a queue short, so then it is enough that the link was given all it could take.
     */
    bool was_pressed = now - question.asked_at - pacer->round_trip > LATE_MS ||
                       (pacer->speed != LINK_FAST && question.bytes >= rate(pacer) * QUESTION_MS);
    bool is_late = was_pressed && speed_at(question.bytes / fmax((double)taken, 1)) > pacer->speed;
    pacer->late_answers = is_late ? pacer->late_answers + 1 : 0;
    pacer->late_ms = is_late ? pacer->late_ms + taken : 0;
    LinkSpeed speed = pacer->speed;
    if (pacer->late_answers >= PROOF_ANSWERS && pacer->late_ms >= PROOF_MS)
        speed = speed_at(rate(pacer));
    else if (now >= pacer->judged_at + PROBATION_MS && speed_at(rate(pacer) / 1.5) < speed)
        speed = speed_at(rate(pacer) / 1.5);
    if (speed != pacer->speed)
        pacer->judged_at = now;
    pacer->speed = speed;
}

void pacer_answered(Pacer *pacer, Millis now)
{
    if (!pacer->open) { /* to a forgotten question, so the times taken of late are wrong */
        pacer->round_trip = LAPSED_MS;
        return;
    }
    Question question = pacer->questions[0];
    memmove(pacer->questions, pacer->questions + 1, --pacer->open * sizeof question);
    if (!pacer->answers || now - question.asked_at < pacer->round_trip)
        pacer->round_trip = now - question.asked_at;
    Millis taken = now - soonest_answer(pacer, question, pacer->heard_at);
    if (question.bytes >= LEAST_PORTION) {
        double kept = 0.8 * exp(-(double)taken / MEMORY_MS);
        pacer->carried = pacer->carried * kept + question.bytes;
        pacer->carrying_ms = pacer->carrying_ms * kept + (double)taken;
        judge(pacer, question, taken, now);
    }
    pacer->answers = true;
    pacer->heard_at = now;
}

Millis pacer_clear_at(const Pacer *pacer, Millis now)
{
    if (!pacer->open)
        return 0;
    if (!pacer->answers)
        return pacer->speed == LINK_FAST ? 0 : pacer->questions[0].asked_at + GREETING_MS;
    Millis first = likely_answer(pacer, pacer->questions[0], pacer->heard_at);
    int64_t backlog = 0;
    for (int i = 0; i < pacer->open; i++)
        backlog += pacer->questions[i].bytes;
    int trifle = pacer->speed == LINK_FAST ? SMALL_BACKLOG : LEAST_PORTION;
    if (backlog < (pacer->keyed ? 2 * trifle : trifle))
        return 0;
    if (now > first + LATE_MS)
        return later(first + LAPSED_MS, pacer->keyed ? 0 : pacer->sent_at + LAPSED_FRAME_MS);
    return drained_at(pacer) - LEAD_MS;
}

int pacer_ms_for(const Pacer *pacer, int bytes)
{
    return (int)fmin(bytes / rate(pacer), INT_MAX);
}

int pacer_portion(const Pacer *pacer)
{
    if (pacer->speed == LINK_FAST || !pacer->answers)
        return INT_MAX;
    return (int)fmin(fmax(rate(pacer) * PORTION_MS, LEAST_PORTION), INT_MAX);
}

Millis pacer_owed_until(const Pacer *pacer)
{
    if (!pacer->open)
        return 0;
    if (!pacer->answers)
        return pacer->questions[0].asked_at + FIRST_ANSWER_MS;
    return likely_answer(pacer, pacer->questions[0], pacer->heard_at) + SILENT_MS;
}
