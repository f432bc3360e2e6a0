/* cli.h - the parsed command line, and what every subcommand is given to work with. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "store/store.h"

/* X(constant, name, argument or NULL, help) */
#define OPTIONS(X)                                                                        \
    X(OPT_SEED, "seed", "SEED", "any text; the same seed gives the same floors")          \
    X(OPT_CONTINUE, "continue", NULL, "go back into the latest open run")                 \
    X(OPT_NEW, "new", NULL, "start afresh even when a run on that seed is open")          \
    X(OPT_DAILY, "daily", NULL, "play today's seed (UTC), the same for everyone")         \
    X(OPT_START, "start", "PLACE", "town, mouth, gut, bowels or voralnor")                \
    X(OPT_DIFFICULTY, "difficulty", "LEVEL", "story, normal, hard, or toll-1 to toll-10") \
    X(OPT_PARTY, "party", "A,B,C", "three wizards, by name")                              \
    X(OPT_NAME, "name", "NAME", "your name in the scores")                                \
    X(OPT_RECORD, "record", "FILE", "write a recording as you go")                        \
    X(OPT_REPLAY, "replay", "FILE", "watch a recording or run a script; - is stdin")      \
    X(OPT_HEADLESS, "headless", NULL, "replay without a terminal and print a summary")    \
    X(OPT_JSON, "json", NULL, "print JSON")                                               \
    X(OPT_AGENT, "agent", NULL, "talk to a bot that resets, marks and goes back")         \
    X(OPT_QUIET, "quiet", NULL, "print the summary alone")                                \
    X(OPT_SCREEN, "screen", NULL, "print the last 80x24 screen as text")                  \
    X(OPT_SAVE_DIR, "save-dir", "DIR", "keep runs, scores and settings here")             \
    X(OPT_DATA, "data", "DIR", "lay a mod over the data; repeat it to stack")             \
    X(OPT_HOSTED, "hosted", NULL, "run as a guest on a public server")                    \
    X(OPT_OPEN, "open", NULL, "with --hosted, take the ssh key for the account")          \
    X(OPT_IDLE, "idle", "SECONDS", "with --hosted, leave after this long idle")           \
    X(OPT_COLOR, "color", "DEPTH", "auto, none, 8, 16, 256 or true")                      \
    X(OPT_ASCII, "ascii", NULL, "draw frames and bars in ASCII")                          \
    X(OPT_ANIM, "anim", "SPEED", "full, fast or off")                                     \
    X(OPT_DETAIL, "detail", "LEVEL", "auto, full, or lean for a slow link")               \
    X(OPT_KEYS, "keys", "FILE", "read key bindings from this file")                       \
    X(OPT_PLAIN, "plain", NULL, "play in lines of text, for screen readers")              \
    X(OPT_FLOOR, "floor", "N", "which floor of the run")                                  \
    X(OPT_COUNT, "count", "K", "this many floors, for seeds S, S+1, ...")                 \
    X(OPT_STYLE, "style", "STYLE", "rooms, labyrinth or caves")                           \
    X(OPT_SIZE, "size", "WxH", "from 20x15 to 200x100")                                   \
    X(OPT_ROOMS, "rooms", "N", "how many rooms")                                          \
    X(OPT_SPAWNERS, "spawners", "N", "how many spawners")                                 \
    X(OPT_FORMAT, "format", "FORMAT", "one of the formats named above")                   \
    X(OPT_CGI, "cgi", NULL, "answer one CGI request")                                     \
    X(OPT_BOT, "bot", "BOT", "random, greedy, careful or skilled")                        \
    X(OPT_SEEDS, "seeds", "A..B", "each of these seeds in turn")                          \
    X(OPT_JOBS, "jobs", "N", "play this many runs at once")                               \
    X(OPT_WITHOUT, "without", "WHAT", "forbid the bot welds, defence, anvil, ...")        \
    X(OPT_FRAMES, "frames", NULL, "print the frames as text, between form feeds")         \
    X(OPT_DELETE, "delete", "RUN", "delete a run for good")                               \
    X(OPT_TOLLS, "tolls", NULL, "the wins on the highest tolls")                          \
    X(OPT_FROM, "from", "PLACE", "start at a turn, battle, floor or step")                \
    X(OPT_TO, "to", "PLACE", "stop after one, such as battle 4")                          \
    X(OPT_FOLLOW, "follow", NULL, "play the music of a live run")                         \
    X(OPT_LOOP, "loop", NULL, "repeat the track for ever")                                \
    X(OPT_HELP, "help", NULL, "print this help")                                          \
    X(OPT_VERSION, "version", NULL, "print the version")

typedef enum { OPTIONS(AS_CONSTANT) OPTION_COUNT } Option;

typedef struct {
    const char *flags[OPTION_COUNT]; /* NULL when absent; "" for a switch that was given */
    char **args;                     /* the words after the subcommand, already counted */
    int arg_count;
    const char *mods[MOD_MAX_LAYERS]; /* every --data, lowest first */
    int mod_count;
    char places[2][40]; /* --from and --to, when each came as two words */
    Error error;
    Content *content; /* these are made on first use, and released by main */
    struct App *app;
    Store *store;
    bool store_waits;  /* cli_app is to leave it until after the first frame */
    struct Host *host; /* under --hosted */
} Cli;

/* Each returns its exit status, having reported any failure; `return cli_fail(cli)` does both.
 * main then flushes standard output, and turns a failed write into status 3. */
ExitStatus play_command(Cli *cli);
ExitStatus replay_command(Cli *cli); /* no subcommand, and --replay */
ExitStatus plain_command(Cli *cli);
ExitStatus hosted_command(Cli *cli, const char *subcommand); /* which may be NULL */
ExitStatus map_command(Cli *cli);
ExitStatus sim_command(Cli *cli);
ExitStatus catalog_command(Cli *cli);
ExitStatus check_command(Cli *cli);
ExitStatus data_command(Cli *cli);
ExitStatus fx_command(Cli *cli);
ExitStatus runs_command(Cli *cli);
ExitStatus scores_command(Cli *cli);
ExitStatus export_command(Cli *cli);
ExitStatus backup_command(Cli *cli);
ExitStatus restore_command(Cli *cli);
ExitStatus watch_command(Cli *cli);
ExitStatus music_command(Cli *cli);

/* Prints cli->error and returns its status. */
ExitStatus cli_fail(const Cli *cli);

/* These leave *value alone when the flag is absent, and set cli->error when it is wrong. */
bool cli_number(Cli *cli, Option option, int low, int high, int *value);
bool cli_choice(Cli *cli, Option option, const char *const *names, int *value);

/* --seeds, which is 1..100 when absent. */
bool cli_seeds(Cli *cli, uint64_t *first, int *count);

/* --seed or --daily. */
bool cli_seed(Cli *cli, Seed *value);

/* Reads the folders in cli->mods. On failure the mod is left empty. */
bool cli_read_mods(Cli *cli, Mod *mod);

/* Prints the text, and frees it. */
void cli_print(Buffer *text);

/* Prints each line on standard error. */
void cli_print_faults(const Buffer *faults);

/* The built-in data under --data, with at least these parts read. NULL, after listing a mod's
 * faults on standard error, with cli->error set. */
Content *cli_content(Cli *cli, int parts);

/* The seed, --start, --difficulty and --party, leaving alone what is not given. Loads the rules. */
bool cli_setup(Cli *cli, Setup *setup);

/* The store in --save-dir or its default place, opened once with the access first asked for. NULL
 * with cli->error set. */
Store *cli_store(Cli *cli, StoreAccess access);

/* The stored run that the flags ask for, given any edits to its mod, or 0 for a new one. With no
 * word about it, that is the latest open run. Requires: cli_setup, and the store open to play. */
bool cli_find_run(Cli *cli, const Setup *setup, RunId *run);

/* An App on cli_content(cli, parts) with no screens yet, set up from the saved settings, the key
 * file and the display flags. NULL with cli->error set. To let it write to the store, call
 * cli_store first. */
struct App *cli_app(Cli *cli, int parts);

/* Gives cli->app the store, and the saved settings under the display flags. False if one is wrong.
 */
bool cli_use_store(Cli *cli);

/* Shows cli->app on the terminal until its last screen closes, and reports any failure. */
ExitStatus cli_show(Cli *cli);

/* Checks the terminal and the display flags, before doing what cannot be undone. */
bool cli_has_terminal(Cli *cli);

/* Frees what was made on first use. */
void cli_release(Cli *cli);

#endif
