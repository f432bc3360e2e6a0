/* viewer.h - watching a run: pause, step both ways, change speed, seek, and take over. */
#ifndef UI_SCREENS_VIEWER_H
#define UI_SCREENS_VIEWER_H

#include "record/recording.h"
#include "ui/app.h"

typedef struct {
    Store *store; /* borrowed; NULL for a file */
    RunId run;    /* to follow as it is played */
    bool filmed;  /* nobody is at the keys: it shows no controls, and closes at the end */
    char name[PLAYER_NAME_SIZE]; /* of the player, or "" */
} ViewerOptions;

/* Takes the recording over, even on failure. Requires: every turn has been read. */
bool viewer_open(App *app, Recording *recording, ViewerOptions options, Error *error);

/* A stored run: from its start, or from now if it is being played. */
bool viewer_follow(App *app, Store *store, const RunInfo *run, Error *error);

#endif
