/* The first pass over the data: it names every block, so that any block may refer to any other. */
#include "content/reader.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Kind kind;
    Id id;
    Block block;
    bool from_mod;
} Name;

/* Open addressing; a slot holds an index into names, plus one. */
struct NameIndex {
    Name *names;
    int count, capacity;
    int *slots;
    int slot_count;
};

static int *slot_for(const struct NameIndex *index, Kind kind, const char *id)
{
    uint64_t hash = hash_number(hash_name(HASH_START, id), kind);
    for (;; hash++) {
        int *slot = &index->slots[hash & (index->slot_count - 1)];
        if (!*slot || (index->names[*slot - 1].kind == kind &&
                       text_same(index->names[*slot - 1].block.id, id)))
            return slot;
    }
}

static void keep_half_empty(struct NameIndex *index)
{
    if (index->count * 2 < index->slot_count)
        return;
    free(index->slots);
    index->slot_count = max_int(2048, index->slot_count * 2);
    index->slots = memory_new(index->slot_count * sizeof *index->slots);
    for (int i = 0; i < index->count; i++)
        *slot_for(index, index->names[i].kind, index->names[i].block.id) = i + 1;
}

Id content_find(const Content *content, Kind kind, const char *id)
{
    int slot = *slot_for(content->names, kind, id);
    return slot ? content->names->names[slot - 1].id : 0;
}

void headings_free(Content *content)
{
    free(content->names->names);
    free(content->names->slots);
}

static void add_block(Reader *reader, Kind kind, Block block, bool from_mod)
{
    struct NameIndex *index = reader->content->names;
    Table *table = &reader->content->tables[kind];
    int *slot = slot_for(index, kind, block.id);
    if (*slot) {
        Name *old = &index->names[*slot - 1];
        if (old->from_mod == from_mod)
            reader_fault(reader, "%s '%s' is already defined at %s:%d; rename or remove one",
                         kind_name(kind), block.id, old->block.source->name, old->block.line);
        old->block = block;
        old->from_mod = from_mod;
    } else if (table->count == KIND_MAX_BLOCKS) {
        reader_fault(reader, "more than %d blocks of kind %s; remove some", KIND_MAX_BLOCKS,
                     kind_name(kind));
    } else {
        index->names = memory_grow(index->names, index->count, &index->capacity, sizeof(Name));
        index->names[index->count++] = (Name){kind, ++table->count, block, from_mod};
        *slot = index->count;
        keep_half_empty(index);
    }
}

static Kind read_kind(Reader *reader, Span span)
{
    char word[ID_MAX_LENGTH + 1] = {0};
    memcpy(word, span.start, min_int((int)span.length, ID_MAX_LENGTH));
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (text_same(word, kind_name(kind)))
            return kind;
    }
    Nearest nearest = {.word = word};
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        nearest_offer(&nearest, kind_name(kind));
    reader_fault(reader, "unknown kind of block '%s'; did you mean '%s'?", word, nearest.best);
    return KIND_NONE;
}

static void read_heading(Reader *reader, const Lines *lines, bool from_mod)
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
        add_block(reader, kind, (Block){id, reader->source, lines->next, lines->number}, from_mod);
}

static void read_source(Reader *reader, const Source *source, bool from_mod)
{
    Lines lines = {.next = source->text, .end = source->text + source->length};
    bool in_block = false;
    int open_picture = 0;
    reader->source = source;
    while (lines_next(&lines)) {
        if (from_mod && !reader_accepts_line(reader, &lines) && !in_block)
            return;
        reader->line = lines.number;
        if (open_picture) {
            open_picture = lines.text.length == 3 && lines_at_fence(&lines) ? 0 : open_picture;
        } else if (lines_at_heading(&lines)) {
            read_heading(reader, &lines, from_mod);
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
    keep_half_empty(content->names);
    for (int i = 0; i < builtin_source_count; i++)
        read_source(reader, &builtin_sources[i], false);
    for (int i = 0; i < content->mod.count; i++)
        read_source(reader, &content->mod.sources[i], true);

    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        Table *table = &content->tables[kind];
        table->blocks = arena_new(&content->arena, (table->count + 1) * kind_spec(kind)->size);
        block_at(content, kind, 0)->id = "";
        values_default(kind_spec(kind)->keys, table->blocks);
    }
    for (int i = 0; i < content->names->count; i++) {
        const Name *name = &content->names->names[i];
        *block_at(content, name->kind, name->id) = name->block;
    }
}
