/* data.h - content for tests. */
#ifndef SUPPORT_DATA_H
#define SUPPORT_DATA_H

#include "content/content.h"

/* All the built-in data, loaded once and shared. */
Content *builtin_content(void);

/* The built-in data under a one-file mod; fails the test on a fault. Free it. */
Content *content_with(const char *mod_text);

/* The faults in a one-file mod named test.txt; valid until the next call. */
const char *faults_in(const char *mod_text);

/* Fails the test when there is no such block. */
Id id_of(const Content *content, Kind kind, const char *name);

#endif
