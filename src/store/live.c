/* Who is playing what: a player holds a lock on byte N of a file beside the store while run N is
 * open, and the system lets go of it however the process ends. It is only ever advice. */
#include "store/db.h"
#include "store/rows.h"

#include <fcntl.h>

static int live_file(Store *store)
{
    if (store->live_fd < 0) {
        Buffer path = {0};
        buffer_printf(&path, "%s-live", buffer_text(&store->path));
        int creating = store->access == STORE_PLAY ? O_CREAT : 0;
        store->live_fd = open(path.bytes, O_RDONLY | O_CLOEXEC | creating, 0644);
        buffer_free(&path);
    }
    return store->live_fd;
}

void rows_set_live(Store *store, RunId run, bool live)
{
    struct flock lock = {.l_type = live ? F_RDLCK : F_UNLCK, .l_start = run, .l_len = 1};
    fcntl(live_file(store), F_SETLK, &lock);
}

bool store_run_is_live(Store *store, RunId run)
{
    struct flock lock = {.l_type = F_WRLCK, .l_start = run, .l_len = 1};
    return store && fcntl(live_file(store), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}
