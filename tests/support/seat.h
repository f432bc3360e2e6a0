/* seat.h - a throw-away run on a screen with no terminal, for tests of the views. */
#ifndef SUPPORT_SEAT_H
#define SUPPORT_SEAT_H

#include "support/screen.h"
#include "ui/play/play.h"

typedef struct {
    App *app;
    Play *play;
    Game *game;
} Seat;

/* On the map of the first floor under the mountain, with animation off. The store may be NULL. */
Seat seat_take(Content *content, Store *store);
void seat_leave(Seat *seat);

/* Each happens as if the last step had led to it. */
void seat_fight(const Seat *seat, const char *pack);
void seat_open_scene(const Seat *seat, const char *scene);

/* Shows another session's last turn as if the seat had made it. */
void seat_follow(const Seat *seat, const Session *other);

/* Where text first starts on the screen; fails the test when it is not there. */
Pos seat_find(const Seat *seat, const char *text);
void seat_click(const Seat *seat, int button, const char *text);

/* The screen's row that holds the text, valid until the next call. */
const char *seat_row(const Seat *seat, const char *text);

#endif
