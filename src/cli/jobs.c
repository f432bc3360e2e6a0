#include "cli/jobs.h"

#include <pthread.h>
#include <unistd.h>

enum { MAX_JOBS = 256 };

/* A bot holds several games on its stack, and musl gives a thread only 128 kB. */
enum { STACK_BYTES = 8 << 20 };

bool jobs_read(Cli *cli, int *jobs)
{
    *jobs = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_JOBS);
    return cli_number(cli, OPT_JOBS, 1, MAX_JOBS, jobs);
}

void jobs_run(const Content *content, void *(*work)(void *item), void *items, int count,
              size_t size)
{
    content_read_rules(content);
    pthread_t threads[MAX_JOBS];
    pthread_attr_t roomy;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, STACK_BYTES);
    int started = 1;
    while (started < count &&
           pthread_create(&threads[started], &roomy, work, (char *)items + started * size) == 0)
        started++;
    pthread_attr_destroy(&roomy);
    work(items);
    for (int i = 1; i < count; i++) {
        if (i < started)
            pthread_join(threads[i], NULL);
        else
            work((char *)items + i * size);
    }
}
