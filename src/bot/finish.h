/* finish.h - playing out a fight that is as good as won, to spare the player the keys. */
#ifndef BOT_FINISH_H
#define BOT_FINISH_H

#include "bot/bot.h"

/* It spends no items, and does not linger to heal. */
#define FINISHER ((Bot){BOT_SKILLED, WITHOUT_ITEMS | WITHOUT_DEFENCE})

/* True when the finisher would end the battle soon and cheaply. Otherwise appends why not. */
bool fight_is_as_good_as_won(const FightView *view, Buffer *why_not);

#endif
