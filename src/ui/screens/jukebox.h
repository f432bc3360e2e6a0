/* jukebox.h - the soundtrack, to hear and to watch. */
#ifndef UI_SCREENS_JUKEBOX_H
#define UI_SCREENS_JUKEBOX_H

#include "ui/app.h"

void jukebox_open(App *app);

#endif
