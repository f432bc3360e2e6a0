/* hash.h - 64-bit hashes that are the same on every processor. Seeds and recordings rely on
 * their values, so changing one changes the rules version. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/text.h"

#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* The SplitMix64 finaliser. */
static inline uint64_t hash_scramble(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

static inline uint64_t hash_number(uint64_t hash, int64_t number)
{
    return hash_scramble(hash + UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)number);
}

/* Quicker than hash_number and less well mixed, for tables that are never stored. */
static inline uint64_t hash_fold(uint64_t hash, uint64_t number)
{
    return (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) + number;
}

/* One step of FNV-1a. */
static inline uint64_t hash_byte(uint64_t hash, char byte)
{
    return (hash ^ (unsigned char)byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = hash_byte(hash, bytes[i]);
    return hash;
}

/* Ignores the case of ASCII letters. */
static inline uint64_t hash_name(uint64_t hash, const char *name)
{
    for (; *name; name++)
        hash = hash_byte(hash, text_lower(*name));
    return hash;
}

/* Of the whole words in some memory, so it differs between machines. */
static inline uint64_t hash_words(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t at = 0; at + sizeof hash <= size; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = hash_fold(hash, word);
    }
    return hash;
}

#endif
