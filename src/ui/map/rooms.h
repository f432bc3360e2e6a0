/* rooms.h - two development rooms: throw-away runs on floors that no door leads to. */
#ifndef UI_MAP_ROOMS_H
#define UI_MAP_ROOMS_H

#include "ui/app.h"

/* Every kind of light in one place, with no cooldowns; a click places a FireLight. */
void lighting_room_open(App *app);

/* Both stalkers, with their true states on show. */
void stalker_room_open(App *app);

#endif
