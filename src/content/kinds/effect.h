/* effect.h - an animation: a timeline of passes that draw shapes and alter figures.
 * Lengths across are in columns, forward from the caster; lengths down are in rows; times are in
 * milliseconds; angles are in degrees, from forward through up. A Range sweeps from `low` to
 * `high` as the pass runs. spellweld-data(5) describes every member. */
#ifndef CONTENT_KINDS_EFFECT_H
#define CONTENT_KINDS_EFFECT_H

#include "content/content.h"

enum { EFFECT_MAX_MS = 3000, EFFECT_MAX_DRAWS = 32, EFFECT_MAX_ALTERS = 12 };

/* X(constant, name, arguments): the handler in fx/ is shape_NAME, and the table is in effect.c. */
#define SHAPES(X)                           \
    X(SHAPE_SPARKS, sparks, sparks_args)    \
    X(SHAPE_LINE, line, line_args)          \
    X(SHAPE_RING, ring, ring_args)          \
    X(SHAPE_RAYS, rays, rays_args)          \
    X(SHAPE_CLOUD, cloud, cloud_args)       \
    X(SHAPE_HALO, halo, NULL)               \
    X(SHAPE_FLAMES, flames, flames_args)    \
    X(SHAPE_RIDGES, ridges, ridges_args)    \
    X(SHAPE_PORTAL, portal, NULL)           \
    X(SHAPE_ORBIT, orbit, orbit_args)       \
    X(SHAPE_FUNNEL, funnel, ridges_args)    \
    X(SHAPE_TIDE, tide, tide_args)          \
    X(SHAPE_COMET, comet, comet_args)       \
    X(SHAPE_ORB, orb, orb_args)             \
    X(SHAPE_WHIRL, whirl, whirl_args)       \
    X(SHAPE_CURTAIN, curtain, curtain_args) \
    X(SHAPE_SHARDS, shards, shards_args)    \
    X(SHAPE_PROP, prop, prop_args)          \
    X(SHAPE_FAMILIAR, familiar, familiar_args)

/* The same; the handler is alter_NAME. */
#define ALTERATIONS(X)                      \
    X(ALTER_TINT, tint, NULL)               \
    X(ALTER_OUTLINE, outline, NULL)         \
    X(ALTER_HEAT, heat, NULL)               \
    X(ALTER_GREY, grey, NULL)               \
    X(ALTER_FADE, fade, NULL)               \
    X(ALTER_DISSOLVE, dissolve, NULL)       \
    X(ALTER_CRUST, crust, NULL)             \
    X(ALTER_CRACK, crack, NULL)             \
    X(ALTER_ROT, rot, NULL)                 \
    X(ALTER_SCAR, scar, NULL)               \
    X(ALTER_CRACKLE, crackle, NULL)         \
    X(ALTER_SWALLOW, swallow, swallow_args) \
    X(ALTER_FLINCH, flinch, NULL)           \
    X(ALTER_POSE, pose, pose_args)          \
    X(ALTER_BURY, bury, NULL)               \
    X(ALTER_SPIN, spin, spin_args)          \
    X(ALTER_MOVE, move, move_args)          \
    X(ALTER_SHAKE, shake, swing_args)       \
    X(ALTER_HOP, hop, swing_args)           \
    X(ALTER_SCALE, scale, scale_args)       \
    X(ALTER_WARP, warp, swing_args)         \
    X(ALTER_ECHO, echo, swing_args)         \
    X(ALTER_SPLIT, split, NULL)             \
    X(ALTER_MELT, melt, NULL)               \
    X(ALTER_LIFT, lift, NULL)               \
    X(ALTER_DOTS, dots, NULL)               \
    X(ALTER_BURST, burst, NULL)             \
    X(ALTER_SHATTER, shatter, NULL)         \
    X(ALTER_BEHEAD, behead, NULL)

typedef enum { SHAPES(AS_CONSTANT) } Shape;
typedef enum { ALTERATIONS(AS_CONSTANT) } Alteration;

typedef enum {
    EASE_LINEAR,
    EASE_IN,
    EASE_OUT,
    EASE_SMOOTH,
    EASE_PULSE, /* there and back */
    EASE_JAB,   /* quickly there, slowly back */
    EASE_STALL, /* fast, almost still near the end, then fast */
} Ease;

typedef enum {
    SPOT_TARGET, /* a pass that names one of these runs once for each target */
    SPOT_HEAD,
    SPOT_FEET,
    SPOT_FACE,
    SPOT_SKY,
    SPOT_CASTER, /* and one that names only these, once in all */
    SPOT_HAND,
    SPOT_WAND,
    SPOT_CROWN,
    SPOT_HEEL,
    SPOT_TOE,
    SPOT_PERCH,
    SPOT_FIRST,
    SPOT_GROUP,
    SPOT_GROUND,
    SPOT_STAGE,
    SPOT_FLOOR,
    SPOT_ROOF,
} Spot;

typedef enum { FORM_DOT, FORM_BUBBLE, FORM_STAR, FORM_LETTER } SparkForm;

typedef struct {
    int verb; /* a Shape or an Alteration */
    Id material;
    Id pixels;          /* of a prop, or 0 */
    const char *glyphs; /* instead of the material's, unless empty */

    Range time;
    int ease, fade_in, fade_out, step, stagger, chance;
    int repeat, every, shift, scatter, scatter_y;
    bool once, hold, on_caster, on_others;

    int at, from; /* Spots */
    Range x, y, travel;
    int from_x, from_y, arc;

    Range width, height, power, turn, span, hollow, thick, reach, tail, art, zoom, length;
    int count, life, speed, angle, spread, gravity, wobble, drag, form, pose;
    int rough, jag, wave, forks, sides, dashes, twist, depth, big;
    bool fit, behind, around, glow, inward, streak, taper, hang, crest, stand, soft, flip;
} Pass;

/* What the gallery plays an effect on. */
typedef enum {
    DEMO_FOE,
    DEMO_FOES,
    DEMO_ALLY,
    DEMO_ALLIES,
    DEMO_DEATH,
    DEMO_SELF,
    DEMO_MARK
} DemoKind;

typedef struct {
    Block block;
    int duration, impact;
    int dim;     /* percent: how far the lights go down while it plays */
    Range quake; /* when the whole stage shakes */
    Id familiar; /* the sprite that it summons */
    int demo;
    Id model; /* the sprite that the gallery plays it on, or 0 */
    LIST(Pass) draws;
    LIST(Pass) alters;
    LIST(Picture) props;
} Effect;

CONTENT_GETTER(effect_of, Effect, KIND_EFFECT)

/* As the data spells them. */
const char *shape_name(int shape);
const char *alteration_name(int alteration);
extern const char *const pose_names[];

#endif
