#include "ui/widgets/browser.h"

enum { MOST_WIDTH = 160, MOST_HEIGHT = 48, LIST_WIDTH = 31, PORTRAIT_MARGIN = 4 };
enum { MOST_SHOWCASE_ROWS = 32, FIRST_CAVE = 2 };

static void fill(Browser *browser)
{
    menu_clear(&browser->menu);
    browser->type->list(browser);
}

MenuRow *browser_add(Browser *browser, int value, Rgb color, const char *label)
{
    MenuRow *row = menu_add(&browser->menu, value, "%s", label);
    row->color = color;
    row->hotkey = 0;
    return row;
}

void browser_select(Browser *browser, int value)
{
    fill(browser);
    menu_select(&browser->menu, value);
}

/* At the foot of the list, unless that would make a short list scroll. Returns the rows that it
 * took. */
static int draw_portrait(const Browser *browser, App *app, Rect area, Id sprite)
{
    Exhibit alone = browser->exhibit;
    alone.company = (Company){.sprites = {sprite}, .zone = alone.company.zone};
    int rows = company_rows(app, browser->content, &alone.company) + (alone.effect != 0),
        free_rows = area.height - browser->menu.count;
    if (rows > area.height / 2 || (free_rows >= 0 && free_rows < rows))
        return 0;
    rows = clamp_int(free_rows - 1, rows, 2 * rows + PORTRAIT_MARGIN);
    showcase_draw(app, browser->content,
                  (Rect){area.x, area.y + area.height - rows, area.width, rows}, &alone);
    return rows;
}

/* Where the page names nobody, the run's party or the first three wizards stand in. */
static void complete_company(Browser *browser, Id sprite)
{
    const Content *content = browser->content;
    Company *company = &browser->exhibit.company;
    if (company->zone)
        return;
    company->zone = min_int(FIRST_CAVE, content->tables[KIND_ZONE].count);
    company_make_up(company, content);
    if (browser->game)
        company_join(company, browser->game, content);
    browser->exhibit.is_of_party = browser->game;
    if (sprite)
        *company = (Company){.sprites = {sprite}, .zone = company->zone};
}

/* It takes the rows of the page's box that the text leaves. Returns false when they are too few. */
static bool draw_showcase(Browser *browser, App *app, Rect box, Rect page)
{
    int spare = box.y + box.height - 1 - page.y - pager_rows(&browser->page, page.width);
    int least = company_rows(app, browser->content, &browser->exhibit.company);
    int rows = min_int(spare - (spare > least), MOST_SHOWCASE_ROWS);
    if (rows < least)
        return false;
    showcase_draw(app, browser->content,
                  (Rect){box.x + 1, box.y + box.height - 1 - rows, box.width - 2, rows},
                  &browser->exhibit);
    return true;
}

static void draw_keys(const Browser *browser, const App *app, Surface *surface, Rect box,
                      bool scrolls)
{
    int x = box.x + 2, y = box.y + box.height;
    if (browser->type->verb && browser->menu.count)
        x = draw_key(surface, x, y, &app->keys, ACTION_CONFIRM, browser->type->verb);
    if (browser->type->tabs[0])
        x = draw_key(surface, x, y, &app->keys, ACTION_RIGHT, "next page");
    if (scrolls)
        x = draw_key(surface, x, y, &app->keys, ACTION_PAGE_DOWN, "read on");
    draw_key(surface, x, y, &app->keys, ACTION_BACK, "back");
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Browser *browser = (Browser *)screen;
    Rect box = rect_centered(surface_rect(surface), MOST_WIDTH, MOST_HEIGHT);
    box.height--;
    Rect left = {box.x, box.y, LIST_WIDTH, box.height};
    Rect right = {box.x + LIST_WIDTH - 1, box.y, box.width - LIST_WIDTH + 1, box.height};
    Rect list = rect_inset(draw_box(surface, left, browser->type->title), -1, 0);
    Rect page = rect_inset(pager_box(surface, right, NULL), 0, browser->type->tabs[0] != NULL);
    tabs_draw(&browser->tabs, surface, (Pos){right.x + 2, right.y}, browser->tab);

    fill(browser);
    pager_clear(&browser->page);
    browser->exhibit = (Exhibit){0};
    Id sprite = browser->type->describe(browser, menu_value(&browser->menu));
    complete_company(browser, sprite);
    /* In a small window few pages leave room, and the picture should not hop from side to side. */
    bool has_portrait = sprite || browser->exhibit.effect;
    bool is_cramped = box.height < APP_MIN_HEIGHT && browser->menu.count > list.height &&
                      pager_rows(&browser->page, page.width) > page.height / 3;
    int rows = has_portrait && is_cramped ? draw_portrait(browser, app, list, sprite) : 0;
    if (!rows && !draw_showcase(browser, app, right, page) && has_portrait)
        rows = draw_portrait(browser, app, list, sprite);
    list.height -= rows;
    menu_draw(&browser->menu, app, list, true);
    pager_draw(&browser->page, surface, page);
    draw_keys(browser, app, surface, box, pager_rows(&browser->page, page.width) > page.height);
}

static bool is_for_page(const Browser *browser, const App *app, Input input)
{
    if (input.key == INPUT_WHEEL_UP || input.key == INPUT_WHEEL_DOWN)
        return !rect_holds(browser->menu.area, input.pos);
    return app_key(app, input, ACTION_PAGE_UP) || app_key(app, input, ACTION_PAGE_DOWN);
}

static void take_input(Screen *screen, App *app, Input input)
{
    Browser *browser = (Browser *)screen;
    const BrowserType *type = browser->type;
    fill(browser);
    if (type->input && type->input(browser, app, input))
        return;
    if (is_for_page(browser, app, input)) {
        pager_input(&browser->page, app, input);
        return;
    }
    browser->page.top = 0;
    int tab = tabs_input(&browser->tabs, app, input, browser->tab);
    if (tab >= 0) {
        browser->tab = tab;
        browser->menu.selected = 0;
        return;
    }
    MenuResult result = menu_input(&browser->menu, app, input);
    if (result == MENU_CHOSEN && type->choose)
        type->choose(browser, app, menu_value(&browser->menu));
    else if (result == MENU_BACK || (type->closer && app_key(app, input, type->closer)))
        app_close(app, screen);
}

static void release(Screen *screen, App *app)
{
    Browser *browser = (Browser *)screen;
    (void)app;
    menu_free(&browser->menu);
    pager_free(&browser->page);
}

void *browser_open(App *app, const BrowserType *type, const Content *content, size_t size)
{
    static const ScreenType screen_type = {draw, take_input, .release = release};
    Browser *browser = app_push(app, &screen_type, size);
    browser->type = type;
    browser->tabs.names = type->tabs;
    browser->content = content;
    browser->store = app->store;
    return browser;
}
