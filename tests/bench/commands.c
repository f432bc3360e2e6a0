/* What scripts call: each command is timed from outside, with its start-up. */
#include "bench/bench.h"
#include "bench/inputs.h"
#include "bench/process.h"
#include "bench/report.h"
#include "content/kinds/floor.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void report_tenfold(Cost small, Cost large)
{
    report_growth("time", small.ms, large.ms, 10);
    report_growth("page faults", small.faults, large.faults, 10);
}

static Cost report_time(const char *label, const char *command, int runs)
{
    Cost cost = process_cost(command, runs);
    report(label, cost.ms, "ms", no_target());
    return cost;
}

static Cost report_rate(const char *label, const char *command, int things, const char *unit,
                        Target target)
{
    Cost cost = process_cost(command, 5);
    report(label, things * 1000.0 / cost.ms, unit, target);
    return cost;
}

static Cost time_replay(Run run, bool verifies)
{
    return report_rate(
        phrase("%s %s", verifies ? "verify" : "replay", run.label),
        phrase("spellweld --replay %s --headless", verifies ? run.recording : run.script),
        run.commands, "commands/s", at_least(verifies ? 250000 : 500000));
}

/* As a bot does: each command waits for the observation before it. */
static void time_conversation(Run run)
{
    char *line = NULL, seed[SEED_SIZE] = "", start[ID_MAX_LENGTH + 1] = "";
    size_t capacity = 0;
    FILE *script = fopen(run.script, "r");
    if (!script || fscanf(script, "seed %127s start %40s ", seed, start) != 2)
        bench_fail("%s has no header", run.script);
    int in[2], out[2], count = 0;
    process_pipe(in);
    process_pipe(out);
    const char *command = phrase("spellweld --seed %s --start %s --replay - --json", seed, start);
    double started = clock_ms();
    pid_t pid = process_start(command, ".", in[0], out[1]);
    close(in[0]);
    close(out[1]);
    FILE *answers = fdopen(out[0], "r");
    double asked_at = started, slowest = 0;
    for (; getline(&line, &capacity, answers) > 0; count++) {
        slowest = fmax(slowest, clock_ms() - asked_at);
        asked_at = clock_ms();
        ssize_t length = getline(&line, &capacity, script);
        if (length <= 0 || write(in[1], line, length) != length)
            break;
    }
    close(in[1]);
    while (getline(&line, &capacity, answers) > 0)
        continue;
    process_finish(pid, command);
    report(phrase("JSON over a pipe, %s", run.label), count * 1000 / (clock_ms() - started),
           "commands/s", no_target());
    report("  its slowest answer", slowest, "ms", no_target());
    fclose(answers);
    fclose(script);
    free(line);
}

static double python_rate(Run run, const char *program)
{
    process_shell(phrase("python3 \"$BENCH_SOURCES/agent.py\" %s %s >rate", run.script, program));
    char text[64] = "";
    FILE *file = fopen("rate", "r");
    if (!file || !fgets(text, sizeof text, file))
        bench_fail("agent.py gave no rate for %s", program);
    fclose(file);
    return strtod(text, NULL);
}

static void time_agent(Run run)
{
    Samples ours = {0}, echoes = {0};
    for (int i = 0; i < sized(5, 1); i++) {
        samples_add(&ours, python_rate(run, phrase("%s --replay - --json --agent", bench.program)));
        samples_add(&echoes, python_rate(run, "cat"));
    }
    report(phrase("--agent from Python, %s", run.label), samples_median(&ours), "steps/s",
           at_least(40000));
    report("  against the same client and cat", samples_median(&ours) / samples_median(&echoes),
           "x", at_least(0.35));
    samples_free(&ours);
    samples_free(&echoes);
}

void bench_replay(void)
{
    Run win = input_win(), small = input_stroll(sized(10000, 30)),
        large = input_stroll(sized(100000, 300));
    for (int verifies = 0; verifies < 2; verifies++) {
        time_replay(win, verifies);
        Cost usual = time_replay(small, verifies);
        report_tenfold(usual, time_replay(large, verifies));
    }
    time_conversation(win);
    time_conversation(small);
    time_agent(win);
    time_agent(small);
}

static Cost time_export(Run run, const char *format)
{
    return report_time(
        phrase("export %s, %s", format, run.label),
        phrase("spellweld export last --save-dir %s --format %s", run.folder, format), 3);
}

static Cost time_runs(int count, const char *flags)
{
    return report_time(phrase("runs%s, %d of them", flags, count),
                       phrase("spellweld runs --save-dir %s%s", input_short_runs(count), flags), 3);
}

void bench_store(void)
{
    static const char *const formats[] = {"recording", "script", "morgue"};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        time_export(input_win(), formats[i]);
        Cost usual = time_export(input_stroll(sized(10000, 30)), formats[i]);
        report_tenfold(usual, time_export(input_stroll(sized(100000, 300)), formats[i]));
    }
    time_export(bench.quick ? input_stroll(10) : input_win(), "cast");
    for (int json = 0; json < 2; json++) {
        Cost usual = time_runs(sized(1000, 2), json ? " --json" : "");
        report_tenfold(usual, time_runs(sized(10000, 20), json ? " --json" : ""));
    }
}

static void time_generator(const char *style)
{
    const char *command = phrase("spellweld map --seed 1 --style %s", style);
    int count = sized(5000, 2), large_count = sized(500, 2);
    report_rate(phrase("%s, usual size", style), phrase("%s --count %d", command, count), count,
                "floors/s", at_least(10000));
    report_rate(phrase("%s, 200x100", style),
                phrase("%s --count %d --size 200x100", command, large_count), large_count,
                "floors/s", no_target());
}

static void time_music(void)
{
    enum { WAV_HEADER = 44, BYTES_A_SECOND_AT = 28 };
    const char *track = content_id(bench.content, KIND_TRACK, 1);
    const char *command = phrase("spellweld music %s", track);
    process_write(command, "track.wav");
    FILE *wav = fopen("track.wav", "rb");
    unsigned char header[WAV_HEADER];
    if (!wav || fread(header, sizeof header, 1, wav) != 1 || fseek(wav, 0, SEEK_END) != 0)
        bench_fail("'%s' wrote no WAV", command);
    const unsigned char *rate = header + BYTES_A_SECOND_AT;
    int seconds = (int)(ftell(wav) / (rate[0] | rate[1] << 8 | rate[2] << 16));
    fclose(wav);
    report_rate(phrase("music %s", track), command, seconds, "x real time", no_target());
}

void bench_tools(void)
{
    Cost usual = report_time("check", "spellweld check", 21);
    report_tenfold(usual, report_time("check, with ten times the data",
                                      phrase("spellweld check %s", input_mod(10)), 11));
    for (int i = 0; generator_names[i]; i++)
        time_generator(generator_names[i]);
    int seeds = sized(2000, 2);
    report_rate("catalog, on two cores",
                phrase("spellweld catalog --seeds 1..%d --json --jobs 2", seeds), seeds, "seeds/s",
                at_least(1000));
    int runs = sized(1000, 2);
    Cost sim = process_cost(phrase("spellweld sim --bot skilled --seeds 1..%d --jobs 2", runs), 1);
    report(phrase("sim, %d skilled runs on two cores", runs), sim.ms / 1000, "s", at_most(30));
    report("  its processor time", sim.cpu_ms / 1000, "s", no_target());
    time_music();
}
