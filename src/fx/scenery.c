#include "fx/scenery.h"

#include "content/kinds/sprite.h"
#include "fx/backdrop.h"

enum { ROOFED_ROWS = 8, SHADED_ROWS = 15, CLEARANCE = 3 };

static bool is_near_figure(const Stage *stage, Pos pos)
{
    for (int i = 0; i < stage->count; i++) {
        const Figure *figure = &stage->figures[i];
        const Picture *art = &sprite_of(stage->content, figure->sprite)->art;
        Rect body = {figure->feet.x - art->width / 2, figure->feet.y - art->height, art->width,
                     art->height};
        if (figure->familiar)
            body = (Rect){body.x - CLEARANCE, 0, body.width + CLEARANCE, body.y + body.height};
        if (figure->sprite && rect_holds(rect_inset(body, -CLEARANCE, -1), pos))
            return true;
    }
    return false;
}

/* What stands on the ground is drawn whole or not at all: a strip runs between two columns that
 * are empty in the picture. */
static bool strip_is_clear(const Stage *stage, const Picture *art, int x, int rows)
{
    for (int direction = -1; direction <= 1; direction += 2) {
        bool filled = true;
        for (int at = x; filled && at >= 0 && abs(at - x) < art->width; at += direction) {
            filled = false;
            for (int row = HANGING_ROWS; row < art->height - 1; row++)
                filled |= picture_at(art, at % art->width, row) != ' ';
            if (filled && is_near_figure(stage, (Pos){at, rows - 1}))
                return false;
        }
    }
    return true;
}

static void draw_glyph_backdrop(Surface *surface, const Stage *stage, const Scenery *scenery)
{
    const Sprite *backdrop = sprite_of(stage->content, scenery->backdrop);
    Rect area = scenery->area;
    int top = stage->clear_rows;
    const Picture *art = &backdrop->art;
    bool has_roof = area.height - top >= ROOFED_ROWS;
    for (int x = 0; x < area.width && art->width; x++) {
        bool stands = strip_is_clear(stage, art, x, area.height);
        for (int row = 0; row < art->height; row++) {
            bool ground = row == art->height - 1, hangs = row < HANGING_ROWS && !ground;
            int y = hangs ? top + row : area.height + row - (art->height - 1);
            bool shown =
                ground || (hangs ? has_roof && !is_near_figure(stage, (Pos){x, y}) : stands);
            const Paint *ink = sprite_ink_at(backdrop, x % art->width, row);
            if (ink && shown && y >= top)
                surface_put(surface, area.x + x, area.y + y,
                            cell_of(picture_at(art, x % art->width, row), ink->color));
        }
    }
}

/* `shades` is NULL unless the canvas is to be shown in them. */
static Canvas backdrop_of(const Scenery *scenery, const Stage *stage, CanvasMode mode,
                          const Shades *shades)
{
    const Content *content = stage->content;
    Rect area = scenery->area;
    Canvas canvas = canvas_new(area.width, area.height + scenery->floor_rows, mode, scenery->scale);
    canvas.shades = shades;
    if (scenery->vista)
        vista_draw(&canvas, content, vista_of(content, scenery->vista), 2 * area.height,
                   stage->clock_ms, scenery->age_ms);
    else if (scenery->backdrop)
        backdrop_draw(&canvas, content, scenery->backdrop, 2 * area.height, stage->clock_ms);
    return canvas;
}

/* A backdrop's sprite would leave most of a tall picture empty. */
static void draw_shaded_backdrop(Surface *surface, const Stage *stage, const Scenery *scenery)
{
    Rect area = scenery->area;
    Canvas canvas = backdrop_of(scenery, stage, CANVAS_LEAN, scenery->shades);
    canvas_show(&canvas, surface, (Pos){area.x, area.y});
    canvas_free(&canvas);
    FOR_EACH_XY (x, y, ((Rect){0, 0, area.width, area.height})) {
        if (is_near_figure(stage, (Pos){x, y}))
            surface_put(surface, area.x + x, area.y + y, cell_of(' ', COLOR_DEFAULT));
    }
}

void scenery_draw(Surface *surface, const Scenery *scenery, const Stage *stage, const Show *shows,
                  int show_count)
{
    bool is_glyphs = scenery->mode == CANVAS_GLYPHS;
    if (is_glyphs && scenery->shades && scenery->area.height >= SHADED_ROWS)
        draw_shaded_backdrop(surface, stage, scenery);
    else if (is_glyphs)
        draw_glyph_backdrop(surface, stage, scenery);
    Canvas canvas = backdrop_of(scenery, stage, scenery->mode, is_glyphs ? NULL : scenery->shades);
    stage_draw(&canvas, stage, shows, show_count);
    canvas_show(&canvas, surface, (Pos){scenery->area.x, scenery->area.y});
    canvas_free(&canvas);
}
