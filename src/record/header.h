/* header.h - what a script or recording says before its first command. */
#ifndef RECORD_HEADER_H
#define RECORD_HEADER_H

#include "game/game.h"
#include "record/line.h"

enum { RECORDING_FORMAT = 2, PLAYER_NAME_SIZE = 64 };

/* A recording's first line, less the number of its format. */
#define RECORDING_MARK "= spellweld recording"

typedef enum { HEADER_SEED, HEADER_START, HEADER_DIFFICULTY, HEADER_PARTY, HEADER_KEYS } HeaderKey;

/* Values stay text until the content is known, since a recording may bring its own. A zeroed
 * Header says nothing. */
typedef struct {
    const char *file;
    bool is_recorded; /* the program wrote it, so its seed is taken to the letter */
    struct {
        int line; /* 0 when it was not given */
        char text[2 * SEED_SIZE + 2];
    } values[HEADER_KEYS];
    char name[PLAYER_NAME_SIZE];
    Mod mod;
} Header;

/* True for a line that gives the seed, start, difficulty or party. */
bool header_has_line(const Line *line);

/* Requires: header_has_line. */
bool header_read_line(Header *header, Line *line, Error *error);

/* Reads a recording's header off *text, up to the start of turn 0. Errors have their place. */
bool header_read(Header *header, Line *line, Span *text, Error *error);

/* Adds what the header gives to a setup, such as one made from flags; fails, with the place, if
 * the two disagree. */
bool header_apply(const Header *header, const Content *content, Setup *setup, Error *error);

/* `usual` if it has the header's mod, or both have none. Otherwise new content, which the caller
 * frees, or NULL when the mod has faults. Takes the mod out of the header. */
Content *header_content(Header *header, Content *usual, Error *error);

/* The lines that a plain script starts with. Requires: the setup is complete. */
void header_write_setup(Buffer *out, const Setup *setup, const Content *content);

/* A recording's whole header, with the content's mod. */
void header_write(Buffer *out, const Setup *setup, const Content *content, const char *name);

/* The party's ids, between spaces. */
void party_write_ids(Buffer *out, const Setup *setup, const Content *content);

/* The same for the same text, whether it came from a folder or a run; 0 for no mod. */
uint64_t mod_hash(const Mod *mod);

/* Cuts a name, which may be NULL, to fit and makes it safe to print. */
void player_name_set(char name[PLAYER_NAME_SIZE], const char *text);

#endif
