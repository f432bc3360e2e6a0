/* appraise.h - what a party's spells and charms are worth, judged by their verbs and perks alone,
 * so that a mod's are judged too. Worth is in hundredths of a point of power for each round of
 * battle. */
#ifndef BOT_APPRAISE_H
#define BOT_APPRAISE_H

#include "battle/party.h"

/* It counts how its parts suit each other: a charm for fire is worth little without fire. */
int build_worth(const Party *party, const Content *content);

#endif
