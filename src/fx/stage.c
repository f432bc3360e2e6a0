#include "fx/stage.h"

#include "fx/alter.h"
#include "fx/familiar.h"
#include "fx/shapes.h"

enum { FLINCH_MS = 200, FRAME_MAX_SHAPES = 160, COVERING_OPACITY = 85, NEAREST = 2 };

/* Targets are drawn over casters, and casters over those who only look on. */
static int nearness_of(int figure, const Show *shows, int show_count)
{
    int nearness = 0;
    for (int i = 0; i < show_count; i++) {
        for (int landing = 0; landing < SHOW_MAX_LANDINGS; landing++) {
            if (shows[i].targets[landing] >> figure & 1)
                return NEAREST;
        }
        nearness |= shows[i].caster == figure;
    }
    return nearness;
}

static void paint_figure(Surface *layer, const Stage *stage, int index, const Show *shows,
                         int show_count)
{
    const Figure *figure = &stage->figures[index];
    Cue cues[SHOW_MAX_LANDINGS];
    Body body;
    body_start(&body, sprite_of(stage->content, figure->sprite), figure_box(stage, index).centre,
               stage->clock_ms);
    FOR_EACH_MOTE(mote, &body)
    mote->color = rgb_mix(mote->color, figure->tint, figure->tint_percent);
    for (int i = 0; i < FIGURE_MAX_MARKS; i++) {
        if (figure->marks[i]) {
            cues[0] = cue_of_mark(stage, index, figure->marks[i]);
            alter_figure(&body, index, cues, 1);
        }
    }
    for (int i = 0; i < show_count; i++)
        alter_figure(&body, index, cues, cues_of_show(stage, &shows[i], cues));
    if (figure->flash_ms > 0 && figure->flash_ms < FLINCH_MS)
        body_flinch(&body, rgb(255, 95, 95), figure->flash_ms, figure->faces_left ? 1 : -1);
    body_paint(&body, layer);
}

/* A figure's marks and familiars. */
static void paint_company(Layers *layers, const Stage *stage, int index)
{
    const Figure *figure = &stage->figures[index];
    for (int i = 0; i < FIGURE_MAX_MARKS; i++) {
        if (figure->marks[i]) {
            Cue cue = cue_of_mark(stage, index, figure->marks[i]);
            shapes_draw(layers, &cue);
        }
    }
    for (int i = 0; i < FIGURE_MAX_FAMILIARS; i++) {
        if (figure->familiars[i]) {
            Body body;
            familiar_body(&body, stage, index, figure->familiars[i]);
            body_paint(&body, &layers->front);
        }
    }
}

static void lay_over(Cell *below, const Cell *above)
{
    Rgb background = above->bg == COLOR_DEFAULT ? below->bg : above->bg;
    if (above->opacity)
        *below = *above;
    below->bg = background;
}

/* What is faint in front of a figure only lights it. */
static void compose(Surface *surface, Rect area, const Layers *layers, const Surface *figures)
{
    FOR_EACH_CELL(x, y, ((Rect){0, 0, area.width, area.height}))
    {
        Cell *cell = surface_at(surface, area.x + x, area.y + y);
        int i = y * area.width + x;
        if (!cell)
            continue;
        const Cell *figure = &figures->cells[i];
        Cell front = layers->front.cells[i];
        if (figure->glyph != ' ' && front.opacity < COVERING_OPACITY)
            front.glyph = figure->glyph;
        lay_over(cell, &layers->back.cells[i]);
        lay_over(cell, figure);
        lay_over(cell, &front);
    }
}

void stage_draw(Surface *surface, const Stage *stage, const Show *shows, int show_count)
{
    Rect area = stage->area;
    if (area.width <= 0 || area.height <= 0)
        return;
    Layers layers = {.shapes_left = FRAME_MAX_SHAPES};
    Surface figures = {0};
    surface_resize(&layers.back, area.width, area.height);
    surface_resize(&layers.front, area.width, area.height);
    surface_resize(&figures, area.width, area.height);
    for (int nearness = 0; nearness <= NEAREST; nearness++) {
        for (int i = 0; i < stage->count; i++) {
            if (!stage->figures[i].hidden && nearness_of(i, shows, show_count) == nearness) {
                paint_figure(&figures, stage, i, shows, show_count);
                paint_company(&layers, stage, i);
            }
        }
    }
    for (int i = 0; i < show_count; i++) {
        Cue cues[SHOW_MAX_LANDINGS];
        int count = cues_of_show(stage, &shows[i], cues);
        for (int landing = 0; landing < count; landing++)
            shapes_draw(&layers, &cues[landing]);
    }
    compose(surface, area, &layers, &figures);
    surface_free(&figures);
    surface_free(&layers.front);
    surface_free(&layers.back);
}

static bool any_of(const Id *ids, int count)
{
    while (count && !ids[count - 1])
        count--;
    return count > 0;
}

bool stage_is_lively(const Stage *stage)
{
    for (const Figure *figure = stage->figures; figure < stage->figures + stage->count; figure++) {
        if (!figure->hidden && (sprite_is_lively(sprite_of(stage->content, figure->sprite)) ||
                                any_of(figure->marks, FIGURE_MAX_MARKS) ||
                                any_of(figure->familiars, FIGURE_MAX_FAMILIARS)))
            return true;
    }
    return false;
}
