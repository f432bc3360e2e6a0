/* source.h - the text of data files, built in or from a mod's folder. */
#ifndef CONTENT_READER_SOURCE_H
#define CONTENT_READER_SOURCE_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/id.h"
#include "base/memory.h"

enum { HEADING_ID_SIZE = 44 };
enum { MOD_MAX_BYTES = 8 << 20, MOD_MAX_FILES = 1000, MOD_MAX_LAYERS = 16 };

typedef struct {
    const char *name; /* relative to data/ or to the mod's folder */
    const char *text; /* lines end in LF; a NUL follows the last byte */
    size_t length;
    int layer;          /* 0 is built in, 1 the first mod, 2 the one laid over that */
    const char *folder; /* for messages */
} Source;

/* A [kind id] line. It holds no pointer, so that a table of them costs nothing to load. */
typedef struct {
    int source, line, body; /* the last is where the next line starts */
    char id[HEADING_ID_SIZE];
} Heading;

/* An id that a block once had. */
typedef struct {
    const char *name;
    Id id;
} Alias;

/* Those of one kind. */
typedef struct {
    const char *kind;
    int count;
    const Heading *by_id;    /* the first is blank */
    const uint16_t *by_name; /* Ids, in the order of their names */
    const Alias *aliases;    /* the last is blank */
} Headings;

/* Made from data/ by tools/embed.sh. The last of these is blank. */
extern const Headings builtin_headings[];
extern const Source builtin_sources[];
extern const int builtin_source_count;

/* One mod, or several in a stack. A zeroed Mod is empty. */
typedef struct {
    Source *sources;
    int count, capacity;
    size_t bytes;
    int layers_below; /* under the one that files are now added to */
    Buffer strays;    /* a line for each file that looks like data, but is not named as data */
    Arena arena;
} Mod;

/* Copies one file's text, with LF line ends, plain spaces and no byte order mark. Fails past the
 * limits above. */
bool mod_add(Mod *mod, const char *name, const char *text, size_t length, Error *error);

/* Lays the files that are added from now on over those added before. */
bool mod_next_layer(Mod *mod, Error *error);

/* Adds every .txt file in and below a folder as a new layer, in the order of their names. A README
 * or the like is left out. */
bool mod_read_folder(Mod *mod, const char *folder, Error *error);
void mod_free(Mod *mod);

#endif
