/* preview.h - what an order or an intent would do, found by playing it on a copy, without dice. */
#ifndef BATTLE_PREVIEW_H
#define BATTLE_PREVIEW_H

#include "battle/battle.h"

enum { PREVIEW_MAX_STATUSES = 4 };

typedef struct {
    Id status;
    int rounds, power;
    int chance; /* once the blow lands; 0 when it will be resisted */
} StatusPreview;

/* What it would do to one unit. Amounts are for each hit or heal that lands. */
typedef struct {
    int chance; /* to hit; 100 for friends; 0 when the unit is not touched or out of reach */
    int hits;   /* at most; those that a ward or shield soaks up count as 0 damage */
    Range damage;
    Range splash; /* from each reaction or thorn; for a unit that takes no more, also `damage` */
    int heals;
    Range healing;
    int mana;
    bool kills, may_kill; /* if every hit lands: surely, or with luck */
    bool falls_first;     /* to an ally who acts earlier, so this order would move on */
    bool revives, interrupts, breaks, removes;
    Id reaction;
    int status_count;
    StatusPreview statuses[PREVIEW_MAX_STATUSES];
} UnitPreview;

typedef struct {
    int cost;
    Element token;
    int scattered; /* hits that fall at random; each unit's preview is then for all on it */
    UnitPreview units[UNIT_COUNT];
} Preview;

/* For a wizard, the ranges span the orders of those who act earlier both landing and missing, so
 * that a reaction set up by an ally shows. Of the other side's orders, only guarding is foreseen.
 * A miss in the middle of a chain of reactions across several foes can, rarely, fall outside.
 * Requires: the order has passed battle_check_order but for its cost, or is the unit's intent. */
void battle_preview(const FightView *view, int unit, const Order *order, Preview *preview);

#endif
