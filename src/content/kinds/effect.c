#include "content/kinds/effect.h"

#include "content/kinds/material.h"

enum { FAR = 200, PROP_MAX_SIDE = 60, PROP_MAX_NUMBER = 99 };

#define NUMBER(member, name, low, high, start)                                                  \
    {                                                                                           \
        KEY(Pass, member, name, VALUE_NUMBER), .min = (low), .max = (high), .fallback = (start) \
    }
#define SWEEP(member, name, low, high, start)                                                  \
    {                                                                                          \
        KEY(Pass, member, name, VALUE_SWEEP), .min = (low), .max = (high), .fallback = (start) \
    }
#define FLAG(member, name)                  \
    {                                       \
        KEY(Pass, member, name, VALUE_FLAG) \
    }

static const char *const eases[] = {"linear", "in", "out", "smooth", "pulse", "jab", "stall", NULL};
static const char *const forms[] = {"dot", "bubble", "star", "letter", NULL};
const char *const pose_names[] = {"rest", "breathe", "cast", "flinch", "fall", NULL};
static const char *const demos[] = {"foe", "foes", "ally", "allies", "death", "self", "mark", NULL};
static const char *const spots[] = {"target", "head",  "feet",  "face", "sky",   "caster", "hand",
                                    "wand",   "crown", "heel",  "toe",  "perch", "first",  "group",
                                    "ground", "stage", "floor", "roof", NULL};

/* clang-format off */
#define TIMING_ARGS                                                                   \
    {KEY(Pass, time, "time", VALUE_RANGE), .flags = IS_BARE, .max = EFFECT_MAX_MS},   \
    {KEY(Pass, ease, "ease", VALUE_NAME), .names = eases},                            \
    {KEY(Pass, glyphs, "glyphs", VALUE_TEXT)},                                        \
    SWEEP(power, "power", 0, 400, 100),                                               \
    NUMBER(fade_in, "fade-in", 0, EFFECT_MAX_MS, 0),                                  \
    NUMBER(fade_out, "fade-out", 0, EFFECT_MAX_MS, 0),                                \
    NUMBER(step, "step", 1, 1000, 1),                                                 \
    NUMBER(stagger, "stagger", 0, 200, 0),                                            \
    NUMBER(chance, "chance", 0, 100, 100),                                            \
    FLAG(once, "once"),                                                               \
    FLAG(hold, "hold"),                                                               \
    FLAG(glow, "glow")
#define OFFSET_ARGS                                                                   \
    SWEEP(x, "x", -FAR, FAR, 0),                                                      \
    SWEEP(y, "y", -FAR, FAR, 0),                                                      \
    NUMBER(arc, "arc", -20, 20, 0)
#define SIZE_ARGS                                                                     \
    SWEEP(width, "width", -FAR, FAR, 0),                                              \
    SWEEP(height, "height", -FAR, FAR, 0),                                            \
    FLAG(fit, "fit")
#define COUNT(most, start) NUMBER(count, "count", 1, most, start)
#define SPEED(start) NUMBER(speed, "speed", -400, 400, start)
#define ROUGH(start) NUMBER(rough, "rough", 0, 100, start)
#define TURN SWEEP(turn, "turn", -7200, 7200, 0)
#define SPAN(start) SWEEP(span, "span", -360, 360, start)
#define HOLLOW SWEEP(hollow, "hollow", 0, 100, 0)
#define THICK(start) SWEEP(thick, "thick", 0, 40, start)
#define TAIL(start) SWEEP(tail, "tail", 0, 100, start)
#define ZOOM SWEEP(zoom, "zoom", 0, 400, 100)
#define REACH SWEEP(reach, "reach", 0, 100, 100)

static const Key draw_args[] = {
    TIMING_ARGS,
    {KEY(Pass, material, "material", VALUE_REF), .flags = IS_BARE, .kind = KIND_MATERIAL},
    {KEY(Pass, at, "at", VALUE_NAME), .names = spots},
    {KEY(Pass, from, "from", VALUE_NAME), .names = spots, .fallback = SPOT_HAND},
    OFFSET_ARGS,
    SIZE_ARGS,
    NUMBER(from_x, "from-x", -FAR, FAR, 0),
    NUMBER(from_y, "from-y", -FAR, FAR, 0),
    SWEEP(travel, "travel", -100, 200, 100),
    NUMBER(repeat, "repeat", 1, 16, 1),
    NUMBER(every, "every", 0, EFFECT_MAX_MS, 0),
    NUMBER(shift, "shift", -40, 40, 0),
    NUMBER(scatter, "scatter", 0, FAR, 0),
    NUMBER(scatter_y, "scatter-y", 0, FAR, 0),
    FLAG(behind, "behind"),
    {0},
};

static const Key alter_args[] = {
    TIMING_ARGS,
    {KEY(Pass, material, "in", VALUE_REF), .kind = KIND_MATERIAL},
    FLAG(on_caster, "caster"),
    FLAG(on_others, "others"),
    {0},
};

static const Key sparks_args[] = {
    COUNT(400, 12), SPEED(0), NUMBER(life, "life", 1, EFFECT_MAX_MS, 250),
    NUMBER(angle, "angle", -360, 360, 90), NUMBER(spread, "spread", 0, 360, 360),
    NUMBER(gravity, "gravity", -400, 400, 0), NUMBER(wobble, "wobble", 0, 20, 0),
    FLAG(inward, "inward"), FLAG(streak, "streak"), THICK(0), NUMBER(drag, "drag", 0, 100, 0),
    ROUGH(0), {KEY(Pass, form, "form", VALUE_NAME), .names = forms}, {0}};
static const Key line_args[] = {
    COUNT(8, 1), SPEED(60), ROUGH(0), REACH, TAIL(0), THICK(0), NUMBER(wave, "wave", 0, 20, 0),
    NUMBER(jag, "jag", 0, 20, 0), NUMBER(forks, "forks", 0, 8, 0), FLAG(taper, "taper"), {0}};
static const Key ring_args[] = {
    TURN, SPAN(360), NUMBER(sides, "sides", 0, 16, 0), THICK(0), ROUGH(0), FLAG(taper, "taper"),
    NUMBER(dashes, "dashes", 0, 24, 0), FLAG(around, "around"), {0}};
static const Key rays_args[] = {
    COUNT(32, 8), TURN, SPAN(360), HOLLOW, ROUGH(0), NUMBER(twist, "twist", -1080, 1080, 0),
    FLAG(around, "around"), THICK(0), FLAG(soft, "soft"), {0}};
static const Key cloud_args[] = {ROUGH(50), HOLLOW, SPEED(10), {0}};
static const Key flames_args[] = {ROUGH(70), SPEED(30), FLAG(hang, "hang"), {0}};
static const Key ridges_args[] = {SPEED(40), {0}};
static const Key orbit_args[] = {
    COUNT(12, 3), TURN, SPAN(0), NUMBER(depth, "depth", 0, 40, 2), FLAG(stand, "stand"), THICK(0),
    {0}};
static const Key tide_args[] = {SPEED(30), ROUGH(50), FLAG(crest, "crest"), {0}};
static const Key comet_args[] = {THICK(4), TAIL(30), ROUGH(40), SPEED(40), {0}};
static const Key orb_args[] = {HOLLOW, {0}};
static const Key whirl_args[] = {COUNT(8, 3), TURN, ROUGH(50), FLAG(around, "around"), {0}};
static const Key curtain_args[] = {SPEED(10), NUMBER(wave, "wave", 0, 20, 2), {0}};
static const Key shards_args[] = {
    COUNT(12, 1), TURN, THICK(4), SWEEP(length, "length", 0, 80, 10),
    NUMBER(spread, "spread", -360, 360, 0), FLAG(stand, "stand"), {0}};
static const Key prop_args[] = {
    SWEEP(art, "art", 1, PROP_MAX_NUMBER, 1), NUMBER(big, "big", 0, PROP_MAX_NUMBER, 0), REACH,
    FLAG(stand, "stand"), {KEY(Pass, pixels, "pixels", VALUE_REF), .kind = KIND_PIXELS}, TURN,
    ZOOM, FLAG(flip, "flip"), {0}};
static const Key familiar_args[] = {COUNT(12, 5), TURN, {0}};

#define PHRASE(constant, name, arguments) {#name, arguments},
static const Phrase shapes[] = {SHAPES(PHRASE){0}};

static const Key move_args[] = {OFFSET_ARGS, SWEEP(travel, "travel", -100, 200, 0), {0}};
static const Key swing_args[] = {
    SWEEP(x, "x", -40, 40, 1), SWEEP(y, "y", -40, 40, 0), COUNT(12, 3), {0}};
static const Key scale_args[] = {
    SWEEP(width, "width", 0, 400, 100), SWEEP(height, "height", 0, 400, 100), {0}};
static const Key pose_args[] = {{KEY(Pass, pose, "as", VALUE_NAME), .names = pose_names}, {0}};
static const Key spin_args[] = {TURN, {0}};
static const Key swallow_args[] = {SIZE_ARGS, {0}};

static const Phrase alterations[] = {ALTERATIONS(PHRASE){0}};
/* clang-format on */

static const Key keys[] = {
    {KEY(Effect, duration, "duration", VALUE_NUMBER), .min = 100, .max = EFFECT_MAX_MS,
     .fallback = 600},
    {KEY(Effect, impact, "impact", VALUE_NUMBER), .max = EFFECT_MAX_MS},
    {KEY(Effect, dim, "dim", VALUE_NUMBER), .max = 100},
    {KEY(Effect, quake, "quake", VALUE_RANGE), .max = EFFECT_MAX_MS},
    {KEY(Effect, demo, "demo", VALUE_NAME), .names = demos},
    {KEY(Effect, model, "model", VALUE_REF), .kind = KIND_SPRITE},
    {KEY(Effect, familiar, "familiar", VALUE_REF), .kind = KIND_SPRITE},
    {KEY(Effect, draws, "draw", VALUE_PHRASE), .flags = IS_REPEATED, .phrases = shapes,
     .args = draw_args, .size = sizeof(Pass)},
    {KEY(Effect, alters, "alter", VALUE_PHRASE), .flags = IS_REPEATED, .phrases = alterations,
     .args = alter_args, .size = sizeof(Pass)},
    {KEY(Effect, props, "art", VALUE_PICTURE), .flags = IS_REPEATED, .max = PROP_MAX_SIDE},
    {0},
};

const char *shape_name(int shape)
{
    return shapes[shape].name;
}

const char *alteration_name(int alteration)
{
    return alterations[alteration].name;
}

static void check_pass(Reader *reader, const Effect *effect, const Pass *pass, const char *name)
{
    material_check_glyphs(reader, pass->glyphs);
    if (pass->time.high > effect->duration)
        reader_fault(reader, "'%s %d..%d' outlasts the effect; shorten it or raise 'duration'",
                     name, pass->time.low, pass->time.high);
    int art = max_int(max_int(pass->art.low, pass->art.high), pass->big);
    if (art > effect->props.count && (effect->props.count || !pass->pixels))
        reader_fault(reader, "a prop shows picture %d of %d; add an 'art' picture", art,
                     effect->props.count);
}

static void check(Reader *reader, void *block)
{
    const Effect *effect = block;
    if (effect->draws.count > EFFECT_MAX_DRAWS || effect->alters.count > EFFECT_MAX_ALTERS)
        reader_fault(reader, "an effect holds up to %d 'draw' and %d 'alter' lines; remove some",
                     EFFECT_MAX_DRAWS, EFFECT_MAX_ALTERS);
    if (effect->impact > effect->duration)
        reader_fault(reader, "the impact comes after the end; lower it or raise 'duration'");
    FOR_EACH (pass, effect->draws) {
        check_pass(reader, effect, pass, shapes[pass->verb].name);
        if (pass->verb == SHAPE_FAMILIAR && !effect->familiar)
            reader_fault(reader, "there is no familiar to draw; add a line 'familiar: SPRITE'");
    }
    FOR_EACH (pass, effect->alters)
        check_pass(reader, effect, pass, alterations[pass->verb].name);
}

const KindSpec effect_kind = {
    .name = "effect", .part = PART_ART, .size = sizeof(Effect), .keys = keys, .check = check};
