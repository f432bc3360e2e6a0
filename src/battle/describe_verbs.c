#include "battle/describe_verbs.h"

#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void tell(const Teller *teller, const char *format, ...)
{
    Buffer *out = teller->out;
    char words[400];
    FORMAT_INTO(words, format);
    if (out->length && !strchr(" \n(", out->bytes[out->length - 1]))
        buffer_add_char(out, ' ');
    buffer_add(out, words);
}

void tell_end(const Teller *teller, const char *end)
{
    Buffer *out = teller->out;
    if (out->length && out->bytes[out->length - 1] == ',') {
        buffer_truncate(out, out->length - 1);
        buffer_add(out, end);
    }
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void tell_triggers(const Teller *teller, const Perks *perks, const char *end);

/* Where the bare number would promise more than the rule gives. */
static const char *perk_proviso(const Perk *perk)
{
    if (perk->kind == PERK_TAKEN && perk_applies(perk, NULL))
        return " (added to any other such percent)";
    return perk->kind == PERK_EVASION && perk->amount < 0 ? ", which stops at 0" : "";
}

void tell_perks(const Teller *teller, const Perks *perks, int strength, const char *end)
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
        [PERK_THORNS] = "% of each blow taken is struck back",
        [PERK_DRINKS] = "% healing in place of damage when struck",
        [PERK_HOARD] = "% damage for each token held",
        [PERK_COST] = " to mana costs",
        [PERK_CASTS] = " cast",
        [PERK_LASTING] = " round to statuses given",
        [PERK_MANA_REGAINED] = " mana each round",
        [PERK_WELD_POWER] = "% to welds",
        [PERK_WELD_KEEPS] = " token kept after a weld",
        [PERK_RACK] = "In battle the rack holds four tokens: weld any three, and keep the other",
        [PERK_OPENING_TOKEN] = " opening token",
        [PERK_FAMILIAR_POWER] = "% to familiars",
        [PERK_WELD_ECHO] = "% of each weld is cast again",
        [PERK_FORGED_POWER] = "% to forged spells",
        [PERK_FORGED_COST] = " to the mana cost of forged spells",
        [PERK_FORGED_COOLING] = " to the rounds that forged spells take to cool",
        [PERK_REFORGE] = " more forging for a spell that has been forged once",
        [PERK_LIFE_FOR_MANA] = "% of a wizard's life pays for each point of mana that they lack",
        [PERK_SLOTS] = " to the charms that can be worn",
        [PERK_PRICES] = "% to prices in shops",
        [PERK_DOOR_HEALING] = "% of life healed at each door",
        [PERK_GOLD] = "% gold",
        [PERK_LANTERN] = " to the lantern's reach",
        [PERK_LIGHTSOFF] = " turns of LightsOff",
        [PERK_FIRELIGHT] = " turns to each FireLight",
        [PERK_HEALLIGHT] = "% from the HealLight",
        [PERK_FOLLOWING] = "A FireLight follows a party that stands in its ring",
    };
    FOR_EACH (perk, perks->list) {
        int amount = percent_of(perk->amount, strength);
        if (perk->kind == PERK_EVASION)
            amount = clamp_int(amount, -MOST_EVASION, MOST_EVASION);
        if (perk->kind == PERK_TAKEN)
            amount = max_int(amount, LEAST_TAKEN - 100);
        bool is_share = perk->kind == PERK_DRINKS || perk->kind == PERK_THORNS ||
                        perk->kind == PERK_WELD_ECHO || perk->kind == PERK_LIFE_FOR_MANA;
        if (perk->kind == PERK_EVASION && amount == -MOST_EVASION && !teller->is_definition)
            tell(teller, "up to");
        if (perk->kind == PERK_FOLLOWING || perk->kind == PERK_RACK)
            tell(teller, "%s", things[perk->kind]);
        else
            tell(teller, is_share ? "%d%s" : "%+d%s",
                 perk->kind == PERK_SOFTEN ? -min_int(amount, 100) : amount, things[perk->kind]);
        if (perk->kind == PERK_DAMAGE && teller->is_definition)
            tell(teller, "dealt");
        if (perk->with)
            tell(teller, "%s %s",
                 perk->kind == PERK_TAKEN           ? "from"
                 : perk->kind == PERK_OPENING_TOKEN ? "of"
                                                    : "with",
                 element_names[perk->with]);
        if (perk->style)
            tell(teller, "in the %s style", style_of(teller->content, perk->style)->name);
        if (perk->against)
            tell(teller, "against the %s", status_of(teller->content, perk->against)->name);
        if (teller->is_definition)
            buffer_add(teller->out, perk_proviso(perk));
        buffer_add(teller->out, end);
    }
    tell_triggers(teller, perks, end);
}

void tell_status(const Teller *teller, Id id, int power, int strength)
{
    /* The first words stand before the power, or the second when that is not known. */
    static const struct {
        Trait trait;
        const char *before, *unknown, *after;
    } traits[] = {
        {TRAIT_SKIPS, "loses its turn", NULL, NULL},
        {TRAIT_AWAY, "out of reach", NULL, NULL},
        {TRAIT_STEADY, "cannot be interrupted or made to lose a turn", NULL, NULL},
        {TRAIT_WARY, "nothing new can spoil its aim", NULL, NULL},
        {TRAIT_SHIELDS, "absorbs ", "some", " damage"},
        {TRAIT_WARDS, "stops the next ", "few", " hits, however hard"},
        {TRAIT_HURTS, "", "some", " damage a round"},
        {TRAIT_GROWS, "rising by half each time", NULL, NULL},
        {TRAIT_BURSTS, "", "great", " damage when it runs out"},
        {TRAIT_HEALS, "heals ", "a little", " a round"},
        {TRAIT_COVERS, "takes what is aimed at an ally", NULL, NULL},
        {TRAIT_REVERSES, "the round runs backward, but for guarding", NULL, NULL},
        {TRAIT_STACKS, "adds up", NULL, NULL},
        {TRAIT_SPENT, "spent by the next attack", NULL, NULL},
        {TRAIT_BREAKABLE, "breaks like a guard", NULL, NULL},
    };
    const Status *status = status_of(teller->content, id);
    if (status->traits & TRAIT_STACKS)
        strength = 100 * max_int(1, power);
    Teller its = {teller->out, teller->content, .is_aside = teller->is_aside, .self = "its bearer",
                  .is_definition = !teller->is_aside};
    /* In an aside, the teller is whoever gives the status, and not its bearer. */
    its.action = teller->is_aside ? NULL : teller->action;
    its.is_of_enemy = !teller->is_aside && teller->is_of_enemy;
    tell_perks(&its, &status->perks, strength, ",");
    for (int i = 0; i < COUNT_OF(traits); i++) {
        bool is_guard = id == rules_of(teller->content)->guard_status;
        if (!(status->traits & traits[i].trait) || (is_guard && traits[i].trait == TRAIT_BREAKABLE))
            continue;
        if (!traits[i].after)
            tell(teller, "%s,", traits[i].before);
        else if (power == 1 && traits[i].trait == TRAIT_WARDS)
            tell(teller, "stops the next hit, however hard,");
        else if (power)
            tell(teller, "%s%d%s,", traits[i].before, power, traits[i].after);
        else
            tell(teller, "%s%s%s,", traits[i].before, traits[i].unknown, traits[i].after);
    }
    if (!teller->is_aside && !teller->is_brief &&
        (status->traits & (TRAIT_INNATE | TRAIT_HARMFUL)) == TRAIT_INNATE)
        tell(teller, "cannot be stripped,");
    if (!teller->is_aside && status->traits & TRAIT_BURSTS && status->traits & TRAIT_HARMFUL)
        tell(teller, "unless cured first,");
}

static const char *whom(const Teller *teller, Aim aim, Reach to)
{
    static const char *const aims[][2] = {[AIM_ENEMY] = {"one foe", "one wizard"},
                                          [AIM_ENEMIES] = {"all foes", "all wizards"},
                                          [AIM_ALLY] = {"one ally", "one of its pack"},
                                          [AIM_ALLIES] = {"all allies", "all its pack"},
                                          [AIM_SELF] = {"the caster", "itself"}};
    if (to == TO_OTHERS)
        return "the others";
    if (to == TO_RANDOM)
        return teller->is_of_enemy ? "a random wizard" : "a random foe";
    if (to != TO_TARGET)
        aim = to == TO_SELF ? AIM_SELF : to == TO_ALLIES ? AIM_ALLIES : AIM_ENEMIES;
    return aim == AIM_SELF && teller->self ? teller->self : aims[aim][teller->is_of_enemy];
}

/* A number that grows with the style's strength alone. */
static int by_style(const Teller *teller, int amount)
{
    return teller->action ? percent_of(amount, teller->action->power) : amount;
}

static bool goes_round(const Verb *verb)
{
    return verb->kind == VERB_DAMAGE && !verb->of_life && verb->to == TO_RANDOM && verb->times > 1;
}

static void tell_damage(const Teller *teller, const Verb *verb, const char *who)
{
    Buffer *out = teller->out;
    if (verb->of_life) {
        if (verb->amount >= 100)
            tell(teller, "Fells %s", who ? who : "them");
        else
            tell(teller, "Takes %d%% of the life of %s", verb->amount, who ? who : "them");
        return;
    }
    if (goes_round(verb))
        tell(teller, "%d hits of", verb->times);
    tell(teller, "%d", teller->action ? action_damage(teller->action, verb) : verb->amount);
    if (verb->element)
        tell(teller, "%s", element_names[verb->element]);
    tell(teller, "damage");
    if (goes_round(verb))
        buffer_printf(out, ", shared out among the %s", teller->is_of_enemy ? "wizards" : "foes");
    else if (who || verb->shared)
        tell(teller, "%s %s", verb->shared ? "shared among" : "to", who ? who : "them");
    if (verb->pierce)
        buffer_add(out, ", through armour");
    if (verb->bonus)
        buffer_printf(out, ", +%d%% if %s", verb->bonus,
                      status_of(teller->content, verb->subject)->name);
    if (verb->finish)
        buffer_printf(out, ", up to +%d%% as its life falls", verb->finish);
    if (verb->drain)
        buffer_printf(out, ", healing %s by %d%% of it", whom(teller, AIM_SELF, TO_SELF),
                      verb->drain);
}

static void tell_giving(const Teller *teller, const Verb *verb, const char *who)
{
    const Action *action = teller->action;
    int rounds = action ? action_status_rounds(action, verb) : verb->rounds;
    bool is_guard = verb->subject == rules_of(teller->content)->guard_status;
    if (verb->chance < 100 && !(action && action->style->sure))
        tell(teller, is_guard ? "%d%%: puts" : "%d%%: makes", verb->chance);
    else
        tell(teller, is_guard ? "Puts" : "Makes");
    tell(teller, is_guard ? "%s on %s" : "%s %s", who,
         status_of(teller->content, verb->subject)->name);
    if (rounds != LASTS_ALL_BATTLE)
        tell(teller, "for %d round%s", rounds, plural(rounds));
    if (teller->is_aside)
        return;
    size_t length = teller->out->length;
    tell(teller, "(");
    Teller aside = *teller;
    aside.is_aside = true;
    tell_status(&aside, verb->subject,
                action ? action_status_power(action, verb) : max_int(1, verb->amount),
                by_style(teller, 100));
    tell_end(teller, ")");
    if (teller->out->bytes[teller->out->length - 1] == '(')
        buffer_truncate(teller->out, length);
}

static void tell_healing(const Teller *teller, const Verb *verb, const char *who)
{
    const Action *action = teller->action;
    tell(teller, "Heals %s by %d", who, action ? action_healing(action, verb) : verb->amount);
    if (verb->wounds)
        buffer_add(teller->out, ", and can mend this battle's wounds until fury rises");
    else if (action && unit_is_wizard(action->user) && !action->is_item &&
             rules_of(teller->content)->wounds)
        buffer_add(teller->out, ", but not wounds");
}

/* `who` is NULL when the verb before touched the same units. */
static void tell_verb(const Teller *teller, const Verb *verb, const char *who)
{
    const Content *content = teller->content;
    const char *them = who ? who : "them";
    switch (verb->kind) {
    case VERB_DAMAGE:
        tell_damage(teller, verb, who);
        break;
    case VERB_HEAL:
        tell_healing(teller, verb, them);
        break;
    case VERB_REVIVE:
        tell(teller, "Raises %s, if fallen, to %d%% life", them, by_style(teller, verb->amount));
        break;
    case VERB_INFLICT:
    case VERB_GRANT:
        tell_giving(teller, verb, them);
        break;
    case VERB_REMOVE:
        tell(teller, verb->amount ? "Leaves %s less %s" : "Leaves %s no longer %s", them,
             status_of(content, verb->subject)->name);
        break;
    case VERB_CURE:
        tell(teller, "Cures %s of every ill", them);
        break;
    case VERB_DISPEL:
        tell(teller, "Strips %s of boons", them);
        break;
    case VERB_INTERRUPT:
        tell(teller, "Interrupts %s if winding up", them);
        break;
    case VERB_MANA:
        tell(teller, verb->amount < 0 ? "Drains %s of %d mana" : "Gives %s %d mana", them,
             abs(by_style(teller, verb->amount)));
        break;
    case VERB_TOKEN:
        tell(teller, "Adds a %s token", element_names[verb->element]);
        break;
    case VERB_FAMILIAR:
        tell(teller, "Gives %s a %s for the battle", them,
             familiar_of(content, verb->subject)->name);
        break;
    case VERB_SUMMON:
        tell(teller, "Calls a %s", enemy_of(content, verb->subject)->creature.name);
        if (verb->amount < 100)
            tell(teller, "with %d%% of its life", verb->amount);
        break;
    case VERB_SNATCH:
        tell(teller, "Snatches the rack's newest token");
        break;
    case VERB_DROP:
        tell(teller, "Drops a snatched token");
        break;
    case VERB_SWALLOW:
        tell(teller, "Uses up the tokens that it holds");
        break;
    default:
        tell(teller, "Steals %d gold", verb->amount);
    }
    if (verb->times > 1 && !goes_round(verb))
        buffer_printf(teller->out, ", %d times", verb->times);
    if (verb->unguarded)
        buffer_add(teller->out, ", unless its target guards");
}

static bool is_plain_token(const Verb *verb)
{
    return verb->kind == VERB_TOKEN && !verb->unguarded;
}

/* "Adds 2 fire tokens and a lightning token." Returns the last verb of those that it told. */
static const Verb *tell_tokens(const Teller *teller, const Verb *verb, const Verb *end)
{
    tell(teller, "Adds");
    for (bool is_first = true;; is_first = false) {
        const char *element = element_names[verb->element];
        int count = max_int(verb->times, 1);
        while (verb + 1 < end && is_plain_token(verb + 1) && verb[1].element == verb->element)
            count += max_int((++verb)->times, 1);
        if (!is_first)
            tell(teller, "and");
        if (count > 1)
            tell(teller, "%d %s tokens", count, element);
        else
            tell(teller, "a %s token", element);
        if (verb + 1 == end || !is_plain_token(verb + 1))
            return verb;
        verb++;
    }
}

void tell_verbs(const Teller *teller, Verbs verbs, Aim aim)
{
    const char *last = "";
    FOR_EACH (verb, verbs) {
        const char *who = whom(teller, aim, verb->to);
        if (is_plain_token(verb))
            verb = tell_tokens(teller, verb, verbs.items + verbs.count);
        else
            tell_verb(teller, verb, strcmp(who, last) == 0 ? NULL : who);
        buffer_add_char(teller->out, '.');
        last = verb_has_no_target(verb) ? last : who;
    }
}

static const struct {
    const char *when, *other; /* the second is NULL for the bearer */
    const char *wizard;       /* the bearer of a charm that they all wear */
} moments[MOMENT_COUNT] = {
    [MOMENT_START] = {"As a battle starts", NULL, "each wizard"},
    [MOMENT_ROUND] = {"As each round ends", NULL, "each wizard"},
    [MOMENT_CAST] = {"After casting", "the target", "the caster"},
    [MOMENT_WELD] = {"After welding", "the target", "the welder"},
    [MOMENT_GUARD] = {"On guarding", NULL, "whoever guards"},
    [MOMENT_STRIKE] = {"On landing a blow", "that foe", "the attacker"},
    [MOMENT_KILL] = {"On felling a foe", "that foe", "the victor"},
    [MOMENT_REACT] = {"On setting off a reaction", "that foe", "the attacker"},
    [MOMENT_HIT] = {"When hit", "the attacker", "whoever was hit"},
    [MOMENT_FALLS] = {"On falling", NULL, "whoever fell"},
    [MOMENT_TOKEN] = {"When the rack gains a token", "its giver", "each wizard"},
    [MOMENT_ALLY_FALLS] = {"When an ally falls", "that ally", "each wizard"},
    [MOMENT_FOE_CASTS] = {"When a foe casts", "the caster", "each wizard"},
    [MOMENT_FOE_WELDS] = {"When a foe welds", "the welder", "each wizard"},
    [MOMENT_FOE_GUARDS] = {"When a foe guards", "that foe", "each wizard"},
    [MOMENT_AMBUSH] = {"On catching a pack unawares", NULL, "each wizard"},
    [MOMENT_FAMILIAR] = {"After a familiar acts", "its target", "its wizard"},
};

static void tell_moment(const Teller *teller, const Trigger *trigger)
{
    tell(teller, "%s", moments[trigger->moment].when);
    if (trigger->with)
        tell(teller, "%s %s", trigger->moment == MOMENT_TOKEN ? "of" : "with",
             element_names[trigger->with]);
    if (trigger->spell)
        tell(teller, "%s", content_name(teller->content, KIND_SPELL, trigger->spell));
    if (trigger->style)
        tell(teller, "in the %s style", style_of(teller->content, trigger->style)->name);
    if (trigger->against)
        tell(teller, trigger->moment == MOMENT_KILL ? "that is %s" : "against the %s",
             status_of(teller->content, trigger->against)->name);
    if (trigger->below)
        tell(teller, "below %d%% life", trigger->below);
    buffer_add_char(teller->out, ':');
}

static bool is_same_moment(const Trigger *one, const Trigger *other)
{
    return one->moment == other->moment && one->with == other->with && one->style == other->style &&
           one->against == other->against && one->spell == other->spell &&
           one->below == other->below;
}

static void lower_first(Buffer *out, size_t start)
{
    start += out->bytes[start] == ' ';
    out->bytes[start] = (char)tolower((unsigned char)out->bytes[start]);
}

/* Their numbers are the bearer's to scale, so they are told as written unless it is the teller. */
static void tell_triggers(const Teller *teller, const Perks *perks, const char *end)
{
    Teller plain = *teller;
    plain.action = teller->action && teller->action->is_side_effect ? teller->action : NULL;
    FOR_EACH (trigger, perks->triggers) {
        size_t start = teller->out->length;
        plain.self = teller->is_shared ? moments[trigger->moment].wizard : teller->self;
        if (trigger > perks->triggers.items && is_same_moment(trigger - 1, trigger))
            tell(&plain, "Also");
        else
            tell_moment(&plain, trigger);
        if (*end == ',')
            lower_first(teller->out, start);
        start = teller->out->length;
        tell_verb(&plain, &trigger->verb,
                  trigger->verb.to == TO_TARGET && moments[trigger->moment].other
                      ? moments[trigger->moment].other
                  : trigger->verb.to == TO_SELF && trigger->once
                      ? "the first who stands"
                      : whom(&plain, AIM_SELF, trigger->verb.to));
        lower_first(teller->out, start);
        buffer_add(teller->out, end);
    }
}
