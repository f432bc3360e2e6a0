/* page.h - what there is to read about a fighter, a spell or anything else, as lines that each
 * front end sets in its own way. */
#ifndef VIEW_PAGE_H
#define VIEW_PAGE_H

#include "battle/unit.h"
#include "view/fact.h"

typedef enum {
    PAGE_TITLE,   /* name and aside */
    PAGE_HEADING, /* name */
    PAGE_LORE,    /* text, in the voice of the story */
    PAGE_TEXT,
    PAGE_ITEM, /* name, aside and text */
} PageLineKind;

/* Words that a kind does not use, or that it lacks, are NULL. */
typedef struct {
    PageLineKind kind;
    Rgb color;
    const char *name, *aside, *text;
} PageLine;

typedef struct {
    void (*add)(void *context, const PageLine *line);
    void *context;
    const Content *content;
    const Party *party; /* when set, numbers are those that `member` of it would deal */
    int member;
    bool is_spoken; /* it cannot be skimmed, so what does nothing yet is left out */
} Page;

static inline Page page_for(const Page *page, const Party *party, int member)
{
    return (Page){page->add, page->context, page->content, party, member, page->is_spoken};
}

static inline void page_add(const Page *page, PageLine line)
{
    page->add(page->context, &line);
}

void page_add_heading(const Page *page, const char *heading);
void page_add_lore(const Page *page, const char *text); /* nothing for "" */

/* A line whose text is that in a buffer, which it frees; or a block's description. */
void page_add_taking(const Page *page, PageLine line, Buffer *text);
void page_add_described(const Page *page, PageLine line, Kind kind, Id id);

/* A block's name and description as one item. */
void page_entry(const Page *page, Kind kind, Id id);

/* With its cost or its tokens, and the statuses and reactions that it involves. */
void page_spell(const Page *page, Id id);

/* An item for each of a tome's spells. */
void page_spells(const Page *page, Id tome);

/* One of a wizard's tomes, by its place, with the spells that are left in it. */
void page_tome(const Page *page, const Party *party, int member, int place);

/* An enemy as it is at level 1, with its moves and its nature. */
void page_enemy(const Page *page, Id enemy);

/* An enemy's nature and moves; with a fight, in the numbers of that unit. */
void page_habits(const Page *page, Id enemy, const FightView *fight, int unit);

/* One of the party, or with `unit` past the wizards an enemy, as they are now. Returns the
 * sprite. */
Id page_fighter(const Page *page, const Game *game, int unit);

/* An order in a battle: what it would do to each whom it touches, its style, and what it uses. */
void page_order(const Page *page, const Game *game, int wizard, const Order *order);

/* Every phrase and explanation of a subject in facts.h. */
void page_facts(const Page *page, const Game *game, void (*subject)(Facts *facts));

/* The run so far, the party, and the floor. */
void page_run(const Page *page, const Game *game);

#endif
