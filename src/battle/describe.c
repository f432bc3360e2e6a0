#include "battle/describe.h"

#include "base/text.h"
#include "battle/battle.h"

#include <stdio.h>
#include <stdlib.h>

/* Starts a sentence, or a part of one, after whatever is there. */
static void separate(Buffer *out)
{
    if (out->length && out->bytes[out->length - 1] != ' ' && out->bytes[out->length - 1] != '\n')
        buffer_add_char(out, ' ');
}

PRINTF_LIKE(2) static void say(Buffer *out, const char *format, ...)
{
    char words[400];
    FORMAT_INTO(words, format);
    separate(out);
    buffer_add(out, words);
}

static const char *whom(Aim aim, Reach to)
{
    static const char *const aims[] = {[AIM_ENEMY] = "one foe",
                                       [AIM_ENEMIES] = "all foes",
                                       [AIM_ALLY] = "one ally",
                                       [AIM_ALLIES] = "all allies",
                                       [AIM_SELF] = "the user"};
    static const char *const reaches[] = {[TO_SELF] = "the user",
                                          [TO_ALLIES] = "all allies",
                                          [TO_ENEMIES] = "all foes",
                                          [TO_OTHERS] = "the others",
                                          [TO_RANDOM] = "random foes"};
    return to == TO_TARGET ? aims[aim] : reaches[to];
}

static void describe_damage(Buffer *out, const Content *content, const Verb *verb, const char *who)
{
    say(out, "%d", verb->amount);
    if (verb->element)
        say(out, "%s", element_names[verb->element]);
    say(out, "damage");
    if (who || verb->shared)
        say(out, "%s %s", verb->shared ? "shared among" : "to", who ? who : "them");
    if (verb->pierce)
        buffer_add(out, ", through armour");
    if (verb->bonus)
        buffer_printf(out, ", +%d%% if %s", verb->bonus, status_of(content, verb->subject)->name);
    if (verb->finish)
        buffer_printf(out, ", up to +%d%% as its life falls", verb->finish);
    if (verb->drain)
        buffer_printf(out, ", healing the user by %d%% of it", verb->drain);
}

static void describe_giving(Buffer *out, const Content *content, const Verb *verb, const char *who)
{
    const Status *status = status_of(content, verb->subject);
    if (verb->chance < 100)
        say(out, "%d%%: makes", verb->chance);
    else
        say(out, "Makes");
    say(out, "%s %s", who ? who : "them", status->name);
    if (verb->amount)
        say(out, "(%d)", verb->amount);
    if (verb->rounds != LASTS_ALL_BATTLE)
        say(out, "for %d round%s", verb->rounds, verb->rounds == 1 ? "" : "s");
}

/* `who` is NULL when the verb before touched the same units. */
static void describe_verb(Buffer *out, const Content *content, const Verb *verb, const char *who)
{
    const char *them = who ? who : "them";
    switch (verb->kind) {
    case VERB_DAMAGE:
        describe_damage(out, content, verb, who);
        break;
    case VERB_HEAL:
        say(out, "Heals %s by %d", them, verb->amount);
        break;
    case VERB_REVIVE:
        say(out, "Raises %s, if fallen, to %d%% life", them, verb->amount);
        break;
    case VERB_INFLICT:
    case VERB_GRANT:
        describe_giving(out, content, verb, who);
        break;
    case VERB_REMOVE:
        say(out, "Leaves %s no longer %s", them, status_of(content, verb->subject)->name);
        break;
    case VERB_CURE:
        say(out, "Cures %s", them);
        break;
    case VERB_DISPEL:
        say(out, "Strips %s of boons", them);
        break;
    case VERB_INTERRUPT:
        say(out, "Interrupts %s if winding up", them);
        break;
    case VERB_MANA:
        say(out, verb->amount < 0 ? "Drains %s of %d mana" : "Gives %s %d mana", them,
            abs(verb->amount));
        break;
    case VERB_TOKEN:
        say(out, "Adds a %s token", element_names[verb->element]);
        break;
    case VERB_FAMILIAR:
        say(out, "Gives %s a %s for the battle", them, familiar_of(content, verb->subject)->name);
        break;
    case VERB_SUMMON:
        say(out, "Calls a %s", enemy_of(content, verb->subject)->creature.name);
        break;
    default:
        say(out, "Steals %d gold", verb->amount);
    }
    if (verb->times > 1)
        buffer_printf(out, ", %d times", verb->times);
    buffer_add_char(out, '.');
}

static void describe_verbs(Buffer *out, const Content *content, Verbs verbs, Aim aim)
{
    const char *last = NULL;
    FOR_EACH (verb, verbs) {
        const char *who = whom(aim, verb->to);
        describe_verb(out, content, verb, who == last ? NULL : who);
        last = verb->kind == VERB_TOKEN || verb->kind == VERB_SUMMON ? last : who;
    }
}

static void describe_timing(Buffer *out, Timing timing)
{
    static const char *const timings[] = {[TIMING_FIRST] = "Acts first.",
                                          [TIMING_LAST] = "Acts last.",
                                          [TIMING_WIND_UP] =
                                              "A wind-up: acts last of all, unless interrupted."};
    if (timing != TIMING_USUAL)
        say(out, "%s", timings[timing]);
}

void describe_ability(Buffer *out, const Content *content, const Ability *ability)
{
    describe_verbs(out, content, ability->verbs, ability->aim);
    describe_timing(out, ability->timing);
}

static void describe_perk(Buffer *out, const Content *content, const Perk *perk)
{
    static const char *const things[PERK_COUNT] = {
        [PERK_LIFE] = "% life",
        [PERK_MANA] = " mana",
        [PERK_MAGIC] = "% Magic",
        [PERK_ARMOUR] = " Armour",
        [PERK_SOFTEN] = "% Armour",
        [PERK_SPEED] = " Speed",
        [PERK_EVASION] = " Evasion",
        [PERK_ACCURACY] = " to hit",
        [PERK_DAMAGE] = "% damage",
        [PERK_TAKEN] = "% damage taken",
        [PERK_HEALING] = "% healing",
        [PERK_THORNS] = "% of each blow struck back",
        [PERK_COST] = " to mana costs",
        [PERK_CASTS] = " cast",
        [PERK_LASTING] = " round to statuses given",
        [PERK_MANA_REGAINED] = " mana each round",
        [PERK_WELD_POWER] = "% to welds",
        [PERK_WELD_KEEPS] = " token kept after a weld",
        [PERK_OPENING_TOKEN] = " opening token",
        [PERK_FAMILIAR_POWER] = "% to familiars",
        [PERK_GOLD] = "% gold",
        [PERK_LANTERN] = " to the lantern's reach",
        [PERK_LIGHTSOFF] = " turns of LightsOff",
        [PERK_FIRELIGHT] = " turns to each FireLight",
        [PERK_HEALLIGHT] = "% from the HealLight",
    };
    say(out, "%+d%s", perk->kind == PERK_SOFTEN ? -perk->amount : perk->amount, things[perk->kind]);
    if (perk->with)
        say(out, "%s %s",
            perk->kind == PERK_TAKEN           ? "from"
            : perk->kind == PERK_OPENING_TOKEN ? "of"
                                               : "with",
            element_names[perk->with]);
    if (perk->style)
        say(out, "in the %s style", style_of(content, perk->style)->name);
    if (perk->against)
        say(out, "against the %s", status_of(content, perk->against)->name);
    buffer_add_char(out, '.');
}

void describe_perks(Buffer *out, const Content *content, const Perks *perks)
{
    FOR_EACH (perk, perks->list)
        describe_perk(out, content, perk);
}

void describe_status(Buffer *out, const Content *content, Id id)
{
    static const struct {
        Trait trait;
        const char *text;
    } traits[] = {
        {TRAIT_SKIPS, "Loses its turn."},
        {TRAIT_AWAY, "Out of reach."},
        {TRAIT_STEADY, "Cannot be interrupted or made to lose a turn."},
        {TRAIT_SHIELDS, "Absorbs damage until it is used up."},
        {TRAIT_WARDS, "Absorbs a number of hits, however hard."},
        {TRAIT_HURTS, "Hurts as each round ends."},
        {TRAIT_GROWS, "Worsens by half each time."},
        {TRAIT_BURSTS, "Hurts once, when it runs out."},
        {TRAIT_HEALS, "Heals as each round ends."},
        {TRAIT_SPENT, "Spent by the next attack."},
        {TRAIT_BREAKABLE, "Broken by a style that breaks guard."},
    };
    const Status *status = status_of(content, id);
    describe_perks(out, content, &status->perks);
    for (int i = 0; i < COUNT_OF(traits); i++) {
        if (status->traits & traits[i].trait)
            say(out, "%s", traits[i].text);
    }
    FOR_EACH_ID (reaction_id, content, KIND_REACTION) {
        const Reaction *reaction = reaction_of(content, reaction_id);
        if (reaction->status == id)
            say(out, "Hit it with %s for %s.", element_names[reaction->element], reaction->name);
    }
}

void describe_reaction(Buffer *out, const Content *content, Id id)
{
    const Reaction *reaction = reaction_of(content, id);
    say(out, "Hit the %s with %s:", status_of(content, reaction->status)->name,
        element_names[reaction->element]);
    if (reaction->bonus)
        say(out, "%+d%% damage.", reaction->bonus);
    describe_verbs(out, content, reaction->verbs, AIM_ENEMY);
}

void describe_style(Buffer *out, const Style *style, bool hostile)
{
    size_t before = out->length;
    if (style->casts > 1)
        say(out, hostile ? "%d casts, moving on after a kill." : "%d casts, round the party.",
            style->casts);
    if (style->power != 100)
        say(out, "%d%% strength.", style->power);
    describe_timing(out, style->timing);
    if (hostile && style->breaks)
        say(out, "Breaks guard.");
    if (hostile && style->interrupts)
        say(out, "Interrupts a wind-up.");
    if (hostile && style->sure)
        say(out, "Cannot miss, and statuses always land.");
    if (hostile && style->accuracy)
        say(out, "%+d to hit.", style->accuracy);
    if (!hostile && style->lasting)
        say(out, "Boons last %+d rounds.", style->lasting);
    if (!hostile && style->cleanses)
        say(out, "Cures one ill.");
    if (out->length == before)
        say(out, "The cheapest, with no drawback.");
}

void describe_habit(Buffer *out, const Content *content, const Habit *habit)
{
    if (habit->every)
        say(out, "Every %d rounds, from round %d.", habit->every, habit->from);
    else if (habit->from > 1)
        say(out, "From round %d.", habit->from);
    if (habit->furious)
        say(out, "Every round once fury rises.");
    if (habit->below)
        say(out, "Only below %d%% life.", habit->below);
    if (habit->unless)
        say(out, "Not while %s.", status_of(content, habit->unless)->name);
    if (habit->pick != PICK_RANDOM)
        say(out, "At the wizard with %s life.", habit->pick == PICK_WEAKEST ? "least" : "most");
}

void describe_nature(Buffer *out, const Content *content, Id id)
{
    const Enemy *enemy = enemy_of(content, id);
    describe_perks(out, content, &enemy->creature.perks);
    if (enemy->arriving.count)
        say(out, "On arriving:");
    describe_verbs(out, content, enemy->arriving, AIM_SELF);
    if (enemy->dying.count)
        say(out, "On falling:");
    describe_verbs(out, content, enemy->dying, AIM_SELF);
    if (enemy->becomes)
        say(out, "Changes at %d%% life.", enemy->becomes_at);
    if (enemy->leader)
        say(out, "Its helpers fall with it.");
}

static void describe_familiar(Buffer *out, const Content *content, Id id)
{
    say(out, "Each round:");
    describe_ability(out, content, &move_of(content, familiar_of(content, id)->move)->ability);
}

static void describe_spell(Buffer *out, const Content *content, Id id)
{
    const Ability *ability = &spell_of(content, id)->ability;
    describe_ability(out, content, ability);
    FOR_EACH (verb, ability->verbs) {
        if (verb->kind == VERB_FAMILIAR)
            describe_familiar(out, content, verb->subject);
    }
}

static void describe_tome(Buffer *out, const Content *content, Id id)
{
    const IdList *spells = &tome_of(content, id)->spells;
    for (int i = 0; i < spells->count; i++)
        say(out, "%s%c", spell_of(content, spells->items[i])->ability.name,
            i + 1 < spells->count ? ',' : '.');
}

void describe_block(Buffer *out, const Content *content, Kind kind, Id id)
{
    switch (kind) {
    case KIND_SPELL:
        describe_spell(out, content, id);
        break;
    case KIND_MOVE:
        describe_ability(out, content, &move_of(content, id)->ability);
        break;
    case KIND_ITEM:
        describe_verbs(out, content, item_of(content, id)->ability.verbs,
                       item_of(content, id)->ability.aim);
        break;
    case KIND_TOME:
        describe_tome(out, content, id);
        break;
    case KIND_CHARM:
        describe_perks(out, content, &charm_of(content, id)->perks);
        break;
    case KIND_FAMILIAR:
        describe_familiar(out, content, id);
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
