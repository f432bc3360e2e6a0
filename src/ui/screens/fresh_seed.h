/* fresh_seed.h - seeds that come from the calendar or from chance, which the rules never see. */
#ifndef UI_SCREENS_FRESH_SEED_H
#define UI_SCREENS_FRESH_SEED_H

#include "base/seed.h"

/* "daily-2031-04-09", by the date in UTC. */
Seed seed_daily(void);

/* A number short enough to tell a friend. */
Seed seed_random(void);

#endif
