/* gift.h - the one vocabulary for what a scene gives, costs or asks for, and the pools that deal
 * it by chance. */
#ifndef CONTENT_KINDS_GIFT_H
#define CONTENT_KINDS_GIFT_H

#include "content/kinds/ability.h"
#include "content/reader/schema.h"

/* X(constant, name, arguments): the arguments are a table in gift.c. Runs store the names. */
#define GIFTS(X)                             \
    X(GIFT_NONE, "none", NULL)               \
    X(GIFT_GO_ON, "go-on", NULL)             \
    X(GIFT_FIGHT, "fight", NULL)             \
    X(GIFT_TOME, "tome", tome_args)          \
    X(GIFT_CHARM, "charm", charm_args)       \
    X(GIFT_ITEM, "item", item_args)          \
    X(GIFT_REST, "rest", NULL)               \
    X(GIFT_GOLD, "gold", gold_args)          \
    X(GIFT_KEY, "key", NULL)                 \
    X(GIFT_REWARDS, "rewards", rewards_args) \
    X(GIFT_POOL, "pool", pool_args)          \
    X(GIFT_LIFE, "life", life_args)          \
    X(GIFT_TOKEN, "token", token_args)       \
    X(GIFT_WIZARD, "wizard", wizard_args)    \
    X(GIFT_SCENE, "scene", scene_args)       \
    X(GIFT_ANY, "any", any_args)             \
    X(GIFT_SPELL, "spell", spell_args)       \
    X(GIFT_ANVIL, "anvil", NULL)             \
    X(GIFT_WAY, "way", NULL)

typedef enum { GIFTS(AS_CONSTANT) GIFT_COUNT } GiftKind;

extern const char *const gift_names[], *const any_names[];
extern const Phrase gift_phrases[];

enum { GIFT_MAX_COUNT = 9999 };

typedef enum { ANY_TOME, ANY_CHARM, ANY_ITEM, ANY_SPELL } AnyOf;

/* A way down: a floor and two twists, either of which may be 0. */
typedef struct {
    Id floor, hazard, prize;
} Way;

/* The members that a kind does not use are zero. */
typedef struct {
    GiftKind kind;
    Id tome, charm, item, spell, pool;
    int count;  /* of gold, items or rewards; the percent of life */
    int wizard; /* who it is for, as a place in the party */
    AnyOf any;
    int rarities;  /* a bit for each that any charm may have; 0 for those that are worn */
    Id scene, who; /* the second is a wizard by name */
    Element token;
    Way way;
} Gift;

typedef LIST(Gift) Gifts;

#define GIFT_KEY_ROW(Type, member, name) \
    KEY(Type, member, name, VALUE_PHRASE), .phrases = gift_phrases, .size = sizeof(Gift)

typedef struct {
    Gift gift;
    int weight;
    Range floors; /* the numbers of the floors on which it is dealt */
} PoolEntry;

typedef struct {
    Block block;
    LIST(PoolEntry) entries;
    bool all;     /* it deals every entry, not one */
    Id otherwise; /* deals in place of an entry that has nothing left to give */
} Pool;

CONTENT_GETTER(pool_of, Pool, KIND_POOL)

#endif
