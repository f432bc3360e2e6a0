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

/* False when the party has it already, or no room for it. */
bool gift_fits(const Party *party, const Gift *gift);

/* Whether the party has it to show or to pay. */
bool gift_is_held(const Game *game, const Content *content, const Gift *gift);

/* What a shop asks for it. */
int gift_price(const Content *content, const Gift *gift);

int choice_count(const Choice *choice);

/* The option that an offer of the open scene was made from. */
const SceneOption *offer_option(const Game *game, const Content *content, const Offer *offer);

/* Why it cannot be taken now, or NULL. */
const char *offer_refusal(const Game *game, const Content *content, const Offer *offer);

#endif
