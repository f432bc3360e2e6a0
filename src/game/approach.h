/* approach.h - how a fight on the map would open, found by trying the way there on a copy. */
#ifndef GAME_APPROACH_H
#define GAME_APPROACH_H

#include "game/travel.h"

/* From worst to best. */
typedef enum {
    EDGE_UNKNOWN, /* no fight with that pack would come of it */
    EDGE_AMBUSHED,
    EDGE_FOREWARNED,
    EDGE_FIRST_STRIKE,
    EDGE_STARTLED
} Edge;

/* What an attack on a known pack would get: as things are, and after going dark here. */
Edge approach_edge(const Game *game, const Content *content, int pack);
Edge approach_edge_in_the_dark(const Game *game, const Content *content, int pack);

/* The best that going dark would get, here or further on. */
Edge approach_best_edge_in_the_dark(const Game *game, const Content *content, int pack);

/* For a player who can be asked: the step of a journey, or a stop in its place if it is an attack's
 * last chance of a better opening. Each pack gets one such stop, and so does a retreat that a
 * fireball would catch. */
TravelStep approach_step(Travel *travel, const Game *game, const Content *content);

/* The pack that would reach the party during the turn that a command takes, or -1. */
int approach_catcher(const Game *game, const Content *content, Command command);

/* The life of all of a pack's members, when unhurt. */
int approach_pack_life(const Game *game, const Content *content, int pack);

#endif
