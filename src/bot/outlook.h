/* outlook.h - how well off an order would leave the party. It is played out on a copy, against the
 * intents on show and for some rounds more, with the wizards' later orders given by habit. */
#ifndef BOT_OUTLOOK_H
#define BOT_OUTLOOK_H

#include "battle/unit.h"

enum { SEQUELS = 128 };

typedef struct {
    Id spell;
    int cost, worth;
} Staple;

typedef struct {
    Study study;
    const FightView *view; /* of that */
    int wizard, quirks;
    Staple staples[PARTY_SIZE][ELEMENT_COUNT]; /* what each casts when nobody is thinking */
    Staple forged[PARTY_SIZE][ELEMENT_COUNT];  /* and rather than that, whenever it is cool */
    Staple basics[ELEMENT_COUNT];
    Id interrupting; /* a style */
    int most_life[PARTY_SIZE];
    int magic, rounds;
    /* What has followed from each position that a trial led to. */
    struct Sequel {
        uint64_t key;
        int64_t worth;
    } sequels[SEQUELS];
    /* For each place in this round's order, how it last stood when the wizard's turn came there. */
    struct Lead {
        uint64_t key;
        Battle battle;
        Party party;
    } leads[UNIT_COUNT];
} Outlook;

void outlook_open(Outlook *outlook, const FightView *view, int wizard, int quirks);

/* In hundredths of a point of the party's life. Requires: it has passed battle_check_order. */
int64_t outlook_try(Outlook *outlook, const Order *order);

/* The sum of an ability's blows against so many foes. */
int rough_power(const Ability *ability, int foes);

int weakest_enemy(const Battle *battle);

#endif
