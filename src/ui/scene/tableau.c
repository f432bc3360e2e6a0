#include "ui/scene/tableau.h"

int tableau_rows(const Content *content, const Company *company)
{
    return company_rows(&(App){.depth = DEPTH_TRUE}, content, company) + 1;
}

void tableau_draw(const Play *play, Surface *surface, Rect area, const Company *company)
{
    (void)surface;
    Company whole = *company;
    company_join(&whole, play->game, play->content);
    company_draw(play->app, play->content, area, &whole);
}
