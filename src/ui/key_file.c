#include "ui/key_file.h"

#include "base/memory.h"
#include "base/nearest.h"
#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_BYTES = 64 << 10 };

typedef struct {
    Keys keys;
    const Keys *before;
    const char *path;
    int line;
    int given_at[ACTION_COUNT];     /* the line that bound each action, or 0 */
    Action robbed_by[ACTION_COUNT]; /* the action that last took a key from each */
    Error *error;
} KeyReader;

#define FAULT(reader, format, ...)                                                        \
    FAIL((reader)->error, STATUS_USAGE, "%s:%d: " format, (reader)->path, (reader)->line, \
         __VA_ARGS__)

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

static void unbind(int bound[KEYS_PER_ACTION], int key)
{
    int kept = 0;
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
        int old = bound[slot];
        bound[slot] = 0;
        if (old != key)
            bound[kept++] = old;
    }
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
        unbind(reader->keys.bound[other], key);
        reader->robbed_by[other] = action;
    }
    return true;
}

/* People write lists with commas, and keys in quotes. */
static char *bare(char *word)
{
    size_t length = strlen(word);
    if (length > 1 && word[length - 1] == ',')
        word[--length] = '\0';
    if (length < 3 || !strchr("'\"", word[0]) || word[length - 1] != word[0])
        return word;
    word[length - 1] = '\0';
    return word + 1;
}

static bool bind(KeyReader *reader, Action action, const char *word)
{
    int key = key_parse(word), *bound = reader->keys.bound[action], slot = 0;
    if (!key)
        return FAULT(reader,
                     "'%.40s' is not a key that can be bound; give a character, or a name such as "
                     "Space, Up, F2 or Ctrl-D",
                     word);
    while (slot < KEYS_PER_ACTION && bound[slot] && bound[slot] != key)
        slot++;
    if (slot == KEYS_PER_ACTION)
        return FAULT(reader, "an action takes at most %d keys; drop one", KEYS_PER_ACTION);
    bound[slot] = key;
    return take_from_others(reader, action, key, word);
}

static bool read_line(KeyReader *reader, char *line)
{
    const char *fault = text_fault(line, strlen(line));
    if (fault)
        return FAULT(reader, "%s", fault);
    line[strcspn(line, "#")] = '\0';
    line += strspn(line, " \t");
    if (!*line)
        return true;
    char *name_end = line + strcspn(line, " \t:="), *rest = name_end + strspn(name_end, " \t");
    rest += *rest == ':' || *rest == '=';
    *name_end = '\0';
    Action action;
    if (!find_action(reader, line, &action))
        return false;
    char *place, *word = strtok_r(rest, " \t", &place);
    if (!word)
        return FAULT(reader, "'%s' has no key; give one (Hash for #), or 'none'", line);
    if (!reader->given_at[action])
        memset(reader->keys.bound[action], 0, sizeof reader->keys.bound[action]);
    reader->given_at[action] = reader->line;
    for (; word; word = strtok_r(NULL, " \t", &place)) {
        if (!text_same(word, "none") && !bind(reader, action, bare(word)))
            return false;
    }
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

static bool read_text(KeyReader *reader, char *text, size_t length)
{
    reader->line = 1;
    if (length > MOST_BYTES || strlen(text) != length)
        return FAULT(reader, "this is not UTF-8 text under %d kB; save it as plain UTF-8",
                     MOST_BYTES >> 10);
    for (text += text_bom_length(text); *text; reader->line++) {
        char *line = text, *end = line + strcspn(line, "\r\n");
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        if (!read_line(reader, line))
            return false;
    }
    rescue_stranded(reader);
    return true;
}

bool key_file_read(Keys *keys, const char *path, Error *error)
{
    char *text = memory_new(MOST_BYTES + 2);
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(text, 1, MOST_BYTES + 1, file) : 0;
    KeyReader reader = {*keys, keys, path, .error = error};
    bool ok = file && !ferror(file) ? read_text(&reader, text, length)
                                    : FAIL(error, STATUS_USAGE, "%s: %s; give a readable key file",
                                           path, strerror(errno));
    if (ok)
        *keys = reader.keys;
    if (file)
        fclose(file);
    free(text);
    return ok;
}
