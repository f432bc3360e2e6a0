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

/* Tells of each `forge` command that the party could give at an anvil. */
typedef void ForgingListener(void *context, const Command *command);
void forgings_list(const Party *party, const Content *content, ForgingListener *listener,
                   void *context);

#endif
