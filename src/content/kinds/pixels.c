#include "content/kinds/pixels.h"

#include "base/geometry.h"
#include "content/kinds/sprite.h"
#include "content/reader/schema.h"

#include <ctype.h>

enum { CLEAR = '.', UNCHANGED = ' ', FALLEN_PERCENT = 55 };

static const Key paint_args[] = {
    {KEY(Paint, letter, "letter", VALUE_GLYPH), .flags = IS_BARE},
    {KEY(Paint, color, "color", VALUE_COLOR), .flags = IS_BARE},
    {KEY(Paint, lid, "lid", VALUE_GLYPH)},
    {KEY(Paint, glow, "glow", VALUE_FLAG)},
    {KEY(Paint, swirl, "swirl", VALUE_FLAG)},
    {KEY(Paint, cycle, "cycle", VALUE_FLAG)},
    {0},
};

static const Key part_args[] = {
    {KEY(Limb, columns, "columns", VALUE_RANGE), .flags = IS_BARE, .min = 1,
     .max = PIXELS_MAX_SIDE},
    {KEY(Limb, rows, "rows", VALUE_RANGE), .flags = IS_BARE, .min = 1, .max = PIXELS_MAX_SIDE},
    {0},
};

static const char *const facings[] = {"left", "right", NULL};

#define POSE_KEY(pose, name) KEY(Pixels, poses[pose], name, VALUE_PICTURE), .max = PIXELS_MAX_SIDE

static const Key keys[] = {
    {POSE_KEY(POSE_REST, "rest"), .flags = IS_REQUIRED},
    {POSE_KEY(POSE_BREATHE, "breathe")},
    {POSE_KEY(POSE_CAST, "cast")},
    {POSE_KEY(POSE_FLINCH, "flinch")},
    {POSE_KEY(POSE_FALL, "fall")},
    {KEY(Pixels, paints, "paint", VALUE_ARGS), .flags = IS_REQUIRED | IS_REPEATED,
     .args = paint_args, .size = sizeof(Paint)},
    {KEY(Pixels, parts, "part", VALUE_ARGS), .flags = IS_REPEATED, .args = part_args,
     .size = sizeof(Limb)},
    {KEY(Pixels, facing, "faces", VALUE_NAME), .names = facings},
    {KEY(Pixels, is_still, "still", VALUE_FLAG)},
    {KEY(Pixels, waist, "waist", VALUE_NUMBER), .min = 1, .max = PIXELS_MAX_SIDE},
    {0},
};

/* Where in the rest a pixel of a pose that nobody drew comes from. */
static Pos unposed(const Pixels *pixels, Pose pose, Pos at)
{
    int forward = pixels->facing == FACING_RIGHT ? 1 : -1;
    bool is_upper = at.y < pixels->waist;
    switch (pose) {
    case POSE_BREATHE:
        return (Pos){at.x, at.y - (at.y <= pixels->waist && !pixels->is_still)};
    case POSE_CAST:
        return (Pos){at.x - is_upper * forward, at.y};
    case POSE_FLINCH:
        return (Pos){at.x + is_upper * forward, at.y};
    case POSE_FALL:
        return (Pos){at.x, pixels->height - 1 - (pixels->height - 1 - at.y) * 100 / FALLEN_PERCENT};
    default:
        return at;
    }
}

const Paint *pixels_paint_at(const Pixels *pixels, Pose pose, int x, int y)
{
    if (y < 0 || y >= pixels->height)
        return NULL;
    const Picture *drawn = &pixels->poses[pose];
    Pos from = drawn->width ? (Pos){x, y} : unposed(pixels, pose, (Pos){x, y});
    char letter = picture_at(drawn, x, y);
    if (letter == UNCHANGED)
        letter = picture_at(&pixels->poses[POSE_REST], from.x, from.y);
    const Paint *paint = pixels->palette[(unsigned char)letter];
    bool is_shut = pose == POSE_FLINCH || pose == POSE_FALL || pose == POSE_BLINK;
    return paint && paint->lid && is_shut ? pixels->palette[paint->lid] : paint;
}

int pixels_part_at(const Pixels *pixels, int x, int y)
{
    FOR_EACH (part, pixels->parts) {
        if (range_holds(part->columns, x + 1) && range_holds(part->rows, y + 1))
            return (int)(part - pixels->parts.items) + 1;
    }
    return 0;
}

/* Shadows lean toward violet, as a painter's do, and so keep their colour. */
static Rgb shade_of(Rgb color)
{
    return rgb(rgb_red(color) * 70 / 100, rgb_green(color) * 61 / 100,
               rgb_blue(color) * 70 / 100 + 12);
}

static void mix_palette(Reader *reader, Pixels *pixels)
{
    Arena *arena = &reader_content(reader)->arena;
    const Paint **palette = (const Paint **)arena_new(arena, sizeof(const Paint *[GLYPH_COUNT]));
    FOR_EACH (paint, pixels->paints) {
        if (paint->letter == CLEAR)
            reader_fault(reader, "'%c' stands for no paint; choose another letter", CLEAR);
        else
            palette[paint->letter] = paint;
    }
    for (int capital = 'A'; capital <= 'Z'; capital++) {
        if (!palette[capital] || palette[tolower(capital)])
            continue;
        Paint *shade = arena_new(arena, sizeof *shade);
        *shade = *palette[capital];
        shade->letter = tolower(capital);
        shade->color = shade_of(shade->color);
        palette[shade->letter] = shade;
    }
    pixels->palette = palette;
    FOR_EACH (paint, pixels->paints) {
        if (paint->lid && !palette[paint->lid])
            reader_fault(reader, "the lid '%c' has no colour; add a line 'paint: %c COLOR'",
                         paint->lid, paint->lid);
    }
}

static void check_pose(Reader *reader, const Pixels *pixels, Pose pose)
{
    const Picture *picture = &pixels->poses[pose];
    if (picture->width > pixels->width || picture->height > pixels->height)
        reader_fault(reader, "'%s' is larger than 'rest'; trim it, or pad 'rest' with dots",
                     keys[pose].name);
    for (int i = 0; i < picture->width * picture->height; i++) {
        unsigned char letter = picture->cells[i];
        if (letter != CLEAR && letter != UNCHANGED && !pixels->palette[letter]) {
            reader_fault(reader, "row %d of '%s' uses '%c'; add a line 'paint: %c COLOR'",
                         i / picture->width + 1, keys[pose].name, letter, letter);
            return;
        }
    }
}

static void check(Reader *reader, void *block)
{
    Pixels *pixels = block;
    pixels->width = pixels->poses[POSE_REST].width;
    pixels->height = pixels->poses[POSE_REST].height;
    if (!pixels->waist)
        pixels->waist = pixels->height * 2 / 3;
    mix_palette(reader, pixels);
    for (Pose pose = 0; pose < POSE_BLINK; pose++)
        check_pose(reader, pixels, pose);
    if (pixels->parts.count > PIXELS_MAX_PARTS)
        reader_fault(reader, "there are %d parts; keep to %d", pixels->parts.count,
                     PIXELS_MAX_PARTS);
    if (max_int(pixels->width, pixels->height) > SPRITE_MAX_SIDE &&
        content_find(reader_content(reader), KIND_SPRITE, pixels->block.id))
        reader_fault(reader, "these are a sprite's pixels, and %dx%d; keep each side within %d",
                     pixels->width, pixels->height, SPRITE_MAX_SIDE);
}

const KindSpec pixels_kind = {
    .name = "pixels", .part = PART_ART, .size = sizeof(Pixels), .keys = keys, .check = check};
