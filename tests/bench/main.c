/* bench PROGRAM [--quick] [SECTION]... */
#include "bench/bench.h"
#include "bench/report.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

Bench bench;

static const struct {
    const char *name, *title;
    void (*run)(void);
} sections[] = {
    {"start", "From exec to the last byte of the first screen", bench_start},
    {"keys", "Keys on a terminal, saving included", bench_keys},
    {"link", "From a key to its frame, beyond the round trip", bench_link},
    {"campaign", "A run played by keys", bench_campaign},
    {"moments", "The anvil, a whole round and a burning floor", bench_moments},
    {"effects", "One playing of each effect in the gallery, at 160x45 in true colour",
     bench_effects},
    {"explore", "The explore key, without animation", bench_explore},
    {"seek", "The viewer", bench_seek},
    {"replay", "Headless play, start-up included", bench_replay},
    {"store", "Exporting and listing", bench_store},
    {"tools", "Data, floors, bots and music", bench_tools},
    {"sight", "Sight and distance on 80x40 floors", bench_sight},
};

static char scratch[] = "/tmp/spellweld-bench-XXXXXX";

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

const char *phrase(const char *format, ...)
{
    static Arena arena;
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return arena_text(&arena, text, strlen(text));
}

double clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void prepare(const char *program)
{
    /* Pages of a program just linked would count as its dirty memory. */
    int file = open(program, O_RDONLY);
    if (program[0] != '/' || file < 0 || fsync(file) != 0 || close(file) != 0)
        bench_fail("%s cannot be read; give the program's absolute path", program);
    if (!(bench.empty_game = getenv("EMPTY_GAME")))
        bench_fail("EMPTY_GAME is not set; run this with make bench");
    if (!mkdtemp(scratch) || atexit(remove_scratch) != 0 || chdir(scratch) != 0)
        bench_fail("%s cannot be made; make room in /tmp", scratch);
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    Buffer faults = {0};
    bench.program = program;
    bench.scratch = scratch;
    bench.content = content_load(NULL, PART_ALL, &faults);
    if (!bench.content)
        bench_fail("%s", buffer_text(&faults));
}

static int section_named(const char *name)
{
    Buffer names = {0};
    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (strcmp(sections[i].name, name) == 0) {
            buffer_free(&names);
            return i;
        }
        buffer_printf(&names, " %s", sections[i].name);
    }
    bench_fail("there is no section '%s'; choose from%s", name, buffer_text(&names));
}

int main(int argc, char **argv)
{
    if (argc < 2)
        bench_fail("write: bench PROGRAM [--quick] [SECTION]...");
    unsigned chosen = 0;
    for (int i = 2; i < argc; i++) {
        if (strcmp(argv[i], "--quick") == 0)
            bench.quick = true;
        else
            chosen |= 1U << section_named(argv[i]);
    }
    prepare(argv[1]);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (chosen && !(chosen >> i & 1))
            continue;
        report_section(sections[i].name, sections[i].title);
        sections[i].run();
    }
    report_end();
    return 0;
}
