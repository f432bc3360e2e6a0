/* Options, pools and exits, as a mod uses them. */
#include "content/kinds/floor.h"
#include "support/check.h"
#include "support/data.h"
#include "support/story.h"

static const char trader[] = "[scene trader]\nname: Trader\noptions: swap show duel\n"
                             "[option swap]\nname: Swap\ncost: item tonic\ncost: gold 5\n"
                             "give: charm burr\ntold: Done.\nthen: baker\n"
                             "[option show]\nname: Show\nneed: tome ashes\ngive: gold 9\n"
                             "[option duel]\nname: Duel\noffer: fight\npack: first-bout\n"
                             "give: item ether count 3\n";

static int carried(const char *item)
{
    return party_item_count(&story.game.party, id_of(story.content, KIND_ITEM, item));
}

TEST(an_option_takes_its_costs_gives_its_gifts_and_leads_on)
{
    Content *content = content_with(trader);
    story_begin(content, "mouth", "normal", 1);
    story_open("trader");
    int gold = story.game.party.gold;
    story_play("choose 1");
    assert_int_equal(story.game.party.gold, gold - 5);
    assert_int_equal(carried("tonic"), 0);
    assert_int_equal(story.game.party.charms[0], id_of(content, KIND_CHARM, "burr"));
    assert_non_null(events_find(&story.events, EVENT_OPTION_TAKEN));
    assert_string_equal(story_scene(), "baker");

    story_open("trader");
    assert_contains(story_refusal("choose 1"), "cannot pay");
    assert_contains(story_refusal("choose 2"), "lacks");
    party_add_tome(&story.game.party, 2, id_of(content, KIND_TOME, "ashes"));
    story_play("choose 2");
    assert_int_equal(story.game.party.gold, gold + 4);
    assert_int_equal(story.game.world.map.sites[MAP_MAX_SITES - 1].kind, SITE_NONE);
    content_free(content);
}

TEST(the_gifts_of_a_fight_follow_the_win)
{
    Content *content = content_with(trader);
    story_begin(content, "mouth", "story", 1);
    story_open("trader");
    story_play("choose 3");
    assert_int_equal(carried("ether"), 0);
    while (story.game.phase == PHASE_BATTLE)
        story_step();
    assert_int_equal(carried("ether"), 3);
    content_free(content);
}

TEST(a_pool_deals_by_weight_and_depth_and_never_what_is_retired_or_held)
{
    Content *content = content_with("[scene box]\nname: Box\noptions: box\n"
                                    "[option box]\noffer: pool box\n"
                                    "[charm oilskin]\nlike: oilskin\nretired: yes\n"
                                    "[pool box]\nentry: item tonic weight 30\n"
                                    "entry: item ether weight 10\n"
                                    "entry: item flux weight 900 floors 2..9\n"
                                    "entry: charm oilskin weight 900\n"
                                    "entry: tome embers weight 900\n");
    int tonics = 0;
    for (int seed = 0; seed < 200; seed++) {
        story_begin(content, "mouth", "normal", seed);
        story_open("box");
        assert_int_equal(choice_count(&story.game.choice), 1);
        Id item = story.game.choice.offers[0].ware.item;
        tonics += item == id_of(content, KIND_ITEM, "tonic");
        assert_true(item && item != id_of(content, KIND_ITEM, "flux"));
    }
    assert_between(tonics, 130, 170);
    content_free(content);
}

TEST(faults_in_options_and_pools_are_named)
{
    assert_contains(faults_in("[pool a]\nentry: pool b\n[pool b]\nentry: pool a\n"),
                    "holds itself");
    assert_contains(faults_in("[option a]\ngive: gold 1\n"), "has no 'name'");
    assert_contains(faults_in("[scene a]\nname: A\nleave: meal\n"), "can always leave");
    assert_contains(faults_in("[scene a]\nname: A\noptions: fight\n"), "'pack' go together");
    assert_contains(faults_in("[start a]\nname: A\n"), "no 'floor' or 'at'");
}

static const char *next_floor(void)
{
    story_enter_door();
    while (story.game.phase == PHASE_CHOICE)
        story_step();
    return content_id(story.content, KIND_FLOOR, story.game.world.floor);
}

TEST(a_mod_inserts_a_floor_without_renumbering)
{
    Content *content = content_with("[floor cellar]\nnumber: 1\naside: yes\nzone: mouth\n"
                                    "[floor mouth-1]\nlike: mouth-1\nexits: cellar\n"
                                    "[start low]\nname: Low\nat: mouth-1\nlevel: 5\n");
    story_begin(content, "low", "normal", 1);
    assert_string_equal(next_floor(), "cellar");
    assert_int_equal(story.game.party.level, 5);
    next_floor();
    assert_int_equal(game_floor_number(&story.game, content), 2);
    assert_int_equal(story.game.party.level, 6);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_takes_its_costs_gives_its_gifts_and_leads_on),
        cmocka_unit_test(the_gifts_of_a_fight_follow_the_win),
        cmocka_unit_test(a_pool_deals_by_weight_and_depth_and_never_what_is_retired_or_held),
        cmocka_unit_test(faults_in_options_and_pools_are_named),
        cmocka_unit_test(a_mod_inserts_a_floor_without_renumbering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
