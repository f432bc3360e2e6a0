#include "fx/troupe.h"

#include "content/kinds/creature.h"
#include "content/kinds/effect.h"
#include "content/kinds/sprite.h"
#include "content/kinds/style.h"

enum { FOE_COUNT = 3, FIRST_FOE = PARTY_SIZE, WIZARD_GAP = 2, FOE_GAP = 3, MARGIN = 4 };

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

/* Each side is listed from its front figure backward. The foes lead the first floor's packs. */
static void choose_sprites(Stage *stage, Id star)
{
    const Content *content = stage->content;
    int wizards = content->tables[KIND_WIZARD].count, next = FIRST_FOE;
    for (int i = 0; i < PARTY_SIZE; i++)
        stage->figures[i].sprite = wizard_of(content, min_int(i + 1, wizards))->creature.sprite;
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
static int stand(Stage *stage, int index, int x)
{
    const Picture *art = &sprite_of(stage->content, stage->figures[index].sprite)->art;
    int ground = stage->area.height - max_int((stage->area.height - TROUPE_HEIGHT) / 3, 0) - 1;
    stage->figures[index].at = (Pos){x, ground - art->height};
    return art->width;
}

static void line_up(Stage *stage, int foes)
{
    int x = MARGIN + max_int(stage->area.width - TROUPE_WIDTH, 0) / 4;
    for (int i = PARTY_SIZE - 1; i >= 0; i--)
        x += stand(stage, i, x) + WIZARD_GAP;
    x = max_int(x, stage->area.width / 2 + 2);
    stage->count = FIRST_FOE;
    do
        x += stand(stage, stage->count++, x) + FOE_GAP;
    while (stage->count < FIRST_FOE + foes &&
           x + stand(stage, stage->count, x) <= stage->area.width);
}

static unsigned side_of(const Stage *stage, int figure)
{
    unsigned wizards = (1U << FIRST_FOE) - 1;
    return figure < FIRST_FOE ? wizards : ((1U << stage->count) - 1) & ~wizards;
}

Troupe troupe_assemble(const Content *content, Rect area, const Billing *billing)
{
    const Effect *effect = effect_of(content, billing->effect);
    Demo demo = effect->demo;
    const Style *style = style_of(content, billing->style);
    Id star = enemy_showing(content, billing->effect);
    bool is_hostile = (star || demo == DEMO_DEATH || demo == DEMO_MARK) != billing->reversed;
    bool is_across = demo == DEMO_FOE || demo == DEMO_FOES;
    Troupe troupe = {.stage = {.content = content, .area = area},
                     .show = {.effect = billing->effect,
                              .caster = is_hostile ? FIRST_FOE : 0,
                              .seed = billing->seed},
                     .subject = is_hostile != is_across ? FIRST_FOE : 0};
    choose_sprites(&troupe.stage, star);
    if (billing->sprite || effect->model)
        troupe.stage.figures[troupe.subject].sprite =
            billing->sprite ? billing->sprite : effect->model;
    line_up(&troupe.stage, demo == DEMO_DEATH ? 1 : FOE_COUNT);
    bool is_wide = demo == DEMO_FOES || demo == DEMO_ALLIES;
    troupe.show.targets[0] =
        is_wide ? side_of(&troupe.stage, troupe.subject) : 1U << troupe.subject;
    if (demo != DEMO_DEATH && demo != DEMO_MARK) {
        troupe.show.size = style->effect_size;
        troupe.show.speed = style->effect_speed;
        troupe.show.landings = style->casts;
    }
    return troupe;
}

static const Effect *effect_shown(const Troupe *troupe)
{
    return effect_of(troupe->stage.content, troupe->show.effect);
}

int troupe_frame_ms(const Troupe *troupe)
{
    return effect_shown(troupe)->demo == DEMO_MARK ? FX_REST_FRAME_MS : FX_FRAME_MS;
}

int troupe_frame_count(const Troupe *troupe)
{
    int step = troupe_frame_ms(troupe);
    return (show_duration(troupe->stage.content, &troupe->show) + step - 1) / step + 1;
}

void troupe_draw(Surface *surface, const Troupe *troupe, int frame)
{
    const Effect *effect = effect_shown(troupe);
    Stage stage = troupe->stage;
    Show show = troupe->show;
    stage.clock_ms = show.time_ms = frame * troupe_frame_ms(troupe);
    Figure *caster = &stage.figures[show.caster];
    if (effect->demo == DEMO_MARK) {
        caster->marks[0] = show.effect;
        show.effect = 0;
    } else if (show.time_ms >= show_duration(stage.content, &show)) {
        caster->hidden = effect->demo == DEMO_DEATH;
        caster->familiars[0] = effect->familiar;
    }
    stage_draw(surface, &stage, &show, 1);
}
