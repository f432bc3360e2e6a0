#include "cli/hosted/words.h"

#include "base/text.h"
#include "cli/options.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define SPACES " \t"
#define DIGITS "0123456789"
#define SEE_HELP "send the word help for the list"

const char *const request_names[] = {"play", "guest",  "name",   "watch", "who",  "scores",
                                     "runs", "export", "delete", "music", "help", NULL};

static const Range subject_counts[REQUEST_HELP + 1] = {
    [REQUEST_NAME] = {0, 1},   [REQUEST_WATCH] = {0, 2},  [REQUEST_SCORES] = {0, 1},
    [REQUEST_EXPORT] = {1, 2}, [REQUEST_DELETE] = {1, 1}, [REQUEST_MUSIC] = {0, 1}};

enum {
    PLAYING = 1 << REQUEST_PLAY | 1 << REQUEST_GUEST,
    RANKING = 1 << REQUEST_SCORES,
    EXPORTING = 1 << REQUEST_EXPORT,
    ANYTHING = ~0, /* so that the display's words can stand in an alias */
};

static const struct {
    Option option;
    bool takes_value;
    int kinds; /* of request that it goes with */
} safe_options[] = {
    {OPT_SEED, true, PLAYING | RANKING}, {OPT_DAILY, false, PLAYING | RANKING},
    {OPT_CONTINUE, false, PLAYING},      {OPT_NEW, false, PLAYING},
    {OPT_START, true, PLAYING},          {OPT_DIFFICULTY, true, PLAYING},
    {OPT_PARTY, true, PLAYING},          {OPT_TOLLS, false, RANKING},
    {OPT_FORMAT, true, EXPORTING},       {OPT_FROM, true, EXPORTING},
    {OPT_TO, true, EXPORTING},           {OPT_FOLLOW, false, 1 << REQUEST_MUSIC},
    {OPT_COLOR, true, ANYTHING},         {OPT_DETAIL, true, ANYTHING},
    {OPT_ASCII, false, ANYTHING},        {OPT_ANIM, true, ANYTHING},
    {OPT_PLAIN, false, ANYTHING},
};

typedef struct {
    Request *request;
    const char *flags[OPTION_COUNT]; /* the player's own */
    char *rest;
    Error *error;
} Reading;

/* The next word, or all that stands between a pair of quotes; "" at the end. */
static char *cut_word(char **rest)
{
    char *word = *rest + strspn(*rest, SPACES);
    const char *ending = *word == '"' ? "\"" : *word == '\'' ? "'" : NULL;
    word += ending != NULL;
    char *end = word + strcspn(word, ending ? ending : SPACES "=");
    *rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

static int find_safe_option(const char *word)
{
    for (int i = 0; i < COUNT_OF(safe_options); i++) {
        if (text_same(word, option_name(safe_options[i].option)))
            return i;
    }
    return -1;
}

bool request_has_word(const char *word)
{
    return find_safe_option(word) >= 0 || text_index(request_names, word) >= 0 ||
           text_same(word, "spellweld");
}

static bool read_option(Reading *reading, int safe)
{
    Option option = safe_options[safe].option;
    if (!safe_options[safe].takes_value) {
        reading->flags[option] = "";
        return true;
    }
    char *value = cut_word(&reading->rest);
    /* A place is two words, as in `from battle 4`, and ssh has dropped any quotes. */
    if ((option == OPT_FROM || option == OPT_TO) && !strpbrk(value, DIGITS) &&
        strspn(reading->rest, DIGITS)) {
        reading->rest[-1] = ' ';
        cut_word(&reading->rest);
    }
    bool is_clear = !reading->flags[option] || strcmp(reading->flags[option], value) == 0;
    reading->flags[option] = value;
    return (*value && is_clear) ||
           FAIL(reading->error, STATUS_USAGE, "'%s' needs one value after it; " SEE_HELP,
                option_name(option));
}

static bool read_word(Reading *reading, char *word)
{
    Request *request = reading->request;
    const char *bare = word + strspn(word, "-");
    int safe = find_safe_option(bare), kind = text_index(request_names, bare);
    bool is_subject = request->subject_count < subject_counts[request->kind].high && bare == word;
    if (safe >= 0 && !(is_subject && request->kind == REQUEST_NAME))
        return read_option(reading, safe);
    if (!word[strspn(word, DIGITS)] && 1 << request->kind & (PLAYING | RANKING) &&
        !reading->flags[OPT_SEED])
        reading->flags[OPT_SEED] = word;
    else if (is_subject && (kind < 0 || request->kind != REQUEST_SCORES))
        request->subjects[request->subject_count++] = word;
    else if (kind == REQUEST_HELP || (kind >= 0 && request->kind == REQUEST_PLAY))
        request->kind = (RequestKind)kind;
    else if (!text_same(word, "spellweld") && kind != (int)request->kind)
        return FAIL(reading->error, STATUS_USAGE,
                    "this server does not take the word '%.60s'%s; " SEE_HELP, word,
                    kind >= 0 ? " there" : "");
    return true;
}

/* `scores yesterday`, or `scores daily 2031-04-09`. */
static bool read_day(Reading *reading)
{
    Request *request = reading->request;
    const char *word = request->subjects[0];
    if (text_same(word, "yesterday"))
        request->day = daily_at(time(NULL) - DAY_SECONDS);
    else
        snprintf(request->day.text, sizeof request->day.text, DAILY_PREFIX "%s", word);
    if (daily_start(request->day.text) < 0 || reading->flags[OPT_SEED])
        return FAIL(reading->error, STATUS_USAGE,
                    "'%.60s' is not a board; give daily, yesterday, a day such as 2031-04-09, "
                    "tolls, or seed and a seed",
                    word);
    reading->flags[OPT_SEED] = request->day.text;
    reading->flags[OPT_DAILY] = NULL;
    return true;
}

/* No word is taken and then ignored. */
static bool check_words(Reading *reading)
{
    const Request *request = reading->request;
    const char *const *flags = reading->flags, *name = request_names[request->kind];
    for (int i = 0; i < COUNT_OF(safe_options); i++) {
        if (flags[safe_options[i].option] && !(safe_options[i].kinds & 1 << request->kind))
            return FAIL(reading->error, STATUS_USAGE, "'%s' does not go with '%s'; " SEE_HELP,
                        option_name(safe_options[i].option), name);
    }
    if (request->subject_count < subject_counts[request->kind].low)
        return FAIL(reading->error, STATUS_USAGE,
                    "'%s' needs a run's id, or last; 'runs' lists them", name);
    int runs = !!flags[OPT_SEED] + !!flags[OPT_DAILY] + !!flags[OPT_CONTINUE];
    bool sets_up = flags[OPT_NEW] || flags[OPT_START] || flags[OPT_DIFFICULTY] || flags[OPT_PARTY];
    return (runs <= 1 && !(flags[OPT_CONTINUE] && sets_up)) ||
           FAIL(reading->error, STATUS_USAGE,
                "those words ask for different runs; give one of seed, daily and continue");
}

/* The admin's choice of run is only a default, and only for the admin's kind of request. */
static void lay_over_flags(const Reading *reading, bool is_other_kind, Cli *cli)
{
    const char *const *own = reading->flags;
    if (is_other_kind || own[OPT_SEED] || own[OPT_DAILY] || own[OPT_CONTINUE])
        cli->flags[OPT_SEED] = cli->flags[OPT_DAILY] = cli->flags[OPT_CONTINUE] = NULL;
    if (own[OPT_CONTINUE])
        cli->flags[OPT_NEW] = cli->flags[OPT_START] = cli->flags[OPT_DIFFICULTY] =
            cli->flags[OPT_PARTY] = NULL;
    for (Option option = 0; option < OPTION_COUNT; option++)
        cli->flags[option] = own[option] ? own[option] : cli->flags[option];
}

bool request_read(Request *request, const char *words, Cli *cli)
{
    size_t length = strnlen(words, sizeof request->text);
    if (length > REQUEST_MAX_BYTES)
        return FAIL(&cli->error, STATUS_USAGE, "the command is over %d bytes long; " SEE_HELP,
                    REQUEST_MAX_BYTES);
    memcpy(request->text, words, length + 1);
    RequestKind usual = request->kind;
    Reading reading = {request, .rest = request->text, .error = &cli->error};
    while (*reading.rest) {
        char *word = cut_word(&reading.rest);
        if (*word && !read_word(&reading, word))
            return false;
    }
    if (request->kind == REQUEST_HELP)
        return true;
    if (request->kind == REQUEST_EXPORT && request->subjects[1] && !reading.flags[OPT_FORMAT])
        reading.flags[OPT_FORMAT] = request->subjects[--request->subject_count];
    if ((request->kind == REQUEST_SCORES && request->subject_count && !read_day(&reading)) ||
        !check_words(&reading))
        return false;
    lay_over_flags(&reading, request->kind != usual, cli);
    return true;
}

void request_print_help(bool is_open)
{
    puts("Usage: ssh -t HOST [WORD]...\n"
         "With no words, the title menu. Every move is saved, so hang up when you like.\n"
         "\n"
         "  daily             today's seed, the same for everyone here\n"
         "  continue          your latest open run\n"
         "  new               a new run, on a seed that the server draws\n"
         "  seed SEED         your open run on that seed, or a new one\n"
         "  start PLACE       where a new run begins, such as town or mouth\n"
         "  difficulty LEVEL  story, normal, hard, or toll-1 to toll-10\n"
         "  party A,B,C       three wizards, by name");
    if (is_open)
        puts("  name [NAME]       the name that your key has, or is to have\n"
             "  guest             play with no name; nothing is saved");
    puts("\n"
         "  scores [BOARD]    each player's best; or daily, yesterday, 2031-04-09, tolls,\n"
         "                    or seed SEED\n"
         "  who               the games being played now\n"
         "  watch [NAME [RUN]]  choose among those, or watch a player's run\n"
         "  runs              your own runs\n"
         "  export RUN [recording|script|morgue|cast] [from PLACE] [to PLACE]\n"
         "                    one of them; leave out -t. A place is like battle 4\n"
         "  delete RUN        one of them, for good\n"
         "  music [TRACK]     a track as WAV; leave out -t, and pipe it to a player\n"
         "  music follow      the same for the run that you are playing\n"
         "\n"
         "  color DEPTH       auto, none, 8, 16, 256 or true\n"
         "  detail LEVEL      auto, full, or lean for a slow link\n"
         "  anim SPEED        full, fast or off\n"
         "  ascii             frames and bars in ASCII\n"
         "  plain             lines of text, for screen readers");
}
