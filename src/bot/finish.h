/* finish.h - playing out a fight that is as good as won, to spare the player the keys. */
#ifndef BOT_FINISH_H
#define BOT_FINISH_H

#include "bot/bot.h"

/* It spends no items, does not linger to heal, and leaves nothing to luck. */
#define FINISHER ((Bot){BOT_SKILLED, WITHOUT_ITEMS | WITHOUT_DEFENCE | WITH_GLOOM})

/* True when the finisher would end the battle soon and cheaply, with the worst luck. Otherwise
 * appends why not. */
bool fight_is_as_good_as_won(const FightView *view, Buffer *why_not);

#endif
