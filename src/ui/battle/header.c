#include "battle/order.h"
#include "ui/battle/frame.h"

#include <stdio.h>

enum { ARROW_WIDTH = 3, NUMBER_WIDTH = 2, LONGEST_NAME = 20, FURY_WARNING_ROUNDS = 3 };

static int queue_width(const Frame *frame, const int *units, int count, int name_width)
{
    int width = (count - 1) * ARROW_WIDTH;
    for (int i = 0; i < count; i++)
        width += min_int(text_width(frame_creature(frame, units[i])->name), name_width) +
                 (unit_is_wizard(units[i]) ? 0 : NUMBER_WIDTH);
    return width;
}

static int lit_unit(const Frame *frame)
{
    const Cue *action = frame->reel ? reel_action_at(frame->reel, frame->time) : NULL;
    return action ? action->event.actor : frame->draft ? frame->draft->wizard : NO_UNIT;
}

static void draw_queue(const Frame *frame, int x, int right)
{
    FightView view = frame_fight(frame);
    if (frame->reel)
        view.battle = &frame->reel->start;
    int units[UNIT_COUNT], count = battle_turn_order(&view, units);
    int name_width = LONGEST_NAME, y = frame->layout.header.y, lit = lit_unit(frame);
    while (name_width > 1 && queue_width(frame, units, count, name_width) > right - x)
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
            x = draw_text(frame->surface, x, y, pen_of(THEME_FAINT), " › ");
        if (!unit_is_wizard(unit))
            x = draw_textf(frame->surface, x, y, pen, "%d ", unit - FIRST_ENEMY + 1);
        x = draw_clipped(frame->surface, x, y, name_width, pen, creature->name);
    }
}

/* Returns the column where it starts. */
static int draw_fury(const Frame *frame, int right)
{
    FightView view = frame_fight(frame);
    int fury = battle_fury(&view), rounds = battle_fury_round(&view) - frame->battle.round;
    if (rounds > FURY_WARNING_ROUNDS)
        return right;
    char text[32];
    snprintf(text, sizeof text, rounds > 0 ? "fury in %d" : "fury +%d%%",
             rounds > 0 ? rounds : fury);
    Pen pen = fury ? pen_bold(THEME_BAD) : pen_of(THEME_WARNING);
    return draw_right(frame->surface, right, frame->layout.header.y, pen, text) - 1;
}

void header_draw(const Frame *frame)
{
    Rect area = frame->layout.header;
    int x = draw_textf(frame->surface, area.x + 1, area.y, pen_bold(THEME_TITLE), "Round %d",
                       frame->battle.round);
    draw_queue(frame, x + 2, draw_fury(frame, area.x + area.width - 1));
}
