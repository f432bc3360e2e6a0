/* field.h - how a struct of game state describes itself, so that one codec saves, replays, checks
 * and hashes all of it. Each struct's table stands beside it; game_fields is the root.
 *
 * Names are the stored format. Every default is zero, so a new field must mean "as before" at
 * zero; renaming or removing a field takes a migration. */
#ifndef CONTENT_FIELD_H
#define CONTENT_FIELD_H

#include "base/common.h"
#include "base/id.h"

typedef enum {
    FIELD_INT,     /* int from min to max, which hold 0 and make it safe to use */
    FIELD_FLAG,    /* bool */
    FIELD_WORD,    /* uint64_t */
    FIELD_NAME,    /* an enum, stored as one of `names` */
    FIELD_ID,      /* Id of `kind`, stored by its id */
    FIELD_POS,     /* Pos within the largest map */
    FIELD_TEXT,    /* char[size] of printable UTF-8, padded with NULs */
    FIELD_TILES,   /* Map.tiles */
    FIELD_CELLS,   /* CellSet */
    FIELD_PATCHES, /* Patches */
    FIELD_STRUCT,  /* described by `fields` */
} FieldType;

/* A table ends with an empty row. */
typedef struct Field {
    const char *name;
    size_t offset, size; /* the size of one element */
    int count;           /* of an array; 0 for a single value */
    FieldType type;
    int min, max;
    Kind kind;
    const char *const *names;
    const struct Field *fields;
} Field;

#define FIELD(Type, member, field_type)                                                   \
    .name = #member, .offset = offsetof(Type, member), .size = sizeof((Type *)0)->member, \
    .type = (field_type)

#define FIELD_ARRAY(Type, member, field_type)                                                \
    .name = #member, .offset = offsetof(Type, member), .size = sizeof((Type *)0)->member[0], \
    .count = COUNT_OF(((Type *)0)->member), .type = (field_type)

/* The largest turn, round, gold or tally that a stored game may hold. */
enum { FIELD_LARGEST = 1000000000 };

extern const Field rng_fields[];

#endif
