#include "ui/battle/recap.h"

#include "battle/unit.h"
#include "game/message.h"
#include "ui/battle/tags.h"

#include <string.h>

#define JOINT " │ "

enum { PAGER_MARGIN = 2 };

/* BRIEF shortens names and leaves out statuses, which the plates show; BARE, styles as well. */
typedef enum { BARE, BRIEF, FULL } Detail;

typedef struct {
    Pager pager;
    const Game *game;
    const Content *content;
    bool packed; /* entries share a line when they fit on it */
    Detail detail;
} Recap;

static void add_name(Recap *recap, int unit)
{
    Buffer name = {0};
    unit_write_name(&name, recap->game, recap->content, unit);
    const Creature *creature = unit_creature(recap->content, &recap->game->battle.units[unit]);
    bool wizard = unit_is_wizard(unit);
    ptrdiff_t skipped =
        recap->detail < FULL && !wizard ? short_name(creature->name) - creature->name : 0;
    pager_add(&recap->pager, pen_of(wizard ? creature->color : THEME_TEXT), "%s",
              buffer_text(&name) + skipped);
    buffer_free(&name);
}

static void begin_entry(Recap *recap)
{
    if (recap->pager.text.length)
        pager_add(&recap->pager, pen_of(THEME_FAINT), "%s", recap->packed ? JOINT : "\n");
}

static void add_action(Recap *recap, const Event *event)
{
    const Content *content = recap->content;
    const Ability *ability = event_ability(content, event);
    Pager *pager = &recap->pager;
    begin_entry(recap);
    if (event->kind == EVENT_FAMILIAR_ACTED) {
        pager_add(pager, pen_of(THEME_HINT), "%s", familiar_of(content, event->object)->name);
        return;
    }
    add_name(recap, event->actor);
    if (event->kind == EVENT_SKIPPED)
        pager_add(pager, pen_of(THEME_DIM), " is %s", status_of(content, event->subject)->name);
    else if (!ability)
        pager_add(pager, pen_of(THEME_DIM), " guards");
    else if (event->kind == EVENT_CAST && event->object != PLAIN_STYLE && recap->detail > BARE)
        pager_add(pager, pen_of(THEME_DIM), "'s %s %s", style_of(content, event->object)->name,
                  ability->name);
    else
        pager_add(pager, pen_of(event->kind == EVENT_WELDED ? THEME_WELD : THEME_DIM), "'s %s",
                  ability->name);
}

/* Adds the word for an outcome; false when it has none. With no pager it only answers. */
static bool add_outcome(Pager *pager, const Content *content, const Event *event)
{
    Kind kind = event_spec(event->kind)->subject;
    const char *word = NULL, *mark = "";
    Pen pen = pen_of(THEME_WARNING);
    switch (event->kind) {
    case EVENT_DAMAGED:
    case EVENT_SUFFERED:
    case EVENT_HEALED:
        if (pager && event->kind == EVENT_HEALED)
            pager_add(pager, pen_of(THEME_GOOD), " +%d", event->amount);
        else if (pager)
            pager_add(pager, pen_bold(unit_is_wizard(event->target) ? THEME_BAD : THEME_BRIGHT),
                      " -%d", event->amount);
        return true;
    case EVENT_STATUS_GAINED:
        pen = pen_of(status_of(content, event->subject)->color);
        word = event->subject == rules_of(content)->steady_status
                   ? NULL
                   : content_name(content, kind, event->subject);
        break;
    case EVENT_REACTED:
        pen = pen_bold(THEME_WELD);
        word = content_name(content, kind, event->subject);
        mark = "!";
        break;
    case EVENT_STATUS_LOST:
        word = event_breaks_guard(event) ? "guard broken" : NULL;
        break;
    default: {
        static const char *const words[EVENT_KIND_COUNT] = {
            [EVENT_MISSED] = "dodges",     [EVENT_ABSORBED] = "blocks",
            [EVENT_RESISTED] = "resists",  [EVENT_INTERRUPTED] = "interrupted",
            [EVENT_FELL] = "falls",        [EVENT_REVIVED] = "rises",
            [EVENT_SUMMONED] = "joins in", [EVENT_FAMILIAR_CAME] = "has a familiar",
        };
        word = words[event->kind];
    }
    }
    if (pager && word)
        pager_add(pager, pen, " %s%s", word, mark);
    return word;
}

static bool concerns(const Recap *recap, const TimedEvent *entry, int time, int unit)
{
    return entry->at <= time && entry->event.target == unit &&
           !(recap->detail < FULL && entry->event.kind == EVENT_STATUS_GAINED) &&
           add_outcome(NULL, recap->content, &entry->event);
}

static bool renews_status(const TimedEvent *first, const TimedEvent *entry)
{
    const Event *event = &entry->event;
    for (; first < entry && event->kind == EVENT_STATUS_GAINED; first++) {
        if (first->event.kind == event->kind && first->event.target == event->target &&
            first->event.subject == event->subject)
            return true;
    }
    return false;
}

/* Gathers the outcomes from `first` up to `end` by whom they befell. */
static void add_outcomes(Recap *recap, const TimedEvent *first, const TimedEvent *end, int time,
                         const char *heading)
{
    bool any = false;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        bool named = false;
        for (const TimedEvent *entry = first; entry < end; entry++) {
            if (!concerns(recap, entry, time, unit) || renews_status(first, entry))
                continue;
            if (!any && heading) {
                begin_entry(recap);
                pager_add(&recap->pager, pen_of(THEME_DIM), "%s", heading);
            }
            if (!named) {
                pager_add(&recap->pager, pen_of(THEME_DIM), any ? ", " : ": ");
                add_name(recap, unit);
            }
            add_outcome(&recap->pager, recap->content, &entry->event);
            if (entry->event.kind == EVENT_SUFFERED && recap->detail == FULL)
                pager_add(&recap->pager, pen_of(THEME_DIM), " (%s)",
                          status_of(recap->content, entry->event.subject)->name);
            any = named = true;
        }
    }
}

static bool is_news(const Event *event)
{
    EventKind kind = event->kind;
    return kind == EVENT_BATTLE_BEGAN || kind == EVENT_BATTLE_ENDED || kind == EVENT_FURY_ROSE ||
           kind == EVENT_TRANSFORMED || kind == EVENT_GOLD_STOLEN;
}

/* Returns its colour. */
static Rgb write_message(Buffer *out, const Event *event, const Game *game, const Content *content)
{
    Id id = message_for(content, event);
    if (id)
        message_write(out, game, content, event, message_of(content, id)->text);
    return message_of(content, id)->color;
}

static void add_news(Recap *recap, const TimedEvent *first, const TimedEvent *end, int time)
{
    for (const TimedEvent *entry = first; entry < end; entry++) {
        if (!is_news(&entry->event) || entry->at > time)
            continue;
        Buffer text = {0};
        Rgb color = write_message(&text, &entry->event, recap->game, recap->content);
        if (text.length) {
            begin_entry(recap);
            pager_add(&recap->pager, pen_of(color), "%s", buffer_text(&text));
        }
        buffer_free(&text);
    }
}

/* Turns a joint into a line end wherever the entry after it would be cut in two. */
static void break_lines(char *text, int width)
{
    const char *line = text;
    for (char *joint = strstr(text, JOINT), *next; joint; joint = next) {
        next = strstr(joint + 1, JOINT);
        if (next)
            *next = '\0';
        if (text_width(line) > width) {
            memset(joint, ' ', strlen(JOINT));
            joint[strlen(JOINT) - 1] = '\n';
            line = joint + strlen(JOINT);
        }
        if (next)
            *next = JOINT[0];
    }
}

static void write_recap(Recap *recap, const Timeline *timeline, int time, int width)
{
    pager_clear(&recap->pager);
    const TimedEvent *last = timeline->entries + timeline->count;
    for (const TimedEvent *first = timeline->entries, *end; first < last && first->at <= time;
         first = end) {
        for (end = first + 1; end < last; end++) {
            if (event_is_action(&end->event) || end->event.kind == EVENT_ROUND_ENDED)
                break;
        }
        bool acts = event_is_action(&first->event);
        if (acts)
            add_action(recap, &first->event);
        if (first->event.kind == EVENT_ROUND_ENDED)
            add_outcomes(recap, first, end, time, "Then");
        else if (acts && first->event.kind != EVENT_GUARDED)
            add_outcomes(recap, first, end, time, NULL);
        add_news(recap, first, end, time);
    }
    if (recap->pager.text.length && width)
        break_lines(recap->pager.text.bytes, width - PAGER_MARGIN);
}

void recap_draw(Surface *surface, Rect area, const Timeline *timeline, int time, const Game *game,
                const Content *content)
{
    if (!timeline->count)
        return;
    /* From the easiest to read to the shortest; if none fits, the end of a readable one. */
    static const struct {
        bool packed, whole;
        Detail detail;
    } forms[] = {
        {false, true, FULL}, {false, true, BRIEF}, {false, true, BARE},
        {true, true, BARE},  {true, false, BARE},  {false, true, BARE},
    };
    Recap recap = {.game = game, .content = content};
    int width = 0;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        recap.packed = forms[i].packed;
        recap.detail = forms[i].detail;
        width = forms[i].whole ? area.width : 0;
        write_recap(&recap, timeline, timeline->duration, width);
        if (pager_rows(&recap.pager, area.width) <= area.height)
            break;
    }
    if (time < timeline->duration)
        write_recap(&recap, timeline, time, width);
    recap.pager.top = pager_rows(&recap.pager, area.width);
    pager_draw(&recap.pager, surface, area);
    pager_free(&recap.pager);
}

void recap_draw_narration(Surface *surface, Rect area, const Timeline *timeline, int time,
                          const Game *game, const Content *content)
{
    for (int i = timeline->count - 1; i >= 0; i--) {
        const TimedEvent *entry = &timeline->entries[i];
        if (entry->at > time || !(event_is_action(&entry->event) || is_news(&entry->event)))
            continue;
        Buffer text = {0};
        buffer_add_char(&text, ' ');
        Rgb color = write_message(&text, &entry->event, game, content);
        buffer_add_char(&text, ' ');
        draw_centered(surface, area.x, area.y, area.width, pen_bold(color), buffer_text(&text));
        buffer_free(&text);
        return;
    }
}
