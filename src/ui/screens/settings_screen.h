/* settings_screen.h - changes the settings, and saves each as it changes. */
#ifndef UI_SCREENS_SETTINGS_SCREEN_H
#define UI_SCREENS_SETTINGS_SCREEN_H

#include "ui/app.h"

void settings_open(App *app);

/* Sets a member of app->settings and stores it, telling the player if it cannot. */
void settings_choose(App *app, int *value, int choice);

#endif
