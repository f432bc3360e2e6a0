/* perk.h - standing changes to the rules, and the statuses and charms that carry them. Wizards'
 * passives and enemies' natures are perks too. */
#ifndef CONTENT_KINDS_PERK_H
#define CONTENT_KINDS_PERK_H

#include "content/kinds/ability.h"

/* X(constant, name, arguments): the arguments are a table in perk.c. */
#define PERKS(X)                                       \
    X(PERK_LIFE, "life", NULL)                         \
    X(PERK_MANA, "mana", NULL)                         \
    X(PERK_MAGIC, "magic", NULL)                       \
    X(PERK_ARMOUR, "armour", NULL)                     \
    X(PERK_SOFTEN, "soften", NULL)                     \
    X(PERK_SPEED, "speed", NULL)                       \
    X(PERK_EVASION, "evasion", NULL)                   \
    X(PERK_ACCURACY, "accuracy", of_blow)              \
    X(PERK_DAMAGE, "damage", of_blow)                  \
    X(PERK_TAKEN, "taken", of_cast)                    \
    X(PERK_HEALING, "healing", of_cast)                \
    X(PERK_THORNS, "thorns", NULL)                     \
    X(PERK_DRINKS, "drinks", of_element)               \
    X(PERK_HOARD, "hoard", NULL)                       \
    X(PERK_COST, "cost", of_cast)                      \
    X(PERK_CASTS, "casts", of_cast)                    \
    X(PERK_LASTING, "lasting", of_cast)                \
    X(PERK_MANA_REGAINED, "mana-regained", NULL)       \
    X(PERK_WELD_POWER, "weld-power", NULL)             \
    X(PERK_WELD_KEEPS, "weld-keeps", NULL)             \
    X(PERK_RACK, "rack", NULL)                         \
    X(PERK_OPENING_TOKEN, "opening-token", of_element) \
    X(PERK_FAMILIAR_POWER, "familiar-power", NULL)     \
    X(PERK_WELD_ECHO, "weld-echo", NULL)               \
    X(PERK_FORGED_POWER, "forged-power", NULL)         \
    X(PERK_FORGED_COST, "forged-cost", NULL)           \
    X(PERK_FORGED_COOLING, "forged-cooling", NULL)     \
    X(PERK_REFORGE, "reforge", NULL)                   \
    X(PERK_LIFE_FOR_MANA, "life-for-mana", NULL)       \
    X(PERK_SLOTS, "slots", NULL)                       \
    X(PERK_PRICES, "prices", NULL)                     \
    X(PERK_DOOR_HEALING, "door-healing", NULL)         \
    X(PERK_GOLD, "gold", NULL)                         \
    X(PERK_LANTERN, "lantern", NULL)                   \
    X(PERK_LIGHTSOFF, "lightsoff", NULL)               \
    X(PERK_FIRELIGHT, "firelight", NULL)               \
    X(PERK_HEALLIGHT, "heallight", NULL)               \
    X(PERK_FOLLOWING, "following", NULL)

typedef enum { PERKS(AS_CONSTANT) PERK_COUNT } PerkKind;

typedef struct {
    PerkKind kind;
    int amount;
    Element with; /* each of these three, when set, narrows when the perk counts */
    Id style;
    Id against;
} Perk;

typedef enum {
    MOMENT_START,
    MOMENT_ROUND, /* as it ends */
    MOMENT_CAST,
    MOMENT_WELD,
    MOMENT_GUARD,
    MOMENT_STRIKE,
    MOMENT_KILL,
    MOMENT_REACT,
    MOMENT_HIT,
    MOMENT_FALLS,
    MOMENT_TOKEN,
    MOMENT_ALLY_FALLS,
    MOMENT_FOE_CASTS,
    MOMENT_FOE_WELDS,
    MOMENT_FOE_GUARDS,
    MOMENT_AMBUSH,
    MOMENT_FAMILIAR,
    MOMENT_COUNT
} Moment;

/* A verb that its bearer plays at a moment. */
typedef struct {
    Moment moment;
    Element with; /* these three narrow it as they do a perk */
    Id style, against;
    Id spell;  /* that was cast or welded */
    int below; /* percent of the bearer's life */
    bool once; /* for the first who stands on the bearer's side, and not for each */
    Verb verb;
} Trigger;

typedef struct {
    LIST(Perk) list;
    LIST(Trigger) triggers;
    uint64_t kinds; /* a bit for each PerkKind in the list */
    int moments;    /* and for each Moment among the triggers */
} Perks;

typedef enum {
    TRAIT_HARMFUL = 1 << 0,
    TRAIT_SKIPS = 1 << 1,     /* its bearer loses turns */
    TRAIT_AWAY = 1 << 2,      /* nothing reaches its bearer */
    TRAIT_STEADY = 1 << 3,    /* no skipping status or interruption takes hold */
    TRAIT_BREAKABLE = 1 << 4, /* by a style that breaks guard */
    TRAIT_SHIELDS = 1 << 5,   /* absorbs its power in damage */
    TRAIT_WARDS = 1 << 6,     /* absorbs that many hits */
    TRAIT_HURTS = 1 << 7,     /* deals its power as each round ends */
    TRAIT_GROWS = 1 << 8,     /* and then its power rises by half */
    TRAIT_BURSTS = 1 << 9,    /* deals its power when it runs out */
    TRAIT_HEALS = 1 << 10,    /* heals its power as each round ends */
    TRAIT_SPENT = 1 << 11,    /* by its bearer's next damaging action */
    TRAIT_INNATE = 1 << 12,   /* cannot be cured or dispelled */
    TRAIT_STACKS = 1 << 13,   /* its power adds up, and multiplies its perks */
    TRAIT_COVERS = 1 << 14,   /* its bearer takes what is aimed at one of its allies */
    TRAIT_REVERSES = 1 << 15, /* the round runs backward */
    TRAIT_WARY = 1 << 16,     /* nothing that takes from Accuracy takes hold */
} Trait;

typedef struct {
    Block block;
    const char *name;
    const char *mark; /* up to six letters, where the name will not fit */
    Rgb color;
    bool tints; /* its bearer's sprite takes the colour */
    Id effect;  /* loops on its bearer */
    int traits;
    IdList replaces;
    Perks perks;
} Status;

/* The first three are worn, in a slot. A knack is one wizard's, and a fortune the whole party's. A
 * set is a fortune that lasts while enough of its charms are worn. */
typedef enum {
    RARITY_COMMON,
    RARITY_UNCOMMON,
    RARITY_RARE,
    RARITY_KNACK,
    RARITY_FORTUNE,
    RARITY_SET
} Rarity;
extern const char *const rarity_names[];

typedef struct {
    Block block;
    const char *name;
    const char *text;
    Rarity rarity;
    bool curse; /* it is told as a cost */
    Id set;
    Perks perks;
    int price;
} Charm;

CONTENT_GETTER(status_of, Status, KIND_STATUS)
CONTENT_GETTER(charm_of, Charm, KIND_CHARM)

#endif
