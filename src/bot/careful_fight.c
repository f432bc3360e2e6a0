/* The careful fighter: an attentive newcomer. It goes through the menus as a player does, and all
 * that it knows is what the screen tells: the forecast of each order that it points at, and each
 * threat with the answers that are named for it. It thinks no further than this round. */
#include "bot/tactics.h"

#include "battle/unit.h"
#include "view/draft.h"
#include "view/forecast.h"
#include "view/threats.h"

/* In hundredths of a point of the party's life; all but the first times a wizard's Magic. */
enum {
    ENEMY_LIFE_WORTH = 45,
    KILL_WORTH = 45,
    PROGRESS_WORTH = 50, /* of all that a foe has left, so that the weakest goes first */
    STATUS_WORTH = 22,
    WARD_WORTH = 35, /* of each hit that a foe's ward stops */
    MANA_WORTH = 4,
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
    Drafter drafter;
} Screen;

typedef struct {
    Draft draft;
    int64_t worth;
} Reading;

static int likely_damage(const UnitPreview *on, int life)
{
    return percent_of(min_int(life, (on->total.low + on->total.high) / 2), on->chance);
}

static bool wears_a_ward_down(const UnitPreview *on)
{
    return on->hits && !on->damage.high && !on->soaked;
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

/* It saves them for the bosses. */
static int item_worth(const FightView *view)
{
    return battle_rank(view) == RANK_BOSS ? ITEM_WORTH / 4 : ITEM_WORTH;
}

/* By the order's own forecast. */
static int64_t worth_of(const Screen *screen, const Draft *draft)
{
    const Order order = draft->order;
    Preview preview;
    draft_forecast(&screen->drafter, draft, &preview);
    int64_t worth = worth_to_party(screen->view, &preview);
    bool runs_low = screen->view->battle->units[screen->wizard].mana - preview.cost < MANA_KEPT;
    int points = -(order.kind == ORDER_USE ? item_worth(screen->view)
                                           : MANA_WORTH * preview.cost * (runs_low ? 3 : 1));
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        const UnitPreview *on = &preview.units[unit];
        int damage = likely_damage(on, screen->view->battle->units[unit].life);
        worth += (int64_t)ENEMY_LIFE_WORTH * (damage - on->heals * on->healing.low);
        points += damage ? PROGRESS_WORTH * damage / screen->view->battle->units[unit].life : 0;
        worth += (int64_t)ENEMY_LIFE_WORTH * percent_of(on->soaked, on->chance);
        points += wears_a_ward_down(on) ? percent_of(WARD_WORTH * on->least_hits, on->chance) : 0;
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
    if (order.kind == ORDER_GUARD)
        points += STATUS_WORTH + MANA_WORTH * rules_of(screen->view->content)->guard_mana;
    return worth + (int64_t)points * screen->magic;
}

static void consider(const Screen *screen, Reading *best, const Draft *draft, int64_t bonus)
{
    if (draft->refusal || draft->source == FROM_FLEE ||
        !order_is_allowed(screen->view, screen->quirks, &draft->order))
        return;
    int64_t worth = worth_of(screen, draft) + bonus;
    if (best->draft.order.kind == ORDER_NONE || worth > best->worth)
        *best = (Reading){*draft, worth};
}

static void read_menu(const Screen *screen, Reading *best, Draft from, DraftStep step)
{
    DraftOptions menu;
    draft_options(&screen->drafter, &from, step, &menu);
    for (int i = menu.count; i-- > 0;) {
        if (step == DRAFT_SOURCE && menu.items[i].source < FROM_WELD)
            read_menu(screen, best, menu.items[i], DRAFT_SPELL);
        else
            consider(screen, best, &menu.items[i], 0);
    }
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

static void read_threat(const Screen *screen, Reading *best, const Threat *threat)
{
    Buffer words = {0};
    unsigned named = threat_name_answers(&words, screen->view, threat);
    buffer_free(&words);
    for (int kind = ANSWER_COUNT; kind-- > 0;) {
        const Answer *answer = &threat->answers[kind];
        /* An order that is named for a friend serves as well, but for a guard. */
        if (!(named >> kind & 1) || answer->wizard == NO_UNIT ||
            (answer->wizard != screen->wizard && kind == ANSWER_GUARD))
            continue;
        Draft draft = draft_of_order(&screen->drafter, screen->wizard, answer->order);
        consider(screen, best, &draft,
                 worth_of_answering(screen->view, threat, kind) * answer->chance / 100);
    }
}

static int life_left_by(const Screen *screen, const Order *order)
{
    Preview previews[UNIT_COUNT] = {0};
    forecaster_foresee(screen->drafter.forecaster, order, previews);
    return screen->view->battle->units[screen->wizard].life -
           life_at_risk(screen->view, previews, screen->wizard);
}

/* Several small blows are no threat apiece, but the life bar says "danger!" at their sum. */
static void read_life_bar(const Screen *screen, Reading *best)
{
    if (life_left_by(screen, &best->draft.order) > 0)
        return;
    const Draft guard = draft_of_order(&screen->drafter, screen->wizard,
                                       (Order){.kind = ORDER_GUARD, .target = screen->wizard});
    consider(screen, best, &guard,
             wizard_life_worth(life_left_by(screen, &guard.order),
                               unit_stat(screen->view, screen->wizard, STAT_LIFE)));
}

Order careful_order(const Game *game, const Content *content, int wizard, int quirks)
{
    static const DraftMemory no_habits;
    const FightView view = game_fight(game, content);
    const Screen screen = {&view,
                           wizard,
                           quirks,
                           unit_stat(&view, wizard, STAT_MAGIC),
                           {game, content, &no_habits, forecaster_open(&view, wizard)}};
    Reading best = {0};
    read_menu(&screen, &best, (Draft){wizard, .source = FROM_COUNT}, DRAFT_SOURCE);
    read_menu(&screen, &best, best.draft, DRAFT_STYLE);
    read_menu(&screen, &best, best.draft, DRAFT_TARGET);
    Threat threats[PACK_MAX_MEMBERS];
    for (int i = battle_threats(&view, threats); i-- > 0;)
        read_threat(&screen, &best, &threats[i]);
    read_life_bar(&screen, &best);
    forecaster_close(screen.drafter.forecaster);
    return best.draft.order;
}
