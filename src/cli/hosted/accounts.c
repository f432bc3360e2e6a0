#include "cli/hosted/accounts.h"

#include "base/text.h"
#include "cli/hosted/words.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#define ACCOUNTS "accounts"
#define BARRED "-"

enum { HOUR_SECONDS = 3600, MOST_TRIES = 10 };

void account_read_key(Account *account)
{
    const char *path = getenv("SSH_USER_AUTH");
    FILE *file = path ? fopen(path, "re") : NULL;
    char *line = NULL;
    size_t size = 0;
    while (file && !account->key.length && getline(&line, &size, file) > 0) {
        char *words = line;
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(word_cut(&words), "publickey") != 0)
            continue;
        const char *type = word_cut(&words);
        buffer_printf(&account->key, "%s %s", type, word_cut(&words));
    }
    free(line);
    if (file)
        fclose(file);
}

typedef struct {
    bool is_barred, is_taken, ends_in_line;
    int this_hour;
    int64_t oldest; /* of those */
} Census;

static bool is_key(const Account *account, const char *type, const char *key)
{
    const char *own = buffer_text(&account->key);
    size_t length = strlen(type);
    return strncmp(own, type, length) == 0 && own[length] == ' ' &&
           strcmp(own + length + 1, key) == 0;
}

/* Sets the account's name, if the file has it. */
static Census take_census(FILE *file, Account *account, const char *wanted)
{
    Census census = {.ends_in_line = true, .oldest = time(NULL)};
    int64_t now = census.oldest;
    char *line = NULL;
    size_t size = 0;
    rewind(file);
    for (ssize_t length; (length = getline(&line, &size, file)) > 0;) {
        census.ends_in_line = line[length - 1] == '\n';
        line[strcspn(line, "\r\n")] = '\0';
        char *words = line + text_bom_length(line);
        const char *name = word_cut(&words), *type = word_cut(&words), *key = word_cut(&words);
        int64_t made = strtoll(word_cut(&words), NULL, 10);
        bool is_own = is_key(account, type, key);
        census.is_barred |= is_own && strcmp(name, BARRED) == 0;
        census.is_taken |= text_same(name, wanted);
        if (is_own && hosted_name_is_valid(name))
            snprintf(account->name, sizeof account->name, "%s", name);
        if (made > now - HOUR_SECONDS && made <= now) {
            census.this_hour++;
            census.oldest = made < census.oldest ? made : census.oldest;
        }
    }
    free(line);
    return census;
}

static bool read_census(Account *account, Census *census, Error *error)
{
    *census = (Census){.oldest = time(NULL)};
    FILE *file = fopen(ACCOUNTS, "re");
    if (!file)
        return errno == ENOENT || hosted_file_failed(ACCOUNTS, error);
    flock(fileno(file), LOCK_SH);
    *census = take_census(file, account, "");
    fclose(file);
    return true;
}

bool account_find(Account *account, Error *error)
{
    Census census = {0};
    return (!account->key.length || read_census(account, &census, error)) &&
           (!census.is_barred || FAIL(error, STATUS_FAILED, "this key is barred from this server"));
}

static bool has_room(Census census, int most_an_hour, Error *error)
{
    if (census.this_hour < most_an_hour)
        return true;
    if (!most_an_hour)
        return FAIL(error, STATUS_SYSTEM,
                    "this server takes no new players; send the word guest to play unsaved");
    return FAIL(error, STATUS_SYSTEM,
                "this server has taken all the new players that it may in an hour; try again in %d "
                "minutes, or send the word guest to play unsaved",
                (int)(census.oldest + HOUR_SECONDS - time(NULL)) / 60 + 1);
}

/* A player whom the admin named has a folder, and may have no line. */
static bool has_folder(const char *name)
{
    DIR *players = opendir("players");
    bool found = false;
    for (const struct dirent *entry; players && !found && (entry = readdir(players));)
        found = text_same(entry->d_name, name);
    if (players)
        closedir(players);
    return found;
}

static bool add_line(FILE *file, Account *account, const char *name, int most_an_hour, Error *error)
{
    int fd = fileno(file);
    if (flock(fd, LOCK_EX) != 0)
        return hosted_file_failed(ACCOUNTS, error);
    Census census = take_census(file, account, name);
    if (account->name[0])
        return strcmp(account->name, name) == 0 ||
               FAIL(error, STATUS_FAILED, "this key has the name %s already", account->name);
    if (census.is_taken || has_folder(name))
        return FAIL(error, STATUS_USAGE, "the name %s is taken; choose another", name);
    if (!has_room(census, most_an_hour, error))
        return false;
    off_t end = lseek(fd, 0, SEEK_END);
    if (dprintf(fd, "%s%s %s %lld\n", census.ends_in_line ? "" : "\n", name, account->key.bytes,
                (long long)time(NULL)) < 0 ||
        fsync(fd) != 0) {
        hosted_file_failed(ACCOUNTS, error);
        (void)!ftruncate(fd, end);
        return false;
    }
    snprintf(account->name, sizeof account->name, "%s", name);
    return true;
}

bool account_claim(Account *account, const char *name, int most_an_hour, Error *error)
{
    static const char *const misleading[] = {"admin", "root", "server", NULL};
    if (!account->key.length)
        return FAIL(error, STATUS_FAILED,
                    "a name needs a key; make one with ssh-keygen, and connect as the players' "
                    "user");
    if (!hosted_check_name(name, error))
        return false;
    if (request_has_word(name) || text_index(misleading, name) >= 0)
        return FAIL(error, STATUS_USAGE, "%s means something else here; choose another name", name);
    FILE *file = fopen(ACCOUNTS, "a+e");
    if (!file)
        return hosted_file_failed(ACCOUNTS, error);
    bool ok = add_line(file, account, name, most_an_hour, error);
    fclose(file);
    return ok;
}

bool account_ask(Account *account, int most_an_hour, Error *error)
{
    Census census;
    if (!read_census(account, &census, error) || !has_room(census, most_an_hour, error))
        return false;
    puts("Welcome to Spellweld. Your ssh key is your account, so there is no password:\n"
         "come back with the same key, and your runs will be here.\n\n"
         "Choose the name that others will see, or press Enter to look round as a guest.");
    for (int try = 0; try < MOST_TRIES; try++) {
        char typed[LINE_MAX_BYTES + 1];
        fputs("Name: ", stdout);
        fflush(stdout);
        ssize_t length =
            read(STDIN_FILENO, typed, sizeof typed - 1); /* a terminal gives one line */
        if (length <= 0)
            break;
        while (length && strchr(" \t\r\n", typed[length - 1]))
            length--;
        typed[length] = '\0';
        if (!length || account_claim(account, typed + strspn(typed, " \t"), most_an_hour, error))
            return true;
        if (error->status != STATUS_USAGE)
            return false;
        printf("Sorry, %s.\n", error->message);
    }
    return FAIL(error, STATUS_FAILED, "no name was chosen; connect again to choose one");
}
