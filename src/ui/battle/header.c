#include "battle/order.h"
#include "ui/battle/frame.h"
#include "view/facts.h"

enum { NUMBER_WIDTH = 2, LONGEST_NAME = 20, SHORTEST_NAME = 5 };

/* Names are cut to their last word as soon as any must be cut at all. Where a stump would say
 * nothing, an enemy goes by its number alone. */
static const char *queued_name(const Frame *frame, int unit, int name_width)
{
    const char *name = frame_creature(frame, unit)->name;
    if (name_width < SHORTEST_NAME && !unit_is_wizard(unit))
        return "";
    return name_width < LONGEST_NAME ? short_name(name) : name;
}

static int queue_width(const Frame *frame, const int *units, int count, int name_width,
                       const char *arrow)
{
    int width = (count - 1) * text_width(arrow);
    for (int i = 0; i < count; i++)
        width += min_int(text_width(queued_name(frame, units[i], name_width)), name_width) +
                 (unit_is_wizard(units[i]) ? 0 : NUMBER_WIDTH - (name_width < SHORTEST_NAME));
    return width;
}

static int lit_unit(const Frame *frame)
{
    const TimedEvent *action =
        frame->timeline ? timeline_action_at(frame->timeline, frame->time) : NULL;
    return action ? action->event.actor : frame->draft ? frame->draft->wizard : NO_UNIT;
}

static void draw_queue(const Frame *frame, int x, int right)
{
    FightView view = frame_fight(frame);
    if (frame->timeline)
        view.battle = &frame->timeline->start;
    int units[UNIT_COUNT], count = battle_turn_order(&view, units);
    int name_width = LONGEST_NAME, y = frame->layout.header.y, lit = lit_unit(frame);
    /* The arrows give up their spaces before any name gives up a letter. */
    const char *arrow = " › ";
    if (queue_width(frame, units, count, LONGEST_NAME - 1, arrow) > right - x)
        arrow = "›";
    while (name_width > 1 && queue_width(frame, units, count, name_width, arrow) > right - x)
        name_width--;
    for (int i = 0; i < count; i++) {
        int unit = units[i];
        const Creature *creature = frame_creature(frame, unit);
        Pen pen = pen_of(unit_is_wizard(unit) ? creature->color : THEME_TEXT);
        if (!unit_stands(&frame->battle, unit))
            pen.fg = THEME_FAINT;
        if (unit == lit)
            pen.attrs = ATTR_BOLD | ATTR_REVERSE;
        if (i)
            x = draw_text(frame->surface, x, y, pen_of(THEME_FAINT), arrow);
        const char *name = queued_name(frame, unit, name_width);
        if (!unit_is_wizard(unit))
            x = draw_textf(frame->surface, x, y, pen, "%d%s", unit - FIRST_ENEMY + 1,
                           *name ? " " : "");
        x = draw_clipped(frame->surface, x, y, name_width, pen, name);
    }
}

/* They may take up to half of the row. Returns the column where they start. */
static int draw_facts(const Frame *frame, int right)
{
    Rect area = frame->layout.header;
    Facts facts = frame_facts(frame);
    Tags tags = {.commas = true};
    facts_of_battle(&facts);
    tags_add_facts(&tags, facts_all(&facts), TAGS_ALL);
    facts_free(&facts);
    tags_shorten(&tags, area.width / 4);
    int width = min_int(tags_width(&tags), area.width / 2);
    tags_draw(&tags, frame->surface, right - width, area.y, width);
    return right - width - (width > 0);
}

void header_draw(const Frame *frame)
{
    Rect area = frame->layout.header;
    int x = draw_textf(frame->surface, area.x + 1, area.y, pen_bold(THEME_TITLE), "Round %d",
                       frame->battle.round);
    int right = area.x + area.width - 1;
    draw_queue(frame, x + 2, draw_facts(frame, right));
}
