#include "ui/scene/tableau.h"

#include "content/kinds/sprite.h"
#include "ui/battle/scenery.h"
#include "ui/widgets/picture.h"

enum { SPACING = 2, MOST_GAP = 14, PIXEL_ROWS = 8 };

Company company_of_pack(const Content *content, Id pack)
{
    Company company = {0};
    FOR_EACH (enemy, pack_of(content, pack)->members) {
        if (company.count < PACK_MAX_MEMBERS)
            company.sprites[company.count++] = enemy_of(content, *enemy)->creature.sprite;
    }
    return company;
}

int tableau_rows(const Content *content, const Company *company)
{
    int rows = TABLEAU_LEAST_ROWS;
    for (int i = 0; i < company->count; i++)
        rows = max_int(rows, sprite_of(content, company->sprites[i])->art.height + 1);
    return rows;
}

void tableau_draw(const Play *play, Surface *surface, Rect area, const Company *company)
{
    const Content *content = play->content;
    area.height--;
    StagePlace place = {area, 1,
                        area.height >= PIXEL_ROWS ? picture_mode(play->app) : CANVAS_GLYPHS, 1};
    Stage stage = {content, .count = PARTY_SIZE + company->count};
    int width = 0;
    for (int i = 0; i < stage.count; i++) {
        Figure *figure = &stage.figures[i];
        figure->faces_left = i >= PARTY_SIZE;
        figure->sprite =
            figure->faces_left
                ? company->sprites[i - PARTY_SIZE]
                : wizard_of(content, play->game->party.members[i].wizard)->creature.sprite;
        if (!figure->faces_left && play->game->outcome == RUN_LOST)
            figure_lay_low(figure);
        int columns = sprite_size(content, figure->sprite, place.mode, 1).x;
        figure->feet = (Pos){width + columns / 2, area.height};
        width += columns + SPACING;
    }
    int gap = company->count ? clamp_int(area.width - width - 2, 0, MOST_GAP) : 0;
    for (int i = 0; i < stage.count; i++)
        stage.figures[i].feet.x +=
            (area.width - width - gap + SPACING) / 2 + (i < PARTY_SIZE ? 0 : gap);
    (void)surface;
    scenery_draw(play->app, play->game, place, 0, &stage, NULL, 0);
}
