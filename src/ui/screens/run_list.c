#include "ui/screens/run_list.h"

#include "content/kinds/floor.h"
#include "ui/play/play.h"
#include "ui/screens/help.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/company.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/pager.h"
#include "view/words.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    MOST_RUNS = 1000,
    MOST_SCORES = 100,
    DETAIL_ROWS = 7,
    NARROW_DETAIL_ROWS = 10,
    MOST_BOARDS = 5
};
enum { MOST_WIDTH = 120, LEAST_PICTURE_ROWS = 8, EMPTY_ROWS = 6, LEAST_LIST_ROWS = 10 };

typedef struct {
    Screen screen;
    const RunSource *source;
    Board boards[MOST_BOARDS];
    int board, board_count;
    RunList runs;
    Menu menu;
    Error error; /* from reading the list */
    bool fresh;  /* no other screen has been up since it was read */
} RunScreen;

typedef enum { CHOICE_PLAY, CHOICE_WATCH, CHOICE_ASK_DELETE, CHOICE_DELETE, CHOICE_KEEP } RunChoice;

RunDate run_date(const RunInfo *run)
{
    RunDate date = {""};
    time_t played = (time_t)run->played;
    struct tm local;
    if (!localtime_r(&played, &local) ||
        !strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local))
        date.text[0] = '\0';
    return date;
}

void run_write_terms(Buffer *out, const RunInfo *run)
{
    buffer_add(out, run->difficulty);
    if (run->practice)
        buffer_printf(out, ", %s", practice_briefs[run->practice]);
    if (run->rules.version != RULES_VERSION)
        buffer_printf(out, ", rules %d", run->rules.version);
}

static const RunInfo *selected_run(const RunScreen *list)
{
    return list->menu.count ? &list->runs.items[menu_value(&list->menu)] : NULL;
}

static void update(Screen *screen, App *app)
{
    RunScreen *list = (RunScreen *)screen;
    if (list->fresh)
        return;
    list->fresh = true;
    list->error.status = STATUS_OK;
    list->source->list(app, &list->boards[list->board], &list->runs, &list->error);
    menu_clear(&list->menu);
    for (int i = 0; i < list->runs.count; i++)
        menu_add(&list->menu, i, "%s", "")->hotkey = 0;
}

typedef struct {
    const char *number, *score, *who, *level, *fate, *date;
} Columns;

static void draw_columns(Surface *surface, Rect area, int y, Columns columns, Pen pen, Pen fate)
{
    enum {
        NUMBER_END = 6,
        SCORE_END = 13,
        WHO = 15,
        LEVEL_WIDTH = 11,
        DATE_WIDTH = 10,
        DATED_WIDTH = 96
    };
    /* In a narrow window the fate needs the room, and the details have the date. */
    int date_width = area.width >= DATED_WIDTH ? DATE_WIDTH : 0;
    int who_width = 12 + (area.width - 76) / 4, date_x = area.x + area.width - date_width - 1;
    int level_x = area.x + WHO + who_width + 1, fate_x = level_x + LEVEL_WIDTH;
    draw_right(surface, area.x + NUMBER_END, y, pen_of(THEME_DIM), columns.number);
    draw_right(surface, area.x + SCORE_END, y, pen, columns.score);
    draw_clipped(surface, area.x + WHO, y, who_width, pen, columns.who);
    draw_clipped(surface, level_x, y, LEVEL_WIDTH - 1, pen_of(THEME_DIM), columns.level);
    draw_clipped(surface, fate_x, y, date_x - fate_x - 1, fate, columns.fate);
    draw_textf(surface, date_x, y, pen_of(THEME_DIM), "%.*s", date_width, columns.date);
}

static void draw_run(const RunScreen *list, Surface *surface, Rect area, int index)
{
    static const Rgb colors[] = {
        [RUN_PLAYING] = THEME_HINT, [RUN_WON] = THEME_GOLD, [RUN_LOST] = THEME_TEXT};
    const RunInfo *run = &list->runs.items[index];
    bool is_scores = !list->source->is_own;
    Words number = words_of("%d", is_scores ? run->rank : run->id),
          score = words_of("%d", run->score);
    RunDate date = run_date(run);
    bool is_old = !list->source->title && run->rules.version != RULES_VERSION;
    const char *who = is_scores && run->name[0] ? run->name : run->seed.text;
    draw_columns(surface, area, menu_row_y(&list->menu, index),
                 (Columns){number.text, score.text, who, run->difficulty, run->fate, date.text},
                 pen_of(is_old ? THEME_DIM : THEME_BRIGHT),
                 pen_of(is_old ? THEME_DIM : colors[run->outcome]));
}

/* Those of a mod that is not loaded are 0. */
static void find_wizards(const Content *content, const RunInfo *run, Id wizards[PARTY_SIZE])
{
    char party[sizeof run->party], *rest = memcpy(party, run->party, sizeof party);
    for (int i = 0; i < PARTY_SIZE; i++)
        wizards[i] = rest ? content_find(content, KIND_WIZARD, strsep(&rest, " ")) : 0;
}

static void write_party(Pager *page, const Content *content, const RunInfo *run)
{
    Id wizards[PARTY_SIZE], start = content_find(content, KIND_START, run->start);
    find_wizards(content, run, wizards);
    bool are_known = ids_count(wizards, PARTY_SIZE) == PARTY_SIZE;
    for (int i = 0; i < PARTY_SIZE && are_known; i++) {
        const Creature *wizard = &wizard_of(content, wizards[i])->creature;
        pager_add(page, pen_of(THEME_DIM), "%s", list_joint(i, PARTY_SIZE));
        pager_add(page, pen_bold(wizard->color), "%s", wizard->name);
    }
    pager_add(page, pen_of(THEME_DIM), "%s; from %s; ", are_known ? "" : run->party,
              start ? content_name(content, KIND_START, start) : run->start);
}

static void write_details(Pager *page, const Content *content, const RunInfo *run)
{
    pager_clear(page);
    pager_add(page, pen_of(THEME_TEXT), "%s%s%s. Seed %s.\n", run->name, run->name[0] ? ". " : "",
              run->fate, run->seed.text);
    write_party(page, content, run);
    Buffer terms = {0};
    run_write_terms(&terms, run);
    if (run->practice > PRACTICE_UNSAID)
        buffer_printf(&terms, ", as %s", practice_reasons[run->practice]);
    pager_add(page, pen_of(THEME_DIM), "%d turns; %s; %s.\n", run->turn, buffer_text(&terms),
              run_date(run).text);
    buffer_free(&terms);
    const char *const rows[][2] = {{"Build", run->build}, {"Road", run->road}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (*rows[i][1]) {
            pager_add(page, pen_of(THEME_TITLE), "%s: ", rows[i][0]);
            pager_add(page, pen_of(THEME_DIM), "%s.\n", rows[i][1]);
        }
    }
}

/* Enough for any run of a short list, so that the box keeps its shape. The rule counts. */
static int detail_rows(const RunScreen *list, const App *app)
{
    int limit = app->surface.width < MOST_WIDTH ? NARROW_DETAIL_ROWS : DETAIL_ROWS;
    if (list->runs.count > LEAST_LIST_ROWS)
        return limit;
    Pager page = {0};
    int most = 0;
    FOR_EACH (run, list->runs) {
        write_details(&page, app->content, run);
        most = max_int(most, pager_rows(&page, min_int(app->surface.width, MOST_WIDTH) - 4));
    }
    pager_free(&page);
    return min_int(most + 1, limit);
}

/* The run's party where it has got to, or the first three wizards where a run starts. */
static void draw_party(App *app, const RunInfo *run, Rect area)
{
    const Content *content = app->content;
    Company company = {
        .zone = 1, .has_fallen = run && run->outcome == RUN_LOST, .age_ms = INT32_MAX};
    if (run) {
        find_wizards(content, run, company.wizards);
        company.zone = max_int(floor_of(content, floor_numbered(content, run->floor))->zone, 1);
        company.vista =
            run->outcome == RUN_WON ? content_find(content, KIND_VISTA, "big-noise") : 0;
    }
    company_make_up(&company, content);
    company_draw(app, content, area, &company);
}

/* The list has the rows that it needs, or in a tall window about half. Returns its frame. */
static Rect place_list(const RunScreen *list, const Surface *surface, int details)
{
    int room = surface->height - 1, around = 3 + details;
    int rows = list->runs.count
                   ? around + min_int(list->runs.count, max_int(LEAST_LIST_ROWS, room / 3))
                   : EMPTY_ROWS;
    rows = room - rows < LEAST_PICTURE_ROWS ? room : rows;
    return rect_centered((Rect){0, room - rows, surface->width, rows}, MOST_WIDTH, rows);
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    RunScreen *list = (RunScreen *)screen;
    const Board *board = &list->boards[list->board];
    bool is_scores = !list->source->is_own;
    Buffer title = {0};
    if (list->source->title)
        buffer_add(&title, list->source->title);
    else
        board_write_title(&title, board);
    int details = detail_rows(list, app);
    Rect frame = place_list(list, surface, details);
    if (frame.y)
        draw_party(app, selected_run(list), (Rect){0, 0, surface->width, frame.y});
    Rect inside = draw_box(surface, frame, title.bytes);
    buffer_free(&title);
    int x = frame.x + 1, y = frame.y + frame.height;
    if (selected_run(list)) {
        Rect rows = {inside.x, inside.y + 1, inside.width, inside.height - 1 - details};
        Pen heading = pen_of(THEME_DIM);
        draw_columns(surface, rows, inside.y,
                     (Columns){is_scores ? "Rank" : "Run", "Score",
                               !is_scores    ? "Seed"
                               : app->hosted ? "Player"
                                             : "Name or seed",
                               "Difficulty", is_scores && list->source->title ? "Where" : "Fate",
                               "Played"},
                     heading, heading);
        menu_draw(&list->menu, app, rows, true);
        for (int i = 0; i < list->runs.count; i++) {
            if (menu_row_y(&list->menu, i) >= 0)
                draw_run(list, surface, rows, i);
        }
        draw_rule(surface, frame.x, rows.y + rows.height, frame.width);
        Pager page = {0};
        write_details(&page, app->content, selected_run(list));
        pager_draw(&page, surface,
                   (Rect){rows.x, rows.y + rows.height + 1, rows.width, details - 1});
        pager_free(&page);
        x = draw_key(surface, x, y, &app->keys, ACTION_CONFIRM, is_scores ? "watch" : "choose");
        if (!is_scores)
            x = draw_key(surface, x, y, &app->keys, ACTION_DELETE, "delete");
    } else {
        draw_wrapped(surface, rect_inset(inside, 2, 1), pen_of(THEME_TEXT),
                     list->error.status    ? list->error.message
                     : list->source->title ? list->source->nothing
                                           : board_nothing(board));
    }
    if (list->board_count > 1)
        x = draw_key(surface, x, y, &app->keys, ACTION_RIGHT, "next board");
    draw_key(surface, x, y, &app->keys, ACTION_BACK, "back");
}

static void act(App *app, void *context, int choice)
{
    RunScreen *list = context;
    RunId run = selected_run(list)->id;
    Error error;
    bool ok = true;
    if (choice == CHOICE_PLAY) {
        ok = play_resume(app, run, &error);
    } else if (choice == CHOICE_WATCH) {
        ok = list->source->watch(app, selected_run(list), &error);
    } else if (choice == CHOICE_DELETE) {
        ok = store_delete_run(app->store, run, &error);
    } else if (choice == CHOICE_ASK_DELETE) {
        Menu *menu = dialog_ask(app, "Delete this run?",
                                "Its recording and its score go with it, for good.", act, list);
        menu_add(menu, CHOICE_KEEP, "Keep it");
        menu_add(menu, CHOICE_DELETE, "Delete run %d", run);
    }
    if (!ok)
        dialog_tell(app, "That did not work", error.message);
}

static void offer_choices(RunScreen *list, App *app)
{
    const RunInfo *run = selected_run(list);
    bool live = store_run_is_live(app->store, run->id);
    Menu *menu = dialog_ask(app, words_of("Run %d", run->id).text, run->fate, act, list);
    if (run->outcome == RUN_PLAYING)
        menu_add(menu, CHOICE_PLAY, live ? "Play on here instead" : "Play on");
    menu_add(menu, CHOICE_WATCH, live ? "Watch it live" : "Watch");
    menu_add(menu, CHOICE_ASK_DELETE, "Delete");
}

static void take_input(Screen *screen, App *app, Input input)
{
    RunScreen *list = (RunScreen *)screen;
    bool is_scores = !list->source->is_own;
    int turn = key_across(&app->keys, input);
    if (turn) {
        list->board = (list->board + turn + list->board_count) % list->board_count;
        list->fresh = false;
        list->menu.selected = list->board_count > 1 ? 0 : list->menu.selected;
        return;
    }
    update(screen, app);
    MenuResult result = menu_input(&list->menu, app, input);
    if (result == MENU_BACK)
        app_close(app, screen);
    else if (result == MENU_CHOSEN && is_scores)
        act(app, list, CHOICE_WATCH);
    else if (result == MENU_CHOSEN)
        offer_choices(list, app);
    else if (app_key(app, input, ACTION_HELP))
        help_open_at(app, HELP_VIEWER);
    else if (!is_scores && selected_run(list) && app_key(app, input, ACTION_DELETE))
        act(app, list, CHOICE_ASK_DELETE);
    list->fresh = app->top == screen;
}

static void release(Screen *screen, App *app)
{
    (void)app;
    menu_free(&((RunScreen *)screen)->menu);
    free(((RunScreen *)screen)->runs.items);
}

void run_board_open(App *app, const RunSource *source, Board board)
{
    static const ScreenType type = {draw, take_input, update, .release = release};
    RunScreen *list = app_push(app, &type, sizeof *list);
    list->source = source;
    list->boards[list->board_count++] = board;
    int64_t now = time(NULL);
    const Board usual[] = {{BOARD_BEST, .shared = board.shared},
                           {BOARD_SEED, daily_at(now), board.shared},
                           {BOARD_SEED, daily_at(now - DAY_SECONDS), board.shared},
                           {BOARD_TOLLS, .shared = board.shared}};
    for (int i = 0; !source->title && i < COUNT_OF(usual); i++) {
        if (usual[i].kind != board.kind || strcmp(usual[i].seed.text, board.seed.text) != 0)
            list->boards[list->board_count++] = usual[i];
    }
}

static bool list_runs(App *app, const Board *board, RunList *runs, Error *error)
{
    (void)board;
    return !app->store || store_runs(app->store, RUNS_ALL, MOST_RUNS, runs, error);
}

static bool list_scores(App *app, const Board *board, RunList *runs, Error *error)
{
    return !app->store || board_read(app->store, board, MOST_SCORES, runs, error);
}

static bool watch(App *app, const RunInfo *run, Error *error)
{
    return viewer_follow(app, app->store, run, error);
}

void run_list_open(App *app)
{
    static const RunSource runs = {"Runs", "No runs yet. Each one that you play is kept here.",
                                   true, list_runs, watch};
    run_board_open(app, &runs, (Board){0});
}

void scores_open(App *app)
{
    static const RunSource scores = {.list = list_scores, .watch = watch};
    run_board_open(app, &scores, (Board){BOARD_BEST, .shared = false});
}
