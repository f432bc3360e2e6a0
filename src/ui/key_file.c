#include "ui/key_file.h"

#include "base/ids.h"
#include "base/nearest.h"
#include "base/text.h"
#include "content/reader/pattern.h"
#include "record/settings_file.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Keys keys;
    const Keys *before;
    Pattern *word;
    int given_at[ACTION_COUNT];     /* the line that bound each action, or 0 */
    Action robbed_by[ACTION_COUNT]; /* the action that last took a key from each */
    Error *error;
} KeyReader;

#define FAULT(reader, ...) FAIL((reader)->error, STATUS_USAGE, __VA_ARGS__)

static bool find_action(KeyReader *reader, const char *word, Action *found)
{
    Nearest nearest = {.word = word};
    for (*found = 0; *found < ACTION_COUNT; (*found)++) {
        if (text_same(action_info(*found)->name, word))
            return true;
        nearest_offer(&nearest, action_info(*found)->name);
    }
    return FAULT(reader, "there is no action '%.40s'; %s", word,
                 nearest_advice(nearest, "'man spellweld' lists them").text);
}

static bool take_from_others(KeyReader *reader, Action action, int key, const char *word)
{
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (other == action || !(action_info(other)->places & action_info(action)->places) ||
            !key_is(&reader->keys, (Input){.key = key}, other))
            continue;
        if (reader->given_at[other])
            return FAULT(reader, "line %d gave %s to '%s'; choose another key",
                         reader->given_at[other], word, action_info(other)->name);
        ids_remove(IDS(reader->keys.bound[other]), key);
        reader->robbed_by[other] = action;
    }
    return true;
}

static bool bind(KeyReader *reader, Action action, const char *word)
{
    int key = key_parse(word), *bound = reader->keys.bound[action];
    if (!key)
        return FAULT(reader,
                     "'%.40s' is not a key that can be bound; give a character, or a name such as "
                     "Space, Up, F2 or Ctrl-D",
                     word);
    if (ids_find(bound, KEYS_PER_ACTION, key) < 0 && !ids_add(bound, KEYS_PER_ACTION, key))
        return FAULT(reader, "an action takes at most %d keys; drop one", KEYS_PER_ACTION);
    return take_from_others(reader, action, key, word);
}

static bool read_line(void *context, const char *name, char *words, int line, Error *error)
{
    KeyReader *reader = context;
    Action action;
    if (!find_action(reader, name, &action))
        return false;
    if (!pattern_match(reader->word, words, strlen(words)))
        return FAIL(error, STATUS_USAGE, "'%s' has no key; give one (Hash for #), or 'none'", name);
    if (!reader->given_at[action])
        memset(reader->keys.bound[action], 0, sizeof reader->keys.bound[action]);
    reader->given_at[action] = line;
    do {
        Span key = pattern_group(reader->word, 2);
        char word[48];
        snprintf(word, sizeof word, "%.*s", (int)key.length, key.start);
        if (!text_same(word, "none") && !bind(reader, action, word))
            return false;
        words += pattern_group(reader->word, 0).length;
    } while (pattern_match(reader->word, words, strlen(words)));
    return true;
}

static bool is_free(const Keys *keys, Action action, int key)
{
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (action_info(other)->places & action_info(action)->places &&
            key_is(keys, (Input){.key = key}, other))
            return false;
    }
    return key;
}

/* For choice, a key that the action which took its own gave up. */
static int spare_key(const KeyReader *reader, Action action)
{
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
        int key = reader->before->bound[reader->robbed_by[action]][slot];
        if (is_free(&reader->keys, action, key))
            return key;
    }
    for (int key = '~'; key > ' '; key--) {
        if (isalnum(key) && is_free(&reader->keys, action, key))
            return key;
    }
    return 0;
}

/* No action is left out of reach by accident, and a file still works when a new action arrives. */
static void rescue_stranded(KeyReader *reader)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!reader->keys.bound[action][0] && !reader->given_at[action] &&
            reader->before->bound[action][0])
            reader->keys.bound[action][0] = spare_key(reader, action);
    }
}

bool key_file_read(Keys *keys, const char *path, Error *error)
{
    /* People write lists with commas, and keys in quotes. */
    KeyReader reader = {*keys, keys, pattern_new("(?|(['\"])(\\S+)\\1|()(\\S+?)),?(?:\\s+|\\z)"),
                        .error = error};
    bool ok = settings_file_read(path, read_line, &reader, error);
    pattern_free(reader.word);
    if (ok) {
        rescue_stranded(&reader);
        *keys = reader.keys;
    }
    return ok;
}
