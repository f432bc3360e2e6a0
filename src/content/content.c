#include "content/reader.h"

#include "base/hash.h"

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

Block *block_at(const Content *content, Kind kind, Id id)
{
    return (Block *)((char *)content->tables[kind].blocks + id * kind_spec(kind)->size);
}

const Block *content_block(const Content *content, Kind kind, Id id)
{
    return block_at(content, kind, id);
}

const char *content_id(const Content *content, Kind kind, Id id)
{
    return block_at(content, kind, id)->id;
}

const char *content_name(const Content *content, Kind kind, Id id)
{
    const Block *block = block_at(content, kind, id);
    const Key *key = key_find(kind_spec(kind)->keys, "name");
    const char *name = key ? *(const char *const *)((const char *)block + key->offset) : NULL;
    return name && *name ? name : block->id;
}

const char *content_nearest(const Content *content, Kind kind, const char *word)
{
    Nearest nearest = {.word = word};
    FOR_EACH_ID (id, content, kind)
        nearest_offer(&nearest, content_id(content, kind, id));
    return nearest.best ? nearest.best : "";
}

static void check_kind(Reader *reader, Kind kind)
{
    FOR_EACH_ID (id, reader->content, kind) {
        Block *block = block_at(reader->content, kind, id);
        reader_point_at(reader, block, block->line);
        kind_spec(kind)->check(reader, block);
    }
}

static void read_parts(Reader *reader, int parts)
{
    Content *content = reader->content;
    parts &= ~content->parts;
    content->parts |= parts;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (!(kind_spec(kind)->part & parts))
            continue;
        FOR_EACH_ID (id, content, kind) {
            Block *block = block_at(content, kind, id);
            if (kind_spec(kind)->part == PART_RULES)
                content->rules_hash = hash_name(content->rules_hash, block->id);
            block_read(reader, kind, block);
        }
    }
    if (reader->fault_count)
        return;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        const KindSpec *spec = kind_spec(kind);
        if (spec->part & parts && spec->check)
            check_kind(reader, kind);
        if (spec->part & parts && spec->check_all)
            spec->check_all(reader, content);
    }
}

Content *content_load(Mod *mod, int parts, Buffer *faults)
{
    Content *content = memory_new(sizeof *content);
    content->rules_hash = HASH_START;
    if (mod) {
        content->mod = *mod;
        *mod = (Mod){0};
    }
    Reader reader = {.content = content, .faults = faults};
    headings_read(&reader);
    read_parts(&reader, content->mod.count ? PART_ALL : parts);
    reader_free(&reader);
    if (!reader.fault_count)
        return content;
    content_free(content);
    return NULL;
}

void content_need(Content *content, int parts)
{
    Buffer faults = {0};
    Reader reader = {.content = content, .faults = &faults};
    read_parts(&reader, parts);
    reader_free(&reader);
    buffer_free(&faults);
}

void content_free(Content *content)
{
    if (!content)
        return;
    headings_free(content);
    mod_free(&content->mod);
    arena_free(&content->arena);
    free(content);
}
