#include "battle/order.h"
#include "ui/battle/frame.h"
#include "ui/battle/token.h"

#include <string.h>

enum { ROOM_FOR_TWO_JOBS = 100 };

static int draw_tokens(const Frame *frame, int x, const Element rack[RACK_SIZE])
{
    for (int i = 0; i < RACK_SIZE; i++)
        x = draw_text(frame->surface, x, frame->layout.rack.y, token_pen(rack[i]),
                      token_text(rack[i]));
    return x;
}

static int draw_words(const Frame *frame, int x, Pen pen, const char *text)
{
    int y = frame->layout.rack.y, right = frame->layout.panel.x + frame->layout.panel.width - 2;
    x = draw_glyph(frame->surface, x, y, pen_of(THEME_TEXT), ' ');
    x = draw_clipped(frame->surface, x, y, right - x, pen, text);
    draw_glyph(frame->surface, x, y, pen_of(THEME_TEXT), ' ');
    return x;
}

static int draw_job(const Frame *frame, int x, Id weld)
{
    const char *job = spell_of(frame->content, weld)->text;
    return *job ? draw_words(frame, x, pen_of(THEME_TEXT), job) : x;
}

void rack_draw(const Frame *frame)
{
    const Content *content = frame->content;
    const Element *rack = frame->battle.rack;
    Pos at = frame->layout.rack;
    Id ready = weld_for(content, rack);
    draw_glyph(frame->surface, at.x - 1, at.y, pen_of(THEME_TEXT), ' ');
    int x = draw_tokens(frame, at.x, rack);
    if (ready && frame->draft && battle_welder(&frame->battle) == NO_UNIT)
        x = draw_textf(frame->surface, x, at.y, pen_of(THEME_KEY), " [%s]",
                       action_key(&frame->app->keys, ACTION_WELD).text);
    if (ready)
        x = draw_words(frame, x, (Pen){THEME_WELD, ATTR_BOLD | ATTR_REVERSE},
                       spell_of(content, ready)->ability.name);
    else
        x = draw_words(frame, x, pen_of(THEME_DIM), "rack");
    if (frame->timeline)
        return;

    FightView view = frame_fight(frame);
    Element coming[RACK_SIZE];
    battle_coming_rack(&view, coming);
    Id next = weld_for(content, coming);
    bool changes = memcmp(coming, rack, sizeof coming) != 0;
    if (ready && (!next || next == ready || frame->layout.panel.width > ROOM_FOR_TWO_JOBS))
        x = draw_job(frame, x, ready);
    if (!changes)
        return;
    x = draw_words(frame, x, pen_of(THEME_DIM), ready ? "→" : "→ next");
    x = draw_tokens(frame, x + 1, coming);
    if (next)
        x = draw_words(frame, x, pen_of(THEME_WELD), spell_of(content, next)->ability.name);
    if (next && next != ready)
        draw_job(frame, x, next);
    else
        draw_glyph(frame->surface, x, at.y, pen_of(THEME_TEXT), ' ');
}
