/* log.h - the latest messages of a run. A zeroed Log is empty. */
#ifndef UI_PLAY_LOG_H
#define UI_PLAY_LOG_H

#include "game/game.h"
#include "ui/app.h"

enum { LOG_LINES = 300 };

typedef struct {
    char *text;
    Rgb color;
    int repeats;  /* times said again straight away */
    bool aside;   /* kept for the history alone */
    bool vital;   /* other news makes way for it */
    bool passing; /* true only of the turn on which it was said */
    bool looming; /* true only until a battle begins */
    bool small;   /* it makes way for other news */
} LogLine;

typedef struct {
    LogLine lines[LOG_LINES]; /* a ring */
    int count;                /* ever added */
    int fresh;                /* how many of the last came since log_age */
} Log;

void log_add(Log *log, Rgb color, const char *text);
void log_add_aside(Log *log, Rgb color, const char *text);

/* What is true only now. The next such line, or the next turn's events, put it aside. */
void log_add_passing(Log *log, Rgb color, const char *text);

/* Adds the message for each event that has one. `game` is the state after them. */
void log_add_events(Log *log, const Game *game, const Content *content, const EventList *events);

/* What has been said so far is no longer news. The play screen calls it at each key. */
void log_age(Log *log);
void log_clear(Log *log);

/* Fills an area with the last messages, run together: news in colour, and before it, faintly, as
 * much of the past as fits. It says when news did not fit. The blow by blow of battles is left to
 * the history. */
void log_draw(const Log *log, Surface *surface, Rect area);

/* The same, but news that needs more room covers up to `spare` rows above the area. Returns
 * how many it did. */
int log_draw_growing(const Log *log, Surface *surface, Rect area, int spare);

/* The same as log_draw, without the past. */
void log_draw_news(const Log *log, Surface *surface, Rect area);

/* Opens the history screen. */
void log_open(const Log *log, App *app);

#endif
