#include "fx/body.h"

#include "base/memory.h"
#include "fx/plotter.h"

enum { SWIRL_MS = 1600, HUE_MS = 4800, GRAINS_TO_SPARE = 3 };

static bool is_drawn_along(const Picture *art, Pos from, Dir dir)
{
    Rect whole = {0, 0, art->width, art->height};
    for (Pos at = from; rect_holds(whole, at); at = pos_step(at, dir)) {
        if (picture_at(art, at.x, at.y) != ' ')
            return true;
    }
    return false;
}

bool picture_covers(const Picture *art, int x, int y)
{
    Pos at = {x, y};
    return is_drawn_along(art, at, DIR_N) && is_drawn_along(art, at, DIR_S) &&
           is_drawn_along(art, at, DIR_E) && is_drawn_along(art, at, DIR_W);
}

/* The sprite's pixel, or cell, under a point that is given as a grain's home is. */
static Pos place_in_picture(const Body *body, Point home)
{
    Point at = point_minus(point_add(body->box.centre, home), body->corner);
    return body->pixels ? (Pos){floor_int(at.x), floor_int(at.y)}
                        : (Pos){floor_int(at.x / body->pitch.x), floor_int(at.y / body->pitch.y)};
}

bool body_covers(const Body *body, Point home)
{
    Pos at = place_in_picture(body, home);
    if (body->pixels)
        return pixels_paint_at(body->pixels, body->pose, at.x, at.y);
    return sprite_ink_at(body->sprite, at.x, at.y) ||
           picture_covers(&body->sprite->art, at.x, at.y);
}

bool sprite_is_lively(const Sprite *sprite)
{
    FOR_EACH (ink, sprite->inks) {
        if (ink->swirl || ink->cycle)
            return true;
    }
    return false;
}

/* Turns a colour about the grey axis. */
static Tone hue_turned(Tone tone, int clock_ms)
{
    float thirds = (float)(clock_ms % HUE_MS) * 3 / HUE_MS, between = fraction(thirds);
    for (int i = 0; i < (int)thirds; i++)
        tone = (Tone){tone.blue, tone.red, tone.green};
    /* A plain mix is dull half way. */
    return tone_scale(tone_mix(tone, (Tone){tone.blue, tone.red, tone.green}, between),
                      1 + 0.6f * min_float(between, 1 - between));
}

static void swirl(Grain *grain, int clock_ms)
{
    float arm = fraction(atan2f(grain->home.y, grain->home.x) / TAU +
                         point_length(grain->home) / 7 - (float)(clock_ms % SWIRL_MS) / SWIRL_MS);
    grain->glyph = ramp_glyph(".:~%%~:.", arm);
    grain->color = tone_scale(grain->color, 0.5f + 0.7f * parabola(arm) * parabola(arm));
}

static void dress(const Body *body, Grain *grain)
{
    Pos at = place_in_picture(body, grain->home);
    Paint paint;
    if (body->pixels) {
        paint = *pixels_paint_at(body->pixels, body->pose, at.x, at.y);
        grain->part = (uint8_t)pixels_part_at(body->pixels, at.x, at.y);
    } else {
        const Paint *ink = sprite_ink_at(body->sprite, at.x, at.y);
        paint = *(ink ? ink : body->sprite->inks.items);
        grain->glyph = picture_at(&body->sprite->art, at.x, at.y);
    }
    int clock_ms = body->staging->stage->clock_ms;
    grain->color = paint.cycle ? hue_turned(tone_of(paint.color), clock_ms) : tone_of(paint.color);
    if (paint.swirl)
        swirl(grain, clock_ms);
    if (paint.glow)
        grain_coat(grain, grain->color, 1, 0.55f);
}

static bool is_on_rim(const Body *body, Point home)
{
    for (int i = 0; i < 4; i++) {
        float sign = i % 2 ? 1 : -1;
        Point step = {i < 2 ? sign * body->pitch.x : 0, i < 2 ? 0 : sign * body->pitch.y};
        if (!body_covers(body, point_add(home, step)))
            return true;
    }
    return false;
}

static Body body_new(const Staging *staging, Id sprite, Pose pose, Point corner, Box box)
{
    Body body = {.staging = staging,
                 .sprite = sprite_of(staging->content, sprite),
                 .pixels = staging_pixels(staging, sprite),
                 .pose = pose,
                 .corner = corner,
                 .box = box,
                 .stretch = {1, 1}};
    body.pitch = point_scale((Point){1, body.pixels ? 1 : ROW_PIXELS}, 1 / staging->scale);
    Point extent = staging_extent(staging, sprite);
    int overhang = body.pixels ? POSE_OVERHANG * staging->canvas->scale : 0;
    Rect grid = {-overhang, 0, floor_int(extent.x / body.pitch.x + 0.5f) + 2 * overhang,
                 floor_int(extent.y / body.pitch.y + 0.5f)};
    body.capacity = GRAINS_TO_SPARE * grid.width * grid.height;
    body.grains = memory_resize(NULL, ((size_t)body.capacity + 1) * sizeof(Grain));
    FOR_EACH_XY (x, y, grid) {
        Point at = {corner.x + ((float)x + 0.5f) * body.pitch.x,
                    corner.y + ((float)y + 0.5f) * body.pitch.y};
        Grain grain = {.at = at, .home = point_minus(at, box.centre), .opacity = 1, .glyph = '#'};
        if (!body_covers(&body, grain.home))
            continue;
        dress(&body, &grain);
        grain.is_rim = is_on_rim(&body, grain.home);
        body_add(&body, grain);
    }
    return body;
}

Body body_of_figure(const Staging *staging, int figure, Pose pose)
{
    return body_new(staging, staging->stage->figures[figure].sprite, pose, staging->corners[figure],
                    staging->boxes[figure]);
}

Body body_around(const Staging *staging, Id sprite, Pose pose, Point centre)
{
    Point extent = staging_extent(staging, sprite), half = point_scale(extent, 0.5f);
    Point corner =
        staging_snap(staging, point_minus(centre, half), !staging_pixels(staging, sprite));
    return body_new(staging, sprite, pose, corner,
                    (Box){point_add(corner, half), extent.x, extent.y});
}

void body_free(Body *body)
{
    free(body->grains);
    *body = (Body){0};
}

void body_add(Body *body, Grain grain)
{
    if (body->count < body->capacity)
        body->grains[body->count++] = grain;
}

void body_add_image(Body *body, Image image)
{
    image.offset = staging_snap(body->staging, image.offset, !body->pixels);
    if (body->image_count < BODY_MAX_IMAGES)
        body->images[body->image_count++] = image;
}

void body_shift(Body *body, Point by)
{
    by = staging_snap(body->staging, by, !body->pixels);
    body->moved = point_add(body->moved, by);
    FOR_EACH_GRAIN (grain, body)
        grain->at = point_add(grain->at, by);
}

void grain_turn(Body *body, Grain *grain, Point about, Point heading)
{
    /* Glyphs cannot turn. Turned pixels leave gaps between them, unless they grow a little. */
    if (!body->pixels || fabsf(heading.y) + fabsf(1 - heading.x) < 0.02f)
        return;
    body->stretch = (Point){max_float(body->stretch.x, 1.25f), max_float(body->stretch.y, 1.25f)};
    grain->at = point_add(about, point_turned(point_minus(grain->at, about), heading));
}

void grain_tint(Grain *grain, Tone tone, float amount)
{
    float luma = tone_luma(tone_add(grain->color, grain->glow));
    amount = clamp_unit(amount);
    grain->color = tone_mix(grain->color, tone_scale(tone, 0.4f + 0.95f * luma), amount);
    grain->glow = tone_scale(grain->glow, 1 - amount);
}

void grain_coat(Grain *grain, Tone tone, float amount, float shine)
{
    amount = clamp_unit(amount);
    grain->color = tone_mix(grain->color, tone_scale(tone, 1 - shine), amount);
    grain->glow = tone_mix(grain->glow, tone_scale(tone, shine), amount);
}
