/* What plain play tells of states that are quicker set up than played to. */
#include "plain/plain.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"

static Plain plain;
static Buffer said;
static Game *game;

static void begin(const char *seed, const char *start)
{
    Session *session = run_begin(builtin_content(), seed, start, NULL);
    game = &session->game;
    plain = (Plain){session, game, session->content, .transcript = &said};
}

static int end(void **state)
{
    (void)state;
    buffer_free(&said);
    buffer_free(&plain.line);
    session_end(plain.session, NULL);
    return 0;
}

static const char *hear(const char *typed)
{
    Buffer script = {0};
    Error error;
    buffer_truncate(&said, 0);
    if (plain_expand(&plain, typed, &script))
        assert_true(plain_play(&plain, script.bytes, &error));
    buffer_free(&script);
    return buffer_text(&said);
}

static const char *hear_from(bool (*command)(Plain *, Error *))
{
    Error error;
    buffer_truncate(&said, 0);
    assert_true(command(&plain, &error));
    return buffer_text(&said);
}

static void play_until(Phase phase)
{
    while (game->phase != phase)
        run_play(plain.session, 1);
}

static void begin_a_bout(void)
{
    begin("42", "town");
    hear("go herald");
    hear("1");
}

TEST(the_ways_off_a_fireball_s_line_are_named)
{
    begin("42", "town");
    Pos party = game->world.party;
    Id fire = content_find(plain.content, KIND_STALKER, "fire");
    game->world.fireballs[0] = (Fireball){fire, {party.x - 3, party.y}, .aim = party};
    plain_tell_news(&plain);
    assert_contains(buffer_text(&said), "Off the fireball's line: north, northeast, southeast, "
                                        "south, southwest, northwest.\n");
}

TEST(a_walk_that_stops_short_says_so_and_again_goes_on)
{
    begin("7", "mouth");
    int stops = 0;
    for (int i = 0; i < 400 && stops < 3; i++) {
        play_until(PHASE_MAP);
        Pos from = game->world.party, door = game->world.map.door;
        int floor = game->world.floor;
        const char *told = hear("go door");
        if (game->phase == PHASE_MAP && game->world.floor == floor &&
            !pos_equal(from, game->world.party)) {
            bool is_short = pos_distance(game->world.party, door) > 1;
            assert_int_equal(strstr(told, "You stop short of the door, ") != NULL, is_short);
            from = game->world.party;
            if (strstr(told, "Type again to go on.")) {
                hear_from(plain_play_again);
                stops += !pos_equal(from, game->world.party);
            }
        }
        run_play(plain.session, 15);
    }
    assert_int_equal(stops, 3);
}

TEST(the_rack_is_told_after_a_battle_and_no_hint_about_the_battle)
{
    begin("7", "mouth");
    play_until(PHASE_BATTLE);
    plain.hints = true;
    while (game->battle.round < 5)
        hear("guard");
    const char *told = hear("auto battle");
    assert_null(strstr(told, "Hint: Fury"));
    if (game->phase == PHASE_CHOICE)
        told = hear("leave");
    assert_true(game->world.rack[0]);
    assert_contains(
        told, words_of("The rack is %s.", token_words(game->world.rack, RACK_SIZE).text).text);
    assert_null(strstr(hear("wait"), "The rack"));
}

TEST(resting_casts_the_light_and_waits_in_it)
{
    begin("7", "mouth");
    assert_contains(hear_from(plain_rest), "Nobody is hurt.");
    game->party.members[0].life = 5;
    assert_contains(hear_from(plain_rest), "It needs 50 turns more.");
    hear("wait 50");
    assert_contains(hear_from(plain_rest), "You have waited ");
    assert_true(game_life(game, 0) > 15);
}

TEST(again_says_why_it_gives_another_order)
{
    begin_a_bout();
    hear("brand osric");
    hear("guard");
    hear("guard");
    game->battle.units[0].mana = 0;
    assert_contains(hear_from(plain_play_again), "Ilsa does not repeat Brand: not enough mana");
}

TEST(a_fall_is_told_as_sure_only_when_the_blows_are)
{
    begin_a_bout();
    game->battle.units[1].life = 1;
    game->battle.units[FIRST_ENEMY + 2].life = 0;
    assert_contains(hear("guard"), "As things stand, Bram will fall.");
    game->battle.units[FIRST_ENEMY].conditions[0] = (Condition){
        .status = content_find(plain.content, KIND_STATUS, "blinded"), .until = 2, .strength = 100};
    assert_contains(hear("undo"), "As things stand, Bram may fall.");
}

TEST(an_intent_that_an_order_turns_is_told_in_a_breath)
{
    begin_a_bout();
    Battle turned = game->battle;
    turned.units[FIRST_ENEMY].order.target = 2;
    turned.units[2].life = 1;
    plain_add_changed_intents(&plain, &game->battle, &turned);
    assert_contains(buffer_text(&plain.line), "Fizzle is now on Oru: 3 damage, kills Oru. ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_ways_off_a_fireball_s_line_are_named, end),
        cmocka_unit_test_teardown(a_walk_that_stops_short_says_so_and_again_goes_on, end),
        cmocka_unit_test_teardown(the_rack_is_told_after_a_battle_and_no_hint_about_the_battle,
                                  end),
        cmocka_unit_test_teardown(resting_casts_the_light_and_waits_in_it, end),
        cmocka_unit_test_teardown(again_says_why_it_gives_another_order, end),
        cmocka_unit_test_teardown(a_fall_is_told_as_sure_only_when_the_blows_are, end),
        cmocka_unit_test_teardown(an_intent_that_an_order_turns_is_told_in_a_breath, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
