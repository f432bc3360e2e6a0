#include "term/term.h"

#include "music/speaker.h"
#include "term/decoder.h"
#include "term/display.h"
#include "term/pacer.h"
#include "term/signals.h"
#include "ui/widgets/dialog.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define PAPER_QUESTION "\033]11;?\033\\"

enum { PAUSE_MS = 1500, MOST_READS_DROPPED = 64 };

typedef struct {
    App *app;
    Display display;
    Decoder decoder;
    Pacer pacer;
    Speaker speaker;
    int signals; /* a descriptor */
    int ending;  /* a signal */
    Millis started, read_at, pause_at;
    bool stale;     /* the app has changed since its last frame */
    bool unpainted; /* that frame has not been sent */
    bool parting;   /* only the terminal's answers matter now */
    bool suspend_asked;
} Term;

static Millis clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void tick(Term *term)
{
    term->app->now = clock_now() - term->started;
}

static void draw(Term *term)
{
    app_frame(term->app);
    term->stale = false;
    term->unpainted = true;
}

static void recover(Term *term)
{
    display_recover(&term->display, term->app);
    term->stale = true;
}

static void take_input(Term *term, Input input)
{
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
        if (!app->drop_input)
            app_input(app, input);
        term->stale = true;
        term->pacer.keyed = true;
        term->pause_at = app->now + PAUSE_MS;
    }
}

static void take_token(void *context, Token token)
{
    Term *term = context;
    if (token.kind == TOKEN_STATUS) {
        pacer_answered(&term->pacer, term->app->now);
    } else if (token.kind == TOKEN_PAPER) {
        term->display.background = palette_suits(token.paper) ? BACKGROUND_DARK : BACKGROUND_OTHER;
        term->unpainted = true;
    } else if (!term->parting) {
        take_input(term, token.input);
    }
}

static void read_input(Term *term)
{
    char bytes[4096];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN))
        term->ending = SIGHUP;
    term->read_at = term->app->now;
    for (ssize_t i = 0; i < length; i++)
        decoder_feed(&term->decoder, bytes[i]);
}

/* Waits for bytes or a signal until a time, and handles the bytes. False if none came. */
static bool listen_until(Term *term, Millis until, bool *signalled)
{
    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {term->signals, POLLIN, 0}};
    Millis wait = until > term->app->now ? until - term->app->now : 0;
    poll(watched, signalled ? 2 : 1, wait > INT32_MAX ? -1 : (int)wait);
    tick(term);
    if (signalled)
        *signalled = watched[1].revents;
    if (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        term->ending = SIGHUP;
    else if (watched[0].revents)
        read_input(term);
    return watched[0].revents && !term->ending;
}

static void await_answers(Term *term)
{
    term->parting = true;
    while (term->ending != SIGHUP && term->app->now < pacer_settled_at(&term->pacer))
        listen_until(term, pacer_settled_at(&term->pacer), NULL);
    term->parting = false;
}

static void suspend(Term *term, bool whole_job)
{
    term->suspend_asked = false;
    await_answers(term);
    display_leave(&term->display);
    signals_suspend(whole_job);
    tick(term);
    recover(term);
}

static void take_signals(Term *term)
{
    for (int number; (number = signals_take());) {
        if (number == SIGTSTP)
            suspend(term, false);
        else if (number == SIGWINCH || number == SIGCONT)
            recover(term);
        else
            term->ending = number;
    }
}

static void ask_status(Term *term)
{
    display_send(&term->display, PACER_QUESTION);
    pacer_asked(&term->pacer, term->app->now);
}

static void drop_typed_ahead(Term *term)
{
    for (int i = 0; term->app->drop_input && i < MOST_READS_DROPPED; i++)
        term->app->drop_input = listen_until(term, 0, NULL);
    term->app->drop_input = false;
}

static void show(Term *term)
{
    App *app = term->app;
    if (app->settings.color != term->display.settings.color) {
        display_close(&term->display);
        if (!display_open(&term->display, app, &app->error)) {
            app_quit(app);
            return;
        }
        term->stale = true;
    }
    if (term->stale || app->now >= app->wake)
        draw(term);
    drop_typed_ahead(term);
    if (app->top && term->unpainted && pacer_sent(&term->pacer, display_paint(&term->display, app)))
        ask_status(term);
    term->unpainted = false;
}

static void play_music(Term *term)
{
    term->speaker.rewind |= term->app->rewind_music;
    term->app->rewind_music = false;
    const char *trouble = speaker_play(&term->speaker, term->app->content, app_track(term->app));
    if (!trouble)
        return;
    term->app->settings.music = false;
    dialog_tell(term->app, "No music", trouble);
    term->stale = true;
}

static Millis earlier(Millis a, Millis b)
{
    return a < b ? a : b;
}

static void wait_for_news(Term *term)
{
    App *app = term->app;
    Millis frame_at = term->stale || term->unpainted ? app->now : app->wake;
    if (frame_at < pacer_clear_at(&term->pacer))
        frame_at = pacer_clear_at(&term->pacer);
    int patience = decoder_patience(&term->decoder);
    Millis give_up_at = patience < 0 ? NEVER : term->read_at + patience;
    bool signalled;
    bool heard =
        listen_until(term, earlier(frame_at, earlier(give_up_at, term->pause_at)), &signalled);
    if (!heard && app->now >= give_up_at)
        decoder_give_up(&term->decoder);
    if (signalled)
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
    if (!term->display.entry.console)
        display_send(&term->display, PAPER_QUESTION);
    ask_status(term);
    while (app->top && !term->ending) {
        if (app->now >= pacer_clear_at(&term->pacer))
            show(term);
        if (!app->top || term->ending)
            break;
        play_music(term);
        wait_for_news(term);
    }
    speaker_stop(&term->speaker);
    await_answers(term);
}

TerminalKind term_kind(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return TERMINAL_MISSING;
    return entry_is_addressable() ? TERMINAL_READY : TERMINAL_DUMB;
}

int term_run(App *app)
{
    Term term = {app, .started = clock_now() - app->now, .pause_at = NEVER, .stale = true};
    term.decoder = (Decoder){.take = take_token, .context = &term};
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
    return term.ending;
}
