/* memory.h - allocation that cannot fail: without memory the program exits with status 3. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/common.h"

/* Zeroed; release with free(). */
void *memory_new(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* A copy, to release with free(). */
char *memory_text(const char *text) __attribute__((returns_nonnull));

/* Returns items, moved if need be, with room for one more than count. */
void *memory_grow(void *items, int count, int *capacity, size_t item_size)
    __attribute__((returns_nonnull));

/* The place for one more item in an array that grows, which `count` then counts. */
#define GROW(items, count, capacity) \
    ((items) = memory_grow(items, count, &(capacity), sizeof *(items)), &(items)[(count)++])

/* The same for a struct whose members have those three names. */
#define LIST_ADD(list) GROW((list)->items, (list)->count, (list)->capacity)

/* Many small blocks that are released together. A zeroed Arena is empty. */
typedef struct {
    struct ArenaChunk *chunk;
    size_t used, size;
} Arena;

/* Zeroed, and aligned for pointers and 64-bit numbers. */
void *arena_new(Arena *arena, size_t size) __attribute__((returns_nonnull));
char *arena_text(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

#endif
