#include "battle/preview.h"

#include "battle/action.h"
#include "battle/order.h"

typedef struct {
    const FightView *view;
    int unit;
    const Order *order;
    Preview *preview;
    Blows blows[2][UNIT_COUNT], heals[UNIT_COUNT];
    EventList events;
    bool was_fatal; /* in any course so far */
} Study;

static int status_chance(const Study *study, Id status, int unit)
{
    const Ability *ability = order_ability(study->view->content, study->order);
    if (!ability || (study->order->kind == ORDER_CAST &&
                     style_of(study->view->content, study->order->style)->sure))
        return 100;
    int chance = 100;
    FOR_EACH (verb, ability->verbs) {
        bool reaches =
            ability->aim != AIM_ENEMY || (verb->to == TO_TARGET) == (unit == study->order->target);
        if ((verb->kind == VERB_INFLICT || verb->kind == VERB_GRANT) && verb->subject == status &&
            (reaches || chance == 100))
            chance = verb->chance;
    }
    return chance;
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
    int chance =
        event->kind == EVENT_RESISTED ? 0 : status_chance(study, event->subject, event->target);
    unit->statuses[place] = (StatusPreview){event->subject, event->amount, event->extra, chance};
}

/* Returns false for an event that says nothing of its target. */
static bool note_event(Study *study, const Event *event, bool is_certain)
{
    UnitPreview *unit = &study->preview->units[event->target];
    switch (event->kind) {
    case EVENT_HEALED:
        blows_add(&study->heals[event->target], (Range){event->amount, event->amount});
        return true;
    case EVENT_FELL:
        unit->may_kill = true;
        unit->kills |= is_certain && unit_is_wizard(event->target) != unit_is_wizard(study->unit);
        return true;
    case EVENT_STATUS_LOST:
        unit->breaks |= event->detail == LOSS_BROKEN;
        unit->removes |= event->detail == LOSS_REMOVED;
        return event->detail != LOSS_SPENT;
    case EVENT_STATUS_GAINED:
    case EVENT_RESISTED:
        note_status(study, event);
        return true;
    case EVENT_REVIVED:
        return unit->revives = true;
    case EVENT_INTERRUPTED:
        return unit->interrupts = true;
    case EVENT_REACTED:
        unit->reaction = event->subject;
        return true;
    case EVENT_MANA_CHANGED:
        return event->detail != MANA_PAID;
    default:
        return event->kind == EVENT_DAMAGED || event->kind == EVENT_ABSORBED ||
               event->kind == EVENT_FAMILIAR_CAME;
    }
}

static void note_course(Study *study, const Fight *fight)
{
    const Foresight *foresight = fight->foresight;
    bool is_certain =
        fight->luck == LUCK_WORST && !foresight->statuses_land && !study->preview->scattered;
    int heals[UNIT_COUNT] = {0}, mana[UNIT_COUNT] = {0};
    for (int i = 0; i < study->events.count; i++) {
        const Event *event = &study->events.items[i];
        UnitPreview *unit = &study->preview->units[event->target];
        if (!note_event(study, event, is_certain))
            continue;
        FightView now = view_of(fight);
        bool is_newcomer = !unit_stands(study->view->battle, event->target);
        if (!unit->chance)
            unit->chance = action_hit_chance(is_newcomer ? &now : study->view, study->unit,
                                             study->order, event->target);
        if (event->kind == EVENT_HEALED)
            unit->heals = max_int(unit->heals, ++heals[event->target]);
        if (event->kind == EVENT_MANA_CHANGED)
            unit->mana = mana[event->target] += event->amount;
    }
    for (int kind = 0; kind < 2; kind++) {
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            const Blows *seen = &foresight->blows[kind][unit];
            Blows *all = &study->blows[kind][unit];
            int most = max_int(all->count, seen->count);
            if (seen->count)
                blows_add(all, seen->range);
            all->count = most;
        }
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

/* Each bit of `course` is one thing that could go either way. */
enum { HEAVY_BLOWS = 1, STATUSES_LAND = 2, NOBODY_FALLS = 4, AFTER_ALLIES = 8, COURSES = 16 };

/* Returns false when there are no allies to come after. */
static bool follow(Study *study, int course)
{
    Battle battle = *study->view->battle;
    Party party = *study->view->party;
    Foresight foresight = {study->view->battle, .statuses_land = course & STATUSES_LAND};
    Fight fight = {&battle,
                   &party,
                   study->view->content,
                   NULL,
                   course & HEAVY_BLOWS ? LUCK_BEST : LUCK_WORST,
                   &foresight};
    battle.units[study->unit].order = *study->order;
    /* Guarding comes first and never fails. */
    for (int wizard = 0; wizard < PARTY_SIZE && !unit_is_wizard(study->unit); wizard++) {
        if (battle.units[wizard].order.kind == ORDER_GUARD)
            action_play(&fight, wizard, &battle.units[wizard].order);
    }
    if (course & AFTER_ALLIES &&
        (!unit_is_wizard(study->unit) || !play_earlier_allies(&fight, study->unit)))
        return false;
    for (int unit = 0; course == AFTER_ALLIES && unit < UNIT_COUNT; unit++)
        study->preview->units[unit].falls_first =
            unit_stands(study->view->battle, unit) && !unit_stands(&battle, unit);

    const Battle before = battle;
    foresight = (Foresight){&before, .statuses_land = course & STATUSES_LAND,
                            .spares = course & NOBODY_FALLS};
    study->events.count = 0;
    fight.events = &study->events;
    battle_undo_order(&battle, study->unit);
    action_play(&fight, study->unit, study->order);
    note_course(study, &fight);
    study->was_fatal |= foresight.was_fatal;
    return true;
}

void battle_preview(const FightView *view, int unit, const Order *order, Preview *preview)
{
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
    for (int course = 0; course < COURSES; course++) {
        bool is_repeat = course & NOBODY_FALLS && !study.was_fatal;
        if (!is_repeat && !follow(&study, course))
            break;
    }
    events_free(&study.events);
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Blows *blows = &study.blows[!study.blows[0][i].count][i];
        preview->units[i].hits = blows->count;
        preview->units[i].damage = blows->range;
        preview->units[i].splash = study.blows[1][i].range;
        preview->units[i].healing = study.heals[i].range;
    }
}
