#include "ui/battle/timeline.h"

#include "base/memory.h"
#include "battle/unit.h"
#include "game/orders.h"
#include "game/query.h"

#include <string.h>

enum { READING_MS = 300, FALLING_MS = 100, AFTERGLOW_MS = 160 };

/* The clocks that run while entries are placed. */
typedef struct {
    Timeline *timeline;
    const Content *content;
    const Battle *battle; /* as the entries placed so far leave it */
    const TimedEvent *action;
    int landing;
    int now;  /* when outcomes happen */
    int free; /* when the next action may begin */
} Scheduler;

bool timeline_wanted(const EventList *events)
{
    return events_find(events, EVENT_BATTLE_BEGAN) || events_find(events, EVENT_ROUND_ENDED) ||
           events_find(events, EVENT_BATTLE_ENDED);
}

static unsigned bit(int unit)
{
    return unit == NO_UNIT ? 0 : 1U << unit;
}

/* Whom the entries after `first` reach on its target's side, up to the next landing, reaction or
 * action. */
typedef struct {
    unsigned struck, missed;
} Reached;

static Reached reached_after(const Timeline *timeline, const TimedEvent *first)
{
    int target = first->event.target;
    unsigned touched = 0, missed = 0;
    for (const TimedEvent *entry = first + 1; entry < timeline->entries + timeline->count;
         entry++) {
        EventKind kind = entry->event.kind;
        if (kind == EVENT_LANDED || kind == EVENT_REACTED || kind == EVENT_ROUND_ENDED ||
            event_is_action(&entry->event))
            break;
        if (unit_is_wizard(entry->event.target) != unit_is_wizard(target))
            continue;
        if (kind == EVENT_MISSED)
            missed |= bit(entry->event.target);
        else if (kind == EVENT_DAMAGED || kind == EVENT_ABSORBED || kind == EVENT_HEALED)
            touched |= bit(entry->event.target);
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

static void start_show(Scheduler *scheduler, TimedEvent *entry, Show show)
{
    Timeline *timeline = scheduler->timeline;
    show.seed =
        hash_number(timeline->start.rng.key + timeline->start.rng.rolls, entry - timeline->entries);
    entry->show = show;
    entry->until = entry->at + show_duration(scheduler->content, &show);
    timeline->duration = max_int(timeline->duration, entry->until);
}

/* One of the effects that mark the turns of a fight. */
static void show_named(Scheduler *scheduler, TimedEvent *entry, const char *id, unsigned targets)
{
    Id effect = content_find(scheduler->content, KIND_EFFECT, id);
    if (targets)
        start_show(scheduler, entry, (Show){effect, __builtin_ctz(targets), .targets = {targets}});
}

/* A forged spell plays the effect of each of its parents, on whomever that parent reaches. */
static void show_parents(Show *show, const Scheduler *scheduler, const Spell *spell)
{
    for (int i = 0; i < min_int(spell->parents.count, SHOW_MAX_EFFECTS); i++) {
        const Ability *parent = &spell_of(scheduler->content, spell->parents.items[i])->ability;
        *(i ? &show->followers[i - 1] : &show->effect) = parent->effect;
        unsigned side = whole_side(scheduler->battle, show->caster, parent->aim);
        if (parent->aim != spell->ability.aim)
            show->instead[i] = side ? side : bit(show->caster);
    }
}

static void place_action(Scheduler *scheduler, TimedEvent *action)
{
    const Timeline *timeline = scheduler->timeline;
    const Event *event = &action->event;
    const Ability *ability = event_ability(scheduler->content, event);
    action->at = scheduler->now = scheduler->free;
    if (ability) {
        const Style *style =
            style_of(scheduler->content, event->kind == EVENT_CAST ? event->object : PLAIN_STYLE);
        Show show = {ability->effect,
                     event->actor,
                     style->effect_size,
                     style->effect_speed,
                     .targets = {bit(event->target)},
                     .aimed = bit(event->target)};
        if (event->kind == EVENT_CAST)
            show_parents(&show, scheduler, spell_of(scheduler->content, event->subject));
        unsigned side = whole_side(scheduler->battle, event->actor, ability->aim);
        for (const TimedEvent *entry = action + 1;
             entry < timeline->entries + timeline->count && !event_is_action(&entry->event);
             entry++) {
            if (entry->event.kind != EVENT_LANDED || show.landings == SHOW_MAX_LANDINGS)
                continue;
            Reached reached = reached_after(timeline, entry);
            show.missed[show.landings] = reached.missed;
            show.targets[show.landings++] = side | reached.struck;
        }
        start_show(scheduler, action, show);
    } else if (event->kind == EVENT_GUARDED) {
        show_named(scheduler, action, "brace", bit(event->actor));
    }
    scheduler->action = action;
    scheduler->landing = 0;
    scheduler->free = max_int(action->until, action->at + READING_MS);
}

static void place_landing(Scheduler *scheduler)
{
    const TimedEvent *action = scheduler->action;
    if (action && scheduler->landing < action->show.landings)
        scheduler->now =
            action->at + show_impact(scheduler->content, &action->show, scheduler->landing++);
}

/* The next action does not wait for the tail of a reaction. */
static void place_aside(Scheduler *scheduler, TimedEvent *entry, Id effect, int caster,
                        unsigned targets)
{
    start_show(scheduler, entry,
               (Show){effect, caster, .targets = {targets}, .aimed = bit(entry->event.target)});
    scheduler->free = max_int(scheduler->free, (entry->at + entry->until) / 2);
}

/* A death starts as the blow dies away, and is over before the next action. */
static void place_death(Scheduler *scheduler, TimedEvent *entry, Id effect)
{
    int unit = entry->event.target;
    if (scheduler->action)
        entry->at = max_int(entry->at, scheduler->action->until - AFTERGLOW_MS);
    start_show(scheduler, entry, (Show){effect, unit, .targets = {bit(unit)}});
    scheduler->free = max_int(scheduler->free, entry->until);
}

/* Holds the stage for an entry that is read rather than watched. */
static void place_pause(Scheduler *scheduler, TimedEvent *entry, int length)
{
    entry->at = scheduler->now = scheduler->free;
    scheduler->free = entry->until = entry->at + length;
}

/* The cry stays up for longer than the effect plays. */
static void place_transformation(Scheduler *scheduler, TimedEvent *entry)
{
    place_pause(scheduler, entry, CRY_MS);
    int until = entry->until;
    show_named(scheduler, entry, "transformation", bit(entry->event.target));
    entry->until = max_int(entry->until, until);
}

static void place(Scheduler *scheduler, TimedEvent *entry)
{
    const Content *content = scheduler->content;
    const Event *event = &entry->event;
    entry->at = scheduler->now;
    switch (event->kind) {
    case EVENT_BATTLE_BEGAN:
        place_pause(scheduler, entry, event->detail == OPENING_EVEN ? ENTRANCE_MS : BANNER_MS);
        break;
    case EVENT_LANDED:
        place_landing(scheduler);
        break;
    case EVENT_REACTED:
        place_aside(scheduler, entry, reaction_of(content, event->subject)->effect,
                    scheduler->action ? scheduler->action->event.actor : event->target,
                    reached_after(scheduler->timeline, entry).struck);
        break;
    case EVENT_FELL:
        entry->at += FALLING_MS;
        if (unit_is_wizard(event->target))
            show_named(scheduler, entry, "downfall", bit(event->target));
        else
            place_death(scheduler, entry,
                        unit_creature(content, &scheduler->battle->units[event->target])->death);
        break;
    case EVENT_TOKEN_GAINED:
        if (scheduler->action)
            entry->at = max_int(scheduler->action->until, scheduler->action->at + FLIGHT_MS);
        break;
    case EVENT_TOKENS_FUSED:
        place_pause(scheduler, entry, FLIGHT_MS);
        break;
    case EVENT_FAMILIAR_CAME:
        entry->at = scheduler->free;
        break;
    case EVENT_TRANSFORMED:
        if (enemy_of(content, event->subject)->cry[0])
            place_transformation(scheduler, entry);
        break;
    case EVENT_SUMMONED:
        show_named(scheduler, entry, "arrival", bit(event->target));
        break;
    case EVENT_ROUND_ENDED:
        scheduler->action = NULL;
        place_pause(scheduler, entry, 0);
        break;
    case EVENT_BATTLE_ENDED:
        scheduler->free = max_int(scheduler->free, scheduler->timeline->duration);
        place_pause(scheduler, entry, BANNER_MS);
        if (event->detail == BATTLE_WON)
            show_named(scheduler, entry, "victory", whole_side(scheduler->battle, 0, AIM_ALLIES));
        break;
    case EVENT_DAMAGED:
    case EVENT_SUFFERED:
    case EVENT_HEALED:
        scheduler->free = max_int(scheduler->free, entry->at + READING_MS);
        break;
    default:
        if (event_is_action(event))
            place_action(scheduler, entry);
    }
}

/* With the order that set the round off, or with the enemies on stage. */
static Battle first_moment(const Timeline *timeline, const Session *session)
{
    if (timeline->count && timeline->entries->event.kind == EVENT_BATTLE_BEGAN) {
        Battle battle = *timeline->entries[timeline->count > 1].battle;
        battle.round = max_int(battle.round, 1);
        return battle;
    }
    Battle battle = session->before.battle;
    FightView view = game_fight(&session->before, session->content);
    Order order = order_of_command(&session->command);
    if (order.kind != ORDER_NONE && !battle_check_order(&view, session->command.wizard, &order))
        battle_give_order(&battle, session->command.wizard, order);
    return battle;
}

void timeline_open(Timeline *timeline, const Session *session)
{
    timeline_free(timeline);
    const EventList *events = &session->events;
    const Event *began = events_find(events, EVENT_BATTLE_BEGAN);
    timeline->moments =
        round_moments(session->content, &session->before, session->command, &session->game, events);
    timeline->entries = memory_new(sizeof(TimedEvent) * (size_t)(events->count + 1));
    for (int i = began ? (int)(began - events->items) : 0; i < events->count; i++) {
        timeline->entries[timeline->count++] =
            (TimedEvent){events->items[i], .battle = &timeline->moments[i]};
        if (events->items[i].kind == EVENT_BATTLE_ENDED)
            break;
    }
    timeline->start = first_moment(timeline, session);
    if (began)
        timeline->entries->battle = &timeline->start;
    Scheduler scheduler = {timeline, session->content, .battle = &timeline->start};
    for (TimedEvent *entry = timeline->entries; entry < timeline->entries + timeline->count;
         entry++) {
        int target = max_int(entry->event.target, 0);
        place(&scheduler, entry);
        entry->life_change =
            entry->battle->units[target].life - scheduler.battle->units[target].life;
        scheduler.battle = entry->battle;
    }
    timeline->duration = max_int(timeline->duration, scheduler.free);
}

void timeline_free(Timeline *timeline)
{
    free(timeline->entries);
    free(timeline->moments);
    *timeline = (Timeline){0};
}

/* A token lands, and a fighter falls, later than the events after them are shown. So each entry
 * whose time has come brings in only the parts that it changed. */
void timeline_battle_at(const Timeline *timeline, int time, Battle *shown)
{
    const Battle *last = &timeline->start;
    unsigned acted = 0;
    *shown = *last;
    for (int i = 0; i < timeline->count; last = timeline->entries[i++].battle) {
        const TimedEvent *entry = &timeline->entries[i];
        const Battle *next = entry->battle;
        if (entry->at > time)
            continue;
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            if (memcmp(&last->units[unit], &next->units[unit], sizeof(Unit)) != 0)
                shown->units[unit] = next->units[unit];
        }
        if (memcmp(last->rack, next->rack, sizeof next->rack) != 0)
            memcpy(shown->rack, next->rack, sizeof next->rack);
        shown->round = max_int(shown->round, next->round);
        if (event_is_action(&entry->event) && entry->event.kind != EVENT_FAMILIAR_ACTED)
            acted |= bit(entry->event.actor);
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (acted & bit(unit))
            shown->units[unit].order = (Order){0};
    }
}

int timeline_draining(const Timeline *timeline, int time, int unit)
{
    int64_t life = 0;
    for (const TimedEvent *entry = timeline->entries; entry < timeline->entries + timeline->count;
         entry++) {
        int age = time - entry->at;
        if (entry->event.target == unit && entry->life_change < 0 && age >= 0 && age < DRAIN_MS)
            life -= (int64_t)entry->life_change * (DRAIN_MS - age) / DRAIN_MS;
    }
    return (int)life;
}

bool timeline_has_action(const Timeline *timeline)
{
    for (int i = 0; i < timeline->count; i++) {
        if (event_is_action(&timeline->entries[i].event))
            return true;
    }
    return false;
}

const TimedEvent *timeline_action_at(const Timeline *timeline, int time)
{
    const TimedEvent *action = NULL;
    for (const TimedEvent *entry = timeline->entries; entry < timeline->entries + timeline->count;
         entry++) {
        if (entry->at <= time && event_is_action(&entry->event))
            action = entry;
        else if (entry->at <= time && entry->event.kind == EVENT_ROUND_ENDED)
            action = NULL;
    }
    return action;
}
