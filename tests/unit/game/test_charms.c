#include "battle/describe.h"
#include "bot/bot.h"
#include "game/orders.h"
#include "support/check.h"
#include "support/data.h"
#include "support/foreseen.h"
#include "support/story.h"

/* The skilled player's orders for this round, given but not played. */
static void check_round(void)
{
    static Game copy;
    copy = story.game;
    FightView view = game_fight(&copy, story.content);
    for (int wizard; (wizard = battle_next_wizard(&view)) != NO_UNIT;) {
        Command command = bot_choose((Bot){BOT_SKILLED, 0}, &copy, story.content);
        Order order = order_of_command(&command);
        assert_null(battle_check_order(&view, wizard, &order));
        battle_give_order(&copy.battle, wizard, order);
    }
    assert_round_foreseen(&view, 6);
}

static Id first_pack_of_three(const Content *content)
{
    FOR_EACH_ID (id, content, KIND_PACK) {
        if (pack_of(content, id)->members.count == 3 && pack_of(content, id)->roles)
            return id;
    }
    return 0;
}

TEST(every_charm_is_described_and_its_rounds_are_forecast_truly)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (charm, content, KIND_CHARM) {
        Buffer text = {0};
        describe_block(&text, content, KIND_CHARM, charm);
        assert_true(text.length > 0 && !strstr(text.bytes, "(null)"));
        buffer_free(&text);
        story_begin(content, "mouth", "hard", charm);
        party_add_charm(&story.game.party, charm);
        game_stage_battle(&story.game, content, first_pack_of_three(content), NULL);
        story.game.battle.units[1].familiar = 1 + charm % content->tables[KIND_FAMILIAR].count;
        story.game.battle.units[1].familiar_power = 100;
        for (int round = 0; story.game.phase == PHASE_BATTLE && round < 3; story_step()) {
            if (story.game.battle.round > round)
                check_round();
            round = story.game.battle.round;
        }
    }
}

TEST(a_charm_that_haggles_lowers_the_prices_of_the_shop_that_sold_it)
{
    story_begin(builtin_content(), "mouth", "normal", 1);
    story.game.party.gold = 1000;
    story_open("pedlar");
    Offer *offers = story.game.choice.offers;
    int price = offers[0].price;
    offers[1].ware = (Gift){GIFT_CHARM, .charm = id_of(story.content, KIND_CHARM, "haggling-hat")};
    story_play("choose 2");
    assert_int_equal(offers[0].price, percent_of(price, 60));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_charm_is_described_and_its_rounds_are_forecast_truly),
        cmocka_unit_test(a_charm_that_haggles_lowers_the_prices_of_the_shop_that_sold_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
