#include "content/kinds/forge.h"

#include "content/kinds/style.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Made when first looked up, and kept as long as the content. */
typedef struct Forged {
    Spell spell;
    Id id, parents[FORGE_MAX_PARENTS];
    Element tokens[FORGE_MAX_PARENTS];
    char text[FORGE_MAX_PARENTS * (ID_MAX_LENGTH + 1)];
    Buffer name;
    struct Forged *next;
    Verb verbs[];
} Forged;

/* The parents are the digits of the Id, to this base. */
static int base_of(const Content *content)
{
    return content->tables[KIND_SPELL].count + 1;
}

/* Appends them, and returns the new count. */
static int add_parents(const Content *content, Id id, Id *parents, int count)
{
    if (id >= base_of(content))
        count = add_parents(content, id / base_of(content), parents, count);
    parents[count] = id % base_of(content);
    return count + 1;
}

Id spell_forge(const Content *content, Id first, Id second)
{
    if (first < 1 || second < 1)
        return 0;
    Id parents[2 * FORGE_MAX_PARENTS];
    int count = add_parents(content, second, parents, add_parents(content, first, parents, 0));
    int64_t id = 0;
    for (int i = 0; i < count; i++) {
        const Spell *parent = spell_of(content, parents[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            if (parents[earlier] == parents[i])
                return 0;
        }
        id = id * base_of(content) + parents[i];
        if (parent->basic || parent->weld.count || i == FORGE_MAX_PARENTS || id > INT_MAX)
            return 0;
    }
    return (Id)id;
}

Id forged_find(const Content *content, const char *text)
{
    Id id = 0;
    for (const char *part = text; strchr(text, '+'); part++) {
        char word[ID_MAX_LENGTH + 2];
        size_t length = strcspn(part, "+");
        snprintf(word, sizeof word, "%.*s", (int)length, part);
        Id parent = content_find(content, KIND_SPELL, word);
        id = part == text ? parent : spell_forge(content, id, parent);
        part += length;
        if (!id || !*part)
            break;
    }
    return id;
}

/* Foes come before friends, and one to be chosen before a whole side. */
static Aim aim_of(Aim first, Aim second)
{
    return first < second ? first : second;
}

/* Where a parent's verb goes when the whole is aimed otherwise than that parent. */
static Reach reach_of(Aim parent, Reach to)
{
    if (to == TO_OTHERS && !aim_is_hostile(parent))
        return TO_ALLIES;
    if (to != TO_TARGET)
        return to;
    return parent == AIM_ENEMIES ? TO_ENEMIES : parent == AIM_ALLIES ? TO_ALLIES : TO_SELF;
}

static void add_verbs(Forged *forged, const Ability *parent)
{
    Ability *whole = &forged->spell.ability;
    FOR_EACH (verb, parent->verbs) {
        Verb *copy = &forged->verbs[whole->verbs.count++];
        *copy = *verb;
        copy->element = verb->element ? verb->element : parent->element;
        copy->to = parent->aim == whole->aim ? verb->to : reach_of(parent->aim, verb->to);
    }
}

static void add_token(Forged *forged, Element token)
{
    FOR_EACH (held, forged->spell.tokens) {
        if (*held == token)
            return;
    }
    if (token)
        forged->tokens[forged->spell.tokens.count++] = token;
}

/* Each parent but the last gives its adjective, and the last its noun. */
static void add_names(Forged *forged, const Spell *parent, bool is_last)
{
    const char *word = is_last ? parent->noun : parent->adjective;
    buffer_printf(&forged->name, is_last ? "%s" : "%s ", *word ? word : parent->ability.name);
    size_t length = strlen(forged->text);
    snprintf(forged->text + length, sizeof forged->text - length, is_last ? "%s" : "%s+",
             parent->block.id);
}

static Forged *forged_new(const Content *content, Id id)
{
    Id parents[FORGE_MAX_PARENTS];
    int count = add_parents(content, id, parents, 0), verbs = 0, cost = 0, dearest = 0;
    Ability whole = spell_of(content, parents[0])->ability;
    for (int i = 0; i < count; i++) {
        const Spell *parent = spell_of(content, parents[i]);
        verbs += parent->ability.verbs.count;
        cost += parent->cost - (i ? rules_of(content)->forge_saving : 0);
        dearest = max_int(dearest, parent->cost);
        whole.aim = aim_of(whole.aim, parent->ability.aim);
        whole.accuracy = min_int(whole.accuracy, parent->ability.accuracy);
        if (parent->ability.timing >= TIMING_LAST)
            whole.timing = parent->ability.timing;
    }
    Forged *forged = memory_new(sizeof *forged + verbs * sizeof(Verb));
    forged->id = id;
    memcpy(forged->parents, parents, count * sizeof *parents);
    whole.verbs = (Verbs){0, forged->verbs};
    forged->spell = (Spell){.block = {.id = forged->text, .number = id, .is_read = true},
                            .ability = whole,
                            .text = "",
                            .adjective = "",
                            .noun = "",
                            .tokens = {0, forged->tokens},
                            .parents = {count, forged->parents}};
    for (int i = 0; i < count; i++) {
        const Spell *parent = spell_of(content, parents[i]);
        add_verbs(forged, &parent->ability);
        add_token(forged, parent->ability.element);
        add_names(forged, parent, i + 1 == count);
    }
    /* A second token brings a weld every round, which is worth paying for. */
    forged->spell.cost = max_int(dearest, cost + max_int(0, forged->spell.tokens.count - 1));
    forged->spell.ability.name = buffer_text(&forged->name);
    return forged;
}

/* Bots share the content between threads. Two may each add the same spell, which does no harm. */
Block *forged_block(const Content *content, Id id)
{
    Forged **chain = (Forged **)&content->forged[id % COUNT_OF(content->forged)];
    Forged *head = __atomic_load_n(chain, __ATOMIC_ACQUIRE);
    for (Forged *forged = head; forged; forged = forged->next) {
        if (forged->id == id)
            return &forged->spell.block;
    }
    Forged *forged = forged_new(content, id);
    forged->next = head;
    while (!__atomic_compare_exchange_n(chain, &forged->next, forged, false, __ATOMIC_ACQ_REL,
                                        __ATOMIC_ACQUIRE))
        continue;
    return &forged->spell.block;
}

void forged_free(Content *content)
{
    for (int i = 0; i < COUNT_OF(content->forged); i++) {
        while (content->forged[i]) {
            Forged *forged = content->forged[i];
            content->forged[i] = forged->next;
            buffer_free(&forged->name);
            free(forged);
        }
    }
}
