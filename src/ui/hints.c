#include "ui/hints.h"

#include "game/message.h"
#include "ui/draw.h"

#include <string.h>

enum { READING_MS = 1000, READING_MS_A_LETTER = 25, WIDEST = 72, STATUS_ROWS = 4 };

void hints_offer(Hints *hints, const App *app, const Session *session)
{
    if (!session->store || app->settings.no_hints)
        return;
    for (int i = 0; i < session->events.count && hints->count < HINTS_WAITING; i++) {
        const Event *event = &session->events.items[i];
        Id id = message_for(session->content, event);
        if (!id || !*message_of(session->content, id)->hint || hints->offered[id / 8] & 1 << id % 8)
            continue;
        hints->offered[id / 8] |= (uint8_t)(1 << id % 8);
        Hint *hint = &hints->queue[hints->count++];
        *hint = (Hint){.message = id};
        Buffer raw = {0};
        message_write(&raw, &session->game, session->content, event,
                      message_of(session->content, id)->hint);
        keys_fill_in(&app->keys, buffer_text(&raw), &hint->text);
        buffer_free(&raw);
    }
}

static void drop_first(Hints *hints)
{
    buffer_free(&hints->queue[0].text);
    memmove(hints->queue, hints->queue + 1, --hints->count * sizeof *hints->queue);
    hints->showing = false;
}

void hints_advance(Hints *hints, App *app, const Session *session, Log *log)
{
    while (hints->count && !hints->showing) {
        const Hint *hint = &hints->queue[0];
        hints->showing = !app->settings.no_hints &&
                         store_take_hint(session->store,
                                         content_id(session->content, KIND_MESSAGE, hint->message));
        hints->shown_at = app->now;
        if (hints->showing)
            log_add_aside(log, THEME_HINT, buffer_text(&hint->text));
        else
            drop_first(hints);
    }
}

bool hints_input(Hints *hints, const App *app, Input input)
{
    if (!hints->showing)
        return false;
    bool dismissed = app_key(app, input, ACTION_BACK);
    Millis reading = READING_MS + READING_MS_A_LETTER * (Millis)hints->queue[0].text.length;
    if (dismissed || app->now - hints->shown_at >= reading)
        drop_first(hints);
    return dismissed;
}

void hints_draw(const Hints *hints, App *app, Surface *surface, Rect area)
{
    if (!hints->showing)
        return;
    const char *text = buffer_text(&hints->queue[0].text);
    int width = min_int(max_int(text_width(text), 20) + 4, area.width ? area.width : WIDEST);
    int height = text_height(text, width - 4) + 2;
    bool low = app->cursor.y >= 0 && app->cursor.y <= height + 3;
    if (!area.width)
        area = (Rect){0, low ? surface->height - STATUS_ROWS - height : 1, surface->width, height};
    Rect box = {area.x + (area.width - width) / 2, min_int(area.y, surface->height - height), width,
                height};
    draw_fill(surface, box, COLOR_DEFAULT);
    draw_wrapped(surface, draw_box(surface, box, "Hint"), pen_of(THEME_HINT), text);
    int x = box.x + width - text_width(action_key(&app->keys, ACTION_BACK).text) - 6;
    draw_textf(surface, x, box.y + height - 1, pen_of(THEME_DIM), " [%s] ",
               action_key(&app->keys, ACTION_BACK).text);
}

void hints_clear(Hints *hints)
{
    while (hints->count)
        drop_first(hints);
}
