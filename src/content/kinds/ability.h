/* ability.h - what a spell, an enemy's move or an item does: a list of verbs. */
#ifndef CONTENT_KINDS_ABILITY_H
#define CONTENT_KINDS_ABILITY_H

#include "content/content.h"

typedef enum {
    ELEMENT_NONE,
    ELEMENT_FIRE,
    ELEMENT_WATER,
    ELEMENT_LIGHTNING,
    ELEMENT_COUNT
} Element;
extern const char *const element_names[];

typedef enum { AIM_ENEMY, AIM_ENEMIES, AIM_ALLY, AIM_ALLIES, AIM_SELF } Aim;
extern const char *const aim_names[];

/* A wind-up comes after everything else, and can be interrupted until then. */
typedef enum { TIMING_USUAL, TIMING_FIRST, TIMING_LAST, TIMING_WIND_UP } Timing;
extern const char *const timing_names[];

/* X(constant, name, arguments): the arguments are a table in verb.c. */
#define VERBS(X)                                \
    X(VERB_DAMAGE, "damage", damage_args)       \
    X(VERB_HEAL, "heal", heal_args)             \
    X(VERB_REVIVE, "revive", revive_args)       \
    X(VERB_INFLICT, "inflict", status_args)     \
    X(VERB_GRANT, "grant", status_args)         \
    X(VERB_REMOVE, "remove", remove_args)       \
    X(VERB_CURE, "cure", NULL)                  \
    X(VERB_DISPEL, "dispel", NULL)              \
    X(VERB_INTERRUPT, "interrupt", NULL)        \
    X(VERB_MANA, "mana", mana_args)             \
    X(VERB_TOKEN, "token", token_args)          \
    X(VERB_FAMILIAR, "familiar", familiar_args) \
    X(VERB_SUMMON, "summon", summon_args)       \
    X(VERB_STEAL, "steal", steal_args)          \
    X(VERB_SNATCH, "snatch", NULL)              \
    X(VERB_DROP, "drop", NULL)                  \
    X(VERB_SWALLOW, "swallow", NULL)

typedef enum { VERBS(AS_CONSTANT) VERB_COUNT } VerbKind;

/* Whom a verb touches, seen from the user of the ability. */
typedef enum { TO_TARGET, TO_SELF, TO_ALLIES, TO_ENEMIES, TO_OTHERS, TO_RANDOM } Reach;

typedef struct {
    VerbKind kind;
    Reach to;
    int times;
    int amount; /* power, mana, gold or percent, by kind */
    Id subject; /* a status, familiar or enemy, by kind */
    int rounds, chance;
    Element element;
    int bonus, finish, drain; /* percent; the bonus needs `subject` on the target */
    bool pierce;
    bool of_life;   /* its power is a percent of the target's most life, whatever else holds */
    bool wounds;    /* it heals those too */
    bool shared;    /* its power is split among the foes in reach */
    bool unguarded; /* it is left out when the action's target guards */
} Verb;

typedef LIST(Verb) Verbs;

typedef struct {
    const char *name;
    Element element;
    Aim aim;
    Timing timing;
    int accuracy;
    bool follows; /* it goes for the foe who has dealt most this round */
    Verbs verbs;
    Id effect;
} Ability;

typedef struct {
    Block block;
    Ability ability;
    int cost;
    bool basic;
    LIST(Element) weld;           /* the tokens of a weld spell; otherwise empty */
    LIST(Element) tokens;         /* those that a cast leaves */
    const char *text;             /* its job, in a few words */
    const char *adjective, *noun; /* what it gives to the name of a spell forged from it */
    IdList parents;               /* of a forged spell, in order; otherwise empty */
} Spell;

typedef struct {
    Block block;
    Ability ability;
} Move;

typedef struct {
    Block block;
    Ability ability;
    int price;
} Item;

typedef struct {
    Block block;
    const char *name;
    Id move;
    Id sprite;
} Familiar;

enum { TOME_MAX_SPELLS = 6, FORGE_MAX_PARENTS = 3 };

typedef struct {
    Block block;
    const char *name;
    const char *text;
    IdList spells;
    int price;
} Tome;

static inline const Spell *spell_of(const Content *content, Id id)
{
    return (const Spell *)block_at(content, KIND_SPELL, id);
}

CONTENT_GETTER(move_of, Move, KIND_MOVE)
CONTENT_GETTER(item_of, Item, KIND_ITEM)
CONTENT_GETTER(familiar_of, Familiar, KIND_FAMILIAR)
CONTENT_GETTER(tome_of, Tome, KIND_TOME)

bool verbs_include(Verbs verbs, VerbKind kind);

/* True for a verb that happens once, to its user, whatever it is aimed at. */
static inline bool verb_has_no_target(const Verb *verb)
{
    return verb->kind == VERB_TOKEN || verb->kind == VERB_SUMMON || verb->kind == VERB_SNATCH ||
           verb->kind == VERB_DROP || verb->kind == VERB_SWALLOW;
}

static inline bool aim_is_hostile(Aim aim)
{
    return aim == AIM_ENEMY || aim == AIM_ENEMIES;
}

/* True when the player picks one unit. */
static inline bool aim_is_single(Aim aim)
{
    return aim == AIM_ENEMY || aim == AIM_ALLY;
}

enum { RACK_SIZE = 3 };

/* The weld of exactly this set, in any order; 0 when a token is missing. */
Id weld_for(const Content *content, const Element tokens[RACK_SIZE]);

#endif
