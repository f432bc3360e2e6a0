/* The careful fighter: an attentive newcomer. All that it knows is what the screen tells: the
 * forecast of each order that it points at, the forecasts of the intents, and the answers that are
 * named for a threat. It thinks no further than this round. */
#include "bot/tactics.h"

#include "battle/order.h"
#include "battle/preview.h"
#include "battle/threat.h"
#include "battle/unit.h"

/* In hundredths of a point of the party's life; all but the first times a wizard's Magic. */
enum {
    ENEMY_LIFE_WORTH = 70,
    KILL_WORTH = 45,
    STATUS_WORTH = 15,
    MANA_WORTH = 9,
    ITEM_WORTH = 110
};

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
static int64_t worth_to_party(const FightView *view, const Preview *preview, int life[PARTY_SIZE])
{
    int64_t worth = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        const UnitPreview *on = &preview->units[wizard];
        int most = unit_stat(view, wizard, STAT_LIFE), was = life[wizard];
        int damage = likely_damage(on, MOST_LIFE) / (preview->stopped == ODDS_MAYBE ? 2 : 1);
        life[wizard] = clamp_int(was + on->heals * on->healing.low - damage, on->revives, most);
        worth += wizard_life_worth(life[wizard], most) - wizard_life_worth(was, most);
    }
    return worth;
}

static void read_lives(const Battle *battle, int life[PARTY_SIZE])
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        life[wizard] = battle->units[wizard].life;
}

/* By the order's own forecast. */
static Reading read_order(const Screen *screen, Order order)
{
    Preview preview;
    int life[PARTY_SIZE];
    forecaster_preview(screen->forecaster, &order, &preview);
    read_lives(screen->view->battle, life);
    int64_t worth = worth_to_party(screen->view, &preview, life);
    int points = -(order.kind == ORDER_USE ? ITEM_WORTH : MANA_WORTH * preview.cost);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        const UnitPreview *on = &preview.units[unit];
        int damage = likely_damage(on, screen->view->battle->units[unit].life);
        worth += (int64_t)ENEMY_LIFE_WORTH * (damage - on->heals * on->healing.low);
        points += on->kills ? percent_of(KILL_WORTH, on->chance) : 0;
        for (int i = 0; i < on->status_count && !on->kills; i++)
            points += percent_of(STATUS_WORTH, on->statuses[i].chance);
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

/* With what the intents would then do, as the screen shows once the order is given. */
static Reading with_intents(const Screen *screen, Reading reading)
{
    Battle battle = *screen->view->battle;
    FightView view = *screen->view;
    int life[PARTY_SIZE];
    view.battle = &battle;
    battle_give_order(&battle, screen->wizard, reading.order);
    read_lives(&battle, life);
    for (int enemy = FIRST_ENEMY; enemy < UNIT_COUNT; enemy++) {
        Preview preview;
        if (!unit_stands(&battle, enemy) || battle.units[enemy].order.kind != ORDER_MOVE)
            continue;
        battle_preview(&view, enemy, &battle.units[enemy].order, &preview);
        reading.worth += worth_to_party(&view, &preview, life);
    }
    return reading;
}

Order careful_order(const FightView *view, int wizard, int quirks)
{
    const Screen screen = {view, wizard, quirks, unit_stat(view, wizard, STAT_MAGIC),
                           forecaster_open(view, wizard)};
    Threat threats[PACK_MAX_MEMBERS];
    Reading best = best_on_its_face(&screen);
    bool is_weighed = false;
    for (int i = battle_threats(view, threats); i-- > 0;) {
        for (AnswerKind kind = 0; kind < ANSWER_COUNT; kind++) {
            const Answer *answer = &threats[i].answers[kind];
            if (!answer->exists || answer->wizard != wizard ||
                !order_is_allowed(view, quirks, &answer->order))
                continue;
            best = is_weighed ? best : with_intents(&screen, best);
            is_weighed = true;
            keep_better(&best, with_intents(&screen, read_order(&screen, answer->order)));
        }
    }
    forecaster_close(screen.forecaster);
    return best.order;
}
