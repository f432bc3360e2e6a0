/* The floor's warnings, and the packs, stalkers and landmarks about, in words. */
#include "ui/map/frame.h"

#include "base/text.h"
#include "game/query.h"
#include "ui/battle/tags.h"
#include "ui/map/legend.h"
#include "ui/map/symbols.h"
#include "view/facts.h"
#include "view/look.h"
#include "view/words.h"

enum { MOST_OVER_MAP = 3 };

typedef struct {
    Facts facts;
    Tags warnings;
    const Fact *things[LOOK_MAX_THINGS];
    int count;
} Roster;

static void gather(Roster *roster, const MapFrame *frame)
{
    roster->facts = facts_brief(frame->game, frame->content);
    roster->warnings.count = 0;
    roster->warnings.commas = true;
    facts_of_floor(&roster->facts);
    tags_add_facts(&roster->warnings, facts_all(&roster->facts), TAGS_ALL);
    roster->count = look_things(&roster->facts, roster->things);
}

/* Those in view, with those that have noticed the party first. Returns how many. */
static int list_threats(const Roster *roster, const Fact *threats[static WORLD_MAX_ACTORS])
{
    int count = 0;
    for (int calm = 0; calm <= 1; calm++) {
        for (int i = 0; i < roster->count; i++) {
            const Fact *it = roster->things[i];
            if (it->actor < 0)
                continue;
            Sighting sighting = map_sighting(roster->facts.game, roster->facts.content, it->actor);
            if (sighting.in_view && (sighting.stance <= STANCE_PATROLLING) == calm)
                threats[count++] = it;
        }
    }
    return count;
}

static void add_badge(Tags *tags, const MapFrame *frame, const Fact *threat)
{
    Sighting it = map_sighting(frame->game, frame->content, threat->actor);
    char glyph[5];
    text_encode(sighting_glyph(frame->content, &it), glyph);
    tags_add(tags, pen_bold(sighting_color(frame->content, &it)), "%s", glyph);
}

static void add_state(Tags *tags, const MapFrame *frame, const Fact *threat)
{
    Stance stance = map_sighting(frame->game, frame->content, threat->actor).stance;
    tags_add(tags, pen_of(stance_symbols[stance].color), "%s", stance_words(stance));
    tags_add_facts(tags, facts_inside(threat), TAGS_ALL);
}

bool roster_is_goal(const MapFrame *frame, const Fact *thing)
{
    const Map *map = &frame->world->map;
    int scene = site_at(map, SITE_SCENE, thing->at);
    if (thing->actor >= 0 || thing->urgent)
        return false;
    return scene >= 0
               ? !map->sites[scene].visited
               : pos_equal(thing->at, map->door) || site_at(map, SITE_CACHE, thing->at) >= 0 ||
                     (pos_equal(thing->at, map->key) && key_lies_loose(frame->world));
}

static void draw_landmark(const MapFrame *frame, int x, int y, int width, const Fact *thing)
{
    const Cell *shown = frame_cell(frame, thing->at);
    if (shown)
        draw_glyph(frame->surface, x, y, pen_of(shown->fg), shown->glyph);
    else
        draw_text(frame->surface, x, y, pen_of(THEME_DIM), frame_arrow_to(frame, thing->at));
    Tags tags = {.commas = true};
    tags_add(&tags,
             pen_of(thing->urgent                  ? thing->color
                    : roster_is_goal(frame, thing) ? THEME_TEXT
                                                   : THEME_DIM),
             "%c%s", text_upper(*thing->phrase), thing->phrase + (*thing->phrase != 0));
    tags_add_facts(&tags, facts_inside(thing), TAGS_ALL);
    tags_draw(&tags, frame->surface, x + 2, y, width - 2);
}

void roster_draw(const MapFrame *frame, Rect area)
{
    Roster roster;
    gather(&roster, frame);
    int y = area.y, bottom = area.y + area.height;
    for (int i = 0; i < roster.warnings.count && y < bottom; i++)
        tags_draw(&(Tags){{roster.warnings.items[i]}, .count = 1}, frame->surface, area.x, y++,
                  area.width);
    const Fact *threats[WORLD_MAX_ACTORS];
    for (int i = 0, count = list_threats(&roster, threats); i < count && y + 1 < bottom; i++) {
        Tags badge = {0}, state = {.commas = true};
        add_badge(&badge, frame, threats[i]);
        add_state(&state, frame, threats[i]);
        tags_draw(&badge, frame->surface, area.x, y, area.width);
        draw_clipped(frame->surface, area.x + 2, y++, area.width - 2, pen_of(THEME_TEXT),
                     threats[i]->phrase);
        tags_draw(&state, frame->surface, area.x + 2, y++, area.width - 2);
    }
    for (int matters = 1; matters >= 0; matters--) {
        for (int i = 0; i < roster.count && y < bottom; i++) {
            const Fact *it = roster.things[i];
            if (it->actor < 0 && (it->urgent || roster_is_goal(frame, it)) == matters)
                draw_landmark(frame, area.x, y++, area.width, it);
        }
    }
    legend_draw_ground(frame, (Rect){area.x, y, area.width, bottom - y});
    facts_free(&roster.facts);
}

void roster_draw_over_map(const MapFrame *frame)
{
    Roster roster;
    gather(&roster, frame);
    const Fact *threats[WORLD_MAX_ACTORS];
    Tags parts[MOST_OVER_MAP + 1];
    int count =
        min_int(list_threats(&roster, threats), MOST_OVER_MAP - (roster.warnings.count > 0));
    for (int i = 0; i < count; i++) {
        parts[i] = (Tags){0};
        add_badge(&parts[i], frame, threats[i]);
        add_state(&parts[i], frame, threats[i]);
    }
    tags_shorten(&roster.warnings, frame->layout.map.width / 2);
    if (roster.warnings.count)
        parts[count++] = roster.warnings;
    int width = 0;
    for (int i = 0; i < count; i++)
        width += tags_width(&parts[i]) + 2;
    Rect best = frame_quiet_corner(frame, width, 1);
    draw_fill(frame->surface, best, THEME_SELECTION);
    for (int i = 0, x = best.x + 1; i < count; i++)
        x = 2 + tags_draw(&parts[i], frame->surface, x, best.y, best.x + best.width - x);
    facts_free(&roster.facts);
}
