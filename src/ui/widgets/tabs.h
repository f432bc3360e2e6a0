/* tabs.h - the names of a screen's pages, along the top of its frame. */
#ifndef UI_WIDGETS_TABS_H
#define UI_WIDGETS_TABS_H

#include "ui/app.h"

enum { TABS_MOST = 8 };

typedef struct {
    const char *const *names; /* TABS_MOST of them, NULL after the last */
    Rect areas[TABS_MOST];    /* where they were last drawn */
} Tabs;

/* They start at `at`, or further left if they must. */
void tabs_draw(Tabs *tabs, Surface *surface, Pos at, int open);

/* The page that an input turns to, or -1. */
int tabs_input(const Tabs *tabs, const App *app, Input input, int open);

#endif
