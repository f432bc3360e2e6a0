#include "battle/order.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

enum { FOE = FIRST_ENEMY };

static Ring *against(const char *enemy_keys, const char *members)
{
    Buffer mod = {0};
    buffer_printf(&mod,
                  "[move slam]\nname: Slam\ntiming: wind-up\naccuracy: 200\ndo: damage 30\n"
                  "[spell jinx]\nname: Jinx\ndo: inflict paralysed for 1 at 1%%\n"
                  "[enemy foe]\nlike: dummy\n%s\n[pack test]\nname: test\nmembers: %s\n",
                  enemy_keys, members);
    Ring *ring = ring_open(mod.bytes, (Encounter){0});
    buffer_free(&mod);
    return ring;
}

static int damage_by(const char *style, const char *enemy_keys)
{
    Ring *ring = against(enemy_keys, "foe");
    ring_cast(ring, 0, "bolt", style, FOE);
    ring_round(ring);
    return 100 - ring_life(ring, FOE);
}

TEST(damage_is_power_times_magic_and_style_less_armour)
{
    assert_int_equal(damage_by("normal", ""), 20);
    assert_int_equal(damage_by("powerful", ""), 32);
    assert_int_equal(damage_by("fast", ""), 14);
    assert_int_equal(damage_by("accurate", ""), 16);
    assert_int_equal(damage_by("triple", ""), 39);
    assert_int_equal(damage_by("powerful", "armour: 10"), 22);
    assert_int_equal(damage_by("triple", "armour: 10"), 9);
    assert_int_equal(damage_by("normal", "armour: 99"), 1);
}

TEST(only_powerful_breaks_guard)
{
    assert_int_equal(damage_by("normal", "arriving: grant guard"), 10);
    assert_int_equal(damage_by("powerful", "arriving: grant guard"), 32);
}

TEST(a_ward_counts_hits_so_triple_gets_through)
{
    assert_int_equal(damage_by("powerful", "arriving: grant warded power 2"), 0);
    assert_int_equal(damage_by("triple", "arriving: grant warded power 2"), 13);
}

/* A wet foe, and a charm that adds 5 to each blow and wets again. */
static Ring *in_a_storm(const char *enemy_keys, const char *members, const char *style)
{
    Buffer keys = {0};
    buffer_printf(&keys,
                  "arriving: grant wet\n%s\n[charm storm]\nname: Storm\n"
                  "when: strike: damage 5\nwhen: strike: inflict wet for 2\n"
                  "[spell zap]\nname: Zap\nelement: lightning\naccuracy: 200\ndo: damage 20",
                  enemy_keys);
    Ring *ring = against(keys.bytes, members);
    buffer_free(&keys);
    party_add_charm(&ring->party, content_find(ring->content, KIND_CHARM, "storm"));
    ring_cast(ring, 0, "zap", style, FOE);
    ring_round(ring);
    return ring;
}

TEST(only_the_first_cast_to_strike_a_foe_sets_off_reactions_and_charms)
{
    assert_int_equal(ring_life(in_a_storm("", "foe", "normal"), FOE), 100 - 24 - 5);
    Ring *ring = in_a_storm("", "foe", "triple");
    assert_int_equal(ring_count(ring, EVENT_REACTED), 1);
    assert_int_equal(ring_life(ring, FOE), 100 - 16 - 5 - 13 - 13);

    ring = in_a_storm("arriving: grant warded power 1", "foe", "triple");
    assert_int_equal(ring_life(ring, FOE), 100 - 16 - 5 - 13);
    ring = in_a_storm("life: 20", "foe foe foe", "triple");
    assert_int_equal(ring_count(ring, EVENT_REACTED), 3);
}

TEST(every_style_but_normal_costs_more_even_on_a_basic_spell)
{
    Ring *ring = against("", "foe");
    FOR_EACH_ID (charm, ring->content, KIND_CHARM)
        party_add_charm(&ring->party, charm);
    FOR_EACH_ID (spell, ring->content, KIND_SPELL) {
        int plain = order_cost(&ring->view, 0, &(Order){ORDER_CAST, spell, .style = PLAIN_STYLE});
        assert_true(plain == 0 || !spell_of(ring->content, spell)->basic);
        for (Id style = PLAIN_STYLE + 1; style <= 5; style++)
            assert_true(order_cost(&ring->view, 0, &(Order){ORDER_CAST, spell, .style = style}) >
                        plain);
    }
}

TEST(fast_acts_first_and_powerful_last)
{
    Ring *ring = against("", "foe");
    int units[UNIT_COUNT];
    assert_int_equal(battle_turn_order(&ring->view, units), 4);
    assert_memory_equal(units, ((int[]){0, 1, FOE, 2}), 4 * sizeof(int));
    ring_cast(ring, 0, "bolt", "powerful", FOE);
    ring_cast(ring, 2, "bolt", "fast", FOE);
    battle_turn_order(&ring->view, units);
    assert_memory_equal(units, ((int[]){2, 1, FOE, 0}), 4 * sizeof(int));
}

TEST(fast_interrupts_a_wind_up_and_is_then_resisted_for_two_rounds)
{
    Ring *ring = against("move: slam at weakest", "foe");
    static const int interrupted[] = {1, 0, 0, 1};
    for (int round = 0; round < 4; round++) {
        ring_cast(ring, 2, "bolt", "fast", FOE);
        ring_round(ring);
        assert_int_equal(ring_count(ring, EVENT_INTERRUPTED), interrupted[round]);
        assert_int_equal(ring_count(ring, EVENT_ATTACKED), !interrupted[round]);
        assert_int_equal(ring_count(ring, EVENT_RESISTED), !interrupted[round]);
    }
}

TEST(accurate_never_misses_and_its_paralysis_is_then_resisted)
{
    Ring *ring = against("evasion: 90", "foe");
    static const int attacks[] = {0, 1, 1, 0};
    for (int round = 0; round < 4; round++) {
        ring_cast(ring, 0, "jinx", "accurate", FOE);
        ring_round(ring);
        assert_int_equal(ring_count(ring, EVENT_MISSED), 0);
        assert_int_equal(ring_count(ring, EVENT_ATTACKED), attacks[round]);
    }
}

TEST(paralysis_that_lands_late_takes_the_next_turn)
{
    Ring *ring = against("", "foe");
    ring_cast(ring, 2, "jinx", "accurate", FOE);
    ring_round(ring);
    assert_int_equal(ring_count(ring, EVENT_ATTACKED), 1);
    ring_round(ring);
    assert_int_equal(ring_count(ring, EVENT_SKIPPED), 1);
    ring_round(ring);
    assert_int_equal(ring_count(ring, EVENT_ATTACKED), 1);
}

TEST(triple_moves_on_after_a_kill_and_gives_one_token)
{
    Ring *ring = against("life: 13", "foe dummy");
    ring_cast(ring, 0, "bolt", "triple", FOE);
    ring_round(ring);
    assert_int_equal(ring_life(ring, FOE), 0);
    assert_int_equal(ring_life(ring, FOE + 1), 74);
    assert_int_equal(ring_count(ring, EVENT_TOKEN_GAINED), 1);
}

TEST(styles_change_a_heal_s_strength_spread_and_cure)
{
    Ring *ring = against("move: poke from 99\narriving: inflict blinded to enemies", "foe");
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        ring->battle.units[wizard].life = 10;
    ring_cast(ring, 0, "salve", "triple", 1);
    ring_cast(ring, 1, "salve", "powerful", 1);
    ring_cast(ring, 2, "salve", "accurate", 2);
    ring_round(ring);
    assert_int_equal(ring_life(ring, 0), 10 + 13);
    assert_int_equal(ring_life(ring, 1), 10 + 13 + 32);
    assert_int_equal(ring_life(ring, 2), 10 + 13 + 16);
    assert_true(ring_has(ring, 1, "blinded"));
    assert_false(ring_has(ring, 2, "blinded"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_power_times_magic_and_style_less_armour),
        cmocka_unit_test(only_powerful_breaks_guard),
        cmocka_unit_test(a_ward_counts_hits_so_triple_gets_through),
        cmocka_unit_test(only_the_first_cast_to_strike_a_foe_sets_off_reactions_and_charms),
        cmocka_unit_test(every_style_but_normal_costs_more_even_on_a_basic_spell),
        cmocka_unit_test(fast_acts_first_and_powerful_last),
        cmocka_unit_test(fast_interrupts_a_wind_up_and_is_then_resisted_for_two_rounds),
        cmocka_unit_test(accurate_never_misses_and_its_paralysis_is_then_resisted),
        cmocka_unit_test(paralysis_that_lands_late_takes_the_next_turn),
        cmocka_unit_test(triple_moves_on_after_a_kill_and_gives_one_token),
        cmocka_unit_test(styles_change_a_heal_s_strength_spread_and_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
