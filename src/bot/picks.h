/* picks.h - what runs took on their way, and how those runs ended. */
#ifndef BOT_PICKS_H
#define BOT_PICKS_H

#include "game/game.h"

/* Pairs are counted for the spells with Ids below this, which is twice what the game has. */
enum { PICKS_MAX_SPELLS = 160 };

/* The floor from which a party should be casting what it has found. */
enum { LATE_FLOOR = 7 };

typedef struct {
    int64_t offered, taken; /* times */
    int64_t runs, wins;     /* of those that took it */
} PickRecord;

/* Nothing but counts. Each array is by Id. */
typedef struct {
    PickRecord charms[KIND_MAX_BLOCKS + 1], tomes[KIND_MAX_BLOCKS + 1], twists[KIND_MAX_BLOCKS + 1];
    PickRecord pairs[PICKS_MAX_SPELLS][PICKS_MAX_SPELLS];
    int64_t worn_by_winners[KIND_MAX_BLOCKS + 1];
    int64_t forgings, winners_gold, late_casts, late_starting_casts, late_forged_casts;
} Picks;

enum { RUN_MAX_PICKS = 256 };

/* The records that one run is in. It starts zeroed. */
typedef struct {
    PickRecord *records[RUN_MAX_PICKS];
    int count;
} RunPicks;

/* Before each command is played. */
void picks_note(Picks *picks, RunPicks *run, const Game *game, const Content *content,
                const Command *command);
void picks_end_run(Picks *picks, RunPicks *run, const Game *game, const Content *content);

/* How many of their last charms two winners share, on average. */
double picks_shared_charms(const Picks *picks, int64_t wins);

#endif
