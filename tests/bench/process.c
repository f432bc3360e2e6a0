#include "bench/process.h"

#include "bench/bench.h"
#include "bench/report.h"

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

double process_finish(pid_t pid, const char *command)
{
    int status = 0;
    struct rusage usage;
    if (wait4(pid, &status, 0, &usage) != pid || status != 0)
        bench_fail("'%s' failed", command);
    return (double)usage.ru_minflt;
}

static Cost run(const char *command, const char *path)
{
    int input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    int output = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    double start = clock_ms();
    double faults = process_finish(process_start(command, ".", input, output), command);
    Cost cost = {clock_ms() - start, faults};
    close(input);
    close(output);
    return cost;
}

Cost process_cost(const char *command, int runs)
{
    Samples ms = {0}, faults = {0};
    for (int i = 0; i < sized(runs, 1); i++) {
        Cost cost = run(command, "/dev/null");
        samples_add(&ms, cost.ms);
        samples_add(&faults, cost.faults);
    }
    Cost cost = {samples_median(&ms), samples_median(&faults)};
    samples_free(&ms);
    samples_free(&faults);
    return cost;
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
