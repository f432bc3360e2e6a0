/* display.h - the terminal while the game has it: ncurses, its modes, and putting them back. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "term/entry.h"
#include "term/painter.h"
#include "ui/app.h"

/* Until the terminal tells, its background might be white, so black is painted over it. */
typedef enum { BACKGROUND_UNKNOWN, BACKGROUND_DARK, BACKGROUND_OTHER } Background;

/* Start with a zeroed one. Only one may be open. */
typedef struct {
    struct screen *screen;
    Entry chosen, entry; /* the same, unless ncurses refused the first */
    Settings settings;   /* those that it was last set up for */
    Background background;
    bool has_true_color; /* it has given the name of a terminal that does */
    int own_paper;       /* the number of the terminal's own */
    bool can_dim, cursor_shown;
    Painter painter;
} Display;

/* Takes the terminal over and fits the app to it. */
bool display_open(Display *display, App *app, Error *error);
void display_close(Display *display);

/* Lends the terminal back, as for Ctrl-Z. */
void display_leave(Display *display);

/* Takes it again, or recovers from a resize or from noise: the next paint sends everything. */
void display_recover(Display *display, App *app);

/* Tells the app what to draw for, starting again if its settings call for another entry. */
bool display_suit(Display *display, App *app, bool is_slow, Error *error);

/* Sends as much of the app's last frame as is allowed. */
Painted display_paint(Display *display, const App *app, Allowance allowance);

/* Stops the reports of clicks and pastes. */
void display_hush(const Display *display);

/* Sends control sequences that terminfo has no names for, if the terminal can take them. */
void display_send(const Display *display, const char *sequence);

#endif
