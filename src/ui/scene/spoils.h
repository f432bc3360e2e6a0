/* spoils.h - a card over the map that shows what a victory won, until the next key. */
#ifndef UI_SCENE_SPOILS_H
#define UI_SCENE_SPOILS_H

#include "store/session.h"
#include "ui/app.h"

/* Draws nothing unless the session's last command won a battle. */
void spoils_draw(const App *app, const Session *session, Surface *surface);

#endif
