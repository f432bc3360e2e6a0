/* The words over the stage: the lesson in the sky, and what the draft would do to each fighter. */
#include "battle/order.h"
#include "ui/battle/frame.h"

enum { LESSON_ROWS = 4 };

/* Across the sky. In glyphs it stops short of anybody tall enough to be in the way; pixel fighters
 * all are, and the words stand out from them. */
static Rect lesson_area(const Frame *frame, const char *lesson)
{
    Rect area = rect_inset(frame->layout.stage, 1, 0);
    area.height = min_int(text_height(lesson, area.width), LESSON_ROWS);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT && frame->layout.mode == CANVAS_GLYPHS; unit++) {
        Rect figure = frame->layout.figures[unit];
        if (figure.width && figure.y < area.y + area.height) {
            area.width = min_int(area.width, figure.x - area.x - 1);
            area.height = min_int(text_height(lesson, area.width), LESSON_ROWS);
        }
    }
    return area.height == 1 ? rect_centered(area, text_width(lesson), 1) : area;
}

static bool has_words(const char *text)
{
    return text && *text;
}

/* The words in the sky, and their colour. After the first round, a lesson gives way to answers. */
static Rgb write_lesson(Buffer *out, const Frame *frame)
{
    const Pack *pack = pack_of(frame->content, frame->battle.pack);
    bool is_new = *pack->lesson && frame->battle.round == 1;
    if (has_words(frame->notice) || has_words(frame->tip)) {
        buffer_add(out, has_words(frame->notice) ? frame->notice : frame->tip);
        if (has_words(frame->notice) && has_words(frame->answers))
            buffer_printf(out, "\n%s", frame->answers);
        return has_words(frame->notice) ? THEME_BRIGHT : THEME_HINT;
    }
    if (is_new || !has_words(frame->answers))
        buffer_add(out, pack->lesson);
    if (has_words(frame->answers) && (!is_new || pack->rank != RANK_ORDINARY))
        buffer_printf(out, "%s%s", is_new ? "\n" : "", frame->answers);
    return is_new || !has_words(frame->answers) ? THEME_HINT : THEME_WARNING;
}

static Tags forecast_for(const Frame *frame, int unit)
{
    Tags tags = {0};
    FightView fight = frame_fight(frame);
    int life = frame->battle.units[unit].life;
    if (unit_is_wizard(unit) && life && life_at_risk(&fight, frame->previews, unit) >= life)
        tags_add(&tags, (Pen){THEME_BAD, ATTR_BOLD | ATTR_REVERSE}, "danger!");
    const Draft *draft = frame->draft;
    const Ability *ability = draft ? order_ability(frame->content, &draft->order) : NULL;
    if (ability && !draft->refusal) {
        const Preview *preview = &frame->previews[draft->wizard];
        const UnitPreview *on = &preview->units[unit];
        if (aim_is_single(ability->aim) && draft->order.target == unit)
            tags_add(&tags, pen_bold(THEME_KEY), "▼");
        tags_add_amount(&tags, on);
        if (unit == draft->wizard && on->hits)
            tags_add(&tags, pen_bold(THEME_BAD), "back");
        if (on->chance && on->chance < LIKELY_PERCENT)
            tags_add_chance(&tags, on);
        tags_add_effect(&tags, frame->game, frame->content, on, TAGS_ALL);
    }
    const Order *intent = &frame->battle.units[unit].order;
    if (!tags.count && unit_stands(&frame->battle, unit) &&
        order_timing(frame->content, intent) == TIMING_WIND_UP)
        tags_add(&tags, pen_bold(THEME_WARNING), "winding up!");
    return tags;
}

/* Over a fighter's head. If anybody reaches the roof they all go low down, to leave faces clear. */
static void draw_forecast(const Frame *frame, int unit, int sky_rows)
{
    Tags tags = forecast_for(frame, unit);
    Rect plate = frame->layout.plates[unit], figure = frame->layout.figures[unit];
    int top = frame->layout.stage.y + sky_rows;
    bool has_sky = true;
    for (int other = 0; other < UNIT_COUNT; other++)
        has_sky = has_sky && frame->layout.figures[other].y >= top + (sky_rows > 0);
    int y = has_sky ? max_int(figure.y - 1, top) : frame->layout.status_y - 1;
    tags_draw_centered(&tags, frame->surface, plate.x, y, plate.width);
}

int captions_sky_rows(const Frame *frame)
{
    Buffer lesson = {0};
    write_lesson(&lesson, frame);
    int rows = lesson.length ? lesson_area(frame, lesson.bytes).height : 0;
    buffer_free(&lesson);
    return rows;
}

void captions_draw(const Frame *frame)
{
    Buffer lesson = {0};
    Rgb color = write_lesson(&lesson, frame);
    if (lesson.length)
        draw_wrapped(frame->surface, lesson_area(frame, lesson.bytes), pen_bold(color),
                     lesson.bytes);
    buffer_free(&lesson);
    int sky_rows = frame->layout.mode == CANVAS_GLYPHS ? 0 : captions_sky_rows(frame);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (unit_is_wizard(unit) || unit_stands(&frame->battle, unit))
            draw_forecast(frame, unit, sky_rows);
    }
}
