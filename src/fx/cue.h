/* cue.h - one landing of a show: when its passes run, and where its spots are on the stage. */
#ifndef FX_CUE_H
#define FX_CUE_H

#include "content/kinds/effect.h"
#include "content/kinds/material.h"
#include "fx/plane.h"
#include "fx/stage.h"

typedef struct {
    const Stage *stage;
    const Effect *effect;
    int caster;
    unsigned targets, missed;
    int first;       /* of the targets */
    bool is_opening; /* the first of its show's landings */
    int time_ms;     /* on the effect's own timeline, so perhaps outside it */
    float size;      /* 1 is normal */
    float facing;    /* 1 to the right, -1 to the left */
    uint64_t seed;
} Cue;

/* One pass at one moment. */
typedef struct {
    const Cue *cue;
    const Pass *pass;
    const Material *material;
    const char *glyphs; /* never empty */
    int target;
    int time_ms;    /* since the pass began */
    float seconds;  /* the same */
    float progress; /* 0 to 1, eased */
    float power;    /* 1 is full */
    uint64_t seed;
} Beat;

/* Fills in a cue for each landing and returns how many: none when the show is not under way. */
int cues_of_show(const Stage *stage, const Show *show, Cue cues[static SHOW_MAX_LANDINGS]);

/* The cue of a mark that loops on a figure. */
Cue cue_of_mark(const Stage *stage, int figure, Id effect);

/* Starts a beat for one repeat of a pass on one target; false when the pass is not running.
 * `linger_ms` keeps it running for that long after its time. */
bool beat_start(Beat *beat, const Cue *cue, const Pass *pass, int target, int repeat,
                int linger_ms);

/* The eased progress of a pass at a time since it began. */
float pass_progress(const Pass *pass, float time_ms);

static inline float sweep_at(Range sweep, float progress)
{
    return lerp((float)sweep.low, (float)sweep.high, progress);
}

static inline float beat_sweep(const Beat *beat, Range sweep)
{
    return sweep_at(sweep, beat->progress);
}

static inline float beat_percent(const Beat *beat, Range sweep)
{
    return beat_sweep(beat, sweep) / 100;
}

Box figure_box(const Stage *stage, int figure);

/* A spot, with the size of whatever it belongs to. */
Box beat_spot(const Beat *beat, Spot spot);

/* The pass's width and height at some progress, about a centre; `fit` adds the size of the box. */
Box beat_extent(const Beat *beat, Box fitted, float progress);

#endif
