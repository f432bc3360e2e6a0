/* process.h - programs started without a shell, so that only they are timed. */
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include "base/buffer.h"

#include <sys/types.h>

/* `command` is words between single spaces; the first is a path, or "spellweld" for the program
 * under test. It runs in `home`, with that as HOME, and owns its input if that is a terminal. */
pid_t process_start(const char *command, const char *home, int input, int output);

/* Page faults stand for memory, since the kernel's peak figure would include the benchmark's own.
 */
typedef struct {
    double ms, cpu_ms, faults;
} Cost;

/* Ends the benchmark unless the status is 0. Leaves `ms` at 0. */
Cost process_finish(pid_t pid, const char *command);

/* The median of several runs in the scratch folder, with the output thrown away. */
Cost process_cost(const char *command, int runs);
void process_write(const char *command, const char *path);

/* For setting up. */
void process_shell(const char *script);

/* A pipe that no child inherits. */
void process_pipe(int ends[2]);

/* A number from a file under /proc/PID, such as "Private_Dirty:" of "smaps_rollup"; 0 without one.
 */
double process_figure(pid_t pid, const char *file, const char *name);
double process_dirty_kb(pid_t pid);

/* Its time on a processor so far. */
double process_cpu_ms(pid_t pid);

#endif
