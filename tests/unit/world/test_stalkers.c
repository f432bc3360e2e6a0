/* The Fire's five states and the White's four. */
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"

static const char hall[] = "##############################\n"
                           "#............................#\n"
                           "#............................#\n"
                           "#.........@.........s........+\n"
                           "#............................#\n"
                           "#...........................k#\n"
                           "##############################\n";

static const char walled[] = "##############################\n"
                             "#...........#................#\n"
                             "#...........#................#\n"
                             "#........@..#..s.............+\n"
                             "#...........#................#\n"
                             "#...........#...............k#\n"
                             "#.##########################.#\n"
                             "#............................#\n"
                             "##############################\n";

static int life_lost(const Cave *cave)
{
    return party_max_life(&cave->game.party, cave->content, 0) - cave->game.party.members[0].life;
}

static int percent_of_life(const Cave *cave, int percent)
{
    return percent_of(party_max_life(&cave->game.party, cave->content, 0), percent);
}

/* Returns how many turns it took. */
static int wait_for(Cave *cave, EventKind kind)
{
    for (int turns = 1; turns < 60; turns++) {
        cave_wait(cave, 1);
        if (cave_told(cave, kind))
            return turns;
    }
    fail_msg("no %s", event_spec(kind)->name);
    return 0;
}

TEST(both_take_turns_at_idling_and_patrolling)
{
    static const char *const stalkers[] = {"roving-fire", "roving-white"};
    for (int i = 0; i < COUNT_OF(stalkers); i++) {
        Cave *cave = cave_open(stalkers[i], "#########################################\n"
                                            "#@###############################.......#\n"
                                            "#.###############################...s...+\n"
                                            "#.###############################.......#\n"
                                            "#......................................k#\n"
                                            "#########################################\n");
        int changes = 0;
        int moves = 0;
        for (int turn = 0; turn < 40; turn++) {
            Actor before = *cave->actor;
            cave_wait(cave, 1);
            assert_true(actor_is_calm(cave->actor));
            assert_true(before.state != STATE_IDLE || pos_equal(before.at, cave->actor->at));
            changes += before.state != cave->actor->state;
            moves += !pos_equal(before.at, cave->actor->at);
        }
        assert_true(changes >= 3 && moves >= 4);
    }
}

TEST(the_fire_follows_on_sight_two_turns_in_three)
{
    Cave *cave = cave_open("still-fire", hall);
    cave_wait(cave, 3);
    assert_int_equal(cave->actor->state, STATE_IDLE);
    cave_play(cave, "l");
    assert_int_equal(cave->actor->state, STATE_FOLLOWING);
    assert_true(world_is_stalked(cave->world));
    cave_wait(cave, 3);
    assert_at(cave->actor->at, 18, 3);
}

TEST(the_fire_attacks_in_range_and_a_fireball_travels_and_burns)
{
    Cave *cave = cave_open("still-fire", hall);
    cave_play(cave, "l");
    wait_for(cave, EVENT_FIREBALL_THROWN);
    assert_int_equal(cave->actor->state, STATE_ATTACK);
    assert_at(fireball_cell(cave->world->fireballs, 0), 16, 3);
    assert_int_equal(wait_for(cave, EVENT_FIREBALL_HIT), 3);
    assert_int_equal(life_lost(cave), percent_of_life(cave, 10));
    cave_play(cave, "yhhhhhhh");
    assert_int_equal(cave->actor->state, STATE_FOLLOWING);
}

TEST(a_fireball_can_be_sidestepped_and_lights_its_way)
{
    Cave *cave = cave_open("still-fire", hall);
    cave_play(cave, "l");
    wait_for(cave, EVENT_FIREBALL_THROWN);
    cave_play(cave, "dkk..");
    assert_at(fireball_cell(cave->world->fireballs, 0), 6, 3);
    assert_true(world_sees(cave->world, (Pos){4, 3}));
    assert_false(cave_told(cave, EVENT_FIREBALL_HIT));
}

TEST(the_lost_fire_goes_to_where_it_saw_you_and_searches_ever_wider)
{
    Cave *cave = cave_open("still-fire", hall);
    cave_play(cave, "ld");
    assert_int_equal(cave->actor->state, STATE_LOST);
    assert_true(cave_told(cave, EVENT_STALKER_LOST));
    assert_at(cave->actor->goal, 11, 3);
    cave->world->lights[LIGHTSOFF - 1].lit[0].until = 999;
    cave_play(cave, "yyhhhhhhhh");
    while (!pos_equal(cave->actor->at, (Pos){11, 3}))
        cave_wait(cave, 1);
    int turns = 0;
    int widest = 0;
    for (; cave->actor->state == STATE_LOST; turns++) {
        int radius = pos_distance(cave->actor->goal, (Pos){11, 3});
        assert_true(radius >= widest);
        widest = radius;
        cave_wait(cave, 1);
    }
    assert_between(turns, 11, 13);
    assert_true(widest >= 3);
    assert_int_equal(cave->actor->state, STATE_PATROLLING);
    assert_true(cave_told(cave, EVENT_STALKER_GAVE_UP));
}

TEST(a_searching_fire_follows_again_when_the_lantern_comes_back)
{
    Cave *cave = cave_open("still-fire", hall);
    cave_play(cave, "ldyy.....");
    assert_int_equal(cave->actor->state, STATE_LOST);
    cave_wait(cave, 1);
    assert_true(cave_told(cave, EVENT_STALKER_FOLLOWING));
}

TEST(in_the_dark_the_fire_detects_nothing_but_still_burns)
{
    Cave *cave = cave_open("still-fire", hall);
    cave_play(cave, "d");
    cave->world->lights[LIGHTSOFF - 1].lit[0].until = 999;
    cave_play(cave, "lllllllll..");
    assert_int_equal(cave->actor->state, STATE_IDLE);
    assert_int_equal(life_lost(cave), 0);
    cave_play(cave, "l");
    assert_int_equal(life_lost(cave), percent_of_life(cave, 25));
    assert_at(cave->actor->at, 19, 3);
    cave_play(cave, "h"); /* it is dazed now */
    assert_int_equal(life_lost(cave), percent_of_life(cave, 25));
    assert_at(cave->actor->at, 20, 3);
}

TEST(the_fire_keeps_out_of_a_firelight_but_its_fireballs_do_not)
{
    Cave *cave = cave_open("still-fire", hall);
    cave_play(cave, "lllll");
    cave_play(cave, "f");
    for (int turn = 0; turn < 14; turn++) {
        cave->game.party.members[0].life = 40;
        assert_true(pos_distance(cave->actor->at, cave->world->party) > 1);
        cave_wait(cave, 1);
        assert_false(cave_told(cave, EVENT_STALKER_TOUCHED));
    }
    cave->actor->tires_at = 0; /* so that it does not tire */
    cave_play(cave, "f");
    assert_between(wait_for(cave, EVENT_FIREBALL_HIT), 1, 5);
}

TEST(the_white_sees_through_walls_and_darkness_and_shows_where_it_will_land)
{
    Cave *cave = cave_open("still-white", walled);
    cave_play(cave, "d");
    assert_int_equal(cave->actor->state, STATE_IDLE);
    assert_true(cave->actor->in_view);
    cave_play(cave, "l");
    assert_int_equal(cave->actor->state, STATE_FOLLOWING);
    cave_wait(cave, 1);
    Sighting white = map_sighting(&cave->game, cave->content, 0);
    assert_int_equal(white.stance, STANCE_AIMING);
    assert_at(white.at, 15, 3);
    assert_at(white.landing, 12, 3);
    cave_wait(cave, 1);
    assert_at(cave->actor->at, 12, 3);
}

TEST(the_white_walks_out_of_a_wall_to_drain_life_and_mana)
{
    Cave *cave = cave_open("still-white", walled);
    int mana = cave->game.party.members[0].mana;
    cave_play(cave, "l");
    wait_for(cave, EVENT_STALKER_TOUCHED);
    assert_at(cave->actor->at, 11, 3);
    assert_int_equal(life_lost(cave), percent_of_life(cave, 10));
    assert_int_equal(cave->game.party.members[0].mana, mana - percent_of(mana, 50));
    assert_false(world_is_stalked(cave->world));
}

TEST(the_white_can_be_outrun_and_lost)
{
    Cave *cave = cave_open("still-white", "##################################################\n"
                                          "#s....@.........................................k+\n"
                                          "##################################################\n");
    cave_play(cave, ".llllllllllllllllllllllllllllllllllllll");
    assert_true(cave_told(cave, EVENT_STALKER_LOST));
    assert_true(cave_told(cave, EVENT_STALKER_GAVE_UP));
    assert_int_equal(life_lost(cave), 0);
}

TEST(a_stalker_that_has_chased_in_vain_tires_and_makes_off)
{
    Cave *cave = cave_open("still-white", "##########################################\n"
                                          "#s...@..................................k+\n"
                                          "##########################################\n");
    cave_wait(cave, 1);
    for (int step = 0; step < 20; step++) {
        assert_false(actor_is_calm(cave->actor));
        cave_play(cave, step % 6 == 3 ? "." : "l");
    }
    cave_play(cave, "l");
    assert_int_equal(cave->actor->pause, PAUSE_FLEEING);
}

TEST(a_stalker_that_was_shaken_off_sulks_and_then_looks_about_again)
{
    for (int way = 0; way < 3; way++) {
        Cave *cave = cave_open("sulky-fire", hall);
        cave->world->party.x = cave->actor->at.x - 4;
        cave_wait(cave, 1);
        assert_false(actor_is_calm(cave->actor));
        Element token = way ? ELEMENT_WATER : ELEMENT_LIGHTNING;
        rack_add(cave->world->rack, token);
        if (way < 2)
            assert_null(
                cave_try(cave, (Command){COMMAND_THROW, .token = token, .at = cave->actor->at}));
        else
            assert_null(cave_try(
                cave, (Command){COMMAND_LIGHT,
                                .light = id_of(cave->content, KIND_LIGHT_SPELL, "lightsoff")}));
        while (cave->actor->pause || !actor_is_calm(cave->actor))
            cave_wait(cave, 1);
        cave->actor->at = (Pos){cave->world->party.x + 4, cave->world->party.y};
        int peace = wait_for(cave, EVENT_STALKER_FOLLOWING);
        assert_in_range(peace, 48, 51);
    }
}

TEST(finding_the_party_again_does_not_make_a_chase_longer)
{
    Cave *cave = cave_open("sulky-fire", hall);
    Pos near = {cave->actor->at.x - 4, cave->actor->at.y}, far = {cave->actor->at.x - 11, near.y};
    cave->world->party = near;
    cave_wait(cave, 1);
    int began = cave->world->turn;
    cave->world->party = far;
    wait_for(cave, EVENT_STALKER_LOST);
    cave->world->party = near;
    wait_for(cave, EVENT_STALKER_FOLLOWING);
    wait_for(cave, EVENT_STALKER_GAVE_UP);
    assert_int_equal(cave->world->turn - began, 20);
}

TEST(a_stalker_that_comes_near_without_finding_the_party_sulks)
{
    for (int away = 9; away <= 11; away += 2) {
        Cave *cave = cave_open("sulky-fire", hall);
        cave->world->party.x = cave->actor->at.x - away;
        cave->actor->until = cave->world->turn + 1;
        cave_wait(cave, 2);
        assert_true(actor_is_calm(cave->actor));
        assert_int_equal(actor_sulks(cave->world, cave->actor) > 0, away == 9);
    }
}

TEST(a_firelight_holds_the_white_for_8_turns_and_goes_out)
{
    Cave *cave = cave_open("still-white", walled);
    cave_play(cave, "l.");
    assert_null(cave_firelight(cave, 12, 3));
    assert_true(cave_told(cave, EVENT_STALKER_HELD));
    assert_int_equal(lights_free(cave->world, cave->content, FIRELIGHT), 4);
    cave_wait(cave, 7);
    assert_at(cave->actor->at, 12, 3);
    assert_int_equal(cave->actor->pause, PAUSE_HELD);
    assert_int_equal(wait_for(cave, EVENT_STALKER_FREED), 1);
}

TEST(a_firelight_cannot_be_placed_next_to_the_white)
{
    Cave *cave = cave_open("still-white", walled);
    cave_play(cave, "l..");
    assert_contains(cave_firelight(cave, 11, 2), "inside its ring");
    assert_contains(cave_firelight(cave, 12, 3), "inside its ring");
    assert_null(cave_firelight(cave, 10, 3));
    cave_wait(cave, 3);
    assert_int_equal(cave->actor->pause, PAUSE_HELD);
    assert_int_equal(life_lost(cave), 0);
}

TEST(a_crust_of_lava_does_not_maroon_a_stalker)
{
    Cave *cave = cave_open("still-fire", "##############################\n"
                                         "#k..@..%%%%%%%%%%%%%%%%%%%%%%#\n"
                                         "+......%.%%%%%%%%%%%%%%%%%%%%#\n"
                                         "#......%%%%%%%%%%%%%%%%%%%%%%#\n"
                                         "#...........................s#\n"
                                         "##############################\n");
    const Pos crust = {7, 2}, island = {8, 2}, shore = cave->actor->at;
    rack_add(cave->world->rack, ELEMENT_WATER);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_WATER, .at = crust}));
    cave->actor->at = island;
    cave->actor->pause = PAUSE_DAZED;
    cave->actor->pause_until = cave->world->turn + 100;
    cave_wait(cave, 60);
    assert_true(cells_hold(&cave->world->derived.walkable, crust));
    cave->actor->at = shore;
    cave_wait(cave, 2);
    assert_false(cells_hold(&cave->world->derived.walkable, crust));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_take_turns_at_idling_and_patrolling),
        cmocka_unit_test(the_fire_follows_on_sight_two_turns_in_three),
        cmocka_unit_test(the_fire_attacks_in_range_and_a_fireball_travels_and_burns),
        cmocka_unit_test(a_fireball_can_be_sidestepped_and_lights_its_way),
        cmocka_unit_test(the_lost_fire_goes_to_where_it_saw_you_and_searches_ever_wider),
        cmocka_unit_test(a_searching_fire_follows_again_when_the_lantern_comes_back),
        cmocka_unit_test(in_the_dark_the_fire_detects_nothing_but_still_burns),
        cmocka_unit_test(the_fire_keeps_out_of_a_firelight_but_its_fireballs_do_not),
        cmocka_unit_test(the_white_sees_through_walls_and_darkness_and_shows_where_it_will_land),
        cmocka_unit_test(the_white_walks_out_of_a_wall_to_drain_life_and_mana),
        cmocka_unit_test(the_white_can_be_outrun_and_lost),
        cmocka_unit_test(a_stalker_that_has_chased_in_vain_tires_and_makes_off),
        cmocka_unit_test(a_stalker_that_was_shaken_off_sulks_and_then_looks_about_again),
        cmocka_unit_test(a_firelight_holds_the_white_for_8_turns_and_goes_out),
        cmocka_unit_test(a_firelight_cannot_be_placed_next_to_the_white),
        cmocka_unit_test(a_crust_of_lava_does_not_maroon_a_stalker),
        cmocka_unit_test(finding_the_party_again_does_not_make_a_chase_longer),
        cmocka_unit_test(a_stalker_that_comes_near_without_finding_the_party_sulks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
