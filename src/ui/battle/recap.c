#include "ui/battle/recap.h"

#include "battle/describe.h"
#include "battle/unit.h"
#include "game/message.h"
#include "ui/battle/tags.h"

/* Each line is the fullest that fits. BRIEF drops styles and counts of hits, and shortens names;
 * TERSE drops statuses, which the plates show; BARE adds a side's wounds together. */
typedef enum { BARE, TERSE, BRIEF, FULL } Detail;

/* The events of one action, or of the end of a round. */
typedef struct {
    const TimedEvent *first, *end;
    UnitOutcome outcomes[UNIT_COUNT];
} Passage;

typedef struct {
    Pager *pager;
    const Game *game;
    const Content *content;
    int time;
    Detail detail;
} Writer;

static void add_name(const Writer *writer, int unit)
{
    Buffer name = {0};
    unit_write_name(&name, writer->game, writer->content, unit);
    const Creature *creature = unit_creature(writer->content, &writer->game->battle.units[unit]);
    bool wizard = unit_is_wizard(unit);
    ptrdiff_t skipped =
        writer->detail < FULL && !wizard ? short_name(creature->name) - creature->name : 0;
    pager_add(writer->pager, pen_of(wizard ? creature->color : THEME_TEXT), "%s",
              buffer_text(&name) + skipped);
    buffer_free(&name);
}

static void add_action(const Writer *writer, const Event *event)
{
    const Content *content = writer->content;
    const Ability *ability = event_ability(content, event);
    Pager *pager = writer->pager;
    if (event->kind == EVENT_FAMILIAR_ACTED) {
        pager_add(pager, pen_of(THEME_HINT), "%s", familiar_of(content, event->object)->name);
        return;
    }
    add_name(writer, event->actor);
    if (event->kind == EVENT_SKIPPED)
        pager_add(pager, pen_of(THEME_DIM), " is %s", status_of(content, event->subject)->name);
    else if (!ability)
        pager_add(pager, pen_of(THEME_DIM), " guards");
    else if (event->kind == EVENT_CAST && event->object != PLAIN_STYLE && writer->detail == FULL)
        pager_add(pager, pen_of(THEME_DIM), "'s %s %s", style_of(content, event->object)->name,
                  ability->name);
    else
        pager_add(pager, pen_of(event->kind == EVENT_WELDED ? THEME_WELD : THEME_DIM), "'s %s",
                  ability->name);
}

static Pen wound_pen(int unit)
{
    return pen_bold(unit_is_wizard(unit) ? THEME_BAD : THEME_BRIGHT);
}

static void list_wound(Tags *verbs, const Writer *writer, const UnitOutcome *it, int unit)
{
    int tries = it->hits + it->misses;
    if (!it->lost && (it->blocked || it->hits))
        tags_add(verbs, pen_of(THEME_WARNING), it->blocked ? "blocks it" : "is unhurt");
    else if (!it->lost && it->misses)
        tags_add(verbs, pen_of(THEME_WARNING), "dodges");
    else if (it->suffered_from && writer->detail >= BRIEF)
        tags_add(verbs, wound_pen(unit), "takes %d (%s)", it->lost,
                 status_of(writer->content, it->suffered_from)->name);
    else if (it->misses && writer->detail == FULL)
        tags_add(verbs, wound_pen(unit), "takes %d (%d of %d hit)", it->lost, it->hits, tries);
    else if (it->lost)
        tags_add(verbs, wound_pen(unit), "takes %d", it->lost);
}

/* What befell one unit, as verbs to follow its name. */
static Tags verbs_for(const Writer *writer, const UnitOutcome *it, int unit)
{
    Tags verbs = {0};
    if (it->summoned)
        tags_add(&verbs, pen_of(THEME_WARNING), "joins in");
    if (it->revived)
        tags_add(&verbs, pen_bold(THEME_GOOD), "gets up");
    if (it->guard_broken && !it->fell)
        tags_add(&verbs, pen_of(THEME_WARNING), "loses its guard");
    list_wound(&verbs, writer, it, unit);
    if (it->healed)
        tags_add(&verbs, pen_of(THEME_GOOD), "heals %d", it->healed);
    if (it->mana && writer->detail >= BRIEF)
        tags_add(&verbs, pen_of(THEME_MANA), "%s %d mana", it->mana > 0 ? "gains" : "loses",
                 abs(it->mana));
    if (it->interrupted && !it->fell)
        tags_add(&verbs, pen_of(THEME_WARNING), "is interrupted");
    bool has_room = !it->fell && (writer->detail >= BRIEF || !verbs.count);
    for (int i = 0; has_room && i < UNIT_MAX_CONDITIONS && it->gained[i]; i++) {
        const Status *status = status_of(writer->content, it->gained[i]);
        bool is_guard = it->gained[i] == rules_of(writer->content)->guard_status;
        tags_add(&verbs, pen_of(status->color), "%s%s%s", i ? "" : "is ", is_guard ? "on " : "",
                 status->name);
    }
    if (it->resisted && has_room)
        tags_add(&verbs, pen_of(THEME_WARNING), "resists");
    if (it->fell)
        tags_add(&verbs, pen_bold(THEME_WARNING), "falls");
    return verbs;
}

static void add_joint(const Writer *writer, int *clauses)
{
    pager_add(writer->pager, pen_of(THEME_DIM), (*clauses)++ ? "; " : ": ");
}

/* Tells a side's wounds as one, if several were hurt, and takes them out of the outcomes. */
static void pool_wounds(const Writer *writer, UnitOutcome outcomes[UNIT_COUNT], Range side,
                        int *clauses)
{
    int hurt = 0, lost = 0;
    for (int unit = side.low; unit <= side.high; unit++) {
        hurt += outcomes[unit].lost > 0;
        lost += outcomes[unit].lost;
    }
    if (hurt < 2)
        return;
    add_joint(writer, clauses);
    pager_add(writer->pager, pen_of(THEME_TEXT),
              unit_is_wizard(side.low) ? "%d wizards " : "%d foes ", hurt);
    pager_add(writer->pager, wound_pen(side.low), "take %d", lost);
    for (int unit = side.low; unit <= side.high; unit++)
        outcomes[unit] = (UnitOutcome){.fell = outcomes[unit].fell};
}

/* The same for a status that several gained, and that is all that befell them. */
static void pool_gains(const Writer *writer, UnitOutcome outcomes[UNIT_COUNT], Range side,
                       int *clauses)
{
    Id status = 0;
    int count = 0;
    for (int unit = side.low; unit <= side.high; unit++) {
        const UnitOutcome *it = &outcomes[unit];
        if (!it->gained[0])
            continue;
        if ((status && status != it->gained[0]) || verbs_for(writer, it, unit).count > 1 ||
            it->hits || it->healed || it->fell)
            return;
        status = it->gained[0];
        count++;
    }
    if (count < 2)
        return;
    add_joint(writer, clauses);
    pager_add(writer->pager, pen_of(THEME_TEXT),
              unit_is_wizard(side.low) ? "%d wizards " : "%d foes ", count);
    pager_add(writer->pager, pen_of(status_of(writer->content, status)->color), "are %s",
              status_of(writer->content, status)->name);
    for (int unit = side.low; unit <= side.high; unit++)
        outcomes[unit].gained[0] = 0;
}

static int add_outcomes(const Writer *writer, Passage passage)
{
    int clauses = 0;
    for (int own = 0; own <= 1 && writer->detail == BARE; own++)
        pool_wounds(writer, passage.outcomes, unit_side(0, own), &clauses);
    for (int own = 0; own <= 1 && writer->detail <= TERSE; own++)
        pool_gains(writer, passage.outcomes, unit_side(0, own), &clauses);
    for (int i = 0; i < UNIT_COUNT; i++) {
        int unit = (FIRST_ENEMY + i) % UNIT_COUNT;
        Tags verbs = verbs_for(writer, &passage.outcomes[unit], unit);
        if (verbs.count) {
            add_joint(writer, &clauses);
            add_name(writer, unit);
        }
        for (int verb = 0; verb < verbs.count; verb++) {
            pager_add(writer->pager, pen_of(THEME_DIM), "%s",
                      !verb                    ? " "
                      : verb + 1 < verbs.count ? ", "
                                               : " and ");
            pager_add(writer->pager, verbs.items[verb].pen, "%s", verbs.items[verb].text);
        }
    }
    return clauses;
}

static void add_reactions(const Writer *writer, const Passage *passage)
{
    Id last = 0;
    for (const TimedEvent *entry = passage->first; entry < passage->end; entry++) {
        if (entry->event.kind != EVENT_REACTED || entry->at > writer->time ||
            entry->event.subject == last)
            continue;
        pager_add(writer->pager, pen_of(THEME_DIM), last ? " " : ". ");
        last = entry->event.subject;
        pager_add(writer->pager, pen_bold(THEME_WELD), "%s!",
                  reaction_of(writer->content, last)->name);
    }
}

/* False when there is nothing worth a line. */
static bool write_line(const Writer *writer, const Passage *passage)
{
    const Event *first = &passage->first->event;
    bool acts = event_is_action(first);
    if (acts)
        add_action(writer, first);
    else
        pager_add(writer->pager, pen_of(THEME_DIM),
                  first->kind == EVENT_ROUND_ENDED ? "Afterwards" : "At the start");
    int clauses = first->kind == EVENT_GUARDED ? 0 : add_outcomes(writer, *passage);
    add_reactions(writer, passage);
    return acts || clauses;
}

static void add_line(Writer writer, const Passage *passage, int width)
{
    Pager trial = {0}, *pager = writer.pager;
    writer.pager = &trial;
    bool is_worth_it = false;
    for (writer.detail = FULL;; writer.detail--) {
        pager_clear(&trial);
        is_worth_it = write_line(&writer, passage);
        if (writer.detail == BARE || pager_rows(&trial, width) <= 1)
            break;
    }
    pager_free(&trial);
    writer.pager = pager;
    if (is_worth_it) {
        write_line(&writer, passage);
        pager_add(pager, pen_of(THEME_DIM), "\n");
    }
}

/* Whatever has a message and is no part of an action's line is told in its own words. */
static bool is_news(const Content *content, const Event *event)
{
    UnitOutcome ignored[UNIT_COUNT] = {0};
    return !event_is_action(event) && !event_is_of_map(event) && event->kind != EVENT_REACTED &&
           !outcome_add(ignored, content, event) && message_for(content, event);
}

/* Returns its colour. */
static Rgb write_message(Buffer *out, const Event *event, const Game *game, const Content *content)
{
    Id id = message_for(content, event);
    if (id)
        message_write(out, game, content, event, message_of(content, id)->text);
    return message_of(content, id)->color;
}

static void add_news(const Writer *writer, const TimedEvent *first, const TimedEvent *end)
{
    for (const TimedEvent *entry = first; entry < end; entry++) {
        if (entry->at > writer->time || !is_news(writer->content, &entry->event))
            continue;
        Buffer text = {0};
        Rgb color = write_message(&text, &entry->event, writer->game, writer->content);
        if (text.length)
            pager_add(writer->pager, pen_of(color), "%s\n", buffer_text(&text));
        buffer_free(&text);
    }
}

static Passage passage_at(const Writer *writer, const TimedEvent *first, const TimedEvent *last)
{
    Passage passage = {first, .end = first + 1};
    for (; passage.end < last; passage.end++) {
        const Event *event = &passage.end->event;
        if (event_is_action(event) || event->kind == EVENT_ROUND_ENDED)
            break;
        if (passage.end->at <= writer->time)
            outcome_add(passage.outcomes, writer->content, event);
    }
    return passage;
}

static void write_recap(const Writer *writer, const Timeline *timeline, int width, bool with_guards)
{
    const TimedEvent *last = timeline->entries + timeline->count;
    pager_clear(writer->pager);
    for (const TimedEvent *first = timeline->entries; first < last && first->at <= writer->time;) {
        Passage passage = passage_at(writer, first, last);
        add_news(writer, first, first + 1);
        if (with_guards || first->event.kind != EVENT_GUARDED)
            add_line(*writer, &passage, width);
        add_news(writer, first + 1, passage.end);
        first = passage.end;
    }
}

void recap_draw(Surface *surface, Rect area, const Timeline *timeline, int time, const Game *game,
                const Content *content)
{
    if (!timeline->count)
        return;
    Pager pager = {0};
    const Writer writer = {&pager, game, content, .time = time};
    write_recap(&writer, timeline, area.width, true);
    if (time >= timeline->duration && pager_rows(&pager, area.width) > area.height)
        write_recap(&writer, timeline, area.width, false);
    pager.top = pager_rows(&pager, area.width);
    pager_draw(&pager, surface, area);
    pager_free(&pager);
}

static bool is_first_of_its_kind(const Battle *battle, int unit)
{
    for (int other = FIRST_ENEMY; other < unit; other++) {
        if (unit_stands(battle, other) && battle->units[other].enemy == battle->units[unit].enemy)
            return false;
    }
    return unit_stands(battle, unit);
}

static void write_notes(Pager *pager, const Battle *battle, const Content *content,
                        bool with_natures)
{
    pager_clear(pager);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (!is_first_of_its_kind(battle, unit))
            continue;
        const Creature *creature = unit_creature(content, &battle->units[unit]);
        Buffer nature = {0};
        if (with_natures)
            describe_nature(&nature, content, battle->units[unit].enemy);
        pager_add(pager, pen_bold(THEME_BRIGHT), "%s ", creature->name);
        pager_add(pager, pen_of(THEME_DIM), "%s ", creature->text);
        pager_add(pager, pen_of(THEME_TEXT), "%s\n", buffer_text(&nature));
        buffer_free(&nature);
    }
}

void recap_draw_with_notes(Surface *surface, Rect area, const Timeline *timeline, const Game *game,
                           const Content *content)
{
    enum { RECAP_WIDTH = 88, LEAST_NOTES_WIDTH = 50 };
    if (timeline_has_action(timeline)) {
        int width = area.width >= RECAP_WIDTH + LEAST_NOTES_WIDTH ? RECAP_WIDTH : area.width;
        recap_draw(surface, (Rect){area.x, area.y, width, area.height}, timeline,
                   timeline->duration, game, content);
        area.x += width + 2;
        area.width -= width + 2;
    }
    if (area.width <= 0)
        return;
    Pager pager = {0};
    write_notes(&pager, &game->battle, content, true);
    if (pager_rows(&pager, area.width) > area.height)
        write_notes(&pager, &game->battle, content, false);
    pager_draw(&pager, surface, area);
    pager_free(&pager);
}

void recap_draw_narration(Surface *surface, Rect area, const Timeline *timeline, int time,
                          const Game *game, const Content *content)
{
    for (int i = timeline->count - 1; i >= 0; i--) {
        const TimedEvent *entry = &timeline->entries[i];
        if (entry->at > time ||
            !(event_is_action(&entry->event) || is_news(content, &entry->event)))
            continue;
        Buffer text = {0};
        buffer_add_char(&text, ' ');
        Rgb color = write_message(&text, &entry->event, game, content);
        buffer_add_char(&text, ' ');
        draw_centered(surface, area.x, area.y, area.width, pen_bold(color), buffer_text(&text));
        buffer_free(&text);
        return;
    }
}
