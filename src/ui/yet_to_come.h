/* yet_to_come.h - entry points whose own headers do not exist yet. */
#include "ui/play.h"
void lighting_room_open(App *app);
void stalker_room_open(App *app);
