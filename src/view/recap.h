/* recap.h - a round of battle in words, an action and all that came of it to a line. */
#ifndef VIEW_RECAP_H
#define VIEW_RECAP_H

#include "game/game.h"

/* BRIEF drops styles and counts of hits, and shortens names; TERSE drops statuses too; BARE adds a
 * side's wounds together. */
typedef enum { RECAP_BARE, RECAP_TERSE, RECAP_BRIEF, RECAP_FULL } RecapDetail;

typedef struct {
    void (*add)(void *context, Rgb color, bool is_stressed, const char *text);
    void *context;
    const Game *game; /* after the round */
    const Content *content;
    const Battle *before; /* as the round began */
    RecapDetail detail;
} Recap;

/* An action and its outcomes, or those of the start of a battle or the end of a round. */
typedef struct {
    const Event *items;
    int count;
} Passage;

/* The one that starts at an event. */
Passage passage_at(const EventList *events, int first);

/* "Bram's fast Deluge: Bat 1 and Bat 2 take 6 and are wet". False when it is not worth a line. */
bool recap_write(const Recap *recap, Passage passage);

/* The same from the colon on, which may sum several actions of one side. False when there is none.
 */
bool recap_write_outcomes(const Recap *recap, Passage passage);

/* True for a guard that set nothing off. */
bool passage_is_bare_guard(const Content *content, Passage passage);

/* True for an event that such a line has no place for, and that its message must tell. */
bool event_is_news(const Content *content, const Event *event);

#endif
