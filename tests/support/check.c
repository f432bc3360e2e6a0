#include "support/check.h"

#include <inttypes.h>

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("expected \"%s\" in:\n%s\n", part, text ? text : "(null)");
    _fail(file, line);
}

void check_between(int64_t value, int64_t low, int64_t high, const char *file, int line)
{
    if (value >= low && value <= high)
        return;
    print_error("%" PRId64 " is not within %" PRId64 "..%" PRId64 "\n", value, low, high);
    _fail(file, line);
}
