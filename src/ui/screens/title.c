#include "ui/screens/title.h"

#include "store/board.h"
#include "ui/battle/arena.h"
#include "ui/map/rooms.h"
#include "ui/party/codex.h"
#include "ui/play/play.h"
#include "ui/screens/fresh_seed.h"
#include "ui/screens/gallery.h"
#include "ui/screens/help.h"
#include "ui/screens/jukebox.h"
#include "ui/screens/new_run.h"
#include "ui/screens/offers.h"
#include "ui/screens/run_list.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/title_art.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/draw.h"
#include "view/words.h"

typedef struct {
    const char *label, *about;
    void (*open)(App *app);
} Entry;

typedef struct {
    Screen screen;
    Menu menu;
    RunInfo latest; /* the open run, if its id is not 0 */
    bool fresh;     /* no other screen has been up since that was read */
} Title;

static const Entry rooms[] = {
    {"Lighting room", "lanterns, flames and shadows", lighting_room_open},
    {"Stalker room", "the Fire and the White at work", stalker_room_open},
    {"Battle arena", "any party against any pack", arena_open},
    {"Effects gallery", "every spell and every death", gallery_open},
};

static void open_room(App *app, void *context, int room)
{
    (void)context;
    rooms[room].open(app);
}

static void open_rooms(App *app)
{
    Menu *menu = dialog_ask(app, "Development rooms", "", open_room, NULL);
    for (int i = 0; i < COUNT_OF(rooms); i++)
        menu_note(menu_add(menu, i, "%s", rooms[i].label), "%s", rooms[i].about);
}

static RunInfo latest_open_run(App *app)
{
    RunInfo latest = {0};
    Error ignored;
    if (app->store)
        store_latest_open(app->store, &latest, &ignored);
    return latest;
}

static void open_latest(App *app)
{
    Error error;
    if (!play_resume(app, latest_open_run(app).id, &error))
        dialog_tell(app, "Cannot continue", error.message);
}

static void open_daily(App *app)
{
    Setup setup = {.seed = seed_daily()};
    Error error;
    if (!play_seed(app, &setup, &error))
        dialog_tell(app, "Cannot start", error.message);
}

static void open_codex(App *app)
{
    codex_open(app, app->content);
}

static void open_scores(App *app)
{
    (app->host ? app->host->open_scores : scores_open)(app);
}

static void open_games(App *app)
{
    app->host->open_games(app);
}

static const Entry entries[] = {
    {"Continue", "", open_latest},
    {"New run", "Choose a seed, three wizards and a difficulty.", new_run_open},
    {"Daily run", "Today's seed, the same for everyone.", open_daily},
    {"Runs", "Go back into any open run, or watch an old one.", run_list_open},
    {"Codex", "The spells, welds and enemies that you have met.", open_codex},
    {"Scores", "The best finished runs.", open_scores},
    {"Watch", "The games being played on this server.", open_games},
    {"Development rooms", "Play with the lights, stalkers, battles and effects.", open_rooms},
    {"Jukebox", "The game's music, and its scores.", jukebox_open},
    {"Settings", "Colour, animation, mouse and sound.", settings_open},
    {"Help", "How to play, the keys and the map's symbols.", help_open},
    {"Quit", "Every step is already saved.", app_quit},
};

enum { CONTINUE = 0, QUIT = COUNT_OF(entries) - 1 };

static bool is_always_listed(const App *app, int entry)
{
    return entry != CONTINUE && (app->host || entries[entry].open != open_games);
}

static void update(Screen *screen, App *app)
{
    Title *title = (Title *)screen;
    if (title->fresh || app->settle)
        return;
    RunId known = title->latest.id;
    title->latest = latest_open_run(app);
    int toll_beaten = app->store ? store_toll_beaten(app->store) : NO_WIN;
    title->fresh = app->top == screen;
    menu_clear(&title->menu);
    for (int i = CONTINUE; i <= QUIT; i++) {
        if (is_always_listed(app, i) || (i == CONTINUE && title->latest.id))
            menu_add(&title->menu, i, "%s", entries[i].label);
        if (entries[i].open == new_run_open && toll_beaten != NO_WIN)
            menu_note(&title->menu.rows[title->menu.count - 1], "%s",
                      toll_beaten ? words_of("won toll %d", toll_beaten).text : "tolls open");
    }
    title->menu.rows[title->menu.count - 1].hotkey = 'q';
    if (title->latest.id != known)
        title->menu.selected = 0;
}

/* The last row is in the same place with or without Continue. */
static Rect menu_area(const App *app, int rows)
{
    Rect area = title_art_menu(app, COUNT_OF(entries) - !app->host);
    return (Rect){area.x, area.y + area.height - rows, area.width, rows};
}

/* The first frame comes before the store, so it has only what no setting or run can change. */
static void draw_bare(App *app, Surface *surface)
{
    Rect row = menu_area(app, 1);
    for (int i = QUIT; i > CONTINUE; i--) {
        if (is_always_listed(app, i))
            draw_text(surface, row.x + MENU_INDENT, row.y--, pen_of(COLOR_DEFAULT),
                      entries[i].label);
    }
    app_animate(app);
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Title *title = (Title *)screen;
    if (app->settle) {
        draw_bare(app, surface);
        return;
    }
    if (!title->menu.count) /* a dialog has covered it from the start */
        update(screen, app);
    Buffer about = {0};
    if (menu_value(&title->menu) == CONTINUE)
        buffer_printf(&about, "%s; seed %s", title->latest.fate, title->latest.seed.text);
    else if (menu_value(&title->menu) == QUIT && !store_is_lasting(app->store))
        buffer_add(&about, "Nothing here is saved.");
    else
        buffer_add(&about, entries[menu_value(&title->menu)].about);
    Rect area = menu_area(app, title->menu.count);
    title_art_draw(app, area, buffer_text(&about));
    menu_draw(&title->menu, app, area, true);
    buffer_free(&about);
    offers_draw(app, surface);
}

static void take_input(Screen *screen, App *app, Input input)
{
    Title *title = (Title *)screen;
    content_need(app->content, PART_RULES); /* not sooner, for a quick start */
    update(screen, app);
    MenuResult result = menu_input(&title->menu, app, input);
    if (result == MENU_CHOSEN)
        entries[menu_value(&title->menu)].open(app);
    else if (result == MENU_BACK)
        menu_select(&title->menu, QUIT);
    else if (result == MENU_IGNORED && app_key(app, input, ACTION_HELP))
        help_open(app);
    else if (result == MENU_IGNORED)
        offers_input(app, input);
    title->fresh = app->top == screen;
}

static void release(Screen *screen, App *app)
{
    (void)app;
    menu_free(&((Title *)screen)->menu);
}

void title_open(App *app)
{
    static const ScreenType type = {draw, take_input, update, .release = release};
    app_push(app, &type, sizeof(Title));
}
