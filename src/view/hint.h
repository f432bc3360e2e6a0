/* hint.h - whether a piece of advice can be followed now. */
#ifndef VIEW_HINT_H
#define VIEW_HINT_H

#include "game/game.h"

/* False when the text names, in square brackets, an action that would be refused or do nothing. */
bool hint_can_be_followed(const Game *game, const Content *content, const char *text);

typedef struct {
    char text[256];
} Parting;

/* Something to try next time, which is a better parting word than a reproach. The events, which may
 * be none, are those of the last step, and tell who struck the last blow. */
Parting hint_for_next_run(const Game *game, const Content *content, const EventList *events);

#endif
