/* The other things that are timed on a terminal: effects, exploring and seeking. */
#include "bench/bench.h"
#include "bench/inputs.h"
#include "bench/process.h"
#include "bench/report.h"
#include "bench/terminal.h"
#include "content/kinds/effect.h"

#include <math.h>
#include <string.h>

/* The gallery rests for longer than this before it loops, and no effect stands still so long. */
enum { EFFECT_OVER_MS = 450 };

typedef struct {
    double frame_ms, frame_kb, frames_a_second;
} Playing;

/* Without animation the gallery opens paused, and Enter plays the effect. A frame of any size ends
 * in a question. */
static Playing play_effect(const char *id)
{
    Terminal terminal = terminal_open(
        phrase("spellweld fx %s --anim off --color true --detail full", id), ".", LARGE_SCREEN);
    terminal_await(&terminal, "leave");
    double before = process_cpu_ms(terminal.pid), frames = 1;
    terminal_send(&terminal, "\r");
    terminals_listen(&terminal, 1, EFFECT_OVER_MS, EFFECT_MAX_MS + EFFECT_OVER_MS);
    for (const char *at = buffer_text(&terminal.heard); (at = strstr(at, "\033[5n")); at++)
        frames++;
    Playing playing = {(process_cpu_ms(terminal.pid) - before) / frames,
                       (double)terminal.heard.length / 1000 / frames,
                       frames * 1000 / fmax(terminal.heard_at - terminal.sent_at, 1)};
    terminal_quit(&terminal);
    return playing;
}

void bench_effects(void)
{
    Playing busiest = {0};
    const char *busiest_name = "none";
    for (Id id = 1; id <= sized(bench.content->tables[KIND_EFFECT].count, 1); id++) {
        if (effect_of(bench.content, id)->demo == DEMO_MARK) /* it never ends */
            continue;
        const char *name = content_id(bench.content, KIND_EFFECT, id);
        Playing playing = play_effect(name);
        report(phrase("%s, %.0f kB a frame", name, playing.frame_kb), playing.frame_ms, "ms",
               no_target());
        if (playing.frame_ms > busiest.frame_ms) {
            busiest = playing;
            busiest_name = name;
        }
    }
    report(phrase("a frame of the busiest, %s", busiest_name), busiest.frame_ms, "ms", at_most(8));
    report("its frames", busiest.frames_a_second, "a second", at_least(29));
}

void bench_explore(void)
{
    static const char *const starts[] = {"mouth", "gut", "bowels"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Samples ms = {0}, step_us = {0};
        for (int seed = 1; seed <= sized(21, 1); seed++) {
            Terminal terminal =
                terminal_open(phrase("spellweld --seed %d --start %s --anim off --save-dir explore",
                                     seed, starts[i]),
                              ".", SMALL_SCREEN);
            terminal_await(&terminal, "LightsOff");
            double taken = terminal_press(&terminal, "o");
            terminal_quit(&terminal);
            samples_add(&ms, taken);
            samples_add(&step_us, taken * 1000 / max_int(1, input_saved_commands("explore")));
        }
        report(phrase("%s, a press", starts[i]), samples_median(&ms), "ms", no_target());
        report(phrase("%s, each saved step of it", starts[i]), samples_median(&step_us), "us",
               no_target());
        samples_free(&ms);
        samples_free(&step_us);
    }
}

static double time_seeks(Run run)
{
    Terminal terminal =
        terminal_open(phrase("spellweld --replay %s --anim off", run.recording), ".", SMALL_SCREEN);
    double opening = terminal_await(&terminal, "pause");
    terminal_press(&terminal, " ");
    Rng rng = rng_stream(1, "seek", 0);
    Samples ms = {0};
    for (int i = 0; i < sized(50, 1); i++) {
        terminal_press(&terminal, phrase("gstep %d", rng_below(&rng, run.commands)));
        samples_add(&ms, terminal_press(&terminal, "\r"));
    }
    terminal_quit(&terminal);
    report(phrase("%s: verify and open", run.label), opening, "ms", no_target());
    report(phrase("%s: the median seek", run.label), samples_median(&ms), "ms", no_target());
    report(phrase("%s: the worst seek", run.label), samples_percentile(&ms, 100), "ms",
           at_most(10));
    samples_free(&ms);
    return opening;
}

void bench_seek(void)
{
    time_seeks(input_win());
    double small = time_seeks(input_stroll(sized(10000, 30)));
    report_growth("time to open", small, time_seeks(input_stroll(sized(100000, 300))), 10);
}
