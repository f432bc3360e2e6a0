#include "fx/body.h"

#include "fx/brush.h"

enum { TINT_STEPS = 3, FLASH_MS = 70, SWIRL_STEP_MS = 200, HUE_STEP_MS = 400, HUE_STEPS = 12 };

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

bool sprite_covers(const Sprite *sprite, int x, int y)
{
    return sprite_ink_at(sprite, x, y) || picture_covers(&sprite->art, x, y);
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
static Rgb hue_turned(Rgb color, int steps)
{
    for (int third = 0; third < steps * 3 / HUE_STEPS; third++)
        color = rgb(rgb_blue(color), rgb_red(color), rgb_green(color));
    Rgb next = rgb(rgb_blue(color), rgb_red(color), rgb_green(color));
    int percent = steps * 300 / HUE_STEPS % 100;
    /* A plain mix is dull half way. */
    return rgb_scale(rgb_mix(color, next, percent), 100 + min_int(percent, 100 - percent));
}

static void swirl(Mote *mote, Point centre, int clock_ms)
{
    float angle = atan2f((mote->at.y - centre.y) * ROW_ASPECT, mote->at.x - centre.x);
    float arm = fraction(angle / TAU + point_distance(mote->at, centre) / 7 -
                         (float)(clock_ms / SWIRL_STEP_MS % 8) / 8);
    mote->glyph = ramp_glyph(".:~%%~:.", arm);
    if (mote->glyph == '.' || mote->glyph == ':')
        mote->color = rgb_scale(mote->color, 65);
}

void body_start(Body *body, const Sprite *sprite, Point centre, int clock_ms)
{
    const Picture *art = &sprite->art;
    int left = floor_int(centre.x - (float)art->width / 2 + 0.5f);
    int top = floor_int(centre.y - (float)art->height / 2 + 0.5f);
    body->sprite = sprite;
    body->box = (Box){centre, (float)art->width, (float)art->height};
    body->stretch = (Point){1, 1};
    body->attrs = 0;
    body->count = 0;
    FOR_EACH_CELL(x, y, ((Rect){0, 0, art->width, art->height}))
    {
        if (!sprite_covers(sprite, x, y))
            continue;
        const Ink *ink = sprite_ink_at(sprite, x, y);
        ink = ink ? ink : sprite->inks.items;
        Mote mote = mote_of(cell_centre(left + x, top + y), picture_at(art, x, y), ink->color);
        mote.home = (Pos){x, y};
        if (ink->cycle)
            mote.color = hue_turned(mote.color, clock_ms / HUE_STEP_MS % HUE_STEPS);
        if (ink->swirl)
            swirl(&mote, centre, clock_ms);
        body_add(body, mote);
    }
}

void body_add(Body *body, Mote mote)
{
    if (body->count < BODY_MAX_MOTES)
        body->motes[body->count++] = mote;
}

void body_shift(Body *body, float dx, float dy)
{
    FOR_EACH_MOTE(mote, body)
    {
        mote->at.x += roundf(dx);
        mote->at.y += roundf(dy);
    }
}

void mote_tint(Mote *mote, Rgb color, float amount)
{
    mote->color = rgb_mix(mote->color, color, step_of(amount, TINT_STEPS + 1) * 100 / TINT_STEPS);
}

void body_tint(Body *body, Rgb color, float amount)
{
    FOR_EACH_MOTE(mote, body)
    mote_tint(mote, color, amount);
}

void body_flinch(Body *body, Rgb color, int since_ms, float knock)
{
    bool is_flashing = since_ms < FLASH_MS;
    body_tint(body, is_flashing ? rgb(255, 255, 255) : color, 1);
    body_shift(body, knock, 0);
    if (is_flashing)
        body->attrs |= ATTR_REVERSE;
}

static Cell mote_cell(const Mote *mote, uint16_t attrs)
{
    Cell cell = {mote->glyph, mote->color, mote->glow, attrs, OPAQUE};
    if (mote->opacity < 0.75f) {
        cell.fg = rgb_scale(cell.fg, mote->opacity < 0.5f ? 50 : 70);
        cell.bg = COLOR_DEFAULT;
    }
    if (mote->opacity < 0.42f && cell.glyph != ' ')
        cell.glyph = mote->opacity < 0.26f || cell.glyph == '.' ? '.' : ':';
    return cell;
}

/* The cells, along one axis, whose middles a mote covers. */
static Range covered(float middle, float stretch, int limit)
{
    float half = fmaxf(stretch, 1) / 2;
    return (Range){(int)fminf(fmaxf(floorf(middle - half + 0.5f), 0), (float)limit),
                   (int)fmaxf(fminf(floorf(middle + half + 0.5f), (float)limit), 0) - 1};
}

void body_paint(const Body *body, Surface *layer)
{
    for (const Mote *mote = body->motes; mote < body->motes + body->count; mote++) {
        if (mote->opacity < (mote->glyph == ' ' ? 0.75f : 0.1f))
            continue;
        Range columns = covered(mote->at.x, body->stretch.x, layer->width);
        Range rows = covered(mote->at.y, body->stretch.y, layer->height);
        for (int y = rows.low; y <= rows.high; y++) {
            for (int x = columns.low; x <= columns.high; x++) {
                Cell *cell = &layer->cells[y * layer->width + x];
                if (mote->glyph != ' ' || !cell->opacity)
                    *cell = mote_cell(mote, body->attrs);
            }
        }
    }
}
