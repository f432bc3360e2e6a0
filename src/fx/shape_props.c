/* Shapes that are pictures: an effect's own art, and a familiar arriving. */
#include "fx/shapes.h"

#include "fx/body.h"
#include "fx/familiar.h"
#include "fx/noise.h"

#include <string.h>

static char mirrored(char glyph)
{
    static const char pairs[] = "/\\()<>[]{}`'";
    const char *found = strchr(pairs, glyph);
    return found ? pairs[(found - pairs) ^ 1] : glyph;
}

/* Art is shaded by its own glyphs: fill is darker than outline, and sparkles are brightest. */
static float glyph_level(char glyph)
{
    return strchr("*@", glyph) ? 1 : strchr(":;%#", glyph) ? 0.36f : 0.62f;
}

static const Picture *prop_picture(const Beat *beat)
{
    const Pass *pass = beat->pass;
    int number =
        pass->big && beat->cue->size > 1 ? pass->big : (int)lroundf(beat_sweep(beat, pass->art));
    return &beat->cue->effect->props.items[number - 1];
}

void shape_prop(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    const Picture *art = prop_picture(beat);
    bool is_mirrored = beat->cue->facing < 0;
    int rows = (int)lroundf((float)art->height * beat_percent(beat, beat->pass->reach));
    int left = floor_int(sketch->box.centre.x - (float)(art->width - 1) / 2);
    int top = floor_int(sketch->box.centre.y) - (beat->pass->stand ? rows - 1 : art->height / 2);
    /* A low stage may have no room above a head. */
    if (beat->pass->at == SPOT_HEAD || beat->pass->at == SPOT_CROWN)
        top = max_int(top, 0);
    Brush brush = sketch->brush;
    brush.power = fmaxf(beat->power, 1);
    brush.covers = true;
    FOR_EACH_CELL(x, y, ((Rect){0, 0, art->width, rows}))
    {
        int column = is_mirrored ? art->width - 1 - x : x;
        char glyph = picture_at(art, column, y);
        bool is_solid = glyph != ' ' || (brush.glows && picture_covers(art, column, y));
        if (is_solid && noise_white(beat->seed, x, y) < beat->power)
            brush_glyph(&brush, cell_centre(left + x, top + y),
                        is_mirrored ? mirrored(glyph) : glyph, glyph_level(glyph));
    }
}

/* A ring of its own images closes in on the familiar, which is left where it will go on flying. */
void shape_familiar(const Sketch *sketch)
{
    const Beat *beat = &sketch->beat;
    const Cue *cue = beat->cue;
    const Sprite *sprite = sprite_of(cue->stage->content, cue->effect->familiar);
    Body body;
    for (int i = 0; i < beat->pass->count; i++) {
        float share = (float)i / (float)beat->pass->count;
        float angle = radians(beat_sweep(beat, beat->pass->turn)) + TAU * share;
        if (beat->progress >= 1) {
            familiar_body(&body, cue->stage, cue->caster, cue->effect->familiar);
        } else {
            body_start(&body, sprite, sketch_rim(sketch, sketch->box, angle, 1), 0);
            body_tint(&body, material_color(beat->material, 1 - 0.7f * share), 1);
        }
        body_paint(&body, sketch->brush.layer);
    }
}
