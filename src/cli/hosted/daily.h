/* daily.h - the server's own seed for each day, kept in daily/ so that every player gets it. */
#ifndef CLI_HOSTED_DAILY_H
#define CLI_HOSTED_DAILY_H

#include "base/common.h"

/* Draws it if nobody has yet. The program exits if it can be neither read nor kept. */
uint64_t daily_secret(const char *day);

/* 0 if it was never drawn. Requires: daily_start accepts the day. */
uint64_t daily_drawn_secret(const char *day);

#endif
