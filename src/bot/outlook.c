#include "bot/outlook.h"

#include "base/hash.h"
#include "battle/action.h"
#include "battle/order.h"
#include "battle/rack.h"
#include "bot/tactics.h"

#include <string.h>

/* Worth is counted in hundredths of a point of the party's life. */
enum {
    ENEMY_LIFE_WORTH = 45, /* what a point of an enemy's life will go on to cost */
    ENEMY_PRESENCE = 3,    /* and its standing at all, times its Magic in hundredths, over 10 */
    MANA_WORTH = 7,        /* times Magic */
    TOKEN_WORTH = 12,      /* times Magic */
    ITEM_WORTH = 6,        /* times its price and Magic */
    ROUND_WORTH = 40,
    ROUNDS_AHEAD = 2,
    BOSS_ROUNDS_AHEAD = 3,
};

int rough_power(const Ability *ability, int foes)
{
    int power = 0;
    FOR_EACH (verb, ability->verbs) {
        int struck = verb->to == TO_OTHERS                                  ? foes - 1
                     : verb->to == TO_TARGET && ability->aim == AIM_ENEMIES ? foes
                                                                            : 1;
        if (verb->kind == VERB_DAMAGE)
            power += verb->amount * verb->times * struck;
    }
    return power;
}

static void choose_staples(Outlook *outlook, int wizard)
{
    const Content *content = outlook->view->content;
    Id spells[WIZARD_MAX_SPELLS];
    for (int i = 0, count = party_spells(outlook->view->party, content, wizard, spells); i < count;
         i++) {
        const Spell *spell = spell_of(content, spells[i]);
        const Staple it = {spells[i], spell->cost,
                           rough_power(&spell->ability, 2) * 2 - spell->cost * 3};
        Staple *staple = &(spell->parents.count ? outlook->forged
                                                : outlook->staples)[wizard][spell->ability.element];
        Staple *basic = &outlook->basics[spell->ability.element];
        if (it.worth > staple->worth)
            *staple = it;
        if (spell->basic && it.worth > basic->worth)
            *basic = it;
    }
    FOR_EACH_ID (style, content, KIND_STYLE) {
        if (style_of(content, style)->interrupts &&
            !(outlook->quirks & (WITHOUT_STYLES | WITHOUT_DEFENCE)))
            outlook->interrupting = style;
    }
}

int weakest_enemy(const Battle *battle)
{
    int weakest = FIRST_ENEMY;
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        int life = battle->units[unit].life;
        if (life && (!unit_stands(battle, weakest) || life < battle->units[weakest].life))
            weakest = unit;
    }
    return weakest;
}

/* The wizard's best plain spell that it can pay for and that the target does not shrug off. */
static Id staple_against(const Outlook *outlook, const FightView *view, int wizard, int target,
                         int mana)
{
    Id best = 0;
    int best_worth = 0;
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        const Staple *it = &outlook->staples[wizard][element],
                     *forged = &outlook->forged[wizard][element];
        if (forged->worth > it->worth && forged->cost <= mana &&
            !spell_hot_rounds(view, wizard, forged->spell) && !battle_has_forged_order(view))
            it = forged;
        if (it->cost > mana)
            it = &outlook->basics[element];
        if (!it->spell)
            continue;
        const Occasion occasion = {.element = element};
        int worth =
            it->worth * (unit_perk(view, target, PERK_DRINKS, &occasion)
                             ? 1
                             : max_int(2, 100 + unit_perk(view, target, PERK_TAKEN, &occasion)));
        best = worth > best_worth ? it->spell : best;
        best_worth = max_int(best_worth, worth);
    }
    return best;
}

/* An enemy whose wind-up could be stopped, and that nobody means to stop; or NO_UNIT. */
static int open_wind_up(const Outlook *outlook, const FightView *view)
{
    const Unit *units = view->battle->units;
    for (int enemy = FIRST_ENEMY; enemy < UNIT_COUNT && outlook->interrupting; enemy++) {
        bool is_open = order_timing(view->content, &units[enemy].order) == TIMING_WIND_UP &&
                       !unit_trait(view->content, &units[enemy], TRAIT_STEADY);
        for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
            is_open &= units[wizard].order.style != outlook->interrupting ||
                       units[wizard].order.target != enemy;
        if (is_open)
            return enemy;
    }
    return NO_UNIT;
}

/* Those without an order stop a wind-up or cast a staple, and the last of them welds if it can. */
static void fill_orders(const Outlook *outlook, const Fight *fight)
{
    Battle *battle = fight->battle;
    FightView view = view_of(fight);
    int weakest = weakest_enemy(battle);
    Order weld = {ORDER_WELD, weld_for(fight->content, battle->rack), .target = weakest};
    bool welds = weld.spell && battle_welder(battle) == NO_UNIT &&
                 order_is_allowed(&view, outlook->quirks, &weld);
    for (int wizard = PARTY_SIZE - 1; wizard >= 0; wizard--) {
        Unit *unit = &battle->units[wizard];
        if (!battle_awaits(&view, wizard))
            continue;
        int winding = welds || !unit->mana ? NO_UNIT : open_wind_up(outlook, &view);
        int target = winding == NO_UNIT ? weakest : winding;
        Id spell = welds ? 0
                         : staple_against(outlook, &view, wizard, target,
                                          unit->mana - (winding != NO_UNIT));
        unit->order = welds ? weld
                            : (Order){spell ? ORDER_CAST : ORDER_GUARD, spell,
                                      winding == NO_UNIT ? PLAIN_STYLE : outlook->interrupting,
                                      .target = target};
        welds = false;
    }
}

static int64_t party_worth(const Outlook *outlook, const Battle *battle)
{
    int64_t worth = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        int life = battle->units[wizard].life, most = outlook->most_life[wizard];
        worth += wizard_life_worth(life, most);
        if (battle->result == BATTLE_OPEN && life)
            worth += MANA_WORTH * outlook->magic * battle->units[wizard].mana;
        else if (battle->result == BATTLE_WON)
            worth += MANA_WORTH * outlook->magic * outlook->view->battle->units[wizard].mana;
    }
    return worth;
}

static int64_t worth_of(const Outlook *outlook, const Fight *fight)
{
    const Battle *battle = fight->battle;
    FightView view = view_of(fight);
    int64_t worth = party_worth(outlook, battle) - ROUND_WORTH * battle->round;
    worth += (int64_t)TOKEN_WORTH * outlook->magic *
             (battle->result == BATTLE_WON ? RACK_SIZE : rack_count(battle->rack));
    for (int index = FIRST_ENEMY; index < UNIT_COUNT; index++) {
        const Unit *unit = &battle->units[index];
        if (!unit->life)
            continue;
        const Condition *wound = unit_trait(fight->content, unit, TRAIT_HURTS);
        int life =
            unit->life - (wound ? wound->power * min_int(2, wound->until - battle->round + 1) : 0);
        worth -= (int64_t)ENEMY_LIFE_WORTH * max_int(0, life) +
                 ENEMY_PRESENCE * unit_potency(&view, index) / 10;
    }
    return worth;
}

static uint64_t hash_battle(const Battle *battle)
{
    uint64_t hash = hash_words(0, battle, offsetof(Battle, units));
    for (const Unit *unit = battle->units; unit < battle->units + UNIT_COUNT; unit++) {
        int count = 0;
        while (count < UNIT_MAX_CONDITIONS && unit->conditions[count].status)
            count++;
        uint64_t own = hash_words(0, unit, unit->enemy || unit->wizard ? offsetof(Unit, known) : 0);
        hash = hash_number(
            hash, (int64_t)hash_words(own, unit->conditions, count * sizeof *unit->conditions));
    }
    return hash;
}

/* Plays the turns before the wizard's, which most of its orders leave alike. Returns how many. */
static int play_lead(Outlook *outlook, const Fight *fight, const int *units, int count)
{
    Battle *battle = fight->battle;
    int place = 0;
    while (place < count && units[place] != outlook->wizard)
        place++;
    if (!place)
        return 0;
    Order orders[PARTY_SIZE];
    uint64_t key = hash_words(1, battle->rack, sizeof battle->rack);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        orders[wizard] = battle->units[wizard].order;
    for (int i = 0; i < place; i++)
        key = hash_number(hash_words(key, &battle->units[units[i]].order, sizeof(Order)), units[i]);
    struct Lead *lead = &outlook->leads[place];
    if (lead->key != key) {
        for (int i = 0; i < place && !battle_is_decided(battle); i++)
            action_take_turn(fight, units[i]);
        lead->key = key;
        lead->battle = *battle;
        lead->party = *fight->party;
        return place;
    }
    *battle = lead->battle;
    *fight->party = lead->party;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (battle->units[wizard].order.kind != ORDER_NONE)
            battle->units[wizard].order = orders[wizard];
    }
    return place;
}

/* The sum of the worths after each of so many rounds, with the last counted twice: every round
 * counts, since the nearer ones are the surer. */
static int64_t play_ahead(Outlook *outlook, const Fight *fight, int rounds)
{
    fill_orders(outlook, fight);
    int units[UNIT_COUNT], count = round_open(fight, units);
    int played = rounds == outlook->rounds ? play_lead(outlook, fight, units, count) : 0;
    round_finish(fight, units + played, count - played);
    int64_t now = worth_of(outlook, fight);
    if (rounds == 1 || fight->battle->result != BATTLE_OPEN)
        return now * (rounds + 1);
    /* Many orders come to the same, as when any would finish a foe. */
    uint64_t key = hash_battle(fight->battle);
    struct Sequel *sequel = &outlook->sequels[key >> 32 & (SEQUELS - 1)];
    if (sequel->key != key) {
        int64_t worth = play_ahead(outlook, fight, rounds - 1);
        *sequel = (struct Sequel){key, worth};
    }
    return now + sequel->worth;
}

int64_t outlook_try(Outlook *outlook, const Order *order)
{
    Rehearsal rehearsal;
    const Fight *fight = rehearse(&rehearsal, outlook->view);
    rehearsal.fight.luck = outlook->quirks & WITH_GLOOM ? LUCK_WORST : LUCK_MEAN;
    battle_give_order(fight->battle, outlook->wizard, *order);
    int64_t worth = play_ahead(outlook, fight, outlook->rounds) / (outlook->rounds + 1);
    if (order->kind == ORDER_USE)
        worth -= ITEM_WORTH * item_of(fight->content, order->item)->price * outlook->magic /
                 (battle_rank(outlook->view) == RANK_BOSS ? 2 : 1);
    return worth;
}

void outlook_open(Outlook *outlook, const FightView *view, int wizard, int quirks)
{
    *outlook = (Outlook){.wizard = wizard, .quirks = quirks};
    outlook->view = study_battle(&outlook->study, view);
    outlook->magic = unit_stat(outlook->view, wizard, STAT_MAGIC);
    outlook->rounds = battle_rank(view) == RANK_BOSS ? BOSS_ROUNDS_AHEAD : ROUNDS_AHEAD;
    for (int member = 0; member < PARTY_SIZE; member++) {
        outlook->most_life[member] = unit_stat(outlook->view, member, STAT_LIFE);
        choose_staples(outlook, member);
    }
}
