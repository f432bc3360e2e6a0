#include "ui/map/rooms.h"

#include "game/query.h"
#include "ui/map/frame.h"
#include "ui/map/symbols.h"
#include "ui/widgets/dialog.h"
#include "view/words.h"

enum { KEY_RESET = 'r', KEY_ZONE = 'z' };

typedef struct {
    PlayScreen run;
    const char *title;
    Id floor;
    bool is_for_lighting;
    int visits; /* each has the next seed */
} Room;

/* Remembers every cell that could be seen, which leaves out the solid rock. */
static void reveal(World *world)
{
    for (Pos cell = {0, 0}; cell.y < world->map.height; cell.y++) {
        for (cell.x = 0; cell.x < world->map.width; cell.x++) {
            View around;
            view_fill_map(&world->derived.clear, cell, 1, &around);
            if (clearance_holds(&world->derived.clear, cell))
                cells_add_view(&world->seen, &around);
        }
    }
}

static void end_cooldowns(World *world)
{
    for (int i = 0; i < LIGHT_SPELLS_MAX; i++)
        world->lights[i].ready = world->turn;
}

static void reset(Room *room)
{
    Session *session = room->run.play->session;
    Game *game = &session->game;
    Setup setup = game->setup;
    setup.seed = seed_from_number((uint64_t)++room->visits);
    game_begin(game, session->content, &setup, NULL);
    WorldContext context = game_world_context(game, session->content);
    world_enter(&game->world, &context, seed_number(&setup.seed), room->floor);
    reveal(&game->world);
    game->gate = 0;
    game->world.turn++;
    end_cooldowns(&game->world);
    session->before = *game;
    session->events.count = 0;
    play_jump(room->run.play);
    play_say(room->run.play, THEME_TEXT, "%s", floor_of(session->content, room->floor)->text);
}

/* Borrows the look of the next dark zone; the rules of a tile are the same in all. */
static void change_zone(Room *room)
{
    const Content *content = room->run.play->session->content;
    World *world = &room->run.play->session->game.world;
    Id zone = floor_of(content, world->floor)->zone;
    int count = content->tables[KIND_FLOOR].count;
    for (int i = 0; i < 2 * count; i++) {
        const Floor *floor = floor_of(content, 1 + i % count);
        if ((floor->zone > zone || i >= count) && !zone_of(content, floor->zone)->daylight) {
            world->floor = 1 + i % count;
            play_say(room->run.play, THEME_TEXT, "As in %s.", zone_of(content, floor->zone)->name);
            return;
        }
    }
}

static void update(Screen *screen, App *app)
{
    Room *room = (Room *)screen;
    World *world = &room->run.play->session->game.world;
    if (room->run.play->session->game.phase == PHASE_OVER) {
        bool won = room->run.play->session->game.outcome == RUN_WON;
        reset(room);
        play_say(room->run.play, won ? THEME_GOOD : THEME_BAD,
                 won ? "You got out! Here it is afresh." : "Caught! Here it is afresh.");
    }
    if (room->is_for_lighting) {
        end_cooldowns(world);
        world->has_key = false;
        for (int i = 0; i < RACK_SIZE; i++)
            world->rack[i] = ELEMENT_FIRE + i % (ELEMENT_COUNT - 1);
    }
    play_update(room->run.play);
    if (room->run.play->session->game.phase == PHASE_OVER)
        app_wake_at(app, app->now);
    if (room->run.play->left)
        app_close(app, screen);
}

static void draw_stalkers(const Room *room, Surface *surface, int x)
{
    const Game *game = &room->run.play->session->game;
    const Content *content = room->run.play->session->content;
    FOR_EACH_ACTOR (actor, &game->world) {
        Sighting it = map_sighting(game, content, (int)(actor - game->world.actors));
        if (!it.stalker)
            continue;
        x = draw_glyph(surface, x, 0, pen_bold(sighting_color(content, &it)),
                       sighting_glyph(content, &it));
        x = draw_textf(surface, x, 0, pen_of(stance_symbols[it.stance].color), " %-12s",
                       stance_words(it.stance));
    }
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Room *room = (Room *)screen;
    play_draw(room->run.play, surface);
    draw_fill(surface, (Rect){0, 0, surface->width, 1}, COLOR_DEFAULT);
    int x = draw_text(surface, 1, 0, pen_bold(THEME_TITLE), room->title) + 3;
    x = draw_key(surface, x, 0, &app->keys, ACTION_BACK, "leave");
    x = draw_textf(surface, x, 0, pen_of(THEME_KEY), "[%c]", KEY_RESET);
    x = draw_text(surface, x, 0, pen_of(THEME_DIM), " reset  ");
    if (room->is_for_lighting) {
        x = draw_textf(surface, x, 0, pen_of(THEME_KEY), "[%c]", KEY_ZONE);
        draw_text(surface, x, 0, pen_of(THEME_DIM), " zone  click: FireLight");
    } else {
        draw_stalkers(room, surface, x + 1);
    }
}

static void take_input(Screen *screen, App *app, Input input)
{
    Room *room = (Room *)screen;
    Play *play = room->run.play;
    if (input.key == KEY_RESET) {
        reset(room);
    } else if (input.key == KEY_ZONE && room->is_for_lighting) {
        change_zone(room);
    } else if (app_key(app, input, ACTION_BACK) && !play->hints.showing &&
               !map_view_is_asking(play)) {
        app_close(app, screen);
    } else {
        if (input.key == INPUT_CLICK && room->is_for_lighting && !map_view_is_asking(play))
            play_input(play, (Input){.key = app->keys.bound[light_action(
                                         light_spell_for(play->content, LIGHT_REPELS))][0]});
        play_input(play, input);
    }
}

static void open_room(App *app, const char *title, const char *floor, bool is_for_lighting)
{
    static const ScreenType type = {draw, take_input, update, play_screen_release,
                                    .track = play_screen_track};
    content_need(app->content, PART_RULES);
    Error error;
    Session *session =
        session_begin(app->content, &(Setup){.seed = seed_from_number(0)}, NULL, &error);
    if (!session) {
        dialog_tell(app, title, error.message);
        return;
    }
    Room *room = app_push(app, &type, sizeof *room);
    room->title = title;
    room->floor = content_find(app->content, KIND_FLOOR, floor);
    room->is_for_lighting = is_for_lighting;
    room->run.play = play_new(app, session, false);
    reset(room);
}

void lighting_room_open(App *app)
{
    open_room(app, "The lighting room", "lighting-room", true);
}

void stalker_room_open(App *app)
{
    open_room(app, "The stalker room", "stalker-room", false);
}
