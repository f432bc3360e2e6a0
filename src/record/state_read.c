#include "record/state.h"

#include "base/text.h"
#include "base/words.h"
#include "record/command_text.h"
#include "record/line.h"
#include "record/patch_text.h"

#include <string.h>

Pos position_clamp(Pos at)
{
    return (Pos){clamp_int(at.x, 0, MAP_MAX_WIDTH - 1), clamp_int(at.y, 0, MAP_MAX_HEIGHT - 1)};
}

static const Field *take_name(const Field *fields, const char **path)
{
    for (const Field *field = fields; field->name; field++) {
        const char *name = field->name, *next = *path;
        if (*name != *next)
            continue;
        for (; *name && *name == *next; name++)
            next++;
        if (!*name && (!*next || *next == '.')) {
            *path = next;
            return field;
        }
    }
    return NULL;
}

/* Follows a path to a single value, adding its place to *offset. */
static const Field *find_field(const Field *fields, const char *path, size_t *offset)
{
    const Field *field = take_name(fields, &path);
    if (!field)
        return NULL;
    FieldShape shape = field_shape(field);
    int index = 0;
    if (shape.count)
        index = *path++ == '.' ? digits_take(&path, shape.count) : -1;
    if (index < 0)
        return NULL;
    *offset += field->offset + index * shape.size;
    if (field->type != FIELD_STRUCT)
        return *path ? NULL : field;
    return *path == '.' ? find_field(field->fields, path + 1, offset) : NULL;
}

static bool read_text(char *value, char *into, size_t size)
{
    char *text = text_unquote(value);
    if (!text || strlen(text) >= size)
        return false;
    text_make_safe(text);
    memset(into, 0, size);
    memcpy(into, text, strlen(text) + 1);
    return true;
}

static bool read_tile_row(char *value, char *row)
{
    const char *codes = text_unquote(value);
    if (!codes || strlen(codes) > MAP_MAX_WIDTH)
        return false;
    memset(row, 0, MAP_MAX_WIDTH);
    for (; *codes >= ' ' && *codes <= '~'; codes++)
        *row++ = *codes;
    return !*codes;
}

static bool read_cell_row(char *value, uint64_t *row)
{
    memset(row, 0, CELL_SET_WORDS * sizeof *row);
    if (strcmp(value, "-") == 0)
        return true;
    do {
        const char *run = word_cut(&value);
        int first = digits_take(&run, MAP_MAX_WIDTH);
        int last = *run++ == '-' ? digits_take(&run, MAP_MAX_WIDTH) : -1;
        if (first < 0 || last < first || *run)
            return false;
        row_add_run(row, (Range){first, last});
    } while (*value);
    return true;
}

static bool read_position(char *value, Pos *into)
{
    Pos at;
    if (!position_read(&at, word_cut(&value), &value) || *value)
        return false;
    *into = position_clamp(at);
    return true;
}

static bool read_value(const Field *field, const Content *content, char *value, void *into)
{
    int number;
    switch (field->type) {
    case FIELD_INT:
        if (!word_to_int(value, &number))
            return false;
        *(int *)into = clamp_int(number, field->min, field->max);
        return true;
    case FIELD_FLAG:
        *(bool *)into = strcmp(value, "yes") == 0;
        return *(bool *)into || strcmp(value, "no") == 0;
    case FIELD_WORD:
        return word_to_unsigned(value, into);
    case FIELD_NAME:
        number = text_index(field->names, value);
        *(int *)into = max_int(number, 0);
        return number >= 0;
    case FIELD_ID:
        *(Id *)into = content_find(content, field->kind, value);
        return *(Id *)into || strcmp(value, "-") == 0;
    case FIELD_POS:
        return read_position(value, into);
    case FIELD_TEXT:
        return read_text(value, into, field->size);
    case FIELD_TILES:
        return read_tile_row(value, into);
    case FIELD_CELLS:
        return read_cell_row(value, into);
    case FIELD_PATCHES:
        return patches_read(into, value, content);
    case FIELD_STRUCT:
        break;
    }
    return false;
}

OutcomeRead state_read_field(Game *game, const Content *content, const char *path, char *value,
                             Error *error)
{
    size_t offset = 0;
    const Field *field = find_field(game_fields, path, &offset);
    if (!field) {
        error_set(error, STATUS_USAGE, "a game has no field '%.80s'", path);
        return OUTCOME_UNKNOWN;
    }
    if (field->type == FIELD_TILES)
        game->world.derived.tiles_stamp = 0;
    while (*value == ' ' || *value == '\t')
        value++;
    if (read_value(field, content, value, (char *)game + offset))
        return OUTCOME_READ;
    error_set(error, STATUS_USAGE, "%s cannot be '%.60s'", path, value);
    return OUTCOME_MALFORMED;
}
