/* input.h - one thing that the player did. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "base/geometry.h"

/* A key is a Unicode character, a control code or one of these. The keypad gives digits. */
enum {
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 27,
    INPUT_BACKSPACE = 127,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    /* The same eight, in the same order. */
    INPUT_SHIFT_UP,
    INPUT_SHIFT_DOWN,
    INPUT_SHIFT_LEFT,
    INPUT_SHIFT_RIGHT,
    INPUT_SHIFT_HOME,
    INPUT_SHIFT_END,
    INPUT_SHIFT_PAGE_UP,
    INPUT_SHIFT_PAGE_DOWN,
    INPUT_CENTER,
    INPUT_INSERT,
    INPUT_DELETE,
    INPUT_SHIFT_TAB,
    INPUT_F1,
    INPUT_F12 = INPUT_F1 + 11,
    /* These four come with a position. */
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
};

#define INPUT_CTRL(letter) ((letter)&31)

typedef struct {
    int key;
    Pos pos;     /* of the mouse, on the screen */
    bool pasted; /* only screens that take text are sent these */
} Input;

static inline bool input_is_mouse(Input input)
{
    return input.key >= INPUT_CLICK;
}

static inline bool input_is_text(Input input)
{
    return input.key >= ' ' && input.key != INPUT_BACKSPACE && input.key < INPUT_UP;
}

#endif
