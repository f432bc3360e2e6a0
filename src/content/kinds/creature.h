/* creature.h - wizards, enemies and the packs that enemies come in. */
#ifndef CONTENT_KINDS_CREATURE_H
#define CONTENT_KINDS_CREATURE_H

#include "content/kinds/perk.h"

enum { PARTY_SIZE = 3, PACK_MAX_MEMBERS = 4, WIZARD_MAX_TOMES = 4, MAX_LEVEL = 99 };

/* What wizards and enemies share, at level 1. */
typedef struct {
    const char *name;
    const char *text;
    int life, mana, magic, armour, speed, evasion;
    Perks perks;
    Id sprite;
    Id death; /* an effect */
    Rgb color;
} Creature;

typedef struct {
    Block block;
    Creature creature;
    const char *passive; /* the name of its perks */
    IdList tomes;
} Wizard;

typedef enum { PICK_RANDOM, PICK_WEAKEST, PICK_STRONGEST } Pick;

/* One line of an enemy's behaviour. The first that is due by `every` is taken; otherwise one is
 * drawn by weight. */
typedef struct {
    Id move;
    int weight;
    int every, from; /* rounds, counted from the enemy's arrival or last change */
    int below;       /* percent of life, of the unit it would heal or else of itself */
    Id unless;       /* a status of its own */
    Id only_if;      /* the same */
    Id without;      /* an enemy that must not be standing */
    Element holding; /* what its three snatched tokens must mostly be */
    Id hunting;      /* a status: a wizard who has it is the target */
    bool furious;    /* only once fury has risen, and then every round */
    Pick pick;
} Habit;

typedef struct {
    Block block;
    Creature creature;
    LIST(Habit) habits;
    Verbs arriving, dying;
    Id becomes;
    int becomes_at;  /* percent of life */
    const char *cry; /* told when another enemy becomes this one */
    bool leader;     /* the battle is won when it falls */
} Enemy;

typedef enum { RANK_ORDINARY, RANK_ELITE, RANK_BOSS, RANK_COUNT } Rank;
extern const char *const rank_names[];

typedef enum { ROLE_ROAMS = 1, ROLE_GUARDS = 2, ROLE_SPAWNS = 4 } PackRole;

typedef struct {
    Block block;
    const char *name;
    int glyph;
    Rgb color;
    IdList members;
    Range floors; /* where it may appear in its roles */
    int roles;
    int level; /* 0: that of the floor */
    int gold;
    Rank rank;
    bool boss;          /* as written, for `rank: boss`; ask `rank` */
    const char *lesson; /* shown in the first round */
    bool problem;       /* the party is left to apply the lesson, with no orders suggested */
    Id music;
} Pack;

CONTENT_GETTER(wizard_of, Wizard, KIND_WIZARD)
CONTENT_GETTER(enemy_of, Enemy, KIND_ENEMY)
CONTENT_GETTER(pack_of, Pack, KIND_PACK)

#endif
