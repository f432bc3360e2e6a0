#include "bot/bot.h"
#include "content/kinds/floor.h"
#include "game/map_query.h"
#include "game/query.h"
#include "game/travel.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "view/hint.h"
#include "view/journey.h"

/* One press of the key; returns the step that ended it. */
static TravelStep journey(Cave *cave, Travel travel, bool is_watched)
{
    TravelStep step;
    while ((step = travel_step(&travel, &cave->game, cave->content)).status == TRAVEL_GO) {
        assert_null(cave_try(cave, step.command));
        if (is_watched ? travel_pauses(&travel, &cave->game, &cave->events)
                       : travel_stops(&cave->game, &cave->events))
            break;
    }
    return step;
}

static TravelStep press(Cave *cave, Travel travel)
{
    return journey(cave, travel, false);
}

static TravelStep watch(Cave *cave, Travel travel)
{
    return journey(cave, travel, true);
}

static TravelStep explore(Cave *cave)
{
    return press(cave, (Travel){.kind = TRAVEL_EXPLORE});
}

static TravelStep go_to(Cave *cave, int x, int y)
{
    return press(cave, (Travel){.kind = TRAVEL_TO, .to = {x, y}});
}

static void assert_advice(Cave *cave, Travel travel, const char *expected)
{
    Buffer text = {0};
    journey_explain(&text, &cave->game, cave->content,
                    &(Journey){travel, .halt = press(cave, travel)});
    assert_contains(text.bytes, expected);
    buffer_free(&text);
}

static void remember_all(Cave *cave)
{
    memset(&cave->world->seen, 0xff, sizeof cave->world->seen);
}

TEST(exploring_stops_at_each_find_takes_the_key_and_says_when_it_is_done)
{
    Cave *cave = cave_open("", "##############################\n"
                               "#@...........k...........H...#\n"
                               "#####################.########\n"
                               "#####################........+\n"
                               "##############################\n");
    assert_int_equal(press(cave, (Travel){.kind = TRAVEL_KEY}).status, TRAVEL_REFUSED);
    assert_int_equal(press(cave, (Travel){.kind = TRAVEL_DOOR}).status, TRAVEL_REFUSED);
    explore(cave);
    assert_true(cave_told(cave, EVENT_KEY_SIGHTED));
    explore(cave);
    assert_true(cave->world->has_key);
    explore(cave);
    assert_true(cave_told(cave, EVENT_SCENE_SIGHTED));
    explore(cave);
    assert_int_equal(cave->game.phase, PHASE_CHOICE);
    assert_null(cave_try(cave, (Command){.kind = COMMAND_LEAVE}));
    explore(cave);
    assert_true(cave_told(cave, EVENT_DOOR_SIGHTED));
    assert_contains(explore(cave).note, "nothing left");
    press(cave, (Travel){.kind = TRAVEL_DOOR});
    assert_int_equal(cave->game.party.level, 2);
}

TEST(travel_stops_at_a_locked_door_and_beside_what_cannot_be_walked_on)
{
    Cave *cave = cave_open("", "########\n"
                               "#k.@...+\n"
                               "#....~~#\n"
                               "########\n");
    assert_contains(press(cave, (Travel){.kind = TRAVEL_DOOR}).note, "locked");
    assert_at(cave->world->party, 6, 1);
    assert_int_equal(go_to(cave, 3, 3).status, TRAVEL_OVER);
    assert_int_equal(pos_distance(cave->world->party, (Pos){3, 3}), 1);
    assert_int_equal(go_to(cave, -5, 500).status, TRAVEL_REFUSED);
}

TEST(travel_goes_as_near_as_it_can_to_what_is_cut_off_and_uses_what_it_is_sent_to)
{
    Cave *cave = cave_open("", "###########\n"
                               "+k@.....|.#\n"
                               "#.....^.|.#\n"
                               "###########\n");
    remember_all(cave);
    assert_contains(go_to(cave, 9, 1).note, "no way");
    assert_at(cave->world->party, 7, 1);
    assert_int_equal(go_to(cave, 9, 1).status, TRAVEL_REFUSED);
    go_to(cave, 6, 2);
    assert_int_equal(cave->world->rack[0], ELEMENT_FIRE);
}

TEST(travel_seeks_a_seen_door_through_unseen_cells)
{
    Cave *cave = cave_open("", "######################\n"
                               "#k@...........#......+\n"
                               "#....................#\n"
                               "######################\n");
    cave_play(cave, "h");
    cells_add(&cave->world->seen, cave->world->map.door);
    watch(cave, (Travel){.kind = TRAVEL_DOOR});
    assert_int_equal(cave->game.party.level, 2);
}

TEST(exploring_waits_for_a_vault_to_burn_open)
{
    Cave *cave = cave_open("", "##############\n"
                               "+k@..1111122H#\n"
                               "##############\n");
    remember_all(cave);
    cave_play(cave, "hl");
    Site *prize = &cave->world->map.sites[site_at(&cave->world->map, SITE_SCENE, (Pos){12, 1})];
    prize->vault = id_of(cave->content, KIND_VAULT, "kindling");
    rack_add(cave->world->rack, ELEMENT_FIRE);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_FIRE, .at = {5, 1}}));
    watch(cave, (Travel){.kind = TRAVEL_EXPLORE});
    assert_int_equal(cave->game.phase, PHASE_CHOICE);
}

TEST(the_dark_is_relied_on_only_as_far_as_it_lasts)
{
    Cave *cave = cave_open("still-fire", "##############################\n"
                                         "#............................#\n"
                                         "#............................#\n"
                                         "#............................#\n"
                                         "#@............s.............k+\n"
                                         "##############################\n");
    remember_all(cave);
    cave_play(cave, "d");
    for (int presses = 0; presses < 5; presses++)
        explore(cave);
    cave_wait(cave, 8);
    assert_int_equal(cave->actor->state, STATE_IDLE);

    cave = cave_open("", "##############\n"
                         "#......g.....#\n"
                         "######.#######\n"
                         "#.@.........k+\n"
                         "##############\n");
    remember_all(cave);
    cave->actor->remembered = true;
    assert_contains(press(cave, (Travel){.kind = TRAVEL_KEY}).note, "a pack is in the way");
    cave_play(cave, "d");
    press(cave, (Travel){.kind = TRAVEL_KEY});
    assert_true(cave->world->has_key && actor_is_asleep(cave->actor));
}

TEST(in_the_dark_one_press_gets_past_the_fire_that_was_following)
{
    Cave *cave = cave_open("fire", "################################\n"
                                   "#..............................#\n"
                                   "#..............................#\n"
                                   "+...@....s....................k#\n"
                                   "#..............................#\n"
                                   "################################\n");
    remember_all(cave);
    cave_play(cave, ".d");
    assert_false(actor_is_calm(cave->actor));
    int life = game_life(&cave->game, 0);
    watch(cave, (Travel){.kind = TRAVEL_KEY});
    assert_true(cave->world->party.x >= cave->actor->at.x + 3);
    assert_int_equal(game_life(&cave->game, 0), life);
}

TEST(a_hunted_explorer_turns_to_what_lies_the_other_way)
{
    Cave *cave = cave_open("still-white", "##############################\n"
                                          "#.................@.k.s......+\n"
                                          "##############################\n");
    cave_play(cave, ".");
    explore(cave);
    assert_at(cave->world->party, 17, 1);
}

TEST(a_head_start_is_not_spent_on_a_token)
{
    Cave *cave = cave_open("still-white", "##############################\n"
                                          "+k..................@..s^#####\n"
                                          "##############################\n");
    cave->actor->pause = PAUSE_DAZED;
    cave->actor->pause_until = cave->actor->until = 10;
    explore(cave);
    assert_true(cave->world->party.x < 20);
    assert_int_equal(cave->world->rack[0], ELEMENT_NONE);
}

TEST(a_party_in_its_firelight_waits_for_the_white_to_be_held)
{
    Cave *cave = cave_open("still-white", "##############################\n"
                                          "#.................@...s...k..+\n"
                                          "##############################\n");
    Id firelight = id_of(cave->content, KIND_LIGHT_SPELL, "firelight");
    assert_null(cave_try(cave, (Command){COMMAND_LIGHT, .light = firelight, .at = {18, 1}}));
    Travel travel = {.kind = TRAVEL_EXPLORE};
    while (travel_step(&travel, &cave->game, cave->content).command.kind == COMMAND_WAIT)
        cave_play(cave, ".");
    assert_int_equal(cave->actor->pause, PAUSE_HELD);
}

TEST(no_journey_goes_back_to_where_a_stalker_is_searching)
{
    Cave *cave = cave_open("still-fire", "####################\n"
                                         "+......@..........k#\n"
                                         "##################.#\n"
                                         "##################.#\n"
                                         "#s.................#\n"
                                         "####################\n");
    remember_all(cave);
    cave->actor->state = STATE_LOST;
    cave->actor->last_seen = cave->actor->goal = (Pos){12, 1};
    cave->actor->until = 50;
    assert_advice(cave, (Travel){.kind = TRAVEL_EXPLORE}, "searching for you that way. [wait]");
    assert_contains(press(cave, (Travel){.kind = TRAVEL_DOOR}).note, "locked");
}

TEST(an_attack_stops_short_of_a_stalker_and_says_so)
{
    Cave *cave = cave_open("still-fire", "###################\n"
                                         "#.................#\n"
                                         "+k@........s..g...#\n"
                                         "###################\n");
    remember_all(cave);
    for (int presses = 0; presses < 3; presses++)
        assert_contains(watch(cave, (Travel){.kind = TRAVEL_PACK}).note, "a stalker is that way");
    assert_int_equal(cave->actor->state, STATE_IDLE);
}

TEST(travel_goes_round_what_a_calm_stalker_sees)
{
    Cave *cave = cave_open("still-fire", "###########################\n"
                                         "#@...........s...........k+\n"
                                         "#.#######################.#\n"
                                         "#.........................#\n"
                                         "###########################\n");
    remember_all(cave);
    press(cave, (Travel){.kind = TRAVEL_KEY});
    assert_true(cave->world->has_key);
    assert_int_equal(cave->actor->state, STATE_IDLE);
}

TEST(with_no_way_round_no_number_of_presses_leads_toward_a_stalker)
{
    Cave *cave = cave_open("still-fire", "###########################\n"
                                         "#@..............s........k+\n"
                                         "###########################\n");
    remember_all(cave);
    for (int presses = 0; presses < 5; presses++)
        assert_contains(press(cave, (Travel){.kind = TRAVEL_KEY}).note, "a stalker is that way");
    assert_contains(explore(cave).note, "a stalker is that way");
    assert_at(cave->world->party, 5, 1);
    assert_int_equal(cave->actor->state, STATE_IDLE);
    int turn = cave->world->turn;
    explore(cave);
    assert_between(cave->world->turn - turn, 8, 12);
}

TEST(nothing_dodges_for_a_party_under_fire)
{
    Cave *cave = cave_open("still-fire", "######################\n"
                                         "#....................#\n"
                                         "#k............@..s...+\n"
                                         "#....................#\n"
                                         "######################\n");
    remember_all(cave);
    cave_wait(cave, 2);
    assert_true(cave_told(cave, EVENT_FIREBALL_THROWN));
    assert_contains(press(cave, (Travel){.kind = TRAVEL_KEY}).note, "a fireball is coming");
    assert_at(cave->world->party, 14, 2);
    cave_play(cave, "y");
    go_to(cave, 1, 1);
    assert_at(cave->world->party, 10, 1);
    assert_contains(go_to(cave, 20, 2).note, "a fireball is coming");
}

TEST(a_journey_lets_a_fireball_cross_its_way)
{
    Cave *cave = cave_open("still-fire", "######################\n"
                                         "#....................#\n"
                                         "#.............@..s...+\n"
                                         "#.............k......#\n"
                                         "######################\n");
    remember_all(cave);
    cave_wait(cave, 2);
    cave_play(cave, "y");
    TravelStep step = travel_step(&(Travel){TRAVEL_TO, .to = {11, 3}}, &cave->game, cave->content);
    assert_int_equal(step.status, TRAVEL_GO);
    assert_int_equal(step.command.kind, COMMAND_WAIT);
}

TEST(a_retreat_dodges_the_fire_and_ends_out_of_its_sight)
{
    Cave *cave = cave_open("still-fire", "######################################\n"
                                         "#....................................#\n"
                                         "#k..........................@..s.....+\n"
                                         "#....................................#\n"
                                         "######################################\n");
    remember_all(cave);
    cave_wait(cave, 2);
    int life = game_life(&cave->game, 0);
    assert_contains(watch(cave, (Travel){.kind = TRAVEL_AWAY}).note, "out of its sight");
    assert_int_equal(game_life(&cave->game, 0), life);
    assert_true(cave->world->party.x < cave->actor->at.x - 6);
    assert_int_equal(watch(cave, (Travel){.kind = TRAVEL_AWAY}).status, TRAVEL_REFUSED);
}

TEST(a_retreat_uses_the_start_that_fleeing_gives)
{
    Cave *cave = cave_open("", "##############################\n"
                               "#k..................@g.......+\n"
                               "##############################\n");
    remember_all(cave);
    WorldContext context = game_world_context(&cave->game, cave->content);
    world_end_battle(cave->world, &context, 0, false);
    assert_int_not_equal(watch(cave, (Travel){.kind = TRAVEL_AWAY}).status, TRAVEL_REFUSED);
    assert_between(cave->world->party.x, 1, 16);
}

TEST(a_party_in_a_fireball_s_line_is_told_to_move_and_not_to_hide)
{
    Cave *cave = cave_open("still-fire", "######################\n"
                                         "#....................#\n"
                                         "#k..........@....s...+\n"
                                         "#....................#\n"
                                         "######################\n");
    remember_all(cave);
    cave_wait(cave, 2);
    Buffer text = {0};
    chase_advise(&text, &cave->game, cave->content);
    assert_contains(text.bytes, " is clear, or [retreat] runs");
    assert_null(strstr(text.bytes, "lightsoff"));
    buffer_free(&text);
}

TEST(a_retreat_passes_by_a_dead_end_and_stops_when_cornered)
{
    Cave *cave = cave_open("still-white", "###############\n"
                                          "#######.#######\n"
                                          "#k......@..s..+\n"
                                          "###############\n");
    remember_all(cave);
    cave_wait(cave, 1);
    TravelStep step = {0};
    for (int presses = 0; presses < 4 && !step.note; presses++)
        step = watch(cave, (Travel){.kind = TRAVEL_AWAY});
    assert_contains(step.note, "further from danger");
    assert_at(cave->world->party, 1, 2);
}

TEST(a_halt_names_its_obstacle_and_advises_the_dark_only_when_that_will_do)
{
    Cave *cave = cave_open("", "##############\n"
                               "#......g.....#\n"
                               "######.#######\n"
                               "#.@.........k+\n"
                               "##############\n");
    remember_all(cave);
    cave->actor->remembered = true;
    assert_advice(cave, (Travel){.kind = TRAVEL_KEY},
                  "2 north and 3 east. [attack] fights, with no first strike; [lightsoff] and");

    cave = cave_open("still-fire", "###########################\n"
                                   "#@..............s........k+\n"
                                   "###########################\n");
    remember_all(cave);
    assert_advice(cave, (Travel){.kind = TRAVEL_KEY}, "east. [wait] lets it drift on.");
}

TEST(in_the_dark_what_lies_beside_a_sleeper_can_be_fetched)
{
    Cave *cave = cave_open("", "##########\n"
                               "+@..k.g..#\n"
                               "##########\n");
    remember_all(cave);
    cave_play(cave, "ld");
    press(cave, (Travel){.kind = TRAVEL_KEY});
    assert_true(cave->world->has_key && actor_is_asleep(cave->actor));
}

TEST(travel_stops_short_of_a_blaze_and_exploring_leaves_what_is_guarded)
{
    Cave *cave = cave_open("", "################\n"
                               "+k@...1111..g.H#\n"
                               "################\n");
    remember_all(cave);
    cave_play(cave, "hl");
    rack_add(cave->world->rack, ELEMENT_FIRE);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_FIRE, .at = {7, 1}}));
    cave->world->party.x = 5;
    assert_contains(go_to(cave, 10, 1).note, "would burn you");
    assert_at(cave->world->party, 5, 1);
    cave_wait(cave, 10);
    assert_string_equal(explore(cave).note, "the way to the rest is watched");
    assert_at(cave->world->party, 5, 1);
}

TEST(one_press_attacks_a_pack_however_it_stirs)
{
    Cave *cave = cave_open("", "##############################\n"
                               "#@..............g...........k+\n"
                               "##############################\n");
    assert_contains(watch(cave, (Travel){.kind = TRAVEL_PACK}).note, "no pack in sight");
    watch(cave, (Travel){.kind = TRAVEL_EXPLORE});
    assert_true(cave_told(cave, EVENT_PACK_SIGHTED));
    watch(cave, (Travel){.kind = TRAVEL_PACK});
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
}

TEST(a_pack_that_shows_beyond_unseen_ground_can_be_attacked)
{
    Cave *cave = cave_open("", "####################\n"
                               "#@...........g....k+\n"
                               "####################\n");
    cave->actor->remembered = true;
    cave->world->party.x = 2;
    assert_false(world_has_seen(cave->world, (Pos){12, 1}));
    watch(cave, (Travel){.kind = TRAVEL_PACK});
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
}

TEST(a_fireball_that_has_gone_by_does_not_hurry_a_journey)
{
    Cave *cave = cave_open("still-fire", "######################\n"
                                         "#....................#\n"
                                         "#.............@..s...+\n"
                                         "#.............k......#\n"
                                         "######################\n");
    cave_wait(cave, 2);
    assert_true(map_fireball_is_coming(&cave->game));
    cave_play(cave, "kl");
    assert_true(map_sees_fireball(&cave->game, 0));
    assert_false(map_fireball_is_coming(&cave->game));
}

TEST(a_pack_seen_before_the_lantern_went_out_can_be_attacked)
{
    Cave *cave = cave_open("", "############\n"
                               "#@....g...k+\n"
                               "############\n");
    Id lightsoff = id_of(cave->content, KIND_LIGHT_SPELL, "lightsoff");
    assert_null(cave_try(cave, (Command){COMMAND_LIGHT, .light = lightsoff}));
    assert_false(world_sees(cave->world, cave->actor->at));
    assert_true(cave->actor->in_view);
    watch(cave, (Travel){.kind = TRAVEL_PACK});
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
}

TEST(resting_lasts_while_the_light_heals_and_somebody_is_hurt)
{
    Cave *cave = cave_open("", "########\n"
                               "#@....k+\n"
                               "########\n");
    assert_int_equal(watch(cave, (Travel){.kind = TRAVEL_REST}).status, TRAVEL_REFUSED);
    cave->world->lights[HEALLIGHT - 1].ready = 1;
    cave_play(cave, ".g");
    assert_contains(watch(cave, (Travel){.kind = TRAVEL_REST}).note, "nobody is hurt");
    assert_int_equal(cave->world->turn, 2);
    cave->game.party.members[0].life = 1;
    watch(cave, (Travel){.kind = TRAVEL_REST});
    assert_true(cave_told(cave, EVENT_HEALLIGHT_FADED));
    cave->world->lights[HEALLIGHT - 1].ready = 1;
    cave_play(cave, "g");
    int life = game_life(&cave->game, 0),
        most = party_max_life(&cave->game.party, cave->content, 0);
    watch(cave, (Travel){.kind = TRAVEL_EXPLORE});
    assert_true(cave->world->has_key && game_life(&cave->game, 0) >= life + most / 4);
}

TEST(a_watching_explorer_pauses_only_where_there_is_a_choice)
{
    Cave *cave = cave_open("", "##############################\n"
                               "#@...........k...............+\n"
                               "##############################\n");
    assert_false(world_has_seen(cave->world, cave->world->map.key));
    watch(cave, (Travel){.kind = TRAVEL_EXPLORE});
    assert_true(cave->world->has_key && world_has_seen(cave->world, cave->world->map.door));
    assert_true(watch(cave, (Travel){.kind = TRAVEL_EXPLORE}).is_explored);
}

TEST(running_follows_bends_and_stops_at_forks_and_rooms)
{
    Cave *cave = cave_open("", "################\n"
                               "#@...#####.....#\n"
                               "####.##.##.....#\n"
                               "####..........k+\n"
                               "################\n");
    remember_all(cave);
    press(cave, (Travel){.kind = TRAVEL_RUN, .dir = DIR_E});
    assert_at(cave->world->party, 7, 3);
    press(cave, (Travel){.kind = TRAVEL_RUN, .dir = DIR_E});
    assert_at(cave->world->party, 10, 3);
    press(cave, (Travel){.kind = TRAVEL_RUN, .dir = DIR_NE});
    assert_at(cave->world->party, 12, 1);
}

TEST(exploring_finds_the_key_and_door_of_every_generated_floor)
{
    static Game game;
    const Content *content = builtin_content();
    for (int seed = 0; seed < 180; seed++) {
        Setup setup = {.seed = seed_from_number(seed)};
        setup_complete(&setup);
        game_begin(&game, content, &setup, NULL);
        WorldContext context = game_world_context(&game, content);
        world_enter(&game.world, &context, seed, floor_numbered(content, 1 + seed % 9));
        memset(game.world.actors, 0, sizeof game.world.actors);
        game.world.spawn_at = 0;
        for (int site = 0; site < MAP_MAX_SITES; site++)
            game.world.map.sites[site].visited = true;
        Travel travel = {.kind = TRAVEL_EXPLORE};
        for (TravelStep step; (step = travel_step(&travel, &game, content)).status == TRAVEL_GO;)
            assert_int_equal(game_step(&game, content, step.command, NULL).status, STEP_DONE);
        assert_between(travel.steps, 10, 1500);
        assert_true(game.world.has_key && world_has_seen(&game.world, game.world.map.door));
    }
}

/* Returns whether it went anywhere. */
static bool press_in(Game *game, TravelKind kind)
{
    static EventList events;
    Travel travel = {.kind = kind};
    for (TravelStep step;
         (step = travel_step(&travel, game, builtin_content())).status == TRAVEL_GO;) {
        events.count = 0;
        game_step(game, builtin_content(), step.command, &events);
        if (travel_pauses(&travel, game, &events))
            break;
    }
    return travel.steps;
}

/* It attacks what it sees, explores and leaves. The skilled bot fights and chooses for it, and
 * gives its lights, throws and the steps that no journey will take, at a key each. */
TEST(a_floor_takes_few_keys)
{
    static Game game;
    const Content *content = builtin_content();
    int keys = 0, floors = 0;
    for (int seed = 1; seed <= 4; seed++) {
        Setup setup = {seed_from_number(seed), .start = id_of(content, KIND_START, "mouth")};
        setup_complete(&setup);
        game_begin(&game, content, &setup, NULL);
        while (game.phase != PHASE_OVER) {
            Command command = bot_choose((Bot){BOT_SKILLED, 0}, &game, content);
            bool walks = command.kind == COMMAND_MOVE || command.kind == COMMAND_WAIT;
            bool is_done =
                travel_step(&(Travel){.kind = TRAVEL_EXPLORE}, &game, content).is_explored;
            keys += game.phase == PHASE_MAP;
            if (!walks || !(press_in(&game, TRAVEL_PACK) ||
                            press_in(&game, is_done ? TRAVEL_DOOR : TRAVEL_EXPLORE)))
                game_step(&game, content, command, NULL);
            assert_true(keys < 5000);
        }
        floors += game_floor_number(&game, content);
    }
    assert_between(keys / floors, 15, 45);
}

TEST(a_shut_vault_is_named_and_a_key_just_fetched_is_no_complaint)
{
    Cave *cave = cave_open("", "##############\n"
                               "+k.@.1111122H#\n"
                               "##############\n");
    remember_all(cave);
    assert_null(watch(cave, (Travel){.kind = TRAVEL_KEY}).note);
    Site *prize = &cave->world->map.sites[site_at(&cave->world->map, SITE_SCENE, (Pos){12, 1})];
    prize->vault = id_of(cave->content, KIND_VAULT, "kindling");
    assert_advice(cave, (Travel){TRAVEL_TO, .to = prize->at}, "No way into the thicket");
    cave->world->party.x = 3;
    cave_play(cave, ".");
    rack_add(cave->world->rack, ELEMENT_FIRE);
    assert_null(cave_try(cave, (Command){COMMAND_THROW, .token = ELEMENT_FIRE, .at = {5, 1}}));
    watch(cave, (Travel){TRAVEL_TO, .to = prize->at});
    assert_int_equal(cave->game.phase, PHASE_CHOICE);
}

/* Leaves the floor by journeys alone, and waits where they will not go. Returns the turns spent
 * waiting on stalkers that were not after the party. */
static int cross_floor(Game *game, const Content *content)
{
    const World *world = &game->world;
    int kept = 0;
    for (Id floor = world->floor; game->phase == PHASE_MAP && world->floor == floor;) {
        bool can_leave = world->has_key && world_has_seen(world, world->map.door);
        Journey journey = {.travel.kind = can_leave ? TRAVEL_DOOR : TRAVEL_EXPLORE};
        journey.halt = travel_step(&journey.travel, game, content);
        bool goes = journey.halt.status == TRAVEL_GO;
        Buffer advice = {0};
        if (goes || !journey.halt.note)
            chase_advise(&advice, game, content);
        else
            journey_explain(&advice, game, content, &journey);
        if (!hint_can_be_followed(game, content, buffer_text(&advice)))
            fail_msg("%s", advice.bytes);
        buffer_free(&advice);
        Command command = goes ? journey.halt.command : (Command){.kind = COMMAND_WAIT};
        kept += command.kind == COMMAND_WAIT && !map_is_hunted(game, content);
        game_step(game, content, command, NULL);
        for (int i = 0; i < PARTY_SIZE; i++)
            game->party.members[i].life = party_max_life(&game->party, content, i);
        assert_true(world->turn < 3000);
    }
    return kept;
}

TEST(advice_names_only_keys_that_work_and_no_stalker_keeps_the_way_for_long)
{
    static Game game;
    const Content *content = builtin_content();
    int kept = 0;
    for (int seed = 0; seed < 120; seed++) {
        Setup setup = {.seed = seed_from_number(seed)};
        setup_complete(&setup);
        game_begin(&game, content, &setup, NULL);
        WorldContext context = game_world_context(&game, content);
        world_enter(&game.world, &context, seed, floor_numbered(content, 4 + seed % 6));
        FOR_EACH_ACTOR (actor, &game.world)
            *actor = actor->stalker ? *actor : (Actor){0};
        game.world.spawn_at = 0;
        for (int site = 0; site < MAP_MAX_SITES; site++)
            game.world.map.sites[site].visited = true;
        kept += cross_floor(&game, content);
    }
    assert_between(kept, 1, 120 * 7);
}

TEST(an_attack_at_close_quarters_is_not_stopped_by_the_sight_of_another_pack)
{
    Cave *cave = cave_open("", "##############################\n"
                               "#@....g..g..................k+\n"
                               "##############################\n");
    assert_false(world_sees(cave->world, (Pos){9, 1}));
    watch(cave, (Travel){.kind = TRAVEL_PACK});
    assert_true(world_sees(cave->world, (Pos){9, 1}));
    assert_int_equal(cave->game.phase, PHASE_BATTLE);
}

TEST(a_pack_that_only_naps_is_given_the_berth_of_one_awake)
{
    Cave *cave = cave_open("", "##############\n"
                               "#@.....r....k+\n"
                               "##############\n");
    assert_true(actor_is_asleep(cave->actor));
    Watch watch = travel_watch(&cave->game, cave->content, cave->actor, AVOID_ALL | AVOID_LATER);
    assert_int_equal(watch.berth, actor_mind(cave->world, cave->content, cave->actor)->sight);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exploring_stops_at_each_find_takes_the_key_and_says_when_it_is_done),
        cmocka_unit_test(travel_stops_at_a_locked_door_and_beside_what_cannot_be_walked_on),
        cmocka_unit_test(
            travel_goes_as_near_as_it_can_to_what_is_cut_off_and_uses_what_it_is_sent_to),
        cmocka_unit_test(the_dark_is_relied_on_only_as_far_as_it_lasts),
        cmocka_unit_test(a_head_start_is_not_spent_on_a_token),
        cmocka_unit_test(a_party_in_its_firelight_waits_for_the_white_to_be_held),
        cmocka_unit_test(no_journey_goes_back_to_where_a_stalker_is_searching),
        cmocka_unit_test(an_attack_stops_short_of_a_stalker_and_says_so),
        cmocka_unit_test(travel_goes_round_what_a_calm_stalker_sees),
        cmocka_unit_test(with_no_way_round_no_number_of_presses_leads_toward_a_stalker),
        cmocka_unit_test(a_floor_takes_few_keys),
        cmocka_unit_test(a_journey_lets_a_fireball_cross_its_way),
        cmocka_unit_test(a_retreat_dodges_the_fire_and_ends_out_of_its_sight),
        cmocka_unit_test(a_retreat_passes_by_a_dead_end_and_stops_when_cornered),
        cmocka_unit_test(a_halt_names_its_obstacle_and_advises_the_dark_only_when_that_will_do),
        cmocka_unit_test(in_the_dark_what_lies_beside_a_sleeper_can_be_fetched),
        cmocka_unit_test(travel_seeks_a_seen_door_through_unseen_cells),
        cmocka_unit_test(exploring_waits_for_a_vault_to_burn_open),
        cmocka_unit_test(in_the_dark_one_press_gets_past_the_fire_that_was_following),
        cmocka_unit_test(a_hunted_explorer_turns_to_what_lies_the_other_way),
        cmocka_unit_test(nothing_dodges_for_a_party_under_fire),
        cmocka_unit_test(travel_stops_short_of_a_blaze_and_exploring_leaves_what_is_guarded),
        cmocka_unit_test(one_press_attacks_a_pack_however_it_stirs),
        cmocka_unit_test(a_retreat_uses_the_start_that_fleeing_gives),
        cmocka_unit_test(a_party_in_a_fireball_s_line_is_told_to_move_and_not_to_hide),
        cmocka_unit_test(a_pack_that_shows_beyond_unseen_ground_can_be_attacked),
        cmocka_unit_test(a_fireball_that_has_gone_by_does_not_hurry_a_journey),
        cmocka_unit_test(a_pack_seen_before_the_lantern_went_out_can_be_attacked),
        cmocka_unit_test(resting_lasts_while_the_light_heals_and_somebody_is_hurt),
        cmocka_unit_test(a_watching_explorer_pauses_only_where_there_is_a_choice),
        cmocka_unit_test(running_follows_bends_and_stops_at_forks_and_rooms),
        cmocka_unit_test(exploring_finds_the_key_and_door_of_every_generated_floor),
        cmocka_unit_test(a_shut_vault_is_named_and_a_key_just_fetched_is_no_complaint),
        cmocka_unit_test(advice_names_only_keys_that_work_and_no_stalker_keeps_the_way_for_long),
        cmocka_unit_test(an_attack_at_close_quarters_is_not_stopped_by_the_sight_of_another_pack),
        cmocka_unit_test(a_pack_that_only_naps_is_given_the_berth_of_one_awake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
