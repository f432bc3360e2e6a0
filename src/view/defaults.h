/* defaults.h - the orders that are offered to a player in a hurry. They are never plainly useless,
 * and they answer no threat on the player's behalf. */
#ifndef VIEW_DEFAULTS_H
#define VIEW_DEFAULTS_H

#include "view/draft.h"
#include "view/words.h"

/* The wizard's last attack, in its style if that still hits harder than the plain one. One that has
 * become feeble gives way to another target, style or spell. Never refused. */
Draft draft_default(const Drafter *drafter, int wizard);

/* The wizard's last order again, unless it would spend an item or do little; then the default. */
Draft draft_repeat(const Drafter *drafter, int wizard);

/* What to ask before a draft is given unread: that it gives up the party's last answer to a heavy
 * blow or a wind-up. Empty when it does not. */
Words draft_question(const Drafter *drafter, const Draft *draft);

#endif
