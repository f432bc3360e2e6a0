/* codex.h - the book of spells, welds, reactions, styles, statuses and the enemies met so far. */
#ifndef UI_PARTY_CODEX_H
#define UI_PARTY_CODEX_H

#include "ui/app.h"

/* `content` is the app's, or a run's. */
void codex_open(App *app, const Content *content);

/* At the weld chart. */
void codex_open_welds(App *app, const Content *content);

#endif
