/* deal.h - drawing gifts from pools. */
#ifndef GAME_DEAL_H
#define GAME_DEAL_H

#include "game/game.h"

/* Nothing is dealt twice, and nothing that the party could not take. */
typedef struct {
    const Content *content;
    const Party *party; /* NULL to deal as for any party */
    int floor_number;
    bool needs_slots; /* a charm is dealt only if there is a free slot for it */
    Rng rng;
    Gift dealt[CHOICE_MAX_OFFERS];
    int count;
} Deal;

/* Adds the gift or, for one that stands for a draw, what is drawn. Returns whether it added any. */
bool deal_add(Deal *deal, const Gift *gift);

/* The scene that stands in for one that is `one-of` a pool; any other is itself. The seed and the
 * floor's number decide it, whatever road led there, and a run meets none twice until the pool is
 * used up. `nth` counts such scenes on one floor, from 0. */
Id scene_drawn(const Content *content, uint64_t seed, Id scene, int floor_number, int nth);

#endif
