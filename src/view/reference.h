/* reference.h - the pages that are looked up: the codex's, and those of what the party carries. */
#ifndef VIEW_REFERENCE_H
#define VIEW_REFERENCE_H

#include "view/page.h"

/* A spell, style, status, reaction, charm, tome, item or familiar. */
void page_block(const Page *page, Kind kind, Id id);

/* With the sets and the fortunes. */
void page_charms(const Page *page, const Party *party);
void page_bag(const Page *page, const Party *party);

#endif
