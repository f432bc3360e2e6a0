#include "term/display.h"

#include "term/signals.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define PLAIN "\033[m"
#define SET_VARIABLES "%{0}%PF%{0}%PB%{1}%PG" /* see entries.ti */
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"

/* Between these a terminal shows nothing new, so a frame that comes in pieces does not tear. */
#define HOLD_SCREEN "\033[?2026h"
#define SHOW_SCREEN "\033[?2026l"

enum { ONE_READ = 4096 }; /* of a pseudo-terminal, so a frame within it seldom comes in pieces */
enum { MOST_COLUMNS = 1000, MOST_ROWS = 400 };
enum { NO_DIM_IN_COLOR = 16 }; /* a bit of terminfo's ncv */

void display_send(const Display *display, const char *sequence)
{
    if (display->entry.ansi && write(STDOUT_FILENO, sequence, strlen(sequence)) < 0)
        return; /* a dead terminal is noticed by the next poll */
}

/* rxvt, Konsole and others say "15;0": ink, then paper. */
static Background guess_background(const Entry *entry)
{
    const char *colors = getenv("COLORFGBG"), *paper = colors ? strrchr(colors, ';') : NULL;
    return entry->console || (paper && strcmp(paper, ";0") == 0) ? BACKGROUND_DARK
                                                                 : BACKGROUND_UNKNOWN;
}

static SCREEN *start_ncurses(const Entry *entry)
{
    use_env(FALSE); /* an exported LINES would freeze the size */
    use_tioctl(TRUE);
    if (entry->compiled)
        setenv("TERMINFO", entry->compiled, 1);
    SCREEN *screen = newterm(entry->name, stdout, stdin);
    if (entry->compiled)
        unsetenv("TERMINFO");
    return screen;
}

static ColorDepth wanted_depth(const App *app)
{
    return app->compares_colors ? DEPTH_TRUE : app->settings.color;
}

bool display_open(Display *display, App *app, Error *error)
{
    Entry entry = display->chosen = entry_choose(wanted_depth(app), display->has_true_color);
    app->ascii_only = !entry_use_locale() || entry.console;
    if (display->background == BACKGROUND_UNKNOWN)
        display->background = guess_background(&entry);
    signals_guard_terminal(entry.ansi ? SHOW_SCREEN MOUSE_OFF PASTE_OFF PLAIN "\033[?25h\033[?1049l"
                                      : "");
    display->screen = start_ncurses(&entry);
    if (!display->screen && entry.compiled) {
        entry = entry_stock(entry);
        display->screen = start_ncurses(&entry);
    }
    if (!display->screen)
        return FAIL(error, STATUS_SYSTEM,
                    "ncurses has no description of the terminal '%s'; install its terminfo files",
                    entry.name);
    display->entry = entry;
    bool has_defaults = !entry.compiled || entry.depth < DEPTH_256;
    display->own_paper = has_defaults ? COLOR_DEFAULT : ENTRY_OWN_PAPER;
    if (entry.depth != DEPTH_NONE) {
        start_color();
        assume_default_colors(has_defaults ? COLOR_DEFAULT : ENTRY_RESTING_INK, display->own_paper);
    }
    display->can_dim = termattrs() & A_DIM && !(max_int(tigetnum("ncv"), 0) & NO_DIM_IN_COLOR);
    raw();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* Until it has come back from an endwin, ncurses flushes at every cursor move. */
    endwin();
    display->cursor_shown = true;
    display_recover(display, app);
    return true;
}

bool display_suit(Display *display, App *app, bool is_slow, Error *error)
{
    Entry entry = entry_choose(wanted_depth(app), display->has_true_color);
    if (entry.depth != display->chosen.depth) {
        display_close(display);
        if (!display_open(display, app, error))
            return false;
    }
    app->lean =
        app->settings.detail == DETAIL_LEAN || (app->settings.detail == DETAIL_AUTO && is_slow);
    app->depth = display->entry.depth;
    if (app->lean && app->depth == DEPTH_TRUE && !app->compares_colors)
        app->depth = DEPTH_256;
    app->may_have_true_color = entry.depth == DEPTH_256 && entry.ansi && !entry.console &&
                               app->settings.color == DEPTH_AUTO;
    app->few_colors = app->depth <= DEPTH_16;
    return true;
}

void display_hush(const Display *display)
{
    display_send(display, MOUSE_OFF PASTE_OFF);
}

void display_leave(Display *display)
{
    if (isendwin())
        return;
    display_hush(display);
    endwin();
}

void display_close(Display *display)
{
    if (display->screen) {
        display_leave(display);
        delscreen(display->screen);
    }
    display->screen = NULL;
    painter_free(&display->painter);
    signals_guard_terminal(NULL);
}

void display_recover(Display *display, App *app)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    app_resize(app, size.ws_col ? min_int(size.ws_col, MOST_COLUMNS) : APP_MIN_WIDTH,
               size.ws_row ? min_int(size.ws_row, MOST_ROWS) : APP_MIN_HEIGHT);
    resize_term(app->surface.height, app->surface.width);
    reset_prog_mode();
    tiparm(SET_VARIABLES);
    display->settings = app->settings;
    display_send(display, app->settings.no_mouse ? PLAIN PASTE_ON : PLAIN PASTE_ON MOUSE_ON);
    painter_reset(&display->painter, display->painter.palette);
}

static Palette palette_for(const Display *display, ColorDepth depth)
{
    const Settings *settings = &display->settings;
    Palette palette = {depth, settings->colorblind, .paper = COLOR_BLACK};
    palette.can_dim = display->can_dim;
    if (settings->paper == PAPER_BLACK ||
        (settings->paper == PAPER_AUTO && display->background == BACKGROUND_OTHER))
        palette.paper = palette_black(palette.depth);
    else if (settings->paper == PAPER_TERMINAL || display->background == BACKGROUND_DARK)
        palette.paper = display->own_paper;
    return palette;
}

static void follow_settings(Display *display, const Settings *settings, ColorDepth depth)
{
    if (settings->no_mouse != display->settings.no_mouse)
        display_send(display, settings->no_mouse ? MOUSE_OFF : MOUSE_ON);
    display->settings = *settings;
    Palette palette = palette_for(display, depth), old = display->painter.palette;
    if (palette.depth != old.depth || palette.paper != old.paper ||
        palette.colorblind != old.colorblind)
        painter_reset(&display->painter, palette);
}

Painted display_paint(Display *display, const App *app, Allowance allowance)
{
    follow_settings(display, &app->settings, app->depth);
    Painted painted = painter_paint(&display->painter, &app->surface, allowance);
    bool is_held = painted.bytes > ONE_READ && !display->entry.console;
    if (is_held)
        display_send(display, HOLD_SCREEN);
    bool cursor_wanted = surface_at(&app->surface, app->cursor.x, app->cursor.y);
    leaveok(stdscr, !cursor_wanted);
    if (cursor_wanted)
        move(app->cursor.y, app->cursor.x);
    refresh();
    if (is_held)
        display_send(display, SHOW_SCREEN);
    if (cursor_wanted != display->cursor_shown)
        curs_set(cursor_wanted);
    display->cursor_shown = cursor_wanted;
    return painted;
}
