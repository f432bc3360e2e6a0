#include "support/pty.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/check.h"
#include "support/program.h"
#include "ui/widgets/glyph.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

enum { PATIENCE_MS = 10000 };

static void answer(const char *bytes, size_t length, void *context)
{
    const Pty *pty = context;
    if (!pty->options.silent && !pty->ended)
        assert_int_equal(write(pty->master, bytes, length), length);
}

/* libvterm answers other questions itself, but not this one. */
static void answer_paper(Pty *pty, const char *received)
{
    Rgb paper = pty->options.paper;
    char reply[64];
    int length = snprintf(reply, sizeof reply, "\033]11;rgb:%04x/%04x/%04x\033\\",
                          rgb_red(paper) * 257, rgb_green(paper) * 257, rgb_blue(paper) * 257);
    if (strstr(received, "\033]11;?"))
        answer(reply, (size_t)length, pty);
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    Pty *pty = context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_shown = value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        pty->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void start_screen(Pty *pty)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};

    pty->vterm = vterm_new(pty->options.height, pty->options.width);
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, answer, pty);
    VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, 1);
    Rgb own = pty->options.paper;
    uint8_t grey = rgb_luma(own) < 128 ? 229 : 0;
    VTermColor ink, paper;
    vterm_color_rgb(&ink, grey, grey, grey);
    vterm_color_rgb(&paper, (uint8_t)rgb_red(own), (uint8_t)rgb_green(own), (uint8_t)rgb_blue(own));
    vterm_state_set_default_colors(vterm_obtain_state(pty->vterm), &ink, &paper);
    vterm_screen_reset(screen, 1);
}

static void set_size(const Pty *pty)
{
    struct winsize size = {.ws_row = (unsigned short)pty->options.height,
                           .ws_col = (unsigned short)pty->options.width};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

static Pty *start(PtyOptions options, const char *command)
{
    Pty *pty = memory_new(sizeof *pty);
    pty->options = options;
    pty->options.width = options.width ? options.width : 80;
    pty->options.height = options.height ? options.height : 24;
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    set_size(pty);
    start_screen(pty);

    const char *folder = scratch_folder(), *program = program_path();
    pty->pid = fork();
    if (pty->pid == 0) {
        signal(SIGINT, SIG_DFL); /* a shell leaves it ignored in a background job */
        setsid();
        ioctl(pty->slave, TIOCSCTTY, 0);
        for (int descriptor = 0; descriptor < 3; descriptor++)
            dup2(pty->slave, descriptor);
        execlp(
            "sh", "sh", "-c",
            "unset XDG_DATA_HOME XDG_CONFIG_HOME SPELLWELD_SAVE_DIR NO_COLOR COLORTERM COLORFGBG "
            "LC_ALL LC_CTYPE; export REPO=\"$PWD\" HOME=\"$1\" PATH=\"${2%/*}:$PATH\" "
            "TERM=xterm-256color LANG=C.UTF-8; cd && exec sh -c \"$3\"",
            "sh", folder, program, command, (char *)NULL);
        _exit(127);
    }
    return pty;
}

Pty *pty_open_with(PtyOptions options, const char *format, ...)
{
    char command[8192];
    FORMAT_INTO(command, format);
    return start(options, command);
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
        close(pty->slave);
    }
    pty->master = pty->slave = -1;
}

void pty_close(Pty *pty)
{
    if (!pty->ended) {
        kill(-pty->pid, SIGKILL);
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    vterm_free(pty->vterm);
    buffer_free(&pty->output);
    buffer_free(&pty->text);
    free(pty);
}

void pty_type(Pty *pty, const char *bytes)
{
    assert_int_equal(write(pty->master, bytes, strlen(bytes)), strlen(bytes));
}

void pty_click(Pty *pty, Pos pos)
{
    vterm_mouse_move(pty->vterm, pos.y, pos.x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, 1, false, VTERM_MOD_NONE);
}

void pty_resize(Pty *pty, int width, int height)
{
    pty->options.width = width;
    pty->options.height = height;
    vterm_set_size(pty->vterm, height, width);
    set_size(pty);
}

bool pty_read(Pty *pty, int wait_ms)
{
    char bytes[65536];
    struct pollfd watched = {pty->master, POLLIN, 0};
    ssize_t length = poll(&watched, 1, wait_ms) > 0 ? read(pty->master, bytes, sizeof bytes) : 0;
    if (length <= 0)
        return false;
    buffer_add_bytes(&pty->output, bytes, (size_t)length);
    answer_paper(pty, pty->output.bytes + pty->output.length - length);
    vterm_input_write(pty->vterm, bytes, (size_t)length);
    return true;
}

void pty_settle(Pty *pty, int quiet_ms)
{
    for (int64_t end = monotonic_ms() + PATIENCE_MS;
         monotonic_ms() < end && pty_read(pty, quiet_ms);)
        continue;
}

/* A frame may come in pieces, or be followed by a repaint, so the screen must also have paused. */
void pty_await(Pty *pty, const char *text, bool shown, const char *file, int line)
{
    int64_t end = monotonic_ms() + PATIENCE_MS;
    for (bool met = false; pty_read(pty, met ? 2 : 10) || !met;) {
        met = pty_shows(pty, text) == shown;
        if (monotonic_ms() < end)
            continue;
        if (met)
            return;
        fprintf(stderr, "%s'%s' %s\n", pty_text(pty), text, shown ? "never came" : "never went");
        _fail(file, line);
    }
}

int pty_wait(Pty *pty)
{
    int status = 0;
    for (int64_t end = monotonic_ms() + PATIENCE_MS; !pty->ended; pty_read(pty, 2)) {
        if (monotonic_ms() > end)
            fail_msg("the program never ended:\n%s", pty_text(pty));
        pty->ended = waitpid(pty->pid, &status, WNOHANG) == pty->pid;
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    pty_settle(pty, 2);
    return pty->status;
}

static Rgb color_of(const VTermScreen *screen, VTermColor color)
{
    vterm_screen_convert_color_to_rgb(screen, &color);
    return rgb(color.rgb.red, color.rgb.green, color.rgb.blue);
}

PtyCell pty_cell(Pty *pty, Pos pos)
{
    const VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    VTermScreenCell cell;
    assert_true(vterm_screen_get_cell(screen, (VTermPos){pos.y, pos.x}, &cell));
    return (PtyCell){(int)cell.chars[0] > 0 ? (int)cell.chars[0] : ' ', color_of(screen, cell.fg),
                     color_of(screen, cell.bg), cell.attrs.bold, cell.attrs.reverse};
}

const char *pty_text(Pty *pty)
{
    buffer_truncate(&pty->text, 0);
    for (int y = 0; y < pty->options.height; y++) {
        for (int x = 0; x < pty->options.width; x++) {
            char bytes[5];
            int glyph = pty_cell(pty, (Pos){x, y}).glyph;
            text_encode(glyph, bytes);
            buffer_add(&pty->text, bytes);
            x += glyph_columns(glyph) - 1;
        }
        buffer_add_char(&pty->text, '\n');
    }
    return buffer_text(&pty->text);
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_text(pty), text);
}

Pos pty_find(Pty *pty, const char *text)
{
    if (!pty_shows(pty, text))
        pty_expect(pty, text);
    const char *at = pty_text(pty), *found = strstr(at, text);
    Pos pos = {0, 0};
    while (found && at < found)
        pos = text_next(&at) == '\n' ? (Pos){0, pos.y + 1} : (Pos){pos.x + 1, pos.y};
    return pos;
}

Pos pty_cursor(Pty *pty)
{
    VTermPos pos;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &pos);
    return (Pos){pos.col, pos.row};
}

bool pty_is_restored(Pty *pty)
{
    const tcflag_t cooked = ICANON | ECHO | ISIG;
    struct termios modes;
    return tcgetattr(pty->master, &modes) == 0 && (modes.c_lflag & cooked) == cooked &&
           pty->cursor_shown && !pty->alternate_screen && !pty->mouse;
}
