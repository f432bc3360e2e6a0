/* sheet.h - titles, headings and items, for every screen that shows a page of text. */
#ifndef UI_PARTY_SHEET_H
#define UI_PARTY_SHEET_H

#include "ui/widgets/pager.h"
#include "view/page.h"
#include "view/words.h"

/* A name, and beside it a quiet aside, which may be "". */
void sheet_title(Pager *page, Rgb color, const char *name, const char *aside);

/* After a blank line. */
void sheet_heading(Pager *page, const char *heading);

/* A paragraph in the voice of the story; nothing for "". */
void sheet_lore(Pager *page, const char *text);

/* Sets the pages of view/page.h in a pager. */
#define SHEET(pager, content) (&(const Page){.add = sheet_add, pager, content})
void sheet_add(void *pager, const PageLine *line);

/* A line for each wizard, with life and mana. */
void sheet_party(Pager *page, const Game *game, const Content *content);

#endif
