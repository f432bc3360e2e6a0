/* facts.h - all that the player may know, and nothing more, by what it is about. Each function adds
 * the facts about its subject; the comment says where screens show their labels and explanations.
 * The keys are a stable interface: see spellweld-script(5). */
#ifndef VIEW_FACTS_H
#define VIEW_FACTS_H

#include "battle/preview.h"
#include "view/fact.h"
#include "world/throw.h"

/* party_facts.c: the party screen. */
void facts_of_party(Facts *facts);

/* battle_facts.c: the header and a fighter's plate; in full, the inspector. */
void facts_of_battle(Facts *facts);
void facts_of_unit(Facts *facts, int index);

/* threat_facts.c: over the stage. They take a hundred playings of the round to find. */
void facts_of_threats(Facts *facts);

/* In the first round of an even battle with a pack from the map, why it is even; otherwise NULL. */
const char *first_strike_lost(const Game *game);

/* What fleeing would cost now. */
void flee_describe(Buffer *out, const FightView *fight);

/* forecast_facts.c: beside an order in the menus, or under an intent. The first is about the order
 * as a whole, and the second about what it would do to one unit. */
void facts_of_forecast(Facts *facts, int unit, const Order *order, const Preview *preview);
void facts_of_effect(Facts *facts, const UnitPreview *on);

/* Writes "5 damage, 90% to hit, kills" into an empty buffer. */
void effect_write(Buffer *out, const Game *game, const Content *content, const UnitPreview *on);

/* map_facts.c: the roster; in full, the party screen for the floor and the cursor for things. */
void facts_of_floor(Facts *facts);
void facts_of_lights(Facts *facts);
void facts_of_things(Facts *facts);

/* ground_facts.c: the rack, for the floor; what can be touched and what burns, among the things;
 * one throw's forecast, under the cursor; and those of all the throws worth a thought. */
void facts_of_rack(Facts *facts);
void facts_of_ground(Facts *facts);
void facts_of_throw(Facts *facts, const Outlook *outlook);
void facts_of_throws(Facts *facts);

/* The percent of life that a stalker or the ground really takes. */
int harm_at_difficulty(const Game *game, const Content *content, int harm);

/* The pack or stalker on a cell, or else its ground. */
const char *cell_name(const Game *game, const Content *content, Pos at);

/* Appends one throw's forecast as a sentence. */
void throw_describe(Buffer *out, const Game *game, const Content *content, const Outlook *outlook);

#endif
