#include "ui/battle/recap.h"

#include "game/message.h"
#include "ui/battle/notes.h"
#include "view/recap.h"

#include <string.h>

static void add_words(void *pager, Rgb color, bool is_stressed, const char *text)
{
    pager_add(pager, is_stressed ? pen_bold(color) : pen_of(color), "%s", text);
}

/* The fullest that fits one row. */
static void add_line(Recap recap, Passage passage, int width)
{
    Pager trial = {0}, *pager = recap.context;
    recap.context = &trial;
    bool is_worth_it = false;
    for (recap.detail = RECAP_FULL;; recap.detail--) {
        pager_clear(&trial);
        is_worth_it = recap_write(&recap, passage);
        if (recap.detail == RECAP_BARE || pager_rows(&trial, width) <= 1)
            break;
    }
    pager_free(&trial);
    recap.context = pager;
    if (is_worth_it) {
        recap_write(&recap, passage);
        pager_add(pager, pen_of(THEME_DIM), "\n");
    }
}

static bool is_news(const Content *content, const Event *event)
{
    return !event_is_of_map(event) && event_is_news(content, event);
}

/* Returns its colour. */
static Rgb write_message(Buffer *out, const Event *event, const Game *game, const Content *content)
{
    Id id = message_for(content, event);
    if (id)
        message_write(out, game, content, event, message_of(content, id)->text);
    return message_of(content, id)->color;
}

static void add_news(const Recap *recap, Passage passage)
{
    FOR_EACH (event, passage) {
        if (!is_news(recap->content, event))
            continue;
        Buffer text = {0};
        Rgb color = write_message(&text, event, recap->game, recap->content);
        if (text.length)
            pager_add(recap->context, pen_of(color), "%s\n", buffer_text(&text));
        buffer_free(&text);
    }
}

static void write_recap(const Recap *recap, const EventList *events, int width, bool with_guards)
{
    pager_clear(recap->context);
    for (int first = 0; first < events->count;) {
        Passage passage = passage_at(events, first);
        add_news(recap, (Passage){passage.items, 1});
        if (with_guards || !passage_is_bare_guard(recap->content, passage))
            add_line(*recap, passage, width);
        add_news(recap, (Passage){passage.items + 1, passage.count - 1});
        first += passage.count;
    }
}

/* The first row of the earliest sentence from which the rest fits, or else of the last. */
static int first_whole_row(const Pager *pager, Rect area)
{
    int rows = pager_rows(pager, area.width), top = 0;
    const char *line = buffer_text(&pager->text);
    for (const char *end; rows - top > area.height && (end = strchr(line, '\n')) && end[1];
         line = end + 1) {
        Pager one = {0};
        pager_add(&one, pen_of(THEME_TEXT), "%.*s\n", (int)(end - line), line);
        top += pager_rows(&one, area.width);
        pager_free(&one);
    }
    return top;
}

void recap_draw(Surface *surface, Rect area, const Timeline *timeline, int time, const Game *game,
                const Content *content)
{
    EventList reached = {0};
    for (int i = 0; i < timeline->count; i++) {
        const TimedEvent *entry = &timeline->entries[i];
        if (entry->at <= time)
            events_add(&reached, entry->event);
        else if (event_starts_passage(&entry->event))
            break;
    }
    Pager pager = {0};
    const Recap recap = {add_words, &pager, game, content, .before = &timeline->start};
    write_recap(&recap, &reached, area.width, true);
    if (time >= timeline->duration && pager_rows(&pager, area.width) > area.height)
        write_recap(&recap, &reached, area.width, false);
    int rows = pager_rows(&pager, area.width);
    if (time >= timeline->duration && rows > area.height && area.height > 1) {
        draw_clipped(surface, area.x, area.y++, area.width, pen_of(THEME_FAINT),
                     "(earlier turns are in messages)");
        area.height--;
    }
    pager.top = first_whole_row(&pager, area);
    /* The pager would scroll back to fill its last rows. */
    for (; rows < pager.top + area.height && pager.top; rows++)
        pager_add(&pager, pen_of(THEME_DIM), "\n");
    pager_draw(&pager, surface, area);
    pager_free(&pager);
    events_free(&reached);
}

void recap_draw_with_notes(Surface *surface, Rect area, const Timeline *timeline, const Game *game,
                           const Content *content)
{
    enum { RECAP_WIDTH = 88, LEAST_NOTES_WIDTH = 50 };
    if (timeline_has_action(timeline)) {
        int width = area.width >= RECAP_WIDTH + LEAST_NOTES_WIDTH ? RECAP_WIDTH : area.width;
        recap_draw(surface, (Rect){area.x, area.y, width, area.height}, timeline,
                   timeline->duration, game, content);
        area.x += width + 2;
        area.width -= width + 2;
    }
    if (area.width > 0)
        notes_draw(surface, area, game, content);
}

void recap_draw_narration(Surface *surface, Rect area, const Timeline *timeline, int time,
                          const Game *game, const Content *content)
{
    for (int i = timeline->count - 1; i >= 0; i--) {
        const TimedEvent *entry = &timeline->entries[i];
        if (entry->at > time || !event_is_action(&entry->event))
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
