#include "term/crowding.h"

#include <math.h>
#include <time.h>

enum { JITTER_MS = 2, REST_PER_WAIT = 60, MOST_REST_MS = 200, KEPT_PERCENT = 85 };

static double read_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double crowding_clock_ms(void)
{
    return read_ms(CLOCK_MONOTONIC) - read_ms(CLOCK_PROCESS_CPUTIME_ID);
}

void crowding_note_frame(Crowding *crowding, double waited_ms, Millis now)
{
    int rest_ms = (int)fmin((waited_ms - JITTER_MS) * REST_PER_WAIT, MOST_REST_MS);
    crowding->rest_ms = max_int(rest_ms, crowding->rest_ms * KEPT_PERCENT / 100);
    crowding->rest_until = now + crowding->rest_ms;
}
