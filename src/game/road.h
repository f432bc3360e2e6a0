/* road.h - the ways down from each floor, and those that a party has taken. */
#ifndef GAME_ROAD_H
#define GAME_ROAD_H

#include "content/kinds/twist.h"
#include "game/game.h"

enum { FORK_MAX_WAYS = 3 };

/* The ways on from a floor's door, which the seed alone decides. Returns how many: 0 where the door
 * wins the run. */
int road_ways(const Content *content, uint64_t seed, Id floor, Way ways[FORK_MAX_WAYS]);

/* The way's floor with its hazard and its prize. */
void way_build(TwistedFloor *twisted, const Content *content, Way way);

/* How many ways the game's road holds. */
int road_length(const Game *game);

/* The one that led to the present floor. */
Way road_latest(const Game *game);

#endif
