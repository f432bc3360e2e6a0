#include "game/throws.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "view/facts.h"

static const char *tile_at(const Cave *cave, int x, int y)
{
    return world_tile(cave->world, cave->content, (Pos){x, y})->block.id;
}

static void throw(Cave * cave, Element token, int x, int y)
{
    rack_add(cave->world->rack, token);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = token, .at = {x, y}}));
}

static int life(const Cave *cave)
{
    return cave->game.party.members[0].life;
}

static const char meadow[] = "##############\n"
                             "#@..1111g11.k#\n"
                             "#...11111112.+\n"
                             "##############\n";

TEST(a_blaze_spreads_a_cell_a_turn_lights_the_cave_and_leaves_ash)
{
    Cave *cave = cave_open("", meadow);
    assert_false(world_sees(cave->world, (Pos){9, 2}));
    throw(cave, ELEMENT_FIRE, 4, 1);
    assert_string_equal(tile_at(cave, 4, 1), "blaze");
    assert_string_equal(tile_at(cave, 5, 1), "dry-grass");
    assert_int_equal(cave->world->rack[0], ELEMENT_NONE);
    cave_wait(cave, 1);
    assert_string_equal(tile_at(cave, 5, 2), "blaze");
    assert_true(world_sees(cave->world, (Pos){9, 2}));
    cave_wait(cave, 12);
    assert_string_equal(tile_at(cave, 4, 1), "ash");
    assert_string_equal(tile_at(cave, 11, 2), "ash");
}

TEST(a_scorched_pack_runs_and_starts_its_battle_hurt_and_burning)
{
    Cave *cave = cave_open("", "##########\n"
                               "#@....g.k+\n"
                               "##########\n");
    throw(cave, ELEMENT_FIRE, 6, 1);
    assert_true(cave_told(cave, EVENT_PACK_HURT));
    assert_at(cave->actor->at, 7, 1);
    cave_wait(cave, 2);
    while (cave->game.phase == PHASE_MAP)
        cave_play(cave, "l");
    const Unit *bat = &cave->game.battle.units[FIRST_ENEMY];
    assert_int_equal(bat->conditions[0].status, id_of(cave->content, KIND_STATUS, "burning"));
    assert_int_equal(cave->actor->hurt, 10);
}

TEST(a_pack_with_nowhere_to_run_is_routed_and_leaves_its_gold)
{
    Cave *cave = cave_open("", "###########\n"
                               "#@k..1111g#\n"
                               "#+#########\n");
    cave->actor->hurt = 30;
    cave->actor->at.x = 8;
    throw(cave, ELEMENT_FIRE, 7, 1);
    assert_true(cave_told(cave, EVENT_PACK_ROUTED));
    assert_int_equal(cave->actor->kind, ACTOR_NONE);
}

TEST(the_party_burns_too_and_the_forecast_says_so)
{
    Cave *cave = cave_open("", meadow);
    cave_play(cave, "nll");
    Outlook outlook;
    world_foresee(cave->world, cave->content, force_thrown(cave->content, ELEMENT_FIRE),
                  (Pos){6, 2}, &outlook);
    Buffer text = {0};
    throw_describe(&text, &cave->game, cave->content, &outlook);
    assert_contains(
        text.bytes,
        "It reaches you in 2 turns, for 10% of life a turn; burns a pair in 1 turn, for 10%");
    buffer_free(&text);
    int before = life(cave);
    throw(cave, ELEMENT_FIRE, 6, 2);
    cave_wait(cave, 1);
    assert_int_equal(life(cave), before);
    cave_wait(cave, 1);
    assert_int_equal(life(cave), before - before / 10);
    for (int i = 0; i < PARTY_SIZE; i++)
        cave->game.party.members[i].life = 1;
    cave_wait(cave, 1);
    assert_int_equal(cave->game.lost_to_tile, id_of(cave->content, KIND_TILE, "blaze"));
}

TEST(steam_blocks_sight_until_it_clears)
{
    Cave *cave = cave_open("", "##########\n"
                               "#@.,,...k+\n"
                               "##########\n");
    throw(cave, ELEMENT_FIRE, 3, 1);
    assert_string_equal(tile_at(cave, 4, 1), "steam");
    assert_false(world_sees(cave->world, (Pos){5, 1}));
    cave_wait(cave, 12);
    assert_string_equal(tile_at(cave, 4, 1), "shallows");
    assert_true(world_sees(cave->world, (Pos){5, 1}));
    assert_int_equal(cave->world->patches.count, 0);
}

TEST(a_crust_bears_the_party_and_melts_only_once_it_is_back)
{
    Cave *cave = cave_open("", "##########\n"
                               "#+########\n"
                               "#k@%%%...#\n"
                               "##########\n");
    throw(cave, ELEMENT_WATER, 3, 2);
    cave_play(cave, "llll");
    cave_wait(cave, 40);
    assert_string_equal(tile_at(cave, 4, 2), "cracking-crust");
    int before = life(cave);
    cave_play(cave, "hhhh");
    assert_true(life(cave) < before);
    assert_string_equal(tile_at(cave, 4, 2), "lava");
}

TEST(lightning_runs_through_joined_water_and_stuns_what_stands_in_it)
{
    Cave *cave = cave_open("", "###############\n"
                               "#@.,,~~,g.,,.k+\n"
                               "#.............#\n"
                               "###############\n");
    cave->actor->at.x = 7;
    throw(cave, ELEMENT_LIGHTNING, 3, 1);
    assert_true(cave_told(cave, EVENT_PACK_STUNNED));
    assert_string_equal(tile_at(cave, 10, 1), "shallows");
    cave_play(cave, "nllllll");
    assert_int_equal(map_sighting(&cave->game, cave->content, 0).stance, STANCE_DAZED);
}

static const char gallery[] = "####################\n"
                              "#k.@....s..........+\n"
                              "#.....*............#\n"
                              "####################\n";

TEST(water_drives_off_the_fire_and_a_flare_the_white)
{
    Cave *cave = cave_open("still-fire", gallery);
    throw(cave, ELEMENT_WATER, 8, 1);
    assert_true(cave_told(cave, EVENT_STALKER_FLEEING));
    cave_wait(cave, 6);
    assert_true(cave->actor->at.x >= 14);

    cave = cave_open("still-white", gallery);
    throw(cave, ELEMENT_LIGHTNING, 8, 1);
    assert_false(cave_told(cave, EVENT_STALKER_FLEEING));
    throw(cave, ELEMENT_LIGHTNING, 6, 2);
    assert_true(cave_told(cave, EVENT_STALKER_FLEEING));
    assert_true(world_sees(cave->world, (Pos){17, 2}));
}

TEST(a_fireball_lights_the_grass_and_hits_a_pack_in_its_way)
{
    Cave *cave = cave_open("still-fire", "############\n"
                                         "#k@...g1s..+\n"
                                         "############\n");
    cave_wait(cave, 3);
    assert_string_equal(tile_at(cave, 7, 1), "blaze");
    assert_true(cave->actor[1].hurt >= 10);
    assert_false(cave_told(cave, EVENT_FIREBALL_HIT));
}

TEST(a_cell_is_remembered_as_it_was_last_seen)
{
    Cave *cave = cave_open("", "#######\n"
                               "#@111.#\n"
                               "#.#####\n"
                               "#.#####\n"
                               "#.k...+\n"
                               "#######\n");
    throw(cave, ELEMENT_FIRE, 4, 1);
    cave_play(cave, "jjnl");
    cave_wait(cave, 10);
    assert_string_equal(tile_at(cave, 4, 1), "ash");
    char known = world_known_code(cave->world, (Pos){4, 1});
    assert_string_equal(tile_coded(cave->content, known)->block.id, "blaze");
    cave_play(cave, "hykk");
    known = world_known_code(cave->world, (Pos){4, 1});
    assert_string_equal(tile_coded(cave->content, known)->block.id, "ash");
}

TEST(a_gate_that_rises_out_of_sight_is_heard)
{
    Cave *cave = cave_open("", "#######\n"
                               "#4@...#\n"
                               "#####.#\n"
                               "#3....+\n"
                               "###k###\n"
                               "#######\n");
    const Pos gate = {1, 1};
    cave_play(cave, "llljbh");
    assert_true(world_has_seen(cave->world, gate) && !world_sees(cave->world, gate));
    throw(cave, ELEMENT_FIRE, 1, 3);
    assert_true(world_seems_open(cave->world, cave->content, gate));
}

TEST(a_campfire_gives_one_token_once_and_the_rack_opens_the_next_battle)
{
    Cave *cave = cave_open("", "#########\n"
                               "#^@...gk+\n"
                               "#########\n");
    cave_play(cave, "h");
    assert_int_equal(cave->world->rack[0], ELEMENT_FIRE);
    assert_int_equal(cave->world->turn, 0);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_FIRE, .at = {1, 1}}));
    assert_string_equal(tile_at(cave, 1, 1), "relit-campfire");
    cave_play(cave, "h");
    assert_int_equal(cave->world->rack[0], ELEMENT_NONE);
    rack_add(cave->world->rack, ELEMENT_WATER);
    while (cave->game.phase == PHASE_MAP)
        cave_play(cave, "l");
    assert_int_equal(cave->game.battle.rack[0], ELEMENT_WATER);
}

TEST(a_throw_is_refused_without_the_token_or_a_sight_of_the_place)
{
    Cave *cave = cave_open("", gallery);
    Command command = {COMMAND_THROW, .token = ELEMENT_FIRE, .at = {4, 1}};
    assert_string_equal(cave_try(cave, command), "the rack is empty");
    rack_add(cave->world->rack, ELEMENT_WATER);
    assert_string_equal(cave_try(cave, command), "there is no such token in the rack");
    command = (Command){COMMAND_THROW, .token = ELEMENT_WATER, .at = {11, 2}};
    assert_string_equal(cave_try(cave, command), "that is too far");
    command.at = (Pos){-5, 900};
    assert_string_equal(cave_try(cave, command), "you cannot see that place");
}

TEST(a_hunter_does_not_lose_and_find_the_party_by_turns)
{
    Cave *cave = cave_open("fire", "##############################################\n"
                                   "#s...@......................................k+\n"
                                   "##############################################\n");
    cave->actor->until = 0;
    int changed_at = -99;
    for (int step = 0; step < 30 && cave->game.phase == PHASE_MAP; step++) {
        cave_play(cave, step % 3 ? "l" : ".");
        if (!cave_told(cave, EVENT_STALKER_FOLLOWING) && !cave_told(cave, EVENT_STALKER_LOST))
            continue;
        assert_true(step - changed_at >= 4);
        changed_at = step;
    }
    assert_true(changed_at >= 0);
}

TEST(only_throws_that_do_some_good_are_offered_and_the_best_comes_first)
{
    Cave *cave = cave_open("", "############\n"
                               "+k1@...g...#\n"
                               "#......,,..#\n"
                               "############\n");
    Command throws[THROWS_MAX];
    cave->actor->at.y = 2;
    rack_add(cave->world->rack, ELEMENT_FIRE);
    rack_add(cave->world->rack, ELEMENT_LIGHTNING);
    assert_int_equal(map_throws(&cave->game, cave->content, throws), 1);
    assert_int_equal(throws[0].token, ELEMENT_LIGHTNING);
    assert_true(map_throw_targets(&cave->game, cave->content, throws) > 1);
    cave->actor->at.y = 1;
    assert_true(map_throws(&cave->game, cave->content, throws) >= 2);
    assert_at(throws[0].at, 7, 1);
}

TEST(a_forecast_does_not_blame_a_throw_for_a_blaze_that_is_already_burning)
{
    Cave *cave = cave_open("", "#################\n"
                               "+k....@..1111111#\n"
                               "#################\n");
    throw(cave, ELEMENT_FIRE, 9, 1);
    Outlook outlook;
    throw_foresee(&cave->game, cave->content, (Command){.token = ELEMENT_WATER, .at = {3, 1}},
                  &outlook);
    assert_int_equal(outlook.count, 1);
    assert_false(cells_hold(&outlook.later, (Pos){11, 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blaze_spreads_a_cell_a_turn_lights_the_cave_and_leaves_ash),
        cmocka_unit_test(a_scorched_pack_runs_and_starts_its_battle_hurt_and_burning),
        cmocka_unit_test(a_pack_with_nowhere_to_run_is_routed_and_leaves_its_gold),
        cmocka_unit_test(only_throws_that_do_some_good_are_offered_and_the_best_comes_first),
        cmocka_unit_test(a_forecast_does_not_blame_a_throw_for_a_blaze_that_is_already_burning),
        cmocka_unit_test(the_party_burns_too_and_the_forecast_says_so),
        cmocka_unit_test(steam_blocks_sight_until_it_clears),
        cmocka_unit_test(a_crust_bears_the_party_and_melts_only_once_it_is_back),
        cmocka_unit_test(lightning_runs_through_joined_water_and_stuns_what_stands_in_it),
        cmocka_unit_test(water_drives_off_the_fire_and_a_flare_the_white),
        cmocka_unit_test(a_fireball_lights_the_grass_and_hits_a_pack_in_its_way),
        cmocka_unit_test(a_cell_is_remembered_as_it_was_last_seen),
        cmocka_unit_test(a_gate_that_rises_out_of_sight_is_heard),
        cmocka_unit_test(a_campfire_gives_one_token_once_and_the_rack_opens_the_next_battle),
        cmocka_unit_test(a_throw_is_refused_without_the_token_or_a_sight_of_the_place),
        cmocka_unit_test(a_hunter_does_not_lose_and_find_the_party_by_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
