#include "ui/battle/arena.h"

#include "content/kinds/floor.h"
#include "game/query.h"
#include "ui/party/sheet.h"
#include "ui/play/play.h"
#include "ui/widgets/browser.h"
#include "ui/widgets/dialog.h"

#include <stdio.h>

typedef struct {
    Browser browser;
    Setup setup;
    int handicap; /* levels above the pack's own */
    int bouts;    /* so far; each has the next seed */
    char result[160];
} ArenaRoom;

typedef struct {
    PlayScreen run;
    ArenaRoom *arena;
} Bout;

static int party_level(const ArenaRoom *arena, Id pack)
{
    int home = max_int(pack_home_floor(arena->browser.content, pack), 1);
    return clamp_int(home + arena->handicap, 1, MAX_LEVEL);
}

static void update_bout(Screen *screen, App *app)
{
    Bout *bout = (Bout *)screen;
    const Battle *battle = &bout->run.play->game->battle;
    if (battle->result == BATTLE_OPEN || play_is_busy(bout->run.play))
        play_update(bout->run.play);
    if (bout->run.play->left || (battle->result != BATTLE_OPEN && !play_is_busy(bout->run.play))) {
        static const char *const results[] = {"Left", "Beat", "Lost to", "Fled from"};
        snprintf(bout->arena->result, sizeof bout->arena->result, "%s %s in round %d.",
                 results[battle->result], pack_of(app->content, battle->pack)->name, battle->round);
        app_close(app, screen);
    }
}

static void draw_bout(Screen *screen, App *app, Surface *surface)
{
    (void)app;
    play_draw(((Bout *)screen)->run.play, surface);
}

static void take_bout_input(Screen *screen, App *app, Input input)
{
    Bout *bout = (Bout *)screen;
    if (bout->run.play->game->phase == PHASE_BATTLE || play_is_busy(bout->run.play))
        play_input(bout->run.play, input);
    else
        update_bout(screen, app);
}

/* The deepest start above a floor, so that the party has the tomes and charms to suit. */
static Id start_for(const Content *content, int floor)
{
    Id best = 0;
    FOR_EACH_ID (id, content, KIND_START) {
        int at = start_of(content, id)->floor;
        if (at <= floor && (!best || at > start_of(content, best)->floor))
            best = id;
    }
    return best;
}

static void stage_pack(Session *session, Id pack, int level)
{
    const Content *content = session->content;
    Game *game = &session->game;
    Id floor = floor_numbered(content, pack_home_floor(content, pack));
    game->world.floor = floor ? floor : game->world.floor;
    game->party.level = level;
    for (int i = 0; i < PARTY_SIZE; i++) {
        game->party.members[i].life = party_max_life(&game->party, content, i);
        game->party.members[i].mana = party_max_mana(&game->party, content, i);
    }
    session->before = *game;
    session->events.count = 0;
    game_stage_battle(game, content, pack, &session->events);
}

static void fight(Browser *browser, App *app, int pack)
{
    static const ScreenType type = {draw_bout, take_bout_input, update_bout, play_screen_release,
                                    .track = play_screen_track};
    ArenaRoom *arena = (ArenaRoom *)browser;
    Setup setup = arena->setup;
    setup.seed = seed_from_number((uint64_t)++arena->bouts);
    setup.start = start_for(app->content, pack_home_floor(app->content, pack));
    Error error;
    Session *session = session_begin(app->content, &setup, NULL, &error);
    if (!session) {
        dialog_tell(app, "Battle arena", error.message);
        return;
    }
    stage_pack(session, pack, party_level(arena, pack));
    Bout *bout = app_push(app, &type, sizeof *bout);
    bout->arena = arena;
    bout->run.play = play_new(app, session, false);
}

static void list(Browser *browser)
{
    const Content *content = browser->content;
    int deepest = 0;
    FOR_EACH_ID (floor, content, KIND_FLOOR)
        deepest = max_int(deepest, floor_of(content, floor)->number);
    for (int floor = 0; floor <= deepest; floor++) {
        FOR_EACH_ID (id, content, KIND_PACK) {
            const Pack *pack = pack_of(content, id);
            if (min_int(pack_home_floor(content, id), deepest) == floor)
                browser_add(browser, id, pack->rank == RANK_BOSS ? THEME_WELD : THEME_TEXT,
                            pack->name);
        }
    }
}

static Id describe(Browser *browser, int id)
{
    const ArenaRoom *arena = (ArenaRoom *)browser;
    const Content *content = browser->content;
    Pager *page = &browser->page;
    if (id < 0)
        return 0;
    const Pack *pack = pack_of(content, id);
    pager_add(page, pen_bold(THEME_TITLE), "The party");
    pager_add(page, pen_of(THEME_DIM), "  level ");
    pager_add(page, pen_of(THEME_KEY), "◂ %d ▸\n", party_level(arena, id));
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Creature *wizard = &wizard_of(content, arena->setup.party[i])->creature;
        pager_add(page, pen_of(THEME_KEY), "[%d] ", i + 1);
        pager_add(page, pen_of(wizard->color), "%s  ", wizard->name);
    }
    sheet_lore(page, "\nLeft and right set the level; a number swaps that wizard.");
    pager_add(page, pen_bold(THEME_GOOD), "%s\n", arena->result);
    pager_add(page, pen_bold(THEME_TITLE), "\nAgainst %s", pack->name);
    pager_add(page, pen_of(THEME_DIM), "  floor %d\n", pack_home_floor(content, id));
    FOR_EACH (enemy, pack->members) {
        const Creature *creature = &enemy_of(content, *enemy)->creature;
        pager_add(page, pen_of(THEME_FAINT), "•\t");
        pager_add(page, pen_bold(THEME_TEXT), "%s: ", creature->name);
        pager_add(page, pen_of(THEME_DIM), "%s\n", creature->text);
    }
    Company *company = &browser->exhibit.company;
    *company = company_of_pack(content, id);
    company->zone = floor_of(content, floor_numbered(content, pack_home_floor(content, id)))->zone;
    return company->sprites[0];
}

static void swap_wizard(Id party[PARTY_SIZE], int place, int wizards)
{
    for (bool taken = true; taken;) {
        party[place] = party[place] % wizards + 1;
        taken = false;
        for (int i = 0; i < PARTY_SIZE; i++)
            taken |= i != place && party[i] == party[place];
    }
}

static bool adjust(Browser *browser, App *app, Input input)
{
    ArenaRoom *arena = (ArenaRoom *)browser;
    int step = key_across(&app->keys, input);
    if (input.key >= '1' && input.key < '1' + PARTY_SIZE) {
        swap_wizard(arena->setup.party, input.key - '1', app->content->tables[KIND_WIZARD].count);
        return true;
    }
    Id pack = max_int(menu_value(&browser->menu), 0);
    int level = party_level(arena, pack);
    arena->handicap += step;
    if (party_level(arena, pack) == level)
        arena->handicap -= step;
    return step != 0;
}

void arena_open(App *app)
{
    static const BrowserType type = {"Battle arena",  .list = list,    .describe = describe,
                                     .choose = fight, .verb = "fight", .input = adjust};
    content_need(app->content, PART_RULES);
    ArenaRoom *arena = browser_open(app, &type, app->content, sizeof *arena);
    arena->setup.seed = seed_from_number(0);
    setup_complete(&arena->setup);
}
