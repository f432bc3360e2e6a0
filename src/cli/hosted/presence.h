/* presence.h - who is on the server. Each sitting holds a shared lock on present/NAME, so a
 * file there that nobody holds is that of a player who left without tidying up. */
#ifndef CLI_HOSTED_PRESENCE_H
#define CLI_HOSTED_PRESENCE_H

#include "store/store.h"

/* Lasts until the process ends. */
bool presence_announce(const char *name, Error *error);

/* Publishes the finished runs of those who have left, and forgets them. Whatever fails is left for
 * the next time. */
void presence_sweep(void);

/* Replaces the list with the runs being played now, the furthest on first. */
void presence_games(RunList *games);

#endif
