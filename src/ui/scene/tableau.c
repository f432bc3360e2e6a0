#include "ui/scene/tableau.h"

void tableau_draw(const Play *play, Surface *surface, Rect area, const Company *company)
{
    (void)surface;
    Company whole = *company;
    company_join(&whole, play->game, play->content);
    company_draw(play->app, play->content, area, &whole);
}
