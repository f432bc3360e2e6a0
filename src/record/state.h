/* state.h - a Game as lines of text, driven by game_fields: `= world.party 12 7`. The one codec
 * behind saves, recordings, verifying and the hash. */
#ifndef RECORD_STATE_H
#define RECORD_STATE_H

#include "game/game.h"

/* Appends a line for each field that differs, with its value in `after`. */
void state_write_changes(Buffer *out, const Game *before, const Game *after,
                         const Content *content);

/* The same from the defaults: a keyframe. */
void state_write_all(Buffer *out, const Game *game, const Content *content);

/* Copies the fields, and nothing that is derived from them. */
void state_copy(Game *to, const Game *from);

/* Of the keyframe, so that neither a new field nor a new block changes an old game's hash. */
uint64_t state_hash(const Game *game, const Content *content);

typedef enum {
    OUTCOME_READ,
    OUTCOME_UNKNOWN, /* this release has no such field or event; the error is set too */
    OUTCOME_MALFORMED,
} OutcomeRead;

/* Sets one field, holding numbers to its range. The game needs game_restore before it is used. */
OutcomeRead state_read_field(Game *game, const Content *content, const char *path, char *value,
                             Error *error);

/* How a field is cut into lines: an array by element, and a map by row. */
typedef struct {
    int count; /* 0 for a single value */
    size_t size;
} FieldShape;

static inline FieldShape field_shape(const Field *field)
{
    if (field->type == FIELD_TILES || field->type == FIELD_CELLS)
        return (FieldShape){MAP_MAX_HEIGHT, field->size / MAP_MAX_HEIGHT};
    return (FieldShape){field->count, field->size};
}

/* The nearest cell of the largest map. */
Pos position_clamp(Pos at);

#endif
