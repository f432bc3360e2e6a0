#include "bench/terminal.h"

#include "bench/bench.h"
#include "bench/process.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPLY_MS = 150, BURST_MS = 2000, PATIENCE_MS = 60000 };

Terminal terminal_open(const char *command, const char *home, Pos size)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        bench_fail("there is no pseudo-terminal to be had");
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ioctl(master, TIOCSWINSZ,
          &(struct winsize){.ws_col = (unsigned short)size.x, .ws_row = (unsigned short)size.y});
    Terminal terminal = {command, .master = master, .sent_at = clock_ms()};
    terminal.pid = process_start(command, home, slave, slave);
    close(slave);
    return terminal;
}

static void type(const Terminal *terminal, const char *bytes)
{
    if (write(terminal->master, bytes, strlen(bytes)) < 0)
        bench_fail("'%s' takes no input", terminal->command);
}

/* False once the program has gone. */
static bool take(Terminal *terminal)
{
    char bytes[65536];
    ssize_t length = read(terminal->master, bytes, sizeof bytes - 1);
    if (length <= 0)
        return false;
    terminal->heard_at = clock_ms();
    bytes[length] = '\0';
    size_t unasked =
        terminal->heard.length < 3 ? 0 : terminal->heard.length - 3; /* it may be cut */
    buffer_add(&terminal->heard, bytes);
    for (const char *question = terminal->heard.bytes + unasked;
         (question = strstr(question, "\033[5n")); question++)
        type(terminal, "\033[0n");
    return true;
}

static void release(Terminal *terminal)
{
    close(terminal->master);
    buffer_free(&terminal->heard);
}

void terminal_quit(Terminal *terminal)
{
    type(terminal, "\003");
    while (take(terminal))
        continue;
    process_finish(terminal->pid, terminal->command);
    release(terminal);
}

void terminal_kill(Terminal *terminal)
{
    kill(-terminal->pid, SIGKILL);
    waitpid(terminal->pid, NULL, 0);
    release(terminal);
}

void terminal_send(Terminal *terminal, const char *keys)
{
    buffer_truncate(&terminal->heard, 0);
    terminal->sent_at = terminal->heard_at = clock_ms();
    type(terminal, keys);
}

/* False when none spoke in time. */
static bool hear(Terminal *terminals, int count, int wait_ms)
{
    enum { MOST_TERMINALS = 32 };
    struct pollfd watched[MOST_TERMINALS];
    count = min_int(count, MOST_TERMINALS);
    for (int i = 0; i < count; i++)
        watched[i] = (struct pollfd){terminals[i].master, POLLIN, 0};
    if (poll(watched, count, wait_ms) <= 0)
        return false;
    for (int i = 0; i < count; i++) {
        if (watched[i].revents && !take(&terminals[i]))
            bench_fail("'%s' ended too soon", terminals[i].command);
    }
    return true;
}

void terminals_listen(Terminal *terminals, int count, int quiet_ms, int limit_ms)
{
    double end = clock_ms() + limit_ms;
    for (int left = limit_ms; left > 0 && hear(terminals, count, min_int(quiet_ms, left));)
        left = (int)(end - clock_ms());
}

static const char *past_escape(const char *at)
{
    bool has_parameters = *at == '[';
    if (*at == ']')
        return at + strcspn(at, "\a\033");
    at += has_parameters;
    while (*at >= ' ' && *at < (has_parameters ? '@' : '0'))
        at++;
    return at + (*at != '\0');
}

bool terminal_showed(const Terminal *terminal, const char *text)
{
    Buffer shown = {0};
    for (const char *at = buffer_text(&terminal->heard); *at;) {
        if ((unsigned char)*at > ' ')
            buffer_add_char(&shown, *at);
        at = *at == '\033' ? past_escape(at + 1) : at + 1;
    }
    bool found = shown.length && strstr(shown.bytes, text);
    buffer_free(&shown);
    return found;
}

double terminal_await(Terminal *terminal, const char *text)
{
    while (!terminal_showed(terminal, text)) {
        if (!hear(terminal, 1, PATIENCE_MS) || clock_ms() > terminal->sent_at + PATIENCE_MS)
            bench_fail("'%s' never showed '%s'", terminal->command, text);
        terminals_listen(terminal, 1, QUIET_MS, BURST_MS);
    }
    double ms = terminal->heard_at - terminal->sent_at;
    if (strstr(terminal->heard.bytes, "\033]11;?")) {
        type(terminal, "\033]11;rgb:0000/0000/0000\033\\");
        terminals_listen(terminal, 1, 5 * QUIET_MS, BURST_MS);
    }
    return ms;
}

double terminal_press(Terminal *terminal, const char *keys)
{
    terminals_listen(terminal, 1, 0, BURST_MS);
    terminal_send(terminal, keys);
    if (hear(terminal, 1, REPLY_MS))
        terminals_listen(terminal, 1, QUIET_MS, BURST_MS);
    return terminal->heard_at - terminal->sent_at;
}
