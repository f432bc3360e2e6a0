#include "battle/rack.h"
#include "fx/lettering.h"
#include "ui/battle/amounts.h"
#include "ui/battle/token.h"

enum { FLOAT_MS = 800, RISE_MS = 250, FLOAT_WIDTH = 24, BANNER_MARGIN = 6, WELD_NAME_MS = 600 };

/* The word or number that rises from an entry's target, if any. */
static Tags floater_of(const Frame *frame, const Event *event)
{
    const Content *content = frame->content;
    Tags tags = {0};
    Numeral numeral = numeral_of(content, event);
    if (numeral.amount && !frame_has_numerals(frame))
        tags_add(&tags, pen_bold(numeral.color), "%+d", numeral.amount);
    switch (event->kind) {
    case EVENT_MISSED:
        tags_add(&tags, pen_of(THEME_TEXT), "miss");
        break;
    case EVENT_ABSORBED:
        tags_add(&tags, pen_of(THEME_HINT), "blocked");
        break;
    case EVENT_RESISTED:
        tags_add(&tags, pen_of(THEME_TEXT), "resists");
        break;
    case EVENT_INTERRUPTED:
        tags_add(&tags, (Pen){THEME_WARNING, ATTR_BOLD | ATTR_REVERSE}, " interrupted ");
        break;
    case EVENT_REACTED:
        tags_add(&tags, (Pen){THEME_WELD, ATTR_BOLD | ATTR_REVERSE}, " %s! ",
                 reaction_of(content, event->subject)->name);
        break;
    case EVENT_STATUS_LOST:
        if (event_breaks_guard(event))
            tags_add(&tags, (Pen){THEME_WARNING, ATTR_BOLD | ATTR_REVERSE}, " broken ");
        break;
    default:
        break;
    }
    return tags;
}

/* The newest starts lowest, clear of the face where numerals take the air, and pushes the older
 * ones up. */
static void draw_floaters(const Frame *frame, int unit)
{
    Rect figure = frame->layout.figures[unit], stage = frame->layout.stage;
    int start = frame_has_numerals(frame) ? figure.y + figure.height - 1
                                          : max_int(figure.y, stage.y + 3),
        last = start + 1;
    int x = clamp_int(figure.x + (figure.width - FLOAT_WIDTH) / 2, stage.x - FLOAT_WIDTH / 3,
                      stage.x + stage.width - FLOAT_WIDTH * 2 / 3);
    for (int i = frame->timeline->count - 1; i >= 0; i--) {
        const TimedEvent *entry = &frame->timeline->entries[i];
        int age = frame->time - entry->at;
        if (entry->event.target != unit || age < 0 || age >= FLOAT_MS)
            continue;
        Tags tags = floater_of(frame, &entry->event);
        int y = min_int(start - age / RISE_MS, last - 1);
        if (tags.count && y >= stage.y) {
            tags_draw_centered(&tags, frame->surface, x, y, FLOAT_WIDTH);
            last = y;
        }
    }
}

static void draw_flying(const Frame *frame, Element token, Pos from, Pos to, int age)
{
    draw_text(frame->surface, from.x + (to.x - from.x) * age / FLIGHT_MS,
              from.y + (to.y - from.y) * age * age / (FLIGHT_MS * FLIGHT_MS), token_pen(token),
              token_text(token));
}

static Pos hand_of(const Frame *frame, int unit)
{
    Rect figure = frame->layout.figures[max_int(unit, 0)];
    return (Pos){figure.x + figure.width - 2, figure.y};
}

static Pos slot_of(const Frame *frame, int slot)
{
    return (Pos){frame->layout.rack.x + slot * TOKEN_WIDTH, frame->layout.rack.y};
}

static void draw_token_gained(const Frame *frame, const TimedEvent *entry, int age)
{
    FightView fight = frame_fight(frame);
    int slot = min_int(rack_count(frame->battle.rack), rack_room(&fight) - 1);
    draw_flying(frame, (Element)entry->event.detail, hand_of(frame, entry->event.actor),
                slot_of(frame, slot), age);
}

/* They fly from the rack to the welder, wait overhead for the welder's turn, and close into one. */
static void draw_tokens_fusing(const Frame *frame, const TimedEvent *fused)
{
    const TimedEvent *weld = fused, *last = frame->timeline->entries + frame->timeline->count - 1;
    while (weld < last && weld->event.kind != EVENT_WELDED)
        weld++;
    int closing = frame->time - weld->at, welder = fused->event.actor;
    if (frame->time < fused->at || closing >= FLIGHT_MS || !unit_stands(&frame->battle, welder))
        return;
    const Spell *spell = spell_of(frame->content, fused->event.subject);
    Rect figure = frame->layout.figures[welder];
    Pos centre = {figure.x + (figure.width - TOKEN_WIDTH) / 2,
                  max_int(figure.y - 1, frame->layout.stage.y)};
    for (int i = 0; i < spell->weld.count; i++) {
        Pos overhead = {centre.x + (i - 1) * TOKEN_WIDTH, centre.y};
        if (closing >= 0)
            draw_flying(frame, spell->weld.items[i], overhead, centre, closing);
        else
            draw_flying(frame, spell->weld.items[i], slot_of(frame, i), overhead,
                        min_int(frame->time - fused->at, FLIGHT_MS));
    }
}

static void draw_banner(const Frame *frame, Rgb color, const char *text)
{
    Rect stage = frame->layout.stage;
    int width = min_int(text_width(text), stage.width - 2 * BANNER_MARGIN);
    Rect box = rect_centered(stage, width + 2 * 3, text_height(text, width) + 2);
    box.y = stage.y;
    Rect inside = rect_inset(draw_box(frame->surface, box, NULL), 1, 0);
    draw_wrapped(frame->surface, inside, pen_bold(color), text);
}

/* What an event proclaims while it lasts, if anything. */
static Banner banner_of(const Content *content, const Event *event)
{
    if (event->kind == EVENT_WELDED)
        return (Banner){spell_of(content, event->subject)->ability.name, .color = THEME_WELD};
    if (event->kind == EVENT_TRANSFORMED)
        return (Banner){enemy_of(content, event->subject)->cry, .color = THEME_WELD};
    if (event->kind == EVENT_BATTLE_BEGAN && event->detail == OPENING_AMBUSH)
        return (Banner){"First strike!", .color = THEME_GOOD};
    if (event->kind == EVENT_BATTLE_BEGAN && event->detail == OPENING_AMBUSHED)
        return (Banner){"Caught in the dark!", .color = THEME_BAD};
    if (event->kind != EVENT_BATTLE_ENDED)
        return (Banner){0};
    return event->detail == BATTLE_WON    ? (Banner){"VICTORY!", .color = THEME_GOLD}
           : event->detail == BATTLE_LOST ? (Banner){"DEFEAT", .color = THEME_BAD}
                                          : (Banner){"You get away", .color = THEME_WARNING};
}

/* A weld's name makes way for the weld as it strikes. */
static Banner banner_now(const Frame *frame)
{
    for (int i = frame->timeline->count - 1; i >= 0; i--) {
        const TimedEvent *entry = &frame->timeline->entries[i];
        Banner banner = banner_of(frame->content, &entry->event);
        banner.age_ms = frame->time - entry->at;
        if (banner.text && banner.age_ms >= 0 && frame->time < entry->until &&
            (entry->event.kind != EVENT_WELDED || banner.age_ms < WELD_NAME_MS))
            return banner;
    }
    return (Banner){0};
}

Banner flourishes_lettered(const Frame *frame)
{
    Banner banner = banner_now(frame);
    bool fits = banner.text && frame_has_numerals(frame) &&
                banner_fits(frame->content, banner.text, frame->layout.stage.width);
    return fits ? banner : (Banner){0};
}

void flourishes_draw(const Frame *frame)
{
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        draw_floaters(frame, unit);
    for (int i = 0; i < frame->timeline->count; i++) {
        const TimedEvent *entry = &frame->timeline->entries[i];
        int early = entry->at - frame->time;
        if (entry->event.kind == EVENT_TOKEN_GAINED && early > 0 && early <= FLIGHT_MS)
            draw_token_gained(frame, entry, FLIGHT_MS - early);
        else if (entry->event.kind == EVENT_TOKENS_FUSED)
            draw_tokens_fusing(frame, entry);
    }
    Banner banner = banner_now(frame);
    if (banner.text && !flourishes_lettered(frame).text)
        draw_banner(frame, banner.color, banner.text);
}
