#include "fx/stage.h"

#include "content/sprite.h"

void stage_draw(Surface *surface, const Stage *stage, const Show *shows, int show_count)
{
    (void)shows;
    (void)show_count;
    for (int i = 0; i < stage->count; i++) {
        const Figure *figure = &stage->figures[i];
        const Sprite *sprite = sprite_of(stage->content, figure->sprite);
        for (int y = 0; y < sprite->art.height && !figure->hidden; y++) {
            for (int x = 0; x < sprite->art.width; x++) {
                const Ink *ink = sprite_ink_at(sprite, x, y);
                Pos at = {stage->area.x + figure->at.x + x, stage->area.y + figure->at.y + y};
                if (ink && rect_holds(stage->area, at))
                    surface_put(surface, at.x, at.y,
                                cell_of(picture_at(&sprite->art, x, y),
                                        rgb_mix(ink->color, figure->tint, figure->tint_percent)));
            }
        }
    }
}

bool stage_is_lively(const Stage *stage)
{
    (void)stage;
    return false;
}

int show_duration(const Content *content, const Show *show)
{
    return show->effect ? show_impact(content, show, max_int(show->landings, 1) - 1) + 250 : 0;
}

int show_impact(const Content *content, const Show *show, int landing)
{
    (void)content;
    return show->effect ? 350 + 150 * landing : 0;
}
