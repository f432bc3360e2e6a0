/* Reads the `key: value` lines of one block into its definition. */
#include "content/reader/reader.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_KEYS = 64, MAX_LIKENESS = 8 + MOD_MAX_LAYERS, LIST_MAX_ITEMS = 2000 };

typedef struct {
    int count;
    void *items;
} AnyList;

typedef struct {
    Reader *reader;
    Kind kind;
    const Key *keys;
    char *definition;
    uint64_t given; /* a bit for each key, from this block or one that it is like */
} Filling;

static bool is_list(const Key *key)
{
    return key->flags & (IS_REPEATED | IS_LISTED);
}

/* A list grows on the heap until its block has been read. */
static void *list_append(Reader *reader, const Key *key, void *member)
{
    AnyList list;
    memcpy(&list, member, sizeof list);
    size_t size = value_size(key);
    if (list.count == LIST_MAX_ITEMS) {
        reader_fault(reader, "'%s' has more than %d entries; remove some", key->name, list.count);
        return NULL;
    }
    /* The capacity is the next power of two, so it need not be kept. */
    if ((list.count & (list.count - 1)) == 0)
        list.items = memory_resize(list.items, max_int(1, 2 * list.count) * size);
    list.count++;
    memcpy(member, &list, sizeof list);
    return memset((char *)list.items + (list.count - 1) * size, 0, size);
}

static void list_clear(void *member)
{
    AnyList list;
    memcpy(&list, member, sizeof list);
    free(list.items);
    memset(member, 0, sizeof list);
}

static void list_settle(Reader *reader, const Key *key, void *member)
{
    AnyList list;
    memcpy(&list, member, sizeof list);
    if (!list.count)
        return;
    size_t bytes = list.count * value_size(key);
    list.items = memcpy(arena_new(&reader->content->arena, bytes), list.items, bytes);
    list_clear(member);
    memcpy(member, &list, sizeof list);
}

static bool picture_row(Lines *lines)
{
    return lines_next(lines) && !(lines->text.length == 3 && lines_at_fence(lines));
}

static void read_picture(Reader *reader, const Key *key, Lines rows, Picture *picture)
{
    Picture size = {.line = rows.number + 1};
    for (Lines ahead = rows; picture_row(&ahead); size.height++)
        size.width = max_int(size.width, (int)ahead.line.length);
    if (!size.width || size.width > key->max || size.height > key->max) {
        reader_fault(reader, "this picture is %dx%d; make each side 1 to %d", size.width,
                     size.height, key->max);
        return;
    }
    size_t area = (size_t)size.width * size.height;
    char *cells = memset(arena_new(&reader->content->arena, area + 1), ' ', area);
    *picture = size;
    picture->cells = cells;
    for (char *row = cells; picture_row(&rows); row += size.width) {
        reader->line = rows.number;
        for (size_t x = 0; x < rows.line.length; x++) {
            unsigned char c = rows.line.start[x];
            if (c < ' ' || c > '~') {
                reader_fault(reader, "column %zu of this picture is %s; use spaces and plain ASCII",
                             x + 1, c == '\t' ? "a tab" : "not ASCII");
                break;
            }
            row[x] = (char)c;
        }
    }
    reader_hash(reader, size.width);
    if (reader->hashing)
        reader_hash(reader, (int64_t)hash_bytes(HASH_START, cells, area));
}

static void read_entry(Reader *reader, const Key *key, char *text, const Lines *lines, void *member)
{
    if (key->flags & IS_LISTED) {
        for (char *word; *(word = word_cut(&text));) {
            void *item = list_append(reader, key, member);
            if (item)
                value_read(reader, key, word, item);
        }
        return;
    }
    void *value = key->flags & IS_REPEATED ? list_append(reader, key, member) : member;
    if (!value)
        return;
    if (key->type != VALUE_PICTURE)
        value_read(reader, key, text, value);
    else if (strcmp(text, "\"\"\"") == 0)
        read_picture(reader, key, *lines, value);
    else
        reader_fault(reader, "'%s' is a picture; write %s: \"\"\" and put the rows below",
                     key->name, key->name);
}

static void unknown_key(const Filling *filling, const char *name)
{
    Nearest nearest = {.word = name};
    for (const Key *key = filling->keys; key->name; key++)
        nearest_offer(&nearest, key->name);
    nearest_offer(&nearest, "like");
    reader_fault(filling->reader, "a %s has no key '%s'; %s", kind_name(filling->kind), name,
                 nearest_advice(nearest, SEE_THE_MANUAL).text);
}

static void fill_from(Filling *filling, const Block *block, int depth);

/* A block that is like its own id takes after the one that it replaces. */
static void read_likeness(Filling *filling, const Block *block, char *text, bool is_first,
                          int depth)
{
    Reader *reader = filling->reader;
    const Key like = {.name = "like", .type = VALUE_REF, .kind = filling->kind};
    Id id = 0;
    value_read(reader, &like, text, &id);
    const Block *model = block_at(reader->content, filling->kind, id);
    if (model->id == block->id)
        model = block->replaced;
    if (!is_first)
        reader_fault(reader, "'like' comes too late; make it the block's first line");
    else if (!model)
        reader_fault(reader, "there is no earlier %s '%s' to change; check the id",
                     kind_name(filling->kind), block->id);
    else if (depth == MAX_LIKENESS)
        reader_fault(reader, "'like' goes in a circle or over %d deep; break the chain", depth);
    else if (id)
        fill_from(filling, model, depth + 1);
}

static void read_retirement(Filling *filling, const Block *block, char *text)
{
    const Key retired = {.name = "retired", .type = VALUE_FLAG};
    Block *own = (Block *)filling->definition;
    bool is_retired;
    filling->reader->hashing = kind_spec(filling->kind)->part == PART_RULES;
    value_read(filling->reader, &retired, text, &is_retired);
    filling->reader->hashing = false;
    if (block->id == own->id)
        own->is_retired = is_retired;
}

/* One line of a block. */
typedef struct {
    char *name, *text;
    bool adds; /* it is `name+:`, which keeps what the list held */
    char copy[DATA_MAX_LINE + 1];
} Entry;

static bool is_letter(char c)
{
    return text_lower(c) >= 'a' && text_lower(c) <= 'z';
}

static char *skip_spaces(char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* Drops a comment after the value. It is done by hand because every line of the rules comes
 * through here before a run opens, and a pattern took a fifth of that time. */
static bool split_entry(Reader *reader, const Lines *lines, Entry *entry)
{
    if (lines->line.length > DATA_MAX_LINE)
        return false;
    char *name = memcpy(entry->copy, lines->text.start, lines->text.length), *end = name;
    name[lines->text.length] = '\0';
    while (is_letter(*end) ||
           (end > name && (*end == '-' || *end == '_' || (*end >= '0' && *end <= '9'))))
        end++;
    char *colon = skip_spaces(end);
    entry->adds = *colon == '+';
    colon = skip_spaces(colon + entry->adds);
    if (end == name || *colon != ':') {
        reader_fault(reader, "this is not a 'key: value' line; add the colon, or start the line "
                             "with # to make it a comment");
        return false;
    }
    entry->name = name;
    entry->text = skip_spaces(colon + 1);
    *end = '\0';
    for (char *tab = entry->text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    char *comment = strstr(entry->text, " # ");
    while (comment && comment >= entry->text && *comment == ' ')
        *comment-- = '\0';
    return true;
}

/* `own` has a bit for each key that this block has given so far. */
static void fill_key(Filling *filling, const Key *key, Entry *entry, const Lines *lines,
                     uint64_t *own)
{
    Reader *reader = filling->reader;
    uint64_t bit = UINT64_C(1) << (key - filling->keys);
    if (entry->adds && !is_list(key))
        reader_fault(reader, "'%s' is not a list; remove the +", key->name);
    else if (*own & bit && !is_list(key))
        reader_fault(reader, "'%s' is given twice; remove one", key->name);
    if (!(*own & bit) && is_list(key) && !entry->adds)
        list_clear(filling->definition + key->offset);
    *own |= bit;
    reader->hashing = kind_spec(filling->kind)->part == PART_RULES && key_affects_play(key);
    if (reader->hashing)
        reader_hash(reader, (int64_t)hash_name(HASH_START, key->name) ^ entry->adds);
    read_entry(reader, key, entry->text, lines, filling->definition + key->offset);
    reader->hashing = false;
}

static void fill_from(Filling *filling, const Block *block, int depth)
{
    Reader *reader = filling->reader;
    const char *end = block->source->text + block->source->length;
    Lines lines = {.next = block->body, .end = end, .number = block->line};
    uint64_t own = 0;
    bool is_first = true;
    while (lines_next(&lines) && !lines_at_heading(&lines)) {
        if (lines_at_comment(&lines))
            continue;
        reader_point_at(reader, block, lines.number);
        Entry entry;
        if (split_entry(reader, &lines, &entry)) {
            const Key *key = key_find(filling->keys, entry.name);
            if (key)
                fill_key(filling, key, &entry, &lines, &own);
            else if (text_same(entry.name, "like"))
                read_likeness(filling, block, entry.text, is_first, depth);
            else if (text_same(entry.name, "retired"))
                read_retirement(filling, block, entry.text);
            else if (!text_same(entry.name, "was")) /* read with the headings */
                unknown_key(filling, entry.name);
        }
        is_first = false;
        if (lines_at_fence(&lines)) {
            while (picture_row(&lines))
                continue;
        }
    }
    filling->given |= own;
}

void block_read(Reader *reader, Kind kind, Id id)
{
    Block *block = block_at(reader->content, kind, id);
    Filling filling = {reader, kind, kind_spec(kind)->keys, (char *)block, 0};
    block->is_read = true;
    values_default(filling.keys, block);
    reader->hash = hash_number(hash_name(hash_name(HASH_START, kind_name(kind)), block->id), id);
    fill_from(&filling, block, 0);
    if (kind_spec(kind)->part == PART_RULES) /* a sum, since blocks are read in any order */
        reader->content->rules_read_hash += reader->hash;
    reader_point_at(reader, block, block->line);
    for (int i = 0; filling.keys[i].name; i++) {
        if (i == MAX_KEYS)
            abort();
        if (is_list(&filling.keys[i]))
            list_settle(reader, &filling.keys[i], filling.definition + filling.keys[i].offset);
        if (filling.keys[i].flags & IS_REQUIRED && !(filling.given >> i & 1))
            reader_fault(reader, "%s '%s' has no '%s'; add that line", kind_name(kind), block->id,
                         filling.keys[i].name);
    }
}
