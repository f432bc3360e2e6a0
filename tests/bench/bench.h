/* bench.h - what the sections of the benchmark share. It all runs in a scratch folder. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "content/content.h"

#include <stdnoreturn.h>

typedef struct {
    const char *program, *empty_game, *scratch; /* absolute paths */
    Content *content;
    bool quick;
} Bench;

extern Bench bench;

enum { MOST_DIRTY_KB = 1450 };

#define EMPTY_GAME_LABEL "an empty game on our libraries"
#define EMPTY_GAME_SHOWS "Ready"

/* Of all the effects, it changes the most cells. */
#define BUSY_EFFECT "maelstrom"

/* A size or a number of repeats, which the quick mode cuts down. */
static inline int sized(int full, int quick)
{
    return bench.quick ? quick : full;
}

noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1);

/* Formatted text that lasts until the benchmark ends. */
const char *phrase(const char *format, ...) PRINTF_LIKE(1);

double clock_ms(void);

void bench_start(void);
void bench_keys(void);
void bench_link(void);
void bench_campaign(void);
void bench_moments(void);
void bench_effects(void);
void bench_explore(void);
void bench_seek(void);
void bench_replay(void);
void bench_store(void);
void bench_tools(void);
void bench_sight(void);

#endif
