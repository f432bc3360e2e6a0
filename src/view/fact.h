/* fact.h - one thing that the player may know: a value with a name, and the words for it.
 *
 * A fact is described once, in one of the functions of facts.h, and the front ends only lay it out:
 *
 *     fact_number(facts, "fury", fury);                      JSON has "fury":20
 *     fact_say(facts, THEME_BAD, "fury adds %d%%", fury);    plain play says it, screens show it
 *     fact_label(facts, "fury +%d%%", fury);                 where screens want it shorter
 *     fact_explain(facts, "It grows every round.");          when the player looks closer
 *
 * Words belong to the fact that was added last. A fact with no words is not worth a player's
 * attention just now, as when fury is 0. */
#ifndef VIEW_FACT_H
#define VIEW_FACT_H

#include "base/memory.h"
#include "game/query.h"
#include "view/theme.h"

typedef enum {
    FACT_NUMBER,
    FACT_FLAG,
    FACT_TEXT,
    FACT_UNIT,
    FACT_PAIR,
    FACT_CELLS,
    FACT_LIST,
    FACT_GROUP,
    FACT_LIST_END,
    FACT_GROUP_END,
} FactType;

typedef struct {
    FactType type;
    const char *key; /* its name in JSON; NULL in a list */
    int number, second;
    const void *value; /* the text or the CellSet, for a sink alone */

    const char *phrase;        /* no capital, no full stop */
    const char *label, *brief; /* at a glance, and where even that does not fit */
    const char *about;         /* sentences */
    Rgb color;
    bool urgent;

    bool is_thing; /* it stands on the map, and its phrase is its name */
    Pos at;
    int actor; /* of a thing: its place among the world's actors, or -1 */
    int size;  /* of a list or group: how many of the facts after it are inside */
} Fact;

enum { FACTS_MAX_DEPTH = 8 };

typedef struct Facts {
    const Game *game;
    const Content *content;
    FightView fight;     /* the game's, unless a screen shows another moment */
    bool explained;      /* explanations are wanted too */
    bool skips_previews; /* of what commands would do, which take most of the time */

    /* When set, it takes each value as it comes; nothing is kept and no words are made. */
    void (*sink)(const struct Facts *facts, const Fact *fact);
    void *context;

    Fact *items;
    int count, capacity;
    int open[FACTS_MAX_DEPTH], depth, latest;
    Arena words;
} Facts;

/* For front ends. */

Facts facts_brief(const Game *game, const Content *content);
Facts facts_explained(const Game *game, const Content *content);
void facts_free(Facts *facts);

/* Some facts in a row, for FOR_EACH. */
typedef struct {
    const Fact *items;
    int count;
} FactSpan;

static inline FactSpan facts_all(const Facts *facts)
{
    return (FactSpan){facts->items, facts->count};
}

static inline FactSpan facts_inside(const Fact *group)
{
    return (FactSpan){group + 1, group->size};
}

/* Each passes over things, which are told of on their own. The first appends the phrases, each
 * after `before` if the text has begun; the second appends the explanations. */
void facts_write_phrases(Buffer *out, FactSpan span, const char *before);
void facts_write_explanations(Buffer *out, FactSpan span);

/* The first fact, from this one on, that is neither a thing nor inside one. */
const Fact *fact_past_things(const Fact *fact, FactSpan span);

#define FOR_EACH_OWN(fact, span)                                        \
    for (const Fact *fact = fact_past_things((span).items, span); fact; \
         (fact) = fact_past_things((fact) + 1, span))

/* Values. */

void fact_number(Facts *facts, const char *key, int number);
void fact_flag(Facts *facts, const char *key, bool flag);
void fact_text(Facts *facts, const char *key, const char *text); /* NULL is none */
void fact_id(Facts *facts, const char *key, Kind kind, Id id);   /* 0 is none */
void fact_unit(Facts *facts, const char *key, int unit);
void fact_range(Facts *facts, const char *key, Range range);
void fact_cell(Facts *facts, const char *key, Pos cell);
void fact_cells(Facts *facts, const char *key, const CellSet *cells);

/* Adds a flag only when it is set, and returns it. */
bool fact_if(Facts *facts, const char *key, bool flag);

/* Each runs up to its fact_end, after which words belong to it again. */
void fact_list(Facts *facts, const char *key);
void fact_group(Facts *facts, const char *key);
void fact_end(Facts *facts);

/* Makes the last fact a thing on the map, to be looked at, listed and travelled to. */
void fact_place(Facts *facts, Pos at, int actor);

/* Words. */

/* Told whenever its subject is, and shown beside it. An alert is shown bold, with a "!". */
void fact_say(Facts *facts, Rgb color, const char *format, ...) PRINTF_LIKE(3);
void fact_alert(Facts *facts, Rgb color, const char *format, ...) PRINTF_LIKE(3);

/* The same for what screens draw as a picture, such as life; they show the words when asked. */
void fact_mention(Facts *facts, const char *format, ...) PRINTF_LIKE(2);

/* After fact_say. Keep to whole words. */
void fact_label(Facts *facts, const char *format, ...) PRINTF_LIKE(2);
void fact_brief(Facts *facts, const char *format, ...) PRINTF_LIKE(2);

/* Each adds to the explanation: the second, a block's generated description. */
void fact_explain(Facts *facts, const char *format, ...) PRINTF_LIKE(2);
void fact_describe(Facts *facts, Kind kind, Id id);

/* False for a sink, so that words which are slow to make can be left unmade. */
static inline bool facts_have_words(const Facts *facts)
{
    return !facts->sink;
}

/* False when only a glance is wanted, so that what is slow to find and has no phrase can be left
 * out. */
static inline bool facts_are_thorough(const Facts *facts)
{
    return facts->explained || facts->sink;
}

#endif
