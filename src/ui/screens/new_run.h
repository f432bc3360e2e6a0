/* new_run.h - the screen that sets a run up: seed, party, difficulty and start. */
#ifndef UI_SCREENS_NEW_RUN_H
#define UI_SCREENS_NEW_RUN_H

#include "ui/app.h"

void new_run_open(App *app);

#endif
