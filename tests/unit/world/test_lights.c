/* Sight and the three lights, with the numbers of the built-in data. */
#include "game/query.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"

static const char hall[] = "##############################\n"
                           "#............................#\n"
                           "#.@..........................+\n"
                           "#...........................k#\n"
                           "##############################\n";

static bool sees(const Cave *cave, int x, int y)
{
    return world_sees(cave->world, (Pos){x, y});
}

static const char *try_light(Cave *cave, Id light)
{
    return cave_try(cave, (Command){COMMAND_LIGHT, .light = light});
}

TEST(the_lantern_goes_with_the_party_and_what_it_showed_is_remembered)
{
    Cave *cave = cave_open("", hall);
    int radius = party_light(cave->world, cave->content)->radius;
    assert_true(sees(cave, 2 + radius, 2));
    assert_false(world_has_seen(cave->world, (Pos){3 + radius, 2}));
    cave_play(cave, "llllllllll");
    assert_true(sees(cave, 12 + radius, 2));
    assert_false(sees(cave, 2, 2));
    assert_true(world_has_seen(cave->world, (Pos){2, 2}));
}

TEST(far_light_shows_only_in_line_of_sight_and_walls_cast_shadows)
{
    Cave *cave = cave_open("", "########################\n"
                               "#....................#.#\n"
                               "#.@.............O..^.#k#\n"
                               "#......................+\n"
                               "########################\n");
    assert_true(sees(cave, 18, 1));
    assert_false(sees(cave, 18, 2)); /* lit, behind the pillar */
    assert_false(sees(cave, 14, 2)); /* in the pillar's shadow */
    assert_true(sees(cave, 14, 1));
    assert_false(sees(cave, 11, 2)); /* beyond both lights */
}

TEST(light_behind_a_wall_does_not_show_the_wall)
{
    Cave *cave = cave_open("", "####################\n"
                               "#.@............#.^.#\n"
                               "#.##############...#\n"
                               "#.##############...#\n"
                               "#................k.+\n"
                               "####################\n");
    assert_false(sees(cave, 15, 1));
}

TEST(lightsoff_lasts_8_turns_with_a_cooldown_of_30)
{
    Cave *cave = cave_open("", hall);
    cave_play(cave, "d");
    assert_true(sees(cave, 5, 2));
    assert_false(sees(cave, 6, 2));
    cave_wait(cave, 7);
    assert_true(lantern_is_off(cave->world));
    cave_wait(cave, 1);
    assert_false(lantern_is_off(cave->world));
    assert_true(cave_told(cave, EVENT_LANTERN_ON));
    cave_wait(cave, 21);
    assert_non_null(try_light(cave, LIGHTSOFF));
    cave_wait(cave, 1);
    assert_null(try_light(cave, LIGHTSOFF));
}

TEST(four_firelights_burn_at_once_for_15_turns_each)
{
    Cave *cave = cave_open("", hall);
    cave_play(cave, "ffff");
    cave_wait(cave, 11);
    assert_contains(cave_firelight(cave, 3, 2), "every FireLight");
    assert_int_equal(map_light_timer(&cave->game, cave->content, FIRELIGHT).left, 1);
    cave_wait(cave, 1);
    assert_int_equal(cave->world->turn, 1 + 15);
    assert_int_equal(lights_free(cave->world, cave->content, FIRELIGHT), 1);
    assert_null(cave_firelight(cave, 3, 2));
}

TEST(a_firelight_goes_anywhere_seen_and_lights_the_place)
{
    Cave *cave = cave_open("", hall);
    assert_contains(cave_firelight(cave, 20, 2), "not seen");
    assert_contains(cave_firelight(cave, -1, 9999), "not seen");
    assert_int_equal(cave->world->turn, 0);
    cave_play(cave, "llllllllllll");
    assert_null(cave_firelight(cave, 1, 1));
    assert_true(sees(cave, 2, 2));
}

TEST(the_heallight_is_first_ready_after_50_turns_and_then_after_120)
{
    Cave *cave = cave_open("", hall);
    cave_wait(cave, 49);
    assert_non_null(try_light(cave, HEALLIGHT));
    cave_wait(cave, 1);
    assert_true(cave_told(cave, EVENT_HEALLIGHT_READY));
    cave_play(cave, "g");
    cave_wait(cave, 119);
    assert_non_null(try_light(cave, HEALLIGHT));
    cave_wait(cave, 1);
    assert_null(try_light(cave, HEALLIGHT));
}

TEST(turns_in_town_do_not_count_toward_the_heallight)
{
    Cave *cave = cave_open("", hall);
    Setup setup = cave->game.setup;
    setup.start = id_of(cave->content, KIND_START, "town");
    game_begin(&cave->game, cave->content, &setup, NULL);
    cave_wait(cave, 70);
    assert_contains(try_light(cave, HEALLIGHT), "under the mountain");
    WorldContext context = game_world_context(&cave->game, cave->content);
    world_enter(cave->world, &context, 1, id_of(cave->content, KIND_FLOOR, "mouth-1"));
    assert_int_equal(map_light_timer(&cave->game, cave->content, HEALLIGHT).wait, 50);
}

TEST(the_heallight_heals_slowly_and_only_those_inside_it)
{
    Cave *cave = cave_open("", hall);
    const Light *light = light_spell_of(cave->content, HEALLIGHT)->shine;
    int most = party_max_life(&cave->game.party, cave->content, 0);
    int *life = &cave->game.party.members[0].life;
    cave_wait(cave, 50);
    *life = 1;
    cave_play(cave, "g");
    cave_wait(cave, light->lasts / 2);
    assert_between(*life, 2, percent_of(most, light->heals));
    cave_wait(cave, 120);
    assert_int_equal(*life, 1 + percent_of(most, light->heals));
    cave_play(cave, "glll");
    *life = 1;
    cave_wait(cave, light->lasts);
    assert_int_equal(*life, 1);
}

TEST(a_round_of_battle_is_a_turn_for_timers_while_stalkers_wait)
{
    Cave *cave = cave_open("roving-fire", "######################\n"
                                          "#.@...............s.k+\n"
                                          "######################\n");
    cave_wait(cave, 1);
    cave->world->lights[HEALLIGHT - 1].ready = 1;
    cave_play(cave, "gd");
    Pos stalker = cave->actor->at;
    WorldContext context = game_world_context(&cave->game, cave->content);
    for (int round = 0; round < 8; round++) {
        Outcome outcome = {0};
        assert_true(lantern_is_off(cave->world));
        world_pass_round(cave->world, &context, &outcome);
        assert_true(outcome.healing.high > outcome.healing.low);
    }
    assert_false(lantern_is_off(cave->world));
    assert_at(cave->actor->at, stalker.x, stalker.y);
}

TEST(the_key_opens_the_door)
{
    Cave *cave = cave_open("", "#####\n"
                               "#k.@+\n"
                               "#####\n");
    cave_play(cave, "l");
    assert_int_equal(cave->world->turn, 0);
    cave_play(cave, "hh");
    assert_true(cave->world->has_key);
    cave_play(cave, "lll");
    while (cave->game.phase == PHASE_CHOICE)
        game_step(&cave->game, cave->content, (Command){.kind = COMMAND_LEAVE}, NULL);
    assert_int_equal(game_floor_number(&cave->game, cave->content), 2);
    assert_false(cave->world->has_key);
}

TEST(a_floor_is_the_same_whatever_was_done_before)
{
    static Game other;
    Cave *cave = cave_open("roving-fire", "########################\n"
                                          "#.@.................s.k+\n"
                                          "########################\n");
    other = cave->game;
    cave_play(cave, "dflhlh......");
    WorldContext context = game_world_context(&cave->game, cave->content);
    Id next = id_of(cave->content, KIND_FLOOR, "gut-1");
    world_enter(cave->world, &context, 7, next);
    world_enter(&other.world, &context, 7, next);
    assert_memory_equal(&cave->world->map, &other.world.map, sizeof(Map));
    assert_memory_equal(&cave->world->seen, &other.world.seen, sizeof(CellSet));
    assert_memory_equal(&cave->world->rng, &other.world.rng, sizeof(Rng));
}

TEST(restoring_rebuilds_sight_and_refuses_what_is_off_the_map)
{
    static World copy;
    Cave *cave = cave_open("still-fire", "############\n"
                                         "#.@....s..k+\n"
                                         "############\n");
    cave_play(cave, "..");
    WorldContext context = game_world_context(&cave->game, cave->content);
    copy = *cave->world;
    memset(&copy.derived, 0xff, sizeof copy.derived);
    assert_null(world_restore(&copy, &context));
    assert_memory_equal(copy.derived.visible.rows, cave->world->derived.visible.rows,
                        sizeof copy.derived.visible.rows);
    Pos *places[] = {&copy.party,
                     &copy.actors[0].at,
                     &copy.actors[0].goal,
                     &copy.lights[FIRELIGHT - 1].lit[3].at,
                     &copy.fireballs[0].from,
                     &copy.map.key};
    for (int i = 0; i < COUNT_OF(places); i++) {
        copy = *cave->world;
        *places[i] = (Pos){150, 90};
        assert_contains(world_restore(&copy, &context), "off the map");
    }
    copy = *cave->world;
    copy.actors[0].stalker = 0;
    assert_contains(world_restore(&copy, &context), "neither");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lantern_goes_with_the_party_and_what_it_showed_is_remembered),
        cmocka_unit_test(far_light_shows_only_in_line_of_sight_and_walls_cast_shadows),
        cmocka_unit_test(light_behind_a_wall_does_not_show_the_wall),
        cmocka_unit_test(lightsoff_lasts_8_turns_with_a_cooldown_of_30),
        cmocka_unit_test(four_firelights_burn_at_once_for_15_turns_each),
        cmocka_unit_test(a_firelight_goes_anywhere_seen_and_lights_the_place),
        cmocka_unit_test(the_heallight_is_first_ready_after_50_turns_and_then_after_120),
        cmocka_unit_test(turns_in_town_do_not_count_toward_the_heallight),
        cmocka_unit_test(the_heallight_heals_slowly_and_only_those_inside_it),
        cmocka_unit_test(a_round_of_battle_is_a_turn_for_timers_while_stalkers_wait),
        cmocka_unit_test(the_key_opens_the_door),
        cmocka_unit_test(a_floor_is_the_same_whatever_was_done_before),
        cmocka_unit_test(restoring_rebuilds_sight_and_refuses_what_is_off_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
