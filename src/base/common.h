/* common.h - the few small things that every file uses. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Makes an enum of a list whose rows are X(constant, ...). */
#define AS_CONSTANT(constant, ...) constant,

/* Both ends are included. */
typedef struct {
    int low, high;
} Range;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline Range range_spanning(Range a, Range b)
{
    return (Range){min_int(a.low, b.low), max_int(a.high, b.high)};
}

static inline bool range_holds(Range range, int value)
{
    return value >= range.low && value <= range.high;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* Rounds to the nearest, halves away from zero, and saturates rather than overflowing. */
static inline int percent_of(int value, int percent)
{
    const int64_t limit = 1 << 28;
    int64_t product = (int64_t)value * percent;
    if ((uint64_t)product <= INT32_MAX) /* nearly always, and it needs neither sign nor limit */
        return (int)(((uint32_t)product + 50) / 100);
    int64_t result = (product + (product < 0 ? -50 : 50)) / 100;
    return (int)(result > limit ? limit : result < -limit ? -limit : result);
}

#endif
