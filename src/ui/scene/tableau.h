/* tableau.h - the party standing in the zone's scenery, face to face with somebody. */
#ifndef UI_SCENE_TABLEAU_H
#define UI_SCENE_TABLEAU_H

#include "content/kinds/scene.h"
#include "ui/play/play.h"

enum { TABLEAU_LEAST_ROWS = 6 };

/* Those across from the party, and where they all stand. */
typedef struct {
    Id sprites[PACK_MAX_MEMBERS];
    int count;
    Id vista;   /* in place of the zone's backdrop, or 0 */
    int age_ms; /* how long that has played */
    int apron;  /* rows below the area that a floor of pixels runs on into */
} Company;

Company company_of_pack(const Content *content, Id pack);

/* Its vista shares its id, or is named behind-SPRITE. */
Company company_of_scene(const Content *content, const Scene *scene);

/* The rows that a tableau needs to show everybody whole, with the ground. */
int tableau_rows(const Content *content, const Company *company);

/* Pixels fill the area: everybody is doubled if it is large, and cut off at the knee if it is low.
 * In glyphs its last row is the ground. */
void tableau_draw(const Play *play, Surface *surface, Rect area, const Company *company);

#endif
