#include "bench/process.h"

#include "bench/bench.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 24 };

static noreturn void become(char **words, char **environment, const char *home, int input,
                            int output)
{
    signal(SIGPIPE, SIG_DFL);
    if (isatty(input)) {
        setsid();
        ioctl(input, TIOCSCTTY, 0);
        dup2(output, STDERR_FILENO);
    }
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    if (chdir(home) == 0)
        execve(strcmp(words[0], "spellweld") == 0 ? bench.program : words[0], words, environment);
    _exit(127);
}

pid_t process_start(const char *command, const char *home, int input, int output)
{
    char line[1024], home_variable[512], *words[MOST_WORDS + 1] = {line};
    snprintf(line, sizeof line, "%s", command);
    for (int i = 1; i < MOST_WORDS && (words[i] = strchr(words[i - 1], ' ')); i++)
        *words[i]++ = '\0';
    snprintf(home_variable, sizeof home_variable, "HOME=%s/%s", bench.scratch, home);
    char *environment[] = {home_variable, (char[]){"TERM=xterm-256color"}, (char[]){"LANG=C.UTF-8"},
                           (char[]){"PATH=/usr/bin:/bin:/usr/games"}, NULL};
    /* NOLINTBEGIN(*vfork,*Vfork): fork would add the copying of the benchmark to every time. */
    pid_t pid = vfork();
    if (pid == 0)
        become(words, environment, home, input, output);
    /* NOLINTEND(*vfork,*Vfork) */
    if (pid < 0)
        bench_fail("'%s' could not be started", command);
    return pid;
}

static double ms_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Cost process_finish(pid_t pid, const char *command)
{
    int status = 0;
    struct rusage usage;
    if (wait4(pid, &status, 0, &usage) != pid || status != 0)
        bench_fail("'%s' failed", command);
    return (Cost){.cpu_ms = ms_of(usage.ru_utime) + ms_of(usage.ru_stime),
                  .faults = (double)usage.ru_minflt};
}

static Cost run(const char *command, const char *path)
{
    int input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    int output = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    double start = clock_ms();
    Cost cost = process_finish(process_start(command, ".", input, output), command);
    cost.ms = clock_ms() - start;
    close(input);
    close(output);
    return cost;
}

static int by_time(const void *first, const void *second)
{
    const Cost *a = first, *b = second;
    return (a->ms > b->ms) - (a->ms < b->ms);
}

Cost process_cost(const char *command, int runs)
{
    runs = sized(runs, 1);
    Cost *costs = memory_new(runs * sizeof *costs);
    for (int i = 0; i < runs; i++)
        costs[i] = run(command, "/dev/null");
    qsort(costs, runs, sizeof *costs, by_time);
    Cost median = costs[runs / 2];
    free(costs);
    return median;
}

void process_write(const char *command, const char *path)
{
    run(command, path);
}

void process_shell(const char *script)
{
    if (system(script) != 0) /* NOLINT(cert-env33-c): the scripts are the benchmark's own */
        bench_fail("'%s' failed", script);
}

void process_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        bench_fail("a pipe could not be made");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

double process_figure(pid_t pid, const char *file, const char *name)
{
    double figure = 0;
    FILE *lines = fopen(phrase("/proc/%d/%s", (int)pid, file), "r");
    if (!lines)
        return 0;
    for (char line[256]; fgets(line, sizeof line, lines);) {
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtod(line + strlen(name), NULL);
    }
    fclose(lines);
    return figure;
}

double process_dirty_kb(pid_t pid)
{
    return process_figure(pid, "smaps_rollup", "Private_Dirty:");
}

/* The first figure is in nanoseconds. */
double process_cpu_ms(pid_t pid)
{
    return process_figure(pid, "schedstat", "") / 1e6;
}
