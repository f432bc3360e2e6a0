#include "ui/play/hints.h"

#include "game/message.h"
#include "ui/widgets/draw.h"
#include "view/hint.h"
#include "view/round.h"

enum { READING_MS = 1000, READING_MS_A_LETTER = 25, WIDEST = 72, STATUS_ROWS = 4 };
enum { TURNS_SHOWN = 6 };

static bool is_spent(const Hints *hints, Id message)
{
    return hints->spent[message / 8] & 1 << message % 8;
}

void hints_offer(Hints *hints, const App *app, const Session *session)
{
    if (!session->store || app->settings.no_hints)
        return;
    for (int i = 0; i < session->events.count && hints->count < HINTS_WAITING; i++) {
        const Event *event = &session->events.items[i];
        Id id = message_for(session->content, event);
        if (!id || !*message_of(session->content, id)->hint || is_spent(hints, id))
            continue;
        Hint *hint = &hints->waiting[hints->count++];
        *hint = (Hint){.message = id,
                       .phase = event_is_of_map(event) ? PHASE_MAP : session->game.phase,
                       .turn = session->game.world.turn};
        Buffer raw = {0};
        message_write(&raw, &session->game, session->content, event,
                      message_of(session->content, id)->hint);
        keys_fill_in(&app->keys, buffer_text(&raw), &hint->text);
        buffer_free(&raw);
    }
}

static void put_away(Hints *hints)
{
    buffer_free(&hints->shown.text);
    hints->showing = false;
}

static void drop_waiting(Hints *hints)
{
    while (hints->count)
        buffer_free(&hints->waiting[--hints->count].text);
}

static bool applies(const Hint *hint, const Session *session)
{
    const Game *game = &session->game;
    return hint->phase == game->phase && game->world.turn - hint->turn <= TURNS_SHOWN &&
           hint_can_be_followed(game, session->content,
                                message_of(session->content, hint->message)->hint);
}

static bool take_if_new(Hints *hints, const Session *session, Id message)
{
    hints->spent[message / 8] |= (uint8_t)(1 << message % 8);
    return store_take_hint(session->store, content_id(session->content, KIND_MESSAGE, message));
}

void hints_advance(Hints *hints, App *app, const Session *session, Log *log)
{
    if (hints->showing && !applies(&hints->shown, session))
        put_away(hints);
    for (int i = hints->count - 1; i >= 0; i--) {
        Hint *hint = &hints->waiting[i];
        if (!applies(hint, session) || !take_if_new(hints, session, hint->message))
            continue;
        put_away(hints);
        hints->shown = *hint;
        hint->text = (Buffer){0};
        hints->showing = true;
        hints->shown_at = app->now;
        log_add_aside(log, THEME_HINT, buffer_text(&hints->shown.text));
        break;
    }
    drop_waiting(hints);
}

bool hints_input(Hints *hints, const App *app, Input input)
{
    if (!hints->showing)
        return false;
    bool dismissed = app_key(app, input, ACTION_BACK);
    Millis reading = READING_MS + READING_MS_A_LETTER * (Millis)hints->shown.text.length;
    if (dismissed || app->now - hints->shown_at >= reading)
        put_away(hints);
    return dismissed;
}

int hints_rows(const Hints *hints, int width)
{
    return text_height(buffer_text(&hints->shown.text), width - 4) + 2;
}

void hints_draw(const Hints *hints, App *app, Surface *surface, Rect area)
{
    if (!hints->showing)
        return;
    const char *text = buffer_text(&hints->shown.text);
    int width = min_int(max_int(text_width(text), 20) + 4, area.width ? area.width : WIDEST);
    int height = hints_rows(hints, width);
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
    drop_waiting(hints);
    put_away(hints);
}
