/* The words over the stage: the lesson in the sky, and what the draft would do to each fighter. */
#include "battle/order.h"
#include "ui/battle/frame.h"
#include "view/facts.h"

#include <string.h>

enum { LESSON_ROWS = 4 };

/* Across the sky. In glyphs it stops short of anybody tall enough to be in the way. Pixel fighters
 * all are, so it spares only a foe who towers over the party, and only if two rows will then do. */
static Rect lesson_area(const Frame *frame, const char *lesson)
{
    const Layout *layout = &frame->layout;
    Rect whole = rect_inset(layout->stage, 1, 0);
    whole.height = min_int(text_height(lesson, whole.width), LESSON_ROWS);
    Rect area = whole;
    bool in_glyphs = layout->mode == CANVAS_GLYPHS;
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        Rect figure = layout->figures[unit];
        if (figure.width && figure.y < area.y + area.height &&
            (in_glyphs || figure.y < layout->figures[0].y)) {
            area.width = min_int(area.width, figure.x - area.x - 1);
            area.height = min_int(text_height(lesson, area.width), LESSON_ROWS);
        }
    }
    if (!in_glyphs && area.height > 2)
        area = whole;
    return area.height == 1 ? rect_centered(area, text_width(lesson), 1) : area;
}

static bool has_words(const char *text)
{
    return text && *text;
}

/* Why the draft would heal less than it says, or NULL. */
static const char *word_on_wounds(const Frame *frame)
{
    const Draft *draft = frame->draft;
    const Ability *ability = draft ? order_ability(frame->content, &draft->order) : NULL;
    if (!ability || draft->refusal || aim_is_hostile(ability->aim))
        return NULL;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (frame->previews[draft->wizard].units[wizard].held_back &&
            verbs_include(ability->verbs, VERB_HEAL))
            return message_of(frame->content,
                              content_find(frame->content, KIND_MESSAGE, "advice-wounds"))
                ->text;
    }
    return NULL;
}

/* The words in the sky, and their colour. A lesson is true only of the first round. */
static Rgb write_lesson(Buffer *out, const Frame *frame)
{
    const Pack *pack = pack_of(frame->content, frame->battle.pack);
    bool is_new = *pack->lesson && frame->battle.round == 1;
    const char *wounds = has_words(frame->notice) ? NULL : word_on_wounds(frame);
    if (has_words(wounds)) {
        buffer_printf(out, has_words(frame->answers) ? "%s\n%s" : "%s", wounds, frame->answers);
        return THEME_WARNING;
    }
    if (has_words(frame->notice) || has_words(frame->tip)) {
        buffer_add(out, has_words(frame->notice) ? frame->notice : frame->tip);
        if (has_words(frame->notice) && has_words(frame->answers))
            buffer_printf(out, "\n%s", frame->answers);
        return has_words(frame->notice) ? THEME_BRIGHT : THEME_HINT;
    }
    buffer_add(out, is_new ? pack->lesson : "");
    const char *why = is_new || frame->timeline ? NULL : first_strike_lost(frame->game);
    if (why)
        buffer_printf(out, "No first strike: %s.", why);
    if (has_words(frame->answers) && (!is_new || pack->rank != RANK_ORDINARY))
        buffer_printf(out, "%s%s", out->length ? "\n" : "", frame->answers);
    return is_new ? THEME_HINT : THEME_WARNING;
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

static bool all_are_below(const Frame *frame, int y)
{
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (frame->layout.figures[unit].y < y)
            return false;
    }
    return true;
}

/* A second line would hide the faces on a low stage, so it is cut off, to go across the feet. */
static Words cut_for_feet(Buffer *lesson, const Frame *frame)
{
    const char *text = buffer_text(lesson), *second = strchr(text, '\n');
    if (!second || frame->layout.mode == CANVAS_GLYPHS ||
        all_are_below(frame, frame->layout.stage.y + 2) || strlen(second) > sizeof(Words))
        return (Words){""};
    Words line = words_of("%s", second + 1);
    buffer_truncate(lesson, (size_t)(second - text));
    return line;
}

/* Over a fighter's head, within `rows` and clear of the lesson. If anybody reaches the first row
 * they all go on the last, to leave faces clear. */
static void draw_forecast(const Frame *frame, int unit, Range rows, Rect lesson)
{
    Tags tags = forecast_for(frame, unit);
    Rect plate = frame->layout.plates[unit], figure = frame->layout.figures[unit];
    bool has_sky = all_are_below(frame, rows.low + (rows.low > frame->layout.stage.y));
    Rect words = rect_centered(plate, tags_width(&tags), 1);
    words.y = has_sky ? max_int(figure.y - 1, rows.low) : rows.high;
    if (words.x <= lesson.x + lesson.width && lesson.x <= words.x + words.width)
        words.y = max_int(words.y, lesson.y + lesson.height);
    tags_draw_centered(&tags, frame->surface, plate.x, words.y, plate.width);
}

int captions_sky_rows(const Frame *frame)
{
    Buffer lesson = {0};
    write_lesson(&lesson, frame);
    cut_for_feet(&lesson, frame);
    int rows = lesson.length ? lesson_area(frame, lesson.bytes).height : 0;
    buffer_free(&lesson);
    return rows;
}

/* The row after the last that words may take: the ground is theirs until statuses need it. */
static int captions_end(const Frame *frame)
{
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (unit_stands(&frame->battle, unit) && plates_statuses(frame, unit).count)
            return plates_top(frame);
    }
    return frame->layout.status_y + 1;
}

void captions_draw(const Frame *frame)
{
    const Layout *layout = &frame->layout;
    Buffer lesson = {0};
    Pen pen = pen_bold(write_lesson(&lesson, frame));
    Words feet = cut_for_feet(&lesson, frame);
    Rect sky = lesson.length ? lesson_area(frame, lesson.bytes) : (Rect){0};
    draw_wrapped(frame->surface, sky, pen, buffer_text(&lesson));
    buffer_free(&lesson);
    int width = layout->stage.width - 2, low_rows = text_height(feet.text, width);
    int low_y = low_rows ? captions_end(frame) - low_rows : plates_top(frame);
    draw_wrapped(frame->surface, (Rect){layout->stage.x + 1, low_y, width, low_rows}, pen,
                 feet.text);
    Range rows = {layout->stage.y + (layout->mode == CANVAS_GLYPHS ? 0 : sky.height), low_y - 1};
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (unit_is_wizard(unit) || unit_stands(&frame->battle, unit))
            draw_forecast(frame, unit, rows, sky);
    }
}
