/* hints.h - advice that each player is shown once, at the moment it applies or not at all. A zeroed
 * Hints has none. */
#ifndef UI_PLAY_HINTS_H
#define UI_PLAY_HINTS_H

#include "store/session.h"
#include "ui/play/log.h"

enum { HINTS_WAITING = 6 };

typedef struct {
    Id message;
    Phase phase; /* that it is about */
    int turn;
    Buffer text;
} Hint;

typedef struct {
    Hint waiting[HINTS_WAITING]; /* the latest last */
    int count;
    Hint shown;
    bool showing;
    Millis shown_at;
    uint8_t spent[KIND_MAX_BLOCKS / 8 + 1]; /* a bit for each message, to spare the store */
} Hints;

/* Notes the hints of the last turn's messages. */
void hints_offer(Hints *hints, const App *app, const Session *session);

/* Puts away a hint whose moment has passed, and brings on and logs the latest that this player has
 * never seen. The others wait until their events happen again. */
void hints_advance(Hints *hints, App *app, const Session *session, Log *log);

/* A hint never stands in the way: any key puts it away once there has been time to read it, and
 * still does its own work. Only Escape does so at once, and is used up, as this then says. */
bool hints_input(Hints *hints, const App *app, Input input);

/* The rows that the box would take at this width. */
int hints_rows(const Hints *hints, int width);

/* In `area` if it has a width, and otherwise across the top or bottom, away from the cursor. */
void hints_draw(const Hints *hints, App *app, Surface *surface, Rect area);
void hints_clear(Hints *hints);

#endif
