/* threats.h - which of the answers to a threat the player is told in words. */
#ifndef VIEW_THREATS_H
#define VIEW_THREATS_H

#include "base/buffer.h"
#include "battle/threat.h"

/* Appends as many as fit a line, "guard or a fast spell", and returns a bit for each of their
 * kinds.
 */
unsigned threat_name_answers(Buffer *out, const FightView *fight, const Threat *threat);

#endif
