/* reader.h - what the files that read data share. Nothing outside content/ includes it. */
#ifndef CONTENT_READER_READER_H
#define CONTENT_READER_READER_H

#include "base/words.h"
#include "content/reader/pattern.h"
#include "content/reader/schema.h"

enum { READER_MAX_PATTERNS = 48, READER_MAX_FAULTS = 200, READER_MAX_ALIASES = 500 };

#define SEE_THE_MANUAL "see 'man spellweld-data'"

struct Reader {
    Content *content;
    Buffer *faults; /* NULL once loading is over */
    int fault_count;
    const Source *source;
    int line;
    bool hashing;
    uint64_t hash; /* of the block being read */
    struct ModAlias *aliases;
    int alias_count, alias_capacity;
    struct {
        const char *expression;
        Pattern *pattern;
    } patterns[READER_MAX_PATTERNS];
};

void reader_free(Reader *reader);

/* Steps through a source a line at a time. */
typedef struct {
    const char *next, *end;
    int number; /* of the line last returned */
    Span line;  /* as written, but for trailing spaces */
    Span text;  /* without leading spaces too */
} Lines;

bool lines_next(Lines *lines);
bool lines_at_heading(const Lines *lines);
bool lines_at_comment(const Lines *lines);

/* True for a line that ends in """: it opens a picture, or closes the open one. */
bool lines_at_fence(const Lines *lines);

/* False, after reporting it, for a line that is too long or not clean text. */
bool reader_accepts_line(Reader *reader, const Lines *lines);

/* Names every block. */
void headings_read(Reader *reader);

void block_read(Reader *reader, Kind kind, Id id);

size_t value_size(const Key *key);
void values_default(const Key *keys, void *owner);

/* May change text. */
void value_read(Reader *reader, const Key *key, char *text, void *value);

const Key *key_find(const Key *keys, const char *name);
bool key_affects_play(const Key *key);

#endif
