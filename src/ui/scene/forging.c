#include "ui/scene/forging.h"

#include "content/kinds/sprite.h"
#include "fx/noise.h"
#include "ui/party/sheet.h"
#include "ui/widgets/picture.h"
#include "view/anvil.h"
#include "view/words.h"

#include <math.h>

/* Milliseconds: the spells fly in, are struck three times, and rise as one. */
enum { MEET = 650, STRIKES = 3, STRIKE_GAP = 420, BLOW = 130, SPARK_LIFE = 800, RISE = 600 };
enum { FIRST_STRIKE = MEET + 150, LAST_STRIKE = FIRST_STRIKE + (STRIKES - 1) * STRIKE_GAP };
enum { MOST_WIDTH = 100, MOST_HEIGHT = 40, CARD_WIDTH = 70, CARD_ROWS = 9, LARGE_ROWS = 28 };
enum { SPARKS = 36, ANVIL_PIXELS = 12, HAMMER_FACE = 3 };

typedef struct {
    Canvas canvas;
    const Content *content;
    int elapsed;
    float scale, x, y; /* the middle of the anvil's face */
    Rgb colors[2];
} Smithy;

static float progress(int elapsed, int from, int length)
{
    return (float)clamp_int(elapsed - from, 0, length) / (float)length;
}

static const Pixels *pixels_named(const Content *content, const char *id)
{
    return pixels_of(content, content_find(content, KIND_PIXELS, id));
}

/* From its top left corner. */
static void paint_pixels(Smithy *smithy, const Pixels *pixels, float left, float top)
{
    int scale = smithy->canvas.scale;
    for (int y = 0; y < pixels->height * scale; y++) {
        for (int x = 0; x < pixels->width * scale; x++) {
            const Paint *paint = pixels_paint_at(pixels, POSE_REST, x / scale, y / scale);
            if (paint)
                canvas_paint(&smithy->canvas, (int)left + x, (int)top + y,
                             tone_scale(tone_of(paint->color), 0.6f), 1);
        }
    }
}

static void paint_tools(Smithy *smithy)
{
    const Pixels *anvil = pixels_named(smithy->content, "forging-anvil");
    paint_pixels(smithy, anvil, smithy->x - (float)anvil->width * smithy->scale / 2, smithy->y);
    int since = smithy->elapsed - FIRST_STRIKE;
    if (since < -STRIKE_GAP || smithy->elapsed > LAST_STRIKE + BLOW)
        return;
    bool is_down = since >= 0 && since % STRIKE_GAP < BLOW;
    const Pixels *hammer =
        pixels_named(smithy->content, is_down ? "forging-blow" : "forging-hammer");
    paint_pixels(smithy, hammer, smithy->x - HAMMER_FACE * smithy->scale,
                 smithy->y - (float)(hammer->height + (is_down ? 1 : 3)) * smithy->scale);
}

static void write_sprite(Smithy *smithy, const Sprite *sprite)
{
    int left = (int)smithy->x - sprite->art.width / 2;
    int top = smithy->canvas.height / 2 - sprite->art.height;
    for (int y = 0; y < sprite->art.height; y++) {
        for (int x = 0; x < sprite->art.width; x++) {
            const Ink *ink = sprite_ink_at(sprite, x, y);
            if (ink)
                canvas_write(&smithy->canvas, left + x, top + y, picture_at(&sprite->art, x, y),
                             ink->color);
        }
    }
}

/* Among glyphs, light is also written. */
static void shine(Smithy *smithy, float x, float y, Rgb color, float strength, int glyph)
{
    canvas_glow(&smithy->canvas, (int)x, (int)y, tone_scale(tone_of(color), strength));
    if (smithy->canvas.mode == CANVAS_GLYPHS && y >= 0)
        canvas_write(&smithy->canvas, (int)x, (int)y / 2, glyph, color);
}

/* Its colours chase each other round. */
static void paint_orb(Smithy *smithy, float x, float y, float radius, Rgb one, Rgb other)
{
    radius *= smithy->scale;
    int reach = (int)radius + 1;
    for (int down = -reach; down <= reach; down++) {
        for (int across = -reach; across <= reach; across++) {
            float depth = 1 - hypotf((float)across, (float)down) / radius;
            float turn =
                sinf(atan2f((float)down, (float)across) + 4 * depth - (float)smithy->elapsed / 90);
            if (depth > 0)
                shine(smithy, x + (float)across, y + (float)down, turn > 0 ? one : other,
                      0.45f + 1.3f * depth, depth > 0.5f ? '@' : 'o');
        }
    }
}

static void paint_spells(Smithy *smithy)
{
    const Rgb *colors = smithy->colors;
    float rest = smithy->y - 2 * smithy->scale;
    if (smithy->elapsed >= LAST_STRIKE) {
        float risen = sinf(progress(smithy->elapsed, LAST_STRIKE, RISE) * 1.57f);
        paint_orb(smithy, smithy->x, rest - 7 * risen * smithy->scale, 2 + 3 * risen, colors[0],
                  colors[1]);
        return;
    }
    float flown = progress(smithy->elapsed, 0, MEET);
    int strikes =
        smithy->elapsed < FIRST_STRIKE ? 0 : 1 + (smithy->elapsed - FIRST_STRIKE) / STRIKE_GAP;
    float apart =
        (1 - flown) * smithy->x * 0.7f + (float)(STRIKES - strikes) * 1.3f * smithy->scale;
    for (int i = 0; i < 2; i++)
        paint_orb(smithy, smithy->x + (i ? apart : -apart),
                  rest - sinf((0.3f + 0.7f * flown) * 3.14f) * 11 * smithy->scale, 2.6f, colors[i],
                  colors[i]);
}

/* The last blow throws the most. */
static void paint_sparks(Smithy *smithy, int strike)
{
    int age = smithy->elapsed - FIRST_STRIKE - strike * STRIKE_GAP;
    if (age < 0 || age >= SPARK_LIFE)
        return;
    float time = (float)age / SPARK_LIFE, force = (0.7f + 0.3f * (float)strike) * smithy->scale;
    for (int i = 0; i < SPARKS * (strike + 1); i++) {
        float angle = 3.14f * noise_white(1, strike, i),
              speed = force * (12 + 45 * noise_white(2, strike, i));
        shine(smithy, smithy->x + cosf(angle) * speed * time,
              smithy->y - 1 - sinf(angle) * speed * time * 0.8f + 24 * time * time * smithy->scale,
              i % 3 ? smithy->colors[i % 3 - 1] : THEME_BRIGHT, 1.2f * (1 - time),
              time < 0.5f ? '*' : '.');
    }
    float flash = (1 - time) * (1 - time) * (0.5f + 0.35f * (float)strike);
    canvas_lamp(&smithy->canvas, smithy->x, smithy->y, 30 * smithy->scale, 20 * smithy->scale,
                tone_scale(tone_of(THEME_TITLE), flash));
}

static void draw_picture(const Forging *forging, const Play *play, Surface *surface, Rect area,
                         int elapsed)
{
    const Content *content = play->content;
    int scale = 1 + (area.height >= LARGE_ROWS);
    Smithy smithy = {canvas_new(area.width, area.height, picture_mode(play->app), scale),
                     content,
                     elapsed,
                     (float)scale,
                     (float)area.width / 2,
                     (float)(2 * area.height - ANVIL_PIXELS * scale),
                     {block_color(content, KIND_SPELL, forging->first),
                      block_color(content, KIND_SPELL, forging->second)}};
    if (smithy.canvas.mode == CANVAS_GLYPHS) {
        smithy.scale = 1;
        smithy.y = (float)(2 * (area.height - sprite_of(content, forging->sprite)->art.height + 1));
        write_sprite(&smithy, sprite_of(content, forging->sprite));
    } else {
        paint_tools(&smithy);
    }
    paint_spells(&smithy);
    for (int strike = 0; strike < STRIKES; strike++)
        paint_sparks(&smithy, strike);
    canvas_show(&smithy.canvas, surface, (Pos){area.x, area.y});
    canvas_free(&smithy.canvas);
}

static void draw_parents(const Forging *forging, const Content *content, Surface *surface,
                         Rect line, int elapsed)
{
    int middle = line.x + line.width / 2;
    int gap = 1 + (int)((1 - progress(elapsed, 0, MEET)) * (float)line.width / 4);
    draw_right(surface, middle - gap, line.y,
               pen_bold(block_color(content, KIND_SPELL, forging->first)),
               content_name(content, KIND_SPELL, forging->first));
    draw_glyph(surface, middle, line.y, pen_of(THEME_DIM), '+');
    draw_text(surface, middle + 1 + gap, line.y,
              pen_bold(block_color(content, KIND_SPELL, forging->second)),
              content_name(content, KIND_SPELL, forging->second));
}

static void draw_card(const Forging *forging, const Play *play, Surface *surface, Rect area)
{
    const Party *party = &play->game->party;
    const char *keeper =
        content_name(play->content, KIND_WIZARD, party->members[forging->keeper].wizard);
    Pager page = {0};
    page_forged(SHEET(&page, play->content), party, forging->keeper, forging->spell);
    area = rect_centered(area, CARD_WIDTH, area.height);
    area.height = min_int(area.height, pager_rows(&page, area.width - 3) + 2);
    Rect inside = draw_box(surface, area, words_of("%s has a new spell", keeper).text);
    inside.width++;
    pager_draw(&page, surface, inside);
    pager_free(&page);
}

void forging_draw(const Forging *forging, Play *play, Surface *surface, int elapsed)
{
    Rect all = rect_centered(surface_rect(surface), MOST_WIDTH, MOST_HEIGHT);
    Rect picture = {all.x, all.y, all.width, all.height - CARD_ROWS};
    Rect below = {all.x, all.y + picture.height, all.width, CARD_ROWS - 1};
    draw_picture(forging, play, surface, picture, elapsed);
    if (elapsed < LAST_STRIKE)
        draw_parents(forging, play->content, surface, (Rect){all.x, below.y + 1, all.width, 1},
                     elapsed);
    else
        draw_card(forging, play, surface, below);
    if (!play->read_only)
        draw_key(surface, all.x + 1, below.y + below.height, &play->app->keys, ACTION_CONFIRM,
                 "go on");
}
