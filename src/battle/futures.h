/* futures.h - plays one turn in every way that chance allows, by the real rules. */
#ifndef BATTLE_FUTURES_H
#define BATTLE_FUTURES_H

#include "battle/lives.h"
#include "battle/parts.h"

/* One way that the round may stand. */
typedef struct {
    Battle battle;
    Party party;
    Lives lives[UNIT_COUNT];
} Future;

/* A zeroed list is empty; end with futures_free. Futures differ in little, so they share parts. */
typedef struct {
    struct KeptFuture *items;
    int count, capacity;
    Parts settings, parties, units[UNIT_COUNT];
    bool is_rough;  /* some were dropped */
    bool is_folded; /* some stand for several */
} Futures;

typedef struct {
    int count;
    Range range;
} Amounts;

static inline void amounts_add(Amounts *amounts, Range range)
{
    if (amounts->count++)
        range = range_spanning(range, amounts->range);
    amounts->range = range;
}

enum { NOTES_MAX_STATUSES = 6 };

/* What the rules note of a unit while they play a turn, beyond what its events say. */
typedef struct {
    Amounts blows, side_blows; /* the second from reactions, thorns and the like */
    Amounts heals;
    bool held_back; /* wounds kept some healing from it */
    bool is_away, drinks;
    int chance; /* the worst of being hit; 0 when nothing was aimed at it */
    struct {
        Id status;
        int chance;
    } doubts[NOTES_MAX_STATUSES]; /* statuses that might not take hold */
} UnitNotes;

typedef struct {
    UnitNotes units[UNIT_COUNT];
    int scattered;
    bool missed;
} Notes;

/* Is shown each playing of a turn as it ends, and finds its notes and events in the foresight. */
typedef struct {
    void *context;
    void (*see)(void *context, const Future *before, const Future *after);
    /* Part way through: a hash of what has happened so far, as far as it will matter at the end.
     * NULL when only how the turn ends matters. */
    uint64_t (*digest)(void *context, const Future *before);
} Witness;

enum { FORESIGHT_MAX_CHOICES = 256 };

/* How far one turn is followed exactly. Work is counted in choices and blows. */
typedef struct {
    int futures, work;
} Limits;

/* Stands in for the dice. End with foresight_free. */
typedef struct Foresight {
    const Content *content;
    const Gear *gear;
    int subject; /* the unit whose turn is to be forecast */
    Notes notes;
    EventList events;

    /* The choices of this playing; the first `replayed` are set beforehand. */
    struct {
        int taken, ways;
    } choices[FORESIGHT_MAX_CHOICES];
    int made, replayed;

    struct Bookmarks *bookmarks; /* may be NULL */

    OpenLives lives[UNIT_COUNT];
    const Future *before;
    const Witness *witness;

    uint64_t *seen; /* a hash table of the situations that have been followed */
    int seen_count, seen_capacity;
    int work;
    Limits limits;
    bool is_folded;    /* as the futures are */
    bool minds_dealt;  /* some blow goes for the hardest hitter */
    bool is_retracing; /* this playing has joined one that was followed already */
    bool is_rough;     /* some way to or through this turn was not followed */
} Foresight;

Foresight foresight_on(const FightView *view, int subject);
void foresight_free(Foresight *foresight);

/* For the rules, in place of a roll: which of `ways` ways to go this time. */
struct Action;
int foresight_choose(const struct Action *action, int question, int ways);

/* The same for a question that is no roll. */
int foresight_branch(Foresight *foresight, int ways);

/* Between the casts of one order: true when all that can follow from here has been followed. */
bool foresight_retraces(const struct Action *action, int casts_left, int meant);

/* Most playings differ from the one before only in their last cast. The first notes how things
 * stand before a later cast. The second, before the first cast, skips to the latest such place that
 * this playing would come to, and returns its cast, or 0. */
void foresight_bookmark(const struct Action *action, int cast, int meant);
int foresight_resume(struct Action *action, int *meant);

void futures_add(Futures *futures, const Battle *battle, const Party *party);

/* Its lives are the list's. Requires: past the first, *future is the one before it. */
void futures_get(const Futures *futures, int index, Future *future);
void futures_free(Futures *futures);

/* Finds those that can follow from a unit's whole turn, with `order` in place of its own unless
 * that is NULL. False, leaving *next alone, when it does nothing in any of them. */
bool futures_advance(Foresight *foresight, const Futures *futures, int unit, const Order *order,
                     Futures *next);

/* Plays an order of the subject's from each future, in every way. */
void futures_try(Foresight *foresight, const Futures *futures, const Order *order, Witness witness);

#endif
