#include "content/peek.h"

#include "content/reader.h"

const void *content_peek(Content *content, Kind kind, const char *id)
{
    const Block *block = block_at(content, kind, content_find(content, kind, id));
    if (content->parts & kind_spec(kind)->part)
        return block;
    Block *copy = arena_new(&content->arena, kind_spec(kind)->size);
    *copy = *block;
    Buffer faults = {0};
    Reader reader = {.content = content, .faults = &faults};
    block_read(&reader, kind, copy);
    reader_free(&reader);
    buffer_free(&faults);
    return copy;
}
