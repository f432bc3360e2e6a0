#include "store/ranking.h"

#include <string.h>
#include <time.h>

enum { GRACE_SECONDS = 2 * 3600 };

#define NAME(constant, name, brief, reason) name,
#define BRIEF(constant, name, brief, reason) brief,
#define REASON(constant, name, brief, reason) reason,
const char *const practice_names[] = {PRACTICES(NAME) NULL};
const char *const practice_briefs[] = {PRACTICES(BRIEF)};
const char *const practice_reasons[] = {PRACTICES(REASON)};

Seed daily_at(int64_t time)
{
    Seed seed = {0};
    struct tm date;
    if (gmtime_r(&(time_t){(time_t)time}, &date))
        strftime(seed.text, sizeof seed.text, DAILY_PREFIX "%Y-%m-%d", &date);
    return seed;
}

int64_t daily_start(const char *seed)
{
    struct tm date = {0};
    if (strncmp(seed, DAILY_PREFIX, strlen(DAILY_PREFIX)) != 0 ||
        !strptime(seed, DAILY_PREFIX "%Y-%m-%d", &date))
        return -1;
    int64_t start = timegm(&date);
    return start >= 0 && strcmp(daily_at(start).text, seed) == 0 ? start : -1;
}

static bool is_within(const char *seed, int64_t now, int seconds)
{
    int64_t start = daily_start(seed);
    return start >= 0 && now >= start && now < start + seconds;
}

bool daily_can_begin(const char *seed, int64_t now)
{
    return is_within(seed, now, DAY_SECONDS);
}

bool daily_is_open(const char *seed, int64_t now)
{
    return is_within(seed, now, DAY_SECONDS + GRACE_SECONDS);
}

bool seed_is_withheld(const char *name, bool run_can_still_rank, int64_t now)
{
    return daily_start(name) >= 0 ? daily_is_open(name, now) : run_can_still_rank;
}
