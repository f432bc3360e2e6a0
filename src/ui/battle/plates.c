#include "battle/order.h"
#include "ui/battle/frame.h"
#include "view/facts.h"
#include "view/words.h"

#include <stdio.h>
#include <string.h>

enum { ROOM_FOR_FULL_LIFE = 12, HEALABLE_PERCENT = 60 };

static void draw_line(const Frame *frame, int unit, int row, const Tags *tags)
{
    Rect plate = frame->layout.plates[unit];
    tags_draw_centered(tags, frame->surface, plate.x, plate.y + row, plate.width);
}

/* An enemy's statuses may spread toward the party, and half way to the next that stands. */
static Rect room_for_statuses(const Frame *frame, int unit, int wanted)
{
    const Layout *layout = &frame->layout;
    Rect room = layout->plates[unit], wizard = layout->plates[PARTY_SIZE - 1];
    if (unit_is_wizard(unit) || wanted <= room.width)
        return room;
    int left = min_int(wizard.x + wizard.width + 2, room.x);
    int right = max_int(layout->stage.x + layout->stage.width - 1, room.x + room.width);
    for (int other = FIRST_ENEMY; other < UNIT_COUNT; other++) {
        Rect next = layout->plates[other];
        if (other < unit && unit_stands(&frame->battle, other))
            left = (next.x + next.width + room.x + 1) / 2;
        else if (other > unit && unit_stands(&frame->battle, other))
            right = min_int(right, (room.x + room.width + next.x) / 2);
    }
    int width = min_int(wanted, right - left);
    return (Rect){clamp_int(room.x - (width - room.width) / 2, left, right - width), room.y, width,
                  room.height};
}

/* "parrying fast, parrying triple" becomes "parrying fast/triple". Neither is shortened, since the
 * last word alone would not say what it is. */
static void join_kin(Tags *tags)
{
    for (int i = tags->count - 1; i >= 0; i--) {
        Tag *tag = &tags->items[i];
        size_t stem = strcspn(tag->text, " ") + 1;
        if (!tag->text[stem - 1] ||
            strncmp(tag->text + stem, tag->brief, sizeof tag->text - stem) != 0)
            continue;
        tag->brief[0] = '\0';
        tag->is_joined = i && strncmp(tag[-1].text, tag->text, stem) == 0;
        if (tag->is_joined)
            snprintf(tag->text, sizeof tag->text, "%s", words_of("/%s", tag->text + stem).text);
    }
}

Tags plates_statuses(const Frame *frame, int unit)
{
    Facts facts = frame_facts(frame);
    Tags tags = {.commas = true};
    facts_of_unit(&facts, unit);
    tags_add_facts(&tags, facts_all(&facts), TAGS_ALL);
    facts_free(&facts);
    join_kin(&tags);
    return tags;
}

static bool statuses_fit(const Frame *frame, int unit)
{
    Tags tags = plates_statuses(frame, unit);
    int width = room_for_statuses(frame, unit, tags_width(&tags)).width;
    tags_shorten(&tags, width);
    return tags.count < 2 || tags_width(&tags) <= width;
}

int plates_top(const Frame *frame)
{
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (unit_stands(&frame->battle, unit) && !statuses_fit(frame, unit))
            return frame->layout.status_y - 1;
    }
    return frame->layout.status_y;
}

/* Moves the first phrases, as many as fit and at least one, to a row of their own. */
static Tags take_row(Tags *tags, int width)
{
    Tags row = *tags;
    while (row.count > 1 && tags_width(&row) > width)
        row.count--;
    tags->count -= row.count;
    memmove(tags->items, tags->items + row.count, (size_t)tags->count * sizeof(Tag));
    return row;
}

/* In full, else in brief, else on two rows if there are two, else with a count of those left out.
 */
static void draw_statuses(const Frame *frame, int unit, int top)
{
    Tags tags = plates_statuses(frame, unit);
    Rect plate = room_for_statuses(frame, unit, tags_width(&tags));
    if (top < frame->layout.status_y && !statuses_fit(frame, unit)) {
        if (tags_width(&tags) > plate.width * 3 / 2)
            tags_shorten(&tags, plate.width * 3 / 2);
        Tags row = take_row(&tags, plate.width);
        tags_draw_centered(&row, frame->surface, plate.x, top, plate.width);
    }
    tags_shorten(&tags, plate.width);
    int hidden = 0;
    for (; tags.count > 1 && tags_width(&tags) + (hidden ? 4 : 0) > plate.width; hidden++)
        tags.count--;
    if (hidden)
        tags_add(&tags, pen_of(THEME_TEXT),
                 tags_width(&tags) + text_width(", +1 more") <= plate.width ? "+%d more" : "+%d",
                 hidden);
    tags_draw_centered(&tags, frame->surface, plate.x, frame->layout.status_y, plate.width);
}

static void draw_name(const Frame *frame, int unit)
{
    const Creature *creature = frame_creature(frame, unit);
    Tags tags = {0};
    if (!unit_is_wizard(unit)) {
        Rect plate = frame->layout.plates[unit];
        /* One column is spare, so that no name runs into the next. */
        const char *name = text_width(creature->name) + 2 < plate.width
                               ? creature->name
                               : short_name(creature->name);
        int width = min_int(text_width(name) + 2, plate.width);
        int x = plate.x + (plate.width - width) / 2, y = plate.y + PLATE_NAME;
        x = draw_textf(frame->surface, x, y, pen_bold(THEME_KEY), "%d ", unit - FIRST_ENEMY + 1);
        draw_clipped(frame->surface, x, y, width - 2, pen_bold(THEME_BRIGHT), name);
    } else if (frame->draft && frame->draft->wizard == unit) {
        tags_add(&tags, (Pen){creature->color, ATTR_BOLD | ATTR_REVERSE}, "▸%s ", creature->name);
    } else {
        bool stands = unit_stands(&frame->battle, unit);
        tags_add(&tags, pen_bold(stands ? creature->color : THEME_FAINT), "%s", creature->name);
    }
    draw_line(frame, unit, PLATE_NAME, &tags);
}

static int cells_for(int life, int most, int width)
{
    return life ? clamp_int((int)(((int64_t)life * width + most / 2) / most), 1, width) : 0;
}

/* Replaces the cells of one colour from span.low up to, but not including, span.high. */
static void redraw_bar(const Frame *frame, Rect bar, Range span, Rgb color, Cell with)
{
    for (int i = span.low; i < span.high; i++) {
        Cell *cell = surface_at(frame->surface, bar.x + i, bar.y);
        if (cell && cell->fg == color)
            *cell = with;
    }
}

/* Crosses are life about to be lost, and pluses lost life that spells can still bring back. */
static void draw_life(const Frame *frame, int unit)
{
    FightView view = frame_fight(frame);
    Rect plate = frame->layout.plates[unit];
    int life = frame->battle.units[unit].life, most = max_int(unit_stat(&view, unit, STAT_LIFE), 1);
    int draining = frame->timeline ? timeline_draining(frame->timeline, frame->time, unit) : 0;
    int safe = max_int(life - life_at_risk(&view, frame->previews, unit), 0),
        y = plate.y + PLATE_LIFE;
    char number[32];
    int digits = snprintf(number, sizeof number, "%d", most);
    if (unit_is_wizard(unit) && plate.width >= ROOM_FOR_FULL_LIFE)
        snprintf(number, sizeof number, " %*d/%d", digits, life, most);
    else
        snprintf(number, sizeof number, " %-*d", digits, life);
    int margin = plate.width > ROOM_FOR_FULL_LIFE;
    int width = max_int(plate.width - text_width(number) - 2 * margin, 1);
    plate.x += margin;
    Rgb color = life_color(life, most);
    int x = draw_bar(frame->surface, plate.x, y, width, life + draining, most, color);
    draw_text(frame->surface, x, y, pen_of(color), number);
    Rect bar = {plate.x, y, width, 1};
    if (safe < life + draining)
        redraw_bar(frame, bar, (Range){cells_for(safe, most, width), width}, color,
                   draining ? cell_of(U'━', THEME_BRIGHT) : cell_of(U'×', THEME_BAD));
    int ceiling = frame->battle.units[unit].ceiling;
    if (unit_is_wizard(unit) && !frame->timeline && life && ceiling > life)
        redraw_bar(frame, bar, (Range){0, cells_for(ceiling, most, width)}, THEME_FAINT,
                   cell_of('+', rgb_scale(THEME_LIFE, HEALABLE_PERCENT)));
}

static void draw_wizard_order(const Frame *frame, int wizard)
{
    FightView view = frame_fight(frame);
    const Unit *unit = &frame->battle.units[wizard];
    const Ability *ability = order_ability(frame->content, &unit->order);
    Tags mana = {0}, order = {0};
    int cost = frame->previews[wizard].cost;
    tags_add(&mana, pen_of(THEME_MANA), cost ? "%d→%dmp" : "%d/%dmp", unit->mana,
             cost ? unit->mana - cost : unit_stat(&view, wizard, STAT_MANA));
    draw_line(frame, wizard, PLATE_FIRST, &mana);
    if (frame->timeline || (frame->draft && frame->draft->wizard == wizard))
        return;
    if (unit->order.kind != ORDER_NONE)
        tags_add_name(&order, pen_of(THEME_TEXT), "", ability ? ability->name : "Guard");
    /* The name comes before the target, and is shortened only for its own sake. */
    tags_shorten(&order, frame->layout.plates[wizard].width);
    order.items[0].brief[0] = '\0';
    if (ability && ability->aim == AIM_ENEMY)
        tags_add(&order, pen_of(THEME_DIM), "→%d", unit->order.target - FIRST_ENEMY + 1);
    draw_line(frame, wizard, PLATE_SECOND, &order);
}

/* A ward stops one blow, so their number is told even where the amount has no "×2": when it is a
 * sum, or the first would fell the wizard. */
static void add_blows(Tags *tags, const Ability *move, const UnitPreview *on)
{
    int blows = 0;
    FOR_EACH (verb, move->verbs)
        blows += verb->kind == VERB_DAMAGE && verb->to == TO_TARGET ? verb->times : 0;
    if (on->hits > 1 && on->damage.low < on->damage.high && on->total.high)
        tags_add(tags, pen_of(THEME_WARNING), "in %d hits", on->hits);
    else if (on->hits == 1 && blows > 1 && (on->kills || on->may_kill))
        tags_add(tags, pen_of(THEME_WARNING), "(1st of %d)", blows);
}

/* What an intent does to the party or to the pack: "→Bram 5-7 web", "→all 12-14", "guard". */
static void list_side(Tags *tags, const Frame *frame, int enemy, const Preview *preview, Aim side)
{
    Range units = unit_side(enemy, side == AIM_ALLIES);
    int touched = 0, last = enemy;
    for (int unit = units.low; unit <= units.high; unit++) {
        touched += preview_touches(&preview->units[unit]);
        last = preview_touches(&preview->units[unit]) ? unit : last;
    }
    /* A blow with a splash is told as the blow. */
    const Ability *move = order_ability(frame->content, &frame->battle.units[enemy].order);
    bool splashes = touched > 1 && side == AIM_ENEMIES && move->aim == AIM_ENEMY &&
                    preview->target != NO_UNIT && !preview->scattered;
    if (splashes) {
        touched = 1;
        last = preview->target;
    }
    bool follows = touched && side == AIM_ENEMIES && move->follows;
    if (follows && touched > 1)
        tags_add(tags, pen_of(THEME_TEXT), "→hardest hitter");
    else if (touched > 1 && side == AIM_ALLIES)
        tags_add(tags, pen_of(THEME_TEXT), "→pack");
    else if (touched > 1)
        tags_add(tags, pen_of(THEME_TEXT),
                 preview->scattered || move->aim == AIM_ENEMY ? "→any" : "→all");
    else if (last != enemy)
        tags_add(tags,
                 pen_of(unit_is_wizard(last) ? frame_creature(frame, last)->color : THEME_TEXT),
                 "→%s", frame_creature(frame, last)->name);
    UnitPreview on =
        splashes ? preview->units[last] : preview_at_aim(preview, side, enemy, NO_UNIT);
    if (side == AIM_ENEMIES || !tags->count || last != enemy)
        tags_add_amount(tags, &on);
    if (side == AIM_ENEMIES)
        add_blows(tags, move, &on);
    if (follows && touched == 1)
        tags_add(tags, pen_of(THEME_WARNING), "(hardest hitter)");
    if (side == AIM_ENEMIES && on.hits && on.chance < LIKELY_PERCENT)
        tags_add(tags, pen_of(THEME_DIM), "(%d%%)", on.chance);
    if (splashes && on.hits)
        tags_add(tags, pen_of(THEME_TEXT), "+splash");
    int first = tags->count;
    tags_add_effect(tags, frame->game, frame->content, &on, TAGS_ALL);
    /* After a blow, what it does to its user must not read as part of the blow. */
    for (int i = first;
         first && side == AIM_ALLIES && touched == 1 && last == enemy && i < tags->count; i++) {
        Tag *tag = &tags->items[i];
        snprintf(tag->text, sizeof tag->text, "%s", words_of("(self: %s)", tag->brief).text);
        tag->brief[0] = '\0';
    }
}

void frame_add_forecast(Tags *tags, const Frame *frame, int unit, const Order *order,
                        const Preview *preview)
{
    Facts facts = frame_facts(frame);
    facts_of_forecast(&facts, unit, order, preview);
    tags_add_facts(tags, facts_all(&facts), TAGS_ALL);
    facts_free(&facts);
}

/* "→Oru hushed, takes a token" would read as one phrase without its comma. Later phrases make way
 * for it. */
static void set_apart(Tags *tags, int index, int width)
{
    Tags parted = *tags;
    Tag *tag = &parted.items[index];
    const Tag *bare = &tags->items[index];
    snprintf(tag->text, sizeof tag->text, "%s", words_of(", %s", bare->text).text);
    if (*bare->brief)
        snprintf(tag->brief, sizeof tag->brief, "%s", words_of(", %s", bare->brief).text);
    tag->is_joined = true;
    for (; parted.count > index; parted.count--) {
        Tags shortened = parted;
        tags_shorten(&shortened, width);
        if (tags_width(&shortened) <= width) {
            *tags = shortened;
            return;
        }
    }
}

/* "→Bram 34 if alive, else →Oru 25": the blow as it is meant, and then where it would go instead.
 */
static void list_hidden_blow(Tags *tags, const Frame *frame, int enemy)
{
    const Preview *due = &frame->previews[enemy], *meant = &frame->hidden[enemy].preview;
    list_side(tags, frame, enemy, meant, AIM_ENEMIES);
    tags_add(tags, pen_of(THEME_WARNING), "if alive");
    if (due->target == NO_UNIT || due->target == meant->target || !unit_is_wizard(due->target) ||
        !due->units[due->target].hits)
        return;
    Tags amount = {0};
    tags_add_amount(&amount, &due->units[due->target]);
    tags_add(tags, pen_of(THEME_TEXT), "else →%s %s", frame_creature(frame, due->target)->name,
             amount.items[0].text);
}

static void list_intent(Tags *tags, const Frame *frame, int enemy)
{
    const Preview *preview = &frame->previews[enemy];
    if (frame->hidden && frame->hidden[enemy].wizards) {
        list_hidden_blow(tags, frame, enemy);
    } else if (preview->stopped != ODDS_SURELY) {
        list_side(tags, frame, enemy, preview, AIM_ENEMIES);
        list_side(tags, frame, enemy, preview, AIM_ALLIES);
    }
    int effects = tags->count;
    frame_add_forecast(tags, frame, enemy, &frame->battle.units[enemy].order, preview);
    if (effects && tags->count > effects)
        set_apart(tags, effects, frame->layout.plates[enemy].width);
}

static void draw_intent(const Frame *frame, int enemy)
{
    const Unit *unit = &frame->battle.units[enemy];
    const Ability *ability = order_ability(frame->content, &unit->order);
    Tags move = {0}, outcome = {0};
    FightView fight = frame_fight(frame);
    bool will_act = unit_will_act(&fight, enemy);
    if (!will_act) {
        if (!frame->timeline)
            tags_add(&move, pen_of(THEME_DIM), "cannot act");
    } else if (ability->timing == TIMING_WIND_UP) {
        Pen pen = {THEME_WARNING, ATTR_BOLD | ATTR_REVERSE};
        bool roomy = text_width(ability->name) + 4 <= frame->layout.plates[enemy].width;
        if (roomy)
            tags_add(&move, pen, "! %s !", ability->name);
        else
            tags_add_name(&move, pen, "!", ability->name);
        if (text_width(ability->name) + (int)strlen("!  ! winding up") <=
            frame->layout.plates[enemy].width)
            tags_add(&move, pen_of(THEME_WARNING), "winding up");
    } else {
        bool harms = aim_is_hostile(ability->aim) || verbs_include(ability->verbs, VERB_DAMAGE);
        tags_add_name(&move, pen_of(harms ? THEME_BAD : THEME_HINT), "", ability->name);
    }
    if (will_act && !frame->timeline)
        list_intent(&outcome, frame, enemy);
    draw_line(frame, enemy, PLATE_FIRST, &move);
    draw_line(frame, enemy, PLATE_SECOND, &outcome);
}

void plates_draw(const Frame *frame)
{
    int top = plates_top(frame);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        bool stands = unit_stands(&frame->battle, unit);
        bool draining = frame->timeline && timeline_draining(frame->timeline, frame->time, unit);
        if (!stands && !draining && !unit_is_wizard(unit))
            continue;
        draw_statuses(frame, unit, top);
        draw_name(frame, unit);
        draw_life(frame, unit);
        if (!stands && unit_is_wizard(unit)) {
            Tags tags = {0};
            tags_add(&tags, pen_of(THEME_BAD), "fallen");
            draw_line(frame, unit, PLATE_FIRST, &tags);
        } else if (stands) {
            (unit_is_wizard(unit) ? draw_wizard_order : draw_intent)(frame, unit);
        }
    }
}
