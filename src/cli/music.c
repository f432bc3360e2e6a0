/* `spellweld music`: a track, a sound effect, or the music of the run being played, as WAV. */
#include "cli/cli.h"

#include "game/query.h"
#include "music/broadcast.h"
#include "music/wav.h"
#include "store/session.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { TICKS_BETWEEN_OPENS = 5 };

typedef struct {
    Cli *cli;
    Id resting_track;
    int ticks_to_wait;
    RunInfo seen; /* the run as it was when run_track was found */
    Id run_track;
} Follower;

/* A run may have been played with another mod, so its track is matched by name. */
static Id track_of_run(Cli *cli, RunId run)
{
    Session *session = session_follow(cli->content, cli->store, run, &cli->error);
    if (!session)
        return 0;
    Id its_own = game_track(&session->game, session->content);
    Id track =
        content_find(cli->content, KIND_TRACK, content_id(session->content, KIND_TRACK, its_own));
    session_end(session, NULL);
    return track;
}

/* 0 when no run is live. Trouble with the store is no reason to stop the music. */
static Id live_track(Follower *follower)
{
    Cli *cli = follower->cli;
    RunInfo run;
    if (!cli_store(cli, STORE_READ) || !store_latest_live(cli->store, &run, &cli->error) ||
        !run.id) {
        /* It may not have been made yet, so open it afresh next time. */
        store_close(cli->store);
        cli->store = NULL;
        follower->ticks_to_wait = TICKS_BETWEEN_OPENS;
        return 0;
    }
    const RunInfo *seen = &follower->seen;
    if (run.id != seen->id || run.commands != seen->commands || run.played != seen->played) {
        follower->seen = run;
        follower->run_track = track_of_run(cli, run.id);
    }
    return follower->run_track;
}

static bool follow_run(void *context, Deck *deck)
{
    Follower *follower = context;
    follower->ticks_to_wait = max_int(0, follower->ticks_to_wait - 1);
    Id track = follower->ticks_to_wait ? 0 : live_track(follower);
    deck->choice.track = track ? track : follower->resting_track;
    return true;
}

static Id named_track(Cli *cli, Content *content)
{
    if (!cli->arg_count)
        return max_int(title_track(content), 1);
    Id track = content_find(content, KIND_TRACK, cli->args[0]);
    if (!track)
        error_set(&cli->error, STATUS_USAGE, "there is no track '%s'; %s", cli->args[0],
                  content_advice(content, KIND_TRACK, cli->args[0]).text);
    return track;
}

/* A listener who leaves has had enough, which is no failure. */
static bool check_output(Cli *cli, bool was_written)
{
    return was_written || errno == EPIPE ||
           FAIL(&cli->error, STATUS_SYSTEM, "standard output: %s; the music is incomplete",
                strerror(errno));
}

static bool follow(Cli *cli, Id resting_track)
{
    if (!cli_store(cli, STORE_READ))
        return false;
    content_need(cli->content, PART_RULES);
    Follower follower = {.cli = cli, .resting_track = resting_track};
    return check_output(
        cli, broadcast(STDOUT_FILENO, cli->content, LEAD_MS_REMOTE, follow_run, &follower));
}

static bool write_music(Cli *cli)
{
    Content *content = cli_content(cli, PART_MUSIC);
    if (!content)
        return false;
    bool may_be_sound = cli->arg_count && !cli->flags[OPT_FOLLOW] && !cli->flags[OPT_LOOP] &&
                        !content_find(content, KIND_TRACK, cli->args[0]);
    Id sound = may_be_sound ? content_find(content, KIND_SOUND, cli->args[0]) : 0;
    Id track = sound ? 0 : named_track(cli, content);
    if (!track && !sound)
        return false;
    if (isatty(STDOUT_FILENO))
        return FAIL(&cli->error, STATUS_USAGE,
                    "a terminal cannot play WAV; add `| aplay` to listen, or `> FILE.wav` to save");
    signal(SIGPIPE, SIG_IGN);
    if (sound)
        return check_output(cli, wav_write_sound(STDOUT_FILENO, content, sound));
    if (cli->flags[OPT_FOLLOW])
        return follow(cli, track);
    return check_output(cli, wav_write_track(STDOUT_FILENO, content, track, cli->flags[OPT_LOOP]));
}

ExitStatus music_command(Cli *cli)
{
    return write_music(cli) ? STATUS_OK : cli_fail(cli);
}
