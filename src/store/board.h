/* board.h - ranks finished runs, whether they come from one store or from a whole server. */
#ifndef STORE_BOARD_H
#define STORE_BOARD_H

#include "store/store.h"

typedef enum {
    BOARD_BEST,
    BOARD_SEED,  /* one seed's, or one day's */
    BOARD_TOLLS, /* wins, by the toll that was beaten */
} BoardKind;

typedef struct {
    BoardKind kind;
    Seed seed;
    /* A server's board has a row a player. Its best runs and tolls leave out chosen seeds, which
     * can be rehearsed, and dailies. */
    bool shared;
} Board;

/* N for the difficulty toll-N, or else 0. */
int difficulty_toll(const char *id);

enum { NO_WIN = -1 };

/* The highest toll that the player has beaten fairly, though perhaps on a seed played before; 0
 * after a win on normal or hard; else NO_WIN. */
int store_toll_beaten(Store *store);

/* What heads the board, and what is said when it is empty. */
void board_write_title(Buffer *out, const Board *board);
const char *board_nothing(const Board *board);

bool board_admits(const Board *board, const RunInfo *run);

/* Keeps the runs that belong, best first, and sets their ranks. Each version of the rules is ranked
 * apart, the newest first, and keeps at most `limit` rows. Of equal runs the earlier stays ahead.
 */
void board_rank(const Board *board, RunList *runs, int limit);

/* Replaces the list with the board of one store. */
bool board_read(Store *store, const Board *board, int limit, RunList *runs, Error *error);

#endif
