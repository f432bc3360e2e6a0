#include "cli/hosted/daily.h"

#include "base/error.h"
#include "base/words.h"
#include "ui/screens/fresh_seed.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DAILY "daily"

typedef struct {
    char text[sizeof DAILY "/" + SEED_SIZE];
} DayPath;

static DayPath path_of_day(const char *day)
{
    DayPath path;
    snprintf(path.text, sizeof path.text, DAILY "/%s", day);
    return path;
}

uint64_t daily_drawn_secret(const char *day)
{
    char digits[32] = "";
    uint64_t secret;
    FILE *file = fopen(path_of_day(day).text, "re");
    if (file && fgets(digits, sizeof digits, file))
        digits[strcspn(digits, "\r\n")] = '\0';
    if (file)
        fclose(file);
    return word_to_unsigned(digits, &secret) ? secret : 0;
}

/* Linked into place, so that of two who come first together, both read the same whole number. */
static void draw(const char *day)
{
    char draft[] = DAILY "/.XXXXXX";
    mkdir(DAILY, 0700);
    int fd = mkstemp(draft);
    if (fd < 0)
        return;
    if (dprintf(fd, "%" PRIu64 "\n", seed_draw_secret()) > 0 && fsync(fd) == 0)
        (void)!link(draft, path_of_day(day).text);
    close(fd);
    unlink(draft);
}

uint64_t daily_secret(const char *day)
{
    if (!daily_drawn_secret(day))
        draw(day);
    uint64_t secret = daily_drawn_secret(day);
    if (secret)
        return secret;
    Error error;
    error_set(&error, STATUS_SYSTEM,
              "%s: today's seed cannot be kept; please tell whoever runs this server",
              path_of_day(day).text);
    exit((int)error_report(&error));
}
