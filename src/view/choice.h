/* choice.h - the open scene's offers in words: what each needs, costs and gives. */
#ifndef VIEW_CHOICE_H
#define VIEW_CHOICE_H

#include "view/page.h"
#include "view/words.h"

/* As a noun: "30 gold", "Tonic x2". */
Words gift_words(const Content *content, const Gift *gift);

Words offer_name(const Game *game, const Content *content, const Offer *offer);
Rgb offer_color(const Content *content, const Offer *offer);

/* What stands beside its name: its cost, what it needs, or else what sort of thing it is. A curse
 * or a clue that comes with it is named too. */
Words offer_terms(const Game *game, const Content *content, const Offer *offer);

/* Sentences that say all that it does, but for its price in gold. */
void offer_describe(Buffer *out, const Game *game, const Content *content, const Offer *offer);

/* The same at length. */
void page_offer(const Page *page, const Game *game, const Offer *offer);

/* What `leave` would take, as an offer; its option is 0 when leaving only goes on. */
Offer choice_way_out(const Game *game, const Content *content);

void facts_of_way(Facts *facts, Way way);
void facts_of_choice(Facts *facts);

/* The offer of a meal in a large shop, or -1. */
int shop_meal(const Game *game, const Content *content);

/* The offer that a menu lists in a row. A number buys at once, so a shop's meal keeps its row when
 * there are fewer wares before it; commands number the offers as they were dealt. */
int offer_in_row(const Game *game, const Content *content, int row);

#endif
