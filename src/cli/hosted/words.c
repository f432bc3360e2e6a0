#include "cli/hosted/words.h"

#include "base/text.h"
#include "cli/options.h"

#include <stdio.h>
#include <string.h>

#define SPACES " \t"
#define SEE_HELP "send the word help for the list"

const char *const request_names[] = {"play", "watch", "scores", "music", "help", NULL};

static const struct {
    Option option;
    bool takes_value;
} safe_options[] = {
    {OPT_SEED, true},   {OPT_DAILY, false},     {OPT_CONTINUE, false}, {OPT_NEW, false},
    {OPT_START, true},  {OPT_DIFFICULTY, true}, {OPT_PARTY, true},     {OPT_COLOR, true},
    {OPT_ASCII, false}, {OPT_ANIM, true},       {OPT_PLAIN, false},    {OPT_FOLLOW, false},
};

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

static bool read_option(int safe, char **rest, Cli *cli)
{
    Option option = safe_options[safe].option;
    if (!safe_options[safe].takes_value) {
        cli->flags[option] = "";
        return true;
    }
    cli->flags[option] = cut_word(rest);
    return *cli->flags[option] ||
           FAIL(&cli->error, STATUS_USAGE, "'%s' needs a value after it; " SEE_HELP,
                option_name(option));
}

static bool read_word(Request *request, char *word, char **rest, Cli *cli)
{
    bool wants_subject = request->kind == REQUEST_WATCH || request->kind == REQUEST_MUSIC;
    const char *bare = word + strspn(word, "-");
    int safe = find_safe_option(bare), kind = text_index(request_names, bare);
    if (safe >= 0)
        return read_option(safe, rest, cli);
    if (wants_subject && !request->subject && bare == word)
        request->subject = word;
    else if (kind >= 0)
        request->kind = (RequestKind)kind;
    else if (request->kind == REQUEST_PLAY && !word[strspn(word, "0123456789")])
        cli->flags[OPT_SEED] = word;
    else if (!text_same(word, "spellweld"))
        return FAIL(&cli->error, STATUS_USAGE,
                    "this server does not take the word '%.60s'; " SEE_HELP, word);
    return true;
}

static bool check_rivals(Cli *cli)
{
    const char *const *flags = cli->flags;
    int runs = !!flags[OPT_SEED] + !!flags[OPT_DAILY] + !!flags[OPT_CONTINUE];
    bool sets_up = flags[OPT_NEW] || flags[OPT_START] || flags[OPT_DIFFICULTY] || flags[OPT_PARTY];
    return (runs <= 1 && !(flags[OPT_CONTINUE] && sets_up)) ||
           FAIL(&cli->error, STATUS_USAGE,
                "those words ask for different runs; give one of seed, daily and continue");
}

bool request_read(Request *request, const char *words, Cli *cli)
{
    size_t length = strnlen(words, sizeof request->text);
    if (length > REQUEST_MAX_BYTES)
        return FAIL(&cli->error, STATUS_USAGE, "the command is over %d bytes long; " SEE_HELP,
                    REQUEST_MAX_BYTES);
    memcpy(request->text, words, length + 1);
    for (char *rest = request->text; *rest;) {
        char *word = cut_word(&rest);
        if (*word && !read_word(request, word, &rest, cli))
            return false;
    }
    return check_rivals(cli);
}

void request_print_help(void)
{
    puts("Usage: ssh -t HOST [WORD]...\n"
         "With no words, the title menu. Every move is saved, so you may hang up at any time.\n"
         "\n"
         "  seed SEED         your open run on that seed, or a new one; a number alone will do\n"
         "  daily             today's seed, the same for everyone\n"
         "  continue          your latest open run\n"
         "  new               start afresh, even if a run on that seed is open\n"
         "  start PLACE       town, mouth, gut, bowels or voralnor\n"
         "  difficulty LEVEL  story, normal or hard\n"
         "  party A,B,C       three wizards, by name\n"
         "  watch [NAME]      the games being played now, or one player's\n"
         "  scores            everybody's best runs\n"
         "  music [TRACK]     a track as WAV; leave out -t, and pipe it to a player\n"
         "  music follow      the same for the run that you are playing\n"
         "  color DEPTH       auto, none, 8, 16, 256 or true\n"
         "  anim SPEED        full, fast or off\n"
         "  ascii             frames and bars in ASCII\n"
         "  plain             lines of text, for screen readers");
}
