#include "content/reader/reader.h"

#include "content/kinds/forge.h"

#include <stdio.h>
#include <stdlib.h>

const KindSpec *kind_spec(Kind kind)
{
#define KIND_ROW(constant, spec) [constant] = &(spec),
    static const KindSpec *const specs[KIND_COUNT] = {KINDS(KIND_ROW)};
    return specs[kind];
}

const char *kind_name(Kind kind)
{
    return kind_spec(kind)->name;
}

static void check_block(Reader *reader, Kind kind, Block *block)
{
    reader_point_at(reader, block, block->line);
    if (kind_spec(kind)->check)
        kind_spec(kind)->check(reader, block);
}

void block_read_late(const Content *content, Kind kind, Id id)
{
    block_read(content->reader, kind, id);
    check_block(content->reader, kind, block_at(content, kind, id));
}

const char *content_name(const Content *content, Kind kind, Id id)
{
    const Block *block = content_block(content, kind, id);
    const Key *key = key_find(kind_spec(kind)->keys, "name");
    const char *name = key ? *(const char *const *)((const char *)block + key->offset) : NULL;
    return name && *name ? name : block->id;
}

Advice content_advice(const Content *content, Kind kind, const char *word)
{
    Nearest nearest = {.word = word};
    /* A block may be half read just now, so no other may be read on demand. */
    FOR_EACH_BLOCK (id, content, kind) {
        if (!block_at(content, kind, id)->is_retired)
            nearest_offer(&nearest, content_id(content, kind, id));
    }
    Advice list;
    snprintf(list.text, sizeof list.text, "see 'spellweld data list %s'", kind_name(kind));
    return nearest_advice(nearest, list.text);
}

static void read_kind(Reader *reader, Kind kind)
{
    Content *content = reader->content;
    FOR_EACH_BLOCK (id, content, kind) {
        if (!block_at(content, kind, id)->is_read)
            block_read(reader, kind, id);
    }
}

static void check_kind(Reader *reader, Kind kind)
{
    FOR_EACH_BLOCK (id, reader->content, kind)
        check_block(reader, kind, block_at(reader->content, kind, id));
    if (kind_spec(kind)->check_all)
        kind_spec(kind)->check_all(reader, reader->content);
}

/* With PART_ART, nothing is left to be read on demand. */
static bool is_read_with(Kind kind, int parts)
{
    return kind_spec(kind)->part & parts && (parts & PART_ART || !kind_is_read_on_demand(kind));
}

static void read_parts(Reader *reader, int parts)
{
    parts &= ~reader->content->parts;
    reader->content->parts |= parts;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (is_read_with(kind, parts))
            read_kind(reader, kind);
    }
    if (reader->fault_count)
        return;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (is_read_with(kind, parts))
            check_kind(reader, kind);
    }
    reader->content->is_checked |= parts & PART_RULES;
}

Content *content_load(Mod *mod, int parts, Buffer *faults)
{
    Content *content = memory_new(sizeof *content);
    if (mod) {
        content->mod = *mod;
        *mod = (Mod){0};
    }
    Reader *reader = content->reader = arena_new(&content->arena, sizeof *reader);
    *reader = (Reader){.content = content, .faults = faults};
    headings_read(reader);
    read_parts(reader, content->mod.count || parts == PART_ALL ? PART_ALL : parts & ~PART_ART);
    reader->faults = NULL;
    if (!reader->fault_count)
        return content;
    content_free(content);
    return NULL;
}

void content_need(Content *content, int parts)
{
    if (parts & ~PART_ART & ~content->parts)
        read_parts(content->reader, parts & ~PART_ART);
}

void content_read_rules(const Content *content)
{
    if (content->has_all_rules)
        return;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (kind_spec(kind)->part != PART_RULES)
            continue;
        /* The blank too, or threads would race to make it. */
        for (Id id = 0; id <= content->tables[kind].count; id++)
            content_block(content, kind, id);
    }
    content->reader->content->has_all_rules = true;
}

uint64_t content_rules_hash(const Content *content)
{
    content_read_rules(content);
    return content->rules_read_hash;
}

void content_free(Content *content)
{
    if (!content)
        return;
    reader_free(content->reader);
    forged_free(content);
    mod_free(&content->mod);
    arena_free(&content->arena);
    free(content);
}
