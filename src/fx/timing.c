#include "fx/timing.h"

#include "base/hash.h"
#include "fx/familiar.h"
#include "fx/noise.h"

enum { DIM_MS = 160 };
enum { LANDING_GAP_MS = 170, FOLLOWER_GAP_MS = 130, MIN_PERCENT = 25, MAX_PERCENT = 400 };

/* The stage's own spot is this far above the ground, where the fighting is, however high the roof.
 */
#define EYE_LEVEL 10.0f

static int percent_or_normal(int percent)
{
    return percent ? clamp_int(percent, MIN_PERCENT, MAX_PERCENT) : 100;
}

static int landing_count(const Show *show)
{
    return clamp_int(show->landings, 1, SHOW_MAX_LANDINGS);
}

/* From a time on the first landing's timeline to the time since the show began. */
static int show_time(const Show *show, int landing, int time_ms)
{
    return show->effect
               ? (time_ms + landing * LANDING_GAP_MS) * 100 / percent_or_normal(show->speed)
               : 0;
}

static int effect_count(const Show *show)
{
    int count = 1;
    while (count < SHOW_MAX_EFFECTS && show->followers[count - 1])
        count++;
    return count;
}

static const Effect *effect_in(const Content *content, const Show *show, int which)
{
    return effect_of(content, which ? show->followers[which - 1] : show->effect);
}

/* When one of a show's effects begins, so that each strikes just after the one before. */
static int start_of(const Content *content, const Show *show, int which)
{
    int first_impact = 0;
    for (int i = 0; i < effect_count(show); i++)
        first_impact =
            max_int(first_impact, effect_in(content, show, i)->impact - i * FOLLOWER_GAP_MS);
    return first_impact + which * FOLLOWER_GAP_MS - effect_in(content, show, which)->impact;
}

int show_duration(const Content *content, const Show *show)
{
    int end = 0;
    for (int i = 0; i < effect_count(show); i++)
        end = max_int(end, start_of(content, show, i) + effect_in(content, show, i)->duration);
    return show_time(show, landing_count(show) - 1, end);
}

int show_impact(const Content *content, const Show *show, int landing)
{
    return show_time(show, clamp_int(landing, 0, landing_count(show) - 1),
                     start_of(content, show, 0) + effect_in(content, show, 0)->impact);
}

static Landing landing_of(const Staging *staging, const Effect *effect, int caster, uint64_t seed)
{
    return (Landing){.staging = staging,
                     .effect = effect,
                     .caster = caster,
                     .targets = 1U << caster,
                     .first = caster,
                     .is_opening = true,
                     .size = 1,
                     .facing = staging->stage->figures[caster].faces_left ? -1 : 1,
                     .seed = seed};
}

static Playing playing_of(const Staging *staging, const Show *show, int which)
{
    Landing landing = landing_of(staging, effect_in(staging->content, show, which), show->caster,
                                 show->seed + which);
    landing.size = (float)percent_or_normal(show->size) / 100;
    landing.time_ms = show->time_ms * percent_or_normal(show->speed) / 100 -
                      start_of(staging->content, show, which);
    Playing playing = {.count = landing_count(show)};
    for (int i = 0; i < playing.count; i++) {
        unsigned targets = show->instead[which] ? show->instead[which] : show->targets[i];
        targets &= (1U << staging->stage->count) - 1;
        landing.targets = targets ? targets : landing.targets;
        unsigned aimed = landing.targets & show->aimed;
        landing.first = __builtin_ctz(aimed ? aimed : landing.targets);
        landing.missed = show->missed[i];
        playing.landings[i] = landing;
        landing.is_opening = false;
        landing.time_ms -= LANDING_GAP_MS;
        landing.seed = hash_number(landing.seed, i);
    }
    return playing;
}

int show_playing(const Staging *staging, const Show *show, Playing playing[static SHOW_MAX_EFFECTS])
{
    if (show->time_ms < 0 || show->time_ms >= show_duration(staging->content, show) ||
        show->caster < 0 || show->caster >= staging->stage->count)
        return 0;
    for (int i = 0; i < effect_count(show); i++)
        playing[i] = playing_of(staging, show, i);
    return effect_count(show);
}

Playing mark_playing(const Staging *staging, int figure, Id effect)
{
    Landing landing = landing_of(staging, effect_of(staging->content, effect), figure, 0);
    unsigned clock = (unsigned)staging->stage->clock_ms + (unsigned)(figure * 6 * FX_REST_FRAME_MS);
    landing.time_ms = (int)(clock % landing.effect->duration);
    landing.seed = hash_number(hash_number(effect, figure), clock / landing.effect->duration);
    return (Playing){1, {landing}};
}

float playing_dim(const Playing *playing)
{
    const Landing *first = playing->landings, *last = first + playing->count - 1;
    int nearest_end = min_int(first->time_ms, first->effect->duration - last->time_ms);
    return (float)max_int(first->effect->dim, LEAST_DIM_PERCENT) / 100 *
           smooth_step(0, DIM_MS, (float)nearest_end);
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
        return smooth_step(0, 1, t);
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

bool pass_activate(ActivePass *active, const Landing *landing, const Pass *pass, int target,
                   int repeat, int linger_ms)
{
    int rank = __builtin_popcount(landing->targets & ((1U << target) - 1));
    int time_ms = landing->time_ms - pass->time.low - repeat * pass->every - rank * pass->stagger;
    bool is_over = time_ms >= pass->time.high - pass->time.low + linger_ms && !pass->hold;
    if (time_ms < 0 || is_over || landing->time_ms >= landing->effect->duration ||
        (pass->once && !landing->is_opening))
        return false;
    /* Passes that share their times share their luck, so a bolt and its flash go together. */
    uint64_t seed = hash_number(hash_number(landing->seed, pass->time.low), repeat * 32 + target);
    if (noise_white(seed, 0, 0) * 100 >= (float)pass->chance)
        return false;
    time_ms -= time_ms % pass->step;
    const Material *material = material_of(landing->staging->content, pass->material);
    *active = (ActivePass){.landing = landing,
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
    active->power = active_percent(active, pass->power) * envelope(pass, time_ms);
    return true;
}

static Box group_box(const Landing *landing)
{
    Point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (unsigned left = landing->targets; left; left &= left - 1) {
        Box box = landing->staging->boxes[__builtin_ctz(left)];
        low.x = min_float(low.x, box.centre.x - box.width / 2);
        low.y = min_float(low.y, box.centre.y - box.height / 2);
        high.x = max_float(high.x, box.centre.x + box.width / 2);
        high.y = max_float(high.y, box_bottom(box));
    }
    return (Box){point_lerp(low, high, 0.5f), high.x - low.x, high.y - low.y};
}

static Box owner_of(const ActivePass *active, Spot spot)
{
    const Landing *landing = active->landing;
    const Staging *staging = landing->staging;
    if (spot >= SPOT_STAGE) {
        float middle = max_float(staging->ground - EYE_LEVEL, staging->ground / 2);
        return (Box){{staging->width / 2, middle}, staging->width, 2 * middle};
    }
    if (spot >= SPOT_GROUP)
        return group_box(landing);
    if (spot == SPOT_FIRST)
        return staging->boxes[landing->first];
    return staging->boxes[spot >= SPOT_CASTER ? landing->caster : active->target];
}

Box active_spot(const ActivePass *active, Spot spot)
{
    /* Which edge of its owner a spot lies on: forward, and down. */
    static const Point edges[SPOT_ROOF + 1] = {
        [SPOT_HEAD] = {0, -1}, [SPOT_FEET] = {0, 1},   [SPOT_FACE] = {-1, 0},
        [SPOT_HAND] = {1, 0},  [SPOT_CROWN] = {0, -1}, [SPOT_HEEL] = {0, 1},
        [SPOT_TOE] = {1, 1},   [SPOT_GROUND] = {0, 1}, [SPOT_FLOOR] = {0, 1},
    };
    const Landing *landing = active->landing;
    const Staging *staging = landing->staging;
    Box box = owner_of(active, spot);
    box.centre.x += edges[spot].x * landing->facing * (box.width + 1) / 2;
    box.centre.y += edges[spot].y * (box.height - 1) / 2;
    /* What rises from the ground does so under a flier too. */
    if (edges[spot].y > 0)
        box.centre.y = staging->ground - 0.5f;
    if (spot == SPOT_SKY || spot == SPOT_ROOF)
        box.centre.y = 1;
    if (spot == SPOT_WAND)
        box.centre = staging->wands[landing->caster];
    /* Glyphs are neatest about the middle of a row. */
    if (staging_is_glyphs(staging))
        box.centre.y = ((float)floor_int(box.centre.y / ROW_PIXELS) + 0.5f) * ROW_PIXELS;
    if (spot == SPOT_PERCH)
        box.centre = familiar_perch(staging, landing->caster, landing->effect->familiar, 0);
    return box;
}

Box active_extent(const ActivePass *active, Box fitted, float progress)
{
    const Pass *pass = active->pass;
    float width = sweep_at(pass->width, progress);
    float height = sweep_at(pass->height, progress) * ROW_PIXELS;
    float size = active->landing->size;
    if (pass->fit) {
        width += fitted.width;
        height += fitted.height;
        size = sqrtf(size);
    }
    return (Box){fitted.centre, max_float(width, 0) * size, max_float(height, 0) * size};
}
