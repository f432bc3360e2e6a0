#include "battle/order.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

enum { FOE = FIRST_ENEMY };

#define PACK(members) "[pack test]\nname: test\nmembers: " members "\n"
#define SPELL(id, keys) "[spell " id "]\nname: " id "\naccuracy: 200\n" keys "\n"

static void assert_rack(const Element *rack, Element a, Element b, Element c)
{
    assert_memory_equal(rack, ((Element[]){a, b, c}), RACK_SIZE * sizeof *rack);
}

TEST(each_of_the_ten_sets_has_its_own_weld_in_any_order)
{
    const Content *content = builtin_content();
    uint64_t seen[KIND_MAX_BLOCKS / 64] = {0};
    int welds = 0;
    for (int set = 0; set < 27; set++) {
        Element a = 1 + set % 3, b = 1 + set / 3 % 3, c = 1 + set / 9;
        Id weld = weld_for(content, (Element[]){a, b, c});
        assert_int_not_equal(weld, 0);
        assert_int_equal(weld, weld_for(content, (Element[]){b, c, a}));
        welds += !(seen[weld / 64] >> weld % 64 & 1);
        seen[weld / 64] |= UINT64_C(1) << weld % 64;
    }
    assert_int_equal(welds, 10);
    assert_int_equal(weld_for(content, (Element[]){ELEMENT_FIRE, ELEMENT_FIRE, 0}), 0);
}

TEST(tokens_come_in_turn_order_and_the_oldest_drops_out)
{
    Ring *ring = ring_open(PACK("dummy dummy"), (Encounter){.tokens[ELEMENT_FIRE] = true});
    assert_rack(ring->battle.rack, ELEMENT_FIRE, 0, 0);
    ring_cast(ring, 0, "salve", "powerful", 0);
    ring_cast(ring, 1, "bolt", "normal", FOE);
    ring_cast(ring, 2, "bolt", "normal", FOE);
    Element coming[RACK_MOST];
    battle_coming_rack(&ring->view, coming);
    assert_rack(coming, ELEMENT_LIGHTNING, ELEMENT_LIGHTNING, ELEMENT_WATER);
    ring_round(ring);
    assert_memory_equal(ring->battle.rack, coming, sizeof coming);
    assert_string_equal(content_id(ring->content, KIND_SPELL, weld_for(ring->content, coming)),
                        "tempest");
}

TEST(one_wizard_welds_a_full_rack_for_no_mana)
{
    Ring *ring = ring_open(PACK("dummy"), (Encounter){.tokens = {false, true, true, false}});
    Order weld = {ORDER_WELD, .target = NO_UNIT};
    assert_contains(battle_check_order(&ring->view, 2, &weld), "three tokens");
    rack_add(ring->battle.rack, ELEMENT_FIRE);
    assert_null(battle_check_order(&ring->view, 2, &weld));
    battle_give_order(&ring->battle, 2, weld);
    assert_contains(battle_check_order(&ring->view, 1, &weld), "already welding");
    ring_cast(ring, 0, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(events_find(&ring->events, EVENT_WELDED)->subject, weld.spell);
    assert_int_equal(ring->battle.units[2].mana, 50);
    assert_rack(ring->battle.rack, ELEMENT_LIGHTNING, 0, 0);
}

TEST(wet_then_lightning_arcs_so_order_within_a_round_matters)
{
    for (int soaker = 0; soaker < 2; soaker++) {
        Ring *ring =
            ring_open(SPELL("soak", "do: inflict wet for 1") PACK("dummy dummy"), (Encounter){0});
        ring_cast(ring, soaker, "soak", "normal", FOE);
        ring_cast(ring, !soaker, "bolt", "normal", FOE);
        ring_round(ring);
        assert_int_equal(ring_count(ring, EVENT_REACTED), soaker == 0);
        assert_int_equal(ring_life(ring, FOE + 1) < 100, soaker == 0);
    }
}

TEST(every_reaction_fires_and_uses_its_status_up)
{
    const Content *content = builtin_content();
    assert_true(content->tables[KIND_REACTION].count >= 6);
    FOR_EACH_ID (id, content, KIND_REACTION) {
        const Reaction *reaction = reaction_of(content, id);
        const char *status = content_id(content, KIND_STATUS, reaction->status);
        Buffer mod = {0};
        buffer_printf(&mod,
                      SPELL("hit", "do: damage 1 as %s") "[enemy foe]\nlike: dummy\narriving: "
                                                         "inflict %s\n" PACK("foe"),
                      element_names[reaction->element], status);
        Ring *ring = ring_open(mod.bytes, (Encounter){0});
        ring_cast(ring, 0, "hit", "normal", FOE);
        ring_round(ring);
        assert_int_equal(events_find(&ring->events, EVENT_REACTED)->subject, id);
        assert_false(ring_has(ring, FOE, status));
        buffer_free(&mod);
    }
}

TEST(spells_heal_only_what_this_battle_took_but_items_heal_more)
{
    Ring *ring =
        ring_open("[item cake]\nname: Cake\nprice: 1\ntarget: ally\ndo: heal 30\n" PACK("dummy"),
                  (Encounter){0});
    ring->battle.units[0].life = ring->battle.units[0].ceiling = 50;
    ring_cast(ring, 2, "salve", "normal", 0);
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 50);
    Order use = {ORDER_USE, .item = id_of(ring->content, KIND_ITEM, "cake"), .target = 0};
    party_add_item(&ring->party, use.item);
    battle_give_order(&ring->battle, 2, use);
    assert_contains(battle_check_order(&ring->view, 1, &use), "none of those left");
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 70);
    assert_int_equal(party_item_count(&ring->party, use.item), 0);
}

TEST(wounds_are_the_share_of_a_blow_that_spells_cannot_heal)
{
    Ring *ring = ring_open(PACK("dummy"), (Encounter){0});
    ((Rules *)rules_of(ring->content))->wounds = 40;
    ring_cast(ring, 2, "salve", "normal", 0);
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 96);
}

TEST(a_furious_leader_is_steady_and_uses_its_last_move)
{
    Ring *ring = ring_open(
        "[move end]\nname: End\ntarget: enemies\naccuracy: 200\ndo: damage 99\n"
        "[enemy boss]\nlike: dummy\nleader: yes\nmove: poke\nmove: end furious\n" PACK("boss"),
        (Encounter){0});
    while (ring->battle.round < battle_fury_round(&ring->view)) {
        assert_false(ring_has(ring, FOE, "steady"));
        ring_round(ring);
    }
    assert_true(ring_has(ring, FOE, "steady"));
    ring_round(ring);
    assert_int_equal(ring->battle.result, BATTLE_LOST);
}

TEST(a_verb_sets_off_one_reaction_however_many_it_strikes)
{
    Ring *ring = ring_open(SPELL("sheet", "element: lightning\ntarget: enemies\ndo: damage 1")
                               PACK("dummy dummy dummy"),
                           (Encounter){.wet = true});
    ring_cast(ring, 0, "sheet", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring_count(ring, EVENT_REACTED), 1);
}

TEST(shared_damage_is_split_among_those_who_stand)
{
    Ring *ring =
        ring_open(SPELL("wave", "target: enemies\ndo: damage 60 shared") PACK("dummy dummy dummy"),
                  (Encounter){0});
    ring->battle.units[FOE].life = 1;
    for (int round = 0; round < 2; round++) {
        ring_cast(ring, 0, "wave", "normal", NO_UNIT);
        ring_round(ring);
    }
    assert_int_equal(ring_life(ring, FOE + 1), 100 - 20 - 30);
}

TEST(a_win_raises_the_fallen_refills_mana_and_keeps_the_rack)
{
    Ring *ring = ring_open("[enemy foe]\nlike: dummy\nlife: 20\n" PACK("foe"), (Encounter){0});
    ring->battle.units[0].life = 5;
    ring->battle.units[1].life = 60;
    ring_cast(ring, 2, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring->battle.result, BATTLE_WON);
    assert_int_equal(ring->party.members[0].life, 1);
    assert_int_equal(ring->party.members[1].life, 60);
    assert_int_equal(ring->party.members[2].mana, 50);
    assert_rack(ring->battle.rack, ELEMENT_LIGHTNING, 0, 0);
}

TEST(fury_makes_a_dragged_out_battle_deadly)
{
    Ring *ring = ring_open(PACK("dummy"), (Encounter){0});
    static const int blows[] = {10, 10, 10, 10, 10, 15, 20};
    for (int round = 0; round < COUNT_OF(blows); round++) {
        ring_round(ring);
        assert_int_equal(events_find(&ring->events, EVENT_DAMAGED)->amount, blows[round]);
    }
    while (ring->battle.result == BATTLE_OPEN)
        ring_round(ring);
    assert_int_equal(ring->battle.result, BATTLE_LOST);
}

TEST(a_pack_caught_in_water_starts_wet)
{
    Ring *ring = ring_open(PACK("dummy"), (Encounter){.wet = true});
    assert_true(ring_has(ring, FOE, "wet"));
}

TEST(fleeing_costs_the_blows_on_show_and_guarding_halves_them)
{
    Ring *ring = ring_open(PACK("dummy dummy"), (Encounter){0});
    battle_give_order(&ring->battle, 0, (Order){.kind = ORDER_GUARD});
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 90);
    assert_false(ring_has(ring, 0, "guard"));
    battle_flee(&ring->fight);
    assert_int_equal(ring->battle.result, BATTLE_FLED);
    assert_int_equal(ring->party.members[0].life, 70);
}

TEST(a_familiar_acts_every_round)
{
    Ring *ring = ring_open("[familiar cat]\nname: Cat\nsprite: ilsa\nmove: poke\n" SPELL(
                               "call", "target: ally\ndo: familiar cat") PACK("dummy"),
                           (Encounter){0});
    ring_cast(ring, 0, "call", "powerful", 0);
    for (int round = 1; round <= 3; round++) {
        ring_round(ring);
        assert_int_equal(ring_life(ring, FOE), 100 - 16 * round);
    }
}

TEST(a_boss_changes_at_its_mark_and_its_helpers_fall_with_it)
{
    Ring *ring = ring_open(
        "[enemy boss]\nlike: dummy\nlife: 40\nleader: yes\nbecomes: roused\n"
        "[enemy roused]\nlike: boss\nbecomes: none\narriving: summon dummy\n" PACK("boss"),
        (Encounter){0});
    ring_cast(ring, 0, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring->battle.units[FOE].enemy, id_of(ring->content, KIND_ENEMY, "roused"));
    assert_int_equal(ring_life(ring, FOE + 1), 100);
    ring_cast(ring, 0, "bolt", "normal", FOE);
    ring_round(ring);
    assert_int_equal(ring->battle.result, BATTLE_WON);
}

TEST(statuses_hurt_grow_burst_and_shield)
{
    Ring *ring =
        ring_open(SPELL("rot", "do: inflict decaying for 3 power 4\ndo: inflict doomed for 2 power "
                               "30\ndo: grant shielded power 14 to self") PACK("dummy"),
                  (Encounter){0});
    ring_cast(ring, 0, "rot", "normal", FOE);
    static const int foe_life[] = {96, 60, 51, 51}, own_life[] = {100, 94, 84, 74};
    for (int round = 0; round < 4; round++) {
        ring_round(ring);
        assert_int_equal(ring_life(ring, FOE), foe_life[round]);
        assert_int_equal(ring_life(ring, 0), own_life[round]);
    }
}

TEST(a_charge_is_spent_by_the_next_attack_alone)
{
    Ring *ring =
        ring_open("[status charged]\nname: c\nmark: c\ntraits: spent\nperk: damage 50\n" SPELL(
                      "wind", "target: self\ndo: grant charged") PACK("dummy"),
                  (Encounter){0});
    static const char *const spells[] = {"wind", "salve", "bolt", "bolt"};
    for (int round = 0; round < 4; round++) {
        ring_cast(ring, 0, spells[round], "normal", NO_UNIT);
        ring_round(ring);
    }
    assert_int_equal(ring_life(ring, FOE), 100 - 30 - 20);
}

TEST(data_that_feeds_on_itself_still_ends)
{
    Ring *ring = ring_open(
        "[enemy a]\nlike: dummy\nbecomes: a\nbecomes-at: 99\narriving: summon a times 9\n"
        "arriving: damage 2 to allies times 9\narriving: heal 999 to allies\ndying: summon a\n"
        "move: poke from 99\n" PACK("a"),
        (Encounter){0});
    while (ring->battle.result == BATTLE_OPEN)
        ring_round(ring);
    assert_between(ring->battle.round, 0, BATTLE_MAX_ROUNDS);
}

TEST(a_boss_cannot_be_kept_blind)
{
    for (int is_boss = 0; is_boss < 2; is_boss++) {
#define GLARE SPELL("glare", "do: inflict blinded for 2") PACK("dummy")
        Ring *ring = ring_open(is_boss ? GLARE "rank: boss\n" : GLARE, (Encounter){0});
        int blind = 0;
        for (int round = 0; round < 4; round++) {
            ring_cast(ring, 0, "glare", "normal", FOE);
            ring_round(ring);
            blind += ring_has(ring, FOE, "blinded");
        }
        assert_int_equal(blind, is_boss ? 1 : 4);
        ring_cast(ring, 0, "glare", "normal", FOE);
        ring_round(ring);
        assert_true(ring_has(ring, FOE, "blinded"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_the_ten_sets_has_its_own_weld_in_any_order),
        cmocka_unit_test(tokens_come_in_turn_order_and_the_oldest_drops_out),
        cmocka_unit_test(one_wizard_welds_a_full_rack_for_no_mana),
        cmocka_unit_test(wet_then_lightning_arcs_so_order_within_a_round_matters),
        cmocka_unit_test(every_reaction_fires_and_uses_its_status_up),
        cmocka_unit_test(spells_heal_only_what_this_battle_took_but_items_heal_more),
        cmocka_unit_test(wounds_are_the_share_of_a_blow_that_spells_cannot_heal),
        cmocka_unit_test(a_furious_leader_is_steady_and_uses_its_last_move),
        cmocka_unit_test(a_verb_sets_off_one_reaction_however_many_it_strikes),
        cmocka_unit_test(shared_damage_is_split_among_those_who_stand),
        cmocka_unit_test(a_win_raises_the_fallen_refills_mana_and_keeps_the_rack),
        cmocka_unit_test(fury_makes_a_dragged_out_battle_deadly),
        cmocka_unit_test(a_pack_caught_in_water_starts_wet),
        cmocka_unit_test(fleeing_costs_the_blows_on_show_and_guarding_halves_them),
        cmocka_unit_test(a_familiar_acts_every_round),
        cmocka_unit_test(a_boss_changes_at_its_mark_and_its_helpers_fall_with_it),
        cmocka_unit_test(statuses_hurt_grow_burst_and_shield),
        cmocka_unit_test(a_charge_is_spent_by_the_next_attack_alone),
        cmocka_unit_test(data_that_feeds_on_itself_still_ends),
        cmocka_unit_test(a_boss_cannot_be_kept_blind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
