#include "content/kinds/phrases.h"

enum { MAX_POWER = 999, MAX_VERBS = 12 };

const char *const element_names[] = {"none", "fire", "water", "lightning", NULL};
static const char *const reach_names[] = {"target", "self",   "allies", "enemies",
                                          "others", "random", NULL};

#define AMOUNT(name, low, high) \
    KEY(Verb, amount, name, VALUE_NUMBER), .flags = IS_BARE, .min = (low), .max = (high)
#define SUBJECT(name, of) KEY(Verb, subject, name, VALUE_REF), .flags = IS_BARE, .kind = (of)

const Key verb_args[] = {
    {KEY(Verb, to, "to", VALUE_NAME), .names = reach_names},
    {KEY(Verb, times, "times", VALUE_NUMBER), .min = 1, .max = 9, .fallback = 1},
    {KEY(Verb, unguarded, "unguarded", VALUE_FLAG)},
    {0},
};

static const Key damage_args[] = {
    {AMOUNT("power", 1, MAX_POWER)},
    {KEY(Verb, element, "as", VALUE_NAME), .names = element_names},
    {KEY(Verb, pierce, "pierce", VALUE_FLAG)},
    {KEY(Verb, of_life, "of-life", VALUE_FLAG)},
    {KEY(Verb, shared, "shared", VALUE_FLAG)},
    {KEY(Verb, bonus, "bonus", VALUE_NUMBER), .max = 900},
    {KEY(Verb, subject, "on", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Verb, finish, "finish", VALUE_NUMBER), .max = 900},
    {KEY(Verb, drain, "drain", VALUE_NUMBER), .max = 200},
    {0},
};

static const Key status_args[] = {
    {SUBJECT("status", KIND_STATUS)},
    {KEY(Verb, rounds, "for", VALUE_NUMBER), .min = 1, .max = 99, .fallback = 99},
    {KEY(Verb, chance, "at", VALUE_NUMBER), .min = 1, .max = 100, .fallback = 100},
    {KEY(Verb, amount, "power", VALUE_NUMBER), .max = MAX_POWER},
    {0},
};

#define WOUNDS KEY(Verb, wounds, "wounds", VALUE_FLAG)

static const Key heal_args[] = {{AMOUNT("power", 1, MAX_POWER)}, {WOUNDS}, {0}};
static const Key revive_args[] = {{AMOUNT("percent", 1, 100)}, {WOUNDS}, {0}};
static const Key remove_args[] = {{SUBJECT("status", KIND_STATUS)},
                                  {KEY(Verb, amount, "power", VALUE_NUMBER), .max = MAX_POWER},
                                  {0}};
static const Key mana_args[] = {{AMOUNT("amount", -99, 99)}, {0}};
static const Key familiar_args[] = {{SUBJECT("familiar", KIND_FAMILIAR)}, {0}};
static const Key summon_args[] = {
    {SUBJECT("enemy", KIND_ENEMY)},
    {KEY(Verb, amount, "life", VALUE_NUMBER), .min = 1, .max = 100, .fallback = 100},
    {0}};
static const Key steal_args[] = {{AMOUNT("gold", 1, 999)}, {0}};
static const Key token_args[] = {
    {KEY(Verb, element, "element", VALUE_NAME), .flags = IS_BARE, .names = element_names},
    {0},
};

const Phrase verb_phrases[VERB_COUNT + 1] = {VERBS(AS_PHRASE)};

bool verbs_include(Verbs verbs, VerbKind kind)
{
    FOR_EACH (verb, verbs) {
        if (verb->kind == kind)
            return true;
    }
    return false;
}

void verbs_check(Reader *reader, Verbs verbs)
{
    if (verbs.count > MAX_VERBS)
        reader_fault(reader, "a list holds at most %d verbs; remove some", MAX_VERBS);
    FOR_EACH (verb, verbs) {
        if (verb->kind == VERB_DAMAGE && !verb->bonus != !verb->subject)
            reader_fault(reader, "'bonus' and 'on' go together; write 'bonus 50%% on STATUS'");
    }
}
