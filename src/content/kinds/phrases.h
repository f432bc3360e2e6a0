/* phrases.h - rows for the keys that hold verbs or perks, which many kinds have. */
#ifndef CONTENT_KINDS_PHRASES_H
#define CONTENT_KINDS_PHRASES_H

#include "content/kinds/perk.h"
#include "content/reader/schema.h"

extern const Phrase verb_phrases[], perk_phrases[];
extern const Key verb_args[], perk_args[], trigger_args[];

#define VERBS_KEY(Type, member, name)                                                  \
    KEY(Type, member, name, VALUE_PHRASE), .phrases = verb_phrases, .args = verb_args, \
                                           .size = sizeof(Verb)

/* clang-format off */
#define PERKS_KEYS(Type, perks) \
    {KEY(Type, perks.list, "perk", VALUE_PHRASE), .flags = IS_REPEATED, .phrases = perk_phrases, \
     .args = perk_args, .size = sizeof(Perk)}, \
    {KEY(Type, perks.triggers, "when", VALUE_CUSTOM), .flags = IS_REPEATED, \
     .parse = trigger_parse, .args = trigger_args, .size = sizeof(Trigger)}
/* clang-format on */

void trigger_parse(Reader *reader, const char *text, void *value);

#define NAME_KEY(Type) KEY(Type, name, "name", VALUE_TEXT), .flags = IS_REQUIRED

/* Fills in `kinds` and `moments`. */
void perks_index(Reader *reader, Perks *perks);

/* Refuses a list so long that one round could take noticeable time. */
void verbs_check(Reader *reader, Verbs verbs);

#endif
