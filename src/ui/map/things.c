/* Everything that stands on the tiles, drawn so that what matters most ends up on top. */
#include "ui/map/frame.h"

#include "base/text.h"
#include "ui/map/spot.h"
#include "ui/map/symbols.h"
#include "view/words.h"
#include "world/path.h"

#include <stdio.h>

enum {
    FLAME_PAPER = 0xd75f00,
    PATH_PAPER = 0x5f0000,
    ALARM_PAPER = 0x870000,
    HELD_PAPER = 0x008787,
    LAST_TURNS = 3 /* a light that repels counts these down */
};

/* With few colours, a letter is lost among the scenery. */
static Pen standing_out(const MapFrame *frame, Rgb color)
{
    return frame->app->few_colors ? (Pen){color, ATTR_REVERSE} : pen_bold(color);
}

/* The paper under something that must be read: the light still tints it, but never drowns it. */
static Rgb backing(const MapFrame *frame, Rgb paper)
{
    int most_luma = frame->world->derived.daylight ? 76 : 44;
    if (!frame->is_painted || paper == COLOR_DEFAULT)
        return frame->world->derived.daylight && !frame->app->few_colors ? THEME_SELECTION
                                                                         : COLOR_DEFAULT;
    return rgb_no_brighter(paper, most_luma);
}

static void back_up(const MapFrame *frame, Pos at)
{
    const Cell *cell = frame_cell(frame, at);
    if (cell)
        frame_badge(frame, at, backing(frame, cell->bg));
}

static void put_symbol(const MapFrame *frame, Pos cell, SymbolKind kind)
{
    const char *text = symbol_text(frame->app, &map_symbols[kind]);
    frame_put(frame, cell, text_next(&text), pen_bold(map_symbols[kind].color));
}

/* Ground that hurts must never be hidden. */
static bool takes_ring(const MapFrame *frame, Pos cell)
{
    return world_seems_open(frame->world, frame->content, cell) && !spot_tile(frame, cell)->harm;
}

/* Paler than any lit ground, or any fire. */
static void draw_ring(const MapFrame *frame, const Shining *it)
{
    const Light *light = it->spell->shine;
    bool is_filled = !frame->app->few_colors;
    Rgb pale = rgb_mix(light->color, 0xffffd0, 55), ink = rgb_scale(light->color, 45);
    for (Pos cell = {0, it->at.y - light->reach}; cell.y <= it->at.y + light->reach; cell.y++) {
        for (cell.x = it->at.x - light->reach; cell.x <= it->at.x + light->reach; cell.x++) {
            if (!takes_ring(frame, cell) || !light_covers(it->spell, it->at, cell))
                continue;
            frame_put(frame, cell, it->spell->ring, pen_bold(is_filled ? ink : pale));
            frame_shade(frame, cell, is_filled ? rgb_scale(pale, 82) : COLOR_DEFAULT);
        }
    }
}

static void draw_lights(const MapFrame *frame)
{
    Shining placed[SHINING_MAX];
    int count = lights_placed(frame->world, frame->content, placed);
    for (int i = count - 1; i >= 0; i--)
        draw_ring(frame, &placed[i]);
    for (const Shining *it = placed; it < placed + count; it++) {
        Rgb color = it->spell->shine->color;
        bool counts_down = it->spell->repels && it->left <= LAST_TURNS;
        frame_put(frame, it->at,
                  counts_down ? '0' + it->left
                              : glyph_or_sign(frame->app, it->spell->glyph, &it->spell->signs),
                  pen_bold(rgb_mix(color, 0xffffff, 50)));
        if (it->spell->repels)
            frame_shade(frame, it->at, rgb_scale(color, 75));
    }
}

static Pen scene_pen(const MapFrame *frame, const Scene *scene, bool visited)
{
    if (visited)
        return pen_of(rgb_scale(scene->color, 75));
    return frame->world->derived.daylight ? standing_out(frame, scene->color)
                                          : pen_bold(scene->color);
}

/* One thin stroke in a long wall is easily missed. */
static void mark_door(const MapFrame *frame, Pos at)
{
    Cell *cell = frame_cell(frame, at);
    for (int i = 0; cell && i < frame->layout.tile.x * frame->layout.tile.y; i++) {
        Cell *part =
            cell + i % frame->layout.tile.x - i / frame->layout.tile.x * frame->surface->width;
        *part = (Cell){part->glyph, THEME_GOLD, COLOR_DEFAULT, ATTR_REVERSE};
    }
}

static void draw_landmarks(const MapFrame *frame)
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    for (int i = map_landmarks(frame->game, landmarks) - 1; i >= 0; i--) {
        const Landmark *it = &landmarks[i];
        const Scene *scene = scene_of(frame->content, it->scene);
        if (it->kind == LANDMARK_KEY)
            put_symbol(frame, it->at, SYMBOL_KEY);
        else if (it->kind == LANDMARK_SPAWNER)
            put_symbol(frame, it->at, SYMBOL_SPAWNER);
        else if (it->kind == LANDMARK_CACHE)
            put_symbol(frame, it->at, SYMBOL_CACHE);
        else if (it->kind == LANDMARK_SCENE)
            frame_put(frame, it->at, glyph_or_sign(frame->app, scene->glyph, &scene->signs),
                      scene_pen(frame, scene, it->visited));
        else
            mark_door(frame, it->at);
        if (it->kind != LANDMARK_DOOR)
            back_up(frame, it->at);
    }
}

/* The cells that it crosses next turn are shaded, and the rest of its line is only marked. */
static void draw_flight(const MapFrame *frame, const Fireball *fireball)
{
    int stroke = app_is_ascii(frame->app)
                     ? '!'
                     : (int)U"↑↗→↘↓↙←↖"[dir_toward(fireball->from, fireball->aim)];
    int speed = stalker_of(frame->content, fireball->stalker)->fireball_speed;
    for (int further = fireball_range(frame->world, frame->content, fireball); further; further--) {
        Pos cell = fireball_cell(fireball, further);
        if (!world_has_seen(frame->world, cell))
            continue;
        frame_put(frame, cell, stroke, pen_of(further <= speed ? THEME_FIRE : 0xaf5f00));
        if (further <= speed)
            frame_shade(frame, cell, PATH_PAPER);
    }
}

static bool is_landmark(const MapFrame *frame, Pos cell)
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    for (int i = map_landmarks(frame->game, landmarks) - 1; i >= 0; i--) {
        if (pos_equal(landmarks[i].at, cell))
            return true;
    }
    return false;
}

/* Whether a mark of some width would be drawn whole, and hide nothing that matters. */
static bool has_room(const MapFrame *frame, Pos cell, int width)
{
    const World *world = frame->world;
    for (; width > 0; width--, cell.x++) {
        if (!frame_cell(frame, cell) || pos_equal(cell, world->party) ||
            map_known_actor(frame->game, cell) >= 0 || is_landmark(frame, cell) ||
            (world_sees(world, cell) && spot_tile(frame, cell)->harm))
            return false;
    }
    return true;
}

/* Above the actor, or failing that below or beside it. */
static Pos place_for_mark(const MapFrame *frame, Pos actor, int width)
{
    Pos places[] = {pos_step(actor, DIR_N), pos_step(actor, DIR_S), pos_step(actor, DIR_E)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (has_room(frame, places[i], width))
            return places[i];
    }
    return (Pos){actor.x - width, actor.y};
}

/* At the window's edge, as near as it can be to a place beyond it. Returns the row that it took,
 * which another must avoid, or -1. */
static int draw_signpost(const MapFrame *frame, Pos place, const char *name, int taken)
{
    enum { MOST_TRIES = 7 };
    const MapLayout *layout = &frame->layout;
    const char *arrow = frame_arrow_to(frame, place);
    if (!arrow)
        return -1;
    bool is_east = place.x >= layout->camera.x + layout->window.x;
    Words label = words_of(" %s %s ", is_east ? name : arrow, is_east ? arrow : name);
    int cells = (text_width(label.text) + layout->tile.x - 1) / layout->tile.x;
    Pos near = {clamp_int(place.x, layout->camera.x, layout->camera.x + layout->window.x - cells),
                clamp_int(place.y, layout->camera.y, layout->camera.y + layout->window.y - 1)};
    for (int i = 0; i < MOST_TRIES; i++) {
        Pos cell = {near.x, near.y + (i % 2 ? (i + 1) / 2 : -i / 2)};
        if (cell.y == taken || !has_room(frame, cell, cells))
            continue;
        Pos at = layout_to_screen(layout, cell);
        draw_fill(frame->surface, (Rect){at.x, at.y, text_width(label.text), 1}, THEME_SELECTION);
        draw_text(frame->surface, at.x, at.y, pen_bold(THEME_GOLD), label.text);
        return cell.y;
    }
    return -1;
}

static void draw_signposts(const MapFrame *frame)
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    for (int i = 0, count = map_landmarks(frame->game, landmarks), taken = -1; i < count; i++) {
        const Landmark *it = &landmarks[i];
        if (it->kind == LANDMARK_KEY || it->kind == LANDMARK_DOOR)
            taken = draw_signpost(frame, it->at, it->kind == LANDMARK_KEY ? "key" : "door", taken);
    }
}

static void draw_stance(const MapFrame *frame, const Sighting *it)
{
    const Symbol *symbol = &stance_symbols[it->stance];
    char turns[12];
    snprintf(turns, sizeof turns, "%d", min_int(it->turns, 99));
    const char *mark = *symbol->glyphs == '8' ? turns : symbol_text(frame->app, symbol);
    int columns = frame->layout.tile.x;
    Pos cell = place_for_mark(frame, it->at, (text_width(mark) + columns - 1) / columns);
    Pen pen = it->in_view ? pen_bold(symbol->color) : pen_of(THEME_DIM);
    for (int i = 0; *mark; i++) {
        int glyph = text_next(&mark);
        Cell *row = frame_cell(frame, (Pos){cell.x + i / columns, cell.y});
        if (row)
            row[i % columns] =
                (Cell){glyph, pen.fg, backing(frame, row[i % columns].bg), pen.attrs};
    }
}

/* Its own light is lost in the lantern's, and in rock. */
static void draw_aura(const MapFrame *frame, const Sighting *it)
{
    enum { SIDE_PERCENT = 42, CORNER_PERCENT = 22 };
    FOR_EACH_XY (x, y, ((Rect){it->at.x - 1, it->at.y - 1, 3, 3})) {
        const Cell *cell = frame_cell(frame, (Pos){x, y});
        if (cell)
            frame_shade(frame, (Pos){x, y},
                        rgb_mix(cell->bg == COLOR_DEFAULT ? 0 : cell->bg,
                                sighting_color(frame->content, it),
                                x == it->at.x || y == it->at.y ? SIDE_PERCENT : CORNER_PERCENT));
    }
}

static void draw_actor(const MapFrame *frame, const Sighting *it)
{
    Rgb color = sighting_color(frame->content, it);
    Pen pen = it->in_view ? standing_out(frame, color) : pen_of(rgb_scale(color, 65));
    if (it->stance == STANCE_ASLEEP)
        pen.attrs |= ATTR_UNDERLINE;
    frame_put(frame, it->at, sighting_glyph(frame->content, it), pen);
    bool hunts = it->stance == STANCE_FOLLOWING || it->stance == STANCE_ATTACKING ||
                 it->stance == STANCE_AIMING;
    if (hunts || it->stance == STANCE_HELD)
        frame_shade(frame, it->at, hunts ? PATH_PAPER : HELD_PAPER);
    else
        back_up(frame, it->at);
    if (it->stance == STANCE_AIMING) {
        put_symbol(frame, it->landing, SYMBOL_LANDING);
        frame_shade(frame, it->landing, HELD_PAPER);
    }
}

static void draw_party(const MapFrame *frame)
{
    const Symbol *party = &map_symbols[SYMBOL_PARTY];
    Pos at = frame->world->party;
    Rgb color = lantern_is_off(frame->world) ? THEME_MANA : party->color;
    /* Bold and its undoing would be a twentieth of a lean step's bytes. */
    frame_put(frame, at, party->glyphs[0],
              frame->app->lean && !frame->app->few_colors ? pen_of(color) : pen_bold(color));
    if (party_is_low(frame->game, frame->content) || cells_hold(&frame->world->derived.hazards, at))
        frame_shade(frame, at, ALARM_PAPER);
    else
        back_up(frame, at);
}

void things_draw(const MapFrame *frame)
{
    const Fireball *fireballs = frame->world->fireballs;
    Sighting sightings[WORLD_MAX_ACTORS];
    int count = map_sightings(frame->game, frame->content, sightings);
    for (int i = 0; i < count && frame->is_painted; i++) {
        if (sightings[i].stalker && sightings[i].in_view)
            draw_aura(frame, &sightings[i]);
    }
    draw_lights(frame);
    draw_signposts(frame);
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (map_sees_fireball(frame->game, i))
            draw_flight(frame, &fireballs[i]);
    }
    for (int i = count - 1; i >= 0; i--)
        draw_stance(frame, &sightings[i]);
    draw_landmarks(frame);
    for (int i = count - 1; i >= 0; i--)
        draw_actor(frame, &sightings[i]);
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (map_sees_fireball(frame->game, i)) {
            put_symbol(frame, fireball_cell(&fireballs[i], 0), SYMBOL_FIREBALL);
            frame_shade(frame, fireball_cell(&fireballs[i], 0), FLAME_PAPER);
        }
    }
    draw_party(frame);
}
