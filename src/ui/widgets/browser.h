/* browser.h - a screen with a list on the left and a page about the selected row on the right. */
#ifndef UI_WIDGETS_BROWSER_H
#define UI_WIDGETS_BROWSER_H

#include "game/game.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/showcase.h"
#include "ui/widgets/tabs.h"

typedef struct Browser Browser;

typedef struct {
    const char *title;
    const char *tabs[TABS_MOST]; /* none, or the lists that left and right move between */
    /* Adds the rows to browser->menu. It is asked afresh for every frame and key. */
    void (*list)(Browser *browser);
    /* Adds a row's text to browser->page. Returns a sprite to show beside it, or 0; it may also
     * name an effect, or a company and its zone, in browser->exhibit. */
    Id (*describe)(Browser *browser, int value);
    /* The rest are optional. */
    void (*choose)(Browser *browser, App *app, int value);
    const char *verb; /* what choosing does */
    /* Has first refusal of every key. */
    bool (*input)(Browser *browser, App *app, Input input);
    Action closer; /* the key that opened it; 0 for none */
} BrowserType;

/* The first member of a screen that needs more. */
struct Browser {
    Screen screen;
    const BrowserType *type;
    const Content *content;
    Store *store;
    const Game
        *game; /* the run that it is about, if any: its party shows where nothing else does */
    Exhibit exhibit;
    int tab;
    Menu menu;
    Pager page;
    Tabs tabs;
};

/* Pushes a zeroed screen of `size` bytes. */
void *browser_open(App *app, const BrowserType *type, const Content *content, size_t size);

/* Adds a row with no hotkey. */
MenuRow *browser_add(Browser *browser, int value, Rgb color, const char *label);

void browser_select(Browser *browser, int value);

#endif
