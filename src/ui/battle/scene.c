#include "battle/order.h"
#include "content/kinds/sprite.h"
#include "ui/battle/deadline.h"
#include "ui/battle/frame.h"
#include "ui/battle/scenery.h"

enum { MOST_SHOWS = 8, ENTRANCE_COLUMNS = 12, LESSON_ROWS = 4 };
enum { AWAY_PERCENT = 75, TINT_PERCENT = 70 };

static void wear_statuses(Figure *figure, const Content *content, const Unit *unit)
{
    int marks = 0;
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        const Status *status = status_of(content, unit->conditions[i].status);
        if (status->effect && marks < FIGURE_MAX_MARKS)
            figure->marks[marks++] = status->effect;
        if (status->traits & TRAIT_AWAY) {
            figure->tint = 0;
            figure->tint_percent = AWAY_PERCENT;
        } else if (status->tints && !figure->tint_percent) {
            figure->tint = status->color;
            figure->tint_percent = TINT_PERCENT;
        }
    }
}

/* An enemy with no life left stays until its death has been shown, and one that is hurt with no
 * effect to say so flashes. */
static void follow_reel(Figure *figure, const Frame *frame, int unit)
{
    const Reel *reel = frame->reel;
    for (const Cue *cue = reel->cues; cue < reel->cues + reel->count; cue++) {
        int age = frame->time - cue->at;
        EventKind kind = cue->event.kind;
        if (kind == EVENT_BATTLE_BEGAN && age < ENTRANCE_MS && !unit_is_wizard(unit))
            figure->at.x += ENTRANCE_COLUMNS * (ENTRANCE_MS - age) / ENTRANCE_MS;
        if (cue->event.target != unit)
            continue;
        if (kind == EVENT_FELL && frame->time < max_int(cue->until, cue->at))
            figure->hidden = false;
        if ((kind == EVENT_SUFFERED || kind == EVENT_TRANSFORMED || kind == EVENT_SUMMONED) &&
            age >= 0)
            figure->flash_ms = age + 1;
    }
}

static Figure figure_of(const Frame *frame, int unit)
{
    const Unit *state = &frame->battle.units[unit];
    Id sprite = frame_creature(frame, unit)->sprite;
    const Picture *art = &sprite_of(frame->content, sprite)->art;
    Rect room = frame->layout.figures[unit], stage = frame->layout.stage;
    Figure figure = {
        .sprite = sprite,
        .at = {room.x + (room.width - art->width) / 2 - stage.x, stage.height - art->height},
        .faces_left = !unit_is_wizard(unit),
        .familiars = {familiar_of(frame->content, state->familiar)->sprite},
    };
    if (unit_stands(&frame->battle, unit)) {
        wear_statuses(&figure, frame->content, state);
    } else if (unit_is_wizard(unit)) {
        figure_lay_low(&figure);
    } else {
        figure.hidden = true;
    }
    if (frame->reel && sprite)
        follow_reel(&figure, frame, unit);
    return figure;
}

static int list_shows(const Frame *frame, Show shows[MOST_SHOWS])
{
    int count = 0;
    for (int i = 0; frame->reel && i < frame->reel->count && count < MOST_SHOWS; i++) {
        const Cue *cue = &frame->reel->cues[i];
        if (cue->show.effect && frame->time >= cue->at && frame->time < cue->until) {
            shows[count] = cue->show;
            shows[count++].time_ms = (frame->time - cue->at) / FX_FRAME_MS * FX_FRAME_MS;
        }
    }
    return count;
}

/* Across the sky, stopping short of anybody tall enough to be in the way. */
static Rect lesson_area(const Frame *frame, const char *lesson)
{
    Rect area = rect_inset(frame->layout.stage, 1, 0);
    area.height = min_int(text_height(lesson, area.width), LESSON_ROWS);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        Rect figure = frame->layout.figures[unit];
        if (figure.width && figure.y < area.y + area.height) {
            area.width = min_int(area.width, figure.x - area.x - 1);
            area.height = min_int(text_height(lesson, area.width), LESSON_ROWS);
        }
    }
    return area.height == 1 ? rect_centered(area, text_width(lesson), 1) : area;
}

/* The words in the sky: a deadline, a tip or the pack's lesson. Returns their colour. */
static Rgb write_lesson(Buffer *out, const Frame *frame)
{
    FightView view = frame_fight(frame);
    Deadline deadline = deadline_of(&view);
    if (deadline.rounds_left <= 0) {
        bool tipped = frame->tip && *frame->tip;
        buffer_add(out, tipped ? frame->tip : pack_of(frame->content, frame->battle.pack)->lesson);
        return THEME_HINT;
    }
    if (deadline.rounds_left > DEADLINE_NEAR_ROUNDS) {
        buffer_printf(out, "Win by round %d, or %s wipes out the party.", deadline.round,
                      deadline.move);
        return THEME_WARNING;
    }
    if (deadline.rounds_left > 1)
        buffer_printf(out, "%d rounds left! Then %s wipes out the party.", deadline.rounds_left,
                      deadline.move);
    else
        buffer_printf(out, "Last round! Win now, or %s wipes out the party.", deadline.move);
    return THEME_BAD;
}

static Tags forecast_for(const Frame *frame, int unit)
{
    Tags tags = {0};
    const Draft *draft = frame->draft;
    const Ability *ability = draft ? order_ability(frame->content, &draft->order) : NULL;
    if (ability && !draft->refusal) {
        const Preview *preview = &frame->previews[draft->wizard];
        const UnitPreview *on = &preview->units[unit];
        if (preview->scattered && on->hits) {
            tags_add(&tags, pen_of(THEME_BRIGHT), "at random");
            return tags;
        }
        if (aim_is_single(ability->aim) && draft->order.target == unit)
            tags_add(&tags, pen_bold(THEME_KEY), "▼");
        tags_add_amount(&tags, on);
        if (on->hits && on->chance < LIKELY_PERCENT)
            tags_add_chance(&tags, on);
        tags_add_feats(&tags, frame->content, on);
        tags_add_splash(&tags, on);
        tags_add_effects(&tags, frame->content, on, true);
    }
    const Order *intent = &frame->battle.units[unit].order;
    if (!tags.count && unit_stands(&frame->battle, unit) &&
        order_timing(frame->content, intent) == TIMING_WIND_UP)
        tags_add(&tags, pen_bold(THEME_WARNING), "winding up!");
    int life = frame->battle.units[unit].life;
    if (!tags.count && unit_is_wizard(unit) && life && life_at_risk(frame, unit) >= life)
        tags_add(&tags, (Pen){THEME_BAD, ATTR_BOLD | ATTR_REVERSE}, "danger!");
    return tags;
}

/* Over a fighter's head, or on that of one who reaches the roof. */
static void draw_forecast(const Frame *frame, int unit)
{
    Tags tags = forecast_for(frame, unit);
    Rect plate = frame->layout.plates[unit], figure = frame->layout.figures[unit];
    int y = max_int(figure.y - 1, frame->layout.stage.y);
    tags_draw_centered(&tags, frame->surface, plate.x, y, plate.width);
}

void scene_draw(const Frame *frame)
{
    Stage stage = {frame->content, frame->layout.stage, .count = UNIT_COUNT};
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        stage.figures[unit] = figure_of(frame, unit);
    stage_set_clock(&stage, frame->app);
    Buffer lesson = {0};
    Rgb color = write_lesson(&lesson, frame);
    Rect words = lesson.length ? lesson_area(frame, buffer_text(&lesson)) : (Rect){0};
    scenery_draw(frame->surface, &stage, frame->game, words.height);
    Show shows[MOST_SHOWS];
    stage_draw(frame->surface, &stage, shows, list_shows(frame, shows));
    /* While a round plays, its effects have the sky. */
    if (!frame->reel)
        draw_wrapped(frame->surface, words, pen_bold(color), buffer_text(&lesson));
    buffer_free(&lesson);
    for (int unit = 0; unit < UNIT_COUNT && !frame->reel; unit++)
        draw_forecast(frame, unit);
}
