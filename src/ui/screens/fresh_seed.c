#include "ui/screens/fresh_seed.h"

#include "store/ranking.h"

#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static uint64_t (*secret_of_day)(const char *day);

void seeds_keep_secret(uint64_t (*secret_of)(const char *day))
{
    secret_of_day = secret_of;
}

uint64_t seed_draw_secret(void)
{
    uint64_t secret = 0;
    while (!secret) {
        if (getentropy(&secret, sizeof secret) != 0)
            abort();
    }
    return secret;
}

Seed seed_daily(void)
{
    Seed seed = daily_at(time(NULL));
    seed.secret = secret_of_day ? secret_of_day(seed.text) : 0;
    return seed;
}

Seed seed_random(void)
{
    uint64_t chance = seed_draw_secret();
    return secret_of_day ? (Seed){"secret", chance}
                         : seed_from_number(10000000 + chance % 90000000);
}
