/* sim_picks.h - the part of sim's report about charms, tomes, ways and forged pairs. */
#ifndef CLI_SIM_PICKS_H
#define CLI_SIM_PICKS_H

#include "bot/trial.h"

/* In percent; 0 of nothing. */
static inline double share(int64_t part, int64_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

void picks_print(const Report *report, const Content *content);

/* Adds members to an open object. */
void picks_write_json(Buffer *out, const Report *report, const Content *content);

#endif
