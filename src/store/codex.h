/* codex.h - keeps what the player has met. Nothing outside store/ includes it. */
#ifndef STORE_CODEX_H
#define STORE_CODEX_H

#include "store/store.h"

/* Requires: the turn's transaction is open. */
void codex_note_turn(Store *store, const Turn *turn, const Content *content);

#endif
