/* The first pass over the data: it names every block, so that any block may refer to any other. */
#include "content/kinds/forge.h"
#include "content/reader/reader.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Open addressing; an empty slot has the id 0. */
typedef struct {
    uint16_t kind, id;
} Slot;

_Static_assert(KIND_MAX_BLOCKS <= UINT16_MAX, "an id fits in a Slot");
_Static_assert((int)ID_MAX_LENGTH < HEADING_ID_SIZE, "an id fits in a Heading");

/* An id that a block once had. They are few, and looked through only when the slots fail. */
typedef struct {
    const char *name;
    Kind kind;
    Id id;
} Alias;

enum { MAX_ALIASES = 500 };

struct NameIndex {
    Slot *slots;
    int count, slot_count;
    Alias *aliases;
    int alias_count, alias_capacity;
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
    index->slot_count = max_int(4096, index->slot_count * 2);
    index->slots = memory_new(index->slot_count * sizeof *index->slots);
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        FOR_EACH_BLOCK (id, content, kind)
            *slot_for(content, kind, content_id(content, kind, id)) =
                (Slot){(uint16_t)kind, (uint16_t)id};
    }
}

static Id find_alias(const Content *content, Kind kind, const char *id)
{
    const struct NameIndex *index = content->names;
    for (int i = 0; i < index->alias_count; i++) {
        if (index->aliases[i].kind == kind && text_same(index->aliases[i].name, id))
            return index->aliases[i].id;
    }
    return 0;
}

Id content_find(const Content *content, Kind kind, const char *id)
{
    Id found = slot_for(content, kind, id)->id;
    if (!found && kind == KIND_SPELL && content->is_checked)
        found = forged_find(content, id);
    return found ? found : find_alias(content, kind, id);
}

void headings_free(Content *content)
{
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        free(content->tables[kind].blocks);
    free(content->names->slots);
    free(content->names->aliases);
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

static void replace_block(Reader *reader, Kind kind, Block *old, Block block)
{
    if (old->source->layer == block.source->layer) {
        reader_fault(reader, "%s '%s' is already defined at %s:%d; rename or remove one",
                     kind_name(kind), block.id, old->source->name, old->line);
        block.replaced = old->replaced;
    } else {
        block.replaced = memcpy(arena_new(&reader->content->arena, sizeof *old), old, sizeof *old);
    }
    block.id = old->id; /* the heading may have given an alias */
    *old = block;
}

/* Returns the block's id, or 0 when there is no room for it. */
static Id add_block(Reader *reader, Kind kind, Block block)
{
    Content *content = reader->content;
    Table *table = &content->tables[kind];
    Slot *slot = slot_for(content, kind, block.id);
    Id known = slot->id ? slot->id : find_alias(content, kind, block.id);
    if (known) {
        replace_block(reader, kind, block_at(content, kind, known), block);
        return known;
    }
    if (table->count == KIND_MAX_BLOCKS) {
        reader_fault(reader, "more than %d blocks of kind %s; remove some", KIND_MAX_BLOCKS,
                     kind_name(kind));
        return 0;
    }
    put_block(table, ++table->count, block);
    *slot = (Slot){(uint16_t)kind, (uint16_t)table->count};
    content->names->count++;
    keep_half_empty(content);
    return table->count;
}

/* The block whose lines are being passed over; its id is 0 after a heading at fault. */
typedef struct {
    Kind kind;
    Id id;
} OpenBlock;

static void add_alias(Reader *reader, OpenBlock block, const char *name)
{
    struct NameIndex *index = reader->content->names;
    Id known = content_find(reader->content, block.kind, name);
    if (known && known != block.id) {
        reader_fault(reader, "'%s' is still the id of another %s; remove it here", name,
                     kind_name(block.kind));
    } else if (index->alias_count == MAX_ALIASES) {
        reader_fault(reader, "more than %d ids follow 'was'; remove some", MAX_ALIASES);
    } else if (!known) {
        index->aliases = memory_grow(index->aliases, index->alias_count, &index->alias_capacity,
                                     sizeof *index->aliases);
        index->aliases[index->alias_count++] = (Alias){name, block.kind, block.id};
    }
}

static void read_aliases(Reader *reader, OpenBlock block, const Lines *lines)
{
    if (!block.id || lines->text.length < 3 || strncasecmp(lines->text.start, "was", 3) != 0)
        return;
    Pattern *was = reader_pattern(reader, "was\\s*+:([^#]*+)");
    if (!pattern_match(was, lines->text.start, lines->text.length))
        return;
    Span span = pattern_group(was, 1);
    char *names = arena_text(&reader->content->arena, span.start, span.length);
    for (char *name; *(name = word_cut(&names));)
        add_alias(reader, block, name);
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

static OpenBlock read_heading(Reader *reader, const Lines *lines)
{
    Pattern *heading =
        reader_pattern(reader, "\\[\\s*(\\w+)\\s+([a-z0-9][a-z0-9-]*)\\s*]\\s*(#.*)?\\z");
    if (!pattern_match(heading, lines->text.start, lines->text.length) ||
        pattern_group(heading, 2).length > ID_MAX_LENGTH) {
        reader_fault(reader,
                     "this is not a heading; write [kind id], with an id of up to %d "
                     "letters a to z, digits and hyphens",
                     ID_MAX_LENGTH);
        return (OpenBlock){0};
    }
    Kind kind = read_kind(reader, pattern_group(heading, 1));
    Span span = pattern_group(heading, 2);
    char *id = arena_text(&reader->content->arena, span.start, span.length);
    for (char *c = id; *c; c++)
        *c = text_lower(*c);
    Block block = {id, reader->source, lines->next, .line = lines->number};
    return (OpenBlock){kind, kind ? add_block(reader, kind, block) : 0};
}

static void read_source(Reader *reader, const Source *source)
{
    Lines lines = {.next = source->text, .end = source->text + source->length};
    bool in_block = false;
    OpenBlock block = {0};
    int open_picture = 0;
    reader->source = source;
    while (lines_next(&lines)) {
        if (!reader_accepts_line(reader, &lines) && !in_block)
            return;
        reader->line = lines.number;
        if (open_picture) {
            open_picture = lines.text.length == 3 && lines_at_fence(&lines) ? 0 : open_picture;
        } else if (lines_at_heading(&lines)) {
            block = read_heading(reader, &lines);
            in_block = true;
        } else if (!lines_at_comment(&lines)) {
            if (!in_block)
                reader_fault(reader, "text before any [kind id] heading; add one, or start the "
                                     "line with # to make it a comment");
            read_aliases(reader, block, &lines);
            open_picture = lines_at_fence(&lines) ? lines.number : 0;
        }
    }
    reader->line = open_picture;
    if (open_picture)
        reader_fault(reader, "this picture never ends; close it with a line of \"\"\"");
}

static void add_builtin_blocks(Reader *reader)
{
    OpenBlock open = {0};
    for (const Heading *it = builtin_headings; it->line; it++) {
        const Source *source = &builtin_sources[it->source];
        Block block = {it->id, source, source->text + it->body, .line = it->line};
        reader_point_at(reader, &block, it->line);
        if (!open.kind || strcmp(it->kind, it[-1].kind) != 0)
            open.kind = read_kind(reader, (Span){it->kind, strlen(it->kind)});
        if (it->is_alias)
            add_alias(reader, open, it->id);
        else if (open.kind)
            open.id = add_block(reader, open.kind, block);
    }
}

void headings_read(Reader *reader)
{
    Content *content = reader->content;
    content->names = arena_new(&content->arena, sizeof *content->names);
    keep_half_empty(content);
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        put_block(&content->tables[kind], 0, (Block){.id = "", .is_read = true});
    add_builtin_blocks(reader);
    for (int i = 0; i < content->mod.count; i++)
        read_source(reader, &content->mod.sources[i]);
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        make_definitions(content, kind);
}
