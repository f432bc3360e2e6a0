/* gallery.h - every effect, on any sprite and in any style, looped or frame by frame. */
#ifndef UI_SCREENS_GALLERY_H
#define UI_SCREENS_GALLERY_H

#include "fx/demo.h"
#include "ui/app.h"

/* Data that is being edited while the gallery is open. */
typedef struct {
    /* Returns new content, for the gallery to free, if the files have changed and have no faults.
     * Whenever they have changed, it replaces the text of `faults`. */
    Content *(*reload)(void *context, Buffer *faults);
    void *context;
} GallerySource;

void gallery_open(App *app);

/* Starts on an effect or, given a sprite, on its poses. The source may be zeroed. */
void gallery_open_at(App *app, Id effect, Id sprite, GallerySource source);

/* A bar for each pass of the demo's effect, along its time, with a mark at one frame. */
void gallery_draw_passes(Surface *surface, Rect area, const Demo *demo, int frame);

#endif
