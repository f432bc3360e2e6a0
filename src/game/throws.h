/* throws.h - the throws that are worth a thought, for the cursor, JSON and the bots. */
#ifndef GAME_THROWS_H
#define GAME_THROWS_H

#include "game/game.h"
#include "world/throw.h"

enum { THROWS_MAX = 48 };

/* For each element in the rack: at each pack and stalker in reach, and then at the nearest cell for
 * each kind of change that bare ground would not give. Returns how many. */
int map_throws(const Game *game, const Content *content, Command throws[static THROWS_MAX]);

#endif
