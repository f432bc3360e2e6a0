/* sets.h - how near a party is to each set of charms, and what that would give. */
#ifndef VIEW_SETS_H
#define VIEW_SETS_H

#include "view/page.h"
#include "view/words.h"

/* "Wildfire 2/3", counting the charm as worn; the name alone past that. Requires: it is of a set.
 */
Words set_words(const Party *party, const Content *content, Id charm);

/* The set that would lapse if a worn charm were given up for another, which may be 0; or 0. */
Id set_broken_by(const Party *party, const Content *content, Id given_up, Id taken);

/* An item for a set, with how many of it are worn. */
void page_set(const Page *page, const Party *party, Id set);

/* One for each set of which the party wears a charm, under a heading. */
void page_sets(const Page *page, const Party *party);

#endif
