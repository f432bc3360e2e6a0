#include "term/term.h"

#include "music/speaker.h"
#include "term/crowding.h"
#include "term/link.h"
#include "term/signals.h"
#include "ui/widgets/dialog.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { MOST_READS_DROPPED = 64 };
enum { SIGNALLED_PARTING_MS = 1600, IDLE_GRACE_SECONDS = 3 };

/* While an animation's frames are too long on the link, colours are left further and further out.
 * They are put right a moment after it ends. */
enum { LONG_FRAME_MS = 90, TOLERANCE_STEP = 12, MOST_TOLERANCE = 48, PRESSED_MS = 400 };
enum { LEAN_IDLE_BYTES_A_SECOND = 1800 };

typedef struct {
    App *app;
    Display display;
    Link link;
    Speaker speaker;
    Crowding crowding;
    int signals;   /* a descriptor */
    int ending;    /* a signal */
    Millis due_at; /* when the last wait was to end */
    Millis pause_at, drawn_at, pressed_until;
    int tolerance;   /* until then */
    int frame_bytes; /* sent so far, of the last frame */
    bool stale;      /* the app has changed since its last frame */
    bool unpainted;  /* that frame has not all been sent */
    bool suspend_asked;
} Term;

static void draw(Term *term)
{
    app_frame(term->app);
    term->stale = false;
    term->unpainted = true;
    term->drawn_at = term->app->now;
}

static void recover(Term *term)
{
    display_recover(&term->display, term->app);
    term->stale = true;
}

/* The host ends an idle game at a frame, which never comes if the client has stopped reading. */
static void put_off_idling(const App *app)
{
    if (app->host && app->host->idle_seconds)
        signals_set_deadline(app->host->idle_seconds + IDLE_GRACE_SECONDS);
}

static void take_input(void *context, Input input)
{
    Term *term = context;
    App *app = term->app;
    if (input.key == INPUT_CTRL('c')) {
        app_quit(app);
    } else if (input.key == INPUT_CTRL('z')) {
        term->suspend_asked = !app->hosted;
    } else if (input.key == INPUT_CTRL('l')) {
        recover(term);
    } else {
        if (term->stale && !input.pasted) /* a screen may rely on being drawn between keys */
            draw(term);
        if (!app->drop_input) {
            app_input(app, input);
            put_off_idling(app);
        }
        term->stale = true;
        term->pause_at = NEVER;
    }
}

static bool is_over(const Term *term)
{
    return !term->app->top || term->ending || term->link.is_lost;
}

static void take_signals(Term *term);

static void suspend(Term *term, bool whole_job)
{
    term->suspend_asked = false;
    link_drain(&term->link, NEVER);
    display_leave(&term->display);
    signals_suspend(whole_job);
    link_tick(&term->link);
    take_signals(term);
    if (!term->ending)
        recover(term);
}

static void take_signals(Term *term)
{
    bool is_disturbed = false;
    for (int number; (number = signals_take());) {
        if (number == SIGTSTP)
            suspend(term, false);
        else if (number == SIGWINCH || number == SIGCONT)
            is_disturbed = true;
        else
            term->ending = number;
    }
    if (is_disturbed && !term->ending)
        recover(term);
}

static void drop_typed_ahead(Term *term)
{
    for (int i = 0; term->app->drop_input && i < MOST_READS_DROPPED; i++)
        term->app->drop_input = link_listen(&term->link, 0, -1);
    term->app->drop_input = false;
}

static bool suit_display(Term *term)
{
    App *app = term->app;
    ColorDepth depth = app->depth;
    bool lean = app->lean;
    if (!display_suit(&term->display, app, term->link.pacer.speed == LINK_SLOW, &app->error)) {
        app_quit(app);
        return false;
    }
    term->stale |= app->depth != depth || app->lean != lean || term->link.has_news ||
                   !term->display.painter.shown.width;
    term->link.has_news = false;
    return true;
}

static bool is_moving(const Term *term)
{
    return term->app->wake <= term->drawn_at + 2 * (Millis)APP_FRAME_MS;
}

/* Notes what a whole frame cost. */
static void reckon_frame(Term *term)
{
    App *app = term->app;
    const Pacer *pacer = &term->link.pacer;
    if (is_moving(term) && pacer->speed != LINK_FAST && app->settings.detail != DETAIL_FULL &&
        app->depth >= DEPTH_256) {
        int ms = pacer_ms_for(pacer, term->frame_bytes);
        int steps = ms > LONG_FRAME_MS ? ms / LONG_FRAME_MS : ms < LONG_FRAME_MS / 3 ? -1 : 0;
        term->tolerance = clamp_int(term->tolerance + steps * TOLERANCE_STEP, 0, MOST_TOLERANCE);
        term->pressed_until = app->now + ms + PRESSED_MS;
    }
    app->ambient_gap = app->lean ? term->frame_bytes * 1000LL / LEAN_IDLE_BYTES_A_SECOND : 0;
    term->frame_bytes = 0;
}

static void paint(Term *term)
{
    App *app = term->app;
    const Pacer *pacer = &term->link.pacer;
    bool is_pressed = is_moving(term) || term->drawn_at < term->pressed_until;
    Allowance allowance = {pacer_portion(pacer),
                           is_pressed && pacer->speed != LINK_FAST ? term->tolerance : 0};
    Painted painted = display_paint(&term->display, app, allowance);
    term->frame_bytes = pacer->keyed && !is_moving(term) ? 0 : term->frame_bytes + painted.bytes;
    term->unpainted = !painted.is_whole;
    link_sent(&term->link, painted.bytes);
    if (painted.is_whole)
        reckon_frame(term);
}

/* When the colours that were left nearly right are to be put right. */
static Millis refine_at(const Term *term)
{
    return term->display.painter.is_rough && !is_moving(term) ? term->pressed_until : NEVER;
}

/* Of one that no key asked for. */
static Millis next_frame_at(const Term *term)
{
    return later(earlier(term->app->wake, refine_at(term)), term->crowding.rest_until);
}

/* A frame that is half sent is finished before the next is drawn, unless a key has outdated it. */
static void show(Term *term)
{
    App *app = term->app;
    if (app->now < pacer_clear_at(&term->link.pacer, app->now) || !suit_display(term))
        return;
    bool is_timed = !term->stale && !term->unpainted && app->now >= next_frame_at(term);
    bool is_watched = is_timed && app->hosted;
    double due_ms =
        is_watched ? crowding_clock_ms() - (double)(app->now - earlier(term->due_at, app->now)) : 0;
    if (term->stale || is_timed)
        draw(term);
    drop_typed_ahead(term);
    if (app->top && term->unpainted)
        paint(term);
    if (is_watched)
        crowding_note_frame(&term->crowding, crowding_clock_ms() - due_ms, app->now);
}

static void play_sound(Term *term)
{
    App *app = term->app;
    Settings *settings = &app->settings;
    Id track = app_track(app);
    if (!track && (!settings->sounds || app->hosted)) {
        speaker_stop(&term->speaker);
        return;
    }
    term->speaker.rewind |= app->rewind_music;
    app->rewind_music = false;
    Softening softening = {100 - volume_percent(settings->music_volume),
                           100 - volume_percent(settings->sound_volume)};
    const char *trouble = speaker_play(&term->speaker, app->content, track, softening);
    for (int i = 0; i < app->happening_count; i++)
        speaker_sound(&term->speaker, &app->happenings[i]);
    app->happening_count = 0;
    if (!trouble)
        return;
    settings->music = settings->sounds = app->may_have_sound = false;
    dialog_tell(app, "No sound", trouble);
    term->stale = true;
}

static void wait_for_news(Term *term)
{
    App *app = term->app;
    if (term->pause_at == NEVER && store_wants_idle(app->store))
        term->pause_at = app->now + STORE_PAUSE_MS;
    Millis clear_at = pacer_clear_at(&term->link.pacer, app->now);
    Millis frame_at =
        term->stale || term->unpainted || term->link.has_news ? app->now : next_frame_at(term);
    term->due_at = earlier(later(frame_at, clear_at), term->pause_at);
    link_listen(&term->link, term->due_at, term->signals);
    if (signals_have_come())
        take_signals(term);
    if (term->suspend_asked)
        suspend(term, true);
    if (app->now >= term->pause_at) {
        term->pause_at = NEVER;
        store_idle(app->store);
    }
}

static void run(Term *term)
{
    App *app = term->app;
    put_off_idling(app);
    link_open(&term->link);
    show(term);
    app_settle(app);
    app->may_have_sound = !link_is_remote(&term->link) &&
                          !setting_is_stored(&app->settings, &app->settings.music) &&
                          speaker_has_player();
    while (!is_over(term)) {
        play_sound(term);
        wait_for_news(term);
        if (!is_over(term))
            show(term);
    }
    speaker_stop(&term->speaker);
    if (term->ending != SIGHUP)
        link_drain(&term->link, term->ending ? SIGNALLED_PARTING_MS : NEVER);
}

TerminalKind term_kind(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return TERMINAL_MISSING;
    return entry_is_addressable() ? TERMINAL_READY : TERMINAL_DUMB;
}

int term_run(App *app)
{
    Term term = {app, .pause_at = NEVER, .stale = true};
    term.link = (Link){app, &term.display, take_input, .context = &term};
    term.signals = signals_catch();
    if (term.signals < 0) {
        error_set(&app->error, STATUS_SYSTEM,
                  "cannot make a pipe: %s; raise the limit on open files", strerror(errno));
        return 0;
    }
    if (display_open(&term.display, app, &app->error))
        run(&term);
    display_close(&term.display);
    signals_release();
    return term.link.is_lost && !term.ending ? SIGHUP : term.ending;
}
