#include "ui/screens/title_art.h"

#include "content/kinds/sprite.h"
#include "content/kinds/story.h"
#include "fx/noise.h"
#include "ui/widgets/draw.h"

enum { NAME_ROW = 1, TAGLINE_ROW = 6, VIEW_ROW = 7 };
enum { FRAME_MS = 200, GLINT_EVERY = 110, GLINT_WIDTH = 3 };
enum { STAR = 0x5f5f87, BRIGHT_STAR = 0xd7d7ff, SKY_SEED = 7 };

typedef Cell Inker(const App *app, int glyph, const Ink *ink, Pos pos, int frame);

static const Sprite *sprite_named(const App *app, const char *id)
{
    return sprite_of(app->content, content_find(app->content, KIND_SPRITE, id));
}

/* A welder's glint runs along the letters now and then. */
static Cell ink_name(const App *app, int glyph, const Ink *ink, Pos pos, int frame)
{
    if (!app_is_ascii(app))
        glyph = glyph == '#' ? U'█' : glyph == '"' ? U'▀' : glyph == ',' ? U'▄' : (unsigned)glyph;
    int behind = frame * GLINT_WIDTH % GLINT_EVERY - pos.x - pos.y - GLINT_WIDTH;
    return cell_of(glyph, behind >= 0 && behind < GLINT_WIDTH ? 0xffffff : ink->color);
}

static Cell ink_view(const App *app, int glyph, const Ink *ink, Pos pos, int frame)
{
    (void)app;
    float flame = noise_smooth(SKY_SEED, (float)pos.x / 3, (float)pos.y + (float)frame / 3);
    return cell_of(glyph,
                   ink->swirl && flame < 0.4F ? rgb_mix(ink->color, 0xaf5f00, 55) : ink->color);
}

/* Draws a sprite `offset` columns into a picture, and blanks the sky behind its ground. */
static void draw_half(App *app, const Sprite *sprite, Pos origin, int offset, Inker *inker,
                      int frame)
{
    for (int x = 0; x < sprite->art.width; x++) {
        bool covered = false;
        for (int y = 0; y < sprite->art.height; y++) {
            const Ink *ink = sprite_ink_at(sprite, x, y);
            Cell cell = cell_of(' ', COLOR_DEFAULT);
            if (ink)
                cell = inker(app, picture_at(&sprite->art, x, y), ink, (Pos){offset + x, y}, frame);
            covered = covered || ink;
            if (covered)
                surface_put(&app->surface, origin.x + offset + x, origin.y + y, cell);
        }
    }
}

static void draw_stars(Surface *surface, int rows, int frame)
{
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < surface->width; x++) {
            if (noise_white(SKY_SEED, x, y) > 0.02F)
                continue;
            bool bright = noise_white((uint64_t)(frame + x) / 6, x, y) < 0.15F;
            draw_glyph(surface, x, y, pen_of(bright ? BRIGHT_STAR : STAR), bright ? '+' : '.');
        }
    }
}

void title_art_draw(App *app, Surface *surface, Rect stage)
{
    int frame = (int)(app_ambient(app, FRAME_MS) / FRAME_MS % 100000);
    draw_stars(surface, stage.y + stage.height / 2 + 2, frame);

    const Sprite *left = sprite_named(app, "title-name-1"),
                 *right = sprite_named(app, "title-name-2");
    int width = left->art.width + 1 + right->art.width;
    Pos origin = {stage.x + (stage.width - width) / 2, stage.y + NAME_ROW};
    draw_fill(surface, (Rect){origin.x, origin.y, width, VIEW_ROW - NAME_ROW}, COLOR_DEFAULT);
    draw_half(app, left, origin, 0, ink_name, frame);
    draw_half(app, right, origin, left->art.width + 1, ink_name, frame);

    const Message *tagline =
        message_of(app->content, content_find(app->content, KIND_MESSAGE, "title"));
    draw_right(surface, origin.x + width, stage.y + TAGLINE_ROW, pen_of(THEME_DIM), tagline->text);

    origin = (Pos){stage.x, stage.y + VIEW_ROW};
    draw_half(app, sprite_named(app, "title-view-1"), origin, 0, ink_view, frame);
    draw_half(app, sprite_named(app, "title-view-2"), origin, stage.width / 2, ink_view, frame);
}
