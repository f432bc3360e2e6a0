/* What perks set off: a verb, at a moment, if the occasion fits. */
#include "battle/action.h"

/* Far beyond what six charms and twelve statuses come to. */
enum { MOST_AT_ONCE = 24 };

typedef struct {
    const Fight *fight;
    Moment moment;
    int bearer;
    const Occasion *occasion;
    Id spell;
    struct {
        const Verb *verb;
        int power;
        Id charm;
    } due[MOST_AT_ONCE];
    int count;
} Call;

static bool stands_first(const Battle *battle, int bearer)
{
    for (int unit = unit_side(bearer, true).low; unit < bearer; unit++) {
        if (unit_stands(battle, unit))
            return false;
    }
    return true;
}

static void gather_waiting(Call *call, const Perks *perks, int power, Id charm)
{
    FightView view = view_of(call->fight);
    FOR_EACH (trigger, perks->triggers) {
        if (trigger->moment != call->moment)
            continue;
        if (trigger->below)
            life_settle(call->fight, call->bearer);
        const Perk narrowing = {
            .with = trigger->with, .style = trigger->style, .against = trigger->against};
        if (!perk_applies(&narrowing, call->occasion) ||
            (trigger->spell && trigger->spell != call->spell) ||
            (trigger->below && unit_health(&view, call->bearer) >= trigger->below) ||
            (trigger->once && !stands_first(view.battle, call->bearer)) ||
            call->count == MOST_AT_ONCE)
            continue;
        call->due[call->count].verb = &trigger->verb;
        call->due[call->count].charm = charm;
        call->due[call->count++].power = power;
    }
}

static inline void gather(Call *call, const Perks *perks, int power, Id charm)
{
    if (perks->moments >> call->moment & 1)
        gather_waiting(call, perks, power, charm);
}

static void gather_charms(Call *call, const Id *charms, int capacity)
{
    for (int i = 0; i < capacity && charms[i]; i++)
        gather(call, &charm_of(call->fight->content, charms[i])->perks, 100, charms[i]);
}

/* Names a charm as the cause of the events from `first` on, but for those that have one. */
static void credit(EventList *events, int first, Id charm)
{
    for (int i = first; i < events->count; i++) {
        Event *event = &events->items[i];
        if (!event->object && event_spec(event->kind)->object == KIND_CHARM)
            event->object = charm;
    }
}

void moment_for(const Fight *fight, const Unit *as, int bearer, const Cause *cause)
{
    const Content *content = fight->content;
    int target = cause->other == NO_UNIT ? bearer : cause->other;
    Occasion occasion = {cause->element, cause->style,
                         cause->other_was ? cause->other_was : &fight->battle->units[target]};
    /* All are found before any is played, since playing one can take statuses away. */
    Call call;
    call.fight = fight;
    call.moment = cause->moment;
    call.bearer = bearer;
    call.occasion = &occasion;
    call.spell = cause->spell;
    call.count = 0;
    if (!(as->known.lacks_moments >> cause->moment & 1)) {
        gather(&call, &unit_creature(content, as)->perks, 100, 0);
        for (int i = 0; i < UNIT_MAX_CONDITIONS && as->conditions[i].status; i++)
            gather(&call, &status_of(content, as->conditions[i].status)->perks,
                   as->conditions[i].strength, 0);
    }
    if (unit_is_wizard(bearer) && fight->gear) {
        const Gear *gear = &fight->gear[bearer];
        for (int i = 0; gear->moments >> cause->moment & 1 && i < gear->waiting_count; i++)
            gather(&call, gear->waiting[i].perks, 100, gear->waiting[i].id);
    } else if (unit_is_wizard(bearer)) {
        gather_charms(&call, IDS(fight->party->charms));
        gather_charms(&call, IDS(fight->party->fortunes));
        gather_charms(&call, IDS(fight->party->members[bearer].knacks));
    }
    for (int i = 0; i < call.count; i++) {
        Action action;
        action_aside(&action, fight, bearer, target, cause->depth + 1);
        action.power = call.due[i].power;
        action.place ^= (uint64_t)(cause->moment * MOST_AT_ONCE + i) << 12;
        int told = fight->events ? fight->events->count : 0;
        verbs_play(&action, (Verbs){1, call.due[i].verb});
        if (fight->events)
            credit(fight->events, told, call.due[i].charm);
    }
}
