/* lives.h - the lives that a unit may have in one future of a forecast.
 *
 * Most ways that a round can go differ only in who has how much life, and most rules ask only
 * whether a blow is enough. So such futures are folded into one, whose units have the least life
 * that they may, with the rest listed beside them. A rule that reads a life says so first, and the
 * forecast then follows each answer. Any unit's life is taken to go with any other's, which can
 * widen a forecast but loses nothing from it. */
#ifndef BATTLE_LIVES_H
#define BATTLE_LIVES_H

#include "battle/battle.h"

/* Lives with their ceilings, in rising order. Empty for a unit that can only have its own. */
typedef struct {
    int64_t *items;
    int count;
} Lives;

/* Those still possible in one playing. The unit has the first of them, changed by what has befallen
 * it since, and the rest have changed alike. */
typedef struct {
    const int64_t *items;
    int count;
} OpenLives;

/* A unit's life and ceiling as one number, as the lists have them. */
static inline int64_t life_packed(const Unit *unit)
{
    return (int64_t)unit->life << 32 | unit->ceiling;
}

static inline void life_unpack(Unit *unit, int64_t both)
{
    unit->life = (int)(both >> 32);
    unit->ceiling = (int)(both & INT32_MAX);
}

/* Adds what `other` may have to the lives of a unit that has `own`, and returns the least. */
int64_t lives_join(Lives *lives, int64_t own, OpenLives open, const Unit *other);

int lives_most(const Lives *lives, const Unit *unit);

/* For the rules; both do nothing outside a forecast. After the first, the unit's life can be
 * compared with that number. After the second, its life and ceiling can be read. */
void life_split(const Fight *fight, int unit, int at_most);
void life_settle(const Fight *fight, int unit);

#endif
