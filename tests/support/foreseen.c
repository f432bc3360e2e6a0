#include "support/foreseen.h"

#include "battle/action.h"
#include "battle/order.h"
#include "support/check.h"
#include "support/data.h"

/* What one action's events did to a unit. */
typedef struct {
    int blows, plain_blows, damage, heals, mana;
    bool fell, was_interrupted, reacted;
} Suffered;

static bool foresees_status(const UnitPreview *on, const Event *event)
{
    for (int i = 0; i < on->status_count; i++) {
        const StatusPreview *gain = &on->statuses[i];
        if (gain->status == event->subject)
            return gain->chance && event->amount <= gain->rounds && event->extra <= gain->power;
    }
    return on->status_count == PREVIEW_MAX_STATUSES;
}

static bool foresees(const Content *content, const Preview *preview, const Event *event)
{
    const UnitPreview *on = &preview->units[event->target];
    switch (event->kind) {
    case EVENT_DAMAGED:
        return on->chance &&
               (range_holds(on->damage, event->amount) || range_holds(on->splash, event->amount));
    case EVENT_HEALED:
        return range_holds(on->healing, event->amount);
    case EVENT_MISSED:
        return (on->chance && on->chance < 100) || on->out_of_reach;
    case EVENT_FELL:
        return on->may_kill;
    case EVENT_REVIVED:
        return on->revives;
    case EVENT_REACTED:
        return on->reaction;
    case EVENT_INTERRUPTED:
        return on->interrupts;
    case EVENT_MANA_CHANGED:
        return event->detail != MANA_PAID || -event->amount == preview->cost || !event->extra;
    case EVENT_STATUS_GAINED:
        return status_is_aftermath(content, event->subject) || foresees_status(on, event);
    default:
        return true;
    }
}

static bool opens_action(EventKind kind)
{
    return kind == EVENT_CAST || kind == EVENT_WELDED || kind == EVENT_USED ||
           kind == EVENT_ATTACKED || kind == EVENT_GUARDED;
}

static bool closes_action(EventKind kind)
{
    return opens_action(kind) || kind == EVENT_FAMILIAR_ACTED || kind == EVENT_SKIPPED ||
           kind == EVENT_ROUND_ENDED || kind == EVENT_BATTLE_ENDED;
}

static const char *unit_fault(const UnitPreview *on, Suffered got, bool missed, bool stood)
{
    if (got.plain_blows > on->hits || got.heals > on->heals)
        return "more hits or heals";
    if (abs(got.mana) > abs(on->mana))
        return "more mana";
    if (missed)
        return NULL;
    if (got.blows < on->least_hits)
        return "fewer hits";
    if (!range_holds(on->total, got.damage))
        return "another total";
    if (stood && !got.fell &&
        ((on->interrupts && !on->may_not_interrupt && !got.was_interrupted) ||
         (on->reaction && !on->may_not_react && !got.reacted)))
        return "no interruption or reaction";
    return on->kills && stood && !got.fell ? "no kill" : NULL;
}

/* The action opens at `event`. Returns what was not foreseen, or NULL. */
static const char *action_fault(const Content *content, const Preview *preview, const Event *event,
                                const bool stands[UNIT_COUNT])
{
    Suffered all[UNIT_COUNT] = {0};
    bool missed = false;
    for (event++; !closes_action(event->kind); event++) {
        if (!foresees(content, preview, event))
            return event_spec(event->kind)->name;
        const UnitPreview *on = &preview->units[event->target];
        Suffered *got = &all[event->target];
        bool is_blow = event->kind == EVENT_DAMAGED;
        missed |= event->kind == EVENT_MISSED;
        got->blows += is_blow || event->kind == EVENT_ABSORBED || event->kind == EVENT_HEALED;
        got->plain_blows += is_blow && !range_holds(on->splash, event->amount);
        got->damage += is_blow ? event->amount : 0;
        got->heals += event->kind == EVENT_HEALED;
        got->fell |= event->kind == EVENT_FELL;
        got->was_interrupted |= event->kind == EVENT_INTERRUPTED;
        got->reacted |= event->kind == EVENT_REACTED;
        if (event->kind == EVENT_MANA_CHANGED && event->detail != MANA_PAID)
            got->mana += event->amount;
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        const UnitPreview *on = &preview->units[unit];
        const char *fault = on->falls_first && stands[unit]
                                ? "a survivor"
                                : unit_fault(on, all[unit], missed, stands[unit]);
        if (fault)
            return fault;
    }
    return preview->stopped == ODDS_SURELY ? "an action" : NULL;
}

static int compare(const FightView *view, const Preview previews[UNIT_COUNT],
                   const EventList *events)
{
    bool stands[UNIT_COUNT];
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        stands[unit] = unit_stands(view->battle, unit);
    int compared = 0;
    FOR_EACH (event, *events) {
        if (event->kind == EVENT_FELL || event->kind == EVENT_REVIVED ||
            event->kind == EVENT_SUMMONED)
            stands[event->target] = event->kind != EVENT_FELL;
        if (!opens_action(event->kind) || previews[event->actor].is_rough)
            continue;
        compared++;
        const char *fault = action_fault(view->content, &previews[event->actor], event, stands);
        Kind kind = event_spec(event->kind)->subject;
        if (fault)
            fail_msg("round %d against %s, unit %d's %s: not foreseen: %s", view->battle->round,
                     content_id(view->content, KIND_PACK, view->battle->pack), event->actor,
                     kind ? content_id(view->content, kind, event->subject) : "guard", fault);
    }
    return compared;
}

int assert_round_foreseen(const FightView *view, int throws)
{
    Preview previews[UNIT_COUNT] = {{0}};
    round_foresee(view, previews);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        const Order *order = &view->battle->units[unit].order;
        if (order->kind != ORDER_NONE && !unit_will_act(view, unit))
            battle_preview(view, unit, order, &previews[unit]);
        assert_false(previews[unit].is_rough && view->content == builtin_content());
    }
    EventList events = {0};
    int compared = 0;
    for (int i = 0; i < throws; i++) {
        Battle battle = *view->battle;
        Party party = *view->party;
        battle.rng = rng_stream(rng_below(&battle.rng, INT32_MAX), "throw", i);
        events.count = 0;
        battle_play_round(&(Fight){&battle, &party, view->content, &events, .luck = LUCK_DICE});
        compared += compare(view, previews, &events);
    }
    events_free(&events);
    return compared;
}
