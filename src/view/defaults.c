#include "view/defaults.h"

#include "battle/order.h"
#include "battle/threat.h"
#include "battle/unit.h"
#include "view/forecast.h"

/* An attack is feeble below this percent of the best that the wizard could do for no mana, and one
 * that the player asks to repeat below the second. */
enum { FEEBLE = 60, FEEBLE_REPEATED = 20 };

static FightView fight_of(const Drafter *drafter)
{
    return game_fight(drafter->game, drafter->content);
}

/* In points of life: the harm that a new status holds, or else a scratch. Only a foe's ills
 * and a wizard's boons count. */
static int worth_of_statuses(const Content *content, const Unit *unit, const UnitPreview *on,
                             int scratch)
{
    int worth = on->interrupts || on->breaks || on->revives ? scratch : 0;
    for (const StatusPreview *gain = on->statuses; gain < on->statuses + on->status_count; gain++) {
        int traits = status_of(content, gain->status)->traits;
        int harm = traits & (TRAIT_HURTS | TRAIT_BURSTS) ? gain->power : 0;
        if (!unit_condition(unit, gain->status) && !unit->enemy == !(traits & TRAIT_HARMFUL))
            worth += percent_of(max_int(scratch, harm), gain->chance);
    }
    return worth;
}

/* In hundredths of a point of life: what it takes from the foes, less what it gives them or costs
 * its caster; never below 0. Each hit that wears a ward down counts as a scratch. */
static int attack_worth(const Drafter *drafter, const Draft *draft)
{
    if (draft->refusal)
        return 0;
    FightView fight = fight_of(drafter);
    Preview preview;
    draft_forecast(drafter, draft, &preview);
    if (orders_spoiled(&fight, draft->wizard, &draft->order, &preview))
        return 0;
    int scratch = unit_stat(&fight, draft->wizard, STAT_MAGIC) / 4 + 1;
    int64_t worth = 0;
    for (int index = FIRST_ENEMY; index < UNIT_COUNT; index++) {
        const Unit *unit = &fight.battle->units[index];
        const UnitPreview *on = &preview.units[index];
        int64_t taken = min_int((on->total.low + on->total.high) / 2, unit->life) + on->soaked;
        if (on->hits && !on->damage.low && !on->soaked)
            taken += (int64_t)scratch * on->hits;
        else
            taken += worth_of_statuses(fight.content, unit, on, scratch);
        worth += on->chance * (on->heals && !on->hits ? -1 - on->healing.high : taken);
    }
    worth -= 100 * (int64_t)preview.units[draft->wizard].total.high;
    return (int)(worth < 0 ? 0 : worth > INT32_MAX ? INT32_MAX : worth);
}

/* A heal of which at least half would tell, or a boon that its target lacks. */
static bool would_help(const Drafter *drafter, const Draft *draft)
{
    FightView fight = fight_of(drafter);
    Preview preview;
    draft_forecast(drafter, draft, &preview);
    for (int index = 0; index < PARTY_SIZE; index++) {
        const UnitPreview *on = &preview.units[index];
        if (2 * on->healing.high >= unit_stat(&fight, draft->wizard, STAT_MAGIC) ||
            worth_of_statuses(fight.content, &fight.battle->units[index], on, 100))
            return true;
    }
    return false;
}

typedef struct {
    const Drafter *drafter;
    int wizard;
    int target;
    Draft best; /* of those tried */
    int best_worth;
    bool is_done_for[UNIT_COUNT]; /* by the orders given so far, while some other foe is not */
} Search;

static Draft cast_of(const Search *search, Id spell, Id style)
{
    Order order = {ORDER_CAST, spell, style, .target = search->target};
    return draft_of_order(search->drafter, search->wizard, order);
}

/* At its own target if it is worth `enough` there, or else wherever it is worth most. */
static bool try_targets(Search *search, Draft draft, int enough)
{
    if (draft.refusal)
        return false;
    for (int unit = FIRST_ENEMY - 1; unit < UNIT_COUNT; unit++) {
        bool is_own = unit < FIRST_ENEMY;
        Draft aimed = is_own ? draft : draft_aimed(search->drafter, draft, unit);
        if ((!is_own && aimed.order.target == draft.order.target) ||
            (search->is_done_for[aimed.order.target] &&
             order_ability(search->drafter->content, &aimed.order)->aim == AIM_ENEMY))
            continue;
        int worth = attack_worth(search->drafter, &aimed);
        if (worth > search->best_worth) {
            search->best = aimed;
            search->best_worth = worth;
        }
        if (is_own && worth >= enough)
            break;
    }
    return search->best_worth >= enough;
}

/* The best of the basic spells, or of those as good the one that leaves the token meant. */
static Search try_basics(Search search, Element meant)
{
    const Drafter *drafter = search.drafter;
    Id spells[WIZARD_MAX_SPELLS];
    int count = party_spells(&drafter->game->party, drafter->content, search.wizard, spells);
    Search all = search, kin = search;
    for (int i = 0; i < count && spell_of(drafter->content, spells[i])->basic; i++)
        try_targets(&all, cast_of(&search, spells[i], PLAIN_STYLE), INT32_MAX);
    int enough = max_int(1, percent_of(all.best_worth, FEEBLE));
    for (int i = 0; i < count && spell_of(drafter->content, spells[i])->basic; i++) {
        if (spell_of(drafter->content, spells[i])->ability.element == meant &&
            try_targets(&kin, cast_of(&search, spells[i], PLAIN_STYLE), enough))
            all.best = kin.best;
    }
    return all;
}

static bool is_a_ready_attack(const Drafter *drafter, int wizard, Id id)
{
    FightView fight = fight_of(drafter);
    const Spell *spell = spell_of(drafter->content, id);
    return !spell->basic && verbs_include(spell->ability.verbs, VERB_DAMAGE) &&
           !spell_hot_rounds(&fight, wizard, id);
}

/* The wizard's last attack that was not forged, or failing that the first in a tome. */
static Order tome_attack(const Drafter *drafter, int wizard)
{
    Order order = drafter->memory->last_attack[wizard];
    if (party_knows(&drafter->game->party, drafter->content, wizard, order.spell))
        return order;
    Id spells[WIZARD_MAX_SPELLS];
    int count = party_spells(&drafter->game->party, drafter->content, wizard, spells);
    for (int i = 0; i < count; i++) {
        if (!spell_of(drafter->content, spells[i])->parents.count &&
            is_a_ready_attack(drafter, wizard, spells[i]))
            return (Order){ORDER_CAST, spells[i], .style = PLAIN_STYLE};
    }
    return (Order){0};
}

/* A forged attack is offered whenever it has cooled, which is how a player learns that it has. */
static bool try_forged(Search *search, int enough)
{
    const Drafter *drafter = search->drafter;
    const Id *own = drafter->game->party.members[search->wizard].own;
    for (int i = 0; i < TOME_MAX_SPELLS && own[i]; i++) {
        if (spell_of(drafter->content, own[i])->parents.count &&
            is_a_ready_attack(drafter, search->wizard, own[i]))
            try_targets(search, cast_of(search, own[i], PLAIN_STYLE), enough);
    }
    return search->best_worth >= enough;
}

static void find_the_done_for(Search *search)
{
    FightView fight = fight_of(search->drafter);
    Battle battle = *fight.battle;
    Party party = *fight.party;
    battle_play_round(&(Fight){&battle, &party, fight.content, .luck = LUCK_MEAN});
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT && battle.result == BATTLE_OPEN; unit++)
        search->is_done_for[unit] = !unit_stands(&battle, unit);
}

/* Which a free spell does as well. */
static bool only_wears_a_ward(const Drafter *drafter, const Draft *draft)
{
    UnitPreview on = draft_outcome(drafter, draft);
    return on.hits == 1 && !on.damage.high && !on.soaked;
}

static Draft usual_attack(const Drafter *drafter, int wizard, int target, bool repeats)
{
    FightView fight = fight_of(drafter);
    const Order *before = &drafter->memory->last[wizard];
    repeats = repeats && !spell_hot_rounds(&fight, wizard, before->spell) &&
              !(order_is_forged(drafter->content, before) && battle_has_forged_order(&fight));
    Order last = repeats ? *before : tome_attack(drafter, wizard);
    Order guard = {ORDER_GUARD, .target = NO_UNIT};
    Search search = {drafter, wizard, target, draft_of_order(drafter, wizard, guard),
                     .best_worth = 0};
    find_the_done_for(&search);
    Search basic = try_basics(search, spell_of(drafter->content, last.spell)->ability.element);
    int enough = max_int(1, percent_of(basic.best_worth, repeats ? FEEBLE_REPEATED : FEEBLE));
    Search forged = search;
    if (!repeats && try_forged(&forged, max_int(1, basic.best_worth)) &&
        !only_wears_a_ward(drafter, &forged.best))
        return forged.best;
    if (!last.spell)
        return basic.best;
    Draft styled = cast_of(&search, last.spell, last.style);
    Draft plain = cast_of(&search, last.spell, PLAIN_STYLE);
    bool keeps_style = repeats || attack_worth(drafter, &styled) > attack_worth(drafter, &plain);
    if (((keeps_style && try_targets(&search, styled, enough)) ||
         try_targets(&search, plain, enough)) &&
        (repeats || !only_wears_a_ward(drafter, &search.best)))
        return search.best;
    basic.best.instead_of =
        drafter->memory->last_attack[wizard].spell == last.spell ? last.spell : 0;
    return basic.best;
}

static bool is_worth_giving(const Drafter *drafter, const Draft *draft)
{
    if (draft->refusal)
        return false;
    const Ability *ability = order_ability(drafter->content, &draft->order);
    if (ability)
        return aim_is_hostile(ability->aim) ? attack_worth(drafter, draft) > 0
                                            : would_help(drafter, draft);
    FightView fight = fight_of(drafter);
    for (int enemy = FIRST_ENEMY; enemy < UNIT_COUNT; enemy++) {
        const Order *intent = &fight.battle->units[enemy].order;
        ability = order_ability(drafter->content, intent);
        if (ability && aim_is_hostile(ability->aim) &&
            (ability->aim == AIM_ENEMIES || intent->target == draft->wizard))
            return true;
    }
    return false;
}

static Draft hardest_weld(const Drafter *drafter, int wizard, int target)
{
    Draft best = draft_of_order(drafter, wizard, (Order){ORDER_WELD, .target = target});
    Id welds[RACK_MOST];
    for (int i = 1, count = draft_welds(drafter, &best, welds); i < count; i++) {
        Draft other =
            draft_of_order(drafter, wizard, (Order){ORDER_WELD, welds[i], .target = target});
        if (attack_worth(drafter, &other) > attack_worth(drafter, &best))
            best = other;
    }
    Search search = {drafter, wizard, target, best, .best_worth = 0};
    find_the_done_for(&search);
    try_targets(&search, best, 1);
    return search.best;
}

/* The last wizard to be asked welds a full rack, so that hurrying through does not waste one,
 * unless that is feeble beside their own attack. */
static Draft choose(const Drafter *drafter, int wizard, bool repeats)
{
    FightView fight = fight_of(drafter);
    Drafter sharing = *drafter;
    Forecaster *own = drafter->forecaster ? NULL : forecaster_open(&fight, wizard);
    sharing.forecaster = own ? own : drafter->forecaster;
    bool is_last = true;
    for (int other = 0; other < PARTY_SIZE; other++)
        is_last &= other == wizard || !battle_awaits(&fight, other);
    Order last = repeats ? drafter->memory->last[wizard] : (Order){0};
    const Ability *ability = order_ability(drafter->content, &last);
    bool was_attack = last.kind == ORDER_CAST && aim_is_hostile(ability->aim);
    int target = last.target >= FIRST_ENEMY ? last.target : NO_UNIT;

    Draft draft = hardest_weld(&sharing, wizard, target);
    Draft usual = usual_attack(&sharing, wizard, target, was_attack);
    bool is_found =
        (is_last || last.kind == ORDER_WELD) && is_worth_giving(&sharing, &draft) &&
        (!aim_is_hostile(order_ability(fight.content, &draft.order)->aim) ||
         attack_worth(&sharing, &draft) >= percent_of(attack_worth(&sharing, &usual), FEEBLE));
    if (!is_found && (last.kind == ORDER_GUARD || (last.kind == ORDER_CAST && !was_attack))) {
        /* Heals and boons go to whoever the rules think needs them now. */
        last.target = NO_UNIT;
        draft = draft_of_order(&sharing, wizard, last);
        is_found = is_worth_giving(&sharing, &draft);
    }
    forecaster_close(own);
    return is_found ? draft : usual;
}

Draft draft_default(const Drafter *drafter, int wizard)
{
    return choose(drafter, wizard, false);
}

Draft draft_repeat(const Drafter *drafter, int wizard)
{
    return choose(drafter, wizard, true);
}

/* One from the bag does not count: keeping an item is no oversight. */
static bool has_an_answer(const Threat *threat)
{
    for (AnswerKind kind = 0; kind < ANSWER_COUNT; kind++) {
        if (threat->answers[kind].exists && threat->answers[kind].order.kind != ORDER_USE)
            return true;
    }
    return false;
}

/* A heavy blow, or a wind-up that undoes the party's work. Lesser upsets come too often to ask. */
static bool is_grave(const FightView *fight, const Threat *threat)
{
    return threat->victim != NO_UNIT ||
           order_timing(fight->content, &fight->battle->units[threat->unit].order) ==
               TIMING_WIND_UP;
}

static bool was_past_answering(const FightView *fight, int enemy)
{
    Threat threats[PACK_MAX_MEMBERS];
    for (int i = battle_vetted_threats(fight, threats) - 1; i >= 0; i--) {
        if (threats[i].unit == enemy && is_grave(fight, &threats[i]))
            return !has_an_answer(&threats[i]);
    }
    return false;
}

Words draft_question(const Drafter *drafter, const Draft *draft)
{
    FightView fight = fight_of(drafter), then = fight;
    Battle ordered = *fight.battle;
    battle_give_order(&ordered, draft->wizard, draft->order);
    then.battle = &ordered;
    Threat threats[PACK_MAX_MEMBERS];
    for (int i = 0, count = battle_vetted_threats(&then, threats); i < count; i++) {
        const Threat *left = &threats[i];
        if (is_grave(&then, left) && !has_an_answer(left) &&
            !was_past_answering(&fight, left->unit))
            return words_of("This leaves %s unanswered.",
                            order_ability(fight.content, &ordered.units[left->unit].order)->name);
    }
    return (Words){""};
}
