#include "battle/describe.h"

#include "battle/describe_verbs.h"
#include "battle/order.h"

#include <ctype.h>

static void tell_timing(const Teller *teller, Timing timing)
{
    static const char *const timings[] = {[TIMING_FIRST] = "Acts first.",
                                          [TIMING_LAST] = "Acts last.",
                                          [TIMING_WIND_UP] =
                                              "A wind-up: acts last of all, unless interrupted."};
    if (timing != TIMING_USUAL)
        tell(teller, "%s", timings[timing]);
}

static void tell_cooling(const Teller *teller, int rounds)
{
    if (rounds)
        tell(teller, "Then it is too hot to cast for %d round%s.", rounds, rounds == 1 ? "" : "s");
}

static void tell_deed(const Teller *teller, const Ability *ability, Timing timing);

void describe_ability(Buffer *out, const Content *content, const Ability *ability)
{
    tell_deed(&(Teller){out, content, .is_of_enemy = true}, ability, ability->timing);
}

void describe_perks(Buffer *out, const Content *content, const Perks *perks)
{
    tell_perks(&(Teller){out, content, .self = "this wizard"}, perks, 100, ".");
}

static void tell_condition(const Teller *teller, const Condition *condition)
{
    Buffer *out = teller->out;
    const Content *content = teller->content;
    Id id = condition->status;
    size_t start = out->length;
    tell_status(teller, id, condition->power, condition->strength);
    tell_end(teller, ".");
    start += start < out->length && out->bytes[start] == ' ';
    if (start < out->length)
        out->bytes[start] = (char)toupper((unsigned char)out->bytes[start]);
    FOR_EACH_ID (reaction_id, content, KIND_REACTION) {
        const Reaction *reaction = reaction_of(content, reaction_id);
        if (reaction->status == id)
            tell(teller, "Hit it with %s for %s.", element_names[reaction->element],
                 reaction->name);
    }
}

void describe_condition(Buffer *out, const Content *content, const Condition *condition)
{
    tell_condition(&(Teller){.out = out, .content = content}, condition);
}

/* As action_aside would begin it, for its numbers alone. */
static Action side_effect_of(const FightView *view, int unit)
{
    return (Action){.view = *view,
                    .user = unit,
                    .target = unit,
                    .style = style_of(view->content, 0),
                    .power = 100,
                    .is_side_effect = true};
}

void describe_condition_of(Buffer *out, const FightView *view, int unit, const Condition *condition,
                           bool is_brief)
{
    Action action = side_effect_of(view, unit);
    action.power = condition->strength;
    tell_condition(&(Teller){out, view->content, &action, .is_of_enemy = !unit_is_wizard(unit),
                             .is_brief = is_brief},
                   condition);
}

void describe_status(Buffer *out, const Content *content, Id id)
{
    describe_condition(out, content, &(Condition){.status = id, .strength = 100});
}

void describe_reaction(Buffer *out, const Content *content, Id id)
{
    const Teller *teller = &(Teller){.out = out, .content = content};
    const Reaction *reaction = reaction_of(content, id);
    tell(teller, "Hit the %s with %s:", status_of(content, reaction->status)->name,
         element_names[reaction->element]);
    if (reaction->bonus)
        tell(teller, "%+d%% damage.", reaction->bonus);
    tell_verbs(teller, reaction->verbs, AIM_ENEMY);
}

void describe_style(Buffer *out, const Style *style, bool hostile)
{
    const Teller *teller = &(Teller){.out = out};
    size_t before = out->length;
    if (style->casts > 1)
        tell(teller, hostile ? "%d casts, moving on after a kill." : "%d casts, round the party.",
             style->casts);
    if (style->power != 100)
        tell(teller, "%d%% strength.", style->power);
    tell_timing(teller, style->timing);
    if (hostile && style->breaks)
        tell(teller, "Breaks guard.");
    if (hostile && style->interrupts)
        tell(teller, "Interrupts a wind-up.");
    if (hostile && style->sure)
        tell(teller, "Cannot miss, and statuses always land.");
    if (hostile && style->accuracy)
        tell(teller, style->accuracy < 0 ? "%+d to hit, even at 0 Evasion." : "%+d to hit.",
             style->accuracy);
    if (hostile && style->casts > 1)
        tell(teller, "Only its first hit on a foe sets off reactions and charms.");
    if (!hostile && style->lasting)
        tell(teller, "Boons last %+d rounds.", style->lasting);
    if (!hostile && style->cleanses)
        tell(teller, "Cures one ill.");
    if (out->length == before)
        tell(teller, "The cheapest, with no drawback.");
}

void describe_habit(Buffer *out, const Content *content, const Habit *habit)
{
    const Teller *teller = &(Teller){.out = out, .content = content};
    if (habit->every == 1)
        tell(teller, "Whenever it can.");
    else if (habit->every)
        tell(teller, "Every %d rounds, from round %d.", habit->every, habit->from);
    else if (habit->from > 1)
        tell(teller, "From round %d.", habit->from);
    if (habit->furious)
        tell(teller, "Every round once fury rises.");
    if (habit->below)
        tell(teller, "Only below %d%% life.", habit->below);
    if (habit->unless)
        tell(teller, "Not while %s.", status_of(content, habit->unless)->name);
    if (habit->only_if)
        tell(teller, "Only while %s.", status_of(content, habit->only_if)->name);
    if (habit->without)
        tell(teller, "Only with no %s standing.",
             content_name(content, KIND_ENEMY, habit->without));
    if (habit->holding)
        tell(teller, "Only with three tokens, mostly %s or else that last.",
             element_names[habit->holding]);
    if (habit->hunting)
        tell(teller, "At a wizard who is %s.", status_of(content, habit->hunting)->name);
    if (habit->pick != PICK_RANDOM)
        tell(teller, "At the wizard with %s life.", habit->pick == PICK_WEAKEST ? "least" : "most");
}

/* `fallen` tells what it does on falling. */
static void tell_nature(const Teller *teller, const Teller *fallen, Id id)
{
    const Enemy *enemy = enemy_of(teller->content, id);
    /* Many triggers would each explain a status, which is explained anyway once it is there. */
    Teller brief = *teller;
    brief.is_aside = enemy->creature.perks.triggers.count > 2;
    tell_perks(&brief, &enemy->creature.perks, 100, ".");
    if (enemy->arriving.count)
        tell(teller, "On arriving:");
    tell_verbs(teller, enemy->arriving, AIM_SELF);
    if (enemy->dying.count)
        tell(teller, "On falling:");
    tell_verbs(fallen, enemy->dying, AIM_SELF);
    if (enemy->becomes)
        tell(teller, "Changes at %d%% life.", enemy->becomes_at);
    if (enemy->leader)
        tell(teller, "Its helpers fall with it.");
}

void describe_nature(Buffer *out, const Content *content, Id id)
{
    const Teller teller = {out, content, .is_of_enemy = true};
    tell_nature(&teller, &teller, id);
}

void describe_nature_of(Buffer *out, const FightView *view, int unit)
{
    const Unit *enemy = &view->battle->units[unit];
    /* A fall takes its statuses and tokens away first. */
    Battle after = *view->battle;
    after.units[unit] = (Unit){.enemy = enemy->enemy};
    const Action standing = side_effect_of(view, unit),
                 fallen =
                     side_effect_of(&(FightView){&after, view->party, view->content, NULL}, unit);
    tell_nature(&(Teller){out, view->content, &standing, .is_of_enemy = true},
                &(Teller){out, view->content, &fallen, .is_of_enemy = true}, enemy->enemy);
}

/* A familiar acts with its wizard's Magic, at the strength with which it was called. */
static void tell_familiar(const Teller *teller, Id id)
{
    Teller its = *teller;
    Order order = {ORDER_MOVE, .move = familiar_of(its.content, id)->move};
    Action action;
    if (teller->action) {
        action = action_of(&teller->action->view, teller->action->user, &order);
        action.power = action_familiar_power(teller->action);
        its.action = &action;
    }
    tell(&its, "Each round:");
    const Ability *ability = order_ability(its.content, &order);
    tell_verbs(&its, ability->verbs, ability->aim);
}

static void tell_deed(const Teller *teller, const Ability *ability, Timing timing)
{
    tell_verbs(teller, ability->verbs, ability->aim);
    FOR_EACH (verb, ability->verbs) {
        if (verb->kind == VERB_FAMILIAR)
            tell_familiar(teller, verb->subject);
    }
    if (ability->follows)
        tell(teller, "Goes for whoever has dealt most this round.");
    int edge = aim_is_hostile(ability->aim) ? ability->accuracy - 100 : 0;
    if (edge >= 100)
        tell(teller, "Cannot miss.");
    else if (edge && !(teller->action && teller->action->style->sure))
        tell(teller, "%+d to hit.", edge);
    tell_timing(teller, timing);
}

static void tell_guarding(const Teller *teller, const FightView *view, int unit)
{
    const Rules *rules = rules_of(teller->content);
    int others = unit_perk(view, unit, PERK_TAKEN, NULL);
    int own = perks_sum(&status_of(teller->content, rules->guard_status)->perks, PERK_TAKEN, NULL);
    tell(teller, "Regain %d mana, and take up a guard for this round.", rules->guard_mana);
    describe_status(teller->out, teller->content, rules->guard_status);
    if (others && !unit_condition(&view->battle->units[unit], rules->guard_status))
        tell(teller, "In all, %+d%% damage taken.", max_int(own + others, LEAST_TAKEN - 100));
}

void describe_order(Buffer *out, const FightView *view, int unit, const Order *order)
{
    const Content *content = view->content;
    const Ability *ability = order_ability(content, order);
    if (!ability) {
        tell_guarding(&(Teller){.out = out, .content = content}, view, unit);
        return;
    }
    Action action = action_of(view, unit, order);
    const Teller *teller = &(Teller){out, content, &action, .is_of_enemy = !unit_is_wizard(unit)};
    if (order->kind == ORDER_CAST && action.style->casts > 1 && ability->aim == AIM_ALLY)
        tell(teller, "Its casts go round the party.");
    tell_deed(teller, ability,
              order->kind == ORDER_USE ? TIMING_USUAL : order_timing(content, order));
    if (order->kind == ORDER_CAST)
        tell_cooling(teller, spell_cooling(view, unit, order));
}

static bool is_only_words(const Charm *charm)
{
    return !charm->perks.kinds && !charm->perks.moments;
}

const char *charm_lore(const Content *content, Id id)
{
    return is_only_words(charm_of(content, id)) ? "" : charm_of(content, id)->text;
}

static void tell_charm(Teller teller, Id id)
{
    const Charm *charm = charm_of(teller.content, id);
    teller.self = charm->rarity == RARITY_KNACK ? "this wizard" : "its wizard";
    teller.is_shared = charm->rarity != RARITY_KNACK;
    tell_perks(&teller, &charm->perks, 100, ".");
    FOR_EACH (trigger, charm->perks.triggers) {
        if (trigger->verb.kind == VERB_FAMILIAR)
            tell_familiar(&teller, trigger->verb.subject);
    }
    if (is_only_words(charm))
        tell(&teller, "%s", charm->text);
}

void describe_for(Buffer *out, const Party *party, const Content *content, int member, Kind kind,
                  Id id)
{
    Battle battle = {0};
    battle.units[member].wizard = party->members[member].wizard;
    const FightView view = {&battle, party, content, NULL};
    if (kind == KIND_ITEM)
        describe_order(out, &view, member, &(Order){ORDER_USE, .item = id});
    else if (kind == KIND_SPELL && spell_of(content, id)->weld.count)
        describe_order(out, &view, member, &(Order){ORDER_WELD, .spell = id});
    else if (kind == KIND_SPELL)
        describe_order(out, &view, member, &(Order){ORDER_CAST, .spell = id, .style = PLAIN_STYLE});
    else if (kind != KIND_CHARM)
        describe_block(out, content, kind, id);
    else {
        const Action aside = side_effect_of(&view, member);
        tell_charm((Teller){out, content, .action = &aside}, id);
    }
}

static void tell_tome(const Teller *teller, Id id)
{
    const Content *content = teller->content;
    const IdList *spells = &tome_of(content, id)->spells;
    for (int i = 0; i < spells->count; i++)
        tell(teller, "%s%c", spell_of(content, spells->items[i])->ability.name,
             i + 1 < spells->count ? ',' : '.');
}

static bool is_a_familiar_s(const Content *content, Id move)
{
    FOR_EACH_ID (familiar, content, KIND_FAMILIAR) {
        if (familiar_of(content, familiar)->move == move)
            return true;
    }
    return false;
}

void describe_block(Buffer *out, const Content *content, Kind kind, Id id)
{
    const Teller *teller = &(Teller){.out = out, .content = content};
    switch (kind) {
    case KIND_SPELL:
        tell_deed(teller, &spell_of(content, id)->ability, spell_of(content, id)->ability.timing);
        if (spell_of(content, id)->parents.count)
            tell_cooling(teller, rules_of(content)->forge_cooling);
        break;
    case KIND_MOVE:
        tell_deed(&(Teller){out, content, .is_of_enemy = !is_a_familiar_s(content, id)},
                  &move_of(content, id)->ability, move_of(content, id)->ability.timing);
        break;
    case KIND_ITEM:
        tell_deed(teller, &item_of(content, id)->ability, TIMING_USUAL);
        break;
    case KIND_TOME:
        tell_tome(teller, id);
        break;
    case KIND_CHARM:
        tell_charm(*teller, id);
        break;
    case KIND_FAMILIAR:
        tell_familiar(teller, id);
        break;
    case KIND_STATUS:
        describe_status(out, content, id);
        break;
    case KIND_REACTION:
        describe_reaction(out, content, id);
        break;
    case KIND_STYLE:
        describe_style(out, style_of(content, id), true);
        break;
    case KIND_WIZARD:
        describe_perks(out, content, &wizard_of(content, id)->creature.perks);
        break;
    case KIND_ENEMY:
        describe_nature(out, content, id);
        break;
    default:
        break;
    }
}
