/* timing.h - from a show and a time to the passes that are running, and where their spots are. */
#ifndef FX_TIMING_H
#define FX_TIMING_H

#include "content/kinds/effect.h"
#include "content/kinds/material.h"
#include "fx/staging.h"

/* One playing of an effect: a triple casting has three. */
typedef struct {
    const Staging *staging;
    const Effect *effect;
    int caster;
    unsigned targets, missed;
    int first;       /* of the targets */
    bool is_opening; /* the first of its show's landings */
    int time_ms;     /* on the effect's own timeline, so perhaps outside it */
    float size;      /* 1 is normal */
    float facing;    /* 1 to the right, -1 to the left */
    uint64_t seed;
} Landing;

/* The landings of one effect that is under way. */
typedef struct {
    int count;
    Landing landings[SHOW_MAX_LANDINGS];
} Playing;

/* One pass at one moment. */
typedef struct {
    const Landing *landing;
    const Pass *pass;
    const Material *material;
    const char *glyphs; /* never empty */
    int target;
    int time_ms;    /* since the pass began */
    float seconds;  /* the same */
    float progress; /* 0 to 1, eased */
    float power;    /* 1 is full */
    uint64_t seed;
} Moment;

/* Fills in a show's effects and returns how many: none when it is not under way. */
int show_playing(const Staging *staging, const Show *show,
                 Playing playing[static SHOW_MAX_EFFECTS]);

/* A mark that loops on a figure. */
Playing mark_playing(const Staging *staging, int figure, Id effect);

/* The moment of one repeat of a pass on one target; false when the pass is not running.
 * `linger_ms` keeps it running for that long after its time. */
bool moment_start(Moment *moment, const Landing *landing, const Pass *pass, int target, int repeat,
                  int linger_ms);

/* The eased progress of a pass at a time since it began. */
float pass_progress(const Pass *pass, float time_ms);

static inline float sweep_at(Range sweep, float progress)
{
    return lerp((float)sweep.low, (float)sweep.high, progress);
}

static inline float moment_sweep(const Moment *moment, Range sweep)
{
    return sweep_at(sweep, moment->progress);
}

static inline float moment_percent(const Moment *moment, Range sweep)
{
    return moment_sweep(moment, sweep) / 100;
}

/* How far a pattern has moved at the pass's speed. */
static inline float moment_scroll(const Moment *moment)
{
    return (float)moment->pass->speed * moment->seconds;
}

/* A spot, with the size of whatever it belongs to. */
Box moment_spot(const Moment *moment, Spot spot);

/* The pass's width and height at some progress, about a centre; `fit` adds the size of the box. */
Box moment_extent(const Moment *moment, Box fitted, float progress);

#endif
