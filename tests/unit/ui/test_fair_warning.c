/* What a choice costs, and what an order gives up, is on the screen before it is made. */
#include "battle/order.h"
#include "game/message.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sparring.h"
#include "view/choice.h"
#include "view/threats.h"

static Id named(Kind kind, const char *id)
{
    return id_of(builtin_content(), kind, id);
}

static Seat seat_at(const char *scene)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_open_scene(&seat, scene);
    return seat;
}

static void assert_told(const Seat *seat, Event event, const char *expected)
{
    const Content *content = seat->play->content;
    Buffer text = {0};
    message_write(&text, seat->game, content, &event,
                  message_of(content, message_for(content, &event))->text);
    assert_contains(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(an_answer_that_would_spoil_orders_says_so_and_so_does_its_summary)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat.game->party.members[1].own[0] = named(KIND_SPELL, "teleport");
    memset(seat.game->party.members[1].tomes, 0, sizeof seat.game->party.members[1].tomes);
    seat_fight(&seat, "two-bandits");
    screen_type(seat.app, "c91");
    assert_contains(seat_row(&seat, "[c]"), "spoils 1 order");
    FightView fight = game_fight(seat.game, builtin_content());
    int foe = seat.game->battle.units[0].order.target;
    Threat threat = {.unit = foe};
    Order teleport = {ORDER_CAST, named(KIND_SPELL, "teleport"), PLAIN_STYLE, .target = foe};
    threat.answers[ANSWER_STUN] = (Answer){true, 1, teleport, .chance = 100};
    Buffer text = {0};
    threat_name_answers(&text, &fight, &threat);
    assert_contains(buffer_text(&text), "Teleport (spoils 1 order)");
    Order dodge = {ORDER_CAST, named(KIND_SPELL, "lightning-reflexes"), PLAIN_STYLE, .target = 0};
    threat.answers[ANSWER_WARD] = (Answer){true, 1, dodge, .chance = 100};
    threat.answers[ANSWER_STUN].exists = false;
    threat_name_answers(&text, &fight, &threat);
    assert_contains(buffer_text(&text), "Lightning Reflexes (with luck)");
    threat = (Threat){.unit = foe, .victim = NO_UNIT};
    threat.answers[ANSWER_GUARD] = (Answer){true, 2, {.kind = ORDER_GUARD}, .chance = 100};
    threat_name_answers(&text, &fight, &threat);
    assert_contains(buffer_text(&text), "Oru's guard");
    buffer_free(&text);
    seat_leave(&seat);
}

TEST(a_clue_is_marked_in_its_row)
{
    Seat seat = seat_at("town-shop");
    seat.game->choice.offers[0] =
        (Offer){.ware = {GIFT_CHARM, .charm = named(KIND_CHARM, "clue-noise")}, .price = 150};
    seat_find(&seat, "150 gold, clue");
    seat_leave(&seat);
}

TEST(a_curse_is_a_cost_and_no_loot)
{
    Seat seat = seat_at("minecart");
    assert_contains(seat_row(&seat, "Strip it for parts"), "curse");
    assert_told(&seat, (Event){EVENT_CHARM_GAINED, .subject = named(KIND_CHARM, "rattled")},
                "A curse is on you: Rattled.");
    seat_leave(&seat);
}

TEST(every_fortune_that_an_option_gives_and_only_harms_is_a_curse)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_OPTION) {
        FOR_EACH (gift, option_of(content, id)->gifts) {
            const Charm *charm = charm_of(content, gift->kind == GIFT_CHARM ? gift->charm : 0);
            bool only_harms = charm->rarity == RARITY_FORTUNE && charm->perks.list.count;
            FOR_EACH (perk, charm->perks.list)
                only_harms &=
                    (perk->amount > 0) == (perk->kind == PERK_TAKEN || perk->kind == PERK_PRICES);
            assert_int_equal(charm->curse, only_harms);
        }
    }
}

TEST(a_tome_is_offered_first_to_whoever_would_make_most_of_it)
{
    Seat seat = seat_at("chest");
    Id kilns = named(KIND_TOME, "kilns");
    seat.game->choice.offers[0] = (Offer){.ware = {GIFT_TOME, kilns, .wizard = 2}};
    screen_type(seat.app, "1\r");
    assert_int_equal(seat.game->party.members[0].tomes[2], kilns);
    seat_leave(&seat);
}

TEST(orders_given_unread_stop_at_the_last_answer_to_a_summons_that_winds_up)
{
    Content *content = content_with("[enemy caller]\nlike: bandit\nlife: 900\nmove: recall-woe\n"
                                    "[pack caller]\nlike: bats\nmembers: caller\n");
    Seat seat = seat_take(content, NULL);
    seat_fight(&seat, "caller");
    screen_type(seat.app, "ccc");
    seat_find(&seat, "This leaves Encore unanswered");
    seat_leave(&seat);
    content_free(content);
}

TEST(the_turn_order_names_four_foes)
{
    Content *content = content_with(
        "[pack crowd]\nlike: bats\nmembers: mech-leech mech-leech crystal-crab bandit\n");
    Seat seat = seat_take(content, NULL);
    seat_fight(&seat, "crowd");
    seat.game->battle.opening = OPENING_AMBUSH;
    assert_contains(seat_row(&seat, "first strike!"), "2 Leech");
    seat_leave(&seat);
    content_free(content);
}

TEST(no_move_has_the_name_of_its_user)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_ENEMY) {
        FOR_EACH (habit, enemy_of(content, id)->habits)
            assert_string_not_equal(short_name(enemy_of(content, id)->creature.name),
                                    content_name(content, KIND_MOVE, habit->move));
    }
}

TEST(a_heal_for_the_unhurt_says_that_it_would_do_nothing)
{
    Seat seat = seat_take(builtin_content(), NULL);
    memset(seat.game->party.items, 0, sizeof seat.game->party.items);
    seat.game->party.items[0] = (Stack){named(KIND_ITEM, "honey-cake"), 1};
    seat_fight(&seat, "two-bandits");
    screen_type(seat.app, "i");
    assert_contains(seat_row(&seat, "[c]"), "the party: nothing to heal");
    seat_leave(&seat);
}

TEST(the_hush_s_theft_is_told_in_plain_words)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_fight(&seat, "hush");
    seat.game->battle.units[FIRST_ENEMY].order =
        (Order){ORDER_MOVE, .move = named(KIND_MOVE, "swallow"), .target = 2};
    screen_type(seat.app, "c");
    assert_contains(seat_row(&seat, "hush"), "hushed, ");
    assert_told(&seat, (Event){EVENT_TOKENS_SWALLOWED, .actor = FIRST_ENEMY},
                "What the Hush stole");
    seat_leave(&seat);
}

TEST(a_warning_of_being_noticed_ends_when_the_battle_begins)
{
    Seat seat = seat_take(builtin_content(), NULL);
    Id bats = named(KIND_PACK, "bats");
    Log log = {0};
    Event noticing = {EVENT_PACK_NOTICING, .subject = bats};
    Event began = {EVENT_BATTLE_BEGAN, .subject = bats};
    log_add_events(&log, seat.game, builtin_content(),
                   &(EventList){.items = &noticing, .count = 1});
    assert_false(log.lines[0].aside);
    log_add_events(&log, seat.game, builtin_content(), &(EventList){.items = &began, .count = 1});
    assert_true(log.lines[0].aside);
    log_clear(&log);
    seat_leave(&seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_that_would_spoil_orders_says_so_and_so_does_its_summary),
        cmocka_unit_test(a_clue_is_marked_in_its_row),
        cmocka_unit_test(a_curse_is_a_cost_and_no_loot),
        cmocka_unit_test(every_fortune_that_an_option_gives_and_only_harms_is_a_curse),
        cmocka_unit_test(a_tome_is_offered_first_to_whoever_would_make_most_of_it),
        cmocka_unit_test(orders_given_unread_stop_at_the_last_answer_to_a_summons_that_winds_up),
        cmocka_unit_test(the_turn_order_names_four_foes),
        cmocka_unit_test(no_move_has_the_name_of_its_user),
        cmocka_unit_test(a_heal_for_the_unhurt_says_that_it_would_do_nothing),
        cmocka_unit_test(the_hush_s_theft_is_told_in_plain_words),
        cmocka_unit_test(a_warning_of_being_noticed_ends_when_the_battle_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
