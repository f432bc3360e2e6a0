/* keys.h - the actions that keys stand for, and which keys those are now. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "base/buffer.h"
#include "base/error.h"
#include "ui/input.h"

/* Where an action is listened for. Two actions may share a key only if they share no place. */
enum {
    IN_MAP = 1,
    IN_BATTLE = 2,
    IN_LISTS = 4,
    IN_VIEWER = 8,
    IN_PLAY = IN_MAP | IN_BATTLE,
    IN_MENUS = IN_LISTS | IN_BATTLE,
    IN_ALL = 15,
};

/* X(constant, name in the key file, places, default keys, help). Both runs of eight directions
 * are in the order of Dir. */
#define ACTIONS(X)                                                                          \
    X(ACTION_NORTH, "north", IN_MAP, "k Up 8", "step north")                                \
    X(ACTION_NORTHEAST, "northeast", IN_MAP, "u PageUp 9", "step north-east")               \
    X(ACTION_EAST, "east", IN_MAP, "l Right 6", "step east")                                \
    X(ACTION_SOUTHEAST, "southeast", IN_MAP, "n PageDown 3", "step south-east")             \
    X(ACTION_SOUTH, "south", IN_MAP, "j Down 2", "step south")                              \
    X(ACTION_SOUTHWEST, "southwest", IN_MAP, "b End 1", "step south-west")                  \
    X(ACTION_WEST, "west", IN_MAP, "h Left 4", "step west")                                 \
    X(ACTION_NORTHWEST, "northwest", IN_MAP, "y Home 7", "step north-west")                 \
    X(ACTION_RUN_NORTH, "run-north", IN_MAP, "K Shift-Up", "run north")                     \
    X(ACTION_RUN_NORTHEAST, "run-northeast", IN_MAP, "U Shift-PageUp", "run north-east")    \
    X(ACTION_RUN_EAST, "run-east", IN_MAP, "L Shift-Right", "run east")                     \
    X(ACTION_RUN_SOUTHEAST, "run-southeast", IN_MAP, "N Shift-PageDown", "run south-east")  \
    X(ACTION_RUN_SOUTH, "run-south", IN_MAP, "J Shift-Down", "run south")                   \
    X(ACTION_RUN_SOUTHWEST, "run-southwest", IN_MAP, "B Shift-End", "run south-west")       \
    X(ACTION_RUN_WEST, "run-west", IN_MAP, "H Shift-Left", "run west")                      \
    X(ACTION_RUN_NORTHWEST, "run-northwest", IN_MAP, "Y Shift-Home", "run north-west")      \
    X(ACTION_WAIT, "wait", IN_MAP, ". 5 Center", "wait a turn")                             \
    X(ACTION_EXPLORE, "explore", IN_MAP, "o", "explore")                                    \
    X(ACTION_TRAVEL_DOOR, "travel-door", IN_MAP, ">", "travel to the door")                 \
    X(ACTION_TRAVEL_KEY, "travel-key", IN_MAP, "<", "travel to the key")                    \
    X(ACTION_ATTACK, "attack", IN_MAP, "a", "attack a pack")                                \
    X(ACTION_RETREAT, "retreat", IN_MAP, "r", "retreat from a hunter")                      \
    X(ACTION_LOOK, "look", IN_MAP, "x", "look around")                                      \
    X(ACTION_NEXT_TARGET, "next-target", IN_MAP, "Tab", "look at the next thing")           \
    X(ACTION_THROW, "throw", IN_MAP, "t", "throw a token")                                  \
    X(ACTION_LIGHT_1, "lightsoff", IN_MAP, "d", "LightsOff: hide")                          \
    X(ACTION_LIGHT_2, "firelight", IN_MAP, "f", "FireLight: repel")                         \
    X(ACTION_LIGHT_3, "heallight", IN_MAP, "g", "HealLight: heal, rest")                    \
    X(ACTION_LIGHT_4, "light-4", IN_MAP, "e", "a fourth light")                             \
    X(ACTION_LIGHT_5, "light-5", IN_MAP, "v", "a fifth light")                              \
    X(ACTION_LIGHT_6, "light-6", IN_MAP, "w", "a sixth light")                              \
    X(ACTION_DEFAULTS, "cast-defaults", IN_BATTLE, "c Tab", "cast with the defaults")       \
    X(ACTION_WELD, "weld", IN_BATTLE, "w", "weld the three tokens")                         \
    X(ACTION_GUARD, "guard", IN_BATTLE, "g", "guard")                                       \
    X(ACTION_REPEAT, "repeat-round", IN_BATTLE, "r", "repeat the last round")               \
    X(ACTION_AUTO, "auto-battle", IN_BATTLE, "A", "finish automatically")                   \
    X(ACTION_INSPECT, "inspect", IN_BATTLE, "x", "inspect a fighter")                       \
    X(ACTION_UNDO, "undo", IN_BATTLE, "u Backspace", "take back an order")                  \
    X(ACTION_FLEE, "flee", IN_BATTLE, "F", "flee")                                          \
    X(ACTION_ITEMS, "items", IN_PLAY, "i", "items")                                         \
    X(ACTION_PARTY, "party", IN_PLAY | IN_VIEWER, "p", "the party")                         \
    X(ACTION_CODEX, "codex", IN_PLAY, "C", "the codex")                                     \
    X(ACTION_MESSAGES, "messages", IN_PLAY | IN_VIEWER, "m Ctrl-P", "earlier messages")     \
    X(ACTION_SAVE_QUIT, "save-quit", IN_PLAY, "S", "save and quit")                         \
    X(ACTION_HELP, "help", IN_ALL, "? F1", "help")                                          \
    X(ACTION_BACK, "back", IN_ALL, "Escape", "back out; the menu")                          \
    X(ACTION_CONFIRM, "confirm", IN_MENUS | IN_MAP, "Enter Space", "choose")                \
    X(ACTION_UP, "up", IN_MENUS, "Up k", "previous row")                                    \
    X(ACTION_DOWN, "down", IN_MENUS, "Down j", "next row")                                  \
    X(ACTION_LEFT, "left", IN_MENUS, "Left h", "previous page or value")                    \
    X(ACTION_RIGHT, "right", IN_MENUS, "Right l", "next page or value")                     \
    X(ACTION_SWAP, "swap", IN_LISTS, "Tab", "at an anvil, the other order")                 \
    X(ACTION_PAGE_UP, "page-up", IN_MENUS, "PageUp", "a screenful up")                      \
    X(ACTION_PAGE_DOWN, "page-down", IN_MENUS, "PageDown", "a screenful down")              \
    X(ACTION_FIRST, "first", IN_MENUS | IN_VIEWER, "Home", "to the start")                  \
    X(ACTION_LAST, "last", IN_MENUS | IN_VIEWER, "End", "to the end")                       \
    X(ACTION_DELETE, "delete", IN_LISTS, "D Delete", "delete a run")                        \
    X(ACTION_PAUSE, "pause", IN_VIEWER, "Space", "pause or play")                           \
    X(ACTION_STEP_FORWARD, "step-forward", IN_VIEWER, "Right l .", "one step on")           \
    X(ACTION_STEP_BACK, "step-back", IN_VIEWER, "Left h ,", "one step back")                \
    X(ACTION_FASTER, "faster", IN_VIEWER, "+ = Up", "faster")                               \
    X(ACTION_SLOWER, "slower", IN_VIEWER, "- Down", "slower")                               \
    X(ACTION_SKIP_FORWARD, "skip-forward", IN_VIEWER, "] PageDown", "next battle or floor") \
    X(ACTION_SKIP_BACK, "skip-back", IN_VIEWER, "[ PageUp", "last battle or floor")         \
    X(ACTION_SEEK, "seek", IN_VIEWER, "g", "go to a turn or floor")                         \
    X(ACTION_TAKE_OVER, "take-over", IN_VIEWER, "t", "take over and play on")

typedef enum { ACTIONS(AS_CONSTANT) ACTION_COUNT } Action;

enum { KEYS_PER_ACTION = 6 };

typedef struct {
    int bound[ACTION_COUNT][KEYS_PER_ACTION]; /* 0 fills the rest of a row */
} Keys;

typedef struct {
    const char *name;
    int places;
    const char *defaults, *help;
} ActionInfo;

/* By value, so that several fit in one printf: action_key(keys, action).text. */
typedef struct {
    char text[16];
} KeyName;

/* The action that casts a lightspell, by its place in the data. */
static inline Action light_action(int light)
{
    return ACTION_LIGHT_1 + light - 1;
}

const ActionInfo *action_info(Action action);
void keys_reset(Keys *keys);

bool key_is(const Keys *keys, Input input, Action action);

/* 1 for right, -1 for left, or 0. */
static inline int key_across(const Keys *keys, Input input)
{
    return key_is(keys, input, ACTION_RIGHT) - key_is(keys, input, ACTION_LEFT);
}

/* The Dir that an input steps or runs in, or -1. `running` may be NULL. */
int key_direction(const Keys *keys, Input input, bool *running);

/* An action's first key, short enough for the screen: "f", "Esc", "Ctrl-P"; "-" if it has none. */
KeyName action_key(const Keys *keys, Action action);

/* Adds all of an action's keys, between spaces. */
void action_keys(const Keys *keys, Action action, Buffer *out);

/* Adds text with each "[action-name]" in it replaced by "[key]". */
void keys_fill_in(const Keys *keys, const char *text, Buffer *out);

/* The key that a word names, or 0: a character, "Space", "Ctrl-P", "F5" and so on. */
int key_parse(const char *word);

#endif
