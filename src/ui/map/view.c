/* The map as one of the play screen's views: what keys do there, and the order of drawing. */
#include "content/kinds/vault.h"
#include "game/approach.h"
#include "ui/map/cursor.h"
#include "ui/map/flashes.h"
#include "ui/map/key_row.h"
#include "ui/map/legend.h"
#include "ui/map/rumble.h"
#include "ui/map/spoils.h"
#include "ui/map/terrain.h"
#include "ui/map/throwing.h"
#include "ui/party/party.h"
#include "ui/screens/help.h"
#include "ui/widgets/company.h"
#include "view/facts.h"
#include "view/journey.h"
#include "view/look.h"
#include "view/opening.h"

enum { TRAVEL_STEP_MS = 14, HINT_WIDTH = 40 };

typedef struct {
    Id floor; /* that the layout is for */
    MapLayout layout;
    Lighting lighting;
    Terrain terrain;
    MapCursor cursor;
    KeyLabels labels;
    Flashes flashes;
    Rumble rumble;
    Journey journey;
    bool travelling;
    Millis set_out;
    Opportunity opportunity;
    Id told_vault; /* the last that the player was told how to open */
    bool has_news; /* of that, on the last turn */
    int asked_at;  /* 1 more than the commands given when a dangerous step was last queried */
    Pos asked_of;
    int doubted_at; /* the same for a turn that a pack would use to reach the party */
    bool warned;    /* of low life */
    Id told_prize;  /* the last floor whose door was queried */
    Id told_lock;   /* and whose lock was */
} MapView;

static void warn_of_low_life(MapView *view, Play *play)
{
    bool low = party_is_low(play->game, play->content);
    if (low && !view->warned)
        play_say(play, THEME_BAD, "Life is running low!");
    view->warned = low;
}

/* Frees the text, which may be empty. */
static void advise(Play *play, Rgb color, Buffer *text)
{
    Buffer with_keys = {0};
    keys_fill_in(&play->app->keys, buffer_text(text), &with_keys);
    if (with_keys.length)
        log_add_passing(&play->log, color, with_keys.bytes);
    buffer_free(&with_keys);
    buffer_free(text);
}

/* Returns whether there is news of a lesson vault that a token would open. */
static bool seek_opportunity(MapView *view, Play *play)
{
    view->opportunity = throw_opportunity(play->game, play->content);
    const Site *prize = view->opportunity.prize;
    if (!prize || prize->vault == view->told_vault || play->read_only)
        return false;
    view->told_vault = prize->vault;
    Buffer text = {0};
    buffer_printf(&text, "From here, your %s token would open %s: [throw] aims it.",
                  element_names[view->opportunity.token],
                  vault_of(play->content, prize->vault)->name);
    advise(play, THEME_GOLD, &text);
    return true;
}

static void take_turn(void *self, Play *play)
{
    MapView *view = self;
    const Session *session = play->session;
    flashes_start(&view->flashes, play);
    if (play->game->phase != PHASE_MAP || session->before.phase != PHASE_MAP)
        return;
    rumble_listen(&view->rumble, play);
    warn_of_low_life(view, play);
    view->has_news = seek_opportunity(view, play);
    if (!play->read_only && !play->app->settings.no_hints &&
        events_find(&session->events, EVENT_STALKER_FOLLOWING)) {
        Buffer text = {0};
        chase_advise(&text, play->game, play->content);
        advise(play, THEME_HINT, &text);
    }
    if (!play->read_only && (travel_alarms(play->game, &session->events) ||
                             travel_shelter_fails(play->game, play->content)))
        play_interrupt(play);
}

static void enter(void *self, Play *play)
{
    MapView *view = self;
    view->cursor.mode = CURSOR_OFF;
    view->flashes.count = 0;
    seek_opportunity(view, play);
    warn_of_low_life(view, play);
}

static void tell_note(MapView *view, Play *play, TravelStep step)
{
    if (step.status == TRAVEL_GO) {
        play_say(play, THEME_TEXT, "%s.", step.note);
        return;
    }
    Buffer text = {0};
    view->journey.halt = step;
    view->journey.commands = play->game->tally.commands;
    journey_explain(&text, play->game, play->content, &view->journey);
    advise(play, step.status == TRAVEL_REFUSED || step.obstacle ? THEME_WARNING : THEME_TEXT,
           &text);
    if (step.obstacle == OBSTACLE_OPENING)
        play_interrupt(play);
}

/* Once a floor, a step that would leave its prize behind takes a second press. */
static bool stops_at_door(MapView *view, Play *play, Command command)
{
    const World *world = &play->game->world;
    if (command.kind != COMMAND_MOVE || view->told_prize == world->floor ||
        !pos_equal(pos_step(world->party, command.dir), world->map.door))
        return false;
    Words warning = look_door_warning(play->game, play->content);
    if (!*warning.text)
        return false;
    view->told_prize = world->floor;
    play_say(play, THEME_WARNING, "%s Press again to leave it.", warning.text);
    play_interrupt(play);
    return true;
}

/* Once a floor, so does a journey to a door that would not open. */
static bool warns_of_lock(MapView *view, Play *play)
{
    const World *world = &play->game->world;
    if (world->has_key || !world_has_seen(world, world->map.door) ||
        view->told_lock == world->floor)
        return false;
    view->told_lock = world->floor;
    Buffer text = {0};
    buffer_printf(&text, "The door is locked; %s. Press again to go there anyway.",
                  world_has_seen(world, world->map.key) ? "[travel-key] fetches the key"
                                                        : "[explore] looks for the key");
    advise(play, THEME_WARNING, &text);
    return true;
}

static void travel_on(MapView *view, Play *play)
{
    TravelStep step = approach_step(&view->journey.travel, play->game, play->content);
    if (step.note)
        tell_note(view, play, step);
    view->travelling = step.status == TRAVEL_GO && !stops_at_door(view, play, step.command) &&
                       play_submit(play, step.command) && !view->has_news &&
                       !travel_pauses(&view->journey.travel, play->game, &play->session->events);
}

static void set_out(MapView *view, Play *play, Travel travel)
{
    if (view->journey.halt.is_explored)
        view->told_vault = 0;
    view->journey =
        (Journey){.travel = travel_after(&view->journey, travel, play->game, play->content)};
    view->set_out = play->app->now;
    travel_on(view, play);
}

static void go_to(MapView *view, Play *play, Pos cell)
{
    set_out(view, play, (Travel){.kind = TRAVEL_TO, .to = cell});
}

static void update(void *self, Play *play)
{
    MapView *view = self;
    while (view->travelling &&
           view->journey.travel.steps <= app_elapsed(play->app, view->set_out) / TRAVEL_STEP_MS)
        travel_on(view, play);
    if (view->travelling)
        app_animate(play->app);
}

static bool is_busy(const void *self, const Play *play)
{
    (void)play;
    return ((const MapView *)self)->travelling;
}

/* Escape stops a journey. Any other key skips to its end, so that what keys do never depends on how
 * fast they were typed. Returns whether the key still counts. */
static bool end_journey(MapView *view, Play *play, Input input)
{
    bool stops = app_key(play->app, input, ACTION_BACK);
    Id told_prize = view->told_prize;
    while (view->travelling && !stops)
        travel_on(view, play);
    view->travelling = false;
    return !stops && view->told_prize == told_prize &&
           !travel_alarms(play->game, &play->session->events);
}

/* Walking into a stalker, waiting to be hurt, or a blow that could end the run takes a second
 * press.
 */
static bool dares(MapView *view, Play *play, Pos cell)
{
    const Game *game = play->game;
    int danger = travel_danger(game, play->content, cell);
    bool touches = map_would_touch(game, cell);
    bool is_fatal = party_is_low(game, play->content) && danger >= DANGER_CERTAIN;
    bool lingers = pos_equal(cell, game->world.party) && danger >= DANGER_STALKER;
    if ((!touches && !is_fatal && !lingers) ||
        (view->asked_at == game->tally.commands + 1 && pos_equal(view->asked_of, cell)))
        return true;
    view->asked_at = game->tally.commands + 1;
    view->asked_of = cell;
    play_say(play, THEME_BAD, "%s Press again to do it anyway.",
             touches    ? "Its touch would hurt you."
             : is_fatal ? "You would be hit there, and it could end the run."
                        : "You may be hurt if you stay here.");
    play_interrupt(play);
    return false;
}

/* A wall speaks for itself, but deep water may look like a way. */
static bool is_barred_by_ground(const Play *play, Pos cell, Command move)
{
    return game_check(play->game, play->content, &move).status == STEP_IDLE &&
           map_holds(&play->game->world.map, cell) &&
           !look_tile(play->game, play->content, cell)->opaque;
}

static void step(MapView *view, Play *play, Dir dir)
{
    const World *world = &play->game->world;
    Pos cell = pos_step(world->party, dir);
    Command move = {COMMAND_MOVE, .dir = dir};
    if (pos_equal(cell, world->map.door) && !world->has_key)
        play_say(play, THEME_WARNING, "The door is locked; find the key.");
    else if (is_barred_by_ground(play, cell, move))
        play_say(play, THEME_DIM, "In the way: %s.", cell_name(play->game, play->content, cell));
    else if (!stops_at_door(view, play, move) && dares(view, play, cell))
        play_submit(play, move);
}

bool map_view_risks_turn(Play *play, Command command)
{
    MapView *view = play->views[PHASE_MAP];
    Words warning = opening_warning(play->game, play->content, command);
    if (!*warning.text || view->doubted_at == play->game->tally.commands + 1)
        return true;
    view->doubted_at = play->game->tally.commands + 1;
    play_say(play, THEME_BAD, "%s %s again to do it anyway.", warning.text,
             command.kind == COMMAND_USE ? "Use it" : "Press");
    play_interrupt(play);
    return false;
}

/* Pressed again, the key of a light that heals rests in it. To cast one that is no defence is to
 * stand still for a turn. */
static void use_light(MapView *view, Play *play, Id light)
{
    const LightSpell *spell = light_spell_of(play->content, light);
    Command cast = {.kind = COMMAND_LIGHT, .light = light};
    if (spell->goes == GOES_ON_CELL) {
        hints_clear(&play->hints);
        cursor_aim_light(&view->cursor, play, light);
    } else if (spell->goes == GOES_AT_FEET && spell->shine->heals &&
               !lights_free(&play->game->world, play->content, light)) {
        set_out(view, play, (Travel){.kind = TRAVEL_REST});
    } else if (spell->hides) {
        if (map_view_risks_turn(play, cast))
            play_submit(play, cast);
    } else if (spell->repels || game_check(play->game, play->content, &cast).status != STEP_DONE ||
               dares(view, play, play->game->world.party)) {
        play_submit(play, cast);
    }
}

static bool perform(MapView *view, Play *play, Action action)
{
    FOR_EACH_ID (light, play->content, KIND_LIGHT_SPELL) {
        if (action == light_action(light)) {
            use_light(view, play, light);
            return true;
        }
    }
    switch (action) {
    case ACTION_WAIT:
        if (dares(view, play, play->game->world.party))
            play_submit(play, (Command){.kind = COMMAND_WAIT});
        return true;
    case ACTION_THROW:
        hints_clear(&play->hints);
        if (play->game->world.rack[0] == ELEMENT_NONE)
            play_say(play, THEME_WARNING, "The rack is empty. Battles leave tokens in it.");
        else
            cursor_aim_throw(&view->cursor, play,
                             journey_throw(play->game, play->content, &view->journey));
        return true;
    case ACTION_ATTACK:
        set_out(view, play, (Travel){.kind = TRAVEL_PACK});
        return true;
    case ACTION_RETREAT:
        set_out(view, play, (Travel){.kind = TRAVEL_AWAY});
        return true;
    case ACTION_EXPLORE:
        set_out(view, play, (Travel){.kind = TRAVEL_EXPLORE});
        return true;
    case ACTION_TRAVEL_DOOR:
        if (!warns_of_lock(view, play))
            set_out(view, play, (Travel){.kind = TRAVEL_DOOR});
        return true;
    case ACTION_TRAVEL_KEY:
        set_out(view, play, (Travel){.kind = TRAVEL_KEY});
        return true;
    case ACTION_LOOK:
    case ACTION_NEXT_TARGET:
        hints_clear(&play->hints);
        cursor_look(&view->cursor, play);
        return true;
    case ACTION_HELP:
        help_open_at(play->app, HELP_MAP);
        return true;
    case ACTION_ITEMS:
        items_open(play);
        return true;
    default:
        return false;
    }
}

static bool take_click(MapView *view, Play *play, Input input)
{
    const MapLayout *layout = &view->layout;
    Pos cell = layout_to_cell(layout, input.pos);
    if (input.key == INPUT_CLICK && rect_holds(layout->keys, input.pos))
        return perform(view, play, key_row_action_at(&view->labels, input.pos.x));
    if (input.key == INPUT_CLICK && rect_holds(layout->log, input.pos)) {
        log_open(&play->log, play->app);
        return true;
    }
    if (!rect_holds(layout->map, input.pos) || !map_holds(&play->game->world.map, cell))
        return false;
    if (input.key == INPUT_RIGHT_CLICK) {
        perform(view, play, ACTION_LOOK);
        view->cursor.at = cell;
    } else if (input.key == INPUT_CLICK && pos_equal(cell, play->game->world.party)) {
        perform(view, play, ACTION_WAIT);
    } else if (input.key == INPUT_CLICK) {
        go_to(view, play, cell);
    }
    return true;
}

static bool take_input(void *self, Play *play, Input input)
{
    MapView *view = self;
    if (view->travelling && !end_journey(view, play, input))
        return true;
    if (view->cursor.mode != CURSOR_OFF) {
        if (cursor_input(&view->cursor, play, &view->layout, input))
            go_to(view, play, view->cursor.at);
        return !app_key(play->app, input, ACTION_HELP) &&
               !app_key(play->app, input, ACTION_SAVE_QUIT);
    }
    if (input_is_mouse(input))
        return take_click(view, play, input);
    bool runs = false;
    int dir = key_direction(&play->app->keys, input, &runs);
    if (dir >= 0 && runs)
        set_out(view, play, (Travel){.kind = TRAVEL_RUN, .dir = dir});
    else if (dir >= 0)
        step(view, play, dir);
    for (Action action = 0; dir < 0 && action < ACTION_COUNT; action++) {
        if (app_key(play->app, input, action) && perform(view, play, action))
            return true;
    }
    return dir >= 0;
}

/* The party's picture has room for only one. Returns whether a victory's covers the map. */
static bool draw_cards(MapFrame *frame, Play *play)
{
    bool has_spoils = !play->hides_spoils && spoils_draw(frame, play->session);
    if (has_spoils)
        frame->layout.party = (Rect){0};
    if (play->hints.showing)
        play->hint_area = frame_place_card(frame, HINT_WIDTH, hints_rows(&play->hints, HINT_WIDTH));
    return has_spoils;
}

static void draw(void *self, Play *play, Surface *surface)
{
    MapView *view = self;
    const World *world = &play->game->world;
    const Floor *floor = floor_of(play->content, world->floor);
    bool is_painted = play->app->depth >= DEPTH_256 && !play->app->lean;
    if (view->floor != world->floor)
        view->layout = (MapLayout){0};
    view->floor = world->floor;
    layout_update(&view->layout, surface->width, surface->height, &world->map, floor->layout.width,
                  view->cursor.mode == CURSOR_OFF ? world->party : view->cursor.at);
    MapFrame frame = {
        .app = play->app,
        .surface = surface,
        .game = play->game,
        .world = world,
        .content = play->content,
        .zone = game_zone(play->game, play->content),
        .is_painted = is_painted,
        .layout = view->layout,
        .time_ms =
            (int)(app_ambient(play->app, is_painted ? AMBIENT_STEP_MS : LEAN_AMBIENT_STEP_MS) %
                  FIELD_LARGEST),
    };
    frame.layout.camera.x += rumble_jolt(&view->rumble, play->app);
    lighting_update(&view->lighting, &frame);
    flashes_shine(&view->flashes, &frame, &view->lighting);
    terrain_draw(&view->terrain, &frame, &view->lighting);
    flashes_draw(&view->flashes, &frame);
    things_draw(&frame);
    status_draw(&frame);
    key_row_draw(&frame, &view->labels, view->opportunity.token != ELEMENT_NONE);
    if (frame.layout.party.width) {
        Company party = {0};
        company_join(&party, play->game, play->content);
        company_draw(play->app, play->content, frame.layout.party, &party);
    }
    play->app->cursor = layout_to_screen(&frame.layout, world->party);
    /* The news may cover the foot of the map, but never what is near the party. */
    int spare = frame.layout.log.y - play->app->cursor.y - 3;
    frame.layout.map.height -=
        log_draw_growing(&play->log, surface, frame.layout.log,
                         view->cursor.mode == CURSOR_OFF && !frame.layout.dock.width ? spare : 0);
    if (!frame.layout.side.width)
        roster_draw_over_map(&frame);
    if (view->cursor.mode != CURSOR_OFF)
        cursor_draw(&view->cursor, &frame);
    /* The legend takes its signs from the screen. */
    if (!draw_cards(&frame, play) && !frame.layout.side.width && view->cursor.mode == CURSOR_OFF)
        legend_draw(&frame, play->hints.showing ? play->hint_area : (Rect){0});
}

bool map_view_is_asking(const Play *play)
{
    const MapView *view = play->views[PHASE_MAP];
    return view->travelling || view->cursor.mode != CURSOR_OFF;
}

static void release(void *self)
{
    MapView *view = self;
    lighting_free(&view->lighting);
    terrain_free(&view->terrain);
}

const ViewType map_view_type = {.size = sizeof(MapView),
                                .turn = take_turn,
                                .enter = enter,
                                .update = update,
                                .is_busy = is_busy,
                                .draw = draw,
                                .input = take_input,
                                .release = release};
