/* deal.h - drawing gifts from pools. */
#ifndef GAME_DEAL_H
#define GAME_DEAL_H

#include "game/game.h"

/* Nothing is dealt twice, and nothing that the party could not take. */
typedef struct {
    const Content *content;
    const Party *party; /* NULL to deal as for any party */
    int floor_number;
    Rng rng;
    Gift dealt[CHOICE_MAX_OFFERS];
    int count;
} Deal;

/* Adds the gift or, for one that stands for a draw, what is drawn. Returns whether it added any. */
bool deal_add(Deal *deal, const Gift *gift);

#endif
