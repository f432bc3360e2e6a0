#include "base/memory.h"

#include "base/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 16000 };

struct ArenaChunk {
    struct ArenaChunk *previous;
    uint64_t words[];
};

static void *or_exit(void *block)
{
    if (!block) {
        fputs("spellweld: out of memory\n", stderr);
        exit(STATUS_SYSTEM);
    }
    return block;
}

void *memory_new(size_t size)
{
    return or_exit(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return or_exit(realloc(block, size ? size : 1));
}

char *memory_text(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(memory_new(size), text, size);
}

void *memory_grow(void *items, int count, int *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = max_int(16, count * 2);
    return memory_resize(items, *capacity * item_size);
}

void *arena_new(Arena *arena, size_t size)
{
    size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    if (!arena->chunk || arena->used + words > arena->size) {
        size_t bytes = size > CHUNK_SIZE ? words * sizeof(uint64_t) : CHUNK_SIZE;
        struct ArenaChunk *chunk = memory_new(sizeof *chunk + bytes);
        chunk->previous = arena->chunk;
        *arena = (Arena){.chunk = chunk, .size = bytes / sizeof(uint64_t)};
    }
    arena->used += words;
    return arena->chunk->words + arena->used - words;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_new(arena, length + 1), text, length);
}

void arena_free(Arena *arena)
{
    while (arena->chunk) {
        struct ArenaChunk *previous = arena->chunk->previous;
        free(arena->chunk);
        arena->chunk = previous;
    }
}
