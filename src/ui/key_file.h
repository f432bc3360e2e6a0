/* key_file.h - a player's own keys, one action a line: "lightsoff: q Ctrl-D". */
#ifndef UI_KEY_FILE_H
#define UI_KEY_FILE_H

#include "ui/keys.h"

/* Each line replaces an action's keys, and takes them from any action that had them by default.
 * On a fault the keys are left as they were. */
bool key_file_read(Keys *keys, const char *path, Error *error);

#endif
