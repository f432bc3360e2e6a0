/* Charms and their slots, tomes and levels. */
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/rack.h"
#include "game/run.h"
#include "support/builds.h"
#include "view/choice.h"
#include "view/defaults.h"
#include "view/sets.h"
#include "world/lights.h"

static Party *const party = &story.game.party;

static const char box[] =
    "[scene box]\nname: Box\noptions: box-charm box-tome\n"
    "[option box-charm]\noffer: charm burr\n[option box-tome]\noffer: tome ashes\n";

TEST(a_seventh_charm_means_giving_one_up_and_a_party_with_more_keeps_them)
{
    Content *content = content_with(box);
    static const char *const charms[] = {"acorn",   "conch",   "amber",   "tongs",
                                         "oilskin", "whistle", "trefoil", "bellows"};
    for (int worn = 5; worn <= COUNT_OF(charms); worn++) {
        story_begin(content, "mouth", "normal", 1);
        for (int i = 0; i < worn; i++)
            wear(charms[i]);
        story_open("box");
        assert_contains(story_refusal(worn < 6 ? "choose 1 conch" : "choose 1"),
                        worn < 6 ? "no charm need" : "giving up");
        assert_string_not_equal(story_refusal("choose 1 eel-skin"), "");
        story_play(worn < 6 ? "choose 1" : "choose 1 conch");
        assert_int_equal(party_charm_count(party), max_int(worn, 6));
        assert_true(ids_find(IDS(party->charms), id(KIND_CHARM, "burr")) >= 0);
        assert_int_equal(ids_find(IDS(party->charms), id(KIND_CHARM, "conch")) < 0, worn >= 6);
    }
    content_free(content);
}

TEST(three_charms_of_a_set_give_its_fortune_until_one_is_given_up)
{
    Content *content = content_with(box);
    story_begin(content, "mouth", "normal", 1);
    const Id set = id(KIND_CHARM, "briar-patch");
    wear("nettle");
    wear("hedgehog");
    story_open("box");
    const Offer *burr = &story.game.choice.offers[0];
    assert_string_equal(offer_terms(&story.game, content, burr).text, "Briar Patch 3/3");
    story_play("choose 1");
    assert_int_equal(events_find(&story.events, EVENT_SET_MADE)->subject, set);
    assert_int_equal(party->fortunes[0], set);
    const Id nettle = id(KIND_CHARM, "nettle");
    assert_int_equal(set_broken_by(party, content, nettle, id(KIND_CHARM, "conch")), set);
    assert_int_equal(set_broken_by(party, content, nettle, id(KIND_CHARM, "teddy")), 0);
    ids_remove(IDS(party->charms), id(KIND_CHARM, "nettle"));
    party_match_sets(party, content);
    assert_int_equal(party->fortunes[0], 0);
    content_free(content);
}

TEST(changing_one_charm_of_a_set_for_another_costs_no_life)
{
    Content *content = content_with(box);
    static const char *const charms[] = {"acorn",  "conch",    "amber",
                                         "nettle", "hedgehog", "tortoise"};
    for (int life = 1; life <= 30; life += 29) {
        story_begin(content, "mouth", "normal", 1);
        for (int i = 0; i < COUNT_OF(charms); i++)
            wear(charms[i]);
        party_match_sets(party, content);
        party->members[0].life = life;
        story_open("box");
        story_play("choose 1 hedgehog");
        assert_int_equal(party->fortunes[0], id(KIND_CHARM, "briar-patch"));
        assert_int_equal(party->members[0].life, life);
    }
    content_free(content);
}

TEST(a_scene_gives_what_it_says_and_a_clue_only_once)
{
    Content *content = content_with("[scene purse]\nname: Purse\nsay: Full.\ngive: gold 20\n"
                                    "give: item tonic count 2\ngive: charm clue-song\n");
    story_begin(content, "mouth", "normal", 1);
    wear("magpie-feather");
    for (int visit = 0; visit < 2; visit++) {
        story_open("purse");
        Buffer said = {0};
        const Offer onward = choice_way_out(&story.game, content);
        offer_describe(&said, &story.game, content, &onward);
        assert_contains(said.bytes, "You get 30 gold");
        assert_int_equal(strstr(said.bytes, "fortune") != NULL, visit == 0);
        buffer_free(&said);
        int gold = party->gold, items = 0;
        story_play("leave");
        FOR_EACH (event, story.events)
            items += event->kind == EVENT_ITEM_GAINED;
        assert_int_equal(items, 2);
        assert_int_equal(party->gold - gold, 30);
        assert_int_equal(ids_count(IDS(party->fortunes)), 1);
    }
    content_free(content);
}

TEST(there_are_six_sets_or_more_and_each_can_be_made_in_many_ways)
{
    const Content *content = builtin_content();
    int sets = 0;
    FOR_EACH_ID (set, content, KIND_CHARM) {
        int members = 0;
        FOR_EACH_ID (charm, content, KIND_CHARM)
            members += charm_of(content, charm)->set == set;
        sets += members > 0;
        assert_true(charm_of(content, set)->rarity == RARITY_SET ? members >= 5 : !members);
    }
    assert_true(sets >= 6);
}

/* What an event's answer would tell, before it is chosen. */
static void assert_offer_tells(const char *scene, int number, const char *words)
{
    Buffer text = {0};
    begin_at(scene);
    offer_describe(&text, &story.game, story.content, &story.game.choice.offers[number - 1]);
    assert_contains(buffer_text(&text), words);
    buffer_free(&text);
}

TEST(an_answer_tells_what_its_fortune_does_the_odds_of_its_gamble_and_where_it_leads)
{
    assert_offer_tells("minecart", 2, "Rattled: +6% damage taken.");
    assert_offer_tells("dice", 1, "60 gold (50%) or 5 gold (50%)");
    assert_offer_tells("frog", 1, "Warts: -5 Evasion.");
    assert_offer_tells("moths", 2, "You have 0 of the 3.");
    assert_offer_tells("furnace", 2, "Then: An Anvil.");
}

TEST(a_charm_is_told_in_the_numbers_of_the_party_s_level)
{
    Buffer text = {0};
    story_begin(builtin_content(), "mouth", "normal", 1);
    party->level = 11;
    describe_for(&text, party, story.content, 1, KIND_CHARM, id(KIND_CHARM, "jack-in-the-box"));
    assert_contains(buffer_text(&text), "20 damage to all foes");
    buffer_free(&text);
}

TEST(a_firelight_follows_only_a_party_with_the_charm)
{
    for (int wears = 0; wears < 2; wears++) {
        story_begin(builtin_content(), "mouth", "normal", 1);
        if (wears)
            wear("lonely-spark");
        const World *world = &story.game.world;
        Dir dir = 0;
        while (!cells_hold(&world->derived.walkable, pos_step(world->party, dir)))
            dir++;
        story_play("light firelight");
        game_step(&story.game, story.content, (Command){COMMAND_MOVE, .dir = dir}, NULL);
        Shining light = light_over(world, story.content, world->party, LIGHT_REPELS);
        assert_int_equal(pos_distance(light.at, world->party), !wears);
    }
}

TEST(a_charm_that_brings_slots_needs_none_and_cannot_be_traded_from_under_the_others)
{
    Content *content =
        content_with("[scene box]\nname: Box\noptions: hooks burr\n"
                     "[option hooks]\noffer: charm bracelet\n[option burr]\noffer: charm burr\n");
    static const char *const charms[] = {"nettle", "hedgehog", "teddy", "tongs", "acorn", "conch"};
    story_begin(content, "mouth", "normal", 1);
    for (int i = 0; i < COUNT_OF(charms); i++)
        wear(charms[i]);
    story_open("box");
    story_play("choose 1");
    wear("amber");
    story_open("box");
    assert_contains(story_refusal("choose 1 bracelet"), "hang from");
    story_play("choose 1 nettle");
    assert_int_equal(party_charm_count(party), 8);
    assert_null(events_find(&story.events, EVENT_SET_MADE));
    assert_int_equal(party->fortunes[0], id(KIND_CHARM, "briar-patch"));
    story_open("statue");
    story_play("choose 1 burr");
    assert_non_null(events_find(&story.events, EVENT_SET_BROKEN));
    content_free(content);
}

TEST(the_player_says_who_takes_a_tome_and_is_not_offered_it_again)
{
    Content *content = content_with(box);
    story_begin(content, "mouth", "normal", 1);
    story_open("box");
    assert_contains(story_refusal("choose 2 wren"), "no such wizard");
    story_play("choose 2 oru");
    assert_true(knows(2, "meteor") && !knows(0, "meteor"));
    story_open("box");
    assert_int_equal(choice_count(&story.game.choice), 1);
    content_free(content);
}

TEST(a_level_is_one_choice_in_three_and_a_knack_is_one_wizard_s)
{
    story_begin(builtin_content(), "mouth", "normal", 1);
    story_enter_door();
    assert_string_equal(story_scene(), "level");
    assert_int_equal(choice_count(&story.game.choice), 3);
    story.game.choice.offers[0].ware =
        (Gift){GIFT_CHARM, .charm = id(KIND_CHARM, "deep-breaths"), .wizard = 1};
    int mana[] = {party_max_mana(party, story.content, 0), party_max_mana(party, story.content, 1)};
    story_play("choose 1");
    assert_int_equal(party->level, 2);
    assert_int_equal(party_charm_count(party), 0);
    assert_int_equal(party_max_mana(party, story.content, 0), mana[0]);
    assert_int_equal(party_max_mana(party, story.content, 1), mana[1] + 5);
}

TEST(there_are_sixty_charms_and_most_change_a_rule)
{
    const Content *content = builtin_content();
    const uint64_t rules = 1 << PERK_CASTS | 1 << PERK_WELD_KEEPS | 1 << PERK_WELD_ECHO |
                           1 << PERK_REFORGE | 1 << PERK_LIFE_FOR_MANA | 1 << PERK_DRINKS |
                           1 << PERK_SLOTS;
    int charms = 0, triggered = 0;
    FOR_EACH_ID (charm, content, KIND_CHARM) {
        charms += charm_of(content, charm)->rarity <= RARITY_RARE;
        triggered += charm_of(content, charm)->rarity <= RARITY_RARE &&
                     (charm_of(content, charm)->perks.moments ||
                      charm_of(content, charm)->perks.kinds & rules);
    }
    assert_true(charms >= 60 && 2 * triggered >= charms);
}

static void fight_in(const char *charm)
{
    story_begin(builtin_content(), "mouth", "normal", 1);
    wear(charm);
    game_stage_battle(&story.game, story.content, id(KIND_PACK, "grumble"), NULL);
}

static int count_events(EventKind kind, int actor)
{
    int count = 0;
    FOR_EACH (event, story.events)
        count += event->kind == kind && event->actor == actor;
    return count;
}

static void finish_round(void)
{
    story_play("guard bram");
    story_play("guard oru");
}

TEST(life_pays_for_the_mana_that_is_lacking_but_never_the_last_of_it)
{
    fight_in("red-ink");
    Unit *ilsa = &story.game.battle.units[0];
    ilsa->mana = 0;
    ilsa->life = 2;
    assert_contains(story_refusal("cast ilsa eruption"), "not enough mana");
    ilsa->life = 40;
    story_play("cast ilsa eruption");
    finish_round();
    const Event *paid = events_find(&story.events, EVENT_DAMAGED);
    while (paid->kind != EVENT_DAMAGED || paid->actor != 0)
        paid++;
    assert_true(paid->target == 0 && paid->amount == 8);
}

TEST(an_echo_casts_a_weld_again_and_a_collar_takes_tokens_from_familiars)
{
    fight_in("encore");
    for (int i = 0; i < RACK_SIZE; i++)
        story.game.battle.rack[i] = ELEMENT_FIRE;
    story_play("weld ilsa");
    finish_round();
    assert_int_equal(count_events(EVENT_LANDED, 0), 2);

    fight_in("belled-collar");
    story_play("cast ilsa fire-familiar");
    finish_round();
    assert_int_equal(count_events(EVENT_TOKEN_GAINED, 0), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seventh_charm_means_giving_one_up_and_a_party_with_more_keeps_them),
        cmocka_unit_test(three_charms_of_a_set_give_its_fortune_until_one_is_given_up),
        cmocka_unit_test(changing_one_charm_of_a_set_for_another_costs_no_life),
        cmocka_unit_test(a_scene_gives_what_it_says_and_a_clue_only_once),
        cmocka_unit_test(there_are_six_sets_or_more_and_each_can_be_made_in_many_ways),
        cmocka_unit_test(
            an_answer_tells_what_its_fortune_does_the_odds_of_its_gamble_and_where_it_leads),
        cmocka_unit_test(a_charm_is_told_in_the_numbers_of_the_party_s_level),
        cmocka_unit_test(a_firelight_follows_only_a_party_with_the_charm),
        cmocka_unit_test(
            a_charm_that_brings_slots_needs_none_and_cannot_be_traded_from_under_the_others),
        cmocka_unit_test(the_player_says_who_takes_a_tome_and_is_not_offered_it_again),
        cmocka_unit_test(a_level_is_one_choice_in_three_and_a_knack_is_one_wizard_s),
        cmocka_unit_test(there_are_sixty_charms_and_most_change_a_rule),
        cmocka_unit_test(life_pays_for_the_mana_that_is_lacking_but_never_the_last_of_it),
        cmocka_unit_test(an_echo_casts_a_weld_again_and_a_collar_takes_tokens_from_familiars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
