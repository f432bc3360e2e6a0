/* error.h - a failure on its way to the user: one line and an exit status. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/common.h"

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, /* a divergence, a failed expect, a refusal, faults in a check */
    STATUS_USAGE = 2,  /* bad usage or a malformed file */
    STATUS_SYSTEM = 3, /* the store, the terminal or an output */
} ExitStatus;

typedef struct {
    ExitStatus status;
    char message[1024]; /* "FILE:LINE: what is wrong; what to do", safe to print */
} Error;

void error_set(Error *error, ExitStatus status, const char *format, ...) PRINTF_LIKE(3);

/* For `return FAIL(error, status, ...)` from a function that returns success. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

/* Prints "spellweld: message" to standard error and returns the status. */
ExitStatus error_report(const Error *error);

#endif
