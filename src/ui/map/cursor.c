#include "ui/map/cursor.h"

#include "base/text.h"
#include "game/throws.h"
#include "ui/map/throwing.h"
#include "view/look.h"
#include "view/words.h"

enum {
    LEAP = 5,
    MOST_TARGETS = LOOK_MAX_THINGS + 1,
    WATCHED_PAPER = 0x5f0000,
    AIM_PAPER = 0x875f00
};

typedef struct {
    Pos cells[MOST_TARGETS];
    int count;
} Targets;

static int target_index(const Targets *targets, Pos cell)
{
    for (int i = 0; i < targets->count; i++) {
        if (pos_equal(targets->cells[i], cell))
            return i;
    }
    return -1;
}

static void add_target(Targets *targets, Pos cell)
{
    if (target_index(targets, cell) < 0)
        targets->cells[targets->count++] = cell;
}

/* Dangers, then landmarks and lights, each nearest first; and last the party. When aiming, the bare
 * cells that something threatens come before all. */
static Targets list_targets(const Play *play, CursorMode mode)
{
    Targets targets = {0};
    Facts facts = facts_brief(play->game, play->content);
    const Fact *things[LOOK_MAX_THINGS];
    int count = look_things(&facts, things);
    for (int i = 0; i < count && mode == CURSOR_AIM; i++) {
        if (things[i]->type == FACT_PAIR)
            add_target(&targets, things[i]->at);
    }
    for (int i = 0; i < count; i++)
        add_target(&targets, things[i]->at);
    add_target(&targets, play->game->world.party);
    facts_free(&facts);
    return targets;
}

static Command aimed_command(const MapCursor *cursor)
{
    return (Command){cursor->mode == CURSOR_THROW ? COMMAND_THROW : COMMAND_LIGHT,
                     .light = cursor->light, .token = cursor->token, .at = cursor->at};
}

static void aim_throw(MapCursor *cursor, Command throw)
{
    *cursor = (MapCursor){CURSOR_THROW, throw.at, .token = throw.token};
}

void cursor_aim_throw(MapCursor *cursor, const Play *play, Command advised)
{
    aim_throw(cursor, advised.token ? advised : throw_first(play->game, play->content));
}

static void cycle(MapCursor *cursor, const Play *play, int by)
{
    if (cursor->mode == CURSOR_THROW) {
        aim_throw(cursor, throw_next(play->game, play->content, aimed_command(cursor), by));
        return;
    }
    Targets targets = list_targets(play, cursor->mode);
    int index = target_index(&targets, cursor->at);
    cursor->at = targets.cells[index < 0 ? 0 : (index + by + targets.count) % targets.count];
}

void cursor_look(MapCursor *cursor, const Play *play)
{
    *cursor = (MapCursor){CURSOR_LOOK, .at = list_targets(play, CURSOR_LOOK).cells[0]};
}

void cursor_aim_light(MapCursor *cursor, const Play *play, Id light)
{
    *cursor = (MapCursor){CURSOR_AIM, play->game->world.party, .light = light};
}

static void move_to(MapCursor *cursor, const Map *map, Pos cell)
{
    cursor->at = (Pos){clamp_int(cell.x, 0, map->width - 1), clamp_int(cell.y, 0, map->height - 1)};
}

static const char *aim_refusal(const MapCursor *cursor, const Game *game, const Content *content)
{
    Command command = aimed_command(cursor);
    return game_check(game, content, &command).refusal;
}

/* The lightspell for a cell whose key this is, or 0. */
static Id light_for_key(const Play *play, Input input)
{
    FOR_EACH_ID (light, play->content, KIND_LIGHT_SPELL) {
        if (light_spell_of(play->content, light)->goes == GOES_ON_CELL &&
            app_key(play->app, input, light_action(light)))
            return light;
    }
    return 0;
}

/* The cursor starts there when no throw is any use. */
static bool is_at_own_feet(const Play *play, Command command)
{
    if (command.kind != COMMAND_THROW || !pos_equal(command.at, play->game->world.party))
        return false;
    Outlook outlook;
    throw_foresee(play->game, play->content, command, &outlook);
    return outlook.party.tile && !outlook.party.when;
}

/* Where it cannot go the cursor stays on, with the reason already showing. */
static void let_go(MapCursor *cursor, Play *play)
{
    Command command = aimed_command(cursor);
    if (aim_refusal(cursor, play->game, play->content))
        return;
    cursor->mode = CURSOR_OFF;
    if (is_at_own_feet(play, command))
        play_say(play, THEME_TEXT, "That would only hurt you, so you keep the token.");
    else
        play_submit(play, command);
}

static bool confirm(MapCursor *cursor, Play *play)
{
    if (cursor->mode != CURSOR_LOOK) {
        let_go(cursor, play);
        return false;
    }
    cursor->mode = CURSOR_OFF;
    return true;
}

static bool take_click(MapCursor *cursor, Play *play, const MapLayout *layout, Input input)
{
    if (!rect_holds(layout->map, input.pos) ||
        (input.key == INPUT_RIGHT_CLICK && cursor->mode != CURSOR_LOOK)) {
        cursor->mode = CURSOR_OFF;
        return false;
    }
    Pos before = cursor->at;
    move_to(cursor, &play->game->world.map, layout_to_cell(layout, input.pos));
    /* A token is dear, so the first click on a cell only shows what would come of it. */
    bool is_sure = cursor->mode != CURSOR_THROW || pos_equal(before, cursor->at);
    return input.key == INPUT_CLICK && is_sure && confirm(cursor, play);
}

bool cursor_input(MapCursor *cursor, Play *play, const MapLayout *layout, Input input)
{
    const App *app = play->app;
    bool leaps = false;
    int dir = key_direction(&app->keys, input, &leaps);
    if (input.key == INPUT_CLICK || input.key == INPUT_RIGHT_CLICK)
        return take_click(cursor, play, layout, input);
    if (app_key(app, input, ACTION_CONFIRM) || app_key(app, input, ACTION_WAIT))
        return confirm(cursor, play);
    if (light_for_key(play, input)) {
        *cursor = (MapCursor){CURSOR_AIM, cursor->at, .light = light_for_key(play, input)};
        let_go(cursor, play);
        return false;
    }
    if (app_key(app, input, ACTION_THROW) && play->game->world.rack[0] != ELEMENT_NONE) {
        aim_throw(cursor, throw_with_next_token(play->game, aimed_command(cursor)));
        return false;
    }
    if (app_key(app, input, ACTION_NEXT_TARGET) || app_key(app, input, ACTION_LOOK) ||
        input.key == INPUT_WHEEL_DOWN)
        cycle(cursor, play, 1);
    else if (input.key == INPUT_SHIFT_TAB || input.key == INPUT_WHEEL_UP)
        cycle(cursor, play, -1);
    else if (dir < 0)
        cursor->mode = CURSOR_OFF;
    for (int i = 0; dir >= 0 && i < (leaps ? LEAP : 1); i++)
        move_to(cursor, &play->game->world.map, pos_step(cursor->at, dir));
    return false;
}

static void shade_ground(const MapFrame *frame, Pos cell, Rgb paper)
{
    if (world_seems_open(frame->world, frame->content, cell))
        frame_shade(frame, cell, paper);
}

/* Shows from where the pack or stalker under the cursor would notice the party. */
static void shade_watched(const MapFrame *frame, Pos at)
{
    int index = map_known_actor(frame->game, at);
    if (index < 0)
        return;
    CellSet watched;
    look_watched(frame->game, frame->content, index, &watched);
    FOR_EACH_CELL (cell, &watched, frame->world->map.height)
        frame_shade(frame, cell, WATCHED_PAPER);
}

static void tell_look(const MapFrame *frame, Rect area, const MapCursor *cursor)
{
    Pos at = cursor->at;
    Buffer name = {0};
    Buffer about = {0};
    map_look(&name, &about, frame->game, frame->content, at);
    if (name.length)
        name.bytes[0] = text_upper(name.bytes[0]);
    shade_watched(frame, at);
    frame_tell(frame, area, pen_bold(THEME_BRIGHT), buffer_text(&name), THEME_TEXT,
               buffer_text(&about));
    buffer_free(&name);
    buffer_free(&about);
}

static void tell_aim(const MapFrame *frame, Rect area, const MapCursor *cursor)
{
    const LightSpell *spell = light_spell_of(frame->content, cursor->light);
    const Light *light = spell->shine;
    const char *refusal = aim_refusal(cursor, frame->game, frame->content);
    Pos at = cursor->at;
    for (Pos cell = {0, at.y - light->reach}; cell.y <= at.y + light->reach; cell.y++) {
        for (cell.x = at.x - light->reach; cell.x <= at.x + light->reach; cell.x++)
            shade_ground(frame, cell, refusal ? WATCHED_PAPER : AIM_PAPER);
    }
    Words heading =
        refusal ? words_of("Not there: %s.", refusal) : words_of("Place a %s where?", spell->name);
    frame_tell(frame, area, pen_bold(refusal ? THEME_BAD : THEME_FIRE), heading.text, THEME_TEXT,
               light->text);
}

static void draw_keys(const MapFrame *frame, const MapCursor *cursor)
{
    const Keys *keys = &frame->app->keys;
    Rect row = frame->layout.keys;
    int x = row.x;
    if (cursor->mode == CURSOR_THROW) {
        Command aimed = aimed_command(cursor);
        x = draw_key(frame->surface, x, row.y, keys, ACTION_CONFIRM, "throw");
        if (throw_with_next_token(frame->game, aimed).token != aimed.token)
            x = draw_key(frame->surface, x, row.y, keys, ACTION_THROW, "other token");
    }
    FOR_EACH_ID (light, frame->content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(frame->content, light);
        if (spell->goes == GOES_ON_CELL && (cursor->mode == CURSOR_LOOK || cursor->light == light))
            x = draw_key(frame->surface, x, row.y, keys, light_action(light),
                         words_of("%s here", spell->name).text);
    }
    if (cursor->mode == CURSOR_LOOK)
        x = draw_key(frame->surface, x, row.y, keys, ACTION_CONFIRM,
                     map_pack_at(frame->game, cursor->at) ? "attack" : "go there");
    x = draw_key(frame->surface, x, row.y, keys, ACTION_NEXT_TARGET,
                 cursor->mode == CURSOR_THROW ? "next throw" : "next thing");
    draw_key(frame->surface, x, row.y, keys, ACTION_BACK, "back");
}

void cursor_draw(const MapCursor *cursor, const MapFrame *frame)
{
    Rect area = frame->layout.log;
    if (area.width >= frame->layout.wizards.width)
        area.height += frame->layout.wizards.height;
    draw_fill(frame->surface, area, COLOR_DEFAULT);
    draw_fill(frame->surface, frame->layout.keys, COLOR_DEFAULT);
    if (cursor->mode == CURSOR_THROW)
        throw_draw(frame, area, aimed_command(cursor));
    else
        (cursor->mode == CURSOR_LOOK ? tell_look : tell_aim)(frame, area, cursor);
    draw_keys(frame, cursor);
    Cell *cell = frame_cell(frame, cursor->at);
    if (cell)
        *cell = (Cell){cell->glyph, THEME_BRIGHT, COLOR_DEFAULT, ATTR_REVERSE};
    frame->app->cursor = layout_to_screen(&frame->layout, cursor->at);
}
