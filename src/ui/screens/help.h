/* help.h - pages on the real keys, the map's symbols and how to play. */
#ifndef UI_SCREENS_HELP_H
#define UI_SCREENS_HELP_H

#include "ui/app.h"

typedef enum {
    HELP_GUIDE,
    HELP_MAP,
    HELP_SYMBOLS,
    HELP_BATTLE,
    HELP_MENUS,
    HELP_VIEWER,
    HELP_PAGES
} HelpPage;

void help_open(App *app);
void help_open_at(App *app, HelpPage page);

#endif
