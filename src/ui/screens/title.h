/* title.h - the first screen, from which all the others are reached. */
#ifndef UI_SCREENS_TITLE_H
#define UI_SCREENS_TITLE_H

#include "ui/app.h"

void title_open(App *app);

#endif
