/* sounds.h - has events heard as they are shown. */
#ifndef UI_PLAY_SOUNDS_H
#define UI_PLAY_SOUNDS_H

#include "ui/app.h"
#include "ui/battle/timeline.h"

/* Those of a command, unless they are a round's, which has a timeline. */
void sounds_of_turn(App *app, const Content *content, const EventList *events);

/* Those of a round that fall from one moment up to another. If the player has skipped, only the
 * last of them. */
void sounds_of_timeline(App *app, const Content *content, const Timeline *timeline, Range moments);

#endif
