/* inspect.h - everything about the fighters in a battle, and the spell in hand. */
#ifndef UI_BATTLE_INSPECT_H
#define UI_BATTLE_INSPECT_H

#include "ui/play/play.h"

/* Opens at a unit, or with NO_UNIT at what the order uses. */
void inspect_open(Play *play, const Order *order, int unit);

#endif
