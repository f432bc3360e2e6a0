/* showcase.h - a small stage that shows what a page is about: fighters at rest, or an effect. */
#ifndef UI_WIDGETS_SHOWCASE_H
#define UI_WIDGETS_SHOWCASE_H

#include "ui/widgets/company.h"

/* An effect if there is one, in the company's zone; and otherwise the company. */
typedef struct {
    Id effect, style;
    Company company;
    bool is_of_party; /* the effect is shown on the company's wizards */
} Exhibit;

/* An effect loops from the last key, and rests when idle motion does. */
void showcase_draw(App *app, const Content *content, Rect area, const Exhibit *exhibit);

#endif
