#include "music/speaker.h"

#include "music/broadcast.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ORDERS_FD = 3, MAX_INHERITED_FD = 1024 };

/* Each is told to buffer little. */
static const char *const usual_players[] = {
    "aplay -q -B 80000",
    "paplay --latency-msec=80",
    "play -q --buffer 4096 --ignore-length -t wav -",
    "ffplay -nodisp -autoexit -fflags nobuffer -probesize 32 -",
};

/* What the game sends, always whole. */
typedef struct {
    bool is_sound;
    Happening happening;
    TrackChoice choice;
    Softening softening;
} SpeakerOrder;

static const char *chosen_player(void)
{
    const char *command = getenv("SPELLWELD_PLAYER");
    return command && *command ? command : NULL;
}

static bool is_installed(const char *command)
{
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        int length = (int)strcspn(folder, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%.*s", length, folder, (int)strcspn(command, " "),
                 command);
        if (access(path, X_OK) == 0)
            return true;
        folder += length + (folder[length] == ':');
    }
    return false;
}

static const char *find_player(void)
{
    const char *player = chosen_player();
    for (int i = 0; !player && i < COUNT_OF(usual_players); i++)
        player = is_installed(usual_players[i]) ? usual_players[i] : NULL;
    return player;
}

bool speaker_has_player(void)
{
    return find_player();
}

static bool read_orders(void *context, Deck *deck)
{
    (void)context;
    SpeakerOrder order;
    ssize_t length;
    while ((length = recv(ORDERS_FD, &order, sizeof order, MSG_DONTWAIT)) == sizeof order) {
        Id sound = order.is_sound ? sound_effect_for(deck->content, &order.happening) : 0;
        if (sound)
            deck_sound(deck, sound);
        if (!order.is_sound) {
            deck->choice = order.choice;
            deck->softening = order.softening;
        }
    }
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

static _Noreturn void run_speaker(int orders, Content *content)
{
    leave_game(orders);
    const char *command = find_player();
    /* NOLINTNEXTLINE(cert-env33-c): the user's own command, which is meant for a shell */
    FILE *player = command ? popen(command, "w") : NULL;
    signal(SIGPIPE, SIG_IGN);
    content_need(content, PART_MUSIC);
    poll(&(struct pollfd){ORDERS_FD, POLLIN, 0}, 1, -1); /* start() makes sure of a first order */
    _exit(!player || !broadcast(fileno(player), content, LEAD_MS_LOCAL, read_orders, NULL));
}

/* The speaker is a grandchild, so there is nothing to reap later. If it cannot be started, its
 * end of the socket closes just as if it had died. */
static bool start(Speaker *speaker, Content *content)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        if (fork() == 0)
            run_speaker(ends[1], content);
        _exit(0);
    }
    close(ends[1]);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    *speaker = (Speaker){.state = SPEAKER_ON, .socket = ends[0], .rewind = true};
    return true;
}

static bool send_order(const Speaker *speaker, const SpeakerOrder *order)
{
    return send(speaker->socket, order, sizeof *order, MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
}

/* False if the speaker has died. */
static bool send_choice(Speaker *speaker, Id track, Softening softening)
{
    struct pollfd hangup = {.fd = speaker->socket, .events = POLLIN};
    if (poll(&hangup, 1, 0) > 0)
        return false;
    if (track == speaker->track && !speaker->rewind &&
        softening.music == speaker->softening.music &&
        softening.sounds == speaker->softening.sounds)
        return true;
    SpeakerOrder order;
    memset(&order, 0, sizeof order); /* its padding is sent too */
    order.choice.track = track;
    order.choice.rewind = speaker->rewind;
    order.softening = softening;
    if (send_order(speaker, &order))
        *speaker = (Speaker){SPEAKER_ON, speaker->socket, track, .softening = softening};
    return true;
}

void speaker_sound(const Speaker *speaker, const Happening *happening)
{
    SpeakerOrder order;
    memset(&order, 0, sizeof order);
    order.is_sound = true;
    order.happening = *happening;
    if (speaker->state == SPEAKER_ON)
        send_order(speaker, &order);
}

const char *speaker_play(Speaker *speaker, Content *content, Id track, Softening softening)
{
    if (speaker->state == SPEAKER_BROKEN ||
        ((speaker->state == SPEAKER_ON || start(speaker, content)) &&
         send_choice(speaker, track, softening)))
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
