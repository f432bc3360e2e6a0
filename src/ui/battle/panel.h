/* panel.h - the menus that put a wizard's order together, side by side. */
#ifndef UI_BATTLE_PANEL_H
#define UI_BATTLE_PANEL_H

#include "ui/battle/frame.h"
#include "ui/widgets/menu.h"

enum { MENU_DIGITS = 10 };

/* A zeroed Panel is ready for panel_begin. */
typedef struct {
    Draft draft;
    DraftStep step;
    bool browsing; /* the player has moved in the menus, so they take the place of the recap */
    bool aimed;    /* and has picked a target, which then stays */
    bool has_more_to_tell;                  /* the description that was last drawn did not fit */
    Menu menus[DRAFT_DONE];                 /* one that is not on screen has no area */
    Id own_spells[PARTY_SIZE][MENU_DIGITS]; /* by the number that each was given, gone or not */
} Panel;

typedef enum { PANEL_IGNORED, PANEL_USED, PANEL_BACK, PANEL_DONE } PanelResult;

void panel_begin(Panel *panel, Draft draft);
void panel_free(Panel *panel);

/* Fills one step's menu with its options as the draft stands. */
void panel_fill(Panel *panel, const Drafter *drafter, const Keys *keys, DraftStep step,
                DraftOptions *options);

/* PANEL_DONE means that the draft is to be given; PANEL_BACK, that there was no step to go back
 * to. */
PanelResult panel_input(Panel *panel, const Drafter *drafter, const App *app, Input input);

/* Aims at a unit if the draft can be; a second time, that gives the order. */
PanelResult panel_aim(Panel *panel, const Drafter *drafter, int unit);

/* The option drawn at a place on the screen. */
bool panel_option_at(Panel *panel, const Drafter *drafter, const Keys *keys, Pos pos, Draft *option,
                     DraftStep *step);

/* `recap` is shown until the player browses; it may be NULL. */
void panel_draw(Panel *panel, const Drafter *drafter, const Frame *frame, const Timeline *recap);

#endif
