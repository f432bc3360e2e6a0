/* round.h - a round of battle, as its events tell it. */
#ifndef VIEW_ROUND_H
#define VIEW_ROUND_H

#include "game/game.h"

/* True for an event that opens somebody's turn; the events after it are its outcomes. */
bool event_is_action(const Event *event);

bool event_breaks_guard(const Event *event);

/* What an action used, or NULL. */
const Ability *event_ability(const Content *content, const Event *event);

#endif
