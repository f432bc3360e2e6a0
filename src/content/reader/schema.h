/* schema.h - how a kind of block describes its keys, so that one reader serves them all. */
#ifndef CONTENT_READER_SCHEMA_H
#define CONTENT_READER_SCHEMA_H

#include "content/content.h"

typedef struct Reader Reader;
typedef struct Key Key;

typedef enum {
    VALUE_TEXT,    /* const char *, "" by default */
    VALUE_NUMBER,  /* int from min to max; a % may follow */
    VALUE_RANGE,   /* Range within min and max: 3..5, or one number */
    VALUE_SWEEP,   /* the same, but it may run downward */
    VALUE_FLAG,    /* bool: yes or no; among arguments, its name alone */
    VALUE_COLOR,   /* Rgb: #rrggbb */
    VALUE_GLYPH,   /* int: one printable ASCII character */
    VALUE_NAME,    /* int: an index into `names` */
    VALUE_NAMES,   /* int: a bit for each of `names` given */
    VALUE_REF,     /* Id of a block of `kind` */
    VALUE_PICTURE, /* Picture between two lines of """; at most `max` wide and high */
    VALUE_ARGS,    /* a struct of `size`, filled from words by `args` */
    VALUE_PHRASE,  /* the same after one of `phrases`, whose index goes in the first int; `args`
                    * are those that all phrases share */
    VALUE_CUSTOM,  /* a struct of `size`, filled by `parse` */
} ValueType;

enum {
    IS_REQUIRED = 1,
    IS_REPEATED = 2, /* a LIST with an item for each line of this key */
    IS_LISTED = 4,   /* a LIST with an item for each word, on one line or several */
    IS_BARE = 8,     /* an argument known by its place, not by its name */
    IS_COSMETIC = 16 /* left out of the rules' hash, as text, colours and art always are */
};

/* A verb, perk or pass: "inflict chilled for 2 at 60%". */
typedef struct {
    const char *name;
    const Key *args; /* may be NULL */
} Phrase;

/* Makes a table of them from a list whose rows are X(constant, name, arguments). */
#define AS_PHRASE(constant, name, arguments) {name, arguments},

/* Tables of keys, phrases and names end with an empty row. */
struct Key {
    const char *name;
    uint32_t offset, size;
    ValueType type;
    int flags;
    int min, max;
    int fallback; /* the default of a number, range, flag, colour, glyph or name */
    Kind kind;
    const Key *args;
    union { /* every process holds its own copy of these tables, so a row is kept small */
        const char *const *names;
        const Phrase *phrases;
        void (*parse)(Reader *reader, const char *text, void *value);
    };
};

/* Starts a row: {KEY(Spell, cost, "cost", VALUE_NUMBER), .max = 99}. */
#define KEY(Type, member, key_name, value_type) \
    .name = (key_name), .offset = offsetof(Type, member), .type = (value_type)

typedef struct {
    const char *name;
    Part part;
    size_t size;
    const Key *keys;
    /* Both are optional, and run only once every block of the part has been read without fault.
     * `check` tests what one key cannot and may fill derived members; `check_all` runs after it. */
    void (*check)(Reader *reader, void *block);
    void (*check_all)(Reader *reader, Content *content);
} KindSpec;

#define KIND_DECLARATION(constant, spec) extern const KindSpec spec;
KINDS(KIND_DECLARATION)
#undef KIND_DECLARATION

const KindSpec *kind_spec(Kind kind);

/* For `parse` and `check` functions. A fault is placed at the line being read, or at the heading
 * of the block being checked, unless reader_point_at chose another place. */
Content *reader_content(Reader *reader);
void reader_point_at(Reader *reader, const Block *block, int line);
void reader_fault(Reader *reader, const char *format, ...) PRINTF_LIKE(2);

/* A compiled pattern that lasts as long as the reader. Requires: expression is a literal. */
struct Pattern *reader_pattern(Reader *reader, const char *expression);

/* Adds a custom value that affects play to the rules' hash. */
void reader_hash(Reader *reader, int64_t number);

#endif
