/* inspect.h - everything about the fighters in a battle, and the spell in hand. */
#ifndef UI_BATTLE_INSPECT_H
#define UI_BATTLE_INSPECT_H

#include "ui/play/play.h"
#include "view/draft.h"

/* Opens at a unit, or with NO_UNIT at the order in hand. */
void inspect_open(Play *play, const Draft *draft, int unit);

#endif
