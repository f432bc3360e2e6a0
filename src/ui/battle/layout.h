/* layout.h - where the parts of the battle screen go, at any size from 80x24. */
#ifndef UI_BATTLE_LAYOUT_H
#define UI_BATTLE_LAYOUT_H

#include "battle/battle.h"
#include "fx/canvas.h"
#include "ui/app.h"

/* The rows of a plate, the words under a fighter. */
enum { PLATE_NAME, PLATE_LIFE, PLATE_FIRST, PLATE_SECOND, PLATE_ROWS };

enum { SOURCES_WIDTH = 28 };

typedef struct {
    Rect header, stage, panel, footer;
    int floor_rows; /* of the picture, below the stage */
    bool is_playing;
    CanvasMode mode;
    const Shades *shades;
    int scale;    /* 2 where the fighters are doubled */
    Rect recap;   /* no height when the panel must find room for it */
    int status_y; /* on a small screen, the row of the ground */
    Pos rack;
    Rect figures[UNIT_COUNT]; /* no width for an empty place */
    Rect plates[UNIT_COUNT];
} Layout;

/* Leaves room for everybody in either state, so that nobody moves during a round.
 * While one `is_playing` there are no menus, and the stage has most of their rows. */
Layout layout_battle(const Content *content, const Battle *before, const Battle *after,
                     const App *app, bool is_playing);

/* The unit whose figure, statuses or plate is at a place on the screen, or NO_UNIT. */
int layout_unit_at(const Layout *layout, Pos pos);

#endif
