#include "record/state.h"

#include "base/hash.h"
#include "record/patch_text.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Buffer *out;
    const Content *content;
    bool has_same_tiles;
    char head[256]; /* of the line for the field in hand: "= world.actors.3.at" */
} Writer;

static void write_quoted(Buffer *out, const char *text, size_t size)
{
    buffer_add_char(out, '"');
    buffer_add_bytes(out, text, strnlen(text, size));
    buffer_add_char(out, '"');
}

/* Each run of cells is its first and last column: "3-9 12-12". */
static void write_cell_row(Buffer *out, const uint64_t *row)
{
    size_t start = out->length;
    FOR_EACH_RUN (run, row, MAP_MAX_WIDTH) {
        if (out->length > start)
            buffer_add_char(out, ' ');
        buffer_add_int(out, run.low);
        buffer_add_char(out, '-');
        buffer_add_int(out, run.high);
    }
    if (out->length == start)
        buffer_add_char(out, '-');
}

static void write_word(Buffer *out, uint64_t word)
{
    if (word <= INT64_MAX)
        buffer_add_int(out, (int64_t)word);
    else
        buffer_printf(out, "%" PRIu64, word);
}

static void write_value(const Writer *writer, const Field *field, const void *value)
{
    Buffer *out = writer->out;
    const int *number = value;
    switch (field->type) {
    case FIELD_INT:
        buffer_add_int(out, *number);
        break;
    case FIELD_FLAG:
        buffer_add(out, *(const bool *)value ? "yes" : "no");
        break;
    case FIELD_WORD:
        write_word(out, *(const uint64_t *)value);
        break;
    case FIELD_NAME:
        buffer_add(out, field->names[*number]);
        break;
    case FIELD_ID:
        buffer_add(out, *number ? content_id(writer->content, field->kind, *number) : "-");
        break;
    case FIELD_POS:
        buffer_add_int(out, ((const Pos *)value)->x);
        buffer_add_char(out, ' ');
        buffer_add_int(out, ((const Pos *)value)->y);
        break;
    case FIELD_TEXT:
        write_quoted(out, value, field->size);
        break;
    case FIELD_TILES:
        write_quoted(out, value, MAP_MAX_WIDTH);
        break;
    case FIELD_CELLS:
        write_cell_row(out, value);
        break;
    case FIELD_PATCHES:
    case FIELD_STRUCT:
        break;
    }
}

static void write_fields(Writer *writer, char *end, const Field *fields, const char *before,
                         const char *after);

/* Here and below, `end` is that of the head so far. */
static void write_element(Writer *writer, char *end, const Field *field, const void *before,
                          const void *after)
{
    *end++ = field->type == FIELD_STRUCT ? '.' : ' ';
    if (field->type == FIELD_STRUCT) {
        write_fields(writer, end, field->fields, before, after);
    } else if (field->type == FIELD_PATCHES) {
        *end = '\0';
        patches_write(writer->out, writer->head, before, after, writer->content);
    } else {
        buffer_add_bytes(writer->out, writer->head, end - writer->head);
        write_value(writer, field, after);
        buffer_add_char(writer->out, '\n');
    }
}

/* Most fields are one number, and a comparison of known size needs no call. */
static inline bool bytes_differ(const void *before, const void *after, size_t size)
{
    return size == sizeof(int)   ? memcmp(before, after, sizeof(int)) != 0
           : size == sizeof(Pos) ? memcmp(before, after, sizeof(Pos)) != 0
                                 : memcmp(before, after, size) != 0;
}

static bool may_differ(const Writer *writer, const Field *field, const void *before,
                       const void *after)
{
    if (field->type == FIELD_TILES && writer->has_same_tiles)
        return false;
    /* Most of what holds the tiles need not be compared. */
    if (field->type == FIELD_STRUCT && field->size >= sizeof(Map))
        return true;
    size_t size =
        field->type == FIELD_PATCHES ? patches_size(after) : field->size * max_int(field->count, 1);
    return bytes_differ(before, after, size);
}

static void write_fields(Writer *writer, char *end, const Field *fields, const char *before,
                         const char *after)
{
    for (const Field *field = fields; field->name; field++) {
        size_t offset = field->offset;
        if (!may_differ(writer, field, before + offset, after + offset))
            continue;
        FieldShape shape = field_shape(field);
        char *named = stpcpy(end, field->name);
        if (!shape.count)
            write_element(writer, named, field, before + offset, after + offset);
        *named = '.';
        for (int index = 0; index < shape.count; index++, offset += shape.size) {
            if (!bytes_differ(before + offset, after + offset, shape.size))
                continue;
            write_element(writer, put_int(named + 1, index), field, before + offset,
                          after + offset);
            /* Few elements change at once. */
            size_t next = offset + shape.size;
            if (!bytes_differ(before + next, after + next, (shape.count - 1 - index) * shape.size))
                break;
        }
    }
}

static bool have_same_tiles(const Game *a, const Game *b)
{
    uint64_t stamp = a->world.derived.tiles_stamp;
    return stamp && stamp == b->world.derived.tiles_stamp;
}

void state_write_changes(Buffer *out, const Game *before, const Game *after, const Content *content)
{
    Writer writer = {out, content, have_same_tiles(before, after), "= "};
    write_fields(&writer, writer.head + strlen("= "), game_fields, (const char *)before,
                 (const char *)after);
}

#define END_OF(member) (offsetof(World, member) + sizeof((World *)0)->member)
_Static_assert(END_OF(map.tiles) == offsetof(World, patches) && END_OF(derived) == sizeof(World) &&
                   END_OF(patches) + sizeof(CellSet) + sizeof(uint64_t) >
                       offsetof(World, derived) &&
                   offsetof(Game, world) + sizeof(World) == sizeof(Game),
               "state_copy knows all that follows the tiles");

void state_copy(Game *to, const Game *from)
{
    World *ours = &to->world;
    const World *theirs = &from->world;
    memcpy(to, from, offsetof(Game, world.map.tiles));
    if (!have_same_tiles(to, from))
        memcpy(ours->map.tiles, theirs->map.tiles, sizeof ours->map.tiles);
    bool has_more = ours->patches.count > theirs->patches.count;
    memcpy(&ours->patches, &theirs->patches,
           patches_size(has_more ? &ours->patches : &theirs->patches));
    ours->seen = theirs->seen;
    ours->derived.tiles_stamp = theirs->derived.tiles_stamp;
}

void state_write_all(Buffer *out, const Game *game, const Content *content)
{
    /* Never written. Without const it takes no room in the program file. */
    static Game defaults;
    state_write_changes(out, &defaults, game, content);
}

uint64_t state_hash(const Game *game, const Content *content)
{
    Buffer text = {0};
    state_write_all(&text, game, content);
    uint64_t hash = hash_scramble(hash_bytes(HASH_START, buffer_text(&text), text.length));
    buffer_free(&text);
    return hash;
}
