/* check.h - cmocka, and the assertions that it lacks. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Defines a test; list it in main with cmocka_unit_test. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* For signed numbers: cmocka's own range check is unsigned. */
#define assert_between(value, low, high) check_between(value, low, high, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, const char *file, int line);
void check_between(int64_t value, int64_t low, int64_t high, const char *file, int line);

#endif
