/* quota.h - how much of a server one visitor, and all of them, may take. */
#ifndef CLI_HOSTED_QUOTA_H
#define CLI_HOSTED_QUOTA_H

#include "base/error.h"

typedef enum {
    LIMIT_GAMES_A_KEY,
    LIMIT_GAMES,
    LIMIT_ACCOUNTS_AN_HOUR,
    LIMIT_COMMANDS_A_SECOND,
    LIMIT_MEGABYTES_A_STORE,
    LIMIT_COUNT
} Limit;

typedef struct {
    int most[LIMIT_COUNT];
    int seats_fd;
    uint32_t visitor; /* a hash */
} Limits;

/* The usual limits, changed by the server's `limits` file. */
bool quota_read(Limits *limits, Error *error);

/* Counts this process, until it ends, among all games and among those of a visitor. */
bool quota_take_seat(Limits *limits, const char *visitor, Error *error);

/* Spends one command of an allowance that all the visitor's games share, and that outlasts them. A
 * refusal comes after a short wait, so that a flood of them costs little.
 * Requires: a seat. */
bool quota_allow_command(void *limits, Error *error);

#endif
