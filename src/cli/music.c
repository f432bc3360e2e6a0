/* `spellweld music`: a track, or the music of the run being played, as WAV. */
#include "cli/cli.h"

#include "music/wav.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static Id named_track(Cli *cli, const Content *content)
{
    if (!cli->arg_count)
        return title_track(content);
    Id track = content_find(content, KIND_TRACK, cli->args[0]);
    if (!track)
        error_set(&cli->error, STATUS_USAGE,
                  "there is no track '%s'; did you mean '%s'? `spellweld data list tracks` has all",
                  cli->args[0], content_nearest(content, KIND_TRACK, cli->args[0]));
    return track;
}

/* A listener who leaves has had enough, which is no failure. */
static bool check_output(Cli *cli, bool was_written)
{
    return was_written || errno == EPIPE ||
           FAIL(&cli->error, STATUS_SYSTEM, "standard output: %s; the music is incomplete",
                strerror(errno));
}

static bool write_music(Cli *cli)
{
    Content *content = cli_content(cli, PART_MUSIC);
    Id track = content ? named_track(cli, content) : 0;
    if (!track)
        return false;
    if (isatty(STDOUT_FILENO))
        return FAIL(&cli->error, STATUS_USAGE,
                    "a terminal cannot play WAV; add `| aplay` to listen, or `> FILE.wav` to save");
    signal(SIGPIPE, SIG_IGN);
    return check_output(cli, wav_write_track(STDOUT_FILENO, content, track, cli->flags[OPT_LOOP]));
}

ExitStatus music_command(Cli *cli)
{
    return write_music(cli) ? STATUS_OK : cli_fail(cli);
}
