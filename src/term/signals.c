#include "term/signals.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { SECONDS_TO_OBEY = 2 };

static const int endings[] = {SIGHUP, SIGINT, SIGTERM, SIGQUIT};
static const int notices[] = {SIGWINCH, SIGTSTP, SIGCONT};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static int channel[2] = {-1, -1};
static struct termios saved_modes;
static const char *volatile saved_farewell;
static volatile sig_atomic_t ending, has_deadline, have_come;

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

static void pass_on(int number)
{
    int saved_errno = errno;
    char byte = (char)number;
    if (write(channel[1], &byte, 1) < 0)
        errno = saved_errno;
    have_come = true;
}

static void pass_on_ending(int number)
{
    ending = number;
    alarm(SECONDS_TO_OBEY);
    pass_on(number);
}

static void restore_terminal(void)
{
    const char *farewell = saved_farewell;
    if (!farewell)
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_modes);
    handle(SIGALRM, SIG_DFL);
    alarm(SECONDS_TO_OBEY);
    if (write(STDOUT_FILENO, farewell, strlen(farewell)) >= 0)
        saved_farewell = NULL;
}

static void die(int number)
{
    restore_terminal();
    handle(number, SIG_DFL);
    raise(number);
}

static void die_stalled(int number)
{
    if (saved_farewell)
        tcsetattr(STDIN_FILENO, TCSANOW, &saved_modes);
    if (has_deadline && !ending)
        _exit(STATUS_SYSTEM);
    number = ending ? ending : number;
    handle(number, SIG_DFL);
    raise(number);
}

/* The terminal is another job's. A game that has been told to end must not stop to wait for it. */
static void stop_in_background(int number)
{
    (void)number;
    if (ending) {
        handle(ending, SIG_DFL);
        raise(ending);
    }
    raise(SIGSTOP);
}

int signals_catch(void)
{
    if (pipe(channel) != 0)
        return -1;
    for (int end = 0; end < 2; end++) {
        fcntl(channel[end], F_SETFL, O_NONBLOCK);
        fcntl(channel[end], F_SETFD, FD_CLOEXEC);
    }
    for (int i = 0; i < COUNT_OF(endings); i++)
        handle(endings[i], pass_on_ending);
    for (int i = 0; i < COUNT_OF(notices); i++)
        handle(notices[i], pass_on);
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        struct sigaction old;
        if (sigaction(crashes[i], NULL, &old) == 0 &&
            old.sa_handler == SIG_DFL) /* not a sanitizer's */
            handle(crashes[i], die);
    }
    handle(SIGALRM, die_stalled);
    handle(SIGTTIN, stop_in_background);
    handle(SIGTTOU, stop_in_background);
    handle(SIGPIPE, SIG_IGN);
    atexit(restore_terminal);
    return channel[0];
}

void signals_release(void)
{
    for (int i = 0; i < COUNT_OF(endings); i++)
        handle(endings[i], SIG_DFL);
    for (int i = 0; i < COUNT_OF(notices); i++)
        handle(notices[i], SIG_DFL);
    if (!ending)
        alarm(0);
    close(channel[0]);
    close(channel[1]);
}

bool signals_have_come(void)
{
    return have_come;
}

int signals_take(void)
{
    char byte;
    have_come = false;
    return read(channel[0], &byte, 1) == 1 ? byte : 0;
}

void signals_set_deadline(int seconds)
{
    has_deadline = true;
    if (!ending)
        alarm((unsigned)seconds);
}

void signals_suspend(bool whole_job)
{
    handle(SIGTSTP, SIG_DFL);
    handle(SIGCONT, SIG_DFL);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, pass_on);
    handle(SIGCONT, pass_on);
}

void signals_guard_terminal(const char *farewell)
{
    if (farewell)
        tcgetattr(STDIN_FILENO, &saved_modes);
    saved_farewell = farewell;
}
