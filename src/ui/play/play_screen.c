/* The screen that holds a Play, and the ways of opening one. */
#include "game/query.h"
#include "store/archive.h"
#include "ui/play/play.h"
#include "ui/widgets/dialog.h"

static Play *play_of(const Screen *screen)
{
    return ((const PlayScreen *)screen)->play;
}

static void update(Screen *screen, App *app)
{
    if (!play_of(screen)->left)
        play_update(play_of(screen));
    if (play_of(screen)->left)
        app_close(app, screen);
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    app->escape_moves = play_of(screen)->game->phase == PHASE_CHOICE;
    play_draw(play_of(screen), surface);
}

static void take_input(Screen *screen, App *app, Input input)
{
    play_input(play_of(screen), input);
    if (play_of(screen)->left)
        app_close(app, screen);
}

void play_screen_release(Screen *screen, App *app)
{
    Session *session = play_of(screen)->session;
    play_free(play_of(screen));
    Error error;
    if (!session_end(session, &error))
        app_fail(app, &error);
}

Id play_screen_track(const Screen *screen, const App *app)
{
    (void)app;
    return play_track(play_of(screen));
}

Id play_track(const Play *play)
{
    const char *name = content_id(play->content, KIND_TRACK, game_track(play->game, play->content));
    return content_find(play->app->content, KIND_TRACK, name);
}

Play *play_open(App *app, Session *session)
{
    static const ScreenType type = {draw, take_input, update, play_screen_release,
                                    .track = play_screen_track};
    PlayScreen *screen = app_push(app, &type, sizeof *screen);
    return screen->play = play_new(app, session, false);
}

static SessionOptions options_of(const App *app)
{
    return (SessionOptions){app->store, app->record_path, .name = app->player};
}

/* A recording holds one run, so a second must not write over it. */
static bool open_session(App *app, Session *session)
{
    if (!session)
        return false;
    app->record_path = NULL;
    play_open(app, session);
    return true;
}

bool play_begin(App *app, const Setup *setup, Error *error)
{
    SessionOptions options = options_of(app);
    return open_session(app, session_begin(app->content, setup, &options, error));
}

bool play_resume(App *app, RunId run, Error *error)
{
    SessionOptions options = options_of(app);
    return archive_take_mod(app->store, &run, app->content, false, error) &&
           open_session(app, session_resume(app->content, run, &options, error));
}

bool play_seed(App *app, const Setup *setup, Error *error)
{
    RunId run = 0;
    if (app->store && !store_find_open(app->store, app->content, setup, &run, error))
        return false;
    return run ? play_resume(app, run, error) : play_begin(app, setup, error);
}

void play_again(Play *play, const Setup *setup)
{
    SessionOptions options = options_of(play->app);
    Error error;
    if (open_session(play->app, session_begin_after(play->session, setup, &options, &error)))
        play_leave(play);
    else
        dialog_tell(play->app, "Cannot start", error.message);
}

void play_write_screen(Session *session, Buffer *out)
{
    static const ScreenType type = {draw, take_input, .update = update};
    App *app = app_new(session->content);
    app->settings = (Settings){.anim = ANIM_OFF, .ascii = true};
    PlayScreen *screen = app_push(app, &type, sizeof *screen);
    Play *play = screen->play = play_new(app, session, true);
    if (!play->log.count)
        log_add_events(&play->log, play->game, play->content, &session->events);
    surface_write_text(app_frame(app), out);
    app_free(app);
    play_free(play);
}
