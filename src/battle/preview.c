#include "battle/preview.h"

#include "battle/action.h"
#include "battle/order.h"

/* One way that things could go. */
typedef struct {
    Luck luck;
    bool after_allies;
} Course;

static void widen(Range *range, bool *started, int amount)
{
    *range = *started ? (Range){min_int(range->low, amount), max_int(range->high, amount)}
                      : (Range){amount, amount};
    *started = true;
}

typedef struct {
    const FightView *view;
    int unit;
    const Order *order;
    Preview *preview;
    bool has_damage[UNIT_COUNT], has_healing[UNIT_COUNT];
} Study;

static int status_chance(const Study *study, Id status)
{
    const Ability *ability = order_ability(study->view->content, study->order);
    if (!ability || (study->order->kind == ORDER_CAST &&
                     style_of(study->view->content, study->order->style)->sure))
        return 100;
    FOR_EACH (verb, ability->verbs) {
        if ((verb->kind == VERB_INFLICT || verb->kind == VERB_GRANT) && verb->subject == status)
            return verb->chance;
    }
    return 100;
}

static void note_status(const Study *study, const Event *event)
{
    UnitPreview *unit = &study->preview->units[event->target];
    if (event->subject == rules_of(study->view->content)->steady_status &&
        !unit_is_wizard(event->target))
        return;
    int place = 0;
    while (place < unit->status_count && unit->statuses[place].status != event->subject)
        place++;
    if (place == PREVIEW_MAX_STATUSES ||
        (place < unit->status_count && event->kind == EVENT_RESISTED))
        return;
    unit->status_count = max_int(unit->status_count, place + 1);
    int chance = event->kind == EVENT_RESISTED ? 0 : status_chance(study, event->subject);
    unit->statuses[place] = (StatusPreview){event->subject, event->amount, event->extra, chance};
}

/* True when a shield took part of a blow whose rest is the next event but one at most. */
static bool is_partly_absorbed(const EventList *events, int index)
{
    const Event *absorbed = &events->items[index];
    return !absorbed->extra && index + 2 < events->count && absorbed[2].kind == EVENT_DAMAGED &&
           absorbed[2].target == absorbed->target;
}

static void note_events(Study *study, const EventList *events, Course course)
{
    const Content *content = study->view->content;
    int hits[UNIT_COUNT] = {0}, heals[UNIT_COUNT] = {0}, mana[UNIT_COUNT] = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        int target = event->target;
        UnitPreview *unit = &study->preview->units[target];
        switch (event->kind) {
        case EVENT_ABSORBED:
            if (status_of(content, event->subject)->traits & TRAIT_SHIELDS &&
                is_partly_absorbed(events, i))
                break;
            /* fall through */
        case EVENT_DAMAGED:
            widen(&unit->damage, &study->has_damage[target],
                  event->kind == EVENT_DAMAGED ? event->amount : 0);
            unit->hits = max_int(unit->hits, ++hits[target]);
            break;
        case EVENT_HEALED:
            widen(&unit->healing, &study->has_healing[target], event->amount);
            unit->heals = max_int(unit->heals, ++heals[target]);
            break;
        case EVENT_MANA_CHANGED:
            if (event->detail == MANA_PAID)
                continue;
            unit->mana = mana[target] += event->amount;
            break;
        case EVENT_FELL:
            unit->may_kill = true;
            unit->kills |= course.luck == LUCK_WORST && !study->preview->scattered;
            break;
        case EVENT_STATUS_LOST:
            if (event->detail == LOSS_SPENT)
                continue;
            unit->breaks |= event->detail == LOSS_BROKEN;
            unit->removes |= event->detail == LOSS_REMOVED;
            break;
        case EVENT_STATUS_GAINED:
        case EVENT_RESISTED:
            note_status(study, event);
            break;
        case EVENT_REVIVED:
            unit->revives = true;
            break;
        case EVENT_INTERRUPTED:
            unit->interrupts = true;
            break;
        case EVENT_REACTED:
            unit->reaction = event->subject;
            break;
        case EVENT_FAMILIAR_CAME:
            break;
        default:
            continue;
        }
        unit->chance = action_hit_chance(study->view, study->unit, study->order, target);
    }
}

/* Returns false when the course is no different from acting alone. */
static bool play_earlier_allies(const Fight *fight, int unit)
{
    FightView view = view_of(fight);
    int units[UNIT_COUNT], count = battle_turn_order(&view, units);
    bool played = false;
    for (int i = 0; i < count && units[i] != unit; i++) {
        if (unit_is_wizard(units[i]) && fight->battle->units[units[i]].order.kind != ORDER_NONE) {
            action_take_turn(fight, units[i]);
            played = true;
        }
    }
    return played;
}

static void follow(Study *study, Course course, EventList *events)
{
    Battle battle = *study->view->battle;
    Party party = *study->view->party;
    Fight fight = {&battle, &party, study->view->content, NULL, course.luck};
    battle.units[study->unit].order = *study->order;
    if (course.after_allies && !play_earlier_allies(&fight, study->unit))
        return;
    for (int unit = 0; course.luck == LUCK_WORST && unit < UNIT_COUNT; unit++)
        study->preview->units[unit].falls_first |=
            unit_stands(study->view->battle, unit) && !unit_stands(&battle, unit);
    events->count = 0;
    fight.events = events;
    battle_undo_order(&battle, study->unit);
    action_play(&fight, study->unit, study->order);
    note_events(study, events, course);
}

void battle_preview(const FightView *view, int unit, const Order *order, Preview *preview)
{
    static const Course courses[] = {
        {LUCK_WORST, false}, {LUCK_BEST, false}, {LUCK_WORST, true}, {LUCK_BEST, true}};
    *preview = (Preview){.cost = order_cost(view, unit, order),
                         .token = order_token(view->content, order)};
    const Ability *ability = order_ability(view->content, order);
    if (ability) {
        FOR_EACH (verb, ability->verbs)
            preview->scattered +=
                verb->to == TO_RANDOM && verb->kind == VERB_DAMAGE ? verb->times : 0;
        if (order->kind == ORDER_CAST)
            preview->scattered *= style_of(view->content, order->style)->casts;
    }
    Study study = {.view = view, .unit = unit, .order = order, .preview = preview};
    EventList events = {0};
    for (int i = 0; i < COUNT_OF(courses); i++) {
        if (!courses[i].after_allies || unit_is_wizard(unit))
            follow(&study, courses[i], &events);
    }
    events_free(&events);
}
