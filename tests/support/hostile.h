/* hostile.h - gives any bytes to a reader and then uses whatever it accepted, as the fuzzers do.
 * Each must return, quickly and without a sanitizer's report. */
#ifndef SUPPORT_HOSTILE_H
#define SUPPORT_HOSTILE_H

#include "content/content.h"

/* The built-in data, loaded without the test library. */
Content *hostile_content(void);

/* These say whether the reader took all of it. */
bool hostile_script(const char *bytes, size_t length);
bool hostile_recording(const char *bytes, size_t length);
bool hostile_data(const char *bytes, size_t length);

#endif
