/* From a body's grains to the canvas. */
#include "fx/body.h"

enum { FLASH_MS = 60, FLINCH_FADE_MS = 260, FIGURE_WEIGHT = 155 };

void body_flinch(Body *body, Tone tone, int since_ms, float knock)
{
    bool is_flashing = since_ms < FLASH_MS;
    FOR_EACH_GRAIN (grain, body) {
        if (is_flashing)
            grain_coat(grain, tone_grey(1), 0.85f, 0.25f);
        else
            grain_tint(grain, tone_scale(tone, 0.8f),
                       0.65f - (float)(since_ms - FLASH_MS) / FLINCH_FADE_MS / 2);
    }
    body_shift(body, (Point){knock, 0});
    if (is_flashing && staging_is_glyphs(body->staging))
        body->attrs |= ATTR_REVERSE;
}

/* The pixels or cells, along one axis, whose middles a grain covers. */
static Range covered(float middle, float stretch, int limit)
{
    float half = max_float(stretch, 1) / 2;
    return (Range){max_int(floor_int(middle - half + 0.501f), 0),
                   min_int(floor_int(middle + half + 0.501f), limit) - 1};
}

/* Faint glyphs thin to dots, so that fading shows without colour too. */
static void paint_cell(const Body *body, const Grain *grain, int x, int row)
{
    Canvas *canvas = body->staging->canvas;
    Letter *letter = canvas_letter_at(canvas, x, 2 * row);
    if (grain->opacity < (grain->glyph == ' ' ? 0.75f : 0.1f) ||
        (grain->glyph == ' ' && letter->weight == FIGURE_WEIGHT))
        return;
    Tone tone = tone_add(grain->color, grain->glow);
    char glyph = grain->glyph;
    if (grain->opacity < 0.42f)
        glyph = grain->opacity < 0.26f || glyph == '.' ? '.' : ':';
    /* A glyph is thin, so it must not be dark. */
    float strength = max_float(0.3f / (tone_peak(tone) + 0.01f), lerp(0.4f, 1, grain->opacity));
    *letter = (Letter){.glyph = glyph,
                       .color = tone_rgb(tone_scale(tone, strength)),
                       .attrs = body->attrs,
                       .weight = FIGURE_WEIGHT,
                       .is_text = true};
    for (int half = 0; half < 2; half++)
        canvas_paint(canvas, x, 2 * row + half, tone_scale(tone, 0.15f), grain->opacity);
}

static void paint_pixel(Canvas *canvas, const Grain *grain, int x, int y)
{
    canvas_paint_near(canvas, x, y, grain->color, grain->opacity);
    canvas_glow(canvas, x, y, tone_scale(grain->glow, grain->opacity));
    if (grain->opacity > 0.5f)
        *canvas_letter_at(canvas, x, y) = (Letter){0};
}

static void paint_grain(const Body *body, const Grain *grain)
{
    Canvas *canvas = body->staging->canvas;
    if (grain->opacity <= 0)
        return;
    Range columns = covered(grain->at.x / body->pitch.x, body->stretch.x, canvas->width);
    Range rows = covered(grain->at.y / body->pitch.y, body->stretch.y,
                         body->pixels ? canvas->height : canvas->height / 2);
    for (int y = rows.low; y <= rows.high; y++) {
        for (int x = columns.low; x <= columns.high; x++) {
            if (body->pixels)
                paint_pixel(canvas, grain, x, y);
            else
                paint_cell(body, grain, x, y);
        }
    }
}

/* A dark edge, where the backdrop is so bright that the figure would melt into it. */
static void paint_edge(const Body *body)
{
    FOR_EACH_GRAIN (grain, body) {
        if (!grain->is_rim || grain->opacity < 0.9f)
            continue;
        Pos at = {floor_int(grain->at.x / body->pitch.x), floor_int(grain->at.y / body->pitch.y)};
        for (int side = 0; side < 4; side++) {
            Pixel *pixel = canvas_at(body->staging->canvas, at.x + (side == 0) - (side == 1),
                                     at.y + (side == 2) - (side == 3));
            if (!pixel || pixel->near > 0)
                continue;
            float bright = smooth_step(0.2f, 0.4f, tone_luma(pixel->paint));
            pixel->paint = tone_scale(pixel->paint, 1 - 0.55f * bright);
            pixel->near = max_float(bright, 0.01f);
        }
    }
}

void body_paint(const Body *body)
{
    if (body->pixels && !body->staging->canvas->shades)
        paint_edge(body);
    for (int i = body->image_count - 1; i >= 0; i--) {
        const Image *image = &body->images[i];
        FOR_EACH_GRAIN (grain, body) {
            Grain copy = *grain;
            copy.at = point_add(copy.at, image->offset);
            copy.opacity *= image->opacity;
            grain_tint(&copy, image->tone, image->tint);
            paint_grain(body, &copy);
        }
    }
    FOR_EACH_GRAIN (grain, body)
        paint_grain(body, grain);
}

void body_paint_shadow(const Body *body)
{
    const Staging *staging = body->staging;
    float solid = 0;
    FOR_EACH_GRAIN (grain, body)
        solid += grain->opacity / (float)body->count;
    float height = max_float(staging->ground - box_bottom(body->box) - body->moved.y, 0);
    Box shadow = {{body->box.centre.x + body->moved.x, staging->ground + 0.2f},
                  body->box.width * 1.25f / (1 + height / 12),
                  3};
    Rect area = {floor_int((shadow.centre.x - shadow.width / 2) * staging->scale),
                 floor_int(staging->ground * staging->scale + 0.5f),
                 floor_int(shadow.width * staging->scale) + 2, 2 * staging->canvas->scale};
    FOR_EACH_XY (x, y, area) {
        Point at = point_scale((Point){(float)x + 0.5f, (float)y + 0.5f}, 1 / staging->scale);
        Point share = box_share(shadow, at);
        float depth = clamp_unit(2 - 2 * point_dot(share, share));
        Pixel *pixel = canvas_at(staging->canvas, x, y);
        if (pixel && !pixel->near)
            pixel->paint = tone_scale(pixel->paint, 1 - 0.45f * depth * solid);
    }
}
