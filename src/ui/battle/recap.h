/* recap.h - a round in a few lines, so that nothing is lost by skipping its animation. */
#ifndef UI_BATTLE_RECAP_H
#define UI_BATTLE_RECAP_H

#include "ui/battle/timeline.h"
#include "ui/widgets/pager.h"

/* Draws the timeline as far as a moment, an action to a line. `game` is the state after it. */
void recap_draw(Surface *surface, Rect area, const Timeline *timeline, int time, const Game *game,
                const Content *content);

/* For a box of its own: the last round, or before there was one notes on the enemies. Where it
 * is wide enough, it has both. */
void recap_draw_with_notes(Surface *surface, Rect area, const Timeline *timeline, const Game *game,
                           const Content *content);

/* The sentence for the latest action. */
void recap_draw_narration(Surface *surface, Rect area, const Timeline *timeline, int time,
                          const Game *game, const Content *content);

#endif
