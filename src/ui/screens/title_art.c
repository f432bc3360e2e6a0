#include "ui/screens/title_art.h"

#include "content/kinds/sprite.h"
#include "content/kinds/story.h"
#include "content/kinds/vista.h"
#include "fx/noise.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/picture.h"

enum { NAME_ROW = 1, TAGLINE_ROW = 6, VIEW_ROW = 7, FLOOR_ROWS = 3 };
enum { MENU_X = 54, MENU_Y = 8, MENU_WIDTH = 23, LARGE_WIDTH = 156, LARGE_HEIGHT = 42 };
enum { SHADE = 0x0c0a24, SHADE_PERCENT = 72, TAGLINE = 0xd7d7ff };
enum { FRAME_MS = 200, GLINT_EVERY = 110, GLINT_WIDTH = 3 };
enum { STAR = 0x5f5f87, BRIGHT_STAR = 0xd7d7ff, SKY_SEED = 7 };

typedef Cell Inker(const App *app, int glyph, const Paint *ink, Pos pos, int frame);

static const Sprite *sprite_named(const App *app, const char *id)
{
    return sprite_of(app->content, content_find(app->content, KIND_SPRITE, id));
}

/* A welder's glint runs along the letters now and then. */
static Cell ink_name(const App *app, int glyph, const Paint *ink, Pos pos, int frame)
{
    if (!app_is_ascii(app))
        glyph = glyph == '#' ? U'█' : glyph == '"' ? U'▀' : glyph == ',' ? U'▄' : (unsigned)glyph;
    int behind = frame * GLINT_WIDTH % GLINT_EVERY - pos.x - pos.y - GLINT_WIDTH;
    return cell_of(glyph, behind >= 0 && behind < GLINT_WIDTH ? 0xffffff : ink->color);
}

static Cell ink_view(const App *app, int glyph, const Paint *ink, Pos pos, int frame)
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
            const Paint *ink = sprite_ink_at(sprite, x, y);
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

static const char *tagline_of(const App *app)
{
    return message_of(app->content, content_find(app->content, KIND_MESSAGE, "title"))->text;
}

static void draw_letters(App *app, Rect stage)
{
    Surface *surface = &app->surface;
    int frame = (int)(app_ambient(app, FRAME_MS) / FRAME_MS % 100000);
    draw_stars(surface, stage.y + stage.height / 2 + 2, frame);

    const Sprite *left = sprite_named(app, "title-name-1"),
                 *right = sprite_named(app, "title-name-2");
    int width = left->art.width + 1 + right->art.width;
    Pos origin = {stage.x + (stage.width - width) / 2, stage.y / 2 + NAME_ROW};
    draw_fill(surface, (Rect){origin.x, origin.y, width, VIEW_ROW - NAME_ROW}, COLOR_DEFAULT);
    draw_half(app, left, origin, 0, ink_name, frame);
    draw_half(app, right, origin, left->art.width + 1, ink_name, frame);
    draw_right(surface, origin.x + width, stage.y / 2 + TAGLINE_ROW, pen_of(THEME_DIM),
               tagline_of(app));

    origin = (Pos){stage.x, stage.y + VIEW_ROW};
    draw_half(app, sprite_named(app, "title-view-1"), origin, 0, ink_view, frame);
    draw_half(app, sprite_named(app, "title-view-2"), origin, stage.width / 2, ink_view, frame);
    if (!stage.x)
        return;
    const Sprite *hills = sprite_named(app, "title-hills");
    for (int out = 0; out < stage.x; out += hills->art.width) {
        draw_half(app, hills, origin, -out - hills->art.width, ink_view, frame);
        draw_half(app, hills, origin, stage.width + out, ink_view, frame);
    }
}

/* A mod that redraws the title in letters, and not in pixels, is shown as it was drawn. */
static bool has_view(const App *app, bool is_large)
{
    static const char *const drawn[] = {"title-name-1", "title-name-2", "title-view-1",
                                        "title-view-2"};
    for (int i = 0; i < COUNT_OF(drawn) && app->content->mod.count; i++) {
        if (sprite_named(app, drawn[i])->block.source->layer >
            vista_named(app->content, "title")->block.source->layer)
            return false;
    }
    return app_has_pixels(app) || (is_large && picture_shades(app) && !app_is_ascii(app));
}

/* Turns pixels into paper for text, through which they show a little in true colour. */
static void draw_shade(App *app, Rect area)
{
    int percent = picture_mode(app) == CANVAS_FULL ? SHADE_PERCENT : 100;
    for (int i = 0; i < area.width * area.height; i++) {
        Cell *cell = surface_at(&app->surface, area.x + i % area.width, area.y + i / area.width);
        if (cell && cell->bg == COLOR_DEFAULT)
            cell->glyph = ' ';
        else if (cell)
            *cell = (Cell){' ', COLOR_DEFAULT, rgb_mix(cell->bg, SHADE, percent), 0};
    }
}

static void draw_view(App *app, int scale)
{
    Rect area = surface_rect(&app->surface);
    area.height -= FLOOR_ROWS * scale;
    Scenery scenery = {area,
                       FLOOR_ROWS * scale,
                       picture_shades(app) ? CANVAS_LEAN : picture_mode(app),
                       scale,
                       .vista = content_find(app->content, KIND_VISTA, "title"),
                       .age_ms = INT32_MAX,
                       .shades = picture_shades(app)};
    Stage stage = {app->content,
                   .clock_ms = app->lean ? 0 : (int)(app_ambient(app, FRAME_MS) % INT32_MAX)};
    picture_draw(app, &scenery, &stage, NULL, 0);
}

static Rect stage_of(const Surface *surface)
{
    return (Rect){(surface->width - APP_MIN_WIDTH) / 2, surface->height - APP_MIN_HEIGHT,
                  APP_MIN_WIDTH, APP_MIN_HEIGHT};
}

static int scale_of(const Surface *surface)
{
    return surface->width >= LARGE_WIDTH && surface->height >= LARGE_HEIGHT ? 2 : 1;
}

Rect title_art_menu(const App *app, int rows)
{
    const Surface *surface = &app->surface;
    Rect stage = stage_of(surface);
    Rect menu = {stage.x + MENU_X, stage.y + MENU_Y, MENU_WIDTH, rows};
    int scale = scale_of(surface);
    if (has_view(app, scale > 1)) {
        menu.x += stage.x * 3 / 4;
        menu.y = (surface->height + VIEW_ROW * scale - rows) / 2;
    }
    return menu;
}

void title_art_draw(App *app, Rect menu, const char *caption)
{
    Surface *surface = &app->surface;
    Rect stage = stage_of(surface);
    int scale = scale_of(surface);
    if (has_view(app, scale > 1)) {
        draw_view(app, scale);
        draw_centered(surface, 0, VIEW_ROW * scale, surface->width, pen_of(TAGLINE),
                      tagline_of(app));
        draw_shade(app, rect_inset(menu, -1, stage.y ? -1 : 0));
    } else {
        draw_letters(app, stage);
        draw_fill(surface, rect_inset(menu, -1, 0), COLOR_DEFAULT);
    }
    draw_centered(surface, 0, surface->height - 1, surface->width, pen_of(THEME_TEXT), caption);
}
