#include "support/seat.h"

#include "game/run.h"
#include "support/check.h"
#include "support/data.h"
#include "ui/widgets/draw.h"

Seat seat_take(Content *content, Store *store)
{
    Setup setup = {seed_from_number(1), .start = id_of(content, KIND_START, "mouth")};
    Error error;
    Session *session = session_begin(content, &setup, &(SessionOptions){.store = store}, &error);
    assert_non_null(session);
    App *app = app_new(content);
    app->store = store;
    app->settings = (Settings){.anim = ANIM_OFF, .no_hints = true};
    return (Seat){app, play_open(app, session), &session->game};
}

void seat_leave(Seat *seat)
{
    app_free(seat->app);
    *seat = (Seat){0};
}

static Run begin_turn(const Seat *seat)
{
    Session *session = seat->play->session;
    session->before = session->game;
    session->events.count = 0;
    return (Run){seat->game, session->content, &session->events};
}

void seat_fight(const Seat *seat, const char *pack)
{
    Run run = begin_turn(seat);
    game_stage_battle(run.game, run.content, id_of(run.content, KIND_PACK, pack), run.events);
    play_turn(seat->play);
}

void seat_open_scene(const Seat *seat, const char *scene)
{
    Run run = begin_turn(seat);
    scene_open(&run, id_of(run.content, KIND_SCENE, scene), AT_DOOR);
    play_turn(seat->play);
}

void seat_follow(const Seat *seat, const Session *other)
{
    Session *session = seat->play->session;
    session->game = other->before;
    play_jump(seat->play);
    begin_turn(seat);
    session->game = other->game;
    session->command = other->command;
    FOR_EACH (event, other->events)
        events_add(&session->events, *event);
    play_turn(seat->play);
}

const char *seat_row(const Seat *seat, const char *text)
{
    static Buffer row;
    const char *screen = screen_text(seat->app), *start = strstr(screen, text);
    assert_contains(screen, text);
    while (start && start > screen && start[-1] != '\n')
        start--;
    buffer_truncate(&row, 0);
    if (start)
        buffer_add_bytes(&row, start, strcspn(start, "\n"));
    return buffer_text(&row);
}

Pos seat_find(const Seat *seat, const char *text)
{
    const char *row = seat_row(seat, text), *found = strstr(row, text);
    Pos pos = {found ? text_width(row) - text_width(found) : 0, 0};
    const char *screen = screen_text(seat->app);
    for (const char *end = strstr(screen, text); screen < end; screen++)
        pos.y += *screen == '\n';
    return pos;
}

void seat_click(const Seat *seat, int button, const char *text)
{
    app_input(seat->app, (Input){.key = button, .pos = seat_find(seat, text)});
}
