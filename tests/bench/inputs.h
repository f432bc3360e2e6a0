/* inputs.h - the walks, stores and files that are timed. The library makes each on first use. */
#ifndef BENCH_INPUTS_H
#define BENCH_INPUTS_H

#include "store/session.h"

/* Random straight runs of one to five steps. Start with {.rng = ...}. */
typedef struct {
    Rng rng;
    Dir dir;
    int left;
} Stroll;

Dir stroll_on(Stroll *stroll);

/* Strolls from a start on the first seed where that many steps meet no battle or scene. Appends
 * their keys and returns the seed. */
int input_walk(const char *start, int steps, Buffer *keys);

/* The same from where the last run in a store has got to. */
void input_walk_on(const char *folder, int steps, Buffer *keys);

/* The last run in a store, as a spectator has it. */
Session *input_follow(const char *folder);
void input_unfollow(Session *session);

/* The latest turn of the last run in a store. */
int input_saved_commands(const char *folder);

/* One run in a store, and exported. */
typedef struct {
    const char *label, *folder, *script, *recording;
    int commands;
} Run;

/* A stroll round Gladstein, the only place where one can last. */
Run input_stroll(int steps);

/* The skilled bot's first win. */
Run input_win(void);

/* The folder of a store whose one run is the skilled bot's, stopped this many commands before the
 * first moment that fits. It plays seeds from *seed on until one has such a moment. */
const char *input_moment(bool (*fits)(const Game *game), int *seed, int commands_before);

/* The folder of a store with this many runs of ten steps. */
const char *input_short_runs(int count);

/* The folder of a mod that brings the data to about this many times its size. */
const char *input_mod(int times);

#endif
