/* hidden_blow.h - what an intent holds for wizards who are due to fall before it. Its own preview
 * passes them by, yet it comes as soon as the player saves them from the earlier blow. */
#ifndef VIEW_HIDDEN_BLOW_H
#define VIEW_HIDDEN_BLOW_H

#include "battle/preview.h"

typedef struct {
    unsigned wizards; /* a bit for each whom it would then touch; 0 when nothing is hidden */
    Preview preview;  /* with whatever fells them stopped */
} HiddenBlow;

/* `preview` is that of the unit's intent. A wizard's order hides nothing. */
void hidden_blow_find(const FightView *fight, int unit, const Preview *preview, HiddenBlow *hidden);

/* Appends "If still standing then, Bram takes 34 and falls.", or nothing. */
void hidden_blow_describe(Buffer *out, const FightView *fight, int unit, const Preview *preview);

#endif
