/* foreseen.h - holds what happened in a battle against what was forecast. */
#ifndef SUPPORT_FORESEEN_H
#define SUPPORT_FORESEEN_H

#include "battle/preview.h"

/* Forecasts every order and intent, then plays the round on copies with that many throws of the
 * dice, and fails the test if anything falls outside. Returns the number of actions compared, which
 * leaves out those whose forecasts said that they were rough, as only a mod's may. */
int assert_round_foreseen(const FightView *view, int throws);

#endif
