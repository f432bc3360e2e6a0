#include "ui/screens/fresh_seed.h"

#include "base/hash.h"

#include <time.h>
#include <unistd.h>

Seed seed_daily(void)
{
    Seed seed = {{0}};
    time_t now = time(NULL);
    struct tm date;
    strftime(seed.text, sizeof seed.text, "daily-%Y-%m-%d", gmtime_r(&now, &date));
    return seed;
}

Seed seed_random(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t chance = hash_number(hash_number((uint64_t)getpid(), now.tv_sec), now.tv_nsec);
    return seed_from_number(10000000 + chance % 90000000);
}
