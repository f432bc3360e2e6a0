/* offers.h - what the title offers until the player has answered: more colour, and sound. An
 * offer is one line, and holds up nobody who ignores it. */
#ifndef UI_SCREENS_OFFERS_H
#define UI_SCREENS_OFFERS_H

#include "ui/app.h"

/* Along the top of the surface. */
void offers_draw(App *app, Surface *surface);

/* For input that nothing else wanted. */
void offers_input(App *app, Input input);

#endif
