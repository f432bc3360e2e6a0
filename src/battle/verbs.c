/* What each verb does, and to whom. */
#include "battle/action.h"

enum { LIKELY = 50 };

int action_healing(const Action *action, const Verb *verb)
{
    Occasion occasion = action_occasion(action, verb);
    int bonus = action_perk(action, PERK_HEALING, &occasion);
    int hundredths = percent_of(action_scale(action, max_int(1, verb->amount)), 100 + bonus);
    return max_int(1, (hundredths + 50) / 100);
}

static void verb_heal(Action *action, const Verb *verb, int target)
{
    int life = action_healing(action, verb);
    if (verb->wounds)
        unit_mend_wounds(action->fight, target, life);
    unit_heal(action->fight, target, life, action->is_item);
}

static void verb_revive(Action *action, const Verb *verb, int target)
{
    Unit *unit = &action->fight->battle->units[target];
    if (unit->life || !unit_is_wizard(target))
        return;
    int most = unit_stat(&action->view, target, STAT_LIFE);
    int life = percent_of(percent_of(most, verb->amount), action->power);
    if (verb->wounds)
        unit_mend_wounds(action->fight, target, life);
    unit->life = clamp_int(life, 1, action->is_item ? most : max_int(1, unit->ceiling));
    unit->ceiling = max_int(unit->ceiling, unit->life);
    fight_tell(action->fight, (Event){EVENT_REVIVED, .target = target, .extra = unit->life});
}

static bool takes_hold(Action *action, const Verb *verb, int target)
{
    int chance = action->style->sure ? 100 : verb->chance;
    if (action->fight->luck == LUCK_MEAN)
        return percent_of(chance, action_weight(action, target)) >= LIKELY;
    if (chance == 100)
        return true;
    UnitNotes *notes = fight_notes(action->fight, target);
    for (int i = 0; notes && i < NOTES_MAX_STATUSES; i++) {
        if (!notes->doubts[i].status) {
            notes->doubts[i].status = verb->subject;
            notes->doubts[i].chance = chance;
        }
        if (notes->doubts[i].status == verb->subject)
            break;
    }
    return action_chance(action, &action->to_hold, UNIT_COUNT + target, chance);
}

int action_status_rounds(const Action *action, const Verb *verb)
{
    int traits = status_of(action->view.content, verb->subject)->traits;
    if (verb->rounds == LASTS_ALL_BATTLE || traits & (TRAIT_SKIPS | TRAIT_BURSTS))
        return verb->rounds;
    Occasion occasion = action_occasion(action, verb);
    int more = action_perk(action, PERK_LASTING, &occasion) +
               (verb->kind == VERB_GRANT ? action->style->lasting : 0);
    return clamp_int(verb->rounds + more, 1, LASTS_ALL_BATTLE);
}

int action_status_power(const Action *action, const Verb *verb)
{
    int traits = status_of(action->view.content, verb->subject)->traits;
    int power = max_int(1, verb->amount);
    if (traits & TRAIT_HEALS)
        return action_healing(action, verb);
    if (traits & (TRAIT_SHIELDS | TRAIT_HURTS | TRAIT_BURSTS))
        return max_int(1, (action_scale(action, power) + 50) / 100);
    return traits & (TRAIT_WARDS | TRAIT_STACKS) ? power : 0;
}

static void verb_status(Action *action, const Verb *verb, int target)
{
    if (takes_hold(action, verb, target))
        condition_add(action->fight, target, verb->subject, action_status_rounds(action, verb),
                      action_status_power(action, verb), action->power);
}

static void verb_remove(Action *action, const Verb *verb, int target)
{
    condition_lessen(action->fight, target, verb->subject, verb->amount);
}

/* Cure takes what is harmful, and dispel what is not. */
static void verb_clear(Action *action, const Verb *verb, int target)
{
    const Condition *conditions = action->view.battle->units[target].conditions;
    int wanted = verb->kind == VERB_CURE ? TRAIT_HARMFUL : 0;
    for (int i = UNIT_MAX_CONDITIONS - 1; i >= 0; i--) {
        int traits = status_of(action->view.content, conditions[i].status)->traits;
        if (conditions[i].status && (traits & (TRAIT_HARMFUL | TRAIT_INNATE)) == wanted)
            condition_remove(action->fight, target, &conditions[i], LOSS_REMOVED);
    }
}

static void verb_mana(Action *action, const Verb *verb, int target)
{
    unit_change_mana(action->fight, target, percent_of(verb->amount, action->power),
                     verb->amount < 0 ? MANA_DRAINED : MANA_GIVEN);
}

int action_familiar_power(const Action *action)
{
    int bonus = action_perk(action, PERK_FAMILIAR_POWER, NULL);
    return clamp_int(percent_of(action->power, 100 + bonus), 1, MOST_STRENGTH);
}

static void verb_familiar(Action *action, const Verb *verb, int target)
{
    Unit *unit = &action->fight->battle->units[target];
    bool is_news = !action->is_side_effect || unit->familiar != verb->subject;
    unit->familiar = verb->subject;
    unit->familiar_power = action_familiar_power(action);
    if (is_news)
        fight_tell(action->fight,
                   (Event){EVENT_FAMILIAR_CAME, .target = target, .subject = verb->subject});
}

/* A place emptied this round stays empty, so that each number means one enemy in its events. */
int summon_place(const FightView *view)
{
    const Battle *battle = view->battle;
    int standing = 0, place = NO_UNIT;
    for (int unit = UNIT_COUNT - 1; unit >= FIRST_ENEMY; unit--) {
        standing += unit_stands(battle, unit);
        if (!unit_stands(battle, unit) &&
            (!battle->units[unit].enemy || battle->units[unit].since < battle->round))
            place = unit;
    }
    /* A boss is wide, and leaves room on the stage for only two helpers. */
    return battle_rank(view) == RANK_BOSS && standing >= PACK_MAX_MEMBERS - 1 ? NO_UNIT : place;
}

static void verb_summon(Action *action, const Verb *verb, int target)
{
    (void)target;
    const Fight *fight = action->fight;
    int place = summon_place(&action->view);
    if (place == NO_UNIT)
        return;
    unit_enter(fight, place, verb->subject);
    int *life = &fight->battle->units[place].life;
    *life = max_int(1, percent_of(*life, verb->amount));
    fight_tell(fight,
               (Event){EVENT_SUMMONED, .target = place, .subject = verb->subject, .extra = *life});
    action_trigger(fight, place, enemy_of(fight->content, verb->subject)->arriving,
                   action->depth + 1);
}

static void verb_steal(Action *action, const Verb *verb, int target)
{
    (void)target;
    const Fight *fight = action->fight;
    int gold = min_int(verb->amount, fight->party->gold);
    if (!gold)
        return;
    fight->party->gold -= gold;
    fight->battle->stolen = min_int(fight->battle->stolen + gold, FIELD_LARGEST);
    fight_tell(fight, (Event){EVENT_GOLD_STOLEN, .actor = action->user, .amount = gold});
}

static void (*const handlers[VERB_COUNT])(Action *, const Verb *, int target) = {
    [VERB_DAMAGE] = verb_damage,  [VERB_HEAL] = verb_heal,       [VERB_REVIVE] = verb_revive,
    [VERB_INFLICT] = verb_status, [VERB_GRANT] = verb_status,    [VERB_REMOVE] = verb_remove,
    [VERB_CURE] = verb_clear,     [VERB_DISPEL] = verb_clear,    [VERB_INTERRUPT] = verb_interrupt,
    [VERB_MANA] = verb_mana,      [VERB_TOKEN] = verb_token,     [VERB_FAMILIAR] = verb_familiar,
    [VERB_SUMMON] = verb_summon,  [VERB_STEAL] = verb_steal,     [VERB_SNATCH] = verb_snatch,
    [VERB_DROP] = verb_drop,      [VERB_SWALLOW] = verb_swallow,
};

static void touch(Action *action, const Verb *verb, int target)
{
    /* A summons may be the last act of one who has fallen. */
    bool needs_life = verb->kind != VERB_REVIVE && verb->kind != VERB_SUMMON;
    if (needs_life && !unit_stands(action->view.battle, target))
        return;
    bool is_foe = unit_is_wizard(target) != unit_is_wizard(action->user);
    bool is_first_touch = is_foe && !action->weights[target];
    if (!action_weight(action, target))
        return;
    bool is_aimed = verb->kind == VERB_DAMAGE || verb->to == TO_TARGET;
    if (is_first_touch && is_aimed && action->style->interrupts && !action->is_side_effect)
        verb_interrupt(action, verb, target);
    handlers[verb->kind](action, verb, target);
}

static void touch_side(Action *action, const Verb *verb, Range side, int spared)
{
    for (int unit = side.low; unit <= side.high; unit++) {
        if (unit != spared)
            touch(action, verb, unit);
    }
}

static int foes_in_reach(const Action *action, int foes[UNIT_COUNT])
{
    Range side = unit_side(action->user, false);
    int count = 0;
    for (int unit = side.low; unit <= side.high; unit++) {
        if (unit_is_reachable(&action->view, unit))
            foes[count++] = unit;
    }
    return count;
}

/* The first blow finds a foe at random, and the rest go round from there. */
static void touch_random(Action *action, const Verb *verb)
{
    const Fight *fight = action->fight;
    int foes[UNIT_COUNT], count = foes_in_reach(action, foes), next = 0;
    if (!count)
        return;
    if (fight->foresight && verb->kind == VERB_DAMAGE && !action->is_side_effect)
        fight->foresight->notes.scattered++;
    if (action->scattered_to == NO_UNIT)
        next = fight->luck == LUCK_DICE    ? rng_below(&fight->battle->rng, count)
               : fight->luck == LUCK_EVERY ? foresight_choose(action, 3 * UNIT_COUNT, count)
                                           : fight->battle->round;
    while (action->scattered_to != NO_UNIT && next < count && foes[next] <= action->scattered_to)
        next++;
    action->scattered_to = foes[next % count];
    touch(action, verb, action->scattered_to);
}

static void play_verb(Action *action, const Verb *verb)
{
    if (verb->to == TO_SELF || verb_has_no_target(verb))
        touch(action, verb, action->user);
    else if (verb->to == TO_RANDOM)
        touch_random(action, verb);
    else if (verb->to == TO_OTHERS)
        touch_side(action, verb, unit_side(action->target, true), action->target);
    else if (verb->to != TO_TARGET)
        touch_side(action, verb, unit_side(action->user, verb->to == TO_ALLIES), NO_UNIT);
    else if (action->aim == AIM_ENEMIES || action->aim == AIM_ALLIES)
        touch_side(action, verb, unit_side(action->target, true), NO_UNIT);
    else
        touch(action, verb, action->target);
}

void verbs_play(Action *action, Verbs verbs)
{
    uint64_t place = action->place;
    FOR_EACH (verb, verbs) {
        if (verb->unguarded && unit_condition(&action->view.battle->units[action->target],
                                              rules_of(action->view.content)->guard_status))
            continue;
        Verb share;
        const Verb *played = verb;
        if (verb->shared) {
            int foes = max_int(1, foes_in_reach(action, (int[UNIT_COUNT]){0}));
            share = *verb;
            share.amount = (verb->amount + foes - 1) / foes;
            played = &share;
        }
        action->has_reacted = false;
        for (int time = 0; time < verb->times; time++) {
            action->place = place << 11 ^ (uint64_t)(verb - verbs.items + 1) << 4 ^ time;
            action->to_hold = UNROLLED;
            play_verb(action, played);
        }
    }
    action->place = place;
}
