#include "record/summary.h"

#include "base/text.h"
#include "game/query.h"
#include "record/header.h"
#include "record/json.h"
#include "record/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef enum { TEXT, SEED, PARTY, NUMBER, FLAG, HASH } ValueKind;

typedef struct {
    const char *key;
    ValueKind kind;
    int number;
    const char *text;
} Entry;

enum { ENTRY_COUNT = 16, VALUE_SIZE = 2 * SEED_SIZE };

typedef struct {
    Entry items[ENTRY_COUNT];
} Entries;

static Entries entries_of(const Summary *summary)
{
    const Game *game = summary->game;
    const Content *content = summary->content;
    return (Entries){{
        {"type", TEXT, .text = "summary"},
        {"seed", SEED, .text = game->setup.seed.text},
        {"rules", NUMBER, .number = summary->rules},
        {"verified", FLAG, .text = summary->verified ? "true" : "false"},
        {"outcome", TEXT, .text = run_outcome_names[game->outcome]},
        {"phase", TEXT, .text = phase_names[game->phase]},
        {"floor", NUMBER, .number = game_floor_number(game, content)},
        {"turn", NUMBER, .number = game->world.turn},
        {"commands", NUMBER, .number = game->tally.commands},
        {"battles", NUMBER, .number = game->tally.battles},
        {"score", NUMBER, .number = game_score(game, content)},
        {"hash", HASH, .text = NULL}, /* worked out only when it is wanted */
        {"start", TEXT, .text = content_id(content, KIND_START, game->setup.start)},
        {"difficulty", TEXT, .text = content_id(content, KIND_DIFFICULTY, game->setup.difficulty)},
        {"party", PARTY, .text = NULL},
        {"modded", FLAG, .text = content->mod.count ? "true" : "false"},
    }};
}

static void spell_out_party(const Summary *summary, char value[VALUE_SIZE])
{
    Buffer ids = {0};
    party_write_ids(&ids, &summary->game->setup, summary->content);
    snprintf(value, VALUE_SIZE, "%s", ids.bytes);
    buffer_free(&ids);
}

static void spell_out(const Summary *summary, const Entry *entry, char value[VALUE_SIZE])
{
    if (entry->kind == HASH)
        snprintf(value, VALUE_SIZE, "%016" PRIx64, state_hash(summary->game, summary->content));
    else if (entry->kind == PARTY)
        spell_out_party(summary, value);
    else if (entry->kind == NUMBER)
        snprintf(value, VALUE_SIZE, "%d", entry->number);
    else
        snprintf(value, VALUE_SIZE, "%s", entry->text);
}

void summary_write_members(Buffer *out, const Summary *summary)
{
    Entries entries = entries_of(summary);
    for (const Entry *entry = entries.items; entry < entries.items + ENTRY_COUNT; entry++) {
        char value[VALUE_SIZE];
        spell_out(summary, entry, value);
        if (entry->kind == NUMBER || entry->kind == FLAG) {
            json_key(out, entry->key);
            buffer_add(out, value);
        } else {
            json_text(out, entry->key, value);
        }
    }
}

void summary_write(Buffer *out, const Summary *summary)
{
    json_open(out, NULL, '{');
    summary_write_members(out, summary);
    buffer_add(out, "}\n");
}

typedef struct {
    char key[VALUE_SIZE], comparison[VALUE_SIZE], value[VALUE_SIZE];
} Claim;

static bool read_claim(Claim *claim, const char *text, Error *error)
{
    Pattern *pattern =
        pattern_new("\\s*(\\w{1,40})\\s*([=!]=|[<>]=?+)\\s*+(?|\"(.{0,200})\"|(.{1,200}))\\z");
    bool matched = pattern_match(pattern, text, strlen(text));
    char *const parts[] = {claim->key, claim->comparison, claim->value};
    for (int i = 0; matched && i < COUNT_OF(parts); i++) {
        Span part = pattern_group(pattern, i + 1);
        snprintf(parts[i], VALUE_SIZE, "%.*s", (int)part.length, part.start);
    }
    pattern_free(pattern);
    return matched || FAIL(error, STATUS_USAGE,
                           "this is not a test; write expect KEY OP VALUE, where OP is one of "
                           "== != < <= > >=");
}

static bool find_entry(const Summary *summary, const char *key, Entry *found, Error *error)
{
    Entries entries = entries_of(summary);
    Nearest nearest = {.word = key};
    for (int i = 0; i < ENTRY_COUNT; i++) {
        *found = entries.items[i];
        if (text_same(found->key, key))
            return true;
        nearest_offer(&nearest, found->key);
    }
    return FAIL(error, STATUS_USAGE, "the summary has no key '%s'; %s", key,
                nearest_advice(nearest, "see 'man spellweld-script'").text);
}

/* Sets *order below, at or above 0 as the value is less than, equal to or more than the claim's. */
static bool compare(const Entry *entry, const char *value, const Claim *claim, int *order,
                    Error *error)
{
    int number;
    Seed seed;
    if (entry->kind == NUMBER) {
        if (!word_to_int(claim->value, &number))
            return FAIL(error, STATUS_USAGE, "%s is a number; compare it with a whole number",
                        entry->key);
        *order = (entry->number > number) - (entry->number < number);
        return true;
    }
    if (strpbrk(claim->comparison, "<>"))
        return FAIL(error, STATUS_USAGE,
                    "%s is not a number; compare it with == or !=", entry->key);
    if (entry->kind == SEED && !seed_read(&seed, claim->value, error))
        return false;
    *order =
        !text_same(value, claim->value) && (entry->kind != SEED || !text_same(value, seed.text));
    return true;
}

bool summary_expect(const Summary *summary, const char *claim, Error *error)
{
    Claim parts;
    Entry entry;
    if (!read_claim(&parts, claim, error) || !find_entry(summary, parts.key, &entry, error))
        return false;
    char value[VALUE_SIZE];
    spell_out(summary, &entry, value);
    int order = 0;
    if (!compare(&entry, value, &parts, &order, error))
        return false;
    const char *signs = parts.comparison;
    bool holds = signs[0] == '!' ? order != 0 : strchr(signs, "<=>"[order + 1]) != NULL;
    return holds || FAIL(error, STATUS_FAILED, "expected %s %s %s, but it is %s", entry.key, signs,
                         parts.value, value);
}
