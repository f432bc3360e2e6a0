#include "term/display.h"

#include "term/signals.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"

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

bool display_open(Display *display, App *app, Error *error)
{
    Entry entry = display->entry = entry_choose(app->settings.color);
    app->ascii_only = !entry_use_locale() || entry.console;
    app->depth = entry.depth;
    app->few_colors = entry.depth <= DEPTH_16;
    if (display->background == BACKGROUND_UNKNOWN)
        display->background = guess_background(&entry);
    signals_guard_terminal(entry.ansi ? MOUSE_OFF PASTE_OFF "\033[m\033[?25h\033[?1049l" : "");
    display->screen = start_ncurses(&entry);
    if (!display->screen)
        return FAIL(error, STATUS_SYSTEM, "cannot start the terminal '%s'; try TERM=xterm-256color",
                    entry.name);
    if (entry.depth != DEPTH_NONE) {
        start_color();
        use_default_colors();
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

void display_leave(Display *display)
{
    display_send(display, MOUSE_OFF PASTE_OFF);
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
    display->settings = app->settings;
    display_send(display, app->settings.no_mouse ? PASTE_ON : PASTE_ON MOUSE_ON);
    painter_reset(&display->painter, display->painter.palette);
}

static Palette palette_for(const Display *display)
{
    const Settings *settings = &display->settings;
    Palette palette = {display->entry.depth, settings->colorblind, .paper = COLOR_BLACK};
    palette.can_dim = display->can_dim;
    if (settings->paper == PAPER_BLACK ||
        (settings->paper == PAPER_AUTO && display->background == BACKGROUND_OTHER))
        palette.paper = palette_black(palette.depth);
    else if (settings->paper == PAPER_TERMINAL || display->background == BACKGROUND_DARK)
        palette.paper = COLOR_DEFAULT;
    return palette;
}

static void follow_settings(Display *display, const Settings *settings)
{
    if (settings->no_mouse != display->settings.no_mouse)
        display_send(display, settings->no_mouse ? MOUSE_OFF : MOUSE_ON);
    display->settings = *settings;
    Palette palette = palette_for(display), old = display->painter.palette;
    if (palette.depth != old.depth || palette.paper != old.paper ||
        palette.colorblind != old.colorblind)
        painter_reset(&display->painter, palette);
}

int display_paint(Display *display, const App *app)
{
    follow_settings(display, &app->settings);
    int bytes = painter_paint(&display->painter, &app->surface);
    bool cursor_wanted = surface_at(&app->surface, app->cursor.x, app->cursor.y);
    leaveok(stdscr, !cursor_wanted);
    if (cursor_wanted)
        move(app->cursor.y, app->cursor.x);
    refresh();
    if (cursor_wanted != display->cursor_shown)
        curs_set(cursor_wanted);
    display->cursor_shown = cursor_wanted;
    return bytes;
}
