#include "fx/cue.h"

#include "base/hash.h"
#include "content/kinds/sprite.h"
#include "fx/familiar.h"
#include "fx/noise.h"

enum { LANDING_GAP_MS = 170, MIN_PERCENT = 25, MAX_PERCENT = 400 };

static int percent_or_normal(int percent)
{
    return percent ? clamp_int(percent, MIN_PERCENT, MAX_PERCENT) : 100;
}

static int landing_count(const Show *show)
{
    return clamp_int(show->landings, 1, SHOW_MAX_LANDINGS);
}

/* From a time on one landing's timeline to the time since the show began. */
static int show_time(const Show *show, int landing, int time_ms)
{
    return show->effect
               ? (time_ms + landing * LANDING_GAP_MS) * 100 / percent_or_normal(show->speed)
               : 0;
}

int show_duration(const Content *content, const Show *show)
{
    return show_time(show, landing_count(show) - 1, effect_of(content, show->effect)->duration);
}

int show_impact(const Content *content, const Show *show, int landing)
{
    return show_time(show, clamp_int(landing, 0, landing_count(show) - 1),
                     effect_of(content, show->effect)->impact);
}

static Cue cue_of(const Stage *stage, Id effect, int caster, uint64_t seed)
{
    return (Cue){.stage = stage,
                 .effect = effect_of(stage->content, effect),
                 .caster = caster,
                 .targets = 1U << caster,
                 .first = caster,
                 .is_opening = true,
                 .size = 1,
                 .facing = stage->figures[caster].faces_left ? -1 : 1,
                 .seed = seed};
}

int cues_of_show(const Stage *stage, const Show *show, Cue cues[static SHOW_MAX_LANDINGS])
{
    if (show->time_ms < 0 || show->time_ms >= show_duration(stage->content, show) ||
        show->caster < 0 || show->caster >= stage->count)
        return 0;
    Cue cue = cue_of(stage, show->effect, show->caster, show->seed);
    cue.size = (float)percent_or_normal(show->size) / 100;
    cue.time_ms = show->time_ms * percent_or_normal(show->speed) / 100;
    for (int i = 0; i < landing_count(show); i++) {
        unsigned targets = show->targets[i] & ((1U << stage->count) - 1);
        cue.targets = targets ? targets : cue.targets;
        cue.first =
            __builtin_ctz(cue.targets & show->aimed ? cue.targets & show->aimed : cue.targets);
        cue.missed = show->missed[i];
        cues[i] = cue;
        cue.is_opening = false;
        cue.time_ms -= LANDING_GAP_MS;
        cue.seed = hash_number(cue.seed, i);
    }
    return landing_count(show);
}

Cue cue_of_mark(const Stage *stage, int figure, Id effect)
{
    Cue cue = cue_of(stage, effect, figure, 0);
    unsigned clock = (unsigned)stage->clock_ms + (unsigned)(figure * 3 * FX_REST_FRAME_MS);
    cue.time_ms = (int)(clock % cue.effect->duration);
    cue.seed = hash_number(hash_number(effect, figure), clock / cue.effect->duration);
    return cue;
}

static float eased(Ease ease, float t)
{
    const float jab_peak = 0.3f, stall_point = 0.62f;
    switch (ease) {
    case EASE_IN:
        return t * t;
    case EASE_OUT:
        return t * (2 - t);
    case EASE_SMOOTH:
        return t * t * (3 - 2 * t);
    case EASE_PULSE:
        return parabola(t);
    case EASE_JAB:
        return t < jab_peak ? t / jab_peak : powf((1 - t) / (1 - jab_peak), 2);
    case EASE_STALL:
        return 0.15f * t + (t < stall_point
                                ? 0.6f * (1 - powf(1 - t / stall_point, 3))
                                : 0.6f + 0.25f * powf((t - stall_point) / (1 - stall_point), 4));
    default:
        return t;
    }
}

float pass_progress(const Pass *pass, float time_ms)
{
    int length = max_int(pass->time.high - pass->time.low, 1);
    return eased(pass->ease, clamp_unit(time_ms / (float)length));
}

static float envelope(const Pass *pass, int time_ms)
{
    int left = pass->time.high - pass->time.low - time_ms;
    return (pass->fade_in ? clamp_unit((float)time_ms / (float)pass->fade_in) : 1) *
           (pass->fade_out ? clamp_unit((float)left / (float)pass->fade_out) : 1);
}

bool beat_start(Beat *beat, const Cue *cue, const Pass *pass, int target, int repeat, int linger_ms)
{
    int rank = __builtin_popcount(cue->targets & ((1U << target) - 1));
    int time_ms = cue->time_ms - pass->time.low - repeat * pass->every - rank * pass->stagger;
    bool is_over = time_ms >= pass->time.high - pass->time.low + linger_ms && !pass->hold;
    if (time_ms < 0 || is_over || cue->time_ms >= cue->effect->duration ||
        (pass->once && !cue->is_opening))
        return false;
    /* Passes that share their times share their luck, so a bolt and its flash go together. */
    uint64_t seed = hash_number(hash_number(cue->seed, pass->time.low), repeat * 32 + target);
    if (noise_white(seed, 0, 0) * 100 >= (float)pass->chance)
        return false;
    time_ms -= time_ms % pass->step;
    const Material *material = material_of(cue->stage->content, pass->material);
    *beat = (Beat){.cue = cue,
                   .pass = pass,
                   .material = material,
                   .glyphs = *pass->glyphs    ? pass->glyphs
                             : pass->material ? material->glyphs
                                              : ".:*#",
                   .target = target,
                   .time_ms = time_ms,
                   .seconds = (float)time_ms / 1000,
                   .progress = pass_progress(pass, (float)time_ms),
                   .seed = seed};
    beat->power = beat_percent(beat, pass->power) * envelope(pass, time_ms);
    return true;
}

Box figure_box(const Stage *stage, int figure)
{
    const Picture *art = &sprite_of(stage->content, stage->figures[figure].sprite)->art;
    Pos at = stage->figures[figure].at;
    float width = (float)art->width, height = (float)art->height;
    return (Box){{(float)at.x + width / 2, (float)at.y + height / 2}, width, height};
}

static Box group_box(const Cue *cue)
{
    Point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < cue->stage->count; i++) {
        if (!(cue->targets >> i & 1))
            continue;
        Box box = figure_box(cue->stage, i);
        low.x = fminf(low.x, box.centre.x - box.width / 2);
        low.y = fminf(low.y, box.centre.y - box.height / 2);
        high.x = fmaxf(high.x, box.centre.x + box.width / 2);
        high.y = fmaxf(high.y, box.centre.y + box.height / 2);
    }
    return (Box){point_lerp(low, high, 0.5f), high.x - low.x, high.y - low.y};
}

static Box owner_of(const Beat *beat, Spot spot)
{
    const Cue *cue = beat->cue;
    float width = (float)cue->stage->area.width, height = (float)cue->stage->area.height;
    if (spot >= SPOT_STAGE)
        return (Box){{width / 2, height / 2}, width, height};
    if (spot >= SPOT_GROUP)
        return group_box(cue);
    if (spot == SPOT_FIRST)
        return figure_box(cue->stage, cue->first);
    return figure_box(cue->stage, spot >= SPOT_CASTER ? cue->caster : beat->target);
}

Box beat_spot(const Beat *beat, Spot spot)
{
    /* Which edge of its owner a spot lies on: forward, and down. */
    static const Point edges[SPOT_ROOF + 1] = {
        [SPOT_HEAD] = {0, -1}, [SPOT_FEET] = {0, 1},   [SPOT_FACE] = {-1, 0},
        [SPOT_HAND] = {1, 0},  [SPOT_CROWN] = {0, -1}, [SPOT_HEEL] = {0, 1},
        [SPOT_TOE] = {1, 1},   [SPOT_GROUND] = {0, 1}, [SPOT_FLOOR] = {0, 1},
        [SPOT_ROOF] = {0, -1},
    };
    const Cue *cue = beat->cue;
    Box box = owner_of(beat, spot);
    box.centre.x += edges[spot].x * cue->facing * (box.width + 1) / 2;
    box.centre.y += edges[spot].y * (box.height - 1) / 2;
    /* Shapes are neatest about the middle of a row. */
    box.centre.y = spot == SPOT_SKY ? 0.5f : floorf(box.centre.y) + 0.5f;
    if (spot == SPOT_PERCH)
        box.centre = familiar_perch(cue->stage, cue->caster, cue->effect->familiar, 0);
    return box;
}

Box beat_extent(const Beat *beat, Box fitted, float progress)
{
    const Pass *pass = beat->pass;
    float width = sweep_at(pass->width, progress), height = sweep_at(pass->height, progress);
    float size = beat->cue->size;
    if (pass->fit) {
        width += fitted.width;
        height += fitted.height;
        size = sqrtf(size);
    }
    return (Box){fitted.centre, fmaxf(width, 0) * size, fmaxf(height, 0) * size};
}
