/* link.h - the bytes to and from the terminal: questions, their answers, and keys. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include "term/decoder.h"
#include "term/display.h"
#include "term/pacer.h"

/* Start with the first four set, and link_open. */
typedef struct {
    App *app;
    Display *display;
    void (*take)(void *context, Input input);
    void *context;
    Decoder decoder;
    Pacer pacer;
    Millis started, read_at;
    bool is_lost;     /* the terminal has hung up */
    bool has_news;    /* an answer has changed how the game should look */
    bool has_clicked; /* last of all, so the button's release is still to come */
    bool parting;     /* only answers matter now */
} Link;

/* Asks the terminal about itself. */
void link_open(Link *link);

bool link_is_remote(const Link *link);

/* Brings app->now up to date. */
void link_tick(Link *link);

/* Waits until a time, for bytes or for the descriptor `also` (or -1), and handles the bytes. False
 * if none came. */
bool link_listen(Link *link, Millis until, int also);

/* Notes a frame's bytes, and asks after them when it is time. */
void link_sent(Link *link, int bytes);

/* Stays, for `most` at the longest, for what would otherwise land in the user's shell. Ctrl-C
 * cuts it short. */
void link_drain(Link *link, Millis most);

#endif
