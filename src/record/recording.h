/* recording.h - a whole run in memory, from a file or the store, and a place in it. */
#ifndef RECORD_RECORDING_H
#define RECORD_RECORDING_H

#include "record/header.h"
#include "record/turn.h"

/* What is known of a turn once it has been read. */
typedef struct {
    size_t end; /* of its text */
    int end_line;
    int keyframe; /* the latest, at or before it */
    RulesStamp rules;
    int world_turn;
    Id floor;
    Phase phase;
} TurnMark;

typedef struct {
    Header header;
    Content *content;
    bool owns_content;
    Buffer text;
    size_t body, whole; /* where turn 0 starts, and where the last whole turn ends */
    int header_lines;
    TurnMark *marks; /* one for each turn read so far */
    int count, capacity;
    TurnReader *reader; /* holds the present turn */
    char *file;
    Seed shown_seed; /* if it has a secret, it stands in for the seed of each recording_game */
} Recording;

typedef struct {
    const char *file;
    int lines_before; /* of the file, before the text */
    Content *content; /* borrowed, unless the run needs other content */
    bool imposed;     /* its mod applies even to a run that had none */
} RecordingSource;

/* Takes over the text. No turn has been read yet. NULL on failure. */
Recording *recording_open(Buffer *text, RecordingSource source, Error *error);
void recording_free(Recording *recording);

/* Adds whole turns, as they are played. */
void recording_append(Recording *recording, const Buffer *turns);

bool recording_has_next(const Recording *recording);

/* Requires: recording_has_next. Errors here and below have their place. */
bool recording_next(Recording *recording, Error *error);

/* The same by turn_read_as, which never fails but may decline. */
bool recording_next_as(Recording *recording, const Turn *turn, Buffer *written);

/* From the next turn on. */
Span recording_ahead(const Recording *recording);

/* Reads to the end, so that every turn has its mark. */
bool recording_read_all(Recording *recording, Error *error);

/* Requires: 0 <= turn < count. */
bool recording_seek(Recording *recording, int turn, Error *error);

/* The game after the present turn, safe to play. */
bool recording_game(const Recording *recording, Game *game, Error *error);

/* Requires: 0 <= turn < count. */
Span recording_turn_text(const Recording *recording, int turn);

/* Appends the same without its comments, safe to print. */
void recording_write_turn(Buffer *out, const Recording *recording, int turn);

/* What follows the last whole turn. */
Span recording_tail(const Recording *recording);

#endif
