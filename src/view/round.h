/* round.h - a round of battle, as its events tell it. */
#ifndef VIEW_ROUND_H
#define VIEW_ROUND_H

#include "game/game.h"

/* True for an event that opens somebody's turn; the events after it are its outcomes. */
bool event_is_action(const Event *event);

/* The same, or one that ends a round or a battle. */
bool event_starts_passage(const Event *event);

/* The map's clock runs on under a battle, so its events turn up in rounds. */
bool event_is_of_map(const Event *event);

/* News of something that is then on the map, or on the list of what is near, for all to see. */
bool event_is_on_show(const Event *event);

bool event_breaks_guard(const Event *event);

/* What an action used, or NULL. */
const Ability *event_ability(const Content *content, const Event *event);

/* The battle as it stood at each of a command's events, for the caller to free. The real rules play
 * the command again to find out. Where they would now play it otherwise, as in an old recording,
 * only life and who is there follow the events. */
Battle *round_moments(const Content *content, const Game *before, Command command,
                      const Game *after, const EventList *events);

#endif
