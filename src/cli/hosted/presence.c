#include "cli/hosted/presence.h"

#include "cli/hosted/hosted.h"
#include "cli/hosted/xlog.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PRESENT "present"

static bool is_linked(int fd)
{
    struct stat status;
    return fstat(fd, &status) != 0 || status.st_nlink > 0;
}

/* A sweep may remove the file between opening and locking it. */
static bool hold(const char *path)
{
    for (;;) {
        int fd = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
        if (fd < 0 || flock(fd, LOCK_SH) != 0)
            return false;
        if (is_linked(fd))
            return true;
        close(fd);
    }
}

bool presence_announce(const char *name, Error *error)
{
    Buffer path = {0};
    buffer_printf(&path, PRESENT "/%s", name);
    bool ok = ((mkdir(PRESENT, 0700) == 0 || errno == EEXIST) && hold(path.bytes)) ||
              hosted_file_failed(path.bytes, error);
    buffer_free(&path);
    return ok;
}

typedef void Visitor(int folder, const char *name, void *context);

static void visit_all(Visitor *visit, void *context)
{
    DIR *folder = opendir(PRESENT);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (hosted_name_is_valid(entry->d_name))
            visit(dirfd(folder), entry->d_name, context);
    }
    closedir(folder);
}

static bool publish_for(const char *name)
{
    Error ignored;
    Store *store = hosted_store_open(name, STORE_PLAY, &ignored);
    bool ok = store && xlog_publish(store, name, &ignored);
    store_close(store);
    return ok;
}

static void sweep(int folder, const char *name, void *context)
{
    (void)context;
    int fd = openat(folder, name, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return;
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 && is_linked(fd) && publish_for(name))
        unlinkat(folder, name, 0);
    close(fd);
}

void presence_sweep(void)
{
    visit_all(sweep, NULL);
}

static void add_game(int folder, const char *name, void *context)
{
    (void)folder;
    RunList *games = context;
    RunInfo latest;
    Error ignored;
    Store *store = hosted_store_open(name, STORE_READ, &ignored);
    if (store && store_latest_live(store, &latest, &ignored) && latest.id) {
        player_name_set(latest.name, name);
        *run_list_add(games) = latest;
    }
    store_close(store);
}

static int compare_games(const void *first, const void *second)
{
    const RunInfo *a = first, *b = second;
    return a->score != b->score ? b->score - a->score : strcmp(a->name, b->name);
}

void presence_games(RunList *games)
{
    games->count = 0;
    visit_all(add_game, games);
    if (games->count)
        qsort(games->items, games->count, sizeof(RunInfo), compare_games);
    for (int i = 0; i < games->count; i++)
        games->items[i].rank = i + 1;
}
