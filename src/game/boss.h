/* boss.h - which boss a zone holds in this run. */
#ifndef GAME_BOSS_H
#define GAME_BOSS_H

#include "game/game.h"

/* The pack behind the next gate of the party's zone, or 0. */
Id game_boss_ahead(const Game *game, const Content *content);

#endif
