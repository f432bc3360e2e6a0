#include "ui/battle/scenery.h"

#include "content/kinds/floor.h"
#include "content/kinds/sprite.h"
#include "content/kinds/zone.h"
#include "fx/backdrop.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/picture.h"

enum { HANGING_ROWS = 3, ROOFED_ROWS = 8, CLEARANCE = 3, FALLEN_PERCENT = 75, SEED_WIDTH = 16 };

static bool is_near_figure(const Stage *stage, Pos pos)
{
    for (int i = 0; i < stage->count; i++) {
        const Figure *figure = &stage->figures[i];
        const Picture *art = &sprite_of(stage->content, figure->sprite)->art;
        Rect body = {figure->feet.x - art->width / 2, figure->feet.y - art->height, art->width,
                     art->height};
        if (figure->familiars[0])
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

static void draw_glyph_backdrop(Surface *surface, const Stage *stage, Id sprite, Rect area, int top)
{
    const Sprite *backdrop = sprite_of(stage->content, sprite);
    const Picture *art = &backdrop->art;
    bool has_roof = area.height - top >= ROOFED_ROWS;
    for (int x = 0; x < area.width && art->width; x++) {
        bool stands = strip_is_clear(stage, art, x, area.height);
        for (int row = 0; row < art->height; row++) {
            bool ground = row == art->height - 1, hangs = row < HANGING_ROWS && !ground;
            int y = hangs ? top + row : area.height + row - (art->height - 1);
            bool shown =
                ground || (hangs ? has_roof && !is_near_figure(stage, (Pos){x, y}) : stands);
            const Ink *ink = sprite_ink_at(backdrop, x % art->width, row);
            if (ink && shown && y >= top)
                draw_glyph(surface, area.x + x, area.y + y, pen_of(ink->color),
                           picture_at(art, x % art->width, row));
        }
    }
}

void scenery_draw(App *app, const Game *game, StagePlace place, int top, Stage *stage,
                  const Show *shows, int show_count)
{
    const Content *content = stage->content;
    Id backdrop = zone_of(content, floor_of(content, game->world.floor)->zone)->backdrop;
    Rect area = place.area;
    stage_set_clock(stage, app);
    Canvas canvas = canvas_new(area.width, area.height + place.floor_rows, place.mode, place.scale);
    if (place.mode == CANVAS_GLYPHS)
        draw_glyph_backdrop(&app->surface, stage, backdrop, area, top);
    if (place.vista)
        vista_draw(&canvas, content, vista_of(content, place.vista), 2 * area.height,
                   stage->clock_ms, place.age_ms);
    else
        backdrop_draw(&canvas, content, backdrop, 2 * area.height, stage->clock_ms);
    stage_draw(&canvas, stage, shows, show_count);
    canvas_show(&canvas, &app->surface, (Pos){area.x, area.y});
    canvas_free(&canvas);
}

void figure_lay_low(Figure *figure)
{
    figure->is_fallen = true;
    figure->tint = THEME_FAINT;
    figure->tint_percent = FALLEN_PERCENT;
}

int seed_draw(Surface *surface, Rect row, const Game *game)
{
    const char *seed = game->setup.seed.text;
    int width = min_int(text_width(seed), SEED_WIDTH), x = row.x + row.width - 1 - width;
    draw_clipped(surface, x, row.y, width, pen_of(THEME_DIM), seed);
    return draw_right(surface, x, row.y, pen_of(THEME_FAINT), " seed ");
}
