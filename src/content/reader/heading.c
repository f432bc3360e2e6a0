/* The first pass over the data: it names every block, so that any block may refer to any other. */
#include "content/kinds/forge.h"
#include "content/reader/reader.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

_Static_assert(KIND_MAX_BLOCKS <= UINT16_MAX, "an id fits in by_name");
_Static_assert((int)ID_MAX_LENGTH < HEADING_ID_SIZE, "an id fits in a Heading");

struct ModAlias {
    Kind kind;
    Alias alias;
};

Block *block_make(const Content *content, Kind kind, Id id)
{
    const Table *table = &content->tables[kind];
    Block *block = arena_new(&content->reader->content->arena, kind_spec(kind)->size);
    if (!id) {
        *block = (Block){.id = "", .is_read = true};
        values_default(kind_spec(kind)->keys, block);
    } else if (id <= table->builtin->count) {
        const Heading *heading = &table->builtin->by_id[id];
        const Source *source = &builtin_sources[heading->source];
        *block = (Block){heading->id, source, source->text + heading->body, .line = heading->line};
    }
    block->number = id;
    return table->blocks[id] = block;
}

const char *content_id(const Content *content, Kind kind, Id id)
{
    const Headings *builtin = content->tables[kind].builtin;
    return id <= builtin->count ? builtin->by_id[id].id : block_at(content, kind, id)->id;
}

/* Ids are in lower case. */
static int compare_names(const char *name, const char *id)
{
    while (*id && text_lower(*name) == *id) {
        name++;
        id++;
    }
    return text_lower(*name) - *id;
}

/* Returns the block's id or 0, and sets the place in `by_name` where a new one would go. */
static Id search(const Content *content, Kind kind, const char *name, int *place)
{
    const Table *table = &content->tables[kind];
    const uint16_t *by_name = table->by_name ? table->by_name : table->builtin->by_name;
    int low = 0;
    for (int high = table->count; low < high;) {
        int middle = (low + high) / 2;
        int order = compare_names(name, content_id(content, kind, by_name[middle]));
        if (!order)
            return by_name[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    *place = low;
    return 0;
}

static Id find_alias(const Content *content, Kind kind, const char *name)
{
    for (const Alias *alias = content->tables[kind].builtin->aliases; alias->name; alias++) {
        if (text_same(alias->name, name))
            return alias->id;
    }
    const Reader *reader = content->reader;
    for (int i = 0; i < reader->alias_count; i++) {
        if (reader->aliases[i].kind == kind && text_same(reader->aliases[i].alias.name, name))
            return reader->aliases[i].alias.id;
    }
    return 0;
}

Id content_find(const Content *content, Kind kind, const char *id)
{
    int place;
    Id found = search(content, kind, id, &place);
    if (!found && kind == KIND_SPELL && content->is_checked)
        found = forged_find(content, id);
    return found ? found : find_alias(content, kind, id);
}

/* Once, for as many blocks as a mod may add. */
static void make_room(Content *content, Table *table)
{
    if (table->by_name)
        return;
    table->by_name = memcpy(arena_new(&content->arena, KIND_MAX_BLOCKS * sizeof(uint16_t)),
                            table->builtin->by_name, table->count * sizeof(uint16_t));
    table->blocks = memcpy(arena_new(&content->arena, (KIND_MAX_BLOCKS + 1) * sizeof(Block *)),
                           table->blocks, (table->count + 1) * sizeof(Block *));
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
    block.number = old->number;
    *old = block;
}

/* Returns the block's id, or 0 when there is no room for it. */
static Id add_block(Reader *reader, Kind kind, Block block)
{
    Content *content = reader->content;
    Table *table = &content->tables[kind];
    int place = 0;
    Id known = search(content, kind, block.id, &place);
    known = known ? known : find_alias(content, kind, block.id);
    if (known) {
        replace_block(reader, kind, block_at(content, kind, known), block);
        return known;
    }
    if (table->count == KIND_MAX_BLOCKS) {
        reader_fault(reader, "more than %d blocks of kind %s; remove some", KIND_MAX_BLOCKS,
                     kind_name(kind));
        return 0;
    }
    make_room(content, table);
    memmove(&table->by_name[place + 1], &table->by_name[place],
            (table->count - place) * sizeof *table->by_name);
    table->by_name[place] = (uint16_t)++table->count;
    block.number = table->count;
    *block_make(content, kind, table->count) = block;
    return table->count;
}

/* The block whose lines are being passed over; its id is 0 after a heading at fault. */
typedef struct {
    Kind kind;
    Id id;
} OpenBlock;

static void add_alias(Reader *reader, OpenBlock block, const char *name)
{
    Id known = content_find(reader->content, block.kind, name);
    if (known && known != block.id) {
        reader_fault(reader, "'%s' is still the id of another %s; remove it here", name,
                     kind_name(block.kind));
    } else if (reader->alias_count == READER_MAX_ALIASES) {
        reader_fault(reader, "more than %d ids follow 'was'; remove some", READER_MAX_ALIASES);
    } else if (!known) {
        reader->aliases = memory_grow(reader->aliases, reader->alias_count, &reader->alias_capacity,
                                      sizeof *reader->aliases);
        reader->aliases[reader->alias_count++] = (struct ModAlias){block.kind, {name, block.id}};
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

static const Headings none = {"", 0, &(const Heading){0}, &(const uint16_t){0}, &(const Alias){0}};

void headings_read(Reader *reader)
{
    Content *content = reader->content;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        content->tables[kind].builtin = &none;
    for (const Headings *it = builtin_headings; it->kind; it++)
        content->tables[read_kind(reader, (Span){it->kind, strlen(it->kind)})].builtin = it;
    for (Table *table = content->tables; table < content->tables + KIND_COUNT; table++) {
        table->count = table->builtin->count;
        table->blocks = arena_new(&content->arena, (table->count + 1) * sizeof(Block *));
    }
    for (int i = 0; i < content->mod.count; i++)
        read_source(reader, &content->mod.sources[i]);
}
