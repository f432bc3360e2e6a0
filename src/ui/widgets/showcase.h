/* showcase.h - a small stage that shows what a page is about: fighters at rest, or an effect. */
#ifndef UI_WIDGETS_SHOWCASE_H
#define UI_WIDGETS_SHOWCASE_H

#include "content/kinds/creature.h"
#include "ui/app.h"

enum { SHOWCASE_LEAST_ROWS = 10 };

/* An effect if there is one, and otherwise the sprites, which fill their array from the front. */
typedef struct {
    Id effect, style;
    Id sprites[PARTY_SIZE];
    Id zone; /* whose backdrop they stand before */
} Exhibit;

/* An effect loops from the last key, and rests when idle motion does. */
void showcase_draw(App *app, const Content *content, Rect area, const Exhibit *exhibit);

#endif
