#include "ui/scene/tableau.h"

#include "content/kinds/sprite.h"
#include "ui/battle/scenery.h"

enum { SPACING = 2, MOST_GAP = 14 };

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
    Stage stage = {content, area, .count = PARTY_SIZE + company->count};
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
        const Picture *art = &sprite_of(content, figure->sprite)->art;
        figure->at = (Pos){width, area.height - art->height};
        width += art->width + SPACING;
    }
    int gap = company->count ? clamp_int(area.width - width - 2, 0, MOST_GAP) : 0;
    for (int i = 0; i < stage.count; i++)
        stage.figures[i].at.x +=
            (area.width - width - gap + SPACING) / 2 + (i < PARTY_SIZE ? 0 : gap);
    stage_set_clock(&stage, play->app);
    scenery_draw(surface, &stage, play->game, 0);
    stage_draw(surface, &stage, NULL, 0);
}
