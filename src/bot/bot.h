/* bot.h - the built-in players. They see only what a player sees and never the dice. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "game/game.h"

typedef enum { BOT_RANDOM, BOT_GREEDY, BOT_CAREFUL, BOT_SKILLED, BOT_COUNT } BotKind;
extern const char *const bot_names[];

/* Handicaps and vices, for measuring what each part of the game is worth. */
typedef enum {
    WITHOUT_WELDS = 1,
    WITHOUT_STYLES = 2,
    WITHOUT_LIGHTS = 4,
    WITH_WAITING = 8,           /* waits out the HealLight's cooldown whenever it is hurt */
    WITH_STALLING = 16,         /* spares the last enemy while it is hurt */
    WITHOUT_DRAFTING = 1 << 12, /* takes rewards at random */
    WITHOUT_ANVIL = 1 << 13,
    WITHOUT_STEALTH = 32,      /* no light that hides or repels */
    WITHOUT_FIELD = 64,        /* throws nothing, and gathers no token on the map */
    WITHOUT_FIGHTS = 128,      /* avoids all that it can */
    WITH_TRAVEL_ONLY = 256,    /* on the map it only explores, travels, attacks and heals */
    WITHOUT_DEFENCE = 1 << 16, /* no guard, ward, heal or aimed interrupt */
    WITHOUT_ITEMS = 1 << 17,   /* in battle */
    WITH_GLOOM = 1 << 18,      /* expects every roll to go against it */
} BotQuirk;

typedef struct {
    BotKind kind;
    int quirks;
} Bot;

/* A command that will be done. A bot keeps no memory, so the same game gets the same answer.
 * Requires: the run is not over. */
Command bot_choose(Bot bot, const Game *game, const Content *content);

#endif
