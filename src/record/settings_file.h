/* settings_file.h - a file of `name: value` lines that somebody typed, such as keys or limits. */
#ifndef RECORD_SETTINGS_FILE_H
#define RECORD_SETTINGS_FILE_H

#include "base/error.h"

/* The value may be changed. An error needs no place: the file and line are put before it. */
typedef bool SettingTaker(void *context, const char *name, char *value, int line, Error *error);

/* An equals sign or a space will do for the colon, and # starts a comment. It stops at the first
 * fault. */
bool settings_file_read(const char *path, SettingTaker *take, void *context, Error *error);

#endif
