/* deadline.h - the round by which a boss must be beaten, since its fury then ends the battle. */
#ifndef UI_BATTLE_DEADLINE_H
#define UI_BATTLE_DEADLINE_H

#include "battle/battle.h"

enum { DEADLINE_NEAR_ROUNDS = 3 };

typedef struct {
    int round;       /* 0 when there is none */
    int rounds_left; /* counting this one */
    int unit;
    const char *boss, *move;
} Deadline;

Deadline deadline_of(const FightView *view);

#endif
