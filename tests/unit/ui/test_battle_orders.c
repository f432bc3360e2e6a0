#include "battle/order.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sparring.h"
#include "view/recap.h"

static const Order *order_of(const Seat *seat, int wizard)
{
    return &seat->game->battle.units[wizard].order;
}

static int life_of(const Seat *seat, int unit)
{
    return seat->game->battle.units[unit].life;
}

static Id named(Kind kind, const char *id)
{
    return id_of(sparring_content(), kind, id);
}

TEST(the_first_screen_shows_the_intents_and_the_defaults)
{
    Seat seat = sparring_seat("pair");
    assert_contains(seat_row(&seat, "Round 1"), "Ann › Bob › 1 Dummy › Cy › 2 Brute");
    assert_contains(seat_row(&seat, "Poke"), "! Smash !");
    assert_contains(seat_row(&seat, "→Ann 10"), "→all 5");
    assert_contains(screen_text(seat.app), "winding up");
    assert_contains(screen_text(seat.app), "[c] usual: Bolt → Dummy: 20 damage 100% +(L)");
    assert_contains(screen_text(seat.app), "seed 1");
    seat_leave(&seat);
}

TEST(an_intent_counts_its_blows_even_when_the_first_would_fell)
{
    Seat seat = sparring_seat("boxer");
    assert_contains(seat_row(&seat, "→Ann"), "150 (1st of 2)");
    seat_leave(&seat);
}

TEST(numbers_choose_the_tome_the_spell_the_style_and_the_target)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "1122");
    assert_int_equal(order_of(&seat, 0)->spell, named(KIND_SPELL, "bolt"));
    assert_int_equal(order_of(&seat, 0)->style, named(KIND_STYLE, "powerful"));
    assert_int_equal(order_of(&seat, 0)->target, FIRST_ENEMY + 1);
    assert_contains(screen_text(seat.app), "Bob: choose");
    seat_leave(&seat);
}

TEST(each_style_shows_its_preview_and_moves_the_turn_order)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "11l");
    assert_contains(seat_row(&seat, "2 powerful"), "3mp 30 dmg  100% acts last");
    assert_contains(seat_row(&seat, "3 fast"), "3mp 10 dmg  100% interrupts!");
    assert_contains(seat_row(&seat, "5 triple"), "10×3");
    screen_type(seat.app, "j");
    assert_contains(seat_row(&seat, "Round 1"), "Bob › 1 Dummy › Cy › Ann › 2 Brute");
    seat_leave(&seat);
}

TEST(a_reaction_that_an_earlier_wizard_sets_up_is_previewed)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "12c");
    assert_contains(seat_row(&seat, "[c]"), "Arc!");
    seat_leave(&seat);
}

TEST(a_kill_is_previewed_and_a_lone_target_is_not_asked_for)
{
    Seat seat = sparring_seat("runt");
    assert_contains(seat_row(&seat, "[c]"), "kills!");
    screen_type(seat.app, "cgg111");
    assert_int_equal(order_of(&seat, 0)->target, FIRST_ENEMY + 1);
    assert_contains(screen_text(seat.app), "Bob: choose");
    seat_leave(&seat);
}

TEST(the_rack_shows_the_weld_ahead_and_one_key_casts_it)
{
    Seat seat = sparring_seat("pair");
    const Element set[] = {ELEMENT_LIGHTNING, ELEMENT_LIGHTNING, ELEMENT_LIGHTNING};
    Id weld = weld_for(sparring_content(), set);
    screen_type(seat.app, "w");
    assert_contains(screen_text(seat.app), "Not now: a weld needs three tokens");
    screen_type(seat.app, "1cc");
    assert_contains(seat_row(&seat, "(L)(L)(L)"),
                    content_name(sparring_content(), KIND_SPELL, weld));
    screen_type(seat.app, "cw");
    if (order_of(&seat, 0)->kind == ORDER_NONE)
        screen_type(seat.app, "c");
    assert_int_equal(order_of(&seat, 0)->kind, ORDER_WELD);
    assert_int_equal(order_of(&seat, 0)->spell, weld);
    seat_leave(&seat);
}

TEST(hurrying_through_a_round_never_wastes_a_full_rack)
{
    static const char *const ways[] = {"ccc", "r"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Seat seat = sparring_seat("pair");
        screen_type(seat.app, "ccc");
        screen_type(seat.app, ways[i]);
        assert_int_equal(seat.game->tally.welds, 1);
        seat_leave(&seat);
    }
}

TEST(escape_backs_out_a_step_and_then_takes_an_order_back)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "113211");
    assert_contains(screen_text(seat.app), "Bob: cast how?");
    screen_type(seat.app, "\033\033");
    assert_contains(screen_text(seat.app), "Bob: choose");
    screen_type(seat.app, "\033");
    assert_int_equal(order_of(&seat, 0)->kind, ORDER_NONE);
    assert_contains(screen_text(seat.app), "[c] fast Bolt → Brute");
    seat_leave(&seat);
}

TEST(each_wizard_remembers_an_attack_and_its_style_if_that_hits_harder)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "11211141g");
    assert_contains(seat_row(&seat, "[c]"), "powerful Bolt");
    screen_type(seat.app, "g");
    assert_contains(seat_row(&seat, "[c]"), "usual: Bolt");
    seat_leave(&seat);
}

TEST(one_key_repeats_a_round_and_makes_do_when_mana_is_short)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "1152gg");
    assert_int_equal(life_of(&seat, FIRST_ENEMY + 1), 370);
    screen_type(seat.app, "r");
    assert_int_equal(seat.game->battle.round, 3);
    assert_int_equal(life_of(&seat, FIRST_ENEMY + 1), 350);
    assert_int_equal(life_of(&seat, FIRST_ENEMY), 400);
    screen_type(seat.app, "r");
    assert_int_equal(seat.game->battle.round, 4);
    assert_contains(screen_text(seat.app), "Ann's Zap");
    assert_contains(seat_row(&seat, "Round 4"), "fury +100%");
    seat_leave(&seat);
}

TEST(a_repeat_moves_on_from_a_fallen_target)
{
    Seat seat = sparring_seat("runt");
    screen_type(seat.app, "cggr");
    assert_int_equal(life_of(&seat, FIRST_ENEMY), 0);
    /* Nothing is aimed at Bob or Cy, so they do not guard again. */
    assert_int_equal(life_of(&seat, FIRST_ENEMY + 1), 340);
    seat_leave(&seat);
}

TEST(what_cannot_be_paid_for_says_so_and_gives_no_order)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "1151gg115");
    assert_contains(screen_text(seat.app), "Not now: not enough mana");
    screen_type(seat.app, "c\r");
    assert_int_equal(order_of(&seat, 0)->kind, ORDER_NONE);
    seat_leave(&seat);
}

TEST(opening_the_bag_spends_nothing_and_fleeing_asks_twice)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "i");
    assert_contains(screen_text(seat.app), "Tonic");
    assert_int_equal(order_of(&seat, 0)->kind, ORDER_NONE);
    screen_type(seat.app, "F");
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
    screen_type(seat.app, "F");
    assert_int_equal(seat.game->battle.result, BATTLE_FLED);
    seat_leave(&seat);
}

TEST(only_a_fight_as_good_as_won_is_finished_for_you)
{
    Seat seat = sparring_seat("pair");
    Unit *units = seat.game->battle.units;
    screen_type(seat.app, "A");
    assert_contains(screen_text(seat.app), "Not won yet: it could take more than 2 rounds.");
    assert_int_equal(seat.game->tally.commands, 0);
    units[FIRST_ENEMY].life = units[FIRST_ENEMY + 1].life = 10;
    screen_type(seat.app, "A");
    for (int frame = 0; frame < BATTLE_MAX_ROUNDS; frame++)
        app_frame(seat.app);
    assert_int_equal(seat.game->battle.result, BATTLE_WON);
    seat_leave(&seat);
}

TEST(finishing_spares_a_wizard_who_has_little_life_left)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "bats");
    Unit *units = seat.game->battle.units;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        units[unit].life = unit < FIRST_ENEMY ? 6 : unit == FIRST_ENEMY;
        units[unit].mana = 0;
    }
    screen_type(seat.app, "A");
    assert_contains(screen_text(seat.app), "Not won yet: Ilsa could");
    seat_leave(&seat);
}

TEST(a_covered_target_s_row_names_who_takes_the_blow)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "shield-wall");
    screen_type(seat.app, "111");
    assert_contains(screen_text(seat.app), "Sergeant takes it");
    seat_leave(&seat);
}

TEST(the_mouse_gives_a_whole_order)
{
    Seat seat = sparring_seat("pair");
    seat_click(&seat, INPUT_CLICK, "Drill Book");
    seat_click(&seat, INPUT_CLICK, "fast");
    seat_click(&seat, INPUT_CLICK, "! Smash");
    assert_int_equal(order_of(&seat, 0)->style, named(KIND_STYLE, "fast"));
    assert_int_equal(order_of(&seat, 0)->target, FIRST_ENEMY + 1);
    seat_click(&seat, INPUT_CLICK, "repeat");
    assert_int_equal(seat.game->battle.round, 2);
    seat_leave(&seat);
}

TEST(enemies_statuses_and_spells_are_inspected_where_they_are_shown)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "12cggx");
    assert_contains(screen_text(seat.app), "Full of straw.");
    assert_contains(seat_row(&seat, "• Wet"), "for 2 rounds");
    screen_type(seat.app, "x");
    seat_click(&seat, INPUT_RIGHT_CLICK, "! Smash");
    assert_contains(screen_text(seat.app), "Brute  level 1");
    screen_type(seat.app, "\0331");
    seat_click(&seat, INPUT_RIGHT_CLICK, "Bolt");
    assert_contains(screen_text(seat.app), "tokens: lightning");
    seat_leave(&seat);
}

TEST(a_style_names_whom_it_would_answer_and_then_offers_that_target)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "11");
    assert_contains(seat_row(&seat, "3 fast"), "can interrupt Brute");
    screen_type(seat.app, "3\r");
    assert_int_equal(order_of(&seat, 0)->target, FIRST_ENEMY + 1);
    seat_leave(&seat);
}

TEST(a_wizard_who_would_fall_is_marked)
{
    Seat seat = sparring_seat("pair");
    seat.game->battle.units[0].life = 16;
    assert_null(strstr(screen_text(seat.app), "danger!"));
    seat.game->battle.units[0].life = 15;
    assert_contains(screen_text(seat.app), "danger!");
    seat_leave(&seat);
}

TEST(a_doom_that_would_fell_a_wizard_is_marked_until_it_is_cured)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "damp-things");
    seat.game->battle.units[2].conditions[0] =
        (Condition){id_of(builtin_content(), KIND_STATUS, "doomed"), 1, 99, 100};
    assert_contains(screen_text(seat.app), "danger!");
    assert_contains(screen_text(seat.app), " 99");
    screen_type(seat.app, "2113");
    assert_null(strstr(screen_text(seat.app), "danger!"));
    seat_leave(&seat);
}

TEST(a_spell_that_would_do_nothing_is_not_offered_again)
{
    Seat seat = sparring_seat("pair");
    screen_type(seat.app, "g13cg");
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        seat.game->battle.units[wizard].life = 100;
    screen_type(seat.app, "g");
    assert_contains(seat_row(&seat, "[c]"), "usual: Bolt");
    seat_leave(&seat);
}

TEST(danger_counts_a_burn_that_this_round_will_bring)
{
    Content *content = content_with(
        "[move scorch]\nname: Scorch\ndo: inflict burning for 2 power 9\n"
        "[enemy torch]\nlike: bandit\nmove: scorch\n[pack torch]\nlike: bats\nmembers: torch\n");
    for (int life = 1; life <= 30; life += 29) {
        Seat seat = seat_take(content, NULL);
        seat_fight(&seat, "torch");
        for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
            seat.game->battle.units[wizard].life = life;
        assert_int_equal(strstr(screen_text(seat.app), "danger!") != NULL, life == 1);
        seat_leave(&seat);
    }
    content_free(content);
}

TEST(finishing_leaves_nothing_to_luck)
{
    Content *content = builtin_content();
    for (int seed = 1; seed <= 20; seed++) {
        Seat seat = seat_take(content, NULL);
        seat_fight(&seat, "bats");
        Battle *battle = &seat.game->battle;
        battle->rng = rng_stream(seed, "dice", 0);
        battle->opening = OPENING_AMBUSH;
        for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++)
            battle->units[unit].life = unit == FIRST_ENEMY ? 4 : 0;
        screen_type(seat.app, "A");
        app_frame(seat.app);
        assert_int_equal(battle->result, BATTLE_WON);
        assert_int_equal(battle->round, 1);
        seat_leave(&seat);
    }
}

static void add_to_log(void *log, Rgb color, bool is_stressed, const char *text)
{
    (void)color;
    (void)is_stressed;
    buffer_add(log, text);
}

TEST(the_log_names_a_charm_s_blow_after_the_blow_that_it_answers)
{
    Content *content = content_with("[charm burr]\nname: Burr\nwhen: hit: damage 3 pierce\n"
                                    "when: guard: damage 1 pierce to enemies\n");
    Seat seat = seat_take(content, NULL);
    seat.game->party.charms[0] = id_of(content, KIND_CHARM, "burr");
    seat_fight(&seat, "two-bandits");
    screen_type(seat.app, "ggg");
    const Session *session = seat.play->session;
    Buffer log = {0};
    const Recap recap = {add_to_log, &log, seat.game, content, &session->before.battle, RECAP_FULL};
    for (int i = 0; i < session->events.count; i += passage_at(&session->events, i).count)
        recap_write(&recap, passage_at(&session->events, i));
    assert_contains(buffer_text(&log), "Slash: Ilsa takes 2; Bandit 1 takes 3 (Burr)");
    assert_contains(buffer_text(&log), "Ilsa guards: 3 foes take 1 (Burr)");
    buffer_free(&log);
    seat_leave(&seat);
    content_free(content);
}

TEST(a_blinded_wizard_is_told_that_a_teleport_may_miss)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    seat.game->party.members[0].own[0] = id_of(content, KIND_SPELL, "teleport");
    memset(seat.game->party.members[0].tomes, 0, sizeof seat.game->party.members[0].tomes);
    seat_fight(&seat, "two-bandits");
    seat.game->battle.units[0].conditions[0] =
        (Condition){id_of(content, KIND_STATUS, "blinded"), 2, 0, 100};
    screen_type(seat.app, "91");
    assert_contains(seat_row(&seat, "[c]"), "Teleport → Bandit 1: 60% to hit");
    seat_leave(&seat);
}

TEST(a_teleport_warns_of_the_orders_that_it_would_spoil)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    seat.game->party.members[1].own[0] = id_of(content, KIND_SPELL, "teleport");
    memset(seat.game->party.members[1].tomes, 0, sizeof seat.game->party.members[1].tomes);
    seat_fight(&seat, "two-bandits");
    screen_type(seat.app, "c91");
    seat_find(&seat, "spoils 1 order");
    seat_leave(&seat);
}

TEST(the_log_tells_of_missed_casts_resisted_ills_and_blows_in_return)
{
    const Content *content = builtin_content();
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "two-bandits");
    const Event events[] = {
        {EVENT_CAST, .target = FIRST_ENEMY, .subject = id_of(content, KIND_SPELL, "spark"),
         .object = PLAIN_STYLE},
        {EVENT_MISSED, .target = FIRST_ENEMY},
        {EVENT_DAMAGED, .target = FIRST_ENEMY, .amount = 8},
        {EVENT_RESISTED, .target = FIRST_ENEMY, .subject = id_of(content, KIND_STATUS, "wet")},
        {EVENT_ABSORBED, .target = 0, .subject = id_of(content, KIND_STATUS, "warded")},
        {EVENT_DAMAGED, .actor = FIRST_ENEMY, .target = 1, .amount = 3},
    };
    Buffer log = {0};
    recap_write(&(Recap){add_to_log, &log, seat.game, content, &seat.game->battle, RECAP_BRIEF},
                (Passage){events, COUNT_OF(events)});
    assert_contains(buffer_text(&log), "takes 8 (1 cast missed) and resists being wet; "
                                       "Ilsa blocks a backlash; Bram takes 3 (from Bandit)");
    const Event thorns[] = {
        {EVENT_ATTACKED, .actor = FIRST_ENEMY, .subject = id_of(content, KIND_MOVE, "leech")},
        {EVENT_DAMAGED, .actor = FIRST_ENEMY, .target = 1, .amount = 21},
        {EVENT_DAMAGED, .actor = 1, .target = FIRST_ENEMY, .amount = 21},
    };
    recap_write(&(Recap){add_to_log, &log, seat.game, content, &seat.game->battle, RECAP_BRIEF},
                (Passage){thorns, COUNT_OF(thorns)});
    assert_contains(buffer_text(&log), "Siphon: Bram takes 21; Bandit 1 takes 21 back");
    buffer_free(&log);
    seat_leave(&seat);
}

TEST(a_weld_that_would_heal_its_target_takes_a_second_press)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "cinder-drake");
    for (int i = 0; i < RACK_SIZE; i++)
        seat.game->battle.rack[i] = i ? ELEMENT_FIRE : ELEMENT_LIGHTNING;
    screen_type(seat.app, "w");
    assert_int_equal(battle_welder(&seat.game->battle), NO_UNIT);
    seat_find(&seat, "heals it");
    seat_find(&seat, "Choose it again");
    screen_type(seat.app, "w");
    assert_int_equal(battle_welder(&seat.game->battle), 0);
    seat_leave(&seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_screen_shows_the_intents_and_the_defaults),
        cmocka_unit_test(an_intent_counts_its_blows_even_when_the_first_would_fell),
        cmocka_unit_test(numbers_choose_the_tome_the_spell_the_style_and_the_target),
        cmocka_unit_test(each_style_shows_its_preview_and_moves_the_turn_order),
        cmocka_unit_test(a_reaction_that_an_earlier_wizard_sets_up_is_previewed),
        cmocka_unit_test(a_kill_is_previewed_and_a_lone_target_is_not_asked_for),
        cmocka_unit_test(the_rack_shows_the_weld_ahead_and_one_key_casts_it),
        cmocka_unit_test(hurrying_through_a_round_never_wastes_a_full_rack),
        cmocka_unit_test(escape_backs_out_a_step_and_then_takes_an_order_back),
        cmocka_unit_test(each_wizard_remembers_an_attack_and_its_style_if_that_hits_harder),
        cmocka_unit_test(one_key_repeats_a_round_and_makes_do_when_mana_is_short),
        cmocka_unit_test(a_repeat_moves_on_from_a_fallen_target),
        cmocka_unit_test(what_cannot_be_paid_for_says_so_and_gives_no_order),
        cmocka_unit_test(opening_the_bag_spends_nothing_and_fleeing_asks_twice),
        cmocka_unit_test(only_a_fight_as_good_as_won_is_finished_for_you),
        cmocka_unit_test(finishing_spares_a_wizard_who_has_little_life_left),
        cmocka_unit_test(a_covered_target_s_row_names_who_takes_the_blow),
        cmocka_unit_test(the_mouse_gives_a_whole_order),
        cmocka_unit_test(enemies_statuses_and_spells_are_inspected_where_they_are_shown),
        cmocka_unit_test(a_style_names_whom_it_would_answer_and_then_offers_that_target),
        cmocka_unit_test(a_wizard_who_would_fall_is_marked),
        cmocka_unit_test(a_doom_that_would_fell_a_wizard_is_marked_until_it_is_cured),
        cmocka_unit_test(a_spell_that_would_do_nothing_is_not_offered_again),
        cmocka_unit_test(danger_counts_a_burn_that_this_round_will_bring),
        cmocka_unit_test(finishing_leaves_nothing_to_luck),
        cmocka_unit_test(the_log_names_a_charm_s_blow_after_the_blow_that_it_answers),
        cmocka_unit_test(a_blinded_wizard_is_told_that_a_teleport_may_miss),
        cmocka_unit_test(a_teleport_warns_of_the_orders_that_it_would_spoil),
        cmocka_unit_test(the_log_tells_of_missed_casts_resisted_ills_and_blows_in_return),
        cmocka_unit_test(a_weld_that_would_heal_its_target_takes_a_second_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
