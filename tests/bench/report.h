/* report.h - samples, and the printing of each figure beside its target. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "base/common.h"

/* A zeroed Samples is empty, and every figure of an empty one is 0. */
typedef struct {
    double *values; /* in rising order */
    int count, capacity;
} Samples;

void samples_add(Samples *samples, double value);
void samples_free(Samples *samples);
double samples_percentile(const Samples *samples, int percent);
double samples_median(const Samples *samples);
double samples_mean(const Samples *samples);

typedef struct {
    enum { NO_TARGET, AT_MOST, AT_LEAST, TIMES_PEER } kind;
    double limit;
    const char *peer;
    double peer_figure; /* 0 when the peer was not measured */
} Target;

static inline Target no_target(void)
{
    return (Target){.kind = NO_TARGET};
}

static inline Target at_most(double limit)
{
    return (Target){.kind = AT_MOST, .limit = limit};
}

static inline Target at_least(double limit)
{
    return (Target){.kind = AT_LEAST, .limit = limit};
}

static inline Target times_peer(double most, const char *peer, double figure)
{
    return (Target){TIMES_PEER, most, peer, figure};
}

void report_section(const char *name, const char *title);
void report(const char *label, double figure, const char *unit, Target target);

/* How a cost grew when its job did, which must be no faster. */
void report_growth(const char *what, double small, double large, int job_growth);
void report_end(void);

#endif
