/* end.c - the view for a run that is over: how it went, and the way into the next. */
#include "content/kinds/floor.h"
#include "game/query.h"
#include "store/board.h"
#include "ui/battle/recap.h"
#include "ui/play/play.h"
#include "ui/screens/fresh_seed.h"
#include "ui/screens/new_run.h"
#include "ui/widgets/company.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/seed_tag.h"
#include "view/hint.h"
#include "view/words.h"

enum { MOST_WIDTH = 100, MOST_HEIGHT = 50, MENU_WIDTH = 33, BOX_ROWS = 8, SUMMARY_ROWS = 4 };
enum { STEP_WIDTH = 4, MOST_STEPS = 13 };

/* A key still being pressed to hurry the last round must not start the next run. */
enum { DEAF_MS = 400 };

enum { AGAIN, SAME_SEED, GENTLER, SET_UP, TITLE };

typedef struct {
    Menu menu;
    Timeline last_round;
    bool fresh; /* it ended before the player's eyes */
    Millis deaf_until;
    int rank, ranked_runs, best_score; /* rank is from 1, and 0 for none */
} EndView;

static void take_turn(void *state, Play *play)
{
    EndView *view = state;
    const Session *session = play->session;
    view->fresh = play->game->phase == PHASE_OVER;
    if (view->fresh && timeline_wanted(&session->events))
        timeline_open(&view->last_round, session);
}

/* A difficulty that forgives defeat, for a party that has just lost on one that does not. */
static Id gentler_difficulty(const Play *play)
{
    FOR_EACH_ID (id, play->content, KIND_DIFFICULTY) {
        if (play->game->outcome == RUN_LOST && difficulty_of(play->content, id)->restarts)
            return id;
    }
    return 0;
}

static void enter(void *state, Play *play)
{
    EndView *view = state;
    if (view->fresh && play->app->settings.anim != ANIM_OFF)
        view->deaf_until = play->app->now + DEAF_MS;
    menu_clear(&view->menu);
    menu_add(&view->menu, AGAIN, "Go again, on a new seed")->color = THEME_GOOD;
    menu_add(&view->menu, SAME_SEED, "Try this seed again");
    Id gentler = gentler_difficulty(play);
    if (gentler)
        menu_add(&view->menu, GENTLER, "Go again, gentler (%s)",
                 difficulty_of(play->content, gentler)->name);
    menu_add(&view->menu, SET_UP, "Choose another party");
    menu_add(&view->menu, TITLE, "Back to the title");

    RunList scores = {0};
    Error error;
    Store *store = play->session->store;
    if (store && board_read(store, &(Board){0}, RUNS_UNLIMITED, &scores, &error)) {
        view->best_score = scores.count ? scores.items[0].score : 0;
        for (int i = 0; i < scores.count && scores.items[i].rules.version == RULES_VERSION; i++) {
            view->ranked_runs = i + 1;
            view->rank = scores.items[i].id == play->session->run ? i + 1 : view->rank;
        }
    }
    free(scores.items);
}

/* A mark for each floor, filled as far as the party came. */
static void draw_journey(const Play *play, Surface *surface, Rect area)
{
    int reached = game_floor_number(play->game, play->content), last = reached;
    while (floor_numbered(play->content, last + 1))
        last++;
    int first = clamp_int(reached - MOST_STEPS / 2, 0, max_int(last - MOST_STEPS + 1, 0));
    int steps = min_int(last - first, MOST_STEPS - 1);
    bool lost = play->game->outcome == RUN_LOST;
    int x = area.x + (area.width - steps * STEP_WIDTH) / 2;
    for (int floor = first; floor <= first + steps; floor++) {
        Pen pen = pen_of(floor <= reached ? THEME_GOLD : THEME_FAINT);
        if (floor > first)
            x = draw_text(surface, x, area.y, pen, floor <= reached ? "━━━" : "╌╌╌");
        if (floor == reached)
            x = draw_glyph(surface, x, area.y, pen_bold(lost ? THEME_BAD : THEME_GOLD),
                           lost ? U'✗' : U'★');
        else
            x = draw_glyph(surface, x, area.y, pen, floor < reached ? U'●' : U'○');
    }
}

static void write_standing(Buffer *out, const EndView *view, const Play *play)
{
    int score = game_score(play->game, play->content);
    buffer_printf(out, "Score %d", score);
    if (view->rank == 1)
        buffer_add(out, view->ranked_runs > 1 ? ": your best yet!" : ": the one to beat.");
    else if (view->rank)
        buffer_printf(out, ": number %d of your %d, and %d short of the best.", view->rank,
                      view->ranked_runs, view->best_score - score);
    else if (play->session->store)
        buffer_add(out, ", unranked.");
}

static void draw_summary(const EndView *view, const Play *play, Surface *surface, Rect area)
{
    bool won = play->game->outcome == RUN_WON;
    draw_centered(surface, area.x, area.y, area.width, pen_bold(won ? THEME_GOLD : THEME_BAD),
                  won ? "✦  V I C T O R Y  ✦" : "D E F E A T");
    Buffer text = {0};
    game_describe_fate(&text, play->game, play->content);
    buffer_add_char(&text, '.');
    draw_centered(surface, area.x, area.y + 1, area.width, pen_of(THEME_BRIGHT),
                  buffer_text(&text));
    draw_journey(play, surface, (Rect){area.x, area.y + 2, area.width, 1});
    buffer_truncate(&text, 0);
    write_standing(&text, view, play);
    draw_centered(surface, area.x, area.y + 3, area.width,
                  pen_bold(view->rank == 1 ? THEME_GOLD : THEME_TEXT), buffer_text(&text));
    buffer_free(&text);
}

static void draw_tally(const Play *play, Surface *surface, Rect area)
{
    const Tally *tally = &play->game->tally;
    Words text = words_of(" level %d · turns %d · battles %d · welds %d · bosses %d · gold %d ",
                          play->game->party.level, play->game->world.turn, tally->battles,
                          tally->welds, tally->bosses, tally->gold);
    draw_centered(surface, area.x, area.y, area.width, pen_of(THEME_DIM), text.text);
}

static void write_champions(Pager *page, const Play *play, bool with_tomes)
{
    const Content *content = play->content;
    pager_clear(page);
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Member *member = &play->game->party.members[i];
        const Creature *wizard = member_creature(&play->game->party, content, i);
        pager_add(page, pen_of(THEME_DIM), "%s", with_tomes ? "" : list_joint(i, PARTY_SIZE));
        pager_add(page, pen_bold(wizard->color), with_tomes ? "%s\t" : "%s", wizard->name);
        for (int place = 0; with_tomes && place < WIZARD_MAX_TOMES && member->tomes[place]; place++)
            pager_add(page, pen_of(THEME_DIM), "%s%s", place ? ", " : "",
                      tome_of(content, member->tomes[place])->name);
        if (with_tomes || i + 1 == PARTY_SIZE)
            pager_add(page, pen_of(THEME_DIM), "\n");
    }
    Buffer build = {0};
    game_describe_build(&build, play->game, content);
    pager_add(page, pen_of(THEME_TEXT), "%s%s", buffer_text(&build), build.length ? "\n" : "");
    buffer_free(&build);
}

/* It cannot be scrolled, so the tomes give way to the names and the build. */
static void draw_champions(const Play *play, Surface *surface, Rect area)
{
    Pager page = {0};
    write_champions(&page, play, true);
    if (pager_rows(&page, area.width) > area.height)
        write_champions(&page, play, false);
    pager_draw(&page, surface, area);
    pager_free(&page);
}

static void draw_afterword(const EndView *view, const Play *play, Surface *surface, Rect box)
{
    bool won = play->game->outcome == RUN_WON, has_round = view->last_round.count;
    Rect page = pager_box(surface, box,
                          won         ? "The champions"
                          : has_round ? "The last round"
                                      : "The end");
    if (won)
        draw_champions(play, surface, page);
    else if (has_round)
        recap_draw(surface, page, &view->last_round, view->last_round.duration, play->game,
                   play->content);
    else
        log_draw(&play->log, surface, page);
}

/* Whoever beat the party, or whoever thanked it. */
static Company last_company(const Play *play)
{
    if (play->game->outcome != RUN_WON)
        return company_of_pack(play->content, play->game->lost_to_pack);
    Company company =
        company_of_scene(play->content, scene_of(play->content, play->game->choice.scene));
    company.age_ms = INT32_MAX;
    return company;
}

static void draw(void *state, Play *play, Surface *surface)
{
    EndView *view = state;
    Rect all = rect_centered(surface_rect(surface), MOST_WIDTH, MOST_HEIGHT);
    int advice_rows = 2, shared = all.height - SUMMARY_ROWS - advice_rows - 1;
    Company company = last_company(play);
    int box_rows =
        BOX_ROWS - (shared - BOX_ROWS <= company_rows(play->app, play->content, &company));
    box_rows += play->game->outcome == RUN_WON ? (all.height - APP_MIN_HEIGHT) / 10 : 0;
    int picture = shared - box_rows;
    bool won = play->game->outcome == RUN_WON;
    company.banner = (Banner){won ? "Victory" : "Defeat", won ? THEME_GOLD : THEME_BAD, INT32_MAX};
    company_join(&company, play->game, play->content);
    company_draw(play->app, play->content, (Rect){0, all.y, surface->width, picture}, &company);
    draw_summary(view, play, surface, (Rect){all.x, all.y + picture, all.width, SUMMARY_ROWS});

    Rect box = {all.x, all.y + picture + SUMMARY_ROWS, MENU_WIDTH, box_rows};
    Rect inside = rect_inset(draw_box(surface, box, "What next?"), -1, 0);
    inside = rect_centered(inside, inside.width, view->menu.count);
    menu_draw(&view->menu, play->app, inside, !play->read_only);
    draw_afterword(view, play, surface,
                   (Rect){box.x + MENU_WIDTH - 1, box.y, all.width - MENU_WIDTH + 1, box_rows});
    draw_tally(play, surface, (Rect){all.x, box.y + box_rows - 1, all.width, 1});
    Rect below = {all.x + 1, box.y + box_rows, all.width - 2, advice_rows};
    draw_wrapped(surface, below, pen_of(THEME_HINT),
                 hint_for_next_run(play->game, play->content, &play->session->events).text);

    Rect footer = {all.x, below.y + advice_rows, all.width, 1};
    seed_tag_draw(surface, footer, play->game);
    if (play->read_only)
        return;
    const Keys *keys = &play->app->keys;
    int x = draw_key(surface, footer.x + 1, footer.y, keys, ACTION_CONFIRM, "choose");
    x = draw_key(surface, x, footer.y, keys, ACTION_MESSAGES, "messages");
    draw_key(surface, x, footer.y, keys, ACTION_PARTY, "party");
}

static bool take_input(void *state, Play *play, Input input)
{
    EndView *view = state;
    if (play->app->now < view->deaf_until && app_key(play->app, input, ACTION_CONFIRM)) {
        view->deaf_until = play->app->now + DEAF_MS;
        return true;
    }
    MenuResult result = menu_input(&view->menu, play->app, input);
    if (result != MENU_CHOSEN)
        return result == MENU_MOVED;
    int value = menu_value(&view->menu);
    Setup setup = play->game->setup;
    Id later = game_later_start(play->game, play->content);
    if (later &&
        game_floor_number(play->game, play->content) >= start_of(play->content, later)->floor)
        setup.start = later;
    if (value == GENTLER)
        setup.difficulty = gentler_difficulty(play);
    if (value == AGAIN || value == GENTLER)
        setup.seed = seed_random();
    if (value < SET_UP)
        play_again(play, &setup);
    else
        play_leave(play);
    if (value == SET_UP)
        new_run_open(play->app);
    return true;
}

static void release(void *state)
{
    EndView *view = state;
    menu_free(&view->menu);
    timeline_free(&view->last_round);
}

const ViewType end_view_type = {sizeof(EndView), take_turn,           enter,
                                .draw = draw,    .input = take_input, .release = release};
