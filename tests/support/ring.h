/* ring.h - a battle with no map around it, for tests of the rules. */
#ifndef SUPPORT_RING_H
#define SUPPORT_RING_H

#include "battle/unit.h"

typedef struct {
    Content *content;
    Battle battle;
    Party party;
    EventList events;
    Fight fight;
    FightView view;
} Ring;

/* Three wizards with round numbers (100 life, 50 mana, Magic 10, Speed 30, 20 and 10) who know
 * every spell asked of them, against [pack test] of the mod. Blows do not vary. The mod may use
 * [enemy dummy]: 100 life, Speed 15, and a 10-point move at the weakest wizard. The ring lasts
 * until the next call. */
Ring *ring_open(const char *mod, Encounter encounter);

/* The same wizards and any content. */
void ring_begin(Ring *ring, Content *content, Encounter encounter, uint64_t seed);

/* Gives an order, failing the test if it is refused. `target` is a unit, or NO_UNIT. */
void ring_cast(Ring *ring, int wizard, const char *spell, const char *style, int target);

/* Plays the round; wizards without an order do nothing. */
void ring_round(Ring *ring);

int ring_life(const Ring *ring, int unit);
bool ring_has(const Ring *ring, int unit, const char *status);
int ring_count(const Ring *ring, EventKind kind);

#endif
