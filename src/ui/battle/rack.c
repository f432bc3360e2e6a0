#include "battle/rack.h"
#include "battle/order.h"
#include "ui/battle/frame.h"
#include "ui/battle/token.h"
#include "view/coach.h"

#include <string.h>

/* What is left out, one after another, until the rest fits. */
typedef enum {
    WITHOUT_NOTHING,
    WITHOUT_LABELS,
    WITHOUT_READY_JOB,
    WITHOUT_COMING_TOKENS,
    WITHOUT_JOBS
} Omission;

static void add_tokens(Tags *tags, const Frame *frame, const Element rack[RACK_MOST])
{
    FightView fight = frame_fight(frame);
    for (int i = 0, room = rack_room(&fight); i < room; i++) {
        tags_add(tags, token_pen(rack[i]), "%s", token_text(rack[i]));
        tags->items[tags->count - 1].is_joined = i > 0;
    }
}

/* The words that would tell the job of one weld name the others, when there is a choice. */
static void add_weld(Tags *tags, const Content *content, const Element rack[RACK_MOST], Pen pen,
                     bool with_job)
{
    Id welds[RACK_MOST];
    int count = rack_welds(content, rack, welds);
    const Spell *weld = spell_of(content, welds[0]);
    if (count > 1 && !with_job)
        tags_add(tags, pen, "%d welds", count);
    else
        tags_add(tags, pen, "%s", weld->ability.name);
    for (int i = 1; with_job && i < count; i++)
        tags_add(tags, pen_of(THEME_WELD), "or %s", content_name(content, KIND_SPELL, welds[i]));
    if (with_job && count == 1 && *weld->text)
        tags_add(tags, pen_of(THEME_TEXT), "%s", weld->text);
}

static Tags list_rack(const Frame *frame, const Element coming[RACK_MOST], Omission omission)
{
    const Content *content = frame->content;
    const Element *rack = frame->battle.rack;
    Id ready = weld_for(content, rack), next = weld_for(content, coming);
    Tags tags = {0};
    add_tokens(&tags, frame, rack);
    if (ready && frame->draft && battle_welder(&frame->battle) == NO_UNIT)
        tags_add(&tags, pen_of(THEME_KEY), "[%s]", action_key(&frame->app->keys, ACTION_WELD).text);
    if (ready)
        add_weld(&tags, content, rack, (Pen){THEME_WELD, ATTR_BOLD | ATTR_REVERSE},
                 !frame->timeline &&
                     omission < (next && next != ready ? WITHOUT_READY_JOB : WITHOUT_JOBS));
    else if (omission < WITHOUT_READY_JOB)
        tags_add(&tags, pen_of(THEME_DIM), "rack");
    if (memcmp(coming, rack, sizeof frame->battle.rack) == 0)
        return tags;
    tags_add(&tags, pen_of(THEME_DIM), omission >= WITHOUT_LABELS ? "→ next" : "→ next round");
    if (!next || omission < WITHOUT_COMING_TOKENS)
        add_tokens(&tags, frame, coming);
    if (next)
        add_weld(&tags, content, coming, pen_of(THEME_WELD),
                 next != ready && omission < WITHOUT_JOBS);
    return tags;
}

void rack_draw(const Frame *frame)
{
    if (coach_hides_rack(frame->game, frame->content))
        return;
    Element coming[RACK_MOST];
    FightView fight = frame_fight(frame);
    memcpy(coming, frame->battle.rack, sizeof coming);
    if (!frame->timeline)
        battle_coming_rack(&fight, coming);
    Pos at = frame->layout.rack;
    int width = frame->layout.panel.x + frame->layout.panel.width - 2 - at.x;
    Tags tags;
    for (Omission omission = WITHOUT_NOTHING; omission <= WITHOUT_JOBS; omission++) {
        tags = list_rack(frame, coming, omission);
        if (tags_width(&tags) <= width)
            break;
    }
    draw_glyph(frame->surface, at.x - 1, at.y, pen_of(THEME_TEXT), ' ');
    int end = tags_draw(&tags, frame->surface, at.x, at.y, width);
    draw_glyph(frame->surface, end, at.y, pen_of(THEME_TEXT), ' ');
}
