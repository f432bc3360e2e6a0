#include "ui/keys.h"

#include "base/ids.h"
#include "base/text.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define ACTION_ROW(constant, name, places, keys, help) {name, places, keys, help},
static const ActionInfo actions[] = {ACTIONS(ACTION_ROW)};

/* A key is shown by the first of its names. */
static const struct {
    int key;
    const char *name;
} named[] = {
    {INPUT_UP, "Up"},
    {INPUT_DOWN, "Down"},
    {INPUT_LEFT, "Left"},
    {INPUT_RIGHT, "Right"},
    {INPUT_SHIFT_UP, "Shift-Up"},
    {INPUT_SHIFT_DOWN, "Shift-Down"},
    {INPUT_SHIFT_LEFT, "Shift-Left"},
    {INPUT_SHIFT_RIGHT, "Shift-Right"},
    {INPUT_SHIFT_HOME, "Shift-Home"},
    {INPUT_SHIFT_END, "Shift-End"},
    {INPUT_SHIFT_PAGE_UP, "Shift-PgUp"},
    {INPUT_SHIFT_PAGE_UP, "Shift-PageUp"},
    {INPUT_SHIFT_PAGE_DOWN, "Shift-PgDn"},
    {INPUT_SHIFT_PAGE_DOWN, "Shift-PageDown"},
    {INPUT_HOME, "Home"},
    {INPUT_END, "End"},
    {INPUT_PAGE_UP, "PgUp"},
    {INPUT_PAGE_UP, "PageUp"},
    {INPUT_PAGE_DOWN, "PgDn"},
    {INPUT_PAGE_DOWN, "PageDown"},
    {INPUT_CENTER, "Center"},
    {INPUT_CENTER, "Centre"},
    {INPUT_INSERT, "Insert"},
    {INPUT_DELETE, "Del"},
    {INPUT_DELETE, "Delete"},
    {INPUT_TAB, "Tab"},
    {INPUT_SHIFT_TAB, "Shift-Tab"},
    {INPUT_ENTER, "Enter"},
    {INPUT_ENTER, "Return"},
    {INPUT_ESCAPE, "Esc"},
    {INPUT_ESCAPE, "Escape"},
    {INPUT_BACKSPACE, "Backspace"},
    {' ', "Space"},
    {'#', "Hash"},
};

const ActionInfo *action_info(Action action)
{
    return &actions[action];
}

/* The terminal keeps C, L and Z for itself, and sends H, I, J and M as other keys. */
static int control_key(const char *letter)
{
    char lower = text_lower(letter[0]);
    bool usable = lower >= 'a' && lower <= 'z' && !letter[1] && !strchr("chijlmz", lower);
    return usable ? INPUT_CTRL(lower) : 0;
}

int key_parse(const char *word)
{
    const char *rest = word;
    int character = text_next(&rest);
    if (character > ' ' && !*rest)
        return character;
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (text_same(named[i].name, word))
            return named[i].key;
    }
    if (strncasecmp(word, "ctrl-", 5) == 0 || strncasecmp(word, "ctrl+", 5) == 0)
        return control_key(word + 5);
    if (character == '^')
        return control_key(rest);
    if (text_lower(word[0]) != 'f')
        return 0;
    int number;
    return word_to_int(rest, &number) && number >= 1 && number <= 12 ? INPUT_F1 + number - 1 : 0;
}

void keys_reset(Keys *keys)
{
    *keys = (Keys){0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *rest = actions[action].defaults;
        for (int slot = 0; *rest; slot++) {
            KeyName word = {{0}};
            size_t length = strcspn(rest, " ");
            memcpy(word.text, rest, length);
            keys->bound[action][slot] = key_parse(word.text);
            rest += length + (rest[length] == ' ');
        }
    }
}

bool key_is(const Keys *keys, Input input, Action action)
{
    return ids_find(IDS(keys->bound[action]), input.key) >= 0;
}

int key_direction(const Keys *keys, Input input, bool *running)
{
    for (Action action = ACTION_NORTH; action <= ACTION_RUN_NORTHWEST; action++) {
        if (!key_is(keys, input, action))
            continue;
        if (running)
            *running = action >= ACTION_RUN_NORTH;
        return (int)(action - ACTION_NORTH) % DIR_COUNT;
    }
    return -1;
}

static KeyName name_of(int key)
{
    KeyName name = {"-"};
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (named[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", named[i].name);
            return name;
        }
    }
    if (key >= INPUT_F1)
        snprintf(name.text, sizeof name.text, "F%d", key - INPUT_F1 + 1);
    else if (key >= ' ')
        text_encode(key, name.text);
    else if (key)
        snprintf(name.text, sizeof name.text, "Ctrl-%c", 'A' + key - 1);
    return name;
}

KeyName action_key(const Keys *keys, Action action)
{
    return name_of(keys->bound[action][0]);
}

void action_keys(const Keys *keys, Action action, Buffer *out)
{
    for (int slot = 0; slot < KEYS_PER_ACTION && keys->bound[action][slot]; slot++)
        buffer_printf(out, "%s%s", slot ? " " : "", name_of(keys->bound[action][slot]).text);
}

void keys_fill_in(const Keys *keys, const char *text, Buffer *out)
{
    while (*text) {
        buffer_add_char(out, *text);
        if (*text++ != '[')
            continue;
        size_t length = strcspn(text, "]");
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (strlen(actions[action].name) == length &&
                strncmp(actions[action].name, text, length) == 0) {
                buffer_add(out, action_key(keys, action).text);
                text += length;
                break;
            }
        }
    }
}
