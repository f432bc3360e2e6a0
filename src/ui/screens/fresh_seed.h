/* fresh_seed.h - seeds that come from the calendar or from chance, which the rules never see. */
#ifndef UI_SCREENS_FRESH_SEED_H
#define UI_SCREENS_FRESH_SEED_H

#include "base/seed.h"

/* Today's, by the date in UTC. */
Seed seed_daily(void);

/* A number short enough to tell a friend. */
Seed seed_random(void);

/* From now on both have secrets, as a server's must. `secret_of` gives a day's. */
void seeds_keep_secret(uint64_t (*secret_of)(const char *day));

/* Never 0, and too large to be found by trying. */
uint64_t seed_draw_secret(void);

#endif
