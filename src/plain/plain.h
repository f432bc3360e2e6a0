/* plain.h - a run as lines of text, for screen readers and terminals that cannot move a cursor.
 * Whatever changed is told after each line, briefly; the rest is told when asked for. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "game/map_query.h"
#include "game/query.h"
#include "store/session.h"
#include "ui/widgets/pager.h"
#include "view/draft.h"
#include "view/look.h"

enum { PLAIN_MAX_PLACES = WORLD_MAX_ACTORS + MAP_MAX_LANDMARKS };

typedef struct {
    Pos at;
    const Actor *actor; /* who stood there, and may move on; or NULL */
} Place;

typedef struct {
    Session *session;
    const Game *game;       /* the session's */
    const Content *content; /* the session's */
    Buffer line;            /* the one being put together */
    int width;              /* of the terminal; 0 when lines need no breaking */
    bool hints;
    Place places[PLAIN_MAX_PLACES]; /* as the last `look` numbered them */
    int place_count;
    DraftMemory orders; /* for `again` */
    bool has_fought;    /* in this sitting */
} Plain;

/* turn.c */

/* Runs a line of script and tells what came of it, refusals too. False only when the run cannot be
 * saved. */
bool plain_play(Plain *plain, const char *script, Error *error);

/* Repeats the last orders of the wizards who have none yet. */
bool plain_play_again(Plain *plain, Error *error);

/* All that is needed to take the run up here. */
void plain_tell_situation(Plain *plain);

/* words.c */

/* Writes a typed line out in full as script: `ember 2` is `cast ilsa ember 2` on Ilsa's turn. False
 * after saying what is wrong. */
bool plain_expand(Plain *plain, const char *typed, Buffer *script);
void plain_help(Plain *plain, const char *words);

/* voice.c */

/* Adds to the line, and then prints it with a capital. An empty line is not printed. */
void plain_add(Plain *plain, const char *format, ...) PRINTF_LIKE(2);
void plain_say(Plain *plain, const char *format, ...) PRINTF_LIKE(2);
void plain_end_line(Plain *plain);

/* "1 turn", "3 turns". */
void plain_add_count(Plain *plain, int count, const char *thing);

/* Says a page that was made for the full screen, and frees it. */
void plain_say_page(Plain *plain, Pager *page);

/* Says a hint, naming commands where it would name keys. */
void plain_say_hint(Plain *plain, const char *heading, const char *text);

/* The messages for a step's events, an action to a line. */
void plain_tell_events(Plain *plain, const Game *game, const EventList *events);

/* A command that only tells. It is given the rest of the line. */
typedef void PlainQuestion(Plain *plain, const char *words);

/* map.c */

/* "3 north and 5 east". */
void plain_add_offset(Plain *plain, Pos from, Pos to);
void plain_tell_dangers(Plain *plain);
void plain_tell_ways(Plain *plain);
void plain_tell_lights(Plain *plain);
PlainQuestion plain_look_round;

/* Reads a number from the last `look`, or X Y; says what is wrong if it cannot. */
bool plain_read_place(Plain *plain, const char *words, Pos *place);

/* battle.c. All require a battle. */

/* "Ilsa", or "Bat 2". */
void plain_add_unit(Plain *plain, int unit);
void plain_tell_round(Plain *plain);

/* Requires: the wizard has one. */
void plain_tell_order(Plain *plain, int wizard);

/* The orders given so far, the rack that they lead to, and who acts when. */
void plain_tell_turn_order(Plain *plain);

/* preview.c */

/* Ends a sentence about an order or intent with what it would do, where it is aimed or in full:
 * " on Bram: 5 to 7 damage, 90% to hit." */
void plain_add_preview(Plain *plain, int unit, const Order *order, bool in_full);
PlainQuestion plain_list_spells, plain_preview; /* the last takes script, in a battle */

/* pages.c */
void plain_tell_scene(Plain *plain, bool with_words);
void plain_tell_life(Plain *plain);
void plain_tell_ending(Plain *plain);
PlainQuestion plain_status, plain_list_items, plain_list_welds, plain_about, plain_guide,
    plain_show_screen;

#endif
