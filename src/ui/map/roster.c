/* The packs, stalkers and landmarks about, in words. */
#include "ui/map/frame.h"

#include "ui/map/symbols.h"

#include <stdio.h>

enum { MOST_OVER_MAP = 3, BURROW_WARNING_TURNS = 20 };

typedef struct {
    char text[24];
} Warning;

/* A stalker that hunts the party is listed even out of sight. */
static int list_about(const MapFrame *frame, Sighting about[static WORLD_MAX_ACTORS])
{
    Sighting known[WORLD_MAX_ACTORS];
    int known_count = map_sightings(frame->game, frame->content, known);
    int count = 0;
    FOR_EACH_ACTOR (actor, frame->world) {
        if (actor->stalker && (actor->in_view || !actor_is_calm(actor)))
            about[count++] =
                map_sighting(frame->game, frame->content, (int)(actor - frame->world->actors));
    }
    for (int i = 0; i < known_count; i++) {
        if (known[i].pack && known[i].in_view)
            about[count++] = known[i];
    }
    return count;
}

/* Those that have noticed the party come first. Returns how many there are. */
static int list_threats(const MapFrame *frame, Sighting threats[static WORLD_MAX_ACTORS])
{
    Sighting about[WORLD_MAX_ACTORS];
    int about_count = list_about(frame, about);
    int count = 0;
    for (int calm = 0; calm <= 1; calm++) {
        for (int i = 0; i < about_count; i++) {
            if ((about[i].stance <= STANCE_PATROLLING) == calm)
                threats[count++] = about[i];
        }
    }
    return count;
}

static const char *sight_note(const Sighting *it)
{
    return it->in_view ? "" : ", unseen";
}

static int draw_badge(const MapFrame *frame, int x, int y, const Sighting *it)
{
    return 1 + draw_glyph(frame->surface, x, y, pen_bold(sighting_color(frame->content, it)),
                          sighting_glyph(frame->content, it));
}

static int draw_state(const MapFrame *frame, int x, int y, const Sighting *it)
{
    x = draw_text(frame->surface, x, y, pen_of(stance_symbols[it->stance].color),
                  stance_names[it->stance]);
    return draw_text(frame->surface, x, y, pen_of(THEME_DIM), sight_note(it));
}

/* Empty until the burrows are about to send out a pack. */
static Warning burrow_warning(const World *world)
{
    Warning warning = {""};
    int turns = turns_until(world, world->spawn_at);
    if (world->spawn_at && turns <= BURROW_WARNING_TURNS)
        snprintf(warning.text, sizeof warning.text, "%s burrows stir in %d",
                 map_symbols[SYMBOL_SPAWNER].glyphs, turns);
    return warning;
}

static void draw_warning(const MapFrame *frame, int x, int y, const Warning *warning)
{
    draw_text(frame->surface, x, y, pen_of(map_symbols[SYMBOL_SPAWNER].color), warning->text);
}

static void draw_landmarks(const MapFrame *frame, Rect area)
{
    static const char *const names[] = {[LANDMARK_KEY] = "The key",
                                        [LANDMARK_DOOR] = "The door",
                                        [LANDMARK_SCENE] = "",
                                        [LANDMARK_SPAWNER] = "A burrow"};
    Landmark landmarks[MAP_MAX_LANDMARKS];
    int count = min_int(map_landmarks(frame->game, landmarks), area.height);
    for (int i = 0; i < count; i++) {
        const Landmark *it = &landmarks[i];
        const Cell *shown = frame_cell(frame, it->at);
        if (shown)
            draw_glyph(frame->surface, area.x, area.y + i, pen_of(shown->fg), shown->glyph);
        draw_clipped(frame->surface, area.x + 2, area.y + i, area.width - 2,
                     pen_of(it->visited ? THEME_FAINT : THEME_DIM),
                     it->scene ? scene_of(frame->content, it->scene)->name : names[it->kind]);
    }
}

void roster_draw(const MapFrame *frame, Rect area)
{
    Sighting threats[WORLD_MAX_ACTORS];
    Warning warning = burrow_warning(frame->world);
    if (*warning.text && area.height > 0) {
        draw_warning(frame, area.x, area.y++, &warning);
        area.height--;
    }
    int count = min_int(list_threats(frame, threats), area.height / 2);
    for (int i = 0; i < count; i++) {
        const Sighting *it = &threats[i];
        int x = draw_badge(frame, area.x, area.y + 2 * i, it);
        draw_clipped(frame->surface, x, area.y + 2 * i, area.width - 2, pen_of(THEME_TEXT),
                     content_name(frame->content, it->pack ? KIND_PACK : KIND_STALKER,
                                  it->pack + it->stalker));
        draw_state(frame, x, area.y + 2 * i + 1, it);
    }
    draw_landmarks(frame, (Rect){area.x, area.y + 2 * count, area.width, area.height - 2 * count});
}

void roster_draw_over_map(const MapFrame *frame)
{
    Sighting threats[WORLD_MAX_ACTORS];
    Warning warning = burrow_warning(frame->world);
    int count = min_int(list_threats(frame, threats), MOST_OVER_MAP - (*warning.text != 0));
    int width = *warning.text ? text_width(warning.text) + 2 : 0;
    for (int i = 0; i < count; i++)
        width +=
            text_width(stance_names[threats[i].stance]) + text_width(sight_note(&threats[i])) + 4;
    Rect best = frame_quiet_corner(frame, width, 1);
    draw_fill(frame->surface, best, THEME_SELECTION);
    int x = best.x + 1;
    for (int i = 0; i < count; i++)
        x = 2 + draw_state(frame, draw_badge(frame, x, best.y, &threats[i]), best.y, &threats[i]);
    draw_warning(frame, x, best.y, &warning);
}
