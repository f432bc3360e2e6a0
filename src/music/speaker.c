#include "music/speaker.h"

#include "music/broadcast.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ORDERS_FD = 3, MAX_INHERITED_FD = 1024 };

/* Runs the first that is installed, and tells it to buffer little. */
static const char usual_players[] =
    "for player in 'aplay -q -B 120000' 'paplay --latency-msec=120'"
    " 'play -q --buffer 4096 --ignore-length -t wav -'"
    " 'ffplay -nodisp -autoexit -fflags nobuffer -probesize 32 -'; do"
    " command -v \"${player%% *}\" && exec $player; done";

static const char *chosen_player(void)
{
    const char *command = getenv("SPELLWELD_PLAYER");
    return command && *command ? command : NULL;
}

/* Takes the latest choice that the game has sent. */
static bool read_orders(void *first_track, TrackChoice *choice)
{
    if (!choice->track)
        choice->track = *(const Id *)first_track;
    ssize_t length;
    while ((length = recv(ORDERS_FD, choice, sizeof *choice, MSG_DONTWAIT)) > 0)
        continue;
    return length < 0 && (errno == EAGAIN || errno == EINTR);
}

/* Lets go of the game's terminal, store and signal handlers. */
static void leave_game(int orders)
{
    dup2(orders, ORDERS_FD);
    fcntl(ORDERS_FD, F_SETFD, FD_CLOEXEC);
    int nowhere = open("/dev/null", O_RDWR);
    for (int fd = 0; fd < ORDERS_FD; fd++)
        dup2(nowhere, fd);
    for (int fd = ORDERS_FD + 1; fd < MAX_INHERITED_FD; fd++)
        close(fd);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static _Noreturn void run_speaker(int orders, Content *content, Id track)
{
    leave_game(orders);
    /* NOLINTNEXTLINE(cert-env33-c): the user's own command, which is meant for a shell */
    FILE *player = popen(chosen_player() ? chosen_player() : usual_players, "w");
    signal(SIGPIPE, SIG_IGN);
    content_need(content, PART_MUSIC);
    _exit(!player || !broadcast(fileno(player), content, read_orders, &track));
}

/* The speaker is a grandchild, so there is nothing to reap later. If it cannot be started, its
 * end of the socket closes just as if it had died. */
static bool start(Speaker *speaker, Content *content, Id track)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        if (fork() == 0)
            run_speaker(ends[1], content, track);
        _exit(0);
    }
    close(ends[1]);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    *speaker = (Speaker){.state = SPEAKER_ON, .socket = ends[0], .track = track};
    return true;
}

static bool send_order(Speaker *speaker, Id track)
{
    struct pollfd hangup = {.fd = speaker->socket, .events = POLLIN};
    if (poll(&hangup, 1, 0) > 0)
        return false;
    if (track == speaker->track && !speaker->rewind)
        return true;
    TrackChoice choice;
    memset(&choice, 0, sizeof choice); /* its padding is sent too */
    choice.track = track;
    choice.rewind = speaker->rewind;
    if (send(speaker->socket, &choice, sizeof choice, MSG_DONTWAIT | MSG_NOSIGNAL) > 0) {
        speaker->track = track;
        speaker->rewind = false;
    }
    return true;
}

const char *speaker_play(Speaker *speaker, Content *content, Id track)
{
    if (!track)
        speaker_stop(speaker);
    if (!track || speaker->state == SPEAKER_BROKEN)
        return NULL;
    if (speaker->state == SPEAKER_OFF ? start(speaker, content, track) : send_order(speaker, track))
        return NULL;
    speaker_stop(speaker);
    speaker->state = SPEAKER_BROKEN;
    return chosen_player()
               ? "The music player has stopped; check SPELLWELD_PLAYER."
               : "No music player works here; install aplay, or name one in SPELLWELD_PLAYER.";
}

void speaker_stop(Speaker *speaker)
{
    if (speaker->state == SPEAKER_ON)
        close(speaker->socket);
    *speaker = (Speaker){0};
}
