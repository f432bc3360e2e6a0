/* amounts.h - the life that events take and give, as numbers over the fighters. */
#ifndef UI_BATTLE_AMOUNTS_H
#define UI_BATTLE_AMOUNTS_H

#include "ui/battle/frame.h"

/* With its colour; an amount of 0 for an event that changes no life. */
Numeral numeral_of(const Content *content, const Event *event);

/* A rich stage draws the numbers, in pixels; otherwise they are text. */
static inline bool frame_has_numerals(const Frame *frame)
{
    return frame->layout.mode > CANVAS_LEAN;
}

/* Gives the stage those that are showing. Requires: a timeline. */
void list_numerals(const Frame *frame, Stage *stage);

/* The banner that the flourishes leave for the stage to draw in pixels, if any. */
Banner flourishes_lettered(const Frame *frame);

#endif
