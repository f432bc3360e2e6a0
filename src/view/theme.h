/* theme.h - the colours of the interface: lamplight and parchment on dark slate. Each is one of
 * xterm's 256, so it looks the same at either depth. */
#ifndef VIEW_THEME_H
#define VIEW_THEME_H

enum {
    THEME_TEXT = 0xd0d0d0,
    THEME_BRIGHT = 0xffffd7, /* names, and what matters most */
    THEME_DIM = 0x8a8a8a,    /* labels and asides */
    THEME_FAINT = 0x585858,  /* what is disabled, empty or past */
    THEME_FRAME = 0x5f5f87,
    THEME_TITLE = 0xffd787,
    THEME_KEY = 0xffaf5f,       /* something to press */
    THEME_SELECTION = 0x303030, /* the paper under a menu's chosen row */
    THEME_GOOD = 0x87d787,
    THEME_WARNING = 0xffd75f,
    THEME_BAD = 0xff5f5f,
    THEME_HINT = 0x87d7d7,
    THEME_LIFE = 0x5fd75f,
    THEME_MANA = 0x87afff,
    THEME_GOLD = 0xffd700,
    THEME_FIRE = 0xff8700,
    THEME_WATER = 0x5fafff,
    THEME_LIGHTNING = 0xffff5f,
    THEME_WELD = 0xd787ff,
};

#endif
