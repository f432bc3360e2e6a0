#include "bench/wire.h"

#include "bench/bench.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* What comes after a pause this long is a later frame. */
enum { FRAME_GAP_MS = 100 };

#define ONE_WAY_MS (WIRE_ROUND_TRIP_MS / 2.0)

static void type_at(Wire *wire, double time, const char *bytes)
{
    if (wire->typed_count == WIRE_MOST_TYPED)
        bench_fail("'%s' asks too many questions", wire->terminal.command);
    int place = wire->typed_count++;
    for (; place > 0 && wire->typed[place - 1].at > time; place--)
        wire->typed[place] = wire->typed[place - 1];
    wire->typed[place].at = time;
    wire->typed[place].bytes = bytes;
}

void wire_press(Wire *wire, const char *keys)
{
    wire->key_lands_at = clock_ms() + ONE_WAY_MS;
    wire->began_at = wire->ended_at = wire->word_at = 0;
    type_at(wire, wire->key_lands_at, keys);
}

static void carry(Wire *wire)
{
    static const char *const talk[][2] = {{"\033]11;?", "\033]11;rgb:0/0/0\a"},
                                          {"\033[5n", "\033[0n"}};
    char text[65536], *bytes = stpcpy(text, wire->tail);
    ssize_t length = read(wire->terminal.master, bytes, sizeof text - sizeof wire->tail);
    if (length <= 0)
        bench_fail("'%s' ended too soon", wire->terminal.command);
    bytes[length] = '\0';
    double now = clock_ms(), start = fmax(now, wire->busy_until);
    wire->busy_until = start + (double)length / wire->bytes_a_ms;
    for (int i = 0; i < COUNT_OF(talk); i++) {
        for (const char *at = text; (at = strstr(at, talk[i][0])); at++) {
            if (at + strlen(talk[i][0]) > bytes)
                type_at(wire, start + (double)(at - bytes) / wire->bytes_a_ms + WIRE_ROUND_TRIP_MS,
                        talk[i][1]);
        }
    }
    size_t kept = strlen(text) < sizeof wire->tail ? strlen(text) : sizeof wire->tail - 1;
    memcpy(wire->tail, bytes + length - kept, kept + 1);
    if (now < wire->key_lands_at)
        return;
    const char *word = wire->awaited ? strstr(text, wire->awaited) : NULL;
    if (word && wire->word_at <= 0)
        wire->word_at = start + (double)(word - bytes) / wire->bytes_a_ms + ONE_WAY_MS;
    if (wire->began_at <= 0)
        wire->began_at = wire->ended_at = start + ONE_WAY_MS;
    if (start + ONE_WAY_MS < wire->ended_at + FRAME_GAP_MS)
        wire->ended_at = wire->busy_until + ONE_WAY_MS;
}

void wire_run(Wire *wire, int ms)
{
    for (double end = clock_ms() + ms; clock_ms() < end;) {
        while (wire->typed_count && wire->typed[0].at <= clock_ms()) {
            terminal_send(&wire->terminal, wire->typed[0].bytes);
            memmove(wire->typed, wire->typed + 1, --wire->typed_count * sizeof *wire->typed);
        }
        double until = wire->typed_count ? fmin(wire->typed[0].at, end) : end;
        struct pollfd watched = {wire->terminal.master, POLLIN, 0};
        if (poll(&watched, 1, (int)fmax(ceil(until - clock_ms()), 0)) > 0)
            carry(wire);
    }
}
