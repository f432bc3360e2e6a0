#include "ui/scene/tableau.h"

#include "content/kinds/vista.h"
#include "ui/battle/scenery.h"
#include "ui/widgets/picture.h"

#include <stdio.h>

enum { SPACING = 2, MOST_GAP = 12, WIZARD_ROWS = 8, MOST_FLOOR_ROWS = 2 };

Company company_of_pack(const Content *content, Id pack)
{
    Company company = {0};
    FOR_EACH (enemy, pack_of(content, pack)->members) {
        if (company.count < PACK_MAX_MEMBERS)
            company.sprites[company.count++] = enemy_of(content, *enemy)->creature.sprite;
    }
    return company;
}

Company company_of_scene(const Content *content, const Scene *scene)
{
    Company company = {{scene->sprite}, .count = scene->sprite != 0};
    if (scene->pack)
        company = company_of_pack(content, scene->pack);
    char behind[2 * ID_MAX_LENGTH];
    snprintf(behind, sizeof behind, "behind-%s", content_id(content, KIND_SPRITE, scene->sprite));
    Id own = content_find(content, KIND_VISTA, scene->block.id);
    company.vista = own ? own : content_find(content, KIND_VISTA, behind);
    return company;
}

int tableau_rows(const Content *content, const Company *company)
{
    int rows = WIZARD_ROWS;
    for (int i = 0; i < company->count; i++)
        rows = max_int(rows, sprite_size(content, company->sprites[i], CANVAS_FULL, 1).y);
    return rows + 1;
}

static Stage cast_of(const Play *play, const Company *company)
{
    Stage stage = {play->content, .count = PARTY_SIZE + company->count};
    for (int i = 0; i < stage.count; i++) {
        Figure *figure = &stage.figures[i];
        figure->faces_left = i >= PARTY_SIZE;
        figure->sprite =
            figure->faces_left
                ? company->sprites[i - PARTY_SIZE]
                : wizard_of(play->content, play->game->party.members[i].wizard)->creature.sprite;
        if (!figure->faces_left && play->game->outcome == RUN_LOST)
            figure_lay_low(figure);
        if (app_has_pixels(play->app)) /* the pose says it, and grey is lost against a backdrop */
            figure->tint_percent = 0;
    }
    return stage;
}

/* Of the first `count` figures, shoulder to shoulder. */
static Pos line_size(const Stage *stage, int count, CanvasMode mode, int scale)
{
    Pos line = {0};
    for (int i = 0; i < count; i++) {
        Pos size = sprite_size(stage->content, stage->figures[i].sprite, mode, scale);
        line = (Pos){line.x + size.x, max_int(line.y, size.y)};
    }
    return line;
}

static int duration_of(const Content *content, const Company *company)
{
    return company->vista ? vista_duration(vista_of(content, company->vista)) : 0;
}

/* Where the vista is the show, nobody is doubled who would then stand in front of it. */
static StagePlace place_in(const Stage *stage, Rect area, CanvasMode mode, const Company *company)
{
    StagePlace place = {area, 1, mode, .scale = 1, company->vista, company->age_ms};
    if (mode != CANVAS_GLYPHS) {
        Pos doubled = line_size(stage, stage->count, mode, 2);
        int room = duration_of(stage->content, company) ? 2 * (MOST_GAP + SPACING * stage->count)
                                                        : stage->count;
        place.scale += doubled.x + room <= area.width && doubled.y + 2 <= area.height;
        int spare = area.height - line_size(stage, stage->count, mode, place.scale).y;
        place.floor_rows =
            spare <= 0 ? spare : clamp_int(spare / 3, 1, MOST_FLOOR_ROWS * place.scale);
    }
    place.area.height -= place.floor_rows;
    place.floor_rows += mode == CANVAS_GLYPHS ? 0 : company->apron;
    return place;
}

/* The gap between the two sides is as near the middle as it can be. */
static void line_up(Stage *stage, StagePlace place)
{
    int width = line_size(stage, stage->count, place.mode, place.scale).x;
    int spare = max_int(place.area.width - width, 0);
    int spacing = min_int(SPACING * place.scale, spare / (2 * stage->count));
    spare -= spacing * (stage->count - 1);
    int gap = stage->count > PARTY_SIZE ? min_int(spare * 3 / 4, MOST_GAP * place.scale) : 0;
    int party = line_size(stage, PARTY_SIZE, place.mode, place.scale).x + PARTY_SIZE * spacing;
    int margin = (spare - gap) / 4;
    int x = gap ? clamp_int((place.area.width - gap) / 2 - party, margin, spare - gap - margin)
                : spare / 2;
    for (int i = 0; i < stage->count; i++) {
        Figure *figure = &stage->figures[i];
        int columns = sprite_size(stage->content, figure->sprite, place.mode, place.scale).x;
        x += i == PARTY_SIZE ? gap : 0;
        figure->feet = (Pos){x + columns / 2, place.area.height};
        x += columns + spacing;
    }
}

void tableau_draw(const Play *play, Surface *surface, Rect area, const Company *company)
{
    (void)surface;
    Stage stage = cast_of(play, company);
    StagePlace place = place_in(&stage, area, picture_mode(play->app), company);
    line_up(&stage, place);
    if (company->age_ms < duration_of(play->content, company))
        app_animate(play->app);
    scenery_draw(play->app, play->game, place, 0, &stage, NULL, 0);
}
