/* perk.h - standing changes to the rules, and the statuses and charms that carry them. Wizards'
 * passives and enemies' natures are perks too. */
#ifndef CONTENT_KINDS_PERK_H
#define CONTENT_KINDS_PERK_H

#include "content/kinds/ability.h"

typedef enum {
    PERK_LIFE,
    PERK_MANA,
    PERK_MAGIC,
    PERK_ARMOUR,
    PERK_SOFTEN,
    PERK_SPEED,
    PERK_EVASION,
    PERK_ACCURACY,
    PERK_DAMAGE,
    PERK_TAKEN,
    PERK_HEALING,
    PERK_THORNS,
    PERK_COST,
    PERK_CASTS,
    PERK_LASTING,
    PERK_MANA_REGAINED,
    PERK_WELD_POWER,
    PERK_WELD_KEEPS,
    PERK_OPENING_TOKEN,
    PERK_FAMILIAR_POWER,
    PERK_GOLD,
    PERK_LANTERN,
    PERK_LIGHTSOFF,
    PERK_FIRELIGHT,
    PERK_HEALLIGHT,
    PERK_COUNT
} PerkKind;

typedef struct {
    PerkKind kind;
    int amount;
    Element with; /* each of these three, when set, narrows when the perk counts */
    Id style;
    Id against;
} Perk;

typedef struct {
    LIST(Perk) list;
    uint32_t kinds; /* a bit for each PerkKind in the list */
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
} Trait;

typedef struct {
    Block block;
    const char *name;
    const char *mark; /* up to five letters, where the name will not fit */
    Rgb color;
    bool tints; /* its bearer's sprite takes the colour */
    Id effect;  /* loops on its bearer */
    int traits;
    Perks perks;
} Status;

typedef struct {
    Block block;
    const char *name;
    const char *text;
    Perks perks;
    int price;
} Charm;

CONTENT_GETTER(status_of, Status, KIND_STATUS)
CONTENT_GETTER(charm_of, Charm, KIND_CHARM)

#endif
