#include "music/broadcast.h"

#include "base/clock.h"
#include "music/wav.h"

#include <errno.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

enum { TICK_MS = 20, TICK_FRAMES = FRAME_RATE * TICK_MS / 1000 };

/* A player that starts late or pauses would otherwise stay a whole pipe's worth behind. */
static bool listener_is_behind(int fd, int lead_ms)
{
    struct stat status;
    int unread = 0;
    return fstat(fd, &status) == 0 && S_ISFIFO(status.st_mode) &&
           ioctl(fd, FIONREAD, &unread) == 0 &&
           unread >= FRAME_RATE * lead_ms / 1000 * WAV_FRAME_BYTES;
}

/* Sleeps for a tick; false when the listener has gone. */
static bool wait_for_tick(int fd)
{
    struct pollfd output = {.fd = fd};
    if (poll(&output, 1, TICK_MS) <= 0)
        return true;
    errno = output.revents & POLLNVAL ? EBADF : EPIPE;
    return false;
}

/* Writes what is due; *written_until is the time at which all that was written will have played. */
static bool top_up(int fd, Deck *deck, int lead_ms, int64_t *written_until)
{
    int64_t now = monotonic_ms();
    if (*written_until < now)
        *written_until = now;
    for (; *written_until < now + lead_ms && !listener_is_behind(fd, lead_ms);
         *written_until += TICK_MS) {
        Frame frames[TICK_FRAMES];
        deck_render(deck, frames, TICK_FRAMES);
        if (!wav_write_frames(fd, frames, TICK_FRAMES))
            return false;
    }
    return true;
}

bool broadcast(int fd, const Content *content, int lead_ms, DeckTender *tend, void *context)
{
    Deck deck = {.content = content};
    int64_t written_until = 0;
    bool ok = wav_write_header(fd, WAV_ENDLESS);
    while (ok && tend(context, &deck))
        ok = top_up(fd, &deck, lead_ms, &written_until) && wait_for_tick(fd);
    int cause = errno;
    deck_free(&deck);
    errno = cause;
    return ok;
}
