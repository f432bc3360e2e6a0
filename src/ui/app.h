/* app.h - a stack of screens that take input and draw into a Surface. It knows no terminal and no
 * clock: term/ drives it for a player, and tests and --screen drive it by hand. */
#ifndef UI_APP_H
#define UI_APP_H

#include "content/content.h"
#include "content/kinds/sound_effect.h"
#include "fx/surface.h"
#include "store/store.h"
#include "ui/keys.h"
#include "ui/settings.h"

enum { APP_MIN_WIDTH = 80, APP_MIN_HEIGHT = 24 };
enum { APP_FRAME_MS = 33, APP_AMBIENT_MS = 20000 };
enum { APP_MOST_HAPPENINGS = 8 };

typedef int64_t Millis;
#define NEVER INT64_MAX

typedef struct App App;
typedef struct Screen Screen;

typedef struct {
    /* Draws everything, on a blank surface of at least 80x24. A resize needs no other handling. */
    void (*draw)(Screen *screen, App *app, Surface *surface);
    void (*input)(Screen *screen, App *app, Input input);
    /* The rest are optional. This runs on the top screen before each frame, to move things on by
     * app->now; it may push and close screens, which `draw` may not. */
    void (*update)(Screen *screen, App *app);
    /* Releases what the screen holds; the app frees the screen itself. */
    void (*release)(Screen *screen, App *app);
    /* The music that it wants. Without this, the screen below decides, and last the title. */
    Id (*track)(const Screen *screen, const App *app);
    bool overlay;    /* is drawn over the screen below, which is dimmed */
    bool takes_text; /* is sent pasted text too */
} ScreenType;

/* The first member of every screen. */
struct Screen {
    const ScreenType *type;
    Screen *below;
    bool closed;
};

/* What a public server adds to the game. */
typedef struct Host {
    void (*tend)(App *app); /* before every frame; it may quit, or ask for a frame */
    void (*run_ended)(App *app);
    void (*open_scores)(App *app); /* everybody's */
    void (*open_games)(App *app);  /* those being played now */
    int idle_seconds;              /* 0: no limit */
    bool may_be_overheard; /* by spectators, whose terminals would answer any question to ours */
} Host;

struct App {
    Content *content; /* call content_need for the parts that you use */
    Settings settings;
    Keys keys;
    Store *store;            /* borrowed; NULL when nothing is saved */
    const char *player;      /* the name for the scores, or NULL */
    const char *record_path; /* for the next run that is opened, or NULL */
    bool hosted;             /* the player may reach no file or program */
    Host *host;              /* NULL but on a public server */

    /* What can wait for the first frame, but not for the first key; see app_settle. */
    void (*settle)(void *context);
    void *settle_context;

    Millis now;         /* set by whoever drives the app */
    Millis input_at;    /* when the last input came */
    Millis ambient;     /* see app_ambient */
    Millis ambient_gap; /* the least time between its frames that the link can afford */
    Millis wake;        /* when the last frame asked for another, or NEVER */
    Surface surface;
    struct KeptPicture *picture; /* see picture_draw; one block, dropped when a screen closes */
    Pos cursor;       /* where `draw` wants the real cursor; x < 0, as it starts, hides it */
    bool ascii_only;  /* the terminal cannot show Unicode, whatever the settings say */
    ColorDepth depth; /* what it does show; never DEPTH_AUTO */
    bool lean;        /* the link is slow: draw a picture that changes few cells, in few colours */
    bool few_colors;  /* it has 16 or fewer, so broad backgrounds are garish */
    bool compares_colors; /* set it to be given true colour, whether or not the terminal has it */
    bool escape_moves;    /* set it in `draw` where Escape is a move, and so must be made sure of */
    bool drop_input;      /* set it to throw away the keys typed so far */
    bool rewind_music;    /* set it to start the wanted track from the top */
    bool may_have_true_color; /* the terminal has not said so, but might */
    bool may_have_sound;      /* the player is at this machine, and it has a program to play with */
    Happening happenings[APP_MOST_HAPPENINGS]; /* not yet sounded; see app_sound */
    int happening_count;
    Error error; /* why the app stopped, if status is not STATUS_OK */
    Screen *top; /* NULL once the app is over */
    Screen *closed;
};

/* At 80x24 in true colour, with default settings and keys. The content stays the caller's. */
App *app_new(Content *content);
void app_free(App *app);

/* Puts a new zeroed screen of `size` bytes on top, and returns it for the caller to fill. */
void *app_push(App *app, const ScreenType *type, size_t size) __attribute__((returns_nonnull));

/* Takes a screen off the stack. It stays valid until the current input or frame is over. */
void app_close(App *app, Screen *screen);
void app_quit(App *app);

/* Calls `settle`, if there is one, once. Whoever drives the app does so before any input. */
void app_settle(App *app);

/* Quits with a line for standard error and an exit status. */
void app_fail(App *app, const Error *error);

static inline bool app_is_ascii(const App *app)
{
    return app->settings.ascii || app->ascii_only;
}

/* Whether a cell can be two pixels, as a half block in two colours. */
static inline bool app_has_pixels(const App *app)
{
    return app->depth >= DEPTH_256 && !app_is_ascii(app);
}

static inline bool app_key(const App *app, Input input, Action action)
{
    return key_is(&app->keys, input, action);
}

/* Every frame must ask afresh for the next, from `update` or `draw`; with no request the program
 * sleeps until a key. Frames come late or not at all on a slow link, so go by app->now. */
void app_wake_at(App *app, Millis time);
void app_animate(App *app);

/* A clock for idle motion, in steps of `period`, that asks for its own frames. It stands still
 * from APP_AMBIENT_MS after the last input, and always when animation is off. */
Millis app_ambient(App *app, int period);

/* How far an animation begun at `start` has got at the player's chosen speed, in its own
 * milliseconds: past any end when animation is off. */
int app_elapsed(const App *app, Millis start);

/* For whoever drives the app. */
void app_resize(App *app, int width, int height);
void app_input(App *app, Input input);
const Surface *app_frame(App *app);

/* Closes and releases every screen, after which app->error is final. */
void app_end(App *app);

/* Has the sound for this played at once, if sound effects are on. */
void app_sound(App *app, const Happening *happening);

/* The music that should be playing, or 0. */
Id app_track(const App *app);

#endif
