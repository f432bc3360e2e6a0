/* alter.h - the `alter` passes, which work on a figure's own grains, whatever its sprite. */
#ifndef FX_ALTER_H
#define FX_ALTER_H

#include "fx/body.h"
#include "fx/timing.h"

/* Applies one effect's passes to a figure. Where landings overlap, each pass follows the latest. */
void alter_figure(Body *body, int figure, const Playing *playing);

/* The pose that an effect puts a figure in, or `otherwise`. */
Pose alter_pose_of(int figure, const Playing *playing, Pose otherwise);

#define ALTER_DECLARATION(constant, name, arguments) \
    void alter_##name(Body *body, const ActivePass *active);
ALTERATIONS(ALTER_DECLARATION)
#undef ALTER_DECLARATION

/* 0 in the middle of the sprite, and 1 in its corners. */
static inline float grain_radius(const Body *body, const Grain *grain)
{
    return point_length(box_share(body->box, point_add(body->box.centre, grain->home))) * 0.707f;
}

/* 0 at the sprite's top, and 1 at its feet. */
static inline float grain_depth(const Body *body, const Grain *grain)
{
    return grain->home.y / body->box.height + 0.5f;
}

/* How wide the patches of a pattern are. Undoubled, they need room between their seams. */
static inline float patch_span(const Body *body, float doubled)
{
    return body->pitch.x > 0.5f ? doubled * 1.3f : doubled;
}

#define SHARD_SPAN 6.0f

/* A number of the grain's own, from 0 to 1. */
float grain_luck(const Body *body, const Grain *grain, uint64_t seed);

#endif
