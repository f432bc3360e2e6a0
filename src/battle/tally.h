/* tally.h - adds up all the playings of an order into its preview. */
#ifndef BATTLE_TALLY_H
#define BATTLE_TALLY_H

#include "battle/futures.h"
#include "battle/preview.h"

/* Plays the subject's order from each future of the battle `now`. Requires: the preview is zeroed
 * but for its cost, token and target. */
void tally_playings(Foresight *foresight, const Battle *now, const Futures *futures,
                    const Order *order, Preview *preview);

#endif
