/* piece.h - what furnishes a generated floor: drawn set pieces, and features laid at random. */
#ifndef CONTENT_KINDS_PIECE_H
#define CONTENT_KINDS_PIECE_H

#include "content/reader/schema.h"

enum { PIECE_MAX_SIDE = 40, MAX_FEATURES = 24 };

/* The inside of a room, in tile codes. A space is plain floor that features may cover, and
 * MARK_CHEST, MARK_SCENE and MARK_SPAWNER suggest where those would stand well. */
typedef struct {
    Block block;
    Picture art;
} Piece;

CONTENT_GETTER(piece_of, Piece, KIND_PIECE)

/* Faults once for each row that has anything but spaces, `marks` and tiles that a room may hold. */
bool drawing_check(Reader *reader, Kind kind, const Block *block, const Picture *art,
                   const char *marks);

typedef enum {
    FEATURE_RIVER,   /* from the top of the floor to the bottom, through rock and all */
    FEATURE_LAKE,    /* hollowed out around a room */
    FEATURE_PATCH,   /* a ragged round of the plain floor */
    FEATURE_SCATTER, /* single cells in the open */
    FEATURE_STUD     /* clusters set into the walls */
} FeatureKind;

typedef struct {
    int kind;
    Id tile;
    Range count;
    Range size; /* a river's width, a lake's or patch's radius in rows, a cluster's cells */
    Id shore;
    int bridges;
} Feature;

typedef LIST(Feature) Features;

extern const Phrase feature_phrases[];
extern const Key feature_args[];

/* The row for a `feature:` key. */
#define FEATURES_KEY(Type)                                                      \
    KEY(Type, features, "feature", VALUE_PHRASE),                               \
        .flags = IS_REPEATED, .phrases = feature_phrases, .args = feature_args, \
        .size = sizeof(Feature)

void features_check(Reader *reader, const Features *features);

#endif
