/* The orders that are offered to a player in a hurry, over the rounds of whole runs. */
#include "battle/order.h"
#include "battle/threat.h"
#include "bot/trial.h"
#include "support/check.h"
#include "support/data.h"
#include "view/defaults.h"
#include "view/forecast.h"

typedef struct {
    int rounds, asked, orders, guards;
} Count;

static void assert_not_useless(const Drafter *drafter, const Draft *draft)
{
    assert_null(draft->refusal);
    if (draft->order.kind == ORDER_GUARD)
        return;
    Preview preview;
    draft_forecast(drafter, draft, &preview);
    bool does_something = false;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        does_something |= preview_touches(&preview.units[unit]);
    assert_true(does_something);
}

static int answers_to(const Threat *threat)
{
    int count = 0;
    for (AnswerKind kind = 0; kind < ANSWER_COUNT; kind++)
        count += threat->answers[kind].exists && threat->answers[kind].order.kind != ORDER_USE;
    return count;
}

/* Gives every default on a copy. A heavy blow that had an answer is then answered, or asked about.
 */
static void hurry_through(Count *count, const Game *game, const Content *content)
{
    static Game copy;
    copy = *game;
    FightView view = game_fight(&copy, content);
    static const DraftMemory blank;
    Drafter drafter = {&copy, content, .memory = &blank};
    Threat before[PACK_MAX_MEMBERS], after[PACK_MAX_MEMBERS];
    int count_before = battle_vetted_threats(&view, before);
    bool is_asked = false;
    for (int wizard; (wizard = battle_next_wizard(&view)) != NO_UNIT; count->orders++) {
        Draft draft = draft_default(&drafter, wizard);
        assert_not_useless(&drafter, &draft);
        count->guards += draft.order.kind == ORDER_GUARD;
        is_asked |= *draft_question(&drafter, &draft).text != '\0';
        battle_give_order(&copy.battle, wizard, draft.order);
    }
    for (int i = 0, left = is_asked ? 0 : battle_vetted_threats(&view, after); i < left; i++) {
        for (const Threat *was = before; was < before + count_before; was++)
            assert_false(was->unit == after[i].unit && was->victim != NO_UNIT &&
                         after[i].victim != NO_UNIT && answers_to(was));
    }
    count->rounds++;
    count->asked += is_asked;
}

TEST(defaults_always_do_something_and_pass_no_heavy_blow_in_silence)
{
    const Content *content = builtin_content();
    static Game game;
    Count count = {0};
    for (int seed = 1; count.rounds < 600; seed++) {
        Setup setup = {seed_from_number(seed), id_of(content, KIND_START, "mouth"),
                       .difficulty = 1};
        setup_shuffle_party(&setup, content, seed);
        game_begin(&game, content, &setup, NULL);
        while (game.outcome == RUN_PLAYING && game.tally.commands < TRIAL_MAX_COMMANDS) {
            if (game.phase == PHASE_BATTLE && battle_last_ordered(&game.battle) == NO_UNIT)
                hurry_through(&count, &game, content);
            game_step(&game, content, bot_choose((Bot){BOT_SKILLED, 0}, &game, content), NULL);
        }
    }
    print_message("%d rounds, %d with a question; %d orders, %d of them to guard\n", count.rounds,
                  count.asked, count.orders, count.guards);
    assert_between(100 * count.asked / count.rounds, 10, 60);
    assert_between(100 * count.guards / count.orders, 0, 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_always_do_something_and_pass_no_heavy_blow_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
