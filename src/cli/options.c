#include "cli/options.h"

#include "base/words.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { PLAYING, REPLAYING, FIRST_NAMED };
enum { FIRST_CODE = 256 }; /* getopt's code for an option, clear of every short one */

#define OPTION_ROW(constant, name, argument, help) {name, argument, help},
static const struct {
    const char *name, *argument, *help;
} options[] = {OPTIONS(OPTION_ROW)};

static const Option rivals[][2] = {
    {OPT_SEED, OPT_DAILY},          {OPT_CONTINUE, OPT_SEED},  {OPT_CONTINUE, OPT_DAILY},
    {OPT_CONTINUE, OPT_NEW},        {OPT_CONTINUE, OPT_START}, {OPT_CONTINUE, OPT_PARTY},
    {OPT_CONTINUE, OPT_DIFFICULTY},
};

/* Of most options the last counts, so that an alias can be overridden. With these, that would play
 * or write something other than what was asked for. */
#define GIVEN_ONCE                                                               \
    (FLAG(OPT_SEED) | FLAG(OPT_START) | FLAG(OPT_DIFFICULTY) | FLAG(OPT_PARTY) | \
     FLAG(OPT_RECORD) | FLAG(OPT_REPLAY) | FLAG(OPT_WITHOUT) | FLAG(OPT_SEEDS) | FLAG(OPT_DELETE))

const char *option_name(Option option)
{
    return options[option].name;
}

static bool refuse_unknown(Cli *cli, const char *word)
{
    char name[64];
    const char *start = word + strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    Nearest nearest = {.word = name};
    for (int i = 0; i < OPTION_COUNT; i++)
        nearest_offer(&nearest, options[i].name);
    if (!nearest.best)
        return FAIL(&cli->error, STATUS_USAGE, "unknown option '%.80s'; see --help", word);
    return FAIL(&cli->error, STATUS_USAGE, "unknown option '%.80s'; try --%s, or see --help", word,
                nearest.best);
}

static bool refuse_flag(Cli *cli, int code, const char *word)
{
    if (optopt < FIRST_CODE)
        return refuse_unknown(cli, word);
    int option = optopt - FIRST_CODE;
    if (code == ':')
        return FAIL(&cli->error, STATUS_USAGE, "--%s needs a value; write --%s %s",
                    options[option].name, options[option].name, options[option].argument);
    return FAIL(&cli->error, STATUS_USAGE, "--%s takes no value; give it alone",
                options[option].name);
}

static bool take_flag(Cli *cli, Option option, const char *value)
{
    if (GIVEN_ONCE & FLAG(option) && cli->flags[option] && strcmp(cli->flags[option], value) != 0)
        return FAIL(&cli->error, STATUS_USAGE,
                    "--%s is given twice, as '%.80s' and '%.80s'; keep one", options[option].name,
                    cli->flags[option], value);
    if (option == OPT_DATA && cli->mod_count == MOD_MAX_LAYERS)
        return FAIL(&cli->error, STATUS_USAGE, "--data is given over %d times; merge some mods",
                    MOD_MAX_LAYERS);
    if (option == OPT_DATA)
        cli->mods[cli->mod_count++] = value;
    cli->flags[option] = value;
    return true;
}

/* A place may go without quotes: --from battle 4. */
static const char *take_value(Cli *cli, Option option, const char *next_word)
{
    if ((option != OPT_FROM && option != OPT_TO) || strpbrk(optarg, "0123456789") || !next_word ||
        !word_to_int(next_word, &(int){0}))
        return optarg ? optarg : "";
    char *place = cli->places[option == OPT_TO];
    snprintf(place, sizeof cli->places[0], "%.20s %.12s", optarg, next_word);
    optind++;
    return place;
}

/* Gathers the other words at the front of argv, wherever they stood among the flags. */
static bool read_flags(Cli *cli, int argc, char **argv)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] = (struct option){options[i].name, options[i].argument != NULL, 0, FIRST_CODE + i};
    cli->args = argv + 1;
    for (int code, word = 1; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1;
         word = optind) {
        if (code == 1)
            cli->args[cli->arg_count++] = optarg;
        else if (code == 'h')
            cli->flags[OPT_HELP] = "";
        else if (code < FIRST_CODE)
            return refuse_flag(cli, code, argv[word]);
        else if (!take_flag(cli, code - FIRST_CODE,
                            take_value(cli, code - FIRST_CODE, argv[optind])))
            return false;
    }
    while (optind < argc)
        cli->args[cli->arg_count++] = argv[optind++];
    return true;
}

static const Subcommand *take_subcommand(Cli *cli, const Subcommand *table)
{
    if (cli->arg_count > 0 && strcmp(cli->args[0], "help") == 0) {
        cli->flags[OPT_HELP] = "";
        cli->args++, cli->arg_count--;
    }
    if (cli->arg_count == 0)
        return &table[cli->flags[OPT_REPLAY] ? REPLAYING : PLAYING];
    Nearest nearest = {.word = cli->args[0]};
    for (const Subcommand *row = table + FIRST_NAMED; row->name; row++) {
        if (strcmp(row->name, nearest.word) == 0) {
            cli->args++, cli->arg_count--;
            return row;
        }
        nearest_offer(&nearest, row->name);
    }
    error_set(&cli->error, STATUS_USAGE, "unknown command '%.80s'; %s", nearest.word,
              nearest_advice(nearest, "see --help").text);
    return NULL;
}

static bool check_flag(Cli *cli, const Subcommand *table, const Subcommand *row, Option option)
{
    const char *name = options[option].name;
    if (row->flags & FLAG(option)) {
        return !options[option].argument || *cli->flags[option] ||
               FAIL(&cli->error, STATUS_USAGE, "--%s is empty; write --%s %s", name, name,
                    options[option].argument);
    }
    if (row->name)
        return FAIL(&cli->error, STATUS_USAGE,
                    "--%s does not go with '%s'; see 'spellweld %s --help'", name, row->name,
                    row->name);
    if (row == &table[REPLAYING])
        return FAIL(&cli->error, STATUS_USAGE, "--%s does not go with --replay; leave one out",
                    name);
    const Subcommand *owner = row;
    while (owner->run && !(owner->flags & FLAG(option)))
        owner++;
    return FAIL(&cli->error, STATUS_USAGE, "--%s goes with '%s'; add that, or see --help", name,
                owner->name ? owner->name : "--replay FILE");
}

static bool check_usage(Cli *cli, const Subcommand *table, const Subcommand *row)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (cli->flags[option] && !check_flag(cli, table, row, option))
            return false;
    }
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        if (cli->flags[rivals[i][0]] && cli->flags[rivals[i][1]])
            return FAIL(&cli->error, STATUS_USAGE, "--%s does not go with --%s; leave one out",
                        options[rivals[i][0]].name, options[rivals[i][1]].name);
    }
    if ((cli->flags[OPT_IDLE] || cli->flags[OPT_OPEN]) && !cli->flags[OPT_HOSTED])
        return FAIL(&cli->error, STATUS_USAGE, "--%s goes with --hosted; add that, or see --help",
                    cli->flags[OPT_IDLE] ? "idle" : "open");
    if (cli->arg_count > row->args.high)
        return FAIL(&cli->error, STATUS_USAGE, "'%.80s' is one word too many; write: spellweld %s",
                    cli->args[row->args.high], row->usage);
    return cli->arg_count >= row->args.low ||
           FAIL(&cli->error, STATUS_USAGE, "'%s' needs more; write: spellweld %s", row->name,
                row->usage);
}

const Subcommand *options_parse(Cli *cli, const Subcommand *table, int argc, char **argv)
{
    if (!read_flags(cli, argc, argv))
        return NULL;
    if (cli->flags[OPT_AGENT] && !cli->flags[OPT_REPLAY] && !cli->arg_count)
        cli->flags[OPT_REPLAY] = "-";
    if (cli->flags[OPT_AGENT])
        cli->flags[OPT_JSON] = "";
    const Subcommand *row = take_subcommand(cli, table);
    if (!row || cli->flags[OPT_HELP] || cli->flags[OPT_VERSION])
        return row;
    return check_usage(cli, table, row) ? row : NULL;
}

static void print_flags(const char *heading, uint64_t flags)
{
    printf("\n%s:\n", heading);
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (flags & FLAG(i))
            printf("  --%s %-*s %s\n", options[i].name, 18 - (int)strlen(options[i].name),
                   options[i].argument ? options[i].argument : "", options[i].help);
    }
}

void options_print_help(const Subcommand *table, const Subcommand *subcommand)
{
    if (subcommand->name) {
        printf("Usage: spellweld %s\n%s.\n", subcommand->usage, subcommand->purpose);
        print_flags("Options", subcommand->flags | FLAG(OPT_HELP));
        return;
    }
    printf("Usage: spellweld %s\n       spellweld %s\n       spellweld COMMAND [OPTION]...\n%s.\n",
           table[PLAYING].usage, table[REPLAYING].usage, table[PLAYING].purpose);
    print_flags("Playing", table[PLAYING].flags | FLAG(OPT_HELP) | FLAG(OPT_VERSION));
    print_flags(table[REPLAYING].purpose, table[REPLAYING].flags & ~table[PLAYING].flags);
    puts("\nCommands, each with its own --help:");
    for (const Subcommand *row = table + FIRST_NAMED; row->name; row++)
        printf("  %-8s %s\n", row->name, row->purpose);
    puts("\nExit status: 0 done; 1 a replay or check failed; 2 bad usage or a malformed\n"
         "file; 3 the store, the terminal or an output failed. See 'man spellweld'.");
}
