#include "ui/screens/viewer.h"

#include "record/seek.h"
#include "store/archive.h"
#include "ui/screens/playback.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/draw.h"

#include <stdio.h>

static const struct {
    const char *name;
    int percent;
    AnimSpeed anim; /* the fullest that it has time for */
} speeds[] = {
    {"x0.5", 50, ANIM_FULL}, {"x1", 100, ANIM_FULL},  {"x2", 200, ANIM_FAST},
    {"x4", 400, ANIM_OFF},   {"x16", 1600, ANIM_OFF}, {"x64", 6400, ANIM_OFF},
};

/* How long each phase stays up before the next command, at x1. */
static const int dwell_ms[] = {
    [PHASE_MAP] = 110, [PHASE_BATTLE] = 450, [PHASE_CHOICE] = 2500, [PHASE_OVER] = 2500};

enum { USUAL_SPEED = 1, MOST_STEPS_A_FRAME = 64 };
enum { LIVE_POLL_MS = 50, IDLE_POLL_MS = 1000, FAR_BEHIND = 12 };

typedef struct {
    Screen screen;
    Playback playback;
    ViewerOptions options;
    int speed;
    bool paused;
    bool live;      /* somebody is playing the run */
    bool following; /* it has caught up with them, and keeps up */
    Millis shown_at, poll_at;
    Rect bar;
} Viewer;

static int last_turn(const Viewer *viewer)
{
    return viewer->playback.recording->count - 1;
}

static int turns_left(const Viewer *viewer)
{
    return last_turn(viewer) - playback_turn(&viewer->playback);
}

/* Stepping and seeking while paused play their animations; only a pause itself stops one. */
static void set_paused(Viewer *viewer, bool paused)
{
    playback_update(&viewer->playback);
    viewer->paused = viewer->playback.frozen = paused;
    viewer->following = false;
}

static void give_up(Viewer *viewer, App *app, const Error *error)
{
    app_close(app, &viewer->screen);
    if (app->top)
        dialog_tell(app, "Cannot watch", error->message);
    else
        app_fail(app, error);
}

static void jump(Viewer *viewer, App *app, int turn)
{
    Error error;
    viewer->playback.frozen = false;
    if (!playback_jump(&viewer->playback, clamp_int(turn, 0, last_turn(viewer)), &error))
        give_up(viewer, app, &error);
    viewer->following = false;
    viewer->shown_at = app->now;
}

static void step(Viewer *viewer, App *app)
{
    Error error;
    if (!playback_step(&viewer->playback, &error))
        give_up(viewer, app, &error);
}

static void poll_store(Viewer *viewer, App *app)
{
    Recording *recording = viewer->playback.recording;
    if (!viewer->options.run || recording->marks[last_turn(viewer)].phase == PHASE_OVER)
        return;
    if (app->now >= viewer->poll_at) {
        int turn = playback_turn(&viewer->playback);
        Error error;
        viewer->live = store_run_is_live(viewer->options.store, viewer->options.run);
        viewer->poll_at = app->now + (viewer->live ? LIVE_POLL_MS : IDLE_POLL_MS);
        if (!archive_catch_up(viewer->options.store, viewer->options.run, recording, &error) ||
            !recording_seek(recording, turn, &error))
            give_up(viewer, app, &error);
    }
    app_wake_at(app, viewer->poll_at);
}

static Millis next_step_at(const Viewer *viewer)
{
    int dwell = dwell_ms[viewer->playback.session.game.phase];
    return viewer->shown_at + (viewer->following ? 0 : dwell * 100 / speeds[viewer->speed].percent);
}

static void play_on(Viewer *viewer, App *app)
{
    Play *play = viewer->playback.play;
    for (int steps = 0; !viewer->screen.closed; steps++) {
        playback_update(&viewer->playback);
        bool at_end = !turns_left(viewer);
        if (viewer->paused || play_is_busy(play) || (at_end && !viewer->options.filmed)) {
            viewer->shown_at = app->now;
            viewer->following |= at_end && viewer->live;
            return;
        }
        Millis due = next_step_at(viewer);
        if (app->now < due || steps == MOST_STEPS_A_FRAME) {
            app_wake_at(app, due > app->now + APP_FRAME_MS ? due : app->now + APP_FRAME_MS);
            return;
        }
        /* Time lost to a slow link or an open menu is not made up. */
        viewer->shown_at = due > app->now - 2 * APP_FRAME_MS ? due : app->now;
        if (at_end)
            app_close(app, &viewer->screen);
        else
            step(viewer, app);
    }
}

static void update(Screen *screen, App *app)
{
    Viewer *viewer = (Viewer *)screen;
    poll_store(viewer, app);
    bool hurried = viewer->following && turns_left(viewer) > FAR_BEHIND;
    if (!viewer->paused) {
        viewer->playback.frozen = false;
        viewer->playback.anim = hurried ? ANIM_OFF : speeds[viewer->speed].anim;
    }
    play_on(viewer, app);
}

static bool may_take_over(const Viewer *viewer, const App *app)
{
    return app->store && !viewer->playback.recording->shown_seed.secret &&
           (!app->hosted ||
            (viewer->options.store == app->store && store_access(app->store) != STORE_READ));
}

static int draw_state(const Viewer *viewer, Surface *surface, int y)
{
    if (viewer->paused)
        return draw_text(surface, 1, y, pen_bold(THEME_WARNING), "Paused");
    if (viewer->live && viewer->following)
        return draw_text(surface, 1, y, pen_bold(THEME_BAD), "Live");
    if (!turns_left(viewer))
        return draw_text(surface, 1, y, pen_bold(THEME_DIM), "The end");
    return draw_textf(surface, 1, y, pen_bold(THEME_GOOD), "Play %s", speeds[viewer->speed].name);
}

static void draw_controls(Viewer *viewer, const App *app, Surface *surface)
{
    enum { STATE_WIDTH = 11, KEYS_WIDTH = 43 };
    int y = surface->height - 1, turn = playback_turn(&viewer->playback);
    draw_fill(surface, (Rect){0, y, surface->width, 1}, THEME_SELECTION);
    draw_state(viewer, surface, y);
    char place[32];
    int digits = snprintf(place, sizeof place, "%d", last_turn(viewer));
    snprintf(place, sizeof place, "%*d/%d", digits, turn, last_turn(viewer));
    int x = surface->width - KEYS_WIDTH;
    int bar_end = draw_right(surface, x - 2, y, pen_of(THEME_TEXT), place) - 1;
    int bar_start = STATE_WIDTH;
    if (*viewer->options.name)
        bar_start = 1 + draw_clipped(surface, bar_start, y, (bar_end - bar_start) * 2 / 3,
                                     pen_bold(THEME_BRIGHT), viewer->options.name);
    if (viewer->playback.recording->content->mod.count)
        bar_start = draw_text(surface, bar_start, y, pen_bold(THEME_WARNING), "Modded ");
    viewer->bar = (Rect){bar_start, y, max_int(2, bar_end - bar_start), 1};
    draw_bar(surface, viewer->bar.x, y, viewer->bar.width, turn, max_int(1, last_turn(viewer)),
             THEME_TITLE);
    x = draw_key(surface, x, y, &app->keys, ACTION_PAUSE, viewer->paused ? "play" : "pause");
    if (viewer->paused && may_take_over(viewer, app))
        x = draw_key(surface, x, y, &app->keys, ACTION_TAKE_OVER, "take over");
    else
        x = draw_key(surface, x, y, &app->keys, ACTION_SEEK, "go to...");
    draw_key(surface, x, y, &app->keys, ACTION_HELP, "keys");
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Viewer *viewer = (Viewer *)screen;
    playback_draw(&viewer->playback, surface);
    if (!viewer->options.filmed)
        draw_controls(viewer, app, surface);
}

static bool seek_typed(App *app, void *context, const char *line, Error *error)
{
    Viewer *viewer = context;
    int turn;
    if (!seek_place(viewer->playback.recording, line, &turn, error))
        return false;
    jump(viewer, app, turn);
    return true;
}

static void take_over(App *app, void *context, int wanted)
{
    Viewer *viewer = context;
    RunId run;
    Error error;
    if (!wanted)
        return;
    if (store_open_to_play(app->store, &error) &&
        archive_import(app->store, viewer->playback.recording, app->player, &run, &error) &&
        play_resume(app, run, &error))
        app_close(app, &viewer->screen);
    else
        dialog_tell(app, "Cannot take over", error.message);
}

static void offer_take_over(Viewer *viewer, App *app)
{
    set_paused(viewer, true);
    if (!may_take_over(viewer, app)) {
        dialog_tell(app, "Cannot take over", "This run can only be watched here.");
    } else if (viewer->playback.session.game.phase == PHASE_OVER) {
        dialog_tell(app, "Cannot take over", "The run is over here. Step back to before its end.");
    } else {
        Menu *menu = dialog_ask(app, "Take over",
                                "Play on from here as a new, unranked run? The run that you are "
                                "watching stays as it is.",
                                take_over, viewer);
        menu_add(menu, true, "Take over");
        menu_add(menu, false, "Keep watching");
    }
}

static void step_by_hand(Viewer *viewer, App *app)
{
    set_paused(viewer, false);
    viewer->paused = true;
    if (play_is_busy(viewer->playback.play))
        jump(viewer, app, playback_turn(&viewer->playback));
    else if (turns_left(viewer))
        step(viewer, app);
}

/* The turn that an input leads straight to, or -1. */
static int destination(const Viewer *viewer, const App *app, Input input)
{
    const Recording *recording = viewer->playback.recording;
    int turn = playback_turn(&viewer->playback);
    if (input.key == INPUT_CLICK && rect_holds(viewer->bar, input.pos))
        return (int)((int64_t)last_turn(viewer) * (input.pos.x - viewer->bar.x) /
                     (viewer->bar.width - 1));
    if (app_key(app, input, ACTION_STEP_BACK))
        return max_int(0, turn - 1);
    if (app_key(app, input, ACTION_SKIP_FORWARD))
        return seek_landmark(recording, turn, true);
    /* While it plays, the landmark just passed would catch every press. */
    if (app_key(app, input, ACTION_SKIP_BACK))
        return seek_landmark(recording, viewer->paused ? turn : max_int(0, turn - 5), false);
    if (app_key(app, input, ACTION_FIRST))
        return 0;
    return app_key(app, input, ACTION_LAST) ? last_turn(viewer) : -1;
}

static void take_input(Screen *screen, App *app, Input input)
{
    Viewer *viewer = (Viewer *)screen;
    int turn = destination(viewer, app, input);
    int faster = app_key(app, input, ACTION_FASTER) - app_key(app, input, ACTION_SLOWER);
    if (turn >= 0) {
        viewer->paused |= app_key(app, input, ACTION_STEP_BACK);
        jump(viewer, app, turn);
    } else if (faster) {
        viewer->speed = clamp_int(viewer->speed + faster, 0, COUNT_OF(speeds) - 1);
        set_paused(viewer, false);
    } else if (app_key(app, input, ACTION_PAUSE)) {
        set_paused(viewer, !viewer->paused);
    } else if (app_key(app, input, ACTION_STEP_FORWARD)) {
        step_by_hand(viewer, app);
    } else if (app_key(app, input, ACTION_SEEK)) {
        dialog_prompt(app, "Go to", "Such as: turn 300, battle 4, floor 2 or step 120.", "",
                      seek_typed, viewer);
    } else if (app_key(app, input, ACTION_TAKE_OVER)) {
        offer_take_over(viewer, app);
    } else if (!play_input(viewer->playback.play, input) &&
               (app_key(app, input, ACTION_BACK) || input.key == 'q')) {
        app_close(app, screen);
    }
}

static void release(Screen *screen, App *app)
{
    (void)app;
    playback_free(&((Viewer *)screen)->playback);
}

static Id track(const Screen *screen, const App *app)
{
    (void)app;
    return play_track(((const Viewer *)screen)->playback.play);
}

bool viewer_open(App *app, Recording *recording, ViewerOptions options, Error *error)
{
    static const ScreenType type = {draw, take_input, update, release, .track = track};
    Viewer *viewer = app_push(app, &type, sizeof *viewer);
    viewer->options = options;
    viewer->speed = USUAL_SPEED;
    viewer->shown_at = app->now;
    viewer->live = viewer->following = store_run_is_live(options.store, options.run);
    if (playback_start(&viewer->playback, app, recording, viewer->live ? recording->count - 1 : 0,
                       error))
        return true;
    app_close(app, &viewer->screen);
    return false;
}

bool viewer_follow(App *app, Store *store, const RunInfo *run, Error *error)
{
    Recording *recording = archive_open(store, run->id, app->content, error);
    ViewerOptions options = {store, .run = run->id};
    snprintf(options.name, sizeof options.name, "%s", app->hosted ? run->name : "");
    return recording && viewer_open(app, recording, options, error);
}
