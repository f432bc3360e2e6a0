/* A seat is a lock on one byte of the file `seats`, which the system lets go of however the process
 * ends. The same file's contents are the visitors' allowances of commands. */
#include "cli/hosted/quota.h"

#include "base/hash.h"
#include "base/nearest.h"
#include "base/words.h"
#include "cli/hosted/hosted.h"
#include "record/settings_file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define LIMITS_FILE "limits"
#define SEATS_FILE "seats"

enum { MOST_GAMES = 100000, MOST_GAMES_A_KEY = 100, ALLOWANCES = 1 << 16, SEAT_ROWS = 1 << 24 };

/* Exploring gives many commands at once, so an allowance builds up for this long. */
enum { BURST_SECONDS = 40, REFUSAL_MS = 250 };

static const struct {
    const char *name;
    int usual;
    Range range;
} table[LIMIT_COUNT] = {
    [LIMIT_GAMES_A_KEY] = {"games-a-key", 6, {1, MOST_GAMES_A_KEY}},
    [LIMIT_GAMES] = {"games", 300, {0, MOST_GAMES}},
    [LIMIT_ACCOUNTS_AN_HOUR] = {"accounts-an-hour", 60, {0, 1000000}},
    [LIMIT_COMMANDS_A_SECOND] = {"commands-a-second", 50, {1, 1000000}},
    [LIMIT_MEGABYTES_A_STORE] = {"megabytes-a-store", 200, {1, 1000000}},
};

static bool read_limit(void *context, const char *name, char *value, int line, Error *error)
{
    (void)line;
    Limits *limits = context;
    Nearest nearest = {.word = name};
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        Range range = table[limit].range;
        int *most = &limits->most[limit];
        if (text_same(name, table[limit].name))
            return (word_to_int(value, most) && range_holds(range, *most)) ||
                   FAIL(error, STATUS_USAGE, "%s cannot be '%.40s'; give a number from %d to %d",
                        name, value, range.low, range.high);
        nearest_offer(&nearest, table[limit].name);
    }
    return FAIL(error, STATUS_USAGE, "there is no limit '%.40s'; %s", name,
                nearest_advice(nearest, "see spellweld-hosting(7)").text);
}

bool quota_read(Limits *limits, Error *error)
{
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        limits->most[limit] = table[limit].usual;
    if (access(LIMITS_FILE, F_OK) != 0)
        return true;
    if (access(LIMITS_FILE, R_OK) != 0)
        return hosted_file_failed(LIMITS_FILE, error);
    return settings_file_read(LIMITS_FILE, read_limit, limits, error);
}

/* By other processes. */
static int seats_taken(int fd, off_t first, int count)
{
    struct flock any = {.l_type = F_WRLCK, .l_start = first, .l_len = count};
    if (!count || fcntl(fd, F_GETLK, &any) != 0 || any.l_type == F_UNLCK)
        return 0;
    return count == 1 ? 1
                      : seats_taken(fd, first, count / 2) +
                            seats_taken(fd, first + count / 2, count - count / 2);
}

/* Starts at a place of its own, so that it seldom tries many. Those who sat down under a higher
 * limit may be beyond `count`, and are counted too. */
static bool lock_one_of(int fd, off_t first, int count, int most)
{
    if (seats_taken(fd, first + count, most - count) && seats_taken(fd, first, most) >= count)
        count = 0;
    errno = EAGAIN;
    for (int i = 0, start = (int)getpid(); i < count && (errno == EAGAIN || errno == EACCES); i++) {
        struct flock seat = {.l_type = F_WRLCK, .l_start = first + (start + i) % count, .l_len = 1};
        if (fcntl(fd, F_SETLK, &seat) == 0)
            return true;
    }
    return false;
}

bool quota_take_seat(Limits *limits, const char *visitor, Error *error)
{
    limits->visitor = (uint32_t)hash_scramble(hash_bytes(HASH_START, visitor, strlen(visitor)));
    int fd = limits->seats_fd = open(SEATS_FILE, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    off_t row = MOST_GAMES + (off_t)(limits->visitor % SEAT_ROWS) * MOST_GAMES_A_KEY;
    bool has_own =
        fd >= 0 && lock_one_of(fd, row, limits->most[LIMIT_GAMES_A_KEY], MOST_GAMES_A_KEY);
    if (has_own && lock_one_of(fd, 0, limits->most[LIMIT_GAMES], MOST_GAMES))
        return true;
    if (fd < 0 || (errno != EAGAIN && errno != EACCES))
        return hosted_file_failed(SEATS_FILE, error);
    if (has_own)
        return FAIL(error, STATUS_SYSTEM,
                    "this server is full, at its limit of %d; try again later",
                    limits->most[LIMIT_GAMES]);
    return FAIL(error, STATUS_SYSTEM,
                "you have as many games open here as anybody may, which is %d; close one, or wait "
                "a few minutes if its link has hung",
                limits->most[LIMIT_GAMES_A_KEY]);
}

/* What is kept is the time at which the visitor's commands so far will have been paid for. */
bool quota_allow_command(void *context, Error *error)
{
    enum { SECOND = 1000000 };
    const Limits *limits = context;
    struct timespec clock;
    clock_gettime(CLOCK_REALTIME, &clock);
    int64_t now = (int64_t)clock.tv_sec * SECOND + clock.tv_nsec / 1000, paid_at = 0;
    int64_t price = SECOND / limits->most[LIMIT_COMMANDS_A_SECOND];
    int64_t latest = now + (int64_t)BURST_SECONDS * SECOND;
    off_t place = limits->visitor % ALLOWANCES * (off_t)sizeof paid_at;
    (void)!pread(limits->seats_fd, &paid_at, sizeof paid_at, place);
    /* It can lie well past the latest only if the clock was set back. */
    paid_at = (paid_at < now || paid_at > latest + SECOND ? now : paid_at) + price;
    if (paid_at <= latest) {
        (void)!pwrite(limits->seats_fd, &paid_at, sizeof paid_at, place);
        return true;
    }
    poll(NULL, 0, REFUSAL_MS);
    return FAIL(error, STATUS_SYSTEM,
                "that is more commands than this server allows, which is %d a second; wait a "
                "moment",
                limits->most[LIMIT_COMMANDS_A_SECOND]);
}
