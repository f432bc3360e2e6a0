#include "cli/options.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#define PLACES (FLAG(OPT_DATA) | FLAG(OPT_SAVE_DIR))
#define HOSTED (FLAG(OPT_HOSTED) | FLAG(OPT_OPEN) | FLAG(OPT_IDLE))
#define STORE (FLAG(OPT_SAVE_DIR) | HOSTED | FLAG(OPT_NAME))
#define DISPLAY \
    (FLAG(OPT_COLOR) | FLAG(OPT_ASCII) | FLAG(OPT_ANIM) | FLAG(OPT_DETAIL) | FLAG(OPT_KEYS))
#define SETUP (FLAG(OPT_START) | FLAG(OPT_DIFFICULTY) | FLAG(OPT_PARTY))
#define RUN                                                                         \
    (PLACES | DISPLAY | SETUP | FLAG(OPT_SEED) | FLAG(OPT_DAILY) | FLAG(OPT_NAME) | \
     FLAG(OPT_RECORD))

static const Subcommand subcommands[] = {
    {.run = play_command,
     .flags = RUN | HOSTED | FLAG(OPT_CONTINUE) | FLAG(OPT_NEW) | FLAG(OPT_PLAIN),
     .usage = "[OPTION]...",
     .purpose = "Three wizards go under a mountain to learn why a town fell silent"},
    {.run = replay_command,
     .flags = RUN | FLAG(OPT_REPLAY) | FLAG(OPT_HEADLESS) | FLAG(OPT_AGENT) | FLAG(OPT_JSON) |
              FLAG(OPT_QUIET) | FLAG(OPT_SCREEN),
     .usage = "--replay FILE [OPTION]...",
     .purpose = "Replaying"},
    {"map", map_command,
     .flags = FLAG(OPT_DATA) | FLAG(OPT_SEED) | FLAG(OPT_DAILY) | FLAG(OPT_FLOOR) |
              FLAG(OPT_COUNT) | FLAG(OPT_STYLE) | FLAG(OPT_SIZE) | FLAG(OPT_ROOMS) |
              FLAG(OPT_SPAWNERS) | FLAG(OPT_FORMAT) | FLAG(OPT_CGI),
     .usage = "map --seed SEED [--format ascii|matrix|json] [OPTION]...",
     .purpose = "Print generated floors"},
    {"sim", sim_command,
     .flags = FLAG(OPT_DATA) | SETUP | FLAG(OPT_BOT) | FLAG(OPT_SEEDS) | FLAG(OPT_JOBS) |
              FLAG(OPT_WITHOUT) | FLAG(OPT_JSON),
     .usage = "sim --bot BOT --seeds A..B [OPTION]...",
     .purpose = "Let a built-in player play whole runs, and report"},
    {"catalog", catalog_command,
     .flags = FLAG(OPT_DATA) | SETUP | FLAG(OPT_SEEDS) | FLAG(OPT_SEED) | FLAG(OPT_DAILY) |
              FLAG(OPT_FLOOR) | FLAG(OPT_JOBS) | FLAG(OPT_JSON),
     .usage = "catalog --seeds A..B [--floor N] [--json] [OPTION]...",
     .purpose = "List the ways, bosses, chests, shops and events that seeds hold"},
    {"check", check_command, .flags = FLAG(OPT_DATA), .args = {0, MOD_MAX_LAYERS},
     .usage = "check [DIR]...",
     .purpose = "Report every fault in the built-in data, or in a mod over it"},
    {"data", data_command, .flags = FLAG(OPT_DATA) | FLAG(OPT_JSON), .args = {1, 2},
     .usage = "data list KIND [--json] | data export DIR",
     .purpose = "List spells, enemies and the rest, or write the data files out"},
    {"fx", fx_command, .flags = PLACES | DISPLAY | FLAG(OPT_FRAMES), .args = {0, 1},
     .usage = "fx [NAME] [--frames]", .purpose = "Show the effects gallery, or one effect"},
    {"runs", runs_command, .flags = STORE | FLAG(OPT_JSON) | FLAG(OPT_DELETE),
     .usage = "runs [--json] [--delete RUN]", .purpose = "List your runs, newest first"},
    {"scores", scores_command,
     .flags = STORE | FLAG(OPT_JSON) | FLAG(OPT_SEED) | FLAG(OPT_DAILY) | FLAG(OPT_TOLLS),
     .usage = "scores [--seed SEED | --daily | --tolls] [--json]",
     .purpose = "List the high scores"},
    {"export", export_command, .flags = STORE | FLAG(OPT_FORMAT) | FLAG(OPT_FROM) | FLAG(OPT_TO),
     .args = {1, 1}, .usage = "export RUN|FILE [--format recording|script|morgue|cast] [OPTION]...",
     .purpose = "Write out a run (an id, or 'last') or a recording, or part of one"},
    {"backup", backup_command, .flags = FLAG(OPT_SAVE_DIR), .args = {1, 1}, .usage = "backup FILE",
     .purpose = "Copy all your runs, scores and settings into one file"},
    {"restore", restore_command, .flags = FLAG(OPT_SAVE_DIR), .args = {1, 1},
     .usage = "restore FILE", .purpose = "Put a backup back, keeping what it replaces"},
    {"watch", watch_command, .flags = STORE | DISPLAY, .args = {0, 1}, .usage = "watch [RUN]",
     .purpose = "Watch a stored run, live if it is being played"},
    {"music", music_command, .flags = FLAG(OPT_DATA) | STORE | FLAG(OPT_FOLLOW) | FLAG(OPT_LOOP),
     .args = {0, 1}, .usage = "music [TRACK] [--loop] [--follow]",
     .purpose = "Write a track as WAV to standard output"},
    {0},
};

static ExitStatus run(Cli *cli, int argc, char **argv)
{
    const Subcommand *subcommand = options_parse(cli, subcommands, argc, argv);
    if (!subcommand)
        return cli_fail(cli);
    if (cli->flags[OPT_HELP])
        options_print_help(subcommands, subcommand);
    else if (cli->flags[OPT_VERSION])
        puts("spellweld " SPELLWELD_VERSION);
    else if (cli->flags[OPT_HOSTED])
        return hosted_command(cli, subcommand->name);
    else
        return subcommand->run(cli);
    return STATUS_OK;
}

static ExitStatus finish_output(Cli *cli, ExitStatus status)
{
    errno = 0;
    if ((fflush(stdout) == 0 && !ferror(stdout)) || status == STATUS_SYSTEM)
        return status;
    error_set(&cli->error, STATUS_SYSTEM, "standard output: %s; the output is incomplete",
              errno ? strerror(errno) : "a write failed");
    return cli_fail(cli);
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, which is reported */
    Cli cli = {0};
    ExitStatus status = finish_output(&cli, run(&cli, argc, argv));
    cli_release(&cli);
    return (int)status;
}
