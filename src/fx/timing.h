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
} ActivePass;

/* Fills in a show's effects and returns how many: none when it is not under way. */
int show_playing(const Staging *staging, const Show *show,
                 Playing playing[static SHOW_MAX_EFFECTS]);

/* A mark that loops on a figure. */
Playing mark_playing(const Staging *staging, int figure, Id effect);

/* How far the lights are down, from 0 to 1: once for all the landings, and a little for any effect.
 */
enum { LEAST_DIM_PERCENT = 25 };
float playing_dim(const Playing *playing);

/* Fills in one repeat of a pass on one target; false when the pass is not running.
 * `linger_ms` keeps it running for that long after its time. */
bool pass_activate(ActivePass *active, const Landing *landing, const Pass *pass, int target,
                   int repeat, int linger_ms);

/* The eased progress of a pass at a time since it began. */
float pass_progress(const Pass *pass, float time_ms);

static inline float sweep_at(Range sweep, float progress)
{
    return lerp((float)sweep.low, (float)sweep.high, progress);
}

static inline float active_sweep(const ActivePass *active, Range sweep)
{
    return sweep_at(sweep, active->progress);
}

static inline float active_percent(const ActivePass *active, Range sweep)
{
    return active_sweep(active, sweep) / 100;
}

/* How far a pattern has moved at the pass's speed. */
static inline float active_scroll(const ActivePass *active)
{
    return (float)active->pass->speed * active->seconds;
}

/* A spot, with the size of whatever it belongs to. */
Box active_spot(const ActivePass *active, Spot spot);

/* The pass's width and height at some progress, about a centre; `fit` adds the size of the box. */
Box active_extent(const ActivePass *active, Box fitted, float progress);

#endif
