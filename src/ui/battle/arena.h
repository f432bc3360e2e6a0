/* arena.h - the development room in which any party fights any pack, with nothing saved. */
#ifndef UI_BATTLE_ARENA_H
#define UI_BATTLE_ARENA_H

#include "ui/app.h"

void arena_open(App *app);

#endif
