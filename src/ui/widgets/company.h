/* company.h - wizards and whoever faces them, lined up in a picture of any size. */
#ifndef UI_WIDGETS_COMPANY_H
#define UI_WIDGETS_COMPANY_H

#include "content/kinds/creature.h"
#include "content/kinds/scene.h"
#include "fx/stage.h"
#include "game/game.h"
#include "ui/app.h"

typedef struct {
    Id wizards[PARTY_SIZE]; /* this and the next fill from the front */
    Id sprites[PACK_MAX_MEMBERS];
    bool has_fallen; /* the wizards have */
    Id zone;
    Id vista;          /* in place of the zone's backdrop, or 0 */
    int age_ms;        /* how long that has played */
    int apron;         /* rows below the area that a floor of pixels runs on into */
    int spread;        /* if not 0, they stand evenly across this many columns in the middle */
    Banner banner;     /* left out of a low picture */
    const Show *shows; /* whose figures are numbered from the first wizard */
    int show_count;
} Company;

/* These leave out the wizards and the zone. A scene's vista shares its id, or is named
 * behind-SPRITE. */
Company company_of_pack(const Content *content, Id pack);
Company company_of_scene(const Content *content, const Scene *scene);

/* The number of the floor where a pack is first met, on its own feet or in a scene at a door. */
int pack_home_floor(const Content *content, Id pack);

/* Adds a run's wizards, as they are, and its zone. */
void company_join(Company *company, const Game *game, const Content *content);

/* The first wizards of the data take the places that are empty. */
void company_make_up(Company *company, const Content *content);

/* The rows that show everybody whole, on this terminal. */
int company_rows(const App *app, const Content *content, const Company *company);

/* Fills the area, and doubles everybody if it is large. */
void company_draw(App *app, const Content *content, Rect area, const Company *company);

#endif
