/* coach.h - in a battle with a lesson, an order worth trying and a line that says why. */
#ifndef VIEW_COACH_H
#define VIEW_COACH_H

#include "view/draft.h"

typedef struct {
    Draft draft;   /* never refused */
    char tip[160]; /* empty when the draft is only the wizard's default */
} Coaching;

/* A weld if one is ready; otherwise a reaction, or a style that answers a wind-up, a guard, a ward
 * or dodging, against an enemy at whom nobody has aimed yet. */
Coaching coach_wizard(const Drafter *drafter, int wizard);

/* True until the first lesson's first round is played, so that it teaches one thing at a time. */
bool coach_hides_rack(const Game *game, const Content *content);

/* One of the tournament's, as against an elite or a boss, whose lesson is its trick. */
static inline bool pack_is_bout(const Pack *pack)
{
    return *pack->lesson && pack->rank == RANK_ORDINARY;
}

#endif
