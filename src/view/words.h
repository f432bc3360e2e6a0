/* words.h - small phrases that every front end needs. */
#ifndef VIEW_WORDS_H
#define VIEW_WORDS_H

#include "battle/battle.h"
#include "game/map_query.h"
#include "view/theme.h"

typedef struct {
    char text[128];
} Words;

Words words_of(const char *format, ...) PRINTF_LIKE(1);

/* "1 turn", "3 turns". */
Words count_words(int count, const char *thing);

/* "5", "5 to 7". */
Words range_words(Range range);

/* What goes before one of a list's items: nothing, ", " or " and ". */
const char *list_joint(int index, int count);

/* The last word of a name, for where the whole will not fit: "Crab" for "Crystal Crab". */
const char *short_name(const char *name);

/* "Ilsa", "Crab", or "Bat 2" when there is another. */
Words unit_words(const FightView *fight, int unit);

/* Whom an order with an ability is for: "Bat 2", "the party". */
Words aim_words(const FightView *fight, int unit, const Order *order);

/* "fire, fire, water", "empty". */
Words token_words(const Element *tokens, int most);

/* "north" to "northwest", by Dir, and then NULL. */
extern const char *const compass_words[];

/* "asleep", "chasing you". */
const char *stance_words(Stance stance);

/* "here", "2 east", "3 north and 5 east". */
Words offset_words(Pos from, Pos to);

/* Of a wizard's tome, by its place. */
const char *tome_name(const Content *content, const Member *member, int place);

Rgb element_color(Element element);
Rgb block_color(const Content *content, Kind kind, Id id);

#endif
