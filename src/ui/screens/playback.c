#include "ui/screens/playback.h"

enum { TURNS_RECALLED = 40 };

typedef struct {
    Millis now, input_at, wake;
    int anim;
} Pace;

/* The views take their time and speed from the app, so it is lent ours while they run. */
static Pace lend_pace(Playback *playback)
{
    App *app = playback->play->app;
    Pace own = {app->now, app->input_at, app->wake, app->settings.anim};
    playback->clock += playback->frozen ? 0 : app->now - playback->clock_at;
    playback->clock_at = app->now;
    app->input_at += playback->clock - app->now;
    app->now = playback->clock;
    app->wake = NEVER;
    app->settings.anim = max_int(own.anim, (int)playback->anim);
    return own;
}

static void return_pace(const Playback *playback, Pace own)
{
    App *app = playback->play->app;
    Millis asked = app->wake;
    app->now = own.now;
    app->input_at = own.input_at;
    app->wake = own.wake;
    app->settings.anim = own.anim;
    if (asked != NEVER && !playback->frozen)
        app_wake_at(app, asked - playback->clock + own.now);
}

static void call_at_our_pace(Playback *playback, void (*function)(Play *play))
{
    Pace own = lend_pace(playback);
    function(playback->play);
    return_pace(playback, own);
}

void playback_update(Playback *playback)
{
    call_at_our_pace(playback, play_update);
}

void playback_draw(Playback *playback, Surface *surface)
{
    Pace own = lend_pace(playback);
    play_draw(playback->play, surface);
    return_pace(playback, own);
}

bool playback_start(Playback *playback, App *app, Recording *recording, int turn, Error *error)
{
    Session *session = &playback->session;
    playback->recording = recording;
    session->content = recording->content;
    player_name_set(session->name, recording->header.name);
    if (!recording_seek(recording, turn, error) ||
        !recording_game(recording, &session->game, error))
        return false;
    session->before = session->game;
    playback->play = play_new(app, session, true);
    return playback_jump(playback, turn, error);
}

void playback_free(Playback *playback)
{
    play_free(playback->play);
    events_free(&playback->session.events);
    recording_free(playback->recording);
}

bool playback_step(Playback *playback, Error *error)
{
    Session *session = &playback->session;
    session->before = session->game;
    if (!recording_next(playback->recording, error) ||
        !recording_game(playback->recording, &session->game, error)) {
        session->game = session->before;
        return false;
    }
    session_show_turn(session, playback->recording->reader);
    call_at_our_pace(playback, play_turn);
    return true;
}

static bool recall_messages(Playback *playback, int last, Error *error)
{
    Recording *recording = playback->recording;
    const TurnReader *reader = recording->reader;
    for (int turn = max_int(0, last - TURNS_RECALLED); turn <= last; turn++) {
        if (!recording_seek(recording, turn, error))
            return false;
        if (reader->events.count)
            log_age(&playback->play->log);
        log_add_events(&playback->play->log, &reader->state, recording->content, &reader->events);
    }
    return true;
}

bool playback_jump(Playback *playback, int turn, Error *error)
{
    Session *session = &playback->session;
    if (!recording_seek(playback->recording, turn, error) ||
        !recording_game(playback->recording, &session->before, error))
        return false;
    session->game = session->before;
    session->events.count = 0;
    call_at_our_pace(playback, play_jump);
    return recall_messages(playback, turn, error);
}
