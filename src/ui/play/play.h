/* play.h - a run on screen. It shows the view for the phase, hands every turn to the views, keeps
 * the message log and passes commands to the session. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "store/session.h"
#include "ui/app.h"
#include "ui/play/hints.h"
#include "ui/play/log.h"

typedef struct Play Play;

/* A Play has one view of each type, `size` zeroed bytes made at the start and again after a jump,
 * so a view must be able to draw any state with no turn before it. Only `draw` and `input` are
 * required. */
typedef struct {
    size_t size;
    /* A command was done: see before, game, command and events in play->session, which last until
     * the next. Every view is told of every turn, on screen or not, and of a new run's beginning.
     */
    void (*turn)(void *view, Play *play);
    /* It comes on screen: at the start, or once the view before it is no longer busy. */
    void (*enter)(void *view, Play *play);
    /* Before each of its frames. It may submit commands, and asks the app for the next frame. */
    void (*update)(void *view, Play *play);
    /* While it is busy it stays on screen, and gets the keys, even if the phase has moved on. */
    bool (*is_busy)(const void *view, const Play *play);
    /* The whole surface. The viewer lays its own line over the bottom row. */
    void (*draw)(void *view, Play *play, Surface *surface);
    /* It has first refusal of every key. False passes the key on to the menu, help, messages,
     * party, codex and save-quit. Never called when play->read_only. */
    bool (*input)(void *view, Play *play, Input input);
    void (*release)(void *view);
} ViewType;

extern const ViewType map_view_type, battle_view_type, choice_view_type, end_view_type;

enum { PLAY_VIEWS = PHASE_OVER + 1 };

struct Play {
    App *app;
    Session *session;
    Content *content; /* the session's */
    const Game *game; /* the session's */
    bool read_only;
    bool left; /* play_leave was called: whoever shows it should close */
    Log log;
    Phase shown;
    void *views[PLAY_VIEWS];
    /* A view may set this as it draws, to say where a hint's box hides least. By default it goes
     * at the top or bottom, away from the cursor. */
    Rect hint_area;
    Hints hints;
    bool hides_spoils; /* a key has put away the card for the last victory */
    int last_key;
    Millis key_at, key_gap; /* when it came, and how soon after the same key */
    Millis deaf_until;      /* it is ignored until then, as still held down */
};

/* For views. */

/* True when the command was done, by which time every view has had its `turn`. Otherwise the
 * player has been told why (a refusal goes in the log), and a series of commands should stop. It
 * may be called many times for one key, and from `update`. */
bool play_submit(Play *play, Command command);

/* Adds a line of the view's own to the log. */
void play_say(Play *play, Rgb color, const char *format, ...) PRINTF_LIKE(3);

/* New danger: drops the keys typed ahead, and ignores a held key until it is let go. It is called
 * for you when the party leaves the map or is hurt. */
void play_interrupt(Play *play);

/* Goes back to the title, or to whatever opened the run. */
void play_leave(Play *play);

/* Leaves, and opens a new run. Use new_run_open to let the player set one up instead. */
void play_again(Play *play, const Setup *setup);

/* For opening a run. */

/* Pushes the play screen, which takes the session over. A session with no store is a throw-away. */
Play *play_open(App *app, Session *session);

/* These open a run in app->store: a new one, a stored one, or the open run that agrees with the
 * setup if there is one and otherwise a new one. */
bool play_begin(App *app, const Setup *setup, Error *error);
bool play_resume(App *app, RunId run, Error *error);
bool play_seed(App *app, const Setup *setup, Error *error);

/* For screens that embed a run, as the viewer and the development rooms do. They call update, draw
 * and input from their own, and close when play->left. */

/* Borrows the session. When read_only, only the keys for messages and the party do anything. */
Play *play_new(App *app, Session *session, bool read_only);
void play_free(Play *play);
void play_update(Play *play);
void play_draw(Play *play, Surface *surface);

/* False when the key meant nothing. */
bool play_input(Play *play, Input input);

/* After changing the session from outside: by one turn, to be animated, or in any other way, which
 * starts the views and the log afresh. */
void play_turn(Play *play);
void play_jump(Play *play);

bool play_is_busy(const Play *play);

/* For a ScreenType's `track`. */
Id play_track(const Play *play);

/* The first member of a screen that owns a run and its session, and two parts of its ScreenType. */
typedef struct {
    Screen screen;
    Play *play;
} PlayScreen;
void play_screen_release(Screen *screen, App *app);
Id play_screen_track(const Screen *screen, const App *app);

/* Adds the run as it stands, with nothing animating, as 80x24 text. Needs no terminal. */
void play_write_screen(Session *session, Buffer *out);

#endif
