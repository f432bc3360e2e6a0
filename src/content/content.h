/* content.h - everything that the data files define, checked and read-only. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "base/buffer.h"
#include "base/color.h"
#include "base/id.h"
#include "base/nearest.h"
#include "content/reader/source.h"

enum { ID_MAX_LENGTH = 40, KIND_MAX_BLOCKS = 4000, DATA_MAX_LINE = 1000 };

/* The first member of every definition. */
typedef struct Block {
    const char *id;
    const Source *source;
    const char *body;             /* the line after [kind id] */
    const struct Block *replaced; /* the heading of the same id in a lower layer, or NULL */
    int line;
    Id number; /* among its kind */
    bool is_read;
    bool is_retired; /* stored runs may hold it, but it is never listed or dealt */
    bool is_named;   /* by another block; known only when all are read at once */
} Block;

#define LIST(type)         \
    struct {               \
        int count;         \
        const type *items; \
    }

typedef LIST(Id) IdList;

#define FOR_EACH(item, list)                                   \
    for (const __typeof__(*(list).items) *item = (list).items; \
         (item) && (item) < (list).items + (list).count; (item)++)

/* Rows of printable ASCII, each padded with spaces to the width. */
typedef struct {
    int width, height;
    const char *cells;
    int line; /* of the first row */
} Picture;

static inline char picture_at(const Picture *picture, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < picture->width && y < picture->height;
    return (char)(inside ? picture->cells[y * picture->width + x] : ' ');
}

/* The ids of all blocks are always known, but their bodies are read a part at a time, so that the
 * title screen pays for neither rules nor tunes. */
typedef enum { PART_RULES = 1, PART_ART = 2, PART_MUSIC = 4, PART_ALL = 7 } Part;

/* Built-in art, and the kinds of rule that no table is derived from, are read a block at a time as
 * each is first looked up. That changes the Content: threads may share one only after
 * content_read_rules, and only one of them may look art up. */
static inline bool kind_is_read_on_demand(Kind kind)
{
    return kind != KIND_TILE && kind != KIND_ZONE && kind != KIND_FORCE && kind != KIND_CHANGE &&
           kind != KIND_RULES && kind != KIND_SPELL && kind < KIND_INSTRUMENT;
}

typedef struct {
    Block **blocks; /* NULL until first wanted; 0 is blank, so that "none" can be looked up too */
    int count;      /* without the blank */
    const Headings *builtin;
    uint16_t *by_name; /* takes over from the built-in order once a mod adds a block */
} Table;

enum { GLYPH_COUNT = 128, WELD_SET_COUNT = 64, BASIC_MAX_SPELLS = 6 };

typedef struct {
    Table tables[KIND_COUNT];
    Id tile_by_code[GLYPH_COUNT];
    Id weld_by_set[WELD_SET_COUNT];
    Id basics[BASIC_MAX_SPELLS]; /* the spells that every wizard knows */
    struct Forged *forged[4096]; /* see kinds/forge.h */
    uint64_t rules_read_hash;    /* see content_rules_hash */
    Mod mod;
    int parts;
    bool has_all_rules;
    bool is_checked; /* its rules are, so that spells can be forged */
    struct Reader *reader;
    Arena arena;
} Content;

Block *forged_block(const Content *content, Id id);

/* Gives a block its place, and its heading but not its body. */
Block *block_make(const Content *content, Kind kind, Id id) __attribute__((cold));

/* It may not have been read. */
static inline Block *block_at(const Content *content, Kind kind, Id id)
{
    if (kind == KIND_SPELL && id > content->tables[kind].count)
        return forged_block(content, id);
    Block *block = content->tables[kind].blocks[id];
    return block ? block : block_make(content, kind, id);
}

void block_read_late(const Content *content, Kind kind, Id id) __attribute__((cold));

static inline const Block *content_block(const Content *content, Kind kind, Id id)
{
    const Block *block = block_at(content, kind, id);
    if (kind_is_read_on_demand(kind) && !block->is_read)
        block_read_late(content, kind, id);
    return block;
}

static inline bool content_is_retired(const Content *content, Kind kind, Id id)
{
    return content_block(content, kind, id)->is_retired;
}

/* The first block after this one that is not retired, or 0. */
static inline Id content_next(const Content *content, Kind kind, Id id)
{
    while (++id <= content->tables[kind].count) {
        if (!content_is_retired(content, kind, id))
            return id;
    }
    return 0;
}

#define FOR_EACH_ID(id, content, kind) \
    for (Id id = content_next(content, kind, 0); (id); (id) = content_next(content, kind, id))

/* The same with the retired blocks. */
#define FOR_EACH_BLOCK(id, content, kind) \
    for (Id id = 1; (id) <= (content)->tables[kind].count; (id)++)

/* Defines `const Type *name(const Content *, Id)`. */
#define CONTENT_GETTER(name, Type, kind)                          \
    static inline const Type *name(const Content *content, Id id) \
    {                                                             \
        return (const Type *)content_block(content, kind, id);    \
    }

/* Lays a mod, which it takes over and which may be NULL, over the built-in data. With a mod, or
 * PART_ALL, every block is read and checked at once. Returns NULL after adding one "FILE:LINE: ..."
 * line per fault. */
Content *content_load(Mod *mod, int parts, Buffer *faults);

/* Reads further parts of the built-in data, which the tests keep free of faults. */
void content_need(Content *content, int parts);
void content_free(Content *content);

/* Reads the rules that have not been looked up yet. Requires: PART_RULES, as does the next. */
void content_read_rules(const Content *content);

/* Of every value that affects play, so it reads them all. */
uint64_t content_rules_hash(const Content *content);

/* Ignores case, and knows the ids that blocks once had; 0 when there is none. */
Id content_find(const Content *content, Kind kind, const char *id);

/* "" for none. */
const char *content_id(const Content *content, Kind kind, Id id);

/* The block's `name:` if its kind has one, or else its id. */
const char *content_name(const Content *content, Kind kind, Id id);

/* The end of a message about a word that is no id of the kind. */
Advice content_advice(const Content *content, Kind kind, const char *word);

/* As in a block's heading: "spell". */
const char *kind_name(Kind kind);

#endif
