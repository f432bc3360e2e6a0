/* choice.c - the view for a scene: talk, a challenge, a reward or a shop. */
#include "view/choice.h"
#include "base/text.h"
#include "game/anvil.h"
#include "game/query.h"
#include "ui/party/sheet.h"
#include "ui/play/play.h"
#include "ui/scene/anvil.h"
#include "ui/scene/forging.h"
#include "ui/scene/taking.h"
#include "ui/widgets/company.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/seed_tag.h"

enum { MOST_WIDTH = 100, MOST_HEIGHT = 50, MENU_WIDTH = 50, LEAST_OFFER_ROWS = 7 };
enum { LEAVE = CHOICE_MAX_OFFERS };

typedef struct {
    Menu menu;
    Pager words, details;
    bool details_run_on;
    bool is_at_anvil; /* it was chosen from the menu */
    AnvilView anvil;
    Forging forging;
    Taking taking;
    Millis opened_at;
} ChoiceView;

static const Scene *open_scene(const Play *play)
{
    return scene_of(play->content, play->game->choice.scene);
}

static bool is_lost_by_leaving(const Play *play)
{
    const Scene *scene = open_scene(play);
    return scene->leave && !option_of(play->content, scene->leave)->waits &&
           !scene_keeps_stock(play->content, scene);
}

static const char *refusal_of(const Play *play, int value)
{
    return value == LEAVE
               ? NULL
               : offer_refusal(play->game, play->content, &play->game->choice.offers[value]);
}

/* A scene that offers nothing but its anvil goes straight to it. */
static bool shows_anvil(const ChoiceView *view, const Play *play)
{
    return (view->is_at_anvil || choice_count(&play->game->choice) == 1) &&
           anvil_offer(play->game, play->content) >= 0;
}

static bool is_busy(const void *state, const Play *play)
{
    const Forging *forging = &((const ChoiceView *)state)->forging;
    return forging->spell && app_elapsed(play->app, forging->began) < FORGING_MS;
}

static Offer offer_at(const Play *play, int value)
{
    return value == LEAVE ? choice_way_out(play->game, play->content)
                          : play->game->choice.offers[value];
}

static void add_row(Menu *menu, const Play *play, int value)
{
    const Offer offer = offer_at(play, value);
    MenuRow *row = menu_add(menu, value, "%s", offer_name(play->game, play->content, &offer).text);
    Words terms = offer_terms(play->game, play->content, &offer);
    row->color = offer_color(play->content, &offer);
    if (refusal_of(play, value))
        menu_disable(row, "%s", *terms.text ? terms.text : "not now");
    else
        menu_note(row, "%s", terms.text);
}

static void fill_menu(ChoiceView *view, const Play *play)
{
    Menu *menu = &view->menu;
    menu_clear(menu);
    for (int row = 0; row < choice_count(&play->game->choice); row++)
        add_row(menu, play, offer_in_row(play->game, play->content, row));
    if (!open_scene(play)->leave)
        return;
    add_row(menu, play, LEAVE);
    MenuRow *way_out = &menu->rows[menu->count - 1];
    if (way_out->hotkey && shop_meal(play->game, play->content) >= 0)
        way_out->hotkey = '0';
}

static void describe_offer(Pager *page, const Play *play, int value)
{
    const Offer offer = offer_at(play, value);
    const char *refusal = refusal_of(play, value);
    if (refusal && !offer.sold)
        pager_add(page, pen_of(THEME_WARNING), "Not now: %s.\n", refusal);
    page_offer(SHEET(page, play->content), play->game, &offer);
}

/* One reward in three is a comparison, so the other two are told beside it, by number:
 * the menu has their names. */
static void describe_others(Pager *page, const Play *play, int value)
{
    const Choice *choice = &play->game->choice;
    Buffer text = {0};
    for (int i = 0; i < choice_count(choice); i++) {
        buffer_truncate(&text, 0);
        offer_describe(&text, play->game, play->content, &choice->offers[i]);
        if (i == value)
            continue;
        if (i == (value == 0))
            pager_add(page, pen_bold(THEME_TITLE), "Or instead\n");
        pager_add(page, pen_of(THEME_KEY), "%d\t", i + 1);
        pager_add(page, pen_of(THEME_DIM), "%s\n", buffer_text(&text));
    }
    buffer_free(&text);
}

/* A scene that only goes on has no box for its offer, so what that gives comes last. */
static void write_words(Pager *words, const Play *play)
{
    const Scene *scene = open_scene(play);
    pager_clear(words);
    for (int i = 0; i < scene->says.count; i++)
        pager_add(words, pen_of(THEME_BRIGHT), "%s%s", i ? "\n\n" : "", scene->says.items[i]);
    Buffer gives = {0};
    if (!scene->leave)
        offer_describe(&gives, play->game, play->content, &play->game->choice.offers[0]);
    if (gives.length)
        pager_add(words, pen_of(THEME_GOLD), "\n%s", gives.bytes);
    buffer_free(&gives);
}

static void draw_header(const Play *play, Surface *surface, Rect area)
{
    const Game *game = play->game;
    Words name = words_of("%s", game_zone(game, play->content)->name);
    name.text[0] = text_upper(name.text[0]);
    int x = draw_clipped(surface, area.x + 1, area.y, 14, pen_of(THEME_TITLE), name.text) + 2;
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Creature *wizard = member_creature(&game->party, play->content, i);
        int life = game_life(game, i), most = party_max_life(&game->party, play->content, i);
        x = draw_clipped(surface, x + 2, area.y, 8, pen_of(wizard->color), wizard->name);
        x = draw_textf(surface, x + 1, area.y, pen_of(life_color(life, most)), "%d/%d", life, most);
    }
    x = draw_right(surface, area.x + area.width - 1, area.y, pen_of(THEME_DIM), " gold");
    draw_right(surface, x, area.y, pen_bold(THEME_GOLD), words_of("%d", game->party.gold).text);
}

static int menu_columns(const ChoiceView *view)
{
    return min_int(MENU_WIDTH, menu_width(&view->menu) + 3);
}

static void write_details(Pager *details, const Play *play, int value)
{
    pager_clear(details);
    if (value >= 0)
        describe_offer(details, play, value);
    if (is_lost_by_leaving(play) && value != LEAVE &&
        !play->game->choice.offers[max_int(value, 0)].ware.tome &&
        !play->game->choice.offers[0].ware.way.floor)
        describe_others(details, play, value);
}

/* Of the longest, so that the box keeps its size as the player looks through them. */
static int details_rows(const ChoiceView *view, const Play *play, int box_width)
{
    Pager details = {0};
    int rows = 1;
    for (int i = 0; i < view->menu.count && open_scene(play)->leave; i++) {
        write_details(&details, play, view->menu.rows[i].value);
        rows = max_int(rows, pager_rows(&details, box_width - menu_columns(view) - 2));
    }
    pager_free(&details);
    return rows;
}

static void draw_offers(ChoiceView *view, Play *play, Surface *surface, Rect box)
{
    int value = menu_value(&view->menu);
    bool plain = !open_scene(play)->leave;
    Rect left = box;
    left.width = plain ? box.width : menu_columns(view);
    menu_draw(&view->menu, play->app, rect_inset(draw_box(surface, left, NULL), -1, 0), true);
    if (plain)
        return;
    Rect right = {box.x + left.width - 1, box.y, box.width - left.width + 1, box.height};
    Rect page = pager_box(surface, right, NULL);
    write_details(&view->details, play, value);
    view->details_run_on = pager_rows(&view->details, page.width) > page.height;
    pager_draw(&view->details, surface, page);
}

static void draw_footer(const ChoiceView *view, const Play *play, Surface *surface, Rect area)
{
    const Keys *keys = &play->app->keys;
    seed_tag_draw(surface, area, play->game);
    if (play->read_only)
        return;
    bool is_long = pager_rows(&view->words, area.width - 3) > view->words.height;
    int x = draw_key(surface, area.x + 1, area.y, keys, ACTION_CONFIRM, "choose");
    if (is_long || view->details_run_on)
        x = draw_key(surface, x, area.y, keys, ACTION_PAGE_DOWN, "read on");
    x = draw_key(surface, x, area.y, keys, ACTION_PARTY, "party");
    if (open_scene(play)->leave && !is_lost_by_leaving(play))
        draw_key(surface, x, area.y, keys, ACTION_BACK, "leave");
}

/* It plays on whoever the party meets, or else on the party. */
static Show opening_of(const Content *content, const Scene *scene, const Company *company)
{
    Words id = words_of("opening-%s", scene->block.id);
    return (Show){content_find(content, KIND_EFFECT, id.text),
                  .targets = {company->sprites[0] ? 1U << PARTY_SIZE : (1U << PARTY_SIZE) - 1},
                  .time_ms = company->age_ms};
}

/* The words and the offers come first; the picture has the rows that are left, if they are
 * enough. */
static void draw_scene(ChoiceView *view, Play *play, Surface *surface)
{
    const Scene *scene = open_scene(play);
    Company company = company_of_scene(play->content, scene);
    company.age_ms = app_elapsed(play->app, view->opened_at);
    fill_menu(view, play);
    write_words(&view->words, play);
    view->details_run_on = false;

    Rect all = rect_centered(surface_rect(surface), MOST_WIDTH, MOST_HEIGHT);
    int room = all.height - 2 - 3; /* less the header and footer, and the frames */
    int wanted = max_int(view->menu.count, details_rows(view, play, all.width));
    int offers = min_int(wanted, LEAST_OFFER_ROWS);
    int words = clamp_int(pager_rows(&view->words, all.width - 3), 1, room - offers);
    int least = company_rows(play->app, play->content, &company);
    least = room - words - offers < least ? 0 : least;
    offers = min_int(wanted, room - words - least);
    int picture = least ? room - words - offers : 0;
    all = rect_centered(all, all.width, picture + words + offers + 2 + 3);

    draw_header(play, surface, all);
    if (picture) {
        play->hint_area = (Rect){all.x, all.y + 1, all.width, picture};
        company.apron = surface->width > all.width ? words + offers + 3 : 0;
        Show opening = opening_of(play->content, scene, &company);
        company.shows = &opening;
        company.show_count = 1;
        company_join(&company, play->game, play->content);
        company_draw(play->app, play->content, (Rect){0, all.y + 1, surface->width, picture},
                     &company);
    }
    Rect box = {all.x, all.y + 1 + picture, all.width, words + 2};
    pager_draw(&view->words, surface, pager_box(surface, box, scene->name));
    box = (Rect){all.x, box.y + words + 1, all.width, offers + 2};
    draw_offers(view, play, surface, box);
    log_draw_news(&play->log, surface, (Rect){all.x + 2, box.y + box.height - 1, all.width - 3, 1});
    draw_footer(view, play, surface, (Rect){all.x, box.y + box.height, all.width, 1});
}

static void draw(void *state, Play *play, Surface *surface)
{
    ChoiceView *view = state;
    if (is_busy(view, play)) {
        forging_draw(&view->forging, play, surface);
    } else if (shows_anvil(view, play)) {
        anvil_draw(&view->anvil, play, surface);
    } else {
        draw_scene(view, play, surface);
    }
}

static void take_turn(void *state, Play *play)
{
    ChoiceView *view = state;
    view->forging = forging_of_turn(play);
    view->is_at_anvil = false;
    anvil_clear(&view->anvil);
    if (!events_find(&play->session->events, EVENT_SCENE_OPENED) ||
        play->game->phase != PHASE_CHOICE)
        return;
    if (play->session->before.phase == PHASE_MAP)
        log_age(&play->log); /* the way here is no news of this scene */
    view->opened_at = play->app->now;
    view->menu.selected = view->words.top = view->details.top = 0;
    /* Start on something that can be had: in a shop that is too dear, the way out. */
    fill_menu(view, play);
    while (view->menu.selected < choice_count(&play->game->choice) &&
           refusal_of(play, view->menu.rows[view->menu.selected].value))
        view->menu.selected++;
}

static void enter(void *state, Play *play)
{
    ((ChoiceView *)state)->opened_at = play->app->now;
}

static void take(ChoiceView *view, Play *play, int value)
{
    log_age(&play->log);
    if (value == LEAVE)
        play_submit(play, (Command){.kind = COMMAND_LEAVE});
    else if (play->game->choice.offers[value].ware.kind == GIFT_ANVIL)
        view->is_at_anvil = true;
    else
        taking_begin(&view->taking, play, value);
}

static bool take_anvil_input(ChoiceView *view, Play *play, Input input)
{
    if (anvil_input(&view->anvil, play, input))
        return true;
    if (!app_key(play->app, input, ACTION_BACK))
        return false;
    if (!view->is_at_anvil)
        take(view, play, LEAVE);
    view->is_at_anvil = false;
    return true;
}

static bool take_menu_input(ChoiceView *view, Play *play, Input input)
{
    const App *app = play->app;
    if (app_key(app, input, ACTION_PAGE_DOWN) || app_key(app, input, ACTION_PAGE_UP)) {
        pager_input(&view->words, app, input);
        return pager_input(&view->details, app, input);
    }
    fill_menu(view, play);
    MenuResult result = menu_input(&view->menu, app, input);
    /* A stray Escape must not throw a reward away. */
    if (result == MENU_IGNORED || (result == MENU_BACK && is_lost_by_leaving(play)))
        return false;
    view->details.top = 0;
    if (result != MENU_MOVED)
        take(view, play, result == MENU_BACK ? LEAVE : menu_value(&view->menu));
    return true;
}

static bool take_input(void *state, Play *play, Input input)
{
    ChoiceView *view = state;
    if (is_busy(view, play)) {
        view->forging.spell = 0;
        return true;
    }
    return (shows_anvil(view, play) ? take_anvil_input : take_menu_input)(view, play, input);
}

static void release(void *state)
{
    ChoiceView *view = state;
    menu_free(&view->menu);
    pager_free(&view->words);
    pager_free(&view->details);
    anvil_clear(&view->anvil);
}

const ViewType choice_view_type = {sizeof(ChoiceView), take_turn,    enter,
                                   .is_busy = is_busy, .draw = draw, .input = take_input,
                                   .release = release};
