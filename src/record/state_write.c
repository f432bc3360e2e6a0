#include "record/state.h"

#include "base/hash.h"
#include "record/patch_text.h"

#include <inttypes.h>
#include <string.h>

/* A field's name, linked to its owners' and only spelled out when the field has changed. */
typedef struct Path {
    const struct Path *owner;
    const char *name;
    int index; /* of an element or row, or -1 */
} Path;

typedef struct {
    Buffer *out;
    const Content *content;
    bool has_same_tiles;
} Writer;

static void write_path(Buffer *out, const Path *path)
{
    if (path->owner) {
        write_path(out, path->owner);
        buffer_add_char(out, '.');
    }
    buffer_add(out, path->name);
    if (path->index >= 0) {
        buffer_add_char(out, '.');
        buffer_add_int(out, path->index);
    }
}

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

static void write_patches(const Writer *writer, const Path *path, const void *before,
                          const void *after)
{
    Buffer head = {0};
    buffer_add(&head, "= ");
    write_path(&head, path);
    buffer_add_char(&head, ' ');
    patches_write(writer->out, head.bytes, before, after, writer->content);
    buffer_free(&head);
}

static void write_fields(const Writer *writer, const Path *owner, const Field *fields,
                         const char *before, const char *after);

static void write_element(const Writer *writer, const Path *path, const Field *field,
                          const char *before, const char *after)
{
    if (field->type == FIELD_STRUCT) {
        write_fields(writer, path, field->fields, before, after);
        return;
    }
    if (field->type == FIELD_PATCHES) {
        write_patches(writer, path, before, after);
        return;
    }
    buffer_add(writer->out, "= ");
    write_path(writer->out, path);
    buffer_add_char(writer->out, ' ');
    write_value(writer, field, after);
    buffer_add_char(writer->out, '\n');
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
    return memcmp(before, after, size) != 0;
}

static void write_fields(const Writer *writer, const Path *owner, const Field *fields,
                         const char *before, const char *after)
{
    for (const Field *field = fields; field->name; field++) {
        size_t offset = field->offset;
        if (!may_differ(writer, field, before + offset, after + offset))
            continue;
        FieldShape shape = field_shape(field);
        Path path = {owner, field->name, -1};
        if (!shape.count)
            write_element(writer, &path, field, before + offset, after + offset);
        for (path.index = 0; path.index < shape.count; path.index++, offset += shape.size) {
            if (memcmp(before + offset, after + offset, shape.size) != 0)
                write_element(writer, &path, field, before + offset, after + offset);
        }
    }
}

void state_write_changes(Buffer *out, const Game *before, const Game *after, const Content *content)
{
    uint64_t stamp = after->world.derived.tiles_stamp;
    const Writer writer = {out, content, stamp && stamp == before->world.derived.tiles_stamp};
    write_fields(&writer, NULL, game_fields, (const char *)before, (const char *)after);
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
