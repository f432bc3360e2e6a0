#include "bench/report.h"

#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>

static int met, missed;

void samples_add(Samples *samples, double value)
{
    samples->values =
        memory_grow(samples->values, samples->count, &samples->capacity, sizeof value);
    int place = samples->count++;
    for (; place > 0 && samples->values[place - 1] > value; place--)
        samples->values[place] = samples->values[place - 1];
    samples->values[place] = value;
}

void samples_free(Samples *samples)
{
    free(samples->values);
    *samples = (Samples){0};
}

double samples_percentile(const Samples *samples, int percent)
{
    return samples->count ? samples->values[(samples->count - 1) * percent / 100] : 0;
}

double samples_median(const Samples *samples)
{
    return samples_percentile(samples, 50);
}

double samples_mean(const Samples *samples)
{
    double sum = 0;
    for (int i = 0; i < samples->count; i++)
        sum += samples->values[i];
    return sum / max_int(1, samples->count);
}

static const char *number(double value)
{
    return phrase("%.*f",
                  value >= 100 || value == (int)value ? 0
                  : value >= 10                       ? 1
                  : value >= 1                        ? 2
                                                      : 3,
                  value);
}

void report_section(const char *name, const char *title)
{
    double load = 0;
    getloadavg(&load, 1);
    printf("\n%s: %s (load average %.1f)\n", name, title, load);
}

static void judge(const char *target, bool is_met)
{
    ++*(is_met ? &met : &missed);
    printf("%-33s %s", target, bench.quick ? "" : is_met ? "met" : "MISSED");
}

void report(const char *label, double figure, const char *unit, Target target)
{
    printf("  %-42s %9s %-*s", label, number(figure), target.kind ? 11 : 0, unit);
    if (target.kind == AT_MOST)
        judge(phrase("at most %s", number(target.limit)), figure <= target.limit);
    else if (target.kind == AT_LEAST)
        judge(phrase("at least %s", number(target.limit)), figure >= target.limit);
    else if (target.kind == TIMES_PEER && target.peer_figure > 0)
        judge(phrase("%.2f x %s, at most %.1f x", figure / target.peer_figure, target.peer,
                     target.limit),
              figure <= target.limit * target.peer_figure);
    else if (target.kind == TIMES_PEER)
        printf("at most %.1f x %s, which was not measured", target.limit, target.peer);
    putchar('\n');
}

void report_growth(const char *what, double small, double large, int job_growth)
{
    /* The allowance is for noise: a cost in strict proportion would otherwise miss every other
     * time. */
    report(phrase("  growth in %s", what), large / small, "x", at_most(job_growth * 1.1));
}

void report_end(void)
{
    if (bench.quick)
        puts("\nEverything ran. The quick mode's figures mean nothing; see `make bench`.");
    else
        printf("\n%d targets met, %d missed.\n", met, missed);
}
