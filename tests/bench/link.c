/* How long a key waits for its frame on slow links, in true colour with --detail auto. */
#include "bench/bench.h"
#include "bench/inputs.h"
#include "bench/report.h"
#include "bench/wire.h"

#include <math.h>

enum { MOST_WAIT_MS = 200, KEY_REPEAT_MS = 33, HELD_KEYS = 30 };

typedef struct {
    const char *name;
    int bits_a_ms;
    Pos size;
} Route;

typedef struct {
    Samples began, worded, ended;
} Waits;

static void open_wire(Wire *wire, Route route, const char *arguments)
{
    const char *command =
        phrase("/usr/bin/env SSH_CONNECTION=bench %s %s --color true", bench.program, arguments);
    *wire = (Wire){terminal_open(command, ".", route.size), .bytes_a_ms = route.bits_a_ms / 8.0};
    wire_run(wire, sized(6000, 50));
}

static void time_key(Wire *wire, const char *key, Waits *waits)
{
    double due = clock_ms() + WIRE_ROUND_TRIP_MS;
    wire_press(wire, key);
    wire_run(wire, sized(1500, 100));
    samples_add(&waits->began, fmax(wire->began_at - due, 0));
    if (wire->awaited)
        samples_add(&waits->worded, wire->word_at > 0 ? fmax(wire->word_at - due, 0) : INFINITY);
    samples_add(&waits->ended, fmax(wire->ended_at - due, 0));
}

static void report_waits(Route route, const char *what, Waits *waits)
{
    const char *label = phrase("%s, %dx%d, %s", route.name, route.size.x, route.size.y, what);
    report(phrase("%s: begins, worst", label), samples_percentile(&waits->began, 100), "ms",
           at_most(MOST_WAIT_MS));
    if (waits->worded.count)
        report(phrase("%s: words, worst", label), samples_percentile(&waits->worded, 100), "ms",
               at_most(MOST_WAIT_MS));
    report(phrase("%s: whole, median", label), samples_median(&waits->ended), "ms",
           at_most(MOST_WAIT_MS));
    report(phrase("%s: whole, worst", label), samples_percentile(&waits->ended, 100), "ms",
           at_most(MOST_WAIT_MS));
    samples_free(&waits->began);
    samples_free(&waits->worded);
    samples_free(&waits->ended);
}

/* Space pauses the gallery, so its frame is the last. */
static void time_effect(Route route)
{
    static Wire wire;
    Waits waits = {0};
    open_wire(&wire, route, "fx " BUSY_EFFECT);
    wire.awaited = "aused"; /* it was "playing" */
    for (int i = 0; i < sized(9, 1); i++) {
        time_key(&wire, " ", &waits);
        wire_press(&wire, " ");
        wire_run(&wire, sized(700 + 130 * i, 10));
    }
    terminal_kill(&wire.terminal);
    report_waits(route, "in an effect", &waits);
}

static void time_held_key(Route route, int number)
{
    static Wire wire;
    Waits waits = {0};
    Buffer keys = {0};
    int bursts = sized(6, 1), length = sized(HELD_KEYS, 2);
    int seed = input_walk("gut", bursts * length, &keys);
    open_wire(&wire, route,
              phrase("--seed %d --start gut --anim off --save-dir held-%d", seed, number));
    for (int i = 1; i <= bursts * length; i++) {
        const char *key = phrase("%c", keys.bytes[i - 1]);
        if (i % length == 0) {
            time_key(&wire, key, &waits);
        } else {
            wire_press(&wire, key);
            wire_run(&wire, KEY_REPEAT_MS);
        }
    }
    terminal_kill(&wire.terminal);
    buffer_free(&keys);
    report_waits(route, "a key held", &waits);
}

void bench_link(void)
{
    const Route routes[] = {{"56 kbit/s", 56, SMALL_SCREEN},
                            {"1 Mbit/s", 1000, SMALL_SCREEN},
                            {"1 Mbit/s", 1000, LARGE_SCREEN},
                            {"20 Mbit/s", 20000, LARGE_SCREEN}};
    for (int i = 0; i < sized(COUNT_OF(routes), 1); i++) {
        time_effect(routes[i]);
        time_held_key(routes[i], i);
    }
}
