/* ranking.h - which runs count for the scores, and on which board. */
#ifndef STORE_RANKING_H
#define STORE_RANKING_H

#include "base/seed.h"

/* Why a run is practice. X(constant, stored name, in a list, as it is told to the player) */
#define PRACTICES(X)                                                                          \
    X(PRACTICE_NONE, "", "", "")                                                              \
    X(PRACTICE_UNSAID, "unranked", "unranked", "it was begun so")                             \
    X(PRACTICE_UNSAVED, "unsaved", "unsaved", "nothing here is saved")                        \
    X(PRACTICE_MODDED, "modded", "modded", "it is played with a mod")                         \
    X(PRACTICE_START, "start", "unranked", "it starts part of the way down")                  \
    X(PRACTICE_TAKEN_OVER, "taken-over", "unranked", "it was taken over from a recording")    \
    X(PRACTICE_PIPED, "piped", "unranked", "commands come to it from a pipe, not a terminal") \
    X(PRACTICE_BOT, "auto", "unranked", "the built-in player did more than finish a fight")   \
    X(PRACTICE_REPEAT, "repeat", "unranked", "you have played this seed before")              \
    X(PRACTICE_OTHER_DAY, "other-day", "unranked", "a daily counts only on its own day")

typedef enum { PRACTICES(AS_CONSTANT) } Practice;

extern const char *const practice_names[], *const practice_briefs[], *const practice_reasons[];

#define DAILY_PREFIX "daily-"

enum { DAY_SECONDS = 24 * 3600, DAILY_SIZE = sizeof DAILY_PREFIX "2031-04-09" };

/* "daily-2031-04-09", by the date in UTC. */
Seed daily_at(int64_t time);

/* When the day begins that a daily seed names, or -1 for any other text. */
int64_t daily_start(const char *seed);

/* A daily must be begun on its day, and has until 02:00 UTC to end. From then on nobody can gain by
 * knowing it. Both are false for any other seed. */
bool daily_can_begin(const char *seed, int64_t now);
bool daily_is_open(const char *seed, int64_t now);

/* Whether a server's seed that goes by this name must still be kept from its player. */
bool seed_is_withheld(const char *name, bool run_can_still_rank, int64_t now);

#endif
