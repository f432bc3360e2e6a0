/* No key throws away an opening, or walks into a fight, without a word first. */
#include "game/approach.h"
#include "plain/plain.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "support/seat.h"

static Content *cave;
static Seat seat;
static Plain plain;
static Buffer said;

static const char hall[] = "##############################\n"
                           "#............................#\n"
                           "#.....@....g................k+\n"
                           "##############################\n";

static int leave(void **state)
{
    (void)state;
    if (cave)
        seat_leave(&seat);
    content_free(cave);
    cave = NULL;
    buffer_free(&said);
    plain_free(&plain);
    return 0;
}

static World *sit(const char *stalkers, const char *picture)
{
    leave(NULL);
    cave = content_with(cave_mod(stalkers, picture));
    seat = seat_take(cave, NULL);
    plain = (Plain){seat.play->session, seat.game, cave, .transcript = &said, .is_typed = true};
    return &seat.game->world;
}

/* Slowly, so that no key seems to be held down. */
static const char *press(const char *keys)
{
    for (; *keys; keys++) {
        screen_press(seat.app, *keys);
        seat.app->now += 1000;
        screen_text(seat.app);
    }
    return screen_text(seat.app);
}

static const char *hear(const char *script)
{
    Error error;
    buffer_truncate(&said, 0);
    assert_true(plain_play(&plain, script, &error));
    return buffer_text(&said);
}

static const char *look_at(const char *thing)
{
    buffer_truncate(&said, 0);
    plain_look_round(&plain, thing);
    return buffer_text(&said);
}

TEST(an_attack_stops_once_at_the_last_chance_of_a_first_strike)
{
    sit("", hall);
    assert_contains(look_at("pair"), "Attack now: no first strike");
    assert_contains(press("a"), "Going on loses the first strike");
    assert_int_equal(seat.game->phase, PHASE_MAP);
    press("a");
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
    assert_int_equal(seat.game->battle.opening, OPENING_EVEN);
}

TEST(the_remedy_that_is_named_works)
{
    sit("", hall);
    assert_contains(hear("travel 11 2"), "\"lightsoff\" and then \"attack\" startles them");
    hear("lightsoff");
    assert_contains(look_at("pair"), "Attack now: first strike, a token, and it is startled");
    assert_contains(hear("attack"), "startled");
    assert_int_equal(seat.game->battle.opening, OPENING_AMBUSH);
}

TEST(piped_lines_are_not_stopped_for_an_opening)
{
    sit("", hall);
    plain.is_typed = false;
    hear("attack");
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
}

TEST(being_noticed_is_told_only_if_the_fight_has_not_begun)
{
    sit("", hall);
    assert_contains(hear("move e 2"), "about to be noticed");
    sit("", hall);
    hear("lightsoff");
    assert_null(strstr(hear("attack"), "about to be noticed"));
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
}

TEST(an_item_is_said_to_take_a_turn_and_calm_packs_are_not_told_again)
{
    sit("", hall);
    party_add_item(&seat.game->party, id_of(cave, KIND_ITEM, "tonic"));
    seat.game->party.members[0].life = 1;
    assert_contains(hear("wait"), "a pair");
    assert_contains(hear("use ilsa tonic"), "an item takes a turn");
    assert_null(strstr(said.bytes, "a pair"));
}

TEST(a_token_cannot_be_thrown_in_a_scene)
{
    sit("", hall);
    seat_open_scene(&seat, "chest");
    Buffer script = {0};
    assert_false(plain_expand(&plain, "throw fire", &script));
    assert_contains(buffer_text(&said), "only on the map");
    buffer_free(&script);
}

TEST(exploring_leaves_the_gold_of_a_pack_that_was_fled_from)
{
    World *world = sit("", "##############################\n"
                           "#..g.@......................k+\n"
                           "##############################\n");
    world->map.sites[MAP_MAX_SITES - 1] =
        (Site){.kind = SITE_CACHE, .at = {4, 1}, .pack = world->actors->pack};
    WorldContext context = game_world_context(seat.game, cave);
    world_end_battle(world, &context, 0, false);
    Travel explore = travel_after(&(Journey){0}, (Travel){.kind = TRAVEL_EXPLORE}, seat.game, cave);
    assert_int_equal(travel_step(&explore, seat.game, cave).command.dir, DIR_E);
}

TEST(an_attack_stops_before_the_dark_runs_out)
{
    World *world = sit("", hall);
    press("d.....");
    assert_contains(hear("attack"), "The dark ends too soon");
    assert_true(lantern_is_off(world));
}

TEST(looking_at_a_pack_tells_the_life_that_the_battle_will_show)
{
    sit("", hall);
    int life = approach_pack_life(seat.game, cave, 0);
    assert_contains(look_at("pair"), words_of("%d life in all", life).text);
    press("da");
    const Unit *units = seat.game->battle.units;
    assert_int_equal(units[FIRST_ENEMY].life + units[FIRST_ENEMY + 1].life, life);
}

TEST(an_attack_stops_for_a_second_pack_however_near_its_own)
{
    sit("", "##############################\n"
            "#........g...................#\n"
            "#......#.#...................#\n"
            "#...####.####................#\n"
            "#.....@....g................k+\n"
            "##############################\n");
    seat.game->world.lights[LIGHTSOFF - 1].ready = 100;
    plain.is_typed = false;
    assert_contains(hear("attack"), "a pair, 3 north");
    assert_int_equal(seat.game->phase, PHASE_MAP);
}

static World *sit_with_a_pack_at_heel(void)
{
    World *world = sit("", hall);
    press("lll");
    assert_int_equal(pos_distance(world->actors->at, world->party), 1);
    return world;
}

TEST(going_dark_into_an_ambush_takes_a_second_press)
{
    World *world = sit_with_a_pack_at_heel();
    assert_contains(hear("lightsoff"), "ambushed in the dark by a pair");
    assert_contains(press("d"), "That takes");
    assert_false(lantern_is_off(world));
    press("d");
    assert_int_equal(seat.game->battle.opening, OPENING_AMBUSHED);
}

TEST(so_does_an_item_that_lets_a_pack_catch_up)
{
    sit_with_a_pack_at_heel();
    party_add_item(&seat.game->party, id_of(cave, KIND_ITEM, "tonic"));
    seat.game->party.members[0].life = 1;
    assert_contains(hear("use ilsa tonic"), "That takes a turn, and you would be caught");
    assert_contains(press("i\r"), "That takes");
    assert_int_equal(seat.game->phase, PHASE_MAP);
    press("i\r");
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
}

static World *sit_by_coals(const char *stalkers, const char *picture)
{
    World *world = sit(stalkers, picture);
    memset(&world->seen, 0xff, sizeof world->seen);
    world->has_key = true;
    return world;
}

TEST(coals_are_counted_and_never_said_to_burn_out)
{
    sit_by_coals("", "############\n"
                     "#k@000.....+\n"
                     "############\n");
    assert_contains(hear("travel door"), "3 such cells lie on the way");
    assert_contains(said.bytes, "Waiting will not help");
}

TEST(the_way_past_a_stalker_comes_before_the_way_over_coals)
{
    sit_by_coals("sulky-fire", "############\n"
                               "#k@000.....+\n"
                               "##.#######.#\n"
                               "##.#######.#\n"
                               "##.s.......#\n"
                               "############\n");
    Actor *fire = seat.game->world.actors;
    fire->remembered = true;
    fire->sulks_until = fire->until = 100;
    assert_null(strstr(hear("travel door"), "would burn you"));
    assert_contains(said.bytes, "the Fire");
}

TEST(so_does_the_way_through_a_fire_that_will_burn_out)
{
    World *world = sit_by_coals("", "############\n"
                                    "#k@000.....+\n"
                                    "##.#######.#\n"
                                    "##.#######.#\n"
                                    "##1........#\n"
                                    "############\n");
    rack_add(world->rack, ELEMENT_FIRE);
    hear("throw fire 2 4");
    assert_null(strstr(hear("travel door"), "would burn you: hot coals"));
    assert_true(world->party.y > 1);
}

TEST(where_every_way_is_hot_the_coolest_is_taken)
{
    World *world = sit_by_coals("", "############\n"
                                    "#k@000.....+\n"
                                    "##.#######.#\n"
                                    "##.#######.#\n"
                                    "##...0.....#\n"
                                    "############\n");
    hear("travel door");
    assert_contains(hear("travel door"), "hot coals, 1 east");
    assert_at(world->party, 4, 4);
}

TEST(nobody_waits_for_the_white_with_an_elite_at_hand)
{
    World *world = sit("still-white", "##############################\n"
                                      "#s...@......g...............k+\n"
                                      "##############################\n");
    Actor *pack = &world->actors[1];
    hear("firelight 5 1");
    assert_true(travel_trap_is_safe(seat.game, cave));
    pack->state = STATE_FOLLOWING;
    ((Pack *)pack_of(cave, pack->pack))->rank = RANK_ELITE;
    assert_false(travel_trap_is_safe(seat.game, cave));
}

TEST(a_retreat_that_a_fireball_would_catch_says_so_first)
{
    World *world = sit("still-fire", "##############################\n"
                                     "#s..@.......................k+\n"
                                     "##############################\n");
    memset(&world->seen, 0xff, sizeof world->seen);
    hear("wait");
    int turn = world->turn;
    assert_contains(hear("retreat"), "will not keep you clear");
    assert_int_equal(world->turn, turn);
    assert_contains(hear("retreat"), "bursts on you");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_stops_once_at_the_last_chance_of_a_first_strike),
        cmocka_unit_test(the_remedy_that_is_named_works),
        cmocka_unit_test(piped_lines_are_not_stopped_for_an_opening),
        cmocka_unit_test(being_noticed_is_told_only_if_the_fight_has_not_begun),
        cmocka_unit_test(an_item_is_said_to_take_a_turn_and_calm_packs_are_not_told_again),
        cmocka_unit_test(a_token_cannot_be_thrown_in_a_scene),
        cmocka_unit_test(exploring_leaves_the_gold_of_a_pack_that_was_fled_from),
        cmocka_unit_test(an_attack_stops_before_the_dark_runs_out),
        cmocka_unit_test(looking_at_a_pack_tells_the_life_that_the_battle_will_show),
        cmocka_unit_test(an_attack_stops_for_a_second_pack_however_near_its_own),
        cmocka_unit_test(going_dark_into_an_ambush_takes_a_second_press),
        cmocka_unit_test(so_does_an_item_that_lets_a_pack_catch_up),
        cmocka_unit_test(coals_are_counted_and_never_said_to_burn_out),
        cmocka_unit_test(the_way_past_a_stalker_comes_before_the_way_over_coals),
        cmocka_unit_test(so_does_the_way_through_a_fire_that_will_burn_out),
        cmocka_unit_test(where_every_way_is_hot_the_coolest_is_taken),
        cmocka_unit_test(nobody_waits_for_the_white_with_an_elite_at_hand),
        cmocka_unit_test(a_retreat_that_a_fireball_would_catch_says_so_first),
    };
    return cmocka_run_group_tests(tests, NULL, leave);
}
