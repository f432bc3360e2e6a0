/* menu.h - the one menu. Fill it with the options that exist now, as often as you like: clearing
 * keeps the selection. A zeroed Menu is empty. */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "ui/app.h"

typedef struct {
    char label[128];
    char note[128];    /* a second column */
    char refusal[128]; /* why it cannot be chosen, shown instead of the note; "" when it can */
    int value;         /* the caller's own */
    Rgb color;         /* of the label */
    int hotkey;        /* 1 to 9 and 0 for the first ten rows, unless you change it; 0 for none */
} MenuRow;

typedef struct {
    MenuRow *rows;
    int count, capacity;
    int selected; /* may be set; the menu keeps it in range */
    int top;      /* the first row shown */
    Rect area;    /* where it was last drawn */
    bool refused; /* the last input tried to choose a disabled row */
} Menu;

typedef enum {
    MENU_IGNORED, /* not a menu key: the caller may have a use for it */
    MENU_MOVED,   /* also after a refusal */
    MENU_CHOSEN,  /* the selected row was chosen, and is not disabled */
    MENU_BACK,
} MenuResult;

void menu_clear(Menu *menu);
void menu_free(Menu *menu);

/* The row is valid until the next is added. */
MenuRow *menu_add(Menu *menu, int value, const char *format, ...) PRINTF_LIKE(3);
void menu_note(MenuRow *row, const char *format, ...) PRINTF_LIKE(2);
void menu_disable(MenuRow *row, const char *format, ...) PRINTF_LIKE(2);

/* The selected row's value; -1 in an empty menu. */
int menu_value(const Menu *menu);

/* Selects the first row with this value, if there is one. */
bool menu_select(Menu *menu, int value);

/* The columns that it takes to show every row whole. */
int menu_width(const Menu *menu);

/* One row a line: the mark, the hotkey, then the label from column MENU_INDENT. The focused menu
 * lights its selection and puts the real cursor there. */
enum { MENU_INDENT = 4 };
void menu_draw(Menu *menu, App *app, Rect area, bool focused);

/* The screen row where row `index` was drawn, for adding to it; -1 when scrolled out of sight. */
int menu_row_y(const Menu *menu, int index);

MenuResult menu_input(Menu *menu, const App *app, Input input);

/* For rows that turn through values: after menu_input, 1 for the next, -1 for the last, or 0. */
int menu_turn(const App *app, Input input, MenuResult result);

#endif
