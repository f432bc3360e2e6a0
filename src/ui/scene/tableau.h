/* tableau.h - the party standing in the zone's scenery, face to face with somebody. */
#ifndef UI_SCENE_TABLEAU_H
#define UI_SCENE_TABLEAU_H

#include "ui/play/play.h"
#include "ui/widgets/company.h"

/* The company gets its wizards and its zone from the run. */
void tableau_draw(const Play *play, Surface *surface, Rect area, const Company *company);

#endif
