/* Alterations that move a figure as a whole, bend it or double it. */
#include "fx/alter.h"

#include "fx/plotter.h"

enum { JOLT_MS = 66 };

/* The pass's x and y, grown by the show's size and faded by the pass's power. */
static Point swing_of(const ActivePass *active)
{
    float scale = active->landing->size * active->power;
    return (Point){active_sweep(active, active->pass->x) * scale * active->landing->facing,
                   active_sweep(active, active->pass->y) * scale * ROW_PIXELS};
}

void alter_flinch(Body *body, const ActivePass *active)
{
    const Landing *landing = active->landing;
    body_flinch(body, material_tone(active->material, 0.6f), active->time_ms,
                landing->facing * active->power * landing->size * 1.4f *
                    min_float(1, 2 - 2 * active->progress));
}

/* `travel` carries the caster to its target's face, and a target to the caster's hand. */
void alter_move(Body *body, const ActivePass *active)
{
    const Pass *pass = active->pass;
    Point hand = active_spot(active, SPOT_HAND).centre,
          face = active_spot(active, SPOT_FACE).centre;
    float travel = active_percent(active, pass->travel) * (pass->on_caster ? 1.0f : -1.0f);
    float rows = active_sweep(active, pass->y) - (float)pass->arc * parabola(active->progress);
    body_shift(body, (Point){active_sweep(active, pass->x) * active->landing->facing +
                                 (face.x - hand.x) * travel,
                             rows * ROW_PIXELS});
}

/* Whatever other passes have moved below the ground is lost in it. */
void alter_bury(Body *body, const ActivePass *active)
{
    (void)active;
    FOR_EACH_GRAIN (grain, body) {
        if (grain->at.y > body->staging->ground)
            grain->opacity = 0;
    }
}

void alter_spin(Body *body, const ActivePass *active)
{
    Point heading =
        heading_of(radians(active_sweep(active, active->pass->turn)) * active->landing->facing);
    Point middle = point_add(body->box.centre, body->moved);
    FOR_EACH_GRAIN (grain, body)
        grain_turn(body, grain, middle, heading);
}

void alter_shake(Body *body, const ActivePass *active)
{
    Point swing = swing_of(active);
    int jolt = active->time_ms / JOLT_MS + active->target;
    body_shift(body, (Point){jolt % 2 ? swing.x : -swing.x, jolt % 3 ? 0 : -swing.y});
}

/* Hops from side to side, until it is too quick for the eye and stands on both sides at once. */
void alter_hop(Body *body, const ActivePass *active)
{
    Point swing = swing_of(active);
    float hops = active->progress * (float)active->pass->count;
    if (active->progress < 0.55f) {
        body_shift(body, (Point){swing.x * sinf(hops * TAU / 2),
                                 -swing.y * fabsf(cosf(hops * TAU / 2)) * min_float(hops * 2, 1)});
        return;
    }
    body_shift(body, (Point){swing.x, 0});
    body_add_image(body,
                   (Image){{-2 * swing.x, 0}, material_tone(active->material, 0.7f), 0.25f, 0.9f});
}

void alter_scale(Body *body, const ActivePass *active)
{
    const float flat = 0.3f, largest = 4;
    Point scale = {active_percent(active, active->pass->width),
                   active_percent(active, active->pass->height)};
    Point foot = point_add((Point){body->box.centre.x, box_bottom(body->box)}, body->moved);
    body->stretch = (Point){min_float(body->stretch.x * scale.x, largest),
                            min_float(body->stretch.y * scale.y, largest)};
    FOR_EACH_GRAIN (grain, body) {
        grain->at.x = lerp(foot.x, grain->at.x, scale.x);
        grain->at.y = min_float(lerp(foot.y, grain->at.y, scale.y), foot.y - body->pitch.y / 2);
        if (scale.y < flat && grain->glyph != ' ')
            grain->glyph =
                ramp_glyph(scale.y < flat / 2 ? "_" : "_.-o", 1 - grain_radius(body, grain));
    }
}

void alter_warp(Body *body, const ActivePass *active)
{
    Point swing = swing_of(active);
    float phase = TAU * active->progress * (float)active->pass->count;
    FOR_EACH_GRAIN (grain, body) {
        grain->at.x += swing.x * sinf(grain->home.y * 0.55f + phase);
        grain->at.y += swing.y * sinf(grain->home.x * 0.5f + phase);
    }
}

void alter_echo(Body *body, const ActivePass *active)
{
    for (int i = 1; i <= active->pass->count; i++) {
        float faint = (float)i / (float)(active->pass->count + 1);
        body_add_image(body,
                       (Image){point_scale(swing_of(active), (float)i),
                               material_tone(active->material, 0.7f), 1, 0.8f - 0.7f * faint});
    }
}

/* A light image that ripples and a dark one that frays; true colours show where they overlap. */
void alter_split(Body *body, const ActivePass *active)
{
    float power = active->power, apart = power * (body->box.width / 2 + 2) * active->landing->size;
    float side = staging_snap(body->staging, (Point){apart, 0}, false).x * active->landing->facing;
    if (side == 0)
        return;
    FOR_EACH_GRAIN (grain, body) {
        Grain dark = *grain;
        float luck = grain_luck(body, grain, active->seed);
        float fray = clamp_unit(power * 1.3f - 0.5f - grain_depth(body, grain)) * luck * luck;
        dark.at = point_add(dark.at, (Point){-side - fray * active->landing->facing, -3 * fray});
        /* It is a negative: the eyes shine. */
        bool is_eye = body->pixels && tone_luma(tone_add(grain->color, grain->glow)) < 0.135f;
        grain_tint(&dark, tone_scale(material_tone(active->material, 0), 0.3f), 1);
        if (is_eye)
            grain_coat(&dark, material_tone(active->material, 0.7f), 1, 0.6f);
        if (dark.glyph != ' ')
            dark.glyph = luck < 0.5f * power ? '%' : '#';
        if (!body_covers(body, (Point){grain->home.x - 2 * side, grain->home.y}))
            body_add(body, dark);
        if (!body_covers(body, (Point){grain->home.x + 2 * side, grain->home.y})) {
            grain_tint(grain, material_tone(active->material, 0.75f), 0.9f);
            grain->at.x += 0.45f * power * sinf(grain->home.y * 0.8f + active->seconds * 20);
        }
        grain->at.x += side;
    }
}
