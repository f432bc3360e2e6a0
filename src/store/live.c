/* Who is playing what: a player holds a lock on byte N of a file beside the store while run N is
 * open, and the system lets go of it however the process ends. It is only ever advice. */
#include "store/files.h"
#include "store/rows.h"

#include <fcntl.h>

int live_file(Store *store)
{
    if (store->live_fd < 0 && store->access != STORE_UNSAVED) {
        int flags = store->access == STORE_PLAY ? O_RDWR | O_CREAT : O_RDONLY;
        store->live_fd = open(path_of("%s-live", store->path.bytes).text, flags | O_CLOEXEC, 0644);
    }
    return store->live_fd;
}

void rows_set_live(Store *store, RunId run, bool live)
{
    struct flock lock = {.l_type = live ? F_RDLCK : F_UNLCK, .l_start = run, .l_len = 1};
    fcntl(live_file(store), F_SETLK, &lock);
    if (live || store->live_run == run)
        store->live_run = live ? run : 0;
}

bool store_run_is_live(Store *store, RunId run)
{
    struct flock lock = {.l_type = F_WRLCK, .l_start = run, .l_len = 1};
    return store && fcntl(live_file(store), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}
