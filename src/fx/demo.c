#include "fx/demo.h"

#include "content/kinds/creature.h"
#include "content/kinds/effect.h"
#include "content/kinds/sprite.h"
#include "content/kinds/style.h"
#include "content/kinds/zone.h"

enum { FOE_COUNT = 3, FIRST_FOE = PARTY_SIZE, WIZARD_GAP = 1, FOE_GAP = 2, MARGIN = 2 };
enum { SIDES_GAP = 14, PAIR_WIDTH = 44, WHOLE_PARTY_WIDTH = 70, LEAST_DOUBLED_WIDTH = 124 };

static bool enemy_shows(const Content *content, const Enemy *enemy, Id effect)
{
    FOR_EACH (habit, enemy->habits) {
        if (move_of(content, habit->move)->ability.effect == effect)
            return true;
    }
    return enemy->creature.death == effect;
}

/* The first enemy that uses an effect or dies by it, unless a spell uses it too; or 0. */
static Id enemy_showing(const Content *content, Id effect)
{
    FOR_EACH_ID (id, content, KIND_SPELL) {
        if (spell_of(content, id)->ability.effect == effect)
            return 0;
    }
    FOR_EACH_ID (id, content, KIND_ENEMY) {
        if (enemy_shows(content, enemy_of(content, id), effect))
            return id;
    }
    return 0;
}

/* The first wizard who starts with a spell that uses an effect, or else the first of all. */
static Id wizard_showing(const Content *content, Id effect)
{
    FOR_EACH_ID (id, content, KIND_WIZARD) {
        FOR_EACH (tome, wizard_of(content, id)->tomes) {
            FOR_EACH (spell, tome_of(content, *tome)->spells) {
                if (spell_of(content, *spell)->ability.effect == effect)
                    return id;
            }
        }
    }
    return 1;
}

/* Each side is listed from its front figure backward. The foes lead the first floor's packs. */
static void choose_sprites(Stage *stage, Id caster, Id star)
{
    const Content *content = stage->content;
    int wizards = content->tables[KIND_WIZARD].count, next = FIRST_FOE;
    for (int i = 0; i < PARTY_SIZE && wizards; i++)
        stage->figures[i].sprite =
            wizard_of(content, (caster - 1 + i) % wizards + 1)->creature.sprite;
    for (int i = 0; i < FOE_COUNT; i++)
        stage->figures[FIRST_FOE + i].faces_left = true;
    if (star)
        stage->figures[next++].sprite = enemy_of(content, star)->creature.sprite;
    FOR_EACH_ID (id, content, KIND_PACK) {
        const Pack *pack = pack_of(content, id);
        if (next < FIRST_FOE + FOE_COUNT && pack->floors.low == 1 && pack->members.count)
            stage->figures[next++].sprite =
                enemy_of(content, pack->members.items[0])->creature.sprite;
    }
}

/* Stands a figure with its left edge at x, and returns its width. */
static int stand(Demo *demo, int index, int x)
{
    Figure *figure = &demo->stage.figures[index];
    int width =
        sprite_size(demo->stage.content, figure->sprite, demo->scenery.mode, demo->scenery.scale).x;
    figure->feet = (Pos){x + width / 2, demo->scenery.area.height};
    return width;
}

static void line_up(Demo *demo, int foes)
{
    Stage *stage = &demo->stage;
    int width = max_int(demo->scenery.area.width, PAIR_WIDTH), scale = demo->scenery.scale;
    int x = MARGIN * scale + max_int(width - DEMO_WIDTH * scale, 0) / 4;
    for (int i = PARTY_SIZE - 1; i >= 0; i--) {
        stage->figures[i].hidden = i && foes && width < WHOLE_PARTY_WIDTH * scale;
        if (!stage->figures[i].hidden)
            x += stand(demo, i, x) + WIZARD_GAP * scale;
    }
    x = max_int(x, width / 2 + (foes == 1 ? SIDES_GAP : SIDES_GAP * 2 / 3) * scale);
    x = min_int(x, width - stand(demo, FIRST_FOE, x));
    stage->count = FIRST_FOE;
    while (stage->count < FIRST_FOE + foes && x + stand(demo, stage->count, x) <= width)
        x += stand(demo, stage->count++, x) + FOE_GAP * scale;
}

static void centre_on(Demo *demo, int figure)
{
    int shift = demo->scenery.area.width / 2 - demo->stage.figures[figure].feet.x;
    for (int i = 0; i < demo->stage.count; i++)
        demo->stage.figures[i].feet.x += shift;
}

static unsigned side_of(const Stage *stage, int figure)
{
    unsigned side = 0;
    for (int i = 0; i < stage->count; i++)
        side |= (unsigned)(!stage->figures[i].hidden && (i < FIRST_FOE) == (figure < FIRST_FOE))
                << i;
    return side;
}

Demo demo_of(const Content *content, Rect area, CanvasMode mode, const DemoChoices *choices)
{
    const Effect *effect = effect_of(content, choices->effect);
    DemoKind kind = effect->demo;
    const Style *style = style_of(content, choices->style);
    Id star = enemy_showing(content, choices->effect);
    bool is_hostile = (star || kind == DEMO_DEATH || kind == DEMO_MARK) != choices->reversed;
    bool is_across = kind == DEMO_FOE || kind == DEMO_FOES;
    int scale = (mode > CANVAS_LEAN || choices->shades) && area.width >= LEAST_DOUBLED_WIDTH &&
                        area.height >= DEMO_DOUBLED_HEIGHT
                    ? 2
                    : 1;
    int floor_rows = 1 + area.height / 10;
    area.height -= floor_rows;
    Demo demo = {.stage = {.content = content, .dim_percent = PLAYING_DIM_PERCENT},
                 .scenery = {area, floor_rows, mode, scale,
                             .backdrop = zone_of(content, choices->zone)->backdrop},
                 .show = {.effect = choices->effect,
                          .caster = is_hostile ? FIRST_FOE : 0,
                          .seed = choices->seed},
                 .subject = is_hostile != is_across ? FIRST_FOE : 0};
    choose_sprites(&demo.stage, wizard_showing(content, choices->effect), star);
    for (int i = 0; i < PARTY_SIZE && choices->party; i++)
        demo.stage.figures[i].sprite = wizard_of(content, choices->party[i])->creature.sprite;
    if (choices->sprite || effect->model)
        demo.stage.figures[demo.subject].sprite = choices->sprite ? choices->sprite : effect->model;
    if (!sprite_pixels(content, demo.stage.figures[demo.subject].sprite))
        demo.scenery.scale = 1;
    demo.scenery.shades = choices->shades;
    if (demo.scenery.scale > 1 && choices->shades)
        demo.scenery.mode = CANVAS_LEAN;
    bool is_wide = kind == DEMO_FOES || kind == DEMO_ALLIES;
    bool is_alone = choices->party && !is_hostile && !is_across;
    line_up(&demo, is_alone ? 0 : is_wide ? FOE_COUNT : 1);
    if (area.width < PAIR_WIDTH || is_alone)
        centre_on(&demo, area.width < PAIR_WIDTH ? demo.subject : PARTY_SIZE / 2);
    demo.show.targets[0] = is_wide ? side_of(&demo.stage, demo.subject) : 1U << demo.subject;
    if (kind != DEMO_DEATH && kind != DEMO_MARK) {
        demo.show.size = style->effect_size;
        demo.show.speed = style->effect_speed;
        demo.show.landings = style->casts;
    }
    return demo;
}

static const Effect *effect_shown(const Demo *demo)
{
    return effect_of(demo->stage.content, demo->show.effect);
}

int demo_frame_ms(const Demo *demo)
{
    return effect_shown(demo)->demo == DEMO_MARK ? FX_REST_FRAME_MS : FX_FRAME_MS;
}

int demo_frame_count(const Demo *demo)
{
    int step = demo_frame_ms(demo);
    return (show_duration(demo->stage.content, &demo->show) + step - 1) / step + 1;
}

void demo_draw(Surface *surface, const Demo *demo, int frame)
{
    const Effect *effect = effect_shown(demo);
    Stage stage = demo->stage;
    Show show = demo->show;
    stage.clock_ms = show.time_ms = frame * demo_frame_ms(demo);
    Figure *caster = &stage.figures[show.caster];
    if (effect->demo == DEMO_MARK) {
        caster->marks[0] = show.effect;
        show.effect = 0;
    } else if (show.time_ms >= show_duration(stage.content, &show)) {
        caster->hidden = effect->demo == DEMO_DEATH;
        caster->familiar = effect->familiar;
    }
    scenery_draw(surface, &demo->scenery, &stage, &show, 1);
}

void demo_draw_poses(Surface *surface, const Demo *demo, int first, int clock_ms)
{
    const Scenery *scenery = &demo->scenery;
    Rect area = scenery->area;
    Stage stage = {demo->stage.content, .clock_ms = clock_ms};
    Id sprite = demo->stage.figures[demo->subject].sprite;
    int width = sprite_size(stage.content, sprite, scenery->mode, scenery->scale).x;
    stage.count = clamp_int(area.width / max_int(width, 1), 1, POSE_BLINK);
    for (int i = 0; i < stage.count; i++)
        stage.figures[i] =
            (Figure){sprite, .feet = {area.width * (2 * i + 1) / (2 * stage.count), area.height},
                     .is_posed = true, .pose = (Pose)((first + i) % POSE_BLINK)};
    scenery_draw(surface, scenery, &stage, NULL, 0);
    for (const Figure *figure = stage.figures; figure < stage.figures + stage.count; figure++) {
        for (int i = 0; pose_names[figure->pose][i]; i++)
            surface_put(surface, area.x + figure->feet.x - 2 + i,
                        area.y + area.height + scenery->floor_rows - 1,
                        cell_of(pose_names[figure->pose][i], COLOR_DEFAULT));
    }
}
