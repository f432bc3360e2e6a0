/* title_art.h - the game's name over the mountain at night, from the title-* sprites. */
#ifndef UI_TITLE_ART_H
#define UI_TITLE_ART_H

#include "content/sprite.h"
#include "content/story.h"
#include "ui/app.h"

/* A zeroed one is filled in when it is first drawn. */
typedef struct {
    const Sprite *name[2], *view[2];
    const Message *tagline;
} TitleArt;

/* Fills the surface with sky, and draws the rest in `stage`, which is 80x24. */
void title_art_draw(TitleArt *art, App *app, Surface *surface, Rect stage);

#endif
