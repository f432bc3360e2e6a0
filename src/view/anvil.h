/* anvil.h - what a pair of spells would become. */
#ifndef VIEW_ANVIL_H
#define VIEW_ANVIL_H

#include "view/page.h"
#include "view/words.h"

/* The name of what a forged spell sets up and then uses within one cast: a reaction, or the status
 * that earns it a bonus. NULL when it has none. */
const char *forged_interplay(const Content *content, Id spell);

/* Who would keep a pair: the owner of the first, unless only the other could. */
int forging_keeper(const Party *party, const Content *content, Id first, Id second);

/* All about a forged spell as that wizard would cast it. */
void page_forged(const Page *page, const Party *party, int wizard, Id spell);

/* "22 + 15 damage", as that wizard would cast it; empty for a spell that does none. */
Words damage_words(const Party *party, const Content *content, int wizard, Id spell);

/* What it means that a spell glows. */
Words glow_words(const Content *content);

/* A list of what each pair would make, when the open scene has an anvil. */
void facts_of_anvil(Facts *facts);

#endif
