/* notes.h - what there is to know about the enemies, in the room that a large window spares. */
#ifndef UI_BATTLE_NOTES_H
#define UI_BATTLE_NOTES_H

#include "fx/surface.h"
#include "game/game.h"

/* Each kind that still stands, as fully as they all fit: at best a column each, with its moves. */
void notes_draw(Surface *surface, Rect area, const Game *game, const Content *content);

#endif
