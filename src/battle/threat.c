#include "battle/threat.h"

#include "battle/action.h"
#include "battle/order.h"
#include "battle/rack.h"

const char *const answer_names[] = {"interrupt", "kill", "guard", "stun", "ward", "weaken", NULL};

/* Percents: of a wizard's life, of the party's, and of the harm that an answer may leave. */
enum { HEAVY_BLOW = 30, HEAVY_SWEEP = 17, ANSWERED = 65 };
enum { CHANCE_PER_MANA = 10, CATCH_PRICE = MOST_MANA / 2 };

/* How one enemy's turn went. */
typedef struct {
    int harm[PARTY_SIZE], total;
    int mended; /* on its own side */
    bool fells, upsets, afflicts;
    Unit enemy; /* as its turn came */
    bool is_held, has_intent;
} Trial;

static bool upsets_the_plan(const Content *content, const Ability *move, const Event *event)
{
    if (event->kind == EVENT_STATUS_GAINED)
        return status_of(content, event->subject)->traits & TRAIT_SKIPS;
    if (event->kind == EVENT_HEALED)
        return verbs_include(move->verbs, VERB_HEAL) || !aim_is_hostile(move->aim);
    return event->kind == EVENT_SUMMONED || event->kind == EVENT_TOKEN_TAKEN ||
           event->kind == EVENT_TOKEN_GAINED;
}

static void read_events(Trial *trial, const Content *content, const Ability *move,
                        const EventList *events)
{
    FOR_EACH (event, *events) {
        trial->upsets |= upsets_the_plan(content, move, event);
        if (!unit_is_wizard(event->target)) {
            trial->mended += event->kind == EVENT_HEALED ? event->amount : 0;
            continue;
        }
        unsigned traits =
            event->kind == EVENT_STATUS_GAINED ? status_of(content, event->subject)->traits : 0;
        bool dooms = traits & TRAIT_BURSTS;
        trial->afflicts |= (traits & TRAIT_HARMFUL) != 0;
        int harm = event->kind == EVENT_DAMAGED ? event->amount : dooms ? event->extra : 0;
        trial->harm[event->target] += harm;
        trial->total += harm;
        trial->fells |= event->kind == EVENT_FELL;
    }
}

/* Gives these orders to those of the wizards who wait, and plays up to the enemy's turn. Returns
 * how many are left to act, whom it puts in `rest`. */
static int play_up_to(const Fight *fight, const FightView *view, int enemy,
                      const Order orders[PARTY_SIZE], int rest[UNIT_COUNT])
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (orders[wizard].kind && battle_awaits(view, wizard))
            battle_give_order(fight->battle, wizard, orders[wizard]);
    }
    int units[UNIT_COUNT], count = round_open(fight, units), turn = 0, left = 0;
    for (; turn < count && units[turn] != enemy; turn++)
        action_take_turn(fight, units[turn]);
    while (++turn < count)
        rest[left++] = units[turn];
    return left;
}

static Trial try_turn(const FightView *view, int enemy, const Order orders[PARTY_SIZE],
                      EventList *events)
{
    Battle battle = *view->battle;
    Party party = *view->party;
    Fight fight = {&battle, &party, view->content, .luck = LUCK_MEAN, .gear = view->gear};
    int rest[UNIT_COUNT];
    play_up_to(&fight, view, enemy, orders, rest);

    const Unit *unit = &battle.units[enemy];
    Trial trial = {.enemy = *unit,
                   .is_held = unit_trait(view->content, unit, TRAIT_SKIPS),
                   .has_intent = unit->order.kind != ORDER_NONE};
    events->count = 0;
    fight.events = events;
    action_obey(&fight, enemy);
    read_events(&trial, view->content,
                order_ability(view->content, &view->battle->units[enemy].order), events);
    return trial;
}

/* NO_UNIT when the blow is no great matter. */
static int victim_of(const FightView *view, const Trial *trial)
{
    int victim = 0, party_life = 0;
    bool is_heavy = trial->fells;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        int most = unit_stat(view, wizard, STAT_LIFE);
        party_life += most;
        is_heavy |= trial->harm[wizard] >= percent_of(most, HEAVY_BLOW);
        victim = trial->harm[wizard] > trial->harm[victim] ? wizard : victim;
    }
    return is_heavy || trial->total >= percent_of(party_life, HEAVY_SWEEP) ? victim : NO_UNIT;
}

typedef struct {
    const FightView *view;
    Threat *threat;
    Trial unanswered;
    int prices[ANSWER_COUNT];
    /* What takes most from it in time, for each wizard; at most one weld and one forged. */
    Order hardest[PARTY_SIZE];
    int dents[PARTY_SIZE];
    EventList *events;
    bool vets;
} Search;

/* How the round goes when the enemy's blow lands in full. */
typedef struct {
    bool fells, victim_falls;
    int chance; /* that it lands on its victim */
} Landing;

static Landing try_landing(const Search *search, const Order orders[PARTY_SIZE])
{
    const FightView *view = search->view;
    int enemy = search->threat->unit, victim = search->threat->victim, rest[UNIT_COUNT];
    Battle battle = *view->battle;
    Party party = *view->party;
    Fight fight = {&battle, &party, view->content, .luck = LUCK_MEAN, .gear = view->gear};
    int left = play_up_to(&fight, view, enemy, orders, rest);
    Landing landing = {0};
    if (battle.units[enemy].order.kind == ORDER_MOVE) {
        const FightView then = view_of(&fight);
        const Action blow = action_of(&then, enemy, &battle.units[enemy].order);
        landing.chance = action_hit_chance(&blow, victim);
    }
    search->events->count = 0;
    fight.events = search->events;
    fight.luck = LUCK_WORST;
    action_take_turn(&fight, enemy);
    FOR_EACH (event, *search->events)
        landing.fells |= event->kind == EVENT_FELL && unit_is_wizard(event->target);
    fight.events = NULL;
    bool stood = unit_stands(&battle, victim);
    for (int i = 0; i < left; i++) {
        fight.luck = unit_is_wizard(rest[i]) ? LUCK_MEAN : LUCK_WORST;
        action_take_turn(&fight, rest[i]);
    }
    landing.victim_falls = stood && !unit_stands(&battle, victim);
    return landing;
}

static Catch catch_of(const Search *search, AnswerKind kind, const Order orders[PARTY_SIZE])
{
    if (!search->vets || search->threat->victim == NO_UNIT)
        return CATCH_NONE;
    Landing landing = try_landing(search, orders);
    if (landing.fells)
        return landing.chance < try_landing(search, (Order[PARTY_SIZE]){{0}}).chance ? CATCH_LUCK
                                                                                     : CATCH_FATAL;
    /* Only a defence reads as a promise that its wizard will live. */
    return landing.victim_falls && (kind == ANSWER_GUARD || kind == ANSWER_WARD) ? CATCH_OTHERS
                                                                                 : CATCH_NONE;
}

static AnswerKind kind_of(const Trial *trial, const Ability *ability)
{
    if (!ability)
        return ANSWER_GUARD;
    if (!trial->enemy.life)
        return ANSWER_KILL;
    if (trial->is_held || !trial->has_intent)
        return trial->is_held ? ANSWER_STUN : ANSWER_INTERRUPT;
    return aim_is_hostile(ability->aim) ? ANSWER_WEAKEN : ANSWER_WARD;
}

/* A guard cannot halve a blow that falls on all three, and is named if it spares its own wizard. */
static bool is_answered(const Search *search, const Trial *trial, int wizard, bool guards)
{
    const Trial *before = &search->unanswered;
    if (search->threat->victim == NO_UNIT)
        return !trial->upsets && !trial->afflicts;
    if (guards && trial->total < before->total && !trial->fells &&
        trial->harm[wizard] <= percent_of(before->harm[wizard], ANSWERED))
        return true;
    return trial->total <= percent_of(before->total, ANSWERED) && !trial->fells;
}

/* The newest of those that take from its blows. */
static Id new_ill(const Search *search, const Trial *trial)
{
    Id ill = 0;
    for (int i = 0; i < UNIT_MAX_CONDITIONS && trial->enemy.conditions[i].status; i++) {
        Id status = trial->enemy.conditions[i].status;
        const Perks *perks = &status_of(search->view->content, status)->perks;
        if (!unit_condition(&search->unanswered.enemy, status) &&
            perks_sum(perks, PERK_ACCURACY, NULL) + perks_sum(perks, PERK_DAMAGE, NULL) < 0)
            ill = status;
    }
    return ill;
}

static int substance(const Content *content, const Unit *unit)
{
    const Condition *shield = unit_trait(content, unit, TRAIT_SHIELDS);
    return unit->life + (shield ? shield->power : 0);
}

static void note_dent(Search *search, int wizard, Order order, const Trial *trial)
{
    const Content *content = search->view->content;
    int dent = substance(content, &search->unanswered.enemy) - substance(content, &trial->enemy);
    bool is_free = order.kind != ORDER_USE;
    for (const Order *other = search->hardest; other < search->hardest + wizard; other++)
        is_free &= (order.kind != ORDER_WELD || other->kind != ORDER_WELD) &&
                   !(order_is_forged(content, &order) && order_is_forged(content, other));
    if (is_free && dent > search->dents[wizard]) {
        search->dents[wizard] = dent;
        search->hardest[wizard] = order;
    }
}

static void try_order(Search *search, int wizard, Order order)
{
    const FightView *view = search->view;
    Threat *threat = search->threat;
    const Ability *ability = order_ability(view->content, &order);
    order.target = !ability || !aim_is_single(ability->aim) ? NO_UNIT
                   : ability->aim == AIM_ENEMY              ? threat->unit
                                                            : threat->victim;
    if (battle_check_order(view, wizard, &order))
        return;
    Order orders[PARTY_SIZE] = {{0}};
    orders[wizard] = order;
    Trial trial = try_turn(view, threat->unit, orders, search->events);
    note_dent(search, wizard, order, &trial);
    if (!is_answered(search, &trial, wizard, !ability))
        return;
    AnswerKind kind = kind_of(&trial, ability);
    int chance = 100;
    if (ability && aim_is_hostile(ability->aim)) {
        const Action action = action_of(view, wizard, &order);
        chance = action_hit_chance(&action, threat->unit);
    }
    int price = (order.kind == ORDER_USE ? MOST_MANA : order_cost(view, wizard, &order)) +
                (100 - chance) / CHANCE_PER_MANA;
    Answer *best = &threat->answers[kind];
    if (best->exists && price >= search->prices[kind])
        return;
    Catch catch = catch_of(search, kind, orders);
    price += (int)catch * CATCH_PRICE;
    if (catch == CATCH_FATAL || (best->exists && price >= search->prices[kind]))
        return;
    *best = (Answer){
        true, wizard, order, chance, kind == ANSWER_WEAKEN ? new_ill(search, &trial) : 0, catch};
    search->prices[kind] = price;
}

static void try_wizard(Search *search, int wizard)
{
    const FightView *view = search->view;
    /* A blow that follows the hardest hitter would pass a guard by once the others have cast. */
    if (!order_ability(view->content, &view->battle->units[search->threat->unit].order)->follows)
        try_order(search, wizard, (Order){.kind = ORDER_GUARD});
    Id welds[RACK_MOST];
    for (int i = 0, count = rack_welds(view->content, view->battle->rack, welds); i < count; i++)
        try_order(search, wizard, (Order){ORDER_WELD, .spell = welds[i]});
    Id spells[WIZARD_MAX_SPELLS];
    for (int i = 0, count = party_spells(view->party, view->content, wizard, spells); i < count;
         i++) {
        FOR_EACH_ID (style, view->content, KIND_STYLE)
            try_order(search, wizard, (Order){ORDER_CAST, spells[i], .style = style});
    }
    for (int i = 0; i < PARTY_MAX_ITEMS && view->party->items[i].item; i++)
        try_order(search, wizard, (Order){ORDER_USE, .item = view->party->items[i].item});
}

/* An answer that takes all who wait, unless one wizard has its kind without an item. */
static void try_together(Search *search, const Order orders[PARTY_SIZE], bool guards)
{
    Trial trial = try_turn(search->view, search->threat->unit, orders, search->events);
    AnswerKind kind = guards ? ANSWER_GUARD : trial.enemy.life ? ANSWER_WEAKEN : ANSWER_KILL;
    Answer *answer = &search->threat->answers[kind];
    /* A blow that only an interruption stopped has been named already. */
    bool is_new = !trial.enemy.life || (trial.has_intent && !trial.is_held);
    if (!is_new || !is_answered(search, &trial, 0, false) ||
        (answer->exists && answer->order.kind != ORDER_USE))
        return;
    Catch catch = catch_of(search, kind, orders);
    if (catch != CATCH_FATAL)
        *answer = (Answer){true, .wizard = NO_UNIT, .chance = 100, .catch = catch};
}

static void find_answers(Search *search)
{
    Order guards[PARTY_SIZE];
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        guards[wizard] = (Order){.kind = ORDER_GUARD};
        if (battle_awaits(search->view, wizard))
            try_wizard(search, wizard);
    }
    try_together(search, guards, true);
    try_together(search, search->hardest, false);
}

/* A fall outranks any heavy blow, and that any upset. */
static int gravity_of(const Threat *threat, const Trial *trial)
{
    enum { RANK = 1 << 24 };
    return threat->victim == NO_UNIT ? trial->total + trial->mended
                                     : (1 + trial->fells) * RANK + trial->total;
}

static int find_threats(const FightView *shown, Threat threats[PACK_MAX_MEMBERS], bool vets)
{
    Study study;
    const FightView *view = study_battle(&study, shown);
    EventList events = {0};
    int gravities[PACK_MAX_MEMBERS], count = 0;
    for (int enemy = FIRST_ENEMY; enemy < UNIT_COUNT; enemy++) {
        if (!unit_stands(view->battle, enemy) ||
            view->battle->units[enemy].order.kind != ORDER_MOVE)
            continue;
        Trial trial = try_turn(view, enemy, (Order[PARTY_SIZE]){{0}}, &events);
        Threat threat = {enemy, victim_of(view, &trial), .harm = trial.total};
        if (threat.victim == NO_UNIT && !trial.upsets)
            continue;
        find_answers(&(Search){view, &threat, trial, .events = &events, .vets = vets});
        int place = count++, gravity = gravity_of(&threat, &trial);
        for (; place > 0 && gravities[place - 1] < gravity; place--) {
            threats[place] = threats[place - 1];
            gravities[place] = gravities[place - 1];
        }
        threats[place] = threat;
        gravities[place] = gravity;
    }
    events_free(&events);
    return count;
}

int battle_threats(const FightView *shown, Threat threats[PACK_MAX_MEMBERS])
{
    return find_threats(shown, threats, false);
}

int battle_vetted_threats(const FightView *shown, Threat threats[PACK_MAX_MEMBERS])
{
    return find_threats(shown, threats, true);
}
