/* run_list.h - the screens that list stored runs: all of them, or the high scores. */
#ifndef UI_SCREENS_RUN_LIST_H
#define UI_SCREENS_RUN_LIST_H

#include "store/board.h"
#include "ui/app.h"

void run_list_open(App *app);
void scores_open(App *app);

/* Where a screen's runs come from. */
typedef struct {
    const char *title, *nothing; /* NULL for scores, whose boards have their own */
    bool is_own;                 /* the runs can be played on and deleted, not only watched */
    bool (*list)(App *app, const Board *board, RunList *runs, Error *error);
    bool (*watch)(App *app, const RunInfo *run, Error *error);
} RunSource;

/* Scores open at this board, and turn to the others. The source must outlast the screen. */
void run_board_open(App *app, const RunSource *source, Board board);

/* When a run was last played, in local time: "2027-01-02 06:15". */
typedef struct {
    char text[20];
} RunDate;

RunDate run_date(const RunInfo *run);

/* Adds its difficulty, and whatever sets it apart: "hard, unranked". */
void run_write_terms(Buffer *out, const RunInfo *run);

#endif
