#include "fx/alter.h"

#include "fx/noise.h"

enum { FOLLOW_THROUGH_MS = 130 };

#define ALTER_HANDLER(constant, name) [constant] = alter_##name,
static void (*const handlers[])(Body *, const Moment *) = {ALTERATIONS(ALTER_HANDLER)};

static bool applies(Moment *moment, const Landing *landing, const Pass *pass, int figure)
{
    bool is_target = landing->targets >> figure & 1;
    int first = landing->first;
    const Figure *figures = landing->staging->stage->figures;
    if (pass->on_caster)
        return figure == landing->caster && moment_start(moment, landing, pass, first, 0, 0);
    if (pass->on_others)
        return !is_target && figure != landing->caster &&
               figures[figure].faces_left == figures[first].faces_left &&
               moment_start(moment, landing, pass, first, 0, 0);
    return is_target && !(landing->missed >> figure & 1) &&
           moment_start(moment, landing, pass, figure, 0, 0);
}

static bool latest_moment(Moment *moment, const Playing *playing, const Pass *pass, int figure)
{
    for (int i = playing->count - 1; i >= 0; i--) {
        if (applies(moment, &playing->landings[i], pass, figure))
            return true;
    }
    return false;
}

void alter_figure(Body *body, int figure, const Playing *playing)
{
    FOR_EACH (pass, playing->landings->effect->alters) {
        Moment moment;
        if (latest_moment(&moment, playing, pass, figure))
            handlers[pass->verb](body, &moment);
    }
}

Pose alter_pose_of(int figure, const Playing *playing, Pose otherwise)
{
    const Landing *last = &playing->landings[playing->count - 1];
    const Effect *effect = last->effect;
    Pose pose = otherwise;
    if (figure == last->caster && effect->demo != DEMO_DEATH && effect->demo != DEMO_MARK &&
        last->time_ms < effect->impact + FOLLOW_THROUGH_MS)
        pose = POSE_CAST;
    FOR_EACH (pass, effect->alters) {
        Moment moment;
        if ((pass->verb == ALTER_FLINCH || pass->verb == ALTER_POSE) &&
            latest_moment(&moment, playing, pass, figure))
            pose = pass->verb == ALTER_POSE ? (Pose)pass->pose : POSE_FLINCH;
    }
    return pose;
}

/* It was struck before the body was made. */
void alter_pose(Body *body, const Moment *moment)
{
    (void)body;
    (void)moment;
}

float grain_luck(const Body *body, const Grain *grain, uint64_t seed)
{
    return noise_white(seed, floor_int(grain->home.x / body->pitch.x + 0.25f),
                       floor_int(grain->home.y / body->pitch.y + 0.25f));
}
