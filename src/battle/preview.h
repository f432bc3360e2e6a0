/* preview.h - what an order or an intent would do. The round is played on copies, by the real rules
 * and in the real order, with every order and intent so far, in each way that chance allows. */
#ifndef BATTLE_PREVIEW_H
#define BATTLE_PREVIEW_H

#include "battle/battle.h"

enum { PREVIEW_MAX_STATUSES = 6 };

typedef enum { ODDS_NEVER, ODDS_MAYBE, ODDS_SURELY } Odds;

typedef struct {
    Id status;
    int rounds, power; /* at most */
    int chance;        /* once the blow lands; 0 when it will be resisted */
    bool is_unsure;    /* it waits on luck, its own or another's */
    bool is_rider;     /* only a charm gives it */
} StatusPreview;

/* What it would do to one unit. Amounts are for each hit or heal that lands. */
typedef struct {
    int chance;     /* to hit, at worst; 100 for friends; 0 when it is untouched or out of reach */
    int hits;       /* at most; those that a ward or shield soaks up count as 0 damage */
    int least_hits; /* when nothing misses */
    Range damage;
    Range splash; /* from each reaction or thorn; for a unit that takes no more, also `damage` */
    Range total;  /* all the damage that it takes, when nothing misses */
    int life;     /* that a foe has now, which the amounts may pass; 0 for a wizard */
    int soaked;   /* the most that it takes off a shield */
    int heals;
    Range healing;
    bool held_back; /* its wounds keep some of the healing from it */
    int mana;
    int kill_chance;      /* that no miss spoils a kill, at worst */
    unsigned loses;       /* a bit for each status, by its place now, that it surely loses */
    bool kills, may_kill; /* surely unless a hit misses, or with luck */
    bool spares_target;   /* in a summary: those are of somebody else */
    bool falls_first;     /* to somebody who acts earlier, so this order would move on */
    bool out_of_reach;    /* it may be away when the blow comes */
    bool drinks;          /* a blow heals it instead, or would if it were hurt */
    int revival;          /* the least life that it gets up with, before any healing */
    bool revives, interrupts, breaks;
    bool may_not_interrupt, may_not_break, may_not_react; /* though nothing misses */
    bool is_rough;                                        /* as the whole preview is */
    Id newcomer;          /* the enemy that will have been summoned to this empty place */
    Id reaction, removed; /* the second is the last status that it loses */
    Id steadied_by;       /* the status that keeps it from being interrupted */
    Id lessened;          /* one of which it loses some stacks */
    int status_count;
    StatusPreview statuses[PREVIEW_MAX_STATUSES];
} UnitPreview;

typedef struct {
    int cost;
    Element token;
    int target;    /* whom it goes for: a cover or a fall may turn it aside; NO_UNIT if unsure */
    int scattered; /* hits that fall at random, in all; a unit's `hits` is the most it can take */
    Odds stopped;  /* its user falls, is held or is interrupted first */
    /* Chance had too many ways to follow. What is told can happen, but so may more, and so nothing
     * is told as sure. */
    bool is_rough;
    UnitPreview units[UNIT_COUNT];
} Preview;

/* Requires: the order has passed battle_check_order but for its cost, or is the unit's intent. */
void battle_preview(const FightView *view, int unit, const Order *order, Preview *preview);

/* True for one who stands, is free to act, and has an order or intent other than to guard. */
bool unit_will_act(const FightView *view, int unit);

/* Previews the order or intent of each who will act, and leaves the others' as they are. */
void round_foresee(const FightView *view, Preview previews[UNIT_COUNT]);

/* The life that the party would lose by fleeing now, at best and at worst. */
Range battle_flee_cost(const FightView *view);

/* The same as battle_preview for many orders of one unit, which share the playing of what comes
 * before them. The battle must not change while it is open. */
typedef struct Forecaster Forecaster;
Forecaster *forecaster_open(const FightView *view, int unit);
void forecaster_preview(Forecaster *forecaster, const Order *order, Preview *preview);

/* The same as round_foresee with that order given; it is NULL if the unit is NO_UNIT. */
void forecaster_foresee(Forecaster *forecaster, const Order *order, Preview previews[UNIT_COUNT]);
void forecaster_close(Forecaster *forecaster);

#endif
