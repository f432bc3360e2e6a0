#include "ui/battle/reel.h"

#include "base/memory.h"
#include "battle/order.h"
#include "battle/unit.h"

#include <string.h>

enum { READING_MS = 300, FALLING_MS = 100 };

/* The clocks that run while cues are placed. */
typedef struct {
    Reel *reel;
    const Content *content;
    Battle battle; /* as the cues placed so far leave it */
    const Cue *action;
    int landing;
    int now;  /* when outcomes happen */
    int free; /* when the next action may begin */
} Director;

bool reel_wanted(const EventList *events)
{
    return events_find(events, EVENT_BATTLE_BEGAN) || events_find(events, EVENT_ROUND_ENDED) ||
           events_find(events, EVENT_BATTLE_ENDED);
}

bool event_is_action(const Event *event)
{
    EventKind kind = event->kind;
    return kind == EVENT_CAST || kind == EVENT_WELDED || kind == EVENT_USED ||
           kind == EVENT_ATTACKED || kind == EVENT_FAMILIAR_ACTED || kind == EVENT_GUARDED ||
           kind == EVENT_SKIPPED;
}

bool event_breaks_guard(const Event *event)
{
    return event->kind == EVENT_STATUS_LOST && event->detail == LOSS_BROKEN;
}

const Ability *event_ability(const Content *content, const Event *event)
{
    switch (event_spec(event->kind)->subject) {
    case KIND_SPELL:
        return &spell_of(content, event->subject)->ability;
    case KIND_ITEM:
        return &item_of(content, event->subject)->ability;
    case KIND_MOVE:
        return &move_of(content, event->subject)->ability;
    default:
        return NULL;
    }
}

static void lose_status(Unit *unit, Id status)
{
    int kept = 0;
    for (int i = 0; i < UNIT_MAX_CONDITIONS; i++) {
        Condition condition = unit->conditions[i];
        unit->conditions[i] = (Condition){0};
        if (condition.status != status)
            unit->conditions[kept++] = condition;
    }
}

static void gain_status(Unit *unit, Condition gained)
{
    for (int i = 0; i < UNIT_MAX_CONDITIONS; i++) {
        if (!unit->conditions[i].status || unit->conditions[i].status == gained.status) {
            unit->conditions[i] = gained;
            return;
        }
    }
}

static void apply_to_unit(Unit *unit, const Event *event, int round)
{
    switch (event->kind) {
    case EVENT_DAMAGED:
    case EVENT_SUFFERED:
    case EVENT_HEALED:
    case EVENT_REVIVED:
        unit->life = event->extra;
        break;
    case EVENT_MANA_CHANGED:
        unit->mana = event->extra;
        break;
    case EVENT_STATUS_GAINED:
        gain_status(unit, (Condition){event->subject, round, event->extra, 100});
        break;
    case EVENT_STATUS_LOST:
        lose_status(unit, event->subject);
        break;
    case EVENT_INTERRUPTED:
        unit->order = (Order){0};
        break;
    case EVENT_FELL:
        *unit = (Unit){.wizard = unit->wizard, .enemy = unit->enemy, .mana = unit->mana};
        break;
    case EVENT_SUMMONED:
        *unit = (Unit){.enemy = event->subject, .life = event->extra};
        break;
    case EVENT_TRANSFORMED:
        unit->enemy = event->subject;
        break;
    case EVENT_FAMILIAR_CAME:
        unit->familiar = event->subject;
        break;
    default:
        break;
    }
}

static void apply(const Reel *reel, Battle *battle, const Event *event)
{
    if (event->kind == EVENT_ROUND_BEGAN)
        battle->round = event->amount;
    else if (event->kind == EVENT_TOKEN_GAINED)
        rack_add(battle->rack, (Element)event->detail);
    else if (event->kind == EVENT_TOKENS_FUSED)
        rack_spend(&(FightView){battle, &reel->party, reel->content}, battle->rack);
    else if (event_is_action(event) && event->kind != EVENT_FAMILIAR_ACTED)
        battle->units[event->actor].order = (Order){0};
    else if (event->target != NO_UNIT)
        apply_to_unit(&battle->units[event->target], event, battle->round);
}

/* No state was kept from before a battle began, so it is the one after with nothing yet done. */
static void rewind_opening(Battle *battle, const Game *before, const EventList *events)
{
    battle->round = 1;
    memset(battle->rack, 0, sizeof battle->rack);
    for (int i = 0; i < UNIT_COUNT; i++) {
        const Unit *unit = &battle->units[i];
        int life = unit_is_wizard(i) ? before->party.members[i].life : unit->ceiling;
        battle->units[i] = (Unit){unit->wizard, unit->enemy, .life = life, .mana = unit->mana};
    }
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_SUMMONED)
            battle->units[events->items[i].target] = (Unit){0};
    }
}

/* The order that set the round off came after the state was kept; the turn order needs it. */
static void restore_last_order(Battle *battle, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        Order order = {ORDER_NONE, .target = event->target};
        if (event->kind == EVENT_CAST)
            order = (Order){ORDER_CAST, event->subject, event->object, .target = event->target};
        else if (event->kind == EVENT_WELDED)
            order = (Order){ORDER_WELD, event->subject, .target = event->target};
        else if (event->kind == EVENT_USED)
            order = (Order){ORDER_USE, .item = event->subject, .target = event->target};
        else if (event->kind == EVENT_GUARDED)
            order.kind = ORDER_GUARD;
        if (order.kind != ORDER_NONE)
            battle->units[event->actor].order = order;
    }
}

static unsigned bit(int unit)
{
    return unit == NO_UNIT ? 0 : 1U << unit;
}

/* Whom the cues after `first` reach on its target's side, up to the next landing, reaction or
 * action. */
typedef struct {
    unsigned struck, missed;
} Reached;

static Reached reached_after(const Reel *reel, const Cue *first)
{
    int target = first->event.target;
    unsigned touched = 0, missed = 0;
    for (const Cue *cue = first + 1; cue < reel->cues + reel->count; cue++) {
        EventKind kind = cue->event.kind;
        if (kind == EVENT_LANDED || kind == EVENT_REACTED || kind == EVENT_ROUND_ENDED ||
            event_is_action(&cue->event))
            break;
        if (unit_is_wizard(cue->event.target) != unit_is_wizard(target))
            continue;
        if (kind == EVENT_MISSED)
            missed |= bit(cue->event.target);
        else if (kind == EVENT_DAMAGED || kind == EVENT_ABSORBED || kind == EVENT_HEALED)
            touched |= bit(cue->event.target);
    }
    return (Reached){bit(target) | touched | missed, missed & ~touched};
}

static unsigned whole_side(const Battle *battle, int actor, Aim aim)
{
    unsigned side = 0;
    Range units = unit_side(actor, aim == AIM_ALLIES);
    for (int unit = units.low; unit <= units.high; unit++)
        side |= unit_stands(battle, unit) ? bit(unit) : 0;
    return aim == AIM_ALLIES || aim == AIM_ENEMIES ? side : 0;
}

static void start_show(Director *director, Cue *cue, Show show)
{
    Reel *reel = director->reel;
    show.seed = hash_number(reel->start.rng.key + reel->start.rng.rolls, cue - reel->cues);
    cue->show = show;
    cue->until = cue->at + show_duration(director->content, &show);
    reel->duration = max_int(reel->duration, cue->until);
}

static void place_action(Director *director, Cue *action)
{
    const Reel *reel = director->reel;
    const Event *event = &action->event;
    const Ability *ability = event_ability(director->content, event);
    action->at = director->now = director->free;
    if (ability) {
        const Style *style =
            style_of(director->content, event->kind == EVENT_CAST ? event->object : PLAIN_STYLE);
        Show show = {ability->effect,
                     event->actor,
                     style->effect_size,
                     style->effect_speed,
                     .targets = {bit(event->target)},
                     .aimed = bit(event->target)};
        unsigned side = whole_side(&director->battle, event->actor, ability->aim);
        for (const Cue *cue = action + 1;
             cue < reel->cues + reel->count && !event_is_action(&cue->event); cue++) {
            if (cue->event.kind != EVENT_LANDED || show.landings == SHOW_MAX_LANDINGS)
                continue;
            Reached reached = reached_after(reel, cue);
            show.missed[show.landings] = reached.missed;
            show.targets[show.landings++] = side | reached.struck;
        }
        start_show(director, action, show);
    }
    director->action = action;
    director->landing = 0;
    director->free = max_int(action->until, action->at + READING_MS);
}

static void place_landing(Director *director)
{
    const Cue *action = director->action;
    if (action && director->landing < action->show.landings)
        director->now =
            action->at + show_impact(director->content, &action->show, director->landing++);
}

/* The next action does not wait for the tail of a death or a reaction. */
static void place_aside(Director *director, Cue *cue, Id effect, int caster, unsigned targets)
{
    start_show(director, cue, (Show){effect, caster, .targets = {targets}});
    director->free = max_int(director->free, (cue->at + cue->until) / 2);
}

/* Holds the stage for a cue that is read rather than watched. */
static void place_pause(Director *director, Cue *cue, int length)
{
    cue->at = director->now = director->free;
    director->free = cue->until = cue->at + length;
}

static void place(Director *director, Cue *cue)
{
    const Content *content = director->content;
    const Event *event = &cue->event;
    cue->at = director->now;
    switch (event->kind) {
    case EVENT_BATTLE_BEGAN:
        place_pause(director, cue, event->detail == OPENING_EVEN ? ENTRANCE_MS : BANNER_MS);
        break;
    case EVENT_LANDED:
        place_landing(director);
        break;
    case EVENT_REACTED:
        place_aside(director, cue, reaction_of(content, event->subject)->effect,
                    director->action ? director->action->event.actor : event->target,
                    reached_after(director->reel, cue).struck);
        break;
    case EVENT_FELL:
        cue->at += FALLING_MS;
        if (!unit_is_wizard(event->target))
            place_aside(director, cue,
                        unit_creature(content, &director->battle.units[event->target])->death,
                        event->target, bit(event->target));
        break;
    case EVENT_TOKEN_GAINED:
        if (director->action)
            cue->at = max_int(director->action->until, director->action->at + FLIGHT_MS);
        break;
    case EVENT_TOKENS_FUSED:
        place_pause(director, cue, FLIGHT_MS);
        break;
    case EVENT_FAMILIAR_CAME:
        cue->at = director->free;
        break;
    case EVENT_TRANSFORMED:
        if (enemy_of(content, event->subject)->cry[0])
            place_pause(director, cue, CRY_MS);
        break;
    case EVENT_ROUND_ENDED:
        director->action = NULL;
        place_pause(director, cue, 0);
        break;
    case EVENT_BATTLE_ENDED:
        director->free = max_int(director->free, director->reel->duration);
        place_pause(director, cue, BANNER_MS);
        break;
    case EVENT_DAMAGED:
    case EVENT_SUFFERED:
    case EVENT_HEALED:
        director->free = max_int(director->free, cue->at + READING_MS);
        break;
    default:
        if (event_is_action(event))
            place_action(director, cue);
    }
}

void reel_load(Reel *reel, const Content *content, const Game *before, const Game *after,
               const EventList *events)
{
    reel_free(reel);
    const Event *began = events_find(events, EVENT_BATTLE_BEGAN);
    reel->content = content;
    reel->party = after->party;
    reel->start = began ? after->battle : before->battle;
    if (began)
        rewind_opening(&reel->start, before, events);
    else
        restore_last_order(&reel->start, events);
    reel->cues = memory_new(sizeof(Cue) * (size_t)(events->count + 1));
    for (int i = began ? (int)(began - events->items) : 0; i < events->count; i++) {
        reel->cues[reel->count++].event = events->items[i];
        if (events->items[i].kind == EVENT_BATTLE_ENDED)
            break;
    }
    Director director = {reel, content, .battle = reel->start};
    for (Cue *cue = reel->cues; cue < reel->cues + reel->count; cue++) {
        const Unit *target = &director.battle.units[max_int(cue->event.target, 0)];
        int life = target->life;
        place(&director, cue);
        apply(reel, &director.battle, &cue->event);
        cue->life_change = target->life - life;
    }
    reel->duration = max_int(reel->duration, director.free);
}

void reel_free(Reel *reel)
{
    free(reel->cues);
    *reel = (Reel){0};
}

void reel_battle_at(const Reel *reel, int time, Battle *battle)
{
    *battle = reel->start;
    for (int i = 0; i < reel->count; i++) {
        if (reel->cues[i].at <= time)
            apply(reel, battle, &reel->cues[i].event);
    }
}

int reel_draining(const Reel *reel, int time, int unit)
{
    int64_t life = 0;
    for (const Cue *cue = reel->cues; cue < reel->cues + reel->count; cue++) {
        int age = time - cue->at;
        if (cue->event.target == unit && cue->life_change < 0 && age >= 0 && age < DRAIN_MS)
            life -= (int64_t)cue->life_change * (DRAIN_MS - age) / DRAIN_MS;
    }
    return (int)life;
}

bool reel_has_action(const Reel *reel)
{
    for (int i = 0; i < reel->count; i++) {
        if (event_is_action(&reel->cues[i].event))
            return true;
    }
    return false;
}

const Cue *reel_action_at(const Reel *reel, int time)
{
    const Cue *action = NULL;
    for (const Cue *cue = reel->cues; cue < reel->cues + reel->count; cue++) {
        if (cue->at <= time && event_is_action(&cue->event))
            action = cue;
        else if (cue->at <= time && cue->event.kind == EVENT_ROUND_ENDED)
            action = NULL;
    }
    return action;
}
