/* effect.h - an animation: a timeline of passes that draw shapes and alter figures.
 * Lengths across are in columns, forward from the caster; lengths down are in rows; times are in
 * milliseconds; angles are in degrees, from forward through up. A Range sweeps from `low` to
 * `high` as the pass runs. spellweld-data(5) describes every member. */
#ifndef CONTENT_KINDS_EFFECT_H
#define CONTENT_KINDS_EFFECT_H

#include "content/content.h"

enum { EFFECT_MAX_MS = 3000, EFFECT_MAX_DRAWS = 32, EFFECT_MAX_ALTERS = 12 };

/* X(constant, name): the handler in fx/ is shape_NAME. */
#define SHAPES(X)             \
    X(SHAPE_SPARKS, sparks)   \
    X(SHAPE_LINE, line)       \
    X(SHAPE_RING, ring)       \
    X(SHAPE_RAYS, rays)       \
    X(SHAPE_CLOUD, cloud)     \
    X(SHAPE_HALO, halo)       \
    X(SHAPE_FLAMES, flames)   \
    X(SHAPE_RIDGES, ridges)   \
    X(SHAPE_PORTAL, portal)   \
    X(SHAPE_ORBIT, orbit)     \
    X(SHAPE_FUNNEL, funnel)   \
    X(SHAPE_TIDE, tide)       \
    X(SHAPE_COMET, comet)     \
    X(SHAPE_ORB, orb)         \
    X(SHAPE_WHIRL, whirl)     \
    X(SHAPE_CURTAIN, curtain) \
    X(SHAPE_SHARDS, shards)   \
    X(SHAPE_PROP, prop)       \
    X(SHAPE_FAMILIAR, familiar)

/* X(constant, name): the handler in fx/ is alter_NAME. */
#define ALTERATIONS(X)          \
    X(ALTER_TINT, tint)         \
    X(ALTER_OUTLINE, outline)   \
    X(ALTER_HEAT, heat)         \
    X(ALTER_GREY, grey)         \
    X(ALTER_FADE, fade)         \
    X(ALTER_DISSOLVE, dissolve) \
    X(ALTER_CRUST, crust)       \
    X(ALTER_CRACK, crack)       \
    X(ALTER_ROT, rot)           \
    X(ALTER_SCAR, scar)         \
    X(ALTER_CRACKLE, crackle)   \
    X(ALTER_SWALLOW, swallow)   \
    X(ALTER_FLINCH, flinch)     \
    X(ALTER_POSE, pose)         \
    X(ALTER_BURY, bury)         \
    X(ALTER_SPIN, spin)         \
    X(ALTER_MOVE, move)         \
    X(ALTER_SHAKE, shake)       \
    X(ALTER_HOP, hop)           \
    X(ALTER_SCALE, scale)       \
    X(ALTER_WARP, warp)         \
    X(ALTER_ECHO, echo)         \
    X(ALTER_SPLIT, split)       \
    X(ALTER_MELT, melt)         \
    X(ALTER_LIFT, lift)         \
    X(ALTER_DOTS, dots)         \
    X(ALTER_BURST, burst)       \
    X(ALTER_SHATTER, shatter)   \
    X(ALTER_BEHEAD, behead)

#define PASS_CONSTANT(constant, name) constant,
typedef enum { SHAPES(PASS_CONSTANT) } Shape;
typedef enum { ALTERATIONS(PASS_CONSTANT) } Alteration;
#undef PASS_CONSTANT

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
