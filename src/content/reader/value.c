/* Turns the text of one value into what its key describes. */
#include "content/reader/reader.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

size_t value_size(const Key *key)
{
    switch (key->type) {
    case VALUE_TEXT:
        return sizeof(const char *);
    case VALUE_RANGE:
    case VALUE_SWEEP:
        return sizeof(Range);
    case VALUE_FLAG:
        return sizeof(bool);
    case VALUE_PICTURE:
        return sizeof(Picture);
    default:
        return key->size ? key->size : sizeof(int);
    }
}

void values_default(const Key *keys, void *owner)
{
    for (const Key *key = keys; key && key->name; key++) {
        void *value = (char *)owner + key->offset;
        if (key->flags & (IS_REPEATED | IS_LISTED))
            continue;
        if (key->type == VALUE_TEXT)
            *(const char **)value = "";
        else if (key->type == VALUE_RANGE || key->type == VALUE_SWEEP)
            *(Range *)value = (Range){key->fallback, key->fallback};
        else if (key->type == VALUE_FLAG)
            *(bool *)value = key->fallback;
        else if (key->fallback)
            *(int *)value = key->fallback;
    }
}

const Key *key_find(const Key *keys, const char *name)
{
    for (const Key *key = keys; key && key->name; key++) {
        if (key->name[0] == text_lower(name[0]) && text_same(key->name, name))
            return key;
    }
    return NULL;
}

bool key_affects_play(const Key *key)
{
    if (key->type == VALUE_REF && kind_spec(key->kind)->part != PART_RULES)
        return false;
    return !(key->flags & IS_COSMETIC) && key->type != VALUE_TEXT && key->type != VALUE_COLOR;
}

static Range read_range(Reader *reader, const Key *key, const char *text)
{
    Pattern *numbers =
        reader_pattern(reader, "([-+]?\\d{1,9}) ?%?(?: *\\.\\. *([-+]?\\d{1,9})%?)?\\z");
    bool is_one = key->type == VALUE_NUMBER;
    if (pattern_match(numbers, text, strlen(text))) {
        Span second = pattern_group(numbers, 2);
        int low = pattern_int(numbers, 1);
        int high = second.length ? pattern_int(numbers, 2) : low;
        if (min_int(low, high) >= key->min && max_int(low, high) <= key->max &&
            !(is_one && second.length) && (low <= high || key->type == VALUE_SWEEP)) {
            reader_hash(reader, low);
            reader_hash(reader, high);
            return (Range){low, high};
        }
    }
    reader_fault(reader, "'%s' cannot be '%s'; give a whole number from %d to %d%s", key->name,
                 text, key->min, key->max, is_one ? "" : ", or two as LOW..HIGH");
    return (Range){key->min, key->min};
}

static int read_name(Reader *reader, const char *what, const char *const *names, const char *word)
{
    int index = text_index(names, word);
    if (index >= 0) {
        reader_hash(reader, (int64_t)hash_name(HASH_START, word));
        return index;
    }
    reader_fault(reader, "'%s' cannot be '%s'; %s", what, word,
                 nearest_advice(nearest_among(word, names), SEE_THE_MANUAL).text);
    return 0;
}

static bool read_flag(Reader *reader, const Key *key, const char *word)
{
    static const char *const answers[] = {"no", "yes", NULL};
    static const char *const synonyms[] = {"false", "true", "off", "on", NULL};
    int synonym = text_index(synonyms, word);
    return read_name(reader, key->name, answers, synonym < 0 ? word : answers[synonym % 2]);
}

static Rgb read_color(Reader *reader, const char *text)
{
    Pattern *color = reader_pattern(reader, "#?([0-9a-f]{6})\\z");
    if (pattern_match(color, text, strlen(text)))
        return (Rgb)strtol(pattern_group(color, 1).start, NULL, 16);
    reader_fault(reader, "'%s' is not a colour; write six hex digits, as in #ff8800", text);
    return 0;
}

static int read_glyph(Reader *reader, const Key *key, const char *text)
{
    if (text[0] <= ' ' || text[0] > '~' || text[1]) {
        reader_fault(reader, "'%s' cannot be '%s'; give one ASCII character", key->name, text);
        return '?';
    }
    reader_hash(reader, text[0]);
    return text[0];
}

static Id read_reference(Reader *reader, Kind kind, const char *text)
{
    Id id = content_find(reader->content, kind, text);
    if (!id && kind == KIND_SPRITE && content_find(reader->content, KIND_PIXELS, text))
        reader_fault(reader,
                     "the pixels '%s' need letters too, for other terminals; add [sprite %s]", text,
                     text);
    else if (!id && !text_same(text, "none"))
        reader_fault(reader, "there is no %s '%s'; %s", kind_name(kind), text,
                     content_advice(reader->content, kind, text).text);
    if (reader->content->parts == PART_ALL)
        block_at(reader->content, kind, id)->is_named = true;
    reader_hash(reader, id);
    return id;
}

static void read_argument(Reader *reader, const Key *key, char *word, char *owner)
{
    bool was_hashing = reader->hashing;
    reader->hashing = was_hashing && key_affects_play(key);
    if (reader->hashing)
        reader_hash(reader, (int64_t)hash_name(HASH_START, key->name));
    if (key->type == VALUE_FLAG)
        *(bool *)(owner + key->offset) = true;
    else if (*word)
        value_read(reader, key, word, owner + key->offset);
    else
        reader_fault(reader, "the %s is missing; add it to this line", key->name);
    reader->hashing = was_hashing;
}

static void unknown_argument(Reader *reader, const Key *const tables[2], const char *word)
{
    Nearest nearest = {.word = word};
    for (int i = 0; i < 2; i++) {
        for (const Key *key = tables[i]; key && key->name; key++) {
            if (!(key->flags & IS_BARE))
                nearest_offer(&nearest, key->name);
        }
    }
    reader_fault(reader, "unexpected '%s'; %s", word,
                 nearest_advice(nearest, nearest.count ? SEE_THE_MANUAL : "remove it").text);
}

/* Bare arguments come first, in order; named ones follow in any order. */
static void read_arguments(Reader *reader, const Key *own, const Key *shared, char *text,
                           char *owner)
{
    const Key *const tables[2] = {own, shared};
    values_default(shared, owner);
    values_default(own, owner);
    for (int i = 0; i < 2; i++) {
        for (const Key *key = tables[i]; key && key->name; key++) {
            if (key->flags & IS_BARE)
                read_argument(reader, key, word_cut(&text), owner);
        }
    }
    for (char *word; *(word = word_cut(&text));) {
        const Key *key = key_find(own, word);
        key = key ? key : key_find(shared, word);
        if (!key || key->flags & IS_BARE) {
            unknown_argument(reader, tables, word);
            return;
        }
        read_argument(reader, key, key->type == VALUE_FLAG ? NULL : word_cut(&text), owner);
    }
}

static void read_phrase(Reader *reader, const Key *key, char *text, void *value)
{
    const char *word = word_cut(&text);
    for (int i = 0; key->phrases[i].name; i++) {
        if (text_same(key->phrases[i].name, word)) {
            reader_hash(reader, (int64_t)hash_name(HASH_START, word));
            *(int *)value = i;
            read_arguments(reader, key->phrases[i].args, key->args, text, value);
            return;
        }
    }
    Nearest nearest = {.word = word};
    for (const Phrase *phrase = key->phrases; phrase->name; phrase++)
        nearest_offer(&nearest, phrase->name);
    reader_fault(reader, "'%s' cannot start with '%s'; %s", key->name, word,
                 nearest_advice(nearest, SEE_THE_MANUAL).text);
}

void value_read(Reader *reader, const Key *key, char *text, void *value)
{
    switch (key->type) {
    case VALUE_TEXT:
        *(const char **)value = arena_text(&reader->content->arena, text, strlen(text));
        break;
    case VALUE_NUMBER:
        *(int *)value = read_range(reader, key, text).low;
        break;
    case VALUE_RANGE:
    case VALUE_SWEEP:
        *(Range *)value = read_range(reader, key, text);
        break;
    case VALUE_FLAG:
        *(bool *)value = read_flag(reader, key, text);
        break;
    case VALUE_COLOR:
        *(Rgb *)value = read_color(reader, text);
        break;
    case VALUE_GLYPH:
        *(int *)value = read_glyph(reader, key, text);
        break;
    case VALUE_NAME:
        *(int *)value = read_name(reader, key->name, key->names, text);
        break;
    case VALUE_NAMES:
        *(int *)value = 0;
        for (char *word; *(word = word_cut(&text));)
            *(int *)value |= 1 << read_name(reader, key->name, key->names, word);
        break;
    case VALUE_REF:
        *(Id *)value = read_reference(reader, key->kind, text);
        if (key->flags & (IS_REQUIRED | IS_BARE | IS_LISTED | IS_REPEATED) &&
            text_same(text, "none"))
            reader_fault(reader, "'%s' cannot be none; name a %s", key->name, kind_name(key->kind));
        break;
    case VALUE_ARGS:
        read_arguments(reader, key->args, NULL, text, value);
        break;
    case VALUE_PHRASE:
        read_phrase(reader, key, text, value);
        break;
    case VALUE_CUSTOM:
        key->parse(reader, text, value);
        break;
    case VALUE_PICTURE: /* spans lines, so block.c reads it */
        break;
    }
}
