/* plain.h - a run as lines of text, for screen readers and terminals that cannot move a cursor.
 * Whatever changed is told after each line, briefly; the rest is told when asked for. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "game/map_query.h"
#include "game/query.h"
#include "store/session.h"
#include "view/draft.h"
#include "view/facts.h"
#include "view/look.h"
#include "view/page.h"
#include "view/words.h"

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
    Place places[LOOK_MAX_THINGS]; /* as the last `look` numbered them */
    int place_count;
    DraftMemory orders; /* for `again` */
    bool has_fought;    /* in this sitting */
    Buffer *transcript; /* when set, lines go here and are not printed */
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

/* Adds each phrase as a sentence of its own, with its explanation if there is one, and frees the
 * facts. */
void plain_add_facts(Plain *plain, Facts *facts);

/* Says the pages of view/page.h. */
#define SPOKEN(plain) (&(const Page){.add = plain_say_line, plain, (plain)->content})
void plain_say_line(void *plain, const PageLine *line);

/* Says a hint, naming commands where it would name keys. */
void plain_say_hint(Plain *plain, const char *heading, const char *text);

/* The messages for a step's events, an action to a line. */
void plain_tell_events(Plain *plain, const Game *game, const EventList *events);

/* A command that only tells. It is given the rest of the line. */
typedef void PlainQuestion(Plain *plain, const char *words);

/* map.c */

void plain_tell_dangers(Plain *plain);
void plain_tell_ways(Plain *plain);
PlainQuestion plain_look_round;

/* Reads a number from the last `look`, or X Y; says what is wrong if it cannot. */
bool plain_read_place(Plain *plain, const char *words, Pos *place);

/* battle.c. All require a battle. */

/* "Ilsa", or "Bat 2". */
void plain_add_unit(Plain *plain, int unit);

/* In full, with the orders given so far and the explanations. */
void plain_tell_round(Plain *plain, bool in_full);

/* Requires: the wizard has one. */
void plain_tell_order(Plain *plain, int wizard);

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
