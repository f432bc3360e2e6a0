/* anvil.h - what can be forged in the open scene. */
#ifndef GAME_ANVIL_H
#define GAME_ANVIL_H

#include "game/game.h"

/* The open scene's first offer of an anvil that can be taken now, or -1. */
int anvil_offer(const Game *game, const Content *content);

/* Why the wizard could not forge these two and keep the result, or NULL. */
const char *forging_refusal(const Party *party, const Content *content, int wizard, Id first,
                            Id second);

/* A wizard's spells but the basic ones. Returns how many. */
int anvil_spells(const Party *party, const Content *content, int wizard,
                 Id spells[WIZARD_MAX_SPELLS]);

/* The same for the party: each once, however many know it. */
int anvil_everybody_s_spells(const Party *party, const Content *content,
                             Id all[PARTY_SIZE * WIZARD_MAX_SPELLS]);

/* The spell of a wizard's that glows at the open anvil, and tempers what is forged from it; 0 when
 * none could. The seed and the place choose it. */
Id anvil_glowing(const Game *game, const Content *content, int wizard);

/* The party as a `forge` command would leave it. Returns the new spell, or 0. */
Id anvil_try(const Game *game, const Content *content, const Command *forge, Party *after);

/* The same in place, given each wizard's glowing spell. */
Id anvil_work(Party *party, const Content *content, const Command *forge,
              const Id glowing[PARTY_SIZE]);

/* Tells of each `forge` command that the party could give at an anvil. */
typedef void ForgingListener(void *context, const Command *command);
void forgings_list(const Party *party, const Content *content, ForgingListener *listener,
                   void *context);

#endif
