/* source.h - the text of data files, built in or from a mod's folder. */
#ifndef CONTENT_READER_SOURCE_H
#define CONTENT_READER_SOURCE_H

#include "base/error.h"
#include "base/memory.h"

enum { MOD_MAX_BYTES = 8 << 20, MOD_MAX_FILES = 1000 };

typedef struct {
    const char *name; /* relative to data/ or to the mod's folder */
    const char *text; /* lines end in LF; a NUL follows the last byte */
    size_t length;
    bool from_mod;
} Source;

/* Made from data/ by tools/embed.sh. */
extern const Source builtin_sources[];
extern const int builtin_source_count;

/* A zeroed Mod is empty. */
typedef struct {
    Source *sources;
    int count, capacity;
    size_t bytes;
    const char *folder; /* for messages; NULL when the text came from a run */
    Arena arena;
} Mod;

/* Copies one file's text, without its byte order mark and with LF line ends. Fails past the
 * limits above. */
bool mod_add(Mod *mod, const char *name, const char *text, size_t length, Error *error);

/* Adds every .txt file in and below a folder, in the order of their names. */
bool mod_read_folder(Mod *mod, const char *folder, Error *error);
void mod_free(Mod *mod);

#endif
