/* run_list.h - the screens that list stored runs: all of them, or the high scores. */
#ifndef UI_SCREENS_RUN_LIST_H
#define UI_SCREENS_RUN_LIST_H

#include "ui/app.h"

void run_list_open(App *app);
void scores_open(App *app);

/* Where a screen's runs come from. */
typedef struct {
    const char *title, *nothing; /* the second is shown when there are none */
    bool ranks;                  /* scores, to be watched; otherwise the player's own runs */
    bool (*list)(App *app, RunList *runs, Error *error);
    bool (*watch)(App *app, const RunInfo *run, Error *error);
} RunSource;

/* The source must outlast the screen. */
void run_board_open(App *app, const RunSource *source);

/* When a run was last played, in local time: "2027-01-02 06:15". */
typedef struct {
    char text[20];
} RunDate;

RunDate run_date(const RunInfo *run);

/* Why a run will never be among the scores, or "". */
const char *run_standing(const RunInfo *run);

#endif
