#include "ui/map/key_row.h"

#include "game/query.h"
#include "ui/battle/token.h"

enum {
    LIGHT_LEAST_WIDTH = 20,
    LIGHT_MOST_WIDTH = 23,
    HELP_WIDTH = 8,
    RACK_WIDTH = 7 + RACK_SIZE,
};

typedef enum { LIGHT_SPENT, LIGHT_READY, LIGHT_NEEDED } Readiness;

/* Whether this light answers the danger of the moment. */
static bool is_needed(const MapFrame *frame, const LightSpell *spell)
{
    FOR_EACH_ACTOR (actor, frame->world) {
        const Mind *mind = actor_mind(frame->world, frame->content, actor);
        if (actor->stalker && actor->in_view && !actor_is_calm(actor) &&
            !actor_is_harmless(actor) &&
            ((spell->repels && mind->held) || (spell->hides && mind->dark_sight == 0 &&
                                               pos_distance(actor->at, frame->world->party) > 1)))
            return true;
    }
    return spell->shine->heals && party_is_low(frame->game, frame->content);
}

/* With a space before it, unless there is nothing to tell. */
static Words timer_words(const MapFrame *frame, Id light, Pen *pen)
{
    LightTimer timer = map_light_timer(frame->game, frame->content, light);
    Rgb color = light_spell_of(frame->content, light)->shine->color;
    int wait = timer.most > 1 && !timer.free ? max_int(timer.left, timer.wait) : timer.wait;
    bool burns = timer.left && (timer.most == 1 || !wait);
    *pen = burns ? pen_bold(color) : pen_of(wait ? THEME_DIM : color);
    return burns            ? words_of(" %d left", timer.left)
           : wait           ? words_of(" in %d", wait)
           : timer.most > 1 ? words_of(" %d/%d", timer.free, timer.most)
                            : (Words){""};
}

/* Whether all their names fit, a column apart. */
static bool lights_fit(const MapFrame *frame, int width)
{
    FOR_EACH_ID (light, frame->content, KIND_LIGHT_SPELL)
        width -= text_width("[k]  ") + text_width(light_spell_of(frame->content, light)->name) +
                 text_width(timer_words(frame, light, &(Pen){0}).text);
    return width >= 0;
}

/* Returns the column after it. */
static int draw_light(const MapFrame *frame, Id light, int x, bool with_name)
{
    static const Pen key_pens[] = {{THEME_FAINT, 0}, {THEME_KEY, 0}, {THEME_KEY, ATTR_REVERSE}};
    static const Pen label_pens[] = {{THEME_DIM, 0}, {THEME_TEXT, 0}, {THEME_KEY, ATTR_REVERSE}};
    const Content *content = frame->content;
    const LightSpell *spell = light_spell_of(content, light);
    WorldContext context = game_world_context(frame->game, content);
    LightTimer timer = map_light_timer(frame->game, content, light);
    bool is_usable = spell->goes == GOES_ON_CELL
                         ? timer.free && !timer.wait
                         : !world_light_refusal(frame->world, &context, light, frame->world->party);
    bool rests = spell->goes == GOES_AT_FEET && spell->shine->heals && !timer.free &&
                 map_is_healing(frame->game, content);
    Readiness state = !is_usable                ? (rests ? LIGHT_READY : LIGHT_SPENT)
                      : is_needed(frame, spell) ? LIGHT_NEEDED
                                                : LIGHT_READY;
    int y = frame->layout.keys.y;
    x = draw_textf(frame->surface, x, y, key_pens[state], with_name ? "[%s] " : "[%s]",
                   action_key(&frame->app->keys, light_action(light)).text);
    if (with_name)
        x = draw_text(frame->surface, x, y, label_pens[state], rests ? "rest" : spell->name);
    Pen pen;
    Words left = timer_words(frame, light, &pen);
    return draw_text(frame->surface, x, y, pen, left.text);
}

static void note_label(KeyLabels *labels, Action action, int end)
{
    labels->items[labels->count].action = action;
    labels->items[labels->count++].end = end;
}

/* Returns the column after it. */
static int draw_rack(const MapFrame *frame, int x, bool urges_throw)
{
    int y = frame->layout.keys.y;
    x = draw_textf(frame->surface, x, y, (Pen){THEME_KEY, urges_throw ? ATTR_REVERSE : 0}, "[%s]",
                   action_key(&frame->app->keys, ACTION_THROW).text) +
        1;
    for (int i = 0; i < RACK_SIZE; i++) {
        Element token = frame->world->rack[i];
        x = draw_glyph(frame->surface, x, y, token_pen(token), token ? token_text(token)[1] : '.');
    }
    return x + 1;
}

void key_row_draw(const MapFrame *frame, KeyLabels *labels, bool urges_throw)
{
    static const struct {
        Action action;
        const char *label;
    } others[] = {{ACTION_HELP, "help"}, {ACTION_EXPLORE, "explore"}, {ACTION_LOOK, "look"}};
    Rect row = frame->layout.keys;
    int lights = max_int(1, frame->content->tables[KIND_LIGHT_SPELL].count);
    bool has_tokens = frame->world->rack[0] != ELEMENT_NONE;
    int width =
        min_int(LIGHT_MOST_WIDTH, (row.width - HELP_WIDTH - has_tokens * RACK_WIDTH) / lights);
    bool with_names = lights_fit(frame, row.width - has_tokens * RACK_WIDTH);
    bool is_roomy = width >= LIGHT_LEAST_WIDTH || !with_names; /* so that they keep their places */
    int x = row.x, end = x;
    labels->count = 0;
    FOR_EACH_ID (light, frame->content, KIND_LIGHT_SPELL) {
        end += width;
        x = draw_light(frame, light, x, with_names) + 1;
        x = is_roomy ? max_int(x, end) : x;
        note_label(labels, light_action(light), x);
    }
    if (has_tokens) {
        x = draw_rack(frame, x, urges_throw) + (row.width > APP_MIN_WIDTH);
        note_label(labels, ACTION_THROW, x);
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (x + text_width("[k] ") + text_width(others[i].label) > row.x + row.width)
            break;
        x = draw_key(frame->surface, x, row.y, &frame->app->keys, others[i].action,
                     others[i].label);
        note_label(labels, others[i].action, x);
    }
}

Action key_row_action_at(const KeyLabels *labels, int column)
{
    for (int i = 0; i < labels->count; i++) {
        if (column < labels->items[i].end)
            return labels->items[i].action;
    }
    return ACTION_COUNT;
}
