/* spoils.h - a card over the map that shows what a victory won, until the next key. */
#ifndef UI_MAP_SPOILS_H
#define UI_MAP_SPOILS_H

#include "store/session.h"
#include "ui/map/frame.h"

/* Draws nothing, and returns false, unless the session's last command won a battle. */
bool spoils_draw(const MapFrame *frame, const Session *session);

/* The victory that the last command won, or NULL. */
const Event *spoils_of(const Session *session);

#endif
