/* terminal.h - a program on a pseudo-terminal that keeps no screen, so that reading costs next to
 * nothing. Like xterm, it answers questions about its status and its black background. */
#ifndef BENCH_TERMINAL_H
#define BENCH_TERMINAL_H

#include "base/buffer.h"
#include "base/geometry.h"

#include <sys/types.h>

#define SMALL_SCREEN ((Pos){80, 24})
#define LARGE_SCREEN ((Pos){160, 45})

/* A pause this long ends the answer to a key. */
enum { QUIET_MS = 10 };

typedef struct {
    const char *command;
    pid_t pid;
    int master;
    double sent_at, heard_at; /* the last key or the launch, and the last byte since */
    Buffer heard;             /* since then */
} Terminal;

/* As process_start. */
Terminal terminal_open(const char *command, const char *home, Pos size);

/* The first presses Ctrl-C and requires a clean exit; the second sends SIGKILL. */
void terminal_quit(Terminal *terminal);
void terminal_kill(Terminal *terminal);

/* Starts the clock and the count of bytes afresh. The keys may be "". */
void terminal_send(Terminal *terminal, const char *keys);

/* Reads from them all until none has spoken for quiet_ms, or for limit_ms. */
void terminals_listen(Terminal *terminals, int count, int quiet_ms, int limit_ms);

/* Whether text was heard, leaving out escape sequences and spaces. */
bool terminal_showed(const Terminal *terminal, const char *text);

/* Reads until the text has come and a pause has followed. Returns the time to the last byte.
 * As over a link, the background is told only after that. */
double terminal_await(Terminal *terminal, const char *text);

/* Sends keys and reads the answer. Returns the time to its last byte, or 0 when none came. */
double terminal_press(Terminal *terminal, const char *keys);

#endif
