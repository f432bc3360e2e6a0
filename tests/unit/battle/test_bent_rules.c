/* The general forms that let charms, statuses and enemies bend the rules. */
#include "battle/action.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

enum { FOE = FIRST_ENEMY };

#define FOE_ALONE "[pack test]\nname: t\nmembers: foe\n[enemy foe]\nlike: dummy\n"

static void wear(Ring *ring, const char *charm)
{
    party_add_charm(&ring->party, id_of(ring->content, KIND_CHARM, charm));
}

TEST(a_trigger_plays_only_when_its_occasion_fits)
{
    Ring *ring = ring_open(FOE_ALONE "when: hit with lightning style fast: damage 7\n"
                                     "when: hit with fire: damage 50\n",
                           (Encounter){0});
    ring_cast(ring, 1, "bolt", "fast", FOE);
    ring_cast(ring, 2, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring_life(ring, 1), 93);
    assert_int_equal(ring_life(ring, 2), 100);
}

TEST(a_charm_s_trigger_is_for_each_wizard_unless_it_says_once)
{
    Ring *ring = ring_open("[charm c]\nname: C\nwhen: round: damage 1 to enemies\n"
                           "when: round once: token fire\n" FOE_ALONE,
                           (Encounter){0});
    wear(ring, "c");
    ring_round(ring);
    assert_int_equal(ring_life(ring, FOE), 97);
    assert_int_equal(tokens_count(ring->battle.rack), 1);
}

TEST(triggers_that_feed_each_other_come_to_an_end)
{
    Ring *ring = ring_open("[charm c]\nname: C\nwhen: token: token fire\nwhen: hit: damage 1\n"
                           "when: falls: revive 1\n" FOE_ALONE "when: hit: damage 500\n",
                           (Encounter){0});
    wear(ring, "c");
    ring_cast(ring, 0, "bolt", "normal", FOE);
    ring_round(ring);
    assert_between(ring_count(ring, EVENT_TOKEN_GAINED), 2, 20);
    assert_int_equal(ring_life(ring, 0), 1);
}

TEST(a_trigger_is_described_and_its_faults_named)
{
    Content *content = content_with("[charm c]\nname: C\nwhen: kill with fire: heal 3 to allies\n");
    Buffer text = {0};
    describe_block(&text, content, KIND_CHARM, id_of(content, KIND_CHARM, "c"));
    assert_string_equal(text.bytes, "On felling a foe with fire: heals all allies by 3.");
    buffer_free(&text);
    content_free(content);
    assert_contains(faults_in("[charm c]\nname: C\nwhen: kill heal 3\n"), "a colon parts");
    assert_contains(faults_in("[charm c]\nname: C\nwhen: kil: heal 3\n"), "'kill'");
}

TEST(stacks_add_up_are_worn_down_and_are_spent)
{
    Ring *ring =
        ring_open("[status din]\nname: din\nmark: d\ntraits: stacks spent\n"
                  "perk: damage 50\n" FOE_ALONE "speed: 1\nwhen: hit: grant din power 2 to "
                  "self\nwhen: foe-casts with lightning: remove din power 1 to self\n",
                  (Encounter){0});
    ring_cast(ring, 1, "bolt", "normal", FOE);
    ring_cast(ring, 2, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 80);
    assert_false(ring_has(ring, FOE, "din"));
}

TEST(a_cover_takes_what_is_aimed_at_its_allies)
{
    Ring *ring = ring_open("[status wall]\nname: w\nmark: w\ntraits: covers breakable\n"
                           "[enemy bearer]\nlike: dummy\narriving: grant wall\n"
                           "[pack test]\nname: t\nmembers: dummy bearer\n",
                           (Encounter){0});
    ring_cast(ring, 0, "bolt", "powerful", FOE);
    ring_cast(ring, 1, "bolt", "normal", FOE);
    ring_cast(ring, 2, "bolt", "powerful", FOE);
    ring_round(ring);
    assert_int_equal(ring_life(ring, FOE + 1), 100 - 20 - 32);
    assert_int_equal(ring_life(ring, FOE), 100 - 32);
}

TEST(a_drinker_is_healed_by_its_element)
{
    Ring *ring = ring_open(FOE_ALONE "perk: drinks 50 with lightning\n", (Encounter){0});
    ring->battle.units[FOE].life = 50;
    ring_cast(ring, 0, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring_life(ring, FOE), 60);
}

TEST(a_move_can_follow_the_hardest_hitter)
{
    Ring *ring = ring_open("[move rise]\nlike: poke\ntiming: last\nfollows: yes\n" FOE_ALONE
                           "move: rise at weakest\n",
                           (Encounter){0});
    ring_cast(ring, 0, "bolt", "fast", FOE);
    ring_cast(ring, 2, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 100);
    assert_int_equal(ring_life(ring, 2), 90);
}

TEST(a_thief_holds_a_token_until_it_falls_and_the_coming_rack_knows)
{
    Ring *ring = ring_open("[move grab]\nname: G\ntiming: last\ndo: snatch\n" FOE_ALONE
                           "life: 30\nmove: grab\n",
                           (Encounter){0});
    Element coming[RACK_MOST];
    ring_cast(ring, 0, "salve", "normal", 0);
    ring_cast(ring, 1, "bolt", "normal", FOE);
    battle_coming_rack(&ring->view, coming);
    ring_round(ring);
    assert_memory_equal(coming, ring->battle.rack, sizeof coming);
    assert_int_equal(tokens_count(coming), 1);
    assert_int_equal(ring->battle.units[FOE].held[0], ELEMENT_LIGHTNING);
    ring_cast(ring, 1, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring_count(ring, EVENT_TOKEN_DROPPED), 1);
}

TEST(a_round_can_run_backward)
{
    Ring *ring = ring_open("[status ebb]\nname: e\nmark: e\ntraits: reverses\n" FOE_ALONE
                           "arriving: grant ebb\n",
                           (Encounter){0});
    ring_cast(ring, 0, "bolt", "powerful", FOE);
    ring_cast(ring, 1, "bolt", "fast", FOE);
    battle_give_order(&ring->battle, 2, (Order){.kind = ORDER_GUARD});
    int units[UNIT_COUNT];
    battle_turn_order(&ring->view, units);
    assert_memory_equal(units, ((int[]){2, 0, FOE, 1}), 4 * sizeof(int));
}

TEST(an_ambush_gives_the_first_strike_and_a_token)
{
    Ring *ring = ring_open(FOE_ALONE "speed: 99\n", (Encounter){.opening = OPENING_AMBUSH});
    int units[UNIT_COUNT];
    assert_int_equal(tokens_count(ring->battle.rack), 1);
    ring_cast(ring, 2, "bolt", "powerful", FOE);
    battle_turn_order(&ring->view, units);
    assert_int_equal(units[3], FOE);
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 90);
    battle_turn_order(&ring->view, units);
    assert_int_equal(units[0], FOE);
}

TEST(a_party_with_nobody_standing_has_lost_whatever_fell_with_it)
{
    Ring *ring = ring_open(FOE_ALONE "life: 5\ndying: damage 999 to enemies\n", (Encounter){0});
    ring_cast(ring, 0, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring->battle.result, BATTLE_LOST);
}

TEST(a_familiar_feeds_no_foe_that_drinks_its_element)
{
    Ring *ring = ring_open("[enemy sponge]\nlike: dummy\nperk: drinks 100% with fire\n"
                           "[pack test]\nname: t\nmembers: sponge dummy\n",
                           (Encounter){0});
    ring->battle.units[0].familiar = id_of(ring->content, KIND_FAMILIAR, "fire-familiar");
    ring->battle.units[0].familiar_power = 100;
    ring_cast(ring, 0, "bolt", "normal", FIRST_ENEMY);
    ring_round(ring);
    assert_int_equal(ring_life(ring, FIRST_ENEMY), 80);
    assert_between(ring_life(ring, FIRST_ENEMY + 1), 1, 99);
}

TEST(a_familiar_holds_back_from_a_mirror_of_its_element)
{
    static const char *const mirrors[] = {"mirror-fire", "mirror-water"};
    for (int is_other = 0; is_other < COUNT_OF(mirrors); is_other++) {
        Ring *ring = ring_open("[pack test]\nname: t\nmembers: dummy\n", (Encounter){0});
        ring->battle.units[0].familiar = id_of(ring->content, KIND_FAMILIAR, "fire-familiar");
        ring->battle.units[0].familiar_power = 100;
        condition_add(&ring->fight, FIRST_ENEMY,
                      id_of(ring->content, KIND_STATUS, mirrors[is_other]), 3, 1, 100);
        ring_round(ring);
        assert_int_equal(ring_count(ring, EVENT_FAMILIAR_ACTED), is_other);
        assert_int_equal(ring_life(ring, FIRST_ENEMY) < 100, is_other);
    }
}

TEST(a_weld_spoils_the_magpie_queen_s_stolen_one)
{
    static Ring ring;
    Content *content = builtin_content();
    ring_begin(&ring, content, (Encounter){.pack = id_of(content, KIND_PACK, "magpie-queen")}, 1);
    Unit *queen = &ring.battle.units[FIRST_ENEMY];
    for (int i = 0; i < RACK_SIZE; i++)
        queen->held[i] = ring.battle.rack[i] = ELEMENT_FIRE;
    queen->order = (Order){ORDER_MOVE, .move = id_of(content, KIND_MOVE, "stolen-sun")};
    Order weld = {ORDER_WELD, .target = NO_UNIT};
    assert_null(battle_check_order(&ring.view, 0, &weld));
    battle_give_order(&ring.battle, 0, weld);
    ring_round(&ring);
    assert_int_equal(ring_count(&ring, EVENT_INTERRUPTED), 1);
    assert_int_equal(ring_count(&ring, EVENT_ATTACKED), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_familiar_feeds_no_foe_that_drinks_its_element),
        cmocka_unit_test(a_familiar_holds_back_from_a_mirror_of_its_element),
        cmocka_unit_test(a_trigger_plays_only_when_its_occasion_fits),
        cmocka_unit_test(a_charm_s_trigger_is_for_each_wizard_unless_it_says_once),
        cmocka_unit_test(triggers_that_feed_each_other_come_to_an_end),
        cmocka_unit_test(a_trigger_is_described_and_its_faults_named),
        cmocka_unit_test(stacks_add_up_are_worn_down_and_are_spent),
        cmocka_unit_test(a_cover_takes_what_is_aimed_at_its_allies),
        cmocka_unit_test(a_drinker_is_healed_by_its_element),
        cmocka_unit_test(a_move_can_follow_the_hardest_hitter),
        cmocka_unit_test(a_thief_holds_a_token_until_it_falls_and_the_coming_rack_knows),
        cmocka_unit_test(a_round_can_run_backward),
        cmocka_unit_test(an_ambush_gives_the_first_strike_and_a_token),
        cmocka_unit_test(a_party_with_nobody_standing_has_lost_whatever_fell_with_it),
        cmocka_unit_test(a_weld_spoils_the_magpie_queen_s_stolen_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
