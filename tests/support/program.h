/* program.h - runs the built program as a user's shell would. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include "base/common.h"

typedef struct {
    int status; /* 128 plus the signal when killed */
    const char *out, *err;
    size_t out_length;
} Result;

/* Runs a command line with sh in the scratch folder, which is also HOME. `spellweld` on its PATH
 * is the program under test, and $REPO the checkout. The result is valid until the next call. */
const Result *shell(const char *format, ...) PRINTF_LIKE(1);

/* A folder that is made on first use and removed when the test program ends. */
const char *scratch_folder(void);

/* Writes a file in the scratch folder. */
void scratch_write(const char *name, const char *text);

/* The absolute path of the program under test. */
const char *program_path(void);

#endif
