/* pty.h - the program on a real pseudo-terminal, with libvterm as the screen. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "base/buffer.h"
#include "base/clock.h"
#include "base/color.h"
#include "base/geometry.h"

#include <sys/types.h>

/* Zeroes mean an 80x24 terminal with a black background, which answers questions. */
typedef struct {
    int width, height;
    Rgb paper;
    bool silent;
} PtyOptions;

typedef struct {
    pid_t pid;
    int master, slave;
    PtyOptions options;
    struct VTerm *vterm;
    Buffer output; /* every byte that the program sent; truncate it as you like */
    Buffer text;
    bool cursor_shown, alternate_screen, mouse;
    bool ended;
    int status;
} Pty;

typedef struct {
    int glyph;
    Rgb fg, bg;
    bool bold, reverse;
} PtyCell;

/* Runs a command line as shell() does, with TERM=xterm-256color and LANG=C.UTF-8. Begin the last
 * command with `exec` if you need its pid or its signals. */
#define pty_open(...) pty_open_with((PtyOptions){0}, __VA_ARGS__)
Pty *pty_open_with(PtyOptions options, const char *format, ...) PRINTF_LIKE(2);

/* Kills the program if it is still running. */
void pty_close(Pty *pty);

/* Sends bytes in one write: "\r" is Enter, "\033" Escape, "\033[A" Up. */
void pty_type(Pty *pty, const char *bytes);
void pty_click(Pty *pty, Pos pos);
void pty_resize(Pty *pty, int width, int height);

/* Each reads until the screen shows the text, or no longer does, and fails the test with a copy of
 * the screen after ten seconds. */
#define pty_expect(pty, text) pty_await(pty, text, true, __FILE__, __LINE__)
#define pty_expect_gone(pty, text) pty_await(pty, text, false, __FILE__, __LINE__)
#define pty_expect_title(pty) pty_expect(pty, "q Quit") /* past its bare first frame */
void pty_await(Pty *pty, const char *text, bool shown, const char *file, int line);

/* Reads until nothing has come for this long, or for ten seconds. */
void pty_settle(Pty *pty, int quiet_ms);

/* Reads whatever comes first within this time. False if nothing did. */
bool pty_read(Pty *pty, int wait_ms);

/* Waits for the program to end: its status, or 128 plus a signal. */
int pty_wait(Pty *pty);

/* Closes the terminal under the program, as a dropped link does. */
void pty_hang_up(Pty *pty);

/* The screen as lines of UTF-8, valid until the next call. */
const char *pty_text(Pty *pty);
bool pty_shows(Pty *pty, const char *text);

/* Where the text first starts. It is waited for, since a frame may come in pieces. */
Pos pty_find(Pty *pty, const char *text);
PtyCell pty_cell(Pty *pty, Pos pos);
Pos pty_cursor(Pty *pty);

/* Line editing, echo, the cursor, the main screen and the mouse are all as a shell wants them. */
bool pty_is_restored(Pty *pty);

#endif
