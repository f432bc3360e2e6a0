#include "view/recap.h"

#include "battle/unit.h"
#include "game/message.h"
#include "game/query.h"
#include "view/round.h"
#include "view/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEEDS = 11 + UNIT_MAX_CONDITIONS };

/* What some events did to one unit, added up. */
typedef struct {
    int lost, hits, misses, blocked, warded, soaked, healed;
    int mana;         /* given or drained; not what it paid or regained */
    Id suffered_from; /* a status, when that was the main cause */
    Id gained[UNIT_MAX_CONDITIONS], lessened, resisted;
    const char *struck_by; /* when that was not the one whose action it is */
    /* The charms behind each of those, behind all its healing, and behind `charmed` of its loss. */
    Id gained_by[UNIT_MAX_CONDITIONS], healed_by, hurt_by;
    int charmed;
    bool is_backlash; /* it is on the side of whoever acted */
    bool is_repaid;   /* a foe hurt by a wizard in its own turn, as by thorns */
    bool was_away, interrupted, guard_broken, fell, revived, summoned;
} Befallen;

/* The same as verbs, to follow one name or several. */
typedef struct {
    struct {
        const char *one, *several;
        Words rest;
        Rgb color;
        bool is_stressed;
    } items[MOST_DEEDS];
    int count;
} Deeds;

Passage passage_at(const EventList *events, int first)
{
    Passage passage = {events->items + first, 1};
    while (first + passage.count < events->count &&
           !event_starts_passage(&passage.items[passage.count]))
        passage.count++;
    return passage;
}

static void note_gain(Befallen *outcome, const Content *content, const Event *event)
{
    for (int i = 0; i < UNIT_MAX_CONDITIONS && !status_is_aftermath(content, event->subject); i++) {
        if (outcome->gained[i] == event->subject)
            return;
        if (!outcome->gained[i]) {
            outcome->gained[i] = event->subject;
            outcome->gained_by[i] = event->object;
            return;
        }
    }
}

static int add_capped(int sum, int amount)
{
    return clamp_int(sum + clamp_int(amount, 0, MOST_LIFE), 0, MOST_LIFE);
}

/* False for an event that a Befallen has no place for. */
static bool outcome_add(Befallen outcomes[UNIT_COUNT], const Content *content, const Event *event)
{
    if (!event_spec(event->kind)->target || event->target == NO_UNIT)
        return false;
    Befallen *it = &outcomes[event->target];
    switch (event->kind) {
    case EVENT_DAMAGED:
    case EVENT_SUFFERED:
        /* What blows itself up has taken no more than it had. */
        if (event->kind == EVENT_DAMAGED && event->actor == event->target && !event->extra)
            return true;
        if (event->kind == EVENT_DAMAGED || event->amount > it->lost)
            it->suffered_from = event->kind == EVENT_SUFFERED ? event->subject : 0;
        it->hurt_by = it->hurt_by ? it->hurt_by : event->object;
        if (event->object && event->object == it->hurt_by)
            it->charmed = add_capped(it->charmed, event->amount);
        it->hits++;
        it->lost = add_capped(it->lost, event->amount);
        return true;
    case EVENT_HEALED:
        it->healed_by = !it->healed || it->healed_by == event->object ? event->object : 0;
        it->healed = add_capped(it->healed, event->amount);
        return true;
    case EVENT_MANA_CHANGED:
        if (message_for(content, event))
            it->mana = clamp_int(it->mana + clamp_int(event->amount, -MOST_MANA, MOST_MANA),
                                 -MOST_MANA, MOST_MANA);
        return true;
    case EVENT_MISSED:
        it->was_away = event->detail == MISS_AWAY;
        return ++it->misses;
    case EVENT_ABSORBED:
        if (status_of(content, event->subject)->traits & TRAIT_SHIELDS)
            it->soaked = add_capped(it->soaked, event->amount);
        else
            it->warded++;
        return ++it->blocked;
    case EVENT_STATUS_GAINED:
        note_gain(it, content, event);
        return true;
    case EVENT_STATUS_LOST:
        it->guard_broken |= event_breaks_guard(event);
        it->lessened = event->detail == LOSS_LESSENED ? event->subject : it->lessened;
        return true;
    case EVENT_RESISTED:
        it->resisted = event->subject;
        return true;
    case EVENT_INTERRUPTED:
        return it->interrupted = true;
    case EVENT_FELL:
        return it->fell = true;
    case EVENT_REVIVED:
        return it->revived = true;
    case EVENT_SUMMONED:
        return it->summoned = true;
    default:
        return false;
    }
}

bool event_is_news(const Content *content, const Event *event)
{
    Befallen ignored[UNIT_COUNT] = {0};
    return !event_is_action(event) && event->kind != EVENT_REACTED &&
           !outcome_add(ignored, content, event) && message_for(content, event);
}

static void add(const Recap *recap, Rgb color, const char *text)
{
    recap->add(recap->context, color, false, text);
}

static void add_name(const Recap *recap, int unit)
{
    const Creature *creature = unit_creature(recap->content, &recap->game->battle.units[unit]);
    FightView fight = game_fight(recap->game, recap->content);
    Words name = unit_words(&fight, unit);
    if (unit_is_wizard(unit))
        add(recap, creature->color, name.text);
    else if (recap->detail < RECAP_FULL)
        add(recap, THEME_TEXT,
            name.text + strnlen(name.text, (size_t)(short_name(creature->name) - creature->name)));
    else
        add(recap, THEME_TEXT, name.text);
}

static void add_action(const Recap *recap, const Event *event)
{
    const Content *content = recap->content;
    const Ability *ability = event_ability(content, event);
    if (event->kind == EVENT_FAMILIAR_ACTED) {
        add(recap, THEME_HINT, familiar_of(content, event->object)->name);
        return;
    }
    add_name(recap, event->actor);
    FightView fight = game_fight(recap->game, content);
    const char *owns = possessive_of(unit_words(&fight, event->actor).text);
    Words words = {" guards"};
    if (event->kind == EVENT_SKIPPED)
        words = words_of(" loses a turn (%s)", status_of(content, event->subject)->name);
    else if (event->kind == EVENT_CAST && event->object != PLAIN_STYLE &&
             recap->detail == RECAP_FULL)
        words = words_of("%s %s %s", owns, style_of(content, event->object)->name, ability->name);
    else if (ability)
        words = words_of("%s %s", owns, ability->name);
    add(recap, event->kind == EVENT_WELDED ? THEME_WELD : THEME_DIM, words.text);
}

static Rgb wound_color(int unit)
{
    return unit_is_wizard(unit) ? THEME_BAD : THEME_BRIGHT;
}

static void add_deed(Deeds *deeds, Rgb color, const char *one, const char *several, Words rest)
{
    deeds->items[deeds->count].one = one;
    deeds->items[deeds->count].several = several;
    deeds->items[deeds->count].rest = rest;
    deeds->items[deeds->count++].color = color;
}

static void stress_last(Deeds *deeds)
{
    deeds->items[deeds->count - 1].is_stressed = true;
}

/* " (Snowball)", where there is room. */
static Words cause_words(const Recap *recap, Id charm)
{
    return charm && recap->detail >= RECAP_BRIEF
               ? words_of(" (%s)", charm_of(recap->content, charm)->name)
               : (Words){""};
}

static void list_wound(Deeds *deeds, const Recap *recap, const Befallen *it, int unit)
{
    if (!it->lost && it->soaked) {
        add_deed(deeds, THEME_MANA, "loses", "lose", words_of(" %d of shield", it->soaked));
        return;
    }
    if (!it->lost) {
        if (it->blocked && it->misses) {
            add_deed(deeds, THEME_WARNING, "blocks", "block",
                     words_of(" %s", count_words(it->blocked, "hit").text));
            add_deed(deeds, THEME_WARNING, "dodges", "dodge", words_of(" %d", it->misses));
        } else if (it->blocked)
            add_deed(deeds, THEME_WARNING, "blocks", "block",
                     it->blocked > 1 ? words_of(" %d hits", it->blocked)
                                     : words_of(it->is_backlash ? " a backlash" : " it"));
        else if (it->hits)
            add_deed(deeds, THEME_WARNING, "is", "are", (Words){" unhurt"});
        else if (it->was_away)
            add_deed(deeds, THEME_WARNING, "is", "are", (Words){" out of reach"});
        else if (it->misses)
            add_deed(deeds, THEME_WARNING, "dodges", "dodge", (Words){""});
        return;
    }
    if (it->warded && recap->detail >= RECAP_BRIEF)
        add_deed(deeds, THEME_WARNING, "blocks", "block",
                 words_of(" %s", count_words(it->warded, "hit").text));
    Words amount = words_of(" %d", it->lost);
    if (it->suffered_from && (recap->detail >= RECAP_BRIEF || it->fell))
        amount = words_of(" %d (%s)", it->lost, status_of(recap->content, it->suffered_from)->name);
    else if (it->misses && recap->detail > RECAP_BARE)
        amount = words_of(" %d (%s missed)", it->lost, count_words(it->misses, "cast").text);
    else if (it->struck_by && recap->detail >= RECAP_BRIEF)
        amount = words_of(" %d (from %s)", it->lost, it->struck_by);
    else if (it->charmed == it->lost)
        amount = words_of(" %d%s", it->lost, cause_words(recap, it->hurt_by).text);
    else if (it->charmed && recap->detail >= RECAP_BRIEF)
        amount = words_of(" %d (%d from %s)", it->lost, it->charmed,
                          charm_of(recap->content, it->hurt_by)->name);
    else if (it->is_repaid)
        amount = words_of(" %d back", it->lost);
    add_deed(deeds, wound_color(unit), "takes", "take", amount);
    stress_last(deeds);
}

static void list_deeds(Deeds *deeds, const Recap *recap, const Befallen *it, int unit)
{
    if (it->summoned)
        add_deed(deeds, THEME_WARNING, "joins", "join", (Words){" in"});
    if (it->revived)
        add_deed(deeds, THEME_GOOD, "gets", "get", (Words){" up"});
    if (it->guard_broken && !it->fell)
        add_deed(deeds, THEME_WARNING, "loses its", "lose their", (Words){" guard"});
    list_wound(deeds, recap, it, unit);
    if (it->healed)
        add_deed(deeds, THEME_GOOD, "heals", "heal",
                 words_of(" %d%s", it->healed, cause_words(recap, it->healed_by).text));
    if (it->mana && recap->detail >= RECAP_BRIEF)
        add_deed(deeds, THEME_MANA, it->mana > 0 ? "gains" : "loses",
                 it->mana > 0 ? "gain" : "lose", words_of(" %d mana", abs(it->mana)));
    if (it->fell) {
        add_deed(deeds, THEME_WARNING, "falls", "fall", (Words){""});
        stress_last(deeds);
        return;
    }
    if (it->interrupted)
        add_deed(deeds, THEME_WARNING, "is", "are", (Words){" interrupted"});
    /* An interruption has no status, so its event names the one that withstood it. */
    const Status *resisted = status_of(recap->content, it->resisted);
    bool was_steady = resisted->traits & TRAIT_STEADY;
    if (was_steady)
        add_deed(deeds, THEME_WARNING, "resists", "resist",
                 words_of(" interruption (%s)", resisted->name));
    if (recap->detail < RECAP_BRIEF && deeds->count)
        return;
    bool has_other_news = deeds->count;
    for (int i = 0, told = 0; i < UNIT_MAX_CONDITIONS && it->gained[i]; i++) {
        if ((has_other_news || it->gained_by[i]) &&
            unit_condition(&recap->before->units[unit], it->gained[i]))
            continue;
        const Status *status = status_of(recap->content, it->gained[i]);
        bool is_guard = it->gained[i] == rules_of(recap->content)->guard_status;
        add_deed(deeds, status->color, told ? "" : "is ", told ? "" : "are ",
                 words_of("%s%s%s", is_guard ? "on " : "", status->name,
                          cause_words(recap, it->gained_by[i]).text));
        told++;
    }
    if (it->lessened)
        add_deed(deeds, THEME_GOOD, "is", "are",
                 words_of(" less %s", status_of(recap->content, it->lessened)->name));
    if (it->resisted && !was_steady)
        add_deed(deeds, THEME_WARNING, "resists", "resist", words_of(" being %s", resisted->name));
}

static bool deeds_match(const Deeds *a, const Deeds *b)
{
    bool match = a->count == b->count;
    for (int i = 0; match && i < a->count; i++)
        match = strcmp(a->items[i].one, b->items[i].one) == 0 &&
                strcmp(a->items[i].rest.text, b->items[i].rest.text) == 0;
    return match;
}

static void begin_clause(const Recap *recap, int *clauses)
{
    add(recap, THEME_DIM, (*clauses)++ ? "; " : ": ");
}

static void add_crowd(const Recap *recap, int unit, int count)
{
    add(recap, THEME_TEXT, words_of(unit_is_wizard(unit) ? "%d wizards" : "%d foes", count).text);
}

/* Tells a side's wounds as one, if several were hurt, and takes them out of the outcomes. */
static void pool_wounds(const Recap *recap, Befallen outcomes[UNIT_COUNT], Range side, int *clauses)
{
    int hurt = 0, lost = 0;
    for (int unit = side.low; unit <= side.high; unit++) {
        hurt += outcomes[unit].lost > 0;
        lost += outcomes[unit].lost;
    }
    if (hurt < 2)
        return;
    begin_clause(recap, clauses);
    add_crowd(recap, side.low, hurt);
    recap->add(recap->context, wound_color(side.low), true, words_of(" take %d in all", lost).text);
    for (int unit = side.low; unit <= side.high; unit++)
        outcomes[unit] = (Befallen){.fell = outcomes[unit].fell};
}

/* Those to whom the same befell are named together, or counted if that is all who took part. */
static void add_side(const Recap *recap, Befallen outcomes[UNIT_COUNT], Range side, int *clauses)
{
    if (recap->detail == RECAP_BARE)
        pool_wounds(recap, outcomes, side, clauses);
    Deeds deeds[UNIT_COUNT];
    int present = 0;
    for (int unit = side.low; unit <= side.high; unit++) {
        memset(&deeds[unit], 0, sizeof deeds[unit]);
        list_deeds(&deeds[unit], recap, &outcomes[unit], unit);
        present += deeds[unit].count || unit_stands(&recap->game->battle, unit);
    }
    for (int unit = side.low; unit <= side.high; unit++) {
        const Deeds *shared = &deeds[unit];
        int alike[UNIT_COUNT], count = 0;
        for (int other = unit; shared->count && other <= side.high; other++) {
            if (deeds_match(shared, &deeds[other]))
                alike[count++] = other;
        }
        if (!count)
            continue;
        begin_clause(recap, clauses);
        bool counted =
            count > 1 && (recap->detail <= RECAP_TERSE || (count > 2 && count == present));
        if (counted)
            add_crowd(recap, unit, count);
        for (int i = 0; !counted && i < count; i++) {
            add(recap, THEME_DIM, list_joint(i, count));
            add_name(recap, alike[i]);
        }
        for (int i = 0; i < shared->count; i++) {
            add(recap, THEME_DIM, i ? list_joint(i, shared->count) : " ");
            recap->add(recap->context, shared->items[i].color, shared->items[i].is_stressed,
                       words_of("%s%s", count > 1 ? shared->items[i].several : shared->items[i].one,
                                shared->items[i].rest.text)
                           .text);
        }
        while (count-- > 1)
            deeds[alike[count]].count = 0;
    }
}

/* The guard itself and its mana, which "guards" has said. */
static bool goes_with_guarding(const Content *content, const Event *first, const Event *event)
{
    return first->kind == EVENT_GUARDED && (event == first || event->kind == EVENT_MANA_CHANGED ||
                                            (event->kind == EVENT_STATUS_GAINED &&
                                             event->subject == rules_of(content)->guard_status));
}

bool passage_is_bare_guard(const Content *content, Passage passage)
{
    FOR_EACH (event, passage) {
        if (!goes_with_guarding(content, passage.items, event))
            return false;
    }
    return true;
}

bool recap_write_outcomes(const Recap *recap, Passage passage)
{
    const Event *first = passage.items;
    Befallen outcomes[UNIT_COUNT] = {0};
    for (int unit = 0; event_is_action(first) && unit < UNIT_COUNT; unit++)
        outcomes[unit].is_backlash = unit_is_wizard(unit) == unit_is_wizard(first->actor);
    FOR_EACH (event, passage) {
        if (!goes_with_guarding(recap->content, first, event))
            outcome_add(outcomes, recap->content, event);
        if (event->kind == EVENT_DAMAGED && event->target >= FIRST_ENEMY &&
            outcomes[event->target].is_backlash && event->actor != NO_UNIT &&
            unit_is_wizard(event->actor))
            outcomes[event->target].is_repaid = true;
        if (event->kind == EVENT_DAMAGED && event->target != NO_UNIT &&
            unit_is_wizard(event->target) && outcomes[event->target].is_backlash &&
            event->actor >= FIRST_ENEMY)
            outcomes[event->target].struck_by =
                unit_creature(recap->content, &recap->game->battle.units[event->actor])->name;
    }
    int clauses = 0;
    /* A blow is told before any retort to it. */
    int actor = event_is_action(first) ? first->actor : 0;
    add_side(recap, outcomes, unit_side(actor, false), &clauses);
    add_side(recap, outcomes, unit_side(actor, true), &clauses);
    Id last = 0;
    FOR_EACH (event, passage) {
        if (event->kind != EVENT_REACTED || event->subject == last)
            continue;
        add(recap, THEME_DIM, last ? " " : ". ");
        last = event->subject;
        recap->add(recap->context, THEME_WELD, true,
                   words_of("%s!", reaction_of(recap->content, last)->name).text);
    }
    return clauses;
}

bool recap_write(const Recap *recap, Passage passage)
{
    const Event *first = passage.items;
    if (event_is_action(first))
        add_action(recap, first);
    else
        add(recap, THEME_DIM, first->kind == EVENT_ROUND_ENDED ? "Afterwards" : "At once");
    return recap_write_outcomes(recap, passage) ||
           (event_is_action(first) && first->kind != EVENT_FAMILIAR_ACTED);
}
