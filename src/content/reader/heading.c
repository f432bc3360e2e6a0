/* The first pass over the data: it names every block, so that any block may refer to any other. */
#include "content/reader/reader.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

/* Open addressing; an empty slot has the id 0. */
typedef struct {
    uint16_t kind, id;
} Slot;

_Static_assert(KIND_MAX_BLOCKS <= UINT16_MAX, "an id fits in a Slot");

struct NameIndex {
    Slot *slots;
    int count, slot_count;
};

static Slot *slot_for(const Content *content, Kind kind, const char *id)
{
    const struct NameIndex *index = content->names;
    for (uint64_t hash = hash_number(hash_name(HASH_START, id), kind);; hash++) {
        Slot *slot = &index->slots[hash & (index->slot_count - 1)];
        if (!slot->id || (slot->kind == kind && text_same(content_id(content, kind, slot->id), id)))
            return slot;
    }
}

static void keep_half_empty(Content *content)
{
    struct NameIndex *index = content->names;
    if (index->count * 2 < index->slot_count)
        return;
    free(index->slots);
    index->slot_count = max_int(2048, index->slot_count * 2);
    index->slots = memory_new(index->slot_count * sizeof *index->slots);
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        FOR_EACH_ID (id, content, kind)
            *slot_for(content, kind, content_id(content, kind, id)) =
                (Slot){(uint16_t)kind, (uint16_t)id};
    }
}

Id content_find(const Content *content, Kind kind, const char *id)
{
    return slot_for(content, kind, id)->id;
}

void headings_free(Content *content)
{
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        free(content->tables[kind].blocks);
    free(content->names->slots);
}

/* Until every heading is known, a table holds bare Blocks. */
static void put_block(Table *table, Id id, Block block)
{
    table->size = sizeof block;
    table->blocks = memory_grow(table->blocks, id, &table->capacity, sizeof block);
    ((Block *)table->blocks)[id] = block;
}

static void make_definitions(Content *content, Kind kind)
{
    Table *table = &content->tables[kind];
    Block *headings = table->blocks;
    table->size = kind_spec(kind)->size;
    table->blocks = memory_new((table->count + 1) * table->size);
    for (Id id = 0; id <= table->count; id++)
        *block_at(content, kind, id) = headings[id];
    values_default(kind_spec(kind)->keys, table->blocks);
    free(headings);
}

static void add_block(Reader *reader, Kind kind, Block block)
{
    Content *content = reader->content;
    Table *table = &content->tables[kind];
    Slot *slot = slot_for(content, kind, block.id);
    if (slot->id) {
        Block *old = block_at(content, kind, slot->id);
        if (old->source->from_mod == block.source->from_mod)
            reader_fault(reader, "%s '%s' is already defined at %s:%d; rename or remove one",
                         kind_name(kind), block.id, old->source->name, old->line);
        *old = block;
    } else if (table->count == KIND_MAX_BLOCKS) {
        reader_fault(reader, "more than %d blocks of kind %s; remove some", KIND_MAX_BLOCKS,
                     kind_name(kind));
    } else {
        put_block(table, ++table->count, block);
        *slot = (Slot){(uint16_t)kind, (uint16_t)table->count};
        content->names->count++;
        keep_half_empty(content);
    }
}

static Kind read_kind(Reader *reader, Span span)
{
    char word[ID_MAX_LENGTH + 1] = {0};
    memcpy(word, span.start, min_int((int)span.length, ID_MAX_LENGTH));
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (text_lower(word[0]) == kind_name(kind)[0] && text_same(word, kind_name(kind)))
            return kind;
    }
    Nearest nearest = {.word = word};
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        nearest_offer(&nearest, kind_name(kind));
    reader_fault(reader, "unknown kind of block '%s'; %s", word,
                 nearest_advice(nearest, SEE_THE_MANUAL).text);
    return KIND_NONE;
}

static void read_heading(Reader *reader, const Lines *lines)
{
    Pattern *heading =
        reader_pattern(reader, "\\[\\s*(\\w+)\\s+([a-z0-9][a-z0-9-]*)\\s*]\\s*(#.*)?\\z");
    if (!pattern_match(heading, lines->text.start, lines->text.length) ||
        pattern_group(heading, 2).length > ID_MAX_LENGTH) {
        reader_fault(reader,
                     "this is not a heading; write [kind id], with an id of up to %d "
                     "letters a to z, digits and hyphens",
                     ID_MAX_LENGTH);
        return;
    }
    Kind kind = read_kind(reader, pattern_group(heading, 1));
    Span span = pattern_group(heading, 2);
    char *id = arena_text(&reader->content->arena, span.start, span.length);
    for (char *c = id; *c; c++)
        *c = text_lower(*c);
    if (kind)
        add_block(reader, kind, (Block){id, reader->source, lines->next, lines->number, false});
}

static void read_source(Reader *reader, const Source *source)
{
    Lines lines = {.next = source->text, .end = source->text + source->length};
    bool in_block = false;
    int open_picture = 0;
    reader->source = source;
    while (lines_next(&lines)) {
        if (source->from_mod && !reader_accepts_line(reader, &lines) && !in_block)
            return;
        reader->line = lines.number;
        if (open_picture) {
            open_picture = lines.text.length == 3 && lines_at_fence(&lines) ? 0 : open_picture;
        } else if (lines_at_heading(&lines)) {
            read_heading(reader, &lines);
            in_block = true;
        } else if (!lines_at_comment(&lines)) {
            if (!in_block)
                reader_fault(reader, "text before any [kind id] heading; add one, or start the "
                                     "line with # to make it a comment");
            open_picture = lines_at_fence(&lines) ? lines.number : 0;
        }
    }
    reader->line = open_picture;
    if (open_picture)
        reader_fault(reader, "this picture never ends; close it with a line of \"\"\"");
}

void headings_read(Reader *reader)
{
    Content *content = reader->content;
    content->names = arena_new(&content->arena, sizeof *content->names);
    keep_half_empty(content);
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        put_block(&content->tables[kind], 0, (Block){.id = "", .is_read = true});
    for (int i = 0; i < builtin_source_count; i++)
        read_source(reader, &builtin_sources[i]);
    for (int i = 0; i < content->mod.count; i++)
        read_source(reader, &content->mod.sources[i]);
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        make_definitions(content, kind);
}
