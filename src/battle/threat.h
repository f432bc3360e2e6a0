/* threat.h - intents that call for an answer, and the answers that this party has. Both are found
 * by playing the round with even luck, so they hold for any mod's enemies and spells. */
#ifndef BATTLE_THREAT_H
#define BATTLE_THREAT_H

#include "battle/battle.h"

typedef enum {
    ANSWER_INTERRUPT,
    ANSWER_KILL,
    ANSWER_GUARD,
    ANSWER_STUN,
    ANSWER_WARD,   /* anything for the party's own side */
    ANSWER_WEAKEN, /* blinding it, breaking what its blow depends on, and the like */
    ANSWER_COUNT
} AnswerKind;
extern const char *const answer_names[];

/* What an answer leaves undone, should the enemy's blow land. */
typedef enum {
    CATCH_NONE,
    CATCH_OTHERS, /* its victim lives through this blow, and falls to a later one */
    CATCH_LUCK,   /* the blow is less likely to land, and still fells somebody if it does */
    CATCH_FATAL   /* it is as likely as ever to fell somebody */
} Catch;

/* The cheapest order of its kind, with a poor chance counted as a cost. `wizard` is NO_UNIT for one
 * that takes all who wait. */
typedef struct {
    bool exists;
    int wizard;
    Order order;
    int chance; /* that the order lands, in percent */
    Id status;  /* that it would put on the enemy, when that is how it weakens */
    Catch catch;
} Answer;

typedef struct {
    int unit;
    int victim; /* who would lose most; NO_UNIT when it undoes the party's plan instead */
    int harm;   /* the life that the party would lose */
    Answer answers[ANSWER_COUNT];
} Threat;

/* Those that the orders so far leave unanswered, the worst first, with what the wizards who have no
 * order could do. Returns how many. */
int battle_threats(const FightView *shown, Threat threats[PACK_MAX_MEMBERS]);

/* The same, as a player is told them. Even luck weighs a blow by its chance, which no wizard's life
 * does; so each answer is tried with the blow landing too. None is CATCH_FATAL, and one with no
 * catch is preferred. */
int battle_vetted_threats(const FightView *shown, Threat threats[PACK_MAX_MEMBERS]);

#endif
