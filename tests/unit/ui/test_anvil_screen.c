/* Forging and drafting through the keys. */
#include "support/check.h"
#include "support/data.h"
#include "support/seat.h"

static void press(const Seat *seat, const char *keys)
{
    for (; *keys; keys++)
        app_input(seat->app, (Input){.key = *keys});
}

static bool knows(const Seat *seat, int wizard, const char *spell)
{
    return party_knows(&seat->game->party, builtin_content(), wizard,
                       id_of(builtin_content(), KIND_SPELL, spell));
}

TEST(the_anvil_shows_the_result_either_way_round_and_asks_before_it_forges)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_open_scene(&seat, "anvil");
    seat_find(&seat, "Which comes first?");
    press(&seat, "lj\r");
    assert_contains(seat_row(&seat, "Spark"), "Arc");
    press(&seat, "lk");
    assert_contains(seat_row(&seat, "Drenching Spark"),
                    "4 mana (5 apart); tokens: water, lightning");
    press(&seat, "\t");
    seat_find(&seat, "Crackling Deluge");
    seat_find(&seat, "The other way round");
    press(&seat, "\t\r");
    seat_find(&seat, "Deluge and Spark are used up");
    assert_true(knows(&seat, 1, "deluge"));
    press(&seat, "j\r");
    assert_true(knows(&seat, 2, "deluge+spark"));
    seat_leave(&seat);
}

TEST(escape_puts_a_spell_back_and_then_leaves_the_anvil_unused)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_open_scene(&seat, "anvil");
    press(&seat, "\r\033");
    assert_int_equal(seat.game->phase, PHASE_CHOICE);
    press(&seat, "\033");
    assert_int_equal(seat.game->phase, PHASE_MAP);
    assert_false(seat.game->party.members[0].own[0]);
    seat_leave(&seat);
}

TEST(a_full_party_is_asked_which_charm_makes_way)
{
    Seat seat = seat_take(builtin_content(), NULL);
    for (Id charm = 1; charm <= 6; charm++)
        party_add_charm(&seat.game->party, charm);
    seat_open_scene(&seat, "chest");
    Id offered = seat.game->choice.offers[0].ware.charm;
    press(&seat, "\r");
    seat_find(&seat, "Give up which charm?");
    press(&seat, "\033");
    assert_int_equal(seat.game->phase, PHASE_CHOICE);
    press(&seat, "\rj\r");
    assert_int_equal(seat.game->party.charms[1], 3);
    assert_int_equal(seat.game->party.charms[5], offered);
    seat_leave(&seat);
}

TEST(charms_keep_their_order_in_a_swap_and_a_set_is_not_broken_in_haste)
{
    static const char *const worn[] = {"hot-coal", "marshmallow", "long-wick",
                                       "conch",    "ice-pick",    "snow-globe"};
    const Content *content = builtin_content();
    Seat seat = seat_take(builtin_content(), NULL);
    for (int i = 0; i < COUNT_OF(worn); i++)
        party_add_charm(&seat.game->party, id_of(content, KIND_CHARM, worn[i]));
    seat_open_scene(&seat, "chest");
    seat.game->choice.offers[0].ware.charm = id_of(content, KIND_CHARM, "haggling-hat");
    const Party before = seat.game->party;
    press(&seat, "\r\r");
    seat_find(&seat, "Break the set?");
    press(&seat, "\r");
    assert_memory_equal(seat.game->party.charms, before.charms, sizeof before.charms);

    seat.game->party.charms[5] = id_of(content, KIND_CHARM, "doormat");
    press(&seat, "\r");
    assert_true(seat_find(&seat, "Hot Coal !").y < seat_find(&seat, "Doormat").y);
    press(&seat, "\r");
    assert_int_equal(seat.game->party.charms[2], before.charms[2]);
    assert_int_equal(seat.game->party.charms[3], before.charms[4]);
    seat_leave(&seat);
}

TEST(a_stash_says_what_it_holds)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_open_scene(&seat, "stash");
    seat_find(&seat, "You get 25 gold and Tonic.");
    seat_leave(&seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_anvil_shows_the_result_either_way_round_and_asks_before_it_forges),
        cmocka_unit_test(escape_puts_a_spell_back_and_then_leaves_the_anvil_unused),
        cmocka_unit_test(a_full_party_is_asked_which_charm_makes_way),
        cmocka_unit_test(charms_keep_their_order_in_a_swap_and_a_set_is_not_broken_in_haste),
        cmocka_unit_test(a_stash_says_what_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
