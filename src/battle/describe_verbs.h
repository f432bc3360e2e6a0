/* describe_verbs.h - what the files that describe things share. */
#ifndef BATTLE_DESCRIBE_VERBS_H
#define BATTLE_DESCRIBE_VERBS_H

#include "battle/action.h"

typedef struct {
    Buffer *out;
    const Content *content;
    const Action *action; /* whose numbers are told; NULL for the powers as they are written */
    bool is_aside;        /* it is explaining a status, and so explains no other */
    bool is_of_enemy;     /* so its foes are the wizards */
    const char *self;     /* whom it is about, if neither an enemy nor a caster */
    bool is_shared;       /* the whole party bears it, so each moment must say whom it means */
    bool is_brief;        /* what seldom matters is left out */
    bool is_definition;   /* of a status, where "damage" alone could be dealt or taken */
} Teller;

/* Adds words, after a space if one is needed. */
void tell(const Teller *teller, const char *format, ...) PRINTF_LIKE(2);

/* A sentence for each. */
void tell_verbs(const Teller *teller, Verbs verbs, Aim aim);

/* Phrases, each followed by `end`. `strength` is a percent. */
void tell_perks(const Teller *teller, const Perks *perks, int strength, const char *end);

/* What a status does, as phrases that each end in a comma. `power` is 0 when it is not known. */
void tell_status(const Teller *teller, Id id, int power, int strength);

/* Turns the comma after the last phrase into `end`. */
void tell_end(const Teller *teller, const char *end);

#endif
