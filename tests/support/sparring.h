/* sparring.h - a mod with round numbers and no luck, for tests of the battle screen. */
#ifndef SUPPORT_SPARRING_H
#define SUPPORT_SPARRING_H

#include "support/seat.h"

/* Ann, Bob and Cy each have 100 life, 6 mana and one tome: Bolt (20 lightning for 2 mana), Douse
 * (wet, for 1) and Salve. They act in that order, around the enemies. The packs are `pair` (a
 * Dummy and a Brute, who winds up), `runt` (a Runt with 20 life and a Dummy), `tyrant` (who
 * changes at half life) and `doom` (who wins at once). Loaded once and shared. */
Content *sparring_content(void);

/* A seat with the battle begun. */
Seat sparring_seat(const char *pack);

#endif
