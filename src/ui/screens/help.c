#include "ui/screens/help.h"

#include "base/text.h"
#include "content/kinds/stalker.h"
#include "content/kinds/story.h"
#include "content/kinds/tile.h"
#include "content/kinds/zone.h"
#include "ui/map/symbols.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/tabs.h"

#include <ctype.h>
#include <string.h>

enum { WIDTH = 80, TEXT_WIDTH = WIDTH - 3, FRAME_ROWS = 4, TABS_X = 10 };

static const char *const page_names[TABS_MOST] = {"Guide",  "Map",   "Symbols",
                                                  "Battle", "Menus", "Replays"};

typedef struct {
    Screen screen;
    HelpPage page;
    Pager pager;
    Tabs tabs;
} Help;

static void write_guide(Pager *pager, const App *app)
{
    static const char prefix[] = "guide-";
    FOR_EACH_ID (id, app->content, KIND_MESSAGE) {
        const Message *message = message_of(app->content, id);
        if (strncmp(message->block.id, prefix, sizeof prefix - 1) != 0)
            continue;
        Buffer text = {0};
        keys_fill_in(&app->keys, message->hint, &text);
        pager_add(pager, pen_bold(THEME_TITLE), "%s%s\n", pager->run_count ? "\n" : "",
                  message->text);
        pager_add(pager, pen_of(THEME_TEXT), "%s\n", buffer_text(&text));
        buffer_free(&text);
    }
}

/* Pads what was last added out to the next of two columns, or ends the line. */
static void end_entry(Pager *pager, int used, int *count)
{
    enum { COLUMN = 37 };
    bool second = (*count)++ % 2;
    pager_add(pager, pen_of(THEME_TEXT), "%*s", second ? 0 : max_int(COLUMN - used, 1),
              second ? "\n" : "");
}

static void write_key(Pager *pager, const char *keys, const char *meaning, int *count)
{
    enum { KEY_COLUMNS = 12 };
    int padding = max_int(KEY_COLUMNS - text_width(keys), 0);
    pager_add(pager, pen_of(THEME_KEY), "%*s%s ", padding, "", keys);
    pager_add(pager, pen_of(THEME_TEXT), "%s", meaning);
    end_entry(pager, padding + text_width(keys) + 1 + text_width(meaning), count);
}

static void write_compass(Pager *pager, const Keys *keys)
{
    static const int rose[3][3] = {{ACTION_NORTHWEST, ACTION_NORTH, ACTION_NORTHEAST},
                                   {ACTION_WEST, ACTION_WAIT, ACTION_EAST},
                                   {ACTION_SOUTHWEST, ACTION_SOUTH, ACTION_SOUTHEAST}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            Buffer names = {0};
            action_keys(keys, rose[row][column], &names);
            pager_add(pager, pen_of(THEME_KEY), "  %-12s", buffer_text(&names));
            buffer_free(&names);
        }
        pager_add(pager, pen_of(THEME_TEXT), "%-6s", row == 1 ? "step" : "");
        for (int column = 0; column < 3; column++) {
            int step = rose[row][column];
            pager_add(pager, pen_of(THEME_KEY), "  %s",
                      step == ACTION_WAIT ? " " : action_key(keys, step + DIR_COUNT).text);
        }
        pager_add(pager, pen_of(THEME_TEXT), "%s\n", row == 1 ? "   run" : "");
    }
    pager_add(pager, pen_of(THEME_TEXT), "\n");
}

/* The actions heard in `place` but not in `but`. */
static void write_keys(Pager *pager, const Keys *keys, int place, int but)
{
    int count = 0;
    for (Action action = ACTION_WAIT; action < ACTION_COUNT; action++) {
        const ActionInfo *info = action_info(action);
        bool is_everywhere = info->places == IN_ALL;
        bool is_spare_light = action >= ACTION_LIGHT_4 && action <= ACTION_LIGHT_6;
        if (is_spare_light || !(info->places & place) || (info->places & but && !is_everywhere))
            continue;
        Buffer names = {0};
        action_keys(keys, action, &names);
        write_key(pager, names.length ? names.bytes : "-", info->help, &count);
        buffer_free(&names);
    }
    if (place == IN_MAP) {
        write_key(pager, "click", "go there, or attack", &count);
        write_key(pager, "right click", "look there", &count);
        if (count % 2)
            end_entry(pager, 0, &count);
    }
    if (place == IN_LISTS) {
        write_key(pager, "1-9, click", "choose that row", &count);
        write_key(pager, "Ctrl-L", "redraw", &count);
        write_key(pager, "Ctrl-Z", "suspend", &count);
        write_key(pager, "Ctrl-C", "save and quit", &count);
        pager_add(pager, pen_of(THEME_DIM),
                  "%s\nTo change keys, put lines such as 'lightsoff: q' in "
                  "~/.config/spellweld/keys; the manual names every action.",
                  count % 2 ? "\n" : "");
    }
}

static void write_lights(Pager *pager, const App *app)
{
    pager_add(pager, pen_of(THEME_TEXT), "\n");
    FOR_EACH_ID (id, app->content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(app->content, id);
        const Light *light = spell->shine;
        pager_add(pager, pen_of(THEME_KEY), "%2s ", action_key(&app->keys, light_action(id)).text);
        pager_add(pager, pen_of(light->color), "%9s ", spell->name);
        pager_add(pager, pen_of(THEME_TEXT), "lasts %d turns", light->lasts);
        if (light->cooldown)
            pager_add(pager, pen_of(THEME_TEXT), ", once in %d", light->cooldown);
        if (light->heals)
            pager_add(pager, pen_of(THEME_TEXT), "; heals %d%% of life", light->heals);
        if (light->most > 1)
            pager_add(pager, pen_of(THEME_TEXT), ", %d at a time", light->most);
        if (spell->goes == GOES_ON_CELL)
            pager_add(pager, pen_of(THEME_TEXT), "; press twice for one underfoot");
        pager_add(pager, pen_of(THEME_TEXT), "\n");
    }
}

static void write_entry(Pager *pager, const char *mark, Rgb color, const char *name, int *count)
{
    pager_add(pager, pen_of(color), " %*s%s ", 2 - text_width(mark), "", mark);
    pager_add(pager, pen_of(THEME_TEXT), "%s", name);
    end_entry(pager, 4 + text_width(name), count);
}

/* Each meaning once. */
static void write_symbol_list(Pager *pager, const App *app, const Symbol *symbols, int length,
                              int *count)
{
    for (const Symbol *it = symbols; it < symbols + length; it++) {
        const Symbol *first = symbols;
        while (strcmp(first->name, it->name) != 0)
            first++;
        if (first == it && *symbol_text(app, it))
            write_entry(pager, symbol_text(app, it), it->color, it->name, count);
    }
}

static void write_glyph(Pager *pager, int glyph, Rgb color, const char *name, int *count)
{
    char mark[5];
    text_encode(glyph, mark);
    write_entry(pager, mark, color, name, count);
}

static void write_heading(Pager *pager, const char *heading, int *count)
{
    const char *gap = *count % 2 ? "\n\n" : *count ? "\n" : "";
    pager_add(pager, pen_bold(THEME_TITLE), "%s%s\n", gap, heading);
    *count = 0;
}

static bool is_named_earlier(const Content *content, Id tile)
{
    for (Id id = 1; id < tile; id++) {
        if (strcmp(tile_of(content, id)->name, tile_of(content, tile)->name) == 0)
            return true;
    }
    return false;
}

static bool is_chest(const Content *content, Id scene)
{
    FOR_EACH_ID (id, content, KIND_ZONE) {
        if (zone_of(content, id)->chest == scene)
            return true;
    }
    return false;
}

static int scene_sign(const App *app, Id id)
{
    return glyph_or_sign(app, scene_of(app->content, id)->glyph,
                         &scene_of(app->content, id)->signs);
}

/* One scene for each sign that is not a letter: a chest, if one has that sign, or else the first.
 */
static void write_scenes(Pager *pager, const App *app, int *count)
{
    const Content *content = app->content;
    FOR_EACH_ID (id, content, KIND_SCENE) {
        Id chosen = 0;
        FOR_EACH_ID (other, content, KIND_SCENE) {
            if (scene_sign(app, other) == scene_sign(app, id) &&
                (!chosen || is_chest(content, other)))
                chosen = other;
        }
        const Scene *scene = scene_of(content, id);
        if (chosen == id && !isalpha(scene->glyph))
            write_glyph(pager, scene_sign(app, id), scene->color,
                        scene_sign(app, id) == '?' ? "something to visit" : scene->name, count);
    }
}

static void write_symbols(Pager *pager, const App *app)
{
    const Content *content = app->content;
    int count = 0;
    write_heading(pager, "Things", &count);
    write_symbol_list(pager, app, map_symbols, SYMBOL_COUNT, &count);
    FOR_EACH_ID (id, content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(content, id);
        if (spell->goes != GOES_IN_HAND)
            write_glyph(pager, glyph_or_sign(app, spell->glyph, &spell->signs), spell->shine->color,
                        spell->name, &count);
    }
    write_scenes(pager, app, &count);
    FOR_EACH_ID (id, content, KIND_STALKER) {
        const Stalker *stalker = stalker_of(content, id);
        write_glyph(pager, stalker->glyph, stalker->color, stalker->name, &count);
    }
    pager_add(pager, pen_of(THEME_DIM),
              "%sA p is a person, a capital an elite, and any other letter a pack; sleepers are "
              "underlined. [%s] tells what anything is.\n",
              count % 2 ? "\n" : "", action_key(&app->keys, ACTION_LOOK).text);
    count += count % 2;
    write_heading(pager, "What they are doing", &count);
    write_symbol_list(pager, app, stance_symbols, STANCE_COUNT, &count);
    write_heading(pager, "The ground", &count);
    FOR_EACH_ID (id, content, KIND_TILE) {
        const Tile *tile = tile_of(content, id);
        if (!tile->skin && !is_named_earlier(content, id))
            write_glyph(pager, glyph_or_sign(app, tile->glyphs[0], &tile->signs), tile->color,
                        tile->name, &count);
    }
}

static void turn_to(Help *help, const App *app, int page)
{
    Pager *pager = &help->pager;
    help->page = (HelpPage)page;
    help->tabs.names = page_names;
    pager_free(pager);
    if (help->page == HELP_GUIDE) {
        write_guide(pager, app);
    } else if (help->page == HELP_SYMBOLS) {
        write_symbols(pager, app);
    } else if (help->page == HELP_MAP) {
        write_compass(pager, &app->keys);
        write_keys(pager, &app->keys, IN_MAP, IN_LISTS);
        write_lights(pager, app);
    } else if (help->page == HELP_BATTLE) {
        write_keys(pager, &app->keys, IN_BATTLE, IN_LISTS);
    } else {
        write_keys(pager, &app->keys, help->page == HELP_MENUS ? IN_LISTS : IN_VIEWER, 0);
    }
}

/* It hangs from the same row whatever the page, so that the tabs stay put. */
static Rect box_for(const Surface *surface, int rows)
{
    int top = (surface->height - APP_MIN_HEIGHT) / 7;
    return (Rect){(surface->width - WIDTH) / 2, top, WIDTH,
                  min_int(rows + FRAME_ROWS, surface->height - top)};
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Help *help = (Help *)screen;
    int rows = pager_rows(&help->pager, TEXT_WIDTH);
    Rect box = box_for(surface, rows);
    Rect page = rect_inset(pager_box(surface, box, "Help"), 0, 1);
    pager_draw(&help->pager, surface, page);
    tabs_draw(&help->tabs, surface, (Pos){box.x + TABS_X, box.y}, (int)help->page);
    app->cursor = (Pos){help->tabs.areas[help->page].x, box.y};
    int y = box.y + box.height - 2;
    int x = draw_key(surface, box.x + 2, y, &app->keys, ACTION_RIGHT, "next page");
    if (rows > help->pager.height)
        x = draw_key(surface, x, y, &app->keys, ACTION_DOWN, "scroll");
    draw_key(surface, x, y, &app->keys, ACTION_BACK, "back");
}

static void take_input(Screen *screen, App *app, Input input)
{
    Help *help = (Help *)screen;
    if (pager_input(&help->pager, app, input))
        return;
    bool is_number = input.key >= '1' && input.key < '1' + HELP_PAGES;
    int page = is_number ? input.key - '1' : tabs_input(&help->tabs, app, input, (int)help->page);
    if (page >= 0)
        turn_to(help, app, page);
    else if (pager_is_dismissed(app, input) || app_key(app, input, ACTION_HELP))
        app_close(app, screen);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    pager_free(&((Help *)screen)->pager);
}

void help_open_at(App *app, HelpPage page)
{
    static const ScreenType type = {draw, take_input, .release = release, .overlay = true};
    content_need(app->content, PART_RULES);
    turn_to(app_push(app, &type, sizeof(Help)), app, (int)page);
}

void help_open(App *app)
{
    help_open_at(app, HELP_GUIDE);
}
