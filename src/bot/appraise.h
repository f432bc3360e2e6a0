/* appraise.h - what a party's spells and charms are worth, judged by their verbs and perks alone,
 * so that a mod's are judged too. Worth is in hundredths of a point of power for each round of
 * battle. */
#ifndef BOT_APPRAISE_H
#define BOT_APPRAISE_H

#include "battle/party.h"

enum { APPRAISER_NOTES = 1024, APPRAISER_HABITS = 128, MOST_STATUSES = 32 };

/* How one wizard fights. Shares are percents of its casting. */
typedef struct {
    int worth;
    int element_shares[ELEMENT_COUNT], forged_share;
    int familiar_share; /* of rounds with one beside it */
    int summonses;      /* by its charms */
    bool heals;
    Id inflicted[MOST_STATUSES]; /* what it often puts on its foes */
} Habits;

/* Zero it but for the content. It keeps notes, since the parties that one offer could make differ
 * in little. */
typedef struct {
    const Content *content;
    struct Note {
        uint64_t key;
        int worth;
    } notes[APPRAISER_NOTES];
    struct HabitsNote {
        uint64_t key;
        Habits habits;
    } habits[APPRAISER_HABITS];
} Appraiser;

/* It counts how its parts suit each other: a charm for fire is worth little without fire. */
int build_worth(Appraiser *appraiser, const Party *party);

#endif
