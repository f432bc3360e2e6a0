#include "bot/appraise.h"

#include "base/hash.h"
#include "battle/unit.h"

#include <stdlib.h>

enum {
    DAMAGE_WORTH = 65,
    MANA_WORTH = 140,
    TOKEN_WORTH = 300,
    TURN_WORTH = 900,
    REACTION_WORTH = 150,
    ROUNDS = 3,
    BEST_SPELLS = 4
};
enum { SLIM_SHARE = 15, HOPEFUL_LEVELS = 10, STYLE_SHARE = 28 };

/* How much of a wizard's casting goes to its best spell, its next best, and so on. */
static const int spell_shares[BEST_SPELLS] = {50, 28, 14, 8};

/* A point of each perk, to one wizard. */
static const int perk_worths[PERK_COUNT] = {
    [PERK_LIFE] = 11,           [PERK_MANA] = 28,
    [PERK_MAGIC] = 12,          [PERK_ARMOUR] = 60,
    [PERK_SOFTEN] = -2,         [PERK_SPEED] = 6,
    [PERK_EVASION] = 9,         [PERK_ACCURACY] = 6,
    [PERK_DAMAGE] = 10,         [PERK_TAKEN] = -19,
    [PERK_HEALING] = 3,         [PERK_THORNS] = 1,
    [PERK_DRINKS] = 8,          [PERK_COST] = -330,
    [PERK_CASTS] = 1400,        [PERK_LASTING] = 80,
    [PERK_MANA_REGAINED] = 200, [PERK_WELD_POWER] = 6,
    [PERK_WELD_KEEPS] = 200,    [PERK_OPENING_TOKEN] = 60,
    [PERK_FAMILIAR_POWER] = 5,  [PERK_WELD_ECHO] = 6,
    [PERK_FORGED_POWER] = 15,   [PERK_FORGED_COST] = -330,
    [PERK_REFORGE] = 60,        [PERK_LIFE_FOR_MANA] = 20,
    [PERK_SLOTS] = 65,          [PERK_PRICES] = -3,
    [PERK_DOOR_HEALING] = 4,    [PERK_GOLD] = 2,
    [PERK_LANTERN] = 15,        [PERK_LIGHTSOFF] = 8,
    [PERK_FIRELIGHT] = 1,       [PERK_FORGED_COOLING] = -600,
    [PERK_HEALLIGHT] = 2,       [PERK_RACK] = 150,
    [PERK_FOLLOWING] = 110,
};

/* How often each moment comes to one wizard, in a hundred rounds. */
static const int moment_rates[MOMENT_COUNT] = {
    [MOMENT_START] = 22,  [MOMENT_ROUND] = 80,    [MOMENT_CAST] = 70,   [MOMENT_WELD] = 25,
    [MOMENT_GUARD] = 14,  [MOMENT_STRIKE] = 100,  [MOMENT_KILL] = 22,   [MOMENT_REACT] = 35,
    [MOMENT_HIT] = 30,    [MOMENT_FALLS] = 2,     [MOMENT_TOKEN] = 200, [MOMENT_ALLY_FALLS] = 4,
    [MOMENT_AMBUSH] = 10, [MOMENT_FAMILIAR] = 70,
};

typedef struct {
    Appraiser *appraiser;
    const Content *content;
    Id inflicted[MOST_STATUSES]; /* what the party often puts on its foes */
} Appraisal;

static int verbs_worth(const Content *content, Verbs verbs, Aim aim, int depth);

static int status_worth(const Content *content, const Verb *verb, int depth)
{
    const Status *status = status_of(content, verb->subject);
    int rounds = min_int(verb->rounds, ROUNDS), each_round = 0, once = 0;
    FOR_EACH (perk, status->perks.list)
        each_round +=
            abs(perk->amount * perk_worths[perk->kind]) / (perk->with || perk->style ? 3 : 1);
    FOR_EACH (trigger, status->perks.triggers)
        each_round +=
            percent_of(verbs_worth(content, (Verbs){1, &trigger->verb}, AIM_ENEMY, depth + 1),
                       moment_rates[trigger->moment]);
    /* A foe has more to lose than one wizard has to gain. */
    if (verb->kind == VERB_INFLICT)
        each_round = each_round * 3 / 2;
    FOR_EACH_ID (id, content, KIND_REACTION)
        once = reaction_of(content, id)->status == verb->subject ? REACTION_WORTH : once;
    if (status->traits & (TRAIT_HURTS | TRAIT_HEALS))
        each_round += DAMAGE_WORTH * verb->amount;
    if (status->traits & TRAIT_SKIPS)
        once += TURN_WORTH;
    if (status->traits & (TRAIT_BURSTS | TRAIT_SHIELDS))
        once += (status->traits & TRAIT_SHIELDS ? 110 : 50) * verb->amount;
    if (status->traits & TRAIT_WARDS)
        once += TURN_WORTH * max_int(1, verb->amount);
    /* Battles end, and so the later rounds count for less. */
    int lasting = status->traits & TRAIT_SPENT ? 100 : 20 + 40 * rounds;
    return percent_of(once + percent_of(each_round, lasting) + 100, verb->chance);
}

/* To one unit. */
static int verb_worth(const Content *content, const Verb *verb, int depth)
{
    switch (verb->kind) {
    case VERB_DAMAGE:
        return percent_of(DAMAGE_WORTH * verb->amount, 100 + 15 * verb->pierce + verb->finish / 3 +
                                                           verb->drain + verb->bonus / 4);
    case VERB_HEAL:
        return verb->amount * (verb->wounds ? 230 : 45);
    case VERB_INFLICT:
    case VERB_GRANT:
        return status_worth(content, verb, depth);
    case VERB_MANA:
        return MANA_WORTH * abs(verb->amount);
    case VERB_TOKEN:
        return TOKEN_WORTH;
    case VERB_FAMILIAR: {
        const Ability *move = &move_of(content, familiar_of(content, verb->subject)->move)->ability;
        return (ROUNDS - 1) * verbs_worth(content, move->verbs, move->aim, depth + 1);
    }
    case VERB_REMOVE:
        return 0;
    default:
        return 80;
    }
}

/* How many units it reaches, in hundredths. */
static int verb_reach(const Verb *verb, Aim aim)
{
    bool is_wide = verb->to == TO_TARGET ? aim == AIM_ENEMIES || aim == AIM_ALLIES
                                         : verb->to == TO_ENEMIES || verb->to == TO_ALLIES;
    return verb->times * (is_wide && !verb->shared && verb->kind != VERB_TOKEN ? 200 : 100);
}

/* A blow that meets a status left by an earlier verb earns its reaction or its bonus. */
static int follow_up_worth(const Content *content, const Verb *setup, const Verb *blow)
{
    if (setup->kind != VERB_INFLICT || blow->kind != VERB_DAMAGE)
        return 0;
    int worth = blow->subject == setup->subject ? blow->amount * blow->bonus * 3 / 4 : 0;
    FOR_EACH_ID (id, content, KIND_REACTION) {
        const Reaction *reaction = reaction_of(content, id);
        if (reaction->status == setup->subject && reaction->element == blow->element)
            worth += blow->amount * reaction->bonus +
                     verbs_worth(content, reaction->verbs, AIM_ENEMY, ROUNDS - 1) * 3 / 4;
    }
    return percent_of(percent_of(worth, DAMAGE_WORTH), setup->chance);
}

static int verbs_worth(const Content *content, Verbs verbs, Aim aim, int depth)
{
    int worth = 0;
    for (int i = 0; depth < ROUNDS && i < verbs.count; i++) {
        const Verb *verb = &verbs.items[i];
        worth += percent_of(verb_worth(content, verb, depth), verb_reach(verb, aim));
        for (int earlier = 0; earlier < i; earlier++)
            worth += follow_up_worth(content, &verbs.items[earlier], verb);
    }
    return min_int(worth, 1000000);
}

/* Returns whether the note was there; if not, its worth is for the caller to fill in. */
static bool find_note(Appraiser *appraiser, uint64_t key, int **worth)
{
    struct Note *note = &appraiser->notes[hash_scramble(key) % APPRAISER_NOTES];
    bool is_there = note->key == key;
    note->key = key;
    *worth = &note->worth;
    return is_there;
}

/* Of a spell's verbs or a trigger's, which are known by where they lie. */
static int noted_worth(const Appraisal *appraisal, Verbs verbs, Aim aim)
{
    int *worth;
    if (!find_note(appraisal->appraiser, (uintptr_t)verbs.items << 3 | aim, &worth))
        *worth = verbs_worth(appraisal->content, verbs, aim, 0);
    return *worth;
}

static inline void note_verbs(Habits *habits, Verbs verbs, bool is_often)
{
    FOR_EACH (verb, verbs) {
        habits->heals |= verb->kind == VERB_HEAL;
        if (verb->kind == VERB_FAMILIAR)
            habits->familiar_share = max_int(habits->familiar_share, is_often ? 90 : 45);
        if (is_often && verb->kind == VERB_INFLICT)
            ids_add(IDS(habits->inflicted), verb->subject);
    }
}

static void study_spells(const Appraisal *appraisal, const Party *party, int wizard, Habits *habits)
{
    const Content *content = appraisal->content;
    Id spells[WIZARD_MAX_SPELLS];
    int worths[WIZARD_MAX_SPELLS], count = party_spells(party, content, wizard, spells);
    int mana = party_max_mana(party, content, wizard);
    for (int i = 0; i < count; i++) {
        const Spell *spell = spell_of(content, spells[i]);
        worths[i] = percent_of(noted_worth(appraisal, spell->ability.verbs, spell->ability.aim),
                               100 + party_temper(party, content, spells[i])) +
                    TOKEN_WORTH * spell->tokens.count - MANA_WORTH * spell->cost;
        if (spell->cost > mana)
            worths[i] = 0;
        note_verbs(habits, spell->ability.verbs, false);
    }
    /* What a forged spell cannot take of its share, since it must cool, falls to the next. */
    int most_forged = min_int(100, 115 / (1 + rules_of(content)->forge_cooling)), passed_on = 0;
    for (int rank = 0; rank < min_int(BEST_SPELLS, count); rank++) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = worths[i] > worths[best] ? i : best;
        const Spell *spell = spell_of(content, spells[best]);
        int due = spell_shares[rank] + passed_on;
        int share = spell->parents.count ? min_int(due, most_forged) : due;
        passed_on = due - share;
        habits->worth += percent_of(worths[best], share);
        FOR_EACH (token, spell->tokens)
            habits->element_shares[*token] += share / spell->tokens.count;
        habits->forged_share += spell->parents.count ? share : 0;
        note_verbs(habits, spell->ability.verbs, true);
        worths[best] = -1;
    }
    /* Some of its turns go to welds and to whatever the moment asks. */
    habits->worth += 100 * habits->heals;
}

/* The percent of occasions that get through a perk's or a trigger's narrowing. */
static int share_of(const Appraisal *appraisal, const Habits *habits, Perk narrowing, bool is_own)
{
    int share = !narrowing.with ? 100
                : is_own        ? 20 + habits->element_shares[narrowing.with] * 3 / 4
                                : 30;
    if (narrowing.style)
        share = percent_of(share, STYLE_SHARE);
    if (narrowing.against)
        share = percent_of(share,
                           ids_find(IDS(appraisal->inflicted), narrowing.against) >= 0 ? 50 : 10);
    return share;
}

static int perk_worth(const Appraisal *appraisal, const Habits *habits, const Perk *perk)
{
    bool is_own = perk->kind != PERK_TAKEN && perk->kind != PERK_DRINKS;
    int share = perk->kind == PERK_OPENING_TOKEN ? 100 : share_of(appraisal, habits, *perk, is_own);
    if (perk->kind == PERK_FORGED_POWER || perk->kind == PERK_FORGED_COST ||
        perk->kind == PERK_FORGED_COOLING)
        share = 15 + habits->forged_share * 3 / 4;
    if (perk->kind == PERK_FAMILIAR_POWER)
        share = max_int(SLIM_SHARE, habits->familiar_share);
    if (perk->kind == PERK_HEALING && !habits->heals)
        share = SLIM_SHARE;
    return percent_of(perk->amount * perk_worths[perk->kind], share);
}

static int trigger_worth(const Appraisal *appraisal, const Habits *habits, const Trigger *trigger)
{
    const Perk narrowing = {
        .with = trigger->with, .style = trigger->style, .against = trigger->against};
    int rate = percent_of(moment_rates[trigger->moment],
                          share_of(appraisal, habits, narrowing, trigger->moment != MOMENT_HIT));
    if (trigger->moment == MOMENT_FAMILIAR)
        rate = percent_of(rate, max_int(SLIM_SHARE, habits->familiar_share));
    /* A status or a familiar that is given again adds little. */
    VerbKind kind = trigger->verb.kind;
    if (kind == VERB_INFLICT || kind == VERB_FAMILIAR)
        rate = min_int(rate, (kind == VERB_INFLICT ? 200 : 100) / (ROUNDS + 1));
    /* One that is there from the start stays longer than one that is cast. */
    if (kind == VERB_FAMILIAR)
        rate = rate * (trigger->moment == MOMENT_START ? 5 : 3) / 2 / max_int(1, habits->summonses);
    int worth = percent_of(noted_worth(appraisal, (Verbs){1, &trigger->verb}, AIM_ENEMY), rate);
    return percent_of(worth, trigger->below ? trigger->below : 100) /
           (trigger->once ? PARTY_SIZE : 1);
}

static int charm_worth(const Appraisal *appraisal, const Habits *habits, const Charm *charm)
{
    int worth = 0;
    FOR_EACH (perk, charm->perks.list)
        worth += perk_worth(appraisal, habits, perk);
    FOR_EACH (trigger, charm->perks.triggers)
        worth += trigger_worth(appraisal, habits, trigger);
    return worth;
}

/* The percent of an unfinished set's worth that each of its charms stands for. It is more for a
 * set that is further on, and fades as the run does. */
static int hope_of_set(const Party *party, const Content *content, Id set)
{
    int worn = party_set_count(party, content, set), enough = rules_of(content)->set_size;
    return worn < enough ? max_int(0, HOPEFUL_LEVELS - party->level) * 18 * worn / enough / enough
                         : 0;
}

static uint64_t hash_ids(uint64_t hash, const Id *ids, int capacity)
{
    for (int i = 0; i < capacity && ids[i]; i++)
        hash = hash_fold(hash, ids[i]);
    return hash_fold(hash, 0);
}

/* Those that count for one wizard. */
typedef struct {
    Id ids[WIZARD_MAX_CHARMS];
    int count;
    uint64_t hash; /* with the party's level */
} Worn;

static void list_worn(const Party *party, int wizard, Worn *worn)
{
    worn->count = party_charms_of(party, wizard, worn->ids);
    worn->hash = hash_scramble(hash_ids(hash_number(0, party->level), worn->ids, worn->count));
}

static int charms_worth(const Appraisal *appraisal, const Party *party, const Habits *habits,
                        const Worn *worn)
{
    const Content *content = appraisal->content;
    uint64_t key = hash_number(worn->hash, habits->forged_share << 16 |
                                               habits->familiar_share << 8 | habits->heals);
    key = hash_number(key, habits->summonses << 8 | party_charm_count(party));
    for (int i = 0; i < ELEMENT_COUNT; i++)
        key = hash_fold(key, habits->element_shares[i]);
    key = hash_scramble(key);
    for (int i = 0; i < MOST_STATUSES && appraisal->inflicted[i]; i++)
        key += hash_scramble(appraisal->inflicted[i]);
    int *noted, worth = 0;
    if (find_note(appraisal->appraiser, key, &noted))
        return *noted;
    for (int i = 0; i < worn->count; i++) {
        const Charm *charm = charm_of(content, worn->ids[i]);
        worth += charm_worth(appraisal, habits, charm);
        if (charm->set)
            worth += percent_of(charm_worth(appraisal, habits, charm_of(content, charm->set)),
                                hope_of_set(party, content, charm->set));
    }
    /* Reckoning it may have taken the note for something else. */
    find_note(appraisal->appraiser, key, &noted);
    return *noted = worth;
}

/* Of all that a wizard's habits come from. */
static uint64_t hash_wizard(const Party *party, int wizard, const Worn *worn)
{
    const Member *member = &party->members[wizard];
    uint64_t key = hash_number(worn->hash, member->wizard);
    key = hash_ids(hash_ids(key, IDS(member->tomes)), IDS(member->spent));
    for (int i = 0; i < TOME_MAX_SPELLS && member->own[i]; i++)
        key = hash_fold(key, 2 * (uint64_t)member->own[i] +
                                 (ids_find(IDS(party->tempered), member->own[i]) >= 0));
    return hash_scramble(key);
}

/* A forging leaves one wizard as it was, and takes from another a spell that many forgings take. */
static Habits habits_of(const Appraisal *appraisal, const Party *party, int wizard,
                        const Worn *worn)
{
    uint64_t key = hash_wizard(party, wizard, worn);
    struct HabitsNote *note = &appraisal->appraiser->habits[key % APPRAISER_HABITS];
    if (note->key == key)
        return note->habits;
    *note = (struct HabitsNote){.key = key};
    study_spells(appraisal, party, wizard, &note->habits);
    for (int i = 0; i < worn->count; i++) {
        FOR_EACH (trigger, charm_of(appraisal->content, worn->ids[i])->perks.triggers) {
            note_verbs(&note->habits, (Verbs){1, &trigger->verb}, !trigger->against);
            note->habits.summonses += trigger->verb.kind == VERB_FAMILIAR;
        }
    }
    return note->habits;
}

int build_worth(Appraiser *appraiser, const Party *party)
{
    Appraisal appraisal = {appraiser, .content = appraiser->content};
    Habits habits[PARTY_SIZE];
    Worn worn[PARTY_SIZE];
    int worth = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        list_worn(party, wizard, &worn[wizard]);
        habits[wizard] = habits_of(&appraisal, party, wizard, &worn[wizard]);
        for (int i = 0; i < MOST_STATUSES && habits[wizard].inflicted[i]; i++)
            ids_add(IDS(appraisal.inflicted), habits[wizard].inflicted[i]);
    }
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        worth +=
            habits[wizard].worth + charms_worth(&appraisal, party, &habits[wizard], &worn[wizard]);
    return worth;
}
