#include "ui/widgets/company.h"

#include "content/kinds/floor.h"
#include "content/kinds/sprite.h"
#include "content/kinds/vista.h"
#include "content/kinds/zone.h"
#include "fx/scenery.h"
#include "ui/widgets/picture.h"

#include <stdio.h>

enum { SPACING = 2, MOST_GAP = 12, WIZARD_ROWS = 8, GLYPH_WIZARD_ROWS = 5, MOST_FLOOR_ROWS = 2 };
enum { BANNER_ROWS = 11 };

Company company_of_pack(const Content *content, Id pack)
{
    Company company = {0};
    IdList members = pack_of(content, pack)->members;
    for (int i = 0; i < min_int(members.count, PACK_MAX_MEMBERS); i++)
        company.sprites[i] = enemy_of(content, members.items[i])->creature.sprite;
    return company;
}

int pack_home_floor(const Content *content, Id pack)
{
    FOR_EACH_ID (id, content, KIND_FLOOR) {
        const Floor *floor = floor_of(content, id);
        if (scene_of(content, floor->gate)->pack == pack)
            return floor->number;
    }
    return pack_of(content, pack)->floors.low;
}

Company company_of_scene(const Content *content, const Scene *scene)
{
    Company company = {.sprites = {scene->sprite}};
    if (scene->pack)
        company = company_of_pack(content, scene->pack);
    char behind[2 * ID_MAX_LENGTH];
    snprintf(behind, sizeof behind, "behind-%s", content_id(content, KIND_SPRITE, scene->sprite));
    Id own = content_find(content, KIND_VISTA, scene->block.id);
    company.vista = own ? own : content_find(content, KIND_VISTA, behind);
    return company;
}

void company_join(Company *company, const Game *game, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++)
        company->wizards[i] = game->party.members[i].wizard;
    company->has_fallen = game->outcome == RUN_LOST;
    company->zone = floor_of(content, game->world.floor)->zone;
}

void company_make_up(Company *company, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (!company->wizards[i])
            company->wizards[i] = min_int(i + 1, content->tables[KIND_WIZARD].count);
    }
}

int company_rows(const App *app, const Content *content, const Company *company)
{
    CanvasMode mode = picture_mode(app);
    int rows = mode == CANVAS_GLYPHS ? GLYPH_WIZARD_ROWS : WIZARD_ROWS;
    for (int i = 0; i < PACK_MAX_MEMBERS; i++)
        rows = max_int(rows, sprite_size(content, company->sprites[i], mode, 1).y);
    return rows + (mode == CANVAS_GLYPHS);
}

static Stage cast_of(const Content *content, const Company *company)
{
    Stage stage = {.content = content};
    for (int i = 0; i < PARTY_SIZE && company->wizards[i]; i++) {
        Figure *figure = &stage.figures[stage.count++];
        figure->sprite = wizard_of(content, company->wizards[i])->creature.sprite;
        if (company->has_fallen)
            figure_lay_low(figure);
    }
    for (int i = 0; i < PACK_MAX_MEMBERS && company->sprites[i]; i++)
        stage.figures[stage.count++] = (Figure){company->sprites[i], .faces_left = true};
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
static bool can_double(const Stage *stage, Rect area, const Company *company)
{
    for (int i = 0; i < stage->count; i++) {
        if (!sprite_pixels(stage->content, stage->figures[i].sprite))
            return false;
    }
    Pos size = line_size(stage, stage->count, CANVAS_FULL, 2);
    int room = duration_of(stage->content, company) ? 2 * (MOST_GAP + SPACING * stage->count)
                                                    : stage->count;
    return size.x + room <= area.width && size.y + 2 <= area.height;
}

static Scenery scenery_for(const App *app, const Stage *stage, Rect area, const Company *company)
{
    Scenery scenery = {area,
                       1,
                       picture_mode(app),
                       1 + (!app_is_ascii(app) && can_double(stage, area, company)),
                       zone_of(stage->content, company->zone)->backdrop,
                       company->vista,
                       .age_ms = min_int(company->age_ms, duration_of(stage->content, company))};
    scenery.shades = picture_shades(app);
    if (scenery.shades && scenery.scale > 1)
        scenery.mode = CANVAS_LEAN;
    else if (scenery.mode == CANVAS_GLYPHS)
        scenery.scale = 1;
    if (scenery.mode != CANVAS_GLYPHS) {
        int spare = area.height - line_size(stage, stage->count, scenery.mode, scenery.scale).y;
        scenery.floor_rows =
            spare <= 0 ? spare : clamp_int(spare / 3, 1, MOST_FLOOR_ROWS * scenery.scale);
    }
    scenery.area.height -= scenery.floor_rows;
    scenery.floor_rows += app_has_pixels(app) ? company->apron : 0;
    return scenery;
}

/* The gap between the two sides is as near the middle as it can be. */
static void line_up(Stage *stage, const Scenery *scenery)
{
    int wizards = 0, whole = scenery->area.width, scale = scenery->scale;
    while (wizards < stage->count && !stage->figures[wizards].faces_left)
        wizards++;
    int spare = max_int(whole - line_size(stage, stage->count, scenery->mode, scale).x, 0);
    int spacing = min_int(SPACING * scale, spare / max_int(2 * stage->count, 1));
    spare -= spacing * (stage->count - 1);
    int gap = wizards && stage->count > wizards ? min_int(spare * 3 / 4, MOST_GAP * scale) : 0;
    int party = line_size(stage, wizards, scenery->mode, scale).x + wizards * spacing;
    int margin = (spare - gap) / 4;
    int x = gap ? clamp_int((whole - gap) / 2 - party, margin, spare - gap - margin) : spare / 2;
    for (int i = 0; i < stage->count; i++) {
        Figure *figure = &stage->figures[i];
        int columns = sprite_size(stage->content, figure->sprite, scenery->mode, scale).x;
        x += i == wizards ? gap : 0;
        figure->feet = (Pos){x + columns / 2, scenery->area.height};
        x += columns + spacing;
    }
}

void company_draw(App *app, const Content *content, Rect area, const Company *company)
{
    Stage stage = cast_of(content, company);
    Scenery scenery = scenery_for(app, &stage, area, company);
    line_up(&stage, &scenery);
    if (scenery.area.height >= BANNER_ROWS * scenery.scale)
        stage.banner = company->banner;
    for (int i = 0; i < stage.count; i++) {
        Figure *figure = &stage.figures[i];
        if (company->spread)
            figure->feet.x = (area.width - company->spread) / 2 +
                             company->spread * (2 * i + 1) / (2 * stage.count);
        if (scenery.mode != CANVAS_GLYPHS) /* the pose says it, and grey is lost on a backdrop */
            figure->tint_percent = 0;
    }
    bool is_playing = false;
    for (int i = 0; i < company->show_count; i++)
        is_playing |= company->shows[i].time_ms < show_duration(content, &company->shows[i]);
    if (is_playing || scenery.age_ms < duration_of(content, company))
        app_animate(app);
    stage_set_clock(&stage, app);
    picture_draw(app, &scenery, &stage, company->shows, is_playing ? company->show_count : 0);
}
