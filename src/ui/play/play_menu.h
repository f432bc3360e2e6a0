/* play_menu.h - the keys that work throughout a run, and the menu behind Escape. */
#ifndef UI_PLAY_PLAY_MENU_H
#define UI_PLAY_PLAY_MENU_H

#include "ui/play/play.h"

/* False when the key is none of these. */
bool play_menu_input(Play *play, Input input);

#endif
