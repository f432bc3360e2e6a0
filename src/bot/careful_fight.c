/* The careful fighter: an attentive newcomer. All that it knows is what the screen tells: the
 * forecast of each order that it points at, and each threat with the answers that are named for it.
 * It thinks no further than this round. */
#include "bot/tactics.h"

#include "battle/order.h"
#include "battle/preview.h"
#include "battle/threat.h"
#include "battle/unit.h"

/* In hundredths of a point of the party's life; all but the first times a wizard's Magic. */
enum {
    ENEMY_LIFE_WORTH = 70,
    KILL_WORTH = 45,
    STATUS_WORTH = 25,
    MANA_WORTH = 8,
    TOKEN_WORTH = 25,
    FAMILIAR_WORTH = 80,
    ITEM_WORTH = 110,
    UPSET_WORTH = 100, /* of stopping a move that would undo the plan */
};

/* It likes to keep enough for an answer. */
enum { MANA_KEPT = 3 };

typedef struct {
    const FightView *view;
    int wizard, quirks, magic;
    Forecaster *forecaster;
} Screen;

typedef struct {
    Order order;
    int64_t worth;
} Reading;

static int likely_damage(const UnitPreview *on, int life)
{
    return percent_of(min_int(life, (on->total.low + on->total.high) / 2), on->chance);
}

/* What a forecast takes from the party's life, or adds. */
static int64_t worth_to_party(const FightView *view, const Preview *preview)
{
    int64_t worth = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        const UnitPreview *on = &preview->units[wizard];
        int most = unit_stat(view, wizard, STAT_LIFE), was = view->battle->units[wizard].life;
        int damage = likely_damage(on, MOST_LIFE);
        int life = clamp_int(was + on->heals * on->healing.low - damage, on->revives, most);
        worth += wizard_life_worth(life, most) - wizard_life_worth(was, most);
    }
    return worth;
}

/* By the order's own forecast. */
static Reading read_order(const Screen *screen, Order order)
{
    Preview preview;
    forecaster_preview(screen->forecaster, &order, &preview);
    int64_t worth = worth_to_party(screen->view, &preview);
    bool runs_low = screen->view->battle->units[screen->wizard].mana - preview.cost < MANA_KEPT;
    int points =
        -(order.kind == ORDER_USE ? ITEM_WORTH : MANA_WORTH * preview.cost * (runs_low ? 3 : 1));
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        const UnitPreview *on = &preview.units[unit];
        int damage = likely_damage(on, screen->view->battle->units[unit].life);
        worth += (int64_t)ENEMY_LIFE_WORTH * (damage - on->heals * on->healing.low);
        points += on->kills ? percent_of(KILL_WORTH, on->chance) : 0;
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        const UnitPreview *on = &preview.units[unit];
        for (int i = 0; i < on->status_count && !on->kills; i++) {
            bool harms =
                status_of(screen->view->content, on->statuses[i].status)->traits & TRAIT_HARMFUL;
            points += percent_of(STATUS_WORTH, on->statuses[i].chance) *
                      (harms == unit_is_wizard(unit) ? -1 : 1);
        }
        points += unit_is_wizard(unit) ? MANA_WORTH * on->mana : 0;
    }
    if (order.kind == ORDER_CAST) {
        const Spell *spell = spell_of(screen->view->content, order.spell);
        bool is_alone = !screen->view->battle->units[screen->wizard].familiar;
        points += TOKEN_WORTH * spell->tokens.count +
                  FAMILIAR_WORTH * (is_alone && verbs_include(spell->ability.verbs, VERB_FAMILIAR));
    }
    return (Reading){order, worth + (int64_t)points * screen->magic};
}

static void keep_better(Reading *best, Reading other)
{
    if (best->order.kind == ORDER_NONE || other.worth > best->worth)
        *best = other;
}

/* As the menus go: the spell, then its style, then its target. */
static Reading best_on_its_face(const Screen *screen)
{
    Order orders[MAX_PLAIN_ORDERS], variants[MAX_VARIANTS];
    Reading best = {0};
    for (int i = plain_orders(screen->view, screen->wizard, screen->quirks, orders); i-- > 0;)
        keep_better(&best, read_order(screen, orders[i]));
    int count = order_variants(screen->view, screen->wizard, screen->quirks, best.order, variants);
    for (int by_style = 1; by_style >= 0; by_style--) {
        const Order chosen = best.order;
        for (int i = 0; i < count; i++) {
            if ((variants[i].target == chosen.target) == by_style &&
                (variants[i].style == chosen.style) != by_style)
                keep_better(&best, read_order(screen, variants[i]));
        }
    }
    return best;
}

/* What a threat would cost, if its harm all fell on its victim. */
static int64_t worth_of_answering(const FightView *view, const Threat *threat, AnswerKind kind)
{
    if (threat->victim == NO_UNIT)
        return (int64_t)UPSET_WORTH * unit_stat(view, 0, STAT_MAGIC);
    int life = view->battle->units[threat->victim].life;
    int most = unit_stat(view, threat->victim, STAT_LIFE);
    int64_t loss =
        wizard_life_worth(life, most) - wizard_life_worth(max_int(0, life - threat->harm), most);
    return kind == ANSWER_GUARD || kind == ANSWER_WEAKEN ? loss * 2 / 3 : loss;
}

Order careful_order(const FightView *view, int wizard, int quirks)
{
    const Screen screen = {view, wizard, quirks, unit_stat(view, wizard, STAT_MAGIC),
                           forecaster_open(view, wizard)};
    Reading best = best_on_its_face(&screen);
    Threat threats[PACK_MAX_MEMBERS];
    for (int i = battle_threats(view, threats) * ANSWER_COUNT; i-- > 0;) {
        const Threat *threat = &threats[i / ANSWER_COUNT];
        const Answer *answer = &threat->answers[i % ANSWER_COUNT];
        /* An order that is named for a friend serves as well, but for a guard. */
        Order order = answer->order;
        bool is_mine = answer->wizard == wizard || answer->wizard == NO_UNIT;
        if (!order.kind || (!is_mine && order.kind == ORDER_GUARD) ||
            battle_check_order(view, wizard, &order) || !order_is_allowed(view, quirks, &order))
            continue;
        Reading reading = read_order(&screen, order);
        reading.worth += worth_of_answering(view, threat, i % ANSWER_COUNT);
        keep_better(&best, reading);
    }
    forecaster_close(screen.forecaster);
    return best.order;
}
