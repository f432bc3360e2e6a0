/* sheet.h - pages about spells, tomes, fighters and the rest, for every screen that shows one. */
#ifndef UI_PARTY_SHEET_H
#define UI_PARTY_SHEET_H

#include "battle/unit.h"
#include "game/game.h"
#include "ui/widgets/pager.h"

/* A name, and beside it a quiet aside, which may be "". */
void sheet_title(Pager *page, Rgb color, const char *name, const char *aside);

/* After a blank line. */
void sheet_heading(Pager *page, const char *heading);

/* A paragraph in the voice of the story; nothing for "". */
void sheet_lore(Pager *page, const char *text);

/* The generated description of any block, and a line end. */
void sheet_description(Pager *page, const Content *content, Kind kind, Id id);

/* A block's name and description as one indented item. */
void sheet_entry(Pager *page, const Content *content, Kind kind, Id id);

Rgb sheet_color(const Content *content, Kind kind, Id id);

/* With its cost or its tokens, and the statuses and reactions that it involves. */
void sheet_spell(Pager *page, const Content *content, Id id);

/* An item for each of a tome's spells. */
void sheet_spells(Pager *page, const Content *content, Id tome);

/* Its moves and its nature. */
void sheet_habits(Pager *page, const Content *content, Id enemy);

void sheet_stats(Pager *page, int life, int mana, const int stats[STAT_COUNT]);

/* One of the party, or with `unit` past the wizards an enemy, as they are now. Returns the
 * sprite. */
Id sheet_fighter(Pager *page, const Game *game, const Content *content, int unit);

/* A line for each wizard, with life and mana. */
void sheet_party(Pager *page, const Game *game, const Content *content);

#endif
