/* gift.h - questions about gifts and offers. */
#ifndef GAME_GIFT_H
#define GAME_GIFT_H

#include "game/game.h"

typedef struct {
    Kind kind;
    Id id;
} Thing;

/* The block that a gift is; zero for one such as gold. */
Thing gift_thing(const Gift *gift);

/* False when the party has it already, or no room for it. A charm's slot is not counted, since
 * another charm can be given up for it. */
bool gift_fits(const Party *party, const Content *content, const Gift *gift);

/* True for a charm that would need a slot, when none is free and it brings none. */
bool gift_needs_slot(const Party *party, const Content *content, const Gift *gift);
/* A fortune with no perks, such as a clue, that the party has already. */
bool gift_is_old_news(const Party *party, const Content *content, const Gift *gift);
/* What so much gold comes to with the party's perks. */
int gold_found(const Party *party, const Content *content, int gold);

/* True when the player says which wizard takes it. */
static inline bool gift_has_taker(const Gift *gift)
{
    return gift->kind == GIFT_TOME || gift->kind == GIFT_SPELL;
}

/* Whether the party has it to show or to pay. */
bool gift_is_held(const Game *game, const Content *content, const Gift *gift);

/* What a shop asks for it. */
int gift_price(const Content *content, const Gift *gift);

int choice_count(const Choice *choice);

/* The option that an offer of the open scene was made from. */
const SceneOption *offer_option(const Game *game, const Content *content, const Offer *offer);

/* Why it cannot be taken now, or NULL. */
const char *offer_refusal(const Game *game, const Content *content, const Offer *offer);

/* Whether taking it means naming a charm to give up. */
bool offer_asks_for_charm(const Game *game, const Content *content, const Offer *offer);

/* The game as a `choose` or `leave` would leave it, short of any fight or scene that follows. What
 * is left to chance falls as `guess` has it, and not as it will. Requires: it would be done. */
void offer_try(Game *after, const Game *game, const Content *content, Command command, int guess);

#endif
