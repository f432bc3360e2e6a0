#include "support/program.h"

#include "base/buffer.h"
#include "base/text.h"
#include "support/check.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[] = "/tmp/spellweld-test-XXXXXX";
static pid_t scratch_owner;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (!scratch_owner) {
        assert_non_null(mkdtemp(scratch));
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return scratch;
}

static FILE *scratch_open(const char *name, const char *mode)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    FILE *file = fopen(path, mode);
    if (!file) {
        perror(path);
        abort();
    }
    return file;
}

void scratch_write(const char *name, const char *text)
{
    FILE *file = scratch_open(name, "wb");
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static const char *slurp(const char *name, Buffer *into)
{
    FILE *file = scratch_open(name, "rb");
    char chunk[65536];
    buffer_truncate(into, 0);
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file));)
        buffer_add_bytes(into, chunk, length);
    fclose(file);
    return buffer_text(into);
}

const char *program_path(void)
{
    static char path[PATH_MAX];
    const char *given = getenv("SPELLWELD");
    if (!path[0])
        assert_non_null(realpath(given ? given : "spellweld", path));
    return path;
}

const Result *shell(const char *format, ...)
{
    static Buffer out, err;
    static Result result;
    char command[8192];
    FORMAT_INTO(command, format);

    const char *folder = scratch_folder(), *program = program_path();
    pid_t child = fork();
    if (child == 0) {
        execlp("sh", "sh", "-c",
               "unset XDG_DATA_HOME XDG_CONFIG_HOME SPELLWELD_SAVE_DIR NO_COLOR COLORTERM; "
               "export REPO=\"$PWD\" HOME=\"$1\" PATH=\"${2%/*}:$PATH\"; "
               "cd && exec sh -c \"$3\" >.out 2>.err </dev/null",
               "sh", folder, program, command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    result.out = slurp(".out", &out);
    result.out_length = out.length;
    result.err = slurp(".err", &err);
    return &result;
}
