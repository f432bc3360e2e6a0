#include "fx/alter.h"

#include "fx/noise.h"

enum { FOLLOW_THROUGH_MS = 130, DODGE_MS = 330 };

#define ALTER_HANDLER(constant, name, arguments) [constant] = alter_##name,
static void (*const handlers[])(Body *, const ActivePass *) = {ALTERATIONS(ALTER_HANDLER)};

static bool applies(ActivePass *active, const Landing *landing, const Pass *pass, int figure)
{
    bool is_target = landing->targets >> figure & 1;
    int first = landing->first;
    const Figure *figures = landing->staging->stage->figures;
    if (pass->on_caster)
        return figure == landing->caster && pass_activate(active, landing, pass, first, 0, 0);
    if (pass->on_others)
        return !is_target && figure != landing->caster &&
               figures[figure].faces_left == figures[first].faces_left &&
               pass_activate(active, landing, pass, first, 0, 0);
    return is_target && !(landing->missed >> figure & 1) &&
           pass_activate(active, landing, pass, figure, 0, 0);
}

static bool latest_active(ActivePass *active, const Playing *playing, const Pass *pass, int figure)
{
    for (int i = playing->count - 1; i >= 0; i--) {
        if (applies(active, &playing->landings[i], pass, figure))
            return true;
    }
    return false;
}

/* A target that is missed hops back out of the way. */
static void dodge(Body *body, int figure, const Playing *playing)
{
    for (int i = playing->count - 1; i >= 0; i--) {
        const Landing *landing = &playing->landings[i];
        float t = (float)(landing->time_ms - landing->effect->impact) / DODGE_MS + 0.35f;
        if (landing->missed >> figure & 1 && t > 0 && t < 1) {
            body_shift(body, point_scale((Point){5 * landing->facing, -2}, parabola(t)));
            return;
        }
    }
}

void alter_figure(Body *body, int figure, const Playing *playing)
{
    dodge(body, figure, playing);
    FOR_EACH (pass, playing->landings->effect->alters) {
        ActivePass active;
        if (latest_active(&active, playing, pass, figure))
            handlers[pass->verb](body, &active);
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
        ActivePass active;
        if ((pass->verb == ALTER_FLINCH || pass->verb == ALTER_POSE) &&
            latest_active(&active, playing, pass, figure))
            pose = pass->verb == ALTER_POSE ? (Pose)pass->pose : POSE_FLINCH;
    }
    return pose;
}

/* It was struck before the body was made. */
void alter_pose(Body *body, const ActivePass *active)
{
    (void)body;
    (void)active;
}

float grain_luck(const Body *body, const Grain *grain, uint64_t seed)
{
    return noise_white(seed, floor_int(grain->home.x / body->pitch.x + 0.25f),
                       floor_int(grain->home.y / body->pitch.y + 0.25f));
}
