/* layout.h - a floor drawn in a data file, in either form that `spellweld map` prints. */
#ifndef CONTENT_KINDS_LAYOUT_H
#define CONTENT_KINDS_LAYOUT_H

#include "content/kinds/floor.h"

/* What each digit of a matrix stands for, from 0. */
extern const char matrix_codes[];

/* Turns a matrix into codes, and faults unless the floor is closed and has one start, one key and
 * one door, with a way between them. */
void layout_check(Reader *reader, Floor *floor);

/* The floor's own meaning for a letter, which comes before any tile's; or NULL. */
const Mark *layout_mark(const Floor *floor, char letter);

#endif
