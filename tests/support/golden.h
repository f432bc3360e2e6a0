/* golden.h - whole runs by the built-in players, which must come out the same everywhere. It needs
 * nothing but the rules and PCRE2, so that it builds for other processors. */
#ifndef SUPPORT_GOLDEN_H
#define SUPPORT_GOLDEN_H

#include "content/content.h"

/* The text of tests/determinism/golden.txt. */
void golden_write(Buffer *out, const Content *content);

#endif
