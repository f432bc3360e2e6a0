/* trial.h - whole runs played by a bot, and what can be counted about them. */
#ifndef BOT_TRIAL_H
#define BOT_TRIAL_H

#include "bot/bot.h"
#include "bot/picks.h"

/* A run that is still going after this many commands is stuck. */
enum { TRIAL_MAX_COMMANDS = 500000 };

/* A bot that loses a floor plays it the same way again, so after this many restarts it has lost. */
enum { TRIAL_MAX_RESTARTS = 20 };

enum { TRIAL_MAX_ROUNDS = 40 };

typedef enum { BY_PACK, BY_STALKER, BY_TILE, BY_COUNT } DeathBy;

/* Nothing but counts, so that reports add up the same in any order. */
typedef struct {
    int64_t runs, wins, stuck, commands, turns;
    int64_t fights_in_wins, repeats; /* the second: of a pack that the run had met before */
    int64_t deaths_by_floor[MAX_LEVEL + 1];
    int64_t rounds[RANK_COUNT][TRIAL_MAX_ROUNDS + 1]; /* battles won, by length */
    int64_t costs[RANK_COUNT][101]; /* battles, by the percent of the party's life that they took */
    int64_t commands_by_kind[COMMAND_COUNT];
    int64_t lights[LIGHT_SPELLS_MAX + 1];
    int64_t styles[STYLE_MAX + 1];
    /* These are by id. */
    int64_t spells[KIND_MAX_BLOCKS + 1];
    int64_t deaths[BY_COUNT][KIND_MAX_BLOCKS + 1];
    int64_t fights_by_pack[KIND_MAX_BLOCKS + 1], cost_by_pack[KIND_MAX_BLOCKS + 1];
    int64_t runs_by_wizard[KIND_MAX_BLOCKS + 1], wins_by_wizard[KIND_MAX_BLOCKS + 1];
    Picks picks;
} Report;

/* Plays one run and adds it to the report. Requires: the setup has passed setup_complete. */
void trial_play(Report *report, const Content *content, const Setup *setup, Bot bot);

void report_add(Report *total, const Report *part);

/* Of the values 0 to `most`, given how often each came up; 0 when none did. */
int median_of(const int64_t *counts, int most);

/* Three different wizards in an order that the number decides. */
void setup_shuffle_party(Setup *setup, const Content *content, uint64_t number);

#endif
