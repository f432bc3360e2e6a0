/* anvil.h - choosing two spells to forge, as a part of the view for a scene. A zeroed AnvilView has
 * chosen nothing. */
#ifndef UI_SCENE_ANVIL_H
#define UI_SCENE_ANVIL_H

#include "ui/play/play.h"
#include "ui/widgets/pager.h"

/* One of a wizard's spells, by its row. */
typedef struct {
    int wizard, row;
} SpellPlace;

typedef struct {
    Play *play; /* for the question that ends the choice */
    SpellPlace cursor, first;
    bool has_first;
    Rect columns[PARTY_SIZE]; /* where each wizard's spells were last drawn */
    int tops[PARTY_SIZE];
    Pager details;
} AnvilView;

void anvil_draw(AnvilView *view, Play *play, Surface *surface);

/* False for a key that it has no use for, as Escape is while nothing is chosen. */
bool anvil_input(AnvilView *view, Play *play, Input input);

/* Frees it, and leaves it zeroed. */
void anvil_clear(AnvilView *view);

#endif
