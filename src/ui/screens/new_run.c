#include "ui/screens/new_run.h"

#include "battle/describe.h"
#include "store/board.h"
#include "ui/play/play.h"
#include "ui/screens/fresh_seed.h"
#include "ui/widgets/company.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/pager.h"
#include "view/choice.h"

#include <string.h>

enum { ROW_BEGIN, ROW_SEED, ROW_WIZARD, ROW_DIFFICULTY = ROW_WIZARD + PARTY_SIZE, ROW_START };
enum { CAPTION_ROWS = 4, FORM_ROWS = 10, MENU_COLUMNS = 36 };
enum { MOST_WIDTH = 100, MOST_HEIGHT = 46 };

typedef struct {
    Screen screen;
    Menu menu;
    Setup setup;
    bool typed; /* the seed is the player's own */
    int toll_beaten;
} NewRun;

typedef struct {
    Kind kind; /* KIND_NONE for a row that is not a choice of block */
    Id *id;
} Slot;

static Slot slot_of(NewRun *form, int row)
{
    if (row == ROW_DIFFICULTY)
        return (Slot){KIND_DIFFICULTY, &form->setup.difficulty};
    if (row == ROW_START)
        return (Slot){KIND_START, &form->setup.start};
    return row >= ROW_WIZARD ? (Slot){KIND_WIZARD, &form->setup.party[row - ROW_WIZARD]}
                             : (Slot){0};
}

static bool is_on_offer(const NewRun *form, const Content *content, Kind kind, Id id)
{
    int toll = kind == KIND_DIFFICULTY ? difficulty_toll(content_id(content, kind, id)) : 0;
    return !content_is_retired(content, kind, id) && (!toll || toll <= form->toll_beaten + 1) &&
           !(kind == KIND_WIZARD && ids_find(IDS(form->setup.party), id) >= 0);
}

/* Difficulties go from easy to hard, by what they score, with the tolls last; the rest as written.
 */
static int64_t rank_of(const Content *content, Kind kind, Id id)
{
    if (kind != KIND_DIFFICULTY)
        return id;
    int64_t toll = difficulty_toll(content_id(content, kind, id));
    return toll << 48 | (int64_t)difficulty_of(content, id)->score << 24 | id;
}

/* The nearest in that direction, or round to the furthest in the other. */
static Id next_in_rank(const Content *content, Kind kind, Id from, int step)
{
    Id next = from;
    uint64_t least = UINT64_MAX;
    for (int id = 1; id <= content->tables[kind].count; id++) {
        uint64_t gap =
            (uint64_t)(step * (rank_of(content, kind, id) - rank_of(content, kind, from)));
        if (gap && gap <= least) {
            least = gap;
            next = id;
        }
    }
    return next;
}

static void turn_slot(NewRun *form, const Content *content, Slot slot, int step)
{
    Id id = *slot.id;
    do
        id = next_in_rank(content, slot.kind, id, step);
    while (id != *slot.id && !is_on_offer(form, content, slot.kind, id));
    *slot.id = id;
}

static void fill_menu(NewRun *form, const Content *content)
{
    static const char *const labels[] = {
        [ROW_WIZARD] = "First wizard", "Second wizard", "Third wizard", "Difficulty", "Start at"};
    menu_clear(&form->menu);
    menu_add(&form->menu, ROW_BEGIN, "Set out")->color = THEME_GOOD;
    menu_note(menu_add(&form->menu, ROW_SEED, "Seed"), "%s", form->setup.seed.text);
    for (int row = ROW_WIZARD; row <= ROW_START; row++) {
        Slot slot = slot_of(form, row);
        menu_note(menu_add(&form->menu, row, "%s", labels[row]), "‹ %s ›",
                  content_name(content, slot.kind, *slot.id));
    }
}

static int middle_of(Rect area, int place)
{
    return area.x + area.width * (2 * place + 1) / (2 * PARTY_SIZE);
}

static void draw_party(App *app, const Setup *setup, Rect area, int spread)
{
    Company company = {.zone = 1,
                       .vista = content_find(app->content, KIND_VISTA, "new-run"),
                       .age_ms = INT32_MAX,
                       .spread = spread};
    memcpy(company.wizards, setup->party, sizeof company.wizards);
    company_draw(app, app->content, area, &company);
}

static void draw_wizard(App *app, const Wizard *wizard, Rect area, bool chosen)
{
    const Creature *creature = &wizard->creature;
    Words line = words_of(chosen ? "‹ %s ›" : "%s", creature->name);
    int y = area.y;
    draw_centered(&app->surface, area.x, y, area.width, pen_bold(creature->color), line.text);
    draw_centered(&app->surface, area.x, y + 1, area.width, pen_of(THEME_TEXT), wizard->passive);
    for (int i = 0; i < min_int(wizard->tomes.count, 2); i++)
        draw_centered(&app->surface, area.x, y + 2 + i, area.width, pen_of(THEME_DIM),
                      tome_of(app->content, wizard->tomes.items[i])->name);
}

static void explain_wizard(Pager *pager, const Content *content, const Wizard *wizard)
{
    const Creature *creature = &wizard->creature;
    Buffer perks = {0};
    describe_perks(&perks, content, &creature->perks);
    pager_add(pager, pen_of(THEME_TEXT), "%s\n", creature->text);
    pager_add(pager, pen_of(THEME_LIFE), "Life %d  ", creature->life);
    pager_add(pager, pen_of(THEME_MANA), "Mana %d  ", creature->mana);
    pager_add(pager, pen_of(THEME_DIM), "Speed %d\n", creature->speed);
    pager_add(pager, pen_of(creature->color), "%s: ", wizard->passive);
    pager_add(pager, pen_of(THEME_TEXT), "%s\n", buffer_text(&perks));
    FOR_EACH (tome, wizard->tomes) {
        FOR_EACH (spell, tome_of(content, *tome)->spells)
            pager_add(pager, pen_of(THEME_DIM), "%s. ", content_name(content, KIND_SPELL, *spell));
    }
    buffer_free(&perks);
}

/* A toll's own rule is in its text, and those of the tolls before it are named. */
static void explain_difficulty(Pager *pager, const Content *content, const Difficulty *difficulty)
{
    pager_add(pager, pen_of(THEME_TEXT), "%s\n", difficulty->text);
    for (int i = 0; i < difficulty->gifts.count - 1; i++)
        pager_add(pager, pen_of(THEME_DIM), "%s%s",
                  i ? ", " : "Also: ", gift_words(content, &difficulty->gifts.items[i]).text);
}

static void explain(Pager *pager, NewRun *form, const Content *content)
{
    int row = menu_value(&form->menu);
    Pen pen = pen_of(THEME_TEXT);
    if (row == ROW_BEGIN)
        pager_add(pager, pen,
                  "These three make a good first party, and everything here can be left as it is.");
    else if (row == ROW_SEED)
        pager_add(pager, pen,
                  "The same seed gives the same floors. Type any word or number, or roll another "
                  "with left or right.");
    else if (row == ROW_DIFFICULTY)
        explain_difficulty(pager, content, difficulty_of(content, form->setup.difficulty));
    else if (row == ROW_START)
        pager_add(pager, pen, "%s", start_of(content, form->setup.start)->text);
    else if (row >= ROW_WIZARD)
        explain_wizard(pager, content, wizard_of(content, form->setup.party[row - ROW_WIZARD]));
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    NewRun *form = (NewRun *)screen;
    Rect stage = rect_centered(surface_rect(surface), MOST_WIDTH, MOST_HEIGHT);
    fill_menu(form, app->content);
    int form_rows = FORM_ROWS + (stage.height >= APP_MIN_HEIGHT + 2 ? 2 : 0);
    int picture = stage.height - CAPTION_ROWS - form_rows - 1;
    draw_party(app, &form->setup, (Rect){0, stage.y, surface->width, picture}, stage.width);
    for (int i = 0; i < PARTY_SIZE; i++) {
        int width = stage.width / PARTY_SIZE;
        Rect place = {middle_of(stage, i) - width / 2, stage.y + picture, width, CAPTION_ROWS};
        draw_wizard(app, wizard_of(app->content, form->setup.party[i]), place,
                    menu_value(&form->menu) == ROW_WIZARD + i);
    }
    Rect left = {stage.x, stage.y + stage.height - 1 - form_rows, MENU_COLUMNS + 4, form_rows};
    int margin = (form_rows - FORM_ROWS) / 2;
    Rect right = {left.x + left.width - 1, left.y, stage.width - left.width + 1, left.height};
    menu_draw(&form->menu, app, rect_inset(draw_box(surface, left, "A new run"), 0, margin), true);
    Pager pager = {0};
    explain(&pager, form, app->content);
    pager_draw(&pager, surface, rect_inset(pager_box(surface, right, NULL), 0, margin));
    pager_free(&pager);

    int y = stage.y + stage.height - 1;
    int x = draw_key(surface, stage.x + 2, y, &app->keys, ACTION_CONFIRM, "choose");
    x = draw_key(surface, x, y, &app->keys, ACTION_RIGHT, "change");
    draw_key(surface, x, y, &app->keys, ACTION_BACK, "back");
}

static bool take_seed(App *app, void *context, const char *line, Error *error)
{
    (void)app;
    NewRun *form = context;
    Seed seed = seed_random();
    bool typed = line[strspn(line, " ")];
    if (typed && !seed_read(&seed, line, error))
        return false;
    form->setup.seed = seed;
    form->typed = typed;
    form->menu.selected = ROW_BEGIN;
    return true;
}

static void begin(NewRun *form, App *app)
{
    Error error;
    if (play_begin(app, &form->setup, &error))
        app_close(app, &form->screen);
    else
        dialog_tell(app, "Cannot start", error.message);
}

static void take_input(Screen *screen, App *app, Input input)
{
    NewRun *form = (NewRun *)screen;
    MenuResult result = menu_input(&form->menu, app, input);
    int row = menu_value(&form->menu), step = menu_turn(app, input, result);
    if (result == MENU_BACK) {
        app_close(app, screen);
    } else if (result == MENU_CHOSEN && row == ROW_BEGIN) {
        begin(form, app);
    } else if (result == MENU_CHOSEN && row == ROW_SEED) {
        dialog_prompt(app, "Seed", "Any word or number; leave it empty for a random one.",
                      form->typed ? form->setup.seed.text : "", take_seed, form);
    } else if (step && row == ROW_SEED) {
        form->setup.seed = seed_random();
        form->typed = false;
    } else if (step && row >= ROW_WIZARD) {
        turn_slot(form, app->content, slot_of(form, row), step);
    }
}

static void release(Screen *screen, App *app)
{
    (void)app;
    menu_free(&((NewRun *)screen)->menu);
}

void new_run_open(App *app)
{
    static const ScreenType type = {draw, take_input, .release = release};
    content_need(app->content, PART_RULES);
    Setup setup = {.seed = seed_random()};
    const char *fault = setup_complete(&setup);
    if (fault) {
        dialog_tell(app, "Cannot start", fault);
        return;
    }
    NewRun *form = app_push(app, &type, sizeof *form);
    form->setup = setup;
    form->toll_beaten = app->store ? store_toll_beaten(app->store) : NO_WIN;
    fill_menu(form, app->content);
}
