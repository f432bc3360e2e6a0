/* wire.h - a Terminal at the far end of a slow link. Like sshd, the near end takes all that the
 * program writes at once, and queues it. */
#ifndef BENCH_WIRE_H
#define BENCH_WIRE_H

#include "bench/terminal.h"

enum { WIRE_ROUND_TRIP_MS = 40, WIRE_MOST_TYPED = 256 };

/* Start with the first two set. Times are clock_ms. */
typedef struct {
    Terminal terminal;
    double bytes_a_ms;
    double busy_until;
    struct {
        double at;
        const char *bytes;
    } typed[WIRE_MOST_TYPED]; /* on their way to the program */
    int typed_count;
    double key_lands_at;       /* when the last key reaches the program */
    double began_at, ended_at; /* when what it then wrote starts and stops arriving; or 0 */
    const char *awaited;       /* a short word, or NULL */
    double word_at;            /* when it then arrives; or 0 */
    char tail[8];              /* of what was last read, since a question may be cut in two */
} Wire;

/* Requires: the keys outlast the call. */
void wire_press(Wire *wire, const char *keys);
void wire_run(Wire *wire, int ms);

#endif
