/* tableau.h - the party standing in the zone's scenery, face to face with somebody. */
#ifndef UI_SCENE_TABLEAU_H
#define UI_SCENE_TABLEAU_H

#include "ui/play/play.h"

enum { TABLEAU_LEAST_ROWS = 6 };

/* Those across from the party. */
typedef struct {
    Id sprites[PACK_MAX_MEMBERS];
    int count;
} Company;

Company company_of_pack(const Content *content, Id pack);

/* The rows that a tableau needs to show everybody whole, with the ground. */
int tableau_rows(const Content *content, const Company *company);

/* The area's last row is the ground. */
void tableau_draw(const Play *play, Surface *surface, Rect area, const Company *company);

#endif
