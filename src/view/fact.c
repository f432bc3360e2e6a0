#include "view/fact.h"

#include "base/text.h"
#include "battle/describe.h"

#include <string.h>

Facts facts_brief(const Game *game, const Content *content)
{
    return (Facts){game, content, .fight = game_fight(game, content)};
}

Facts facts_explained(const Game *game, const Content *content)
{
    return (Facts){game, content, game_fight(game, content), .explained = true};
}

void facts_free(Facts *facts)
{
    free(facts->items);
    arena_free(&facts->words);
    facts->items = NULL;
    facts->count = facts->capacity = 0;
}

const Fact *fact_past_things(const Fact *fact, FactSpan span)
{
    while (span.count && fact < span.items + span.count) {
        if (!fact->is_thing)
            return fact;
        fact += 1 + fact->size;
    }
    return NULL;
}

void facts_write_phrases(Buffer *out, FactSpan span, const char *before)
{
    FOR_EACH_OWN (fact, span) {
        if (fact->phrase)
            buffer_printf(out, "%s%s", out->length ? before : "", fact->phrase);
    }
}

void facts_write_explanations(Buffer *out, FactSpan span)
{
    FOR_EACH_OWN (fact, span) {
        if (fact->about)
            buffer_printf(out, "%s%s", out->length ? " " : "", fact->about);
    }
}

static void add(Facts *facts, FactType type, const char *key, Range numbers, const void *value)
{
    if (facts->sink) {
        Fact bare; /* a sink reads no words, and clearing them would be most of its work */
        bare.type = type;
        bare.key = key;
        bare.number = numbers.low;
        bare.second = numbers.high;
        bare.value = value;
        facts->sink(facts, &bare);
        return;
    }
    facts->latest = facts->count;
    *LIST_ADD(facts) = (Fact){type, key, numbers.low, .second = numbers.high};
}

void fact_number(Facts *facts, const char *key, int number)
{
    add(facts, FACT_NUMBER, key, (Range){number, 0}, NULL);
}

void fact_flag(Facts *facts, const char *key, bool flag)
{
    add(facts, FACT_FLAG, key, (Range){flag, 0}, NULL);
}

bool fact_if(Facts *facts, const char *key, bool flag)
{
    if (flag)
        fact_flag(facts, key, true);
    return flag;
}

void fact_text(Facts *facts, const char *key, const char *text)
{
    add(facts, FACT_TEXT, key, (Range){0}, text);
}

void fact_id(Facts *facts, const char *key, Kind kind, Id id)
{
    fact_text(facts, key, id ? content_id(facts->content, kind, id) : NULL);
}

void fact_unit(Facts *facts, const char *key, int unit)
{
    add(facts, FACT_UNIT, key, (Range){unit, 0}, NULL);
}

void fact_range(Facts *facts, const char *key, Range range)
{
    add(facts, FACT_PAIR, key, range, NULL);
}

void fact_cell(Facts *facts, const char *key, Pos cell)
{
    add(facts, FACT_PAIR, key, (Range){cell.x, cell.y}, NULL);
}

void fact_cells(Facts *facts, const char *key, const CellSet *cells)
{
    add(facts, FACT_CELLS, key, (Range){0}, cells);
}

static void open_as(Facts *facts, FactType type, const char *key)
{
    add(facts, type, key, (Range){0}, NULL);
    facts->open[facts->depth++] = facts->sink ? (int)type : facts->latest;
}

void fact_list(Facts *facts, const char *key)
{
    open_as(facts, FACT_LIST, key);
}

void fact_group(Facts *facts, const char *key)
{
    open_as(facts, FACT_GROUP, key);
}

void fact_end(Facts *facts)
{
    int opened = facts->open[--facts->depth];
    if (facts->sink) {
        add(facts, opened == FACT_LIST ? FACT_LIST_END : FACT_GROUP_END, NULL, (Range){0}, NULL);
        return;
    }
    facts->latest = opened;
    facts->items[opened].size = facts->count - opened - 1;
}

void fact_place(Facts *facts, Pos at, int actor)
{
    if (facts->sink)
        return;
    Fact *fact = &facts->items[facts->latest];
    fact->is_thing = true;
    fact->at = at;
    fact->actor = actor;
}

/* Sets `words` from the `format, ...` of the function that this stands in, and `fact` to the fact
 * that they are for; returns from it when no words are wanted. */
#define TAKE_WORDS()               \
    if (facts->sink)               \
        return;                    \
    char words[2 * DATA_MAX_LINE]; \
    FORMAT_INTO(words, format);    \
    Fact *fact = &facts->items[facts->latest]

static const char *keep(Facts *facts, const char *first, const char *joint, const char *second)
{
    char *text = arena_new(&facts->words, strlen(first) + strlen(joint) + strlen(second) + 1);
    stpcpy(stpcpy(stpcpy(text, first), joint), second);
    return text;
}

void fact_say(Facts *facts, Rgb color, const char *format, ...)
{
    TAKE_WORDS();
    fact->phrase = fact->label = fact->brief = keep(facts, words, "", "");
    fact->color = color;
}

void fact_alert(Facts *facts, Rgb color, const char *format, ...)
{
    TAKE_WORDS();
    fact->phrase = keep(facts, words, "", "");
    fact->label = fact->brief = keep(facts, words, "!", "");
    fact->color = color;
    fact->urgent = true;
}

void fact_mention(Facts *facts, const char *format, ...)
{
    TAKE_WORDS();
    fact->phrase = keep(facts, words, "", "");
    fact->color = THEME_TEXT;
}

void fact_label(Facts *facts, const char *format, ...)
{
    TAKE_WORDS();
    fact->label = fact->brief = keep(facts, words, "", "");
}

void fact_brief(Facts *facts, const char *format, ...)
{
    TAKE_WORDS();
    fact->brief = keep(facts, words, "", "");
}

void fact_explain(Facts *facts, const char *format, ...)
{
    if (!facts->explained)
        return;
    TAKE_WORDS();
    if (*words)
        fact->about = keep(facts, fact->about ? fact->about : "", fact->about ? " " : "", words);
}

void fact_describe(Facts *facts, Kind kind, Id id)
{
    if (!facts->explained)
        return;
    Buffer text = {0};
    describe_block(&text, facts->content, kind, id);
    fact_explain(facts, "%s", buffer_text(&text));
    buffer_free(&text);
}
