/* rumble.h - the noises of the mountain, told now and then, and the tremors that come with them. */
#ifndef UI_MAP_RUMBLE_H
#define UI_MAP_RUMBLE_H

#include "ui/play/play.h"

/* Zeroed, it is still. */
typedef struct {
    bool shakes;
    Millis began;
} Rumble;

/* Tells one if it is due on this turn, which depends on the seed alone. */
void rumble_listen(Rumble *rumble, Play *play);

/* How many columns the map is jolted by just now. */
int rumble_jolt(const Rumble *rumble, App *app);

#endif
