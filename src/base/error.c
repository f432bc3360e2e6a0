#include "base/error.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

void error_set(Error *error, ExitStatus status, const char *format, ...)
{
    /* A copy, so that the old message may be one of the arguments. */
    char message[sizeof error->message];
    FORMAT_INTO(message, format);
    text_make_safe(message);
    error->status = status;
    memcpy(error->message, message, strlen(message) + 1);
}

ExitStatus error_report(const Error *error)
{
    fprintf(stderr, "spellweld: %s\n", error->message);
    return error->status;
}
