#include "battle/preview.h"

#include "base/memory.h"
#include "battle/action.h"
#include "battle/order.h"
#include "battle/tally.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ASKED = 64 };

/* How the round may stand as each turn comes and after the last, found when first wanted. */
typedef struct {
    const Futures *before[UNIT_COUNT + 1];
    Futures kept[UNIT_COUNT + 1];
    Id weld;
} Course;

struct Forecaster {
    Study study;
    FightView view; /* of that */
    Foresight foresight;
    int subject;
    /* What comes before the subject's turn depends only on what it welds, which empties the rack.
     */
    Course plain, welding;
    /* Menus ask about the same orders again and again. */
    struct Asked {
        struct Question {
            int unit;
            Id weld; /* the subject's */
            Order order;
        } question;
        char whole[offsetof(Preview, units)];
        const UnitPreview *units[UNIT_COUNT];
    } asked[MOST_ASKED];
    int asked_count;
    Parts outcomes[UNIT_COUNT]; /* of those, most of which leave most units alone */
};

static void course_free(Course *course)
{
    for (int place = 0; place <= UNIT_COUNT; place++)
        futures_free(&course->kept[place]);
    *course = (Course){0};
}

/* Frees the futures that come before those at a place, once those have been found. */
static void course_forget(Course *course, int place)
{
    for (int i = 0; course->before[place] && i < place; i++) {
        if (&course->kept[i] != course->before[place]) {
            futures_free(&course->kept[i]);
            course->kept[i] = (Futures){0};
        }
    }
}

/* The round with one order of the subject's. */
typedef struct {
    Course *course;
    Order order; /* with its price */
    int units[UNIT_COUNT], count;
    int place; /* the subject's; with no subject, the count */
} Round;

static Round round_with(Forecaster *forecaster, const Order *order)
{
    const FightView *view = &forecaster->view;
    Future start = {*view->battle, *view->party, .lives = {{0}}};
    const Fight fight = {&start.battle, &start.party, view->content, .luck = LUCK_MEAN,
                         .gear = view->gear};
    Round round = {.course = &forecaster->plain};
    if (order)
        start.battle.units[forecaster->subject].order = *order;
    round.count = round_open(&fight, round.units);
    if (order)
        round.order = start.battle.units[forecaster->subject].order;
    while (round.place + (order != NULL) < round.count &&
           round.units[round.place] != forecaster->subject)
        round.place++;
    if (round.order.kind == ORDER_WELD) {
        round.course = &forecaster->welding;
        if (round.course->weld != round.order.spell)
            course_free(round.course);
        round.course->weld = round.order.spell;
    }
    if (!round.course->before[0]) {
        futures_add(round.course->kept, &start.battle, &start.party);
        round.course->before[0] = round.course->kept;
    }
    return round;
}

static const Futures *futures_before(Forecaster *forecaster, const Round *round, int place)
{
    Course *course = round->course;
    if (course->before[place])
        return course->before[place];
    const Futures *earlier = futures_before(forecaster, round, place - 1);
    bool acts =
        futures_advance(&forecaster->foresight, earlier, round->units[place - 1],
                        place - 1 == round->place ? &round->order : NULL, &course->kept[place]);
    return course->before[place] = acts ? &course->kept[place] : earlier;
}

static void remember(Forecaster *forecaster, const struct Question *question,
                     const Preview *preview)
{
    struct Asked *asked = &forecaster->asked[forecaster->asked_count++];
    asked->question = *question;
    memcpy(asked->whole, preview, sizeof asked->whole);
    for (int i = 0; i < UNIT_COUNT; i++)
        asked->units[i] =
            parts_share(&forecaster->outcomes[i], &preview->units[i], sizeof(UnitPreview));
}

static void recall(const struct Asked *asked, Preview *preview)
{
    memcpy(preview, asked->whole, sizeof asked->whole);
    for (int i = 0; i < UNIT_COUNT; i++)
        preview->units[i] = *asked->units[i];
}

static void preview_turn(Forecaster *forecaster, const Round *round, int place, Preview *preview)
{
    const FightView *view = &forecaster->view;
    int unit = place == round->place ? forecaster->subject : round->units[place];
    Order order = place == round->place ? round->order : view->battle->units[unit].order;
    order.price = order_cost(view, unit, &order);
    const struct Question question = {unit, round->course->weld, order};
    /* A later turn depends on more than the question holds. */
    bool is_kept = place <= round->place;
    for (int i = 0; is_kept && i < forecaster->asked_count; i++) {
        if (memcmp(&forecaster->asked[i].question, &question, sizeof question) == 0) {
            recall(&forecaster->asked[i], preview);
            return;
        }
    }
    forecaster->foresight.subject = unit;
    const Futures *futures = futures_before(forecaster, round, place);
    *preview = (Preview){order.price, order_token(view->content, &order), .target = order.target};
    tally_playings(&forecaster->foresight, view->battle, futures, &order, preview);
    if (is_kept && forecaster->asked_count < MOST_ASKED)
        remember(forecaster, &question, preview);
}

void forecaster_preview(Forecaster *forecaster, const Order *order, Preview *preview)
{
    const Round round = round_with(forecaster, order);
    preview_turn(forecaster, &round, round.place, preview);
}

void forecaster_foresee(Forecaster *forecaster, const Order *order, Preview previews[UNIT_COUNT])
{
    Round round = round_with(forecaster, order);
    Course later = {0};
    for (int place = 0; place < round.count; place++) {
        if (place == round.place + 1) {
            later.before[round.place] = futures_before(forecaster, &round, round.place);
            round.course = &later;
        }
        int unit = round.units[place];
        if (place == round.place ? order_ability(forecaster->view.content, &round.order) != NULL
                                 : unit_will_act(&forecaster->view, unit))
            preview_turn(forecaster, &round, place, &previews[unit]);
        course_forget(&later, place);
    }
    course_free(&later);
}

Forecaster *forecaster_open(const FightView *view, int unit)
{
    Forecaster *forecaster = memory_new(sizeof *forecaster);
    forecaster->view = *study_battle(&forecaster->study, view);
    forecaster->subject = unit;
    forecaster->foresight = foresight_on(&forecaster->view, unit);
    return forecaster;
}

void forecaster_close(Forecaster *forecaster)
{
    if (!forecaster)
        return;
    course_free(&forecaster->plain);
    course_free(&forecaster->welding);
    foresight_free(&forecaster->foresight);
    for (int i = 0; i < UNIT_COUNT; i++)
        parts_free(&forecaster->outcomes[i]);
    free(forecaster);
}

void battle_preview(const FightView *view, int unit, const Order *order, Preview *preview)
{
    Forecaster *forecaster = forecaster_open(view, unit);
    forecaster_preview(forecaster, order, preview);
    forecaster_close(forecaster);
}

bool unit_will_act(const FightView *view, int unit)
{
    const Unit *state = &view->battle->units[unit];
    return unit_stands(view->battle, unit) && order_ability(view->content, &state->order) &&
           !unit_trait(view->content, state, TRAIT_SKIPS);
}

void round_foresee(const FightView *view, Preview previews[UNIT_COUNT])
{
    Forecaster *forecaster = forecaster_open(view, NO_UNIT);
    forecaster_foresee(forecaster, NULL, previews);
    forecaster_close(forecaster);
}

Range battle_flee_cost(const FightView *view)
{
    Battle battle = *view->battle;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        battle_undo_order(&battle, wizard);
    Forecaster *forecaster =
        forecaster_open(&(FightView){&battle, view->party, .content = view->content}, NO_UNIT);
    const Round round = round_with(forecaster, NULL);
    const Futures *futures = futures_before(forecaster, &round, round.count);
    Amounts costs = {0};
    Future future;
    for (int i = 0; i < futures->count; i++) {
        futures_get(futures, i, &future);
        Range cost = {0};
        for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
            const Unit *left = &future.battle.units[wizard];
            int had = battle.units[wizard].life;
            cost.low += max_int(had - lives_most(&future.lives[wizard], left), 0);
            cost.high += max_int(had - left->life, 0);
        }
        amounts_add(&costs, cost);
    }
    forecaster_close(forecaster);
    return costs.range;
}
