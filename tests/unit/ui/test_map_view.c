#include "bot/bot.h"
#include "game/query.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "support/seat.h"
#include "ui/map/rooms.h"

static Content *content;
static Seat seat;

static const char hall[] = "##############################\n"
                           "#............................#\n"
                           "#.....@....g.................+\n"
                           "#...........................k#\n"
                           "##############################\n";

static void sit(const char *stalkers, const char *picture)
{
    if (seat.app)
        seat_leave(&seat);
    content_free(content);
    content = content_with(cave_mod(stalkers, picture));
    seat = seat_take(content, NULL);
}

/* The screen's cell at an offset from the party. */
static Cell beside(int dx, int dy)
{
    Pos party = seat_find(&seat, "@");
    return *surface_at(app_frame(seat.app), party.x + dx, party.y + dy);
}

static void click_beside(int button, int dx, int dy)
{
    Pos party = seat_find(&seat, "@");
    app_input(seat.app, (Input){.key = button, .pos = {party.x + dx, party.y + dy}});
}

TEST(the_status_lines_follow_the_game)
{
    sit("", hall);
    screen_type(seat.app, "hdff.");
    const char *screen = screen_text(seat.app);
    static const char *const parts[] = {
        "Floor 1, the Mouth", "turn 4",         "key: seen", "seed 1", "LightsOff 6 left",
        "FireLight 14 left",  "HealLight in 46"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_contains(screen, parts[i]);
    assert_null(strstr(screen, "LOW"));
    seat.game->party.members[1].life = 2;
    screen_type(seat.app, ".");
    assert_contains(screen_text(seat.app), "LOW");
    assert_contains(screen_text(seat.app), "Life is running low!");
}

TEST(light_fades_with_distance_and_faces_outshine_tops_and_memory)
{
    sit("", "########################\n"
            "#......................#\n"
            "#.@...................k+\n"
            "#......................#\n"
            "########################\n");
    screen_type(seat.app, "llllllll");
    assert_true(rgb_luma(beside(1, 0).fg) > rgb_luma(beside(3, 0).fg));
    assert_true(rgb_luma(beside(3, 0).fg) > rgb_luma(beside(6, 0).fg));
    assert_true(rgb_luma(beside(6, 0).fg) > rgb_luma(beside(-8, 0).fg));
    assert_true(rgb_luma(beside(2, -2).bg) > rgb_luma(beside(2, 2).bg));
    assert_int_equal(beside(8, 0).glyph, ' ');
}

TEST(a_large_window_doubles_a_drawn_floor_and_clicks_land_on_their_tile)
{
    sit("", "####################\n"
            "#..................#\n"
            "#..................#\n"
            "#..................#\n"
            "#......@..........k+\n"
            "####################\n");
    app_resize(seat.app, 160, 45);
    Pos start = seat.game->world.party;
    int across = rgb_luma(beside(6, 0).bg) + rgb_luma(beside(7, 0).bg);
    assert_between(across / 2 - rgb_luma(beside(0, -6).bg), -4, 4);
    click_beside(INPUT_CLICK, 3, -1);
    assert_int_equal(seat.game->world.party.x, start.x + 1);
    assert_int_equal(seat.game->world.party.y, start.y);
}

TEST(on_a_slow_link_a_step_changes_only_the_rim_of_the_light)
{
    sit("", "########################\n"
            "#......................#\n"
            "#.........@...........k+\n"
            "#......................#\n"
            "########################\n");
    seat.app->lean = true;
    assert_int_equal(beside(2, 0).fg, beside(5, 1).fg);
    assert_int_equal(beside(1, 0).bg, COLOR_DEFAULT);
    assert_int_not_equal(beside(1, 2).bg, COLOR_DEFAULT);
}

TEST(on_a_slow_link_floor_under_a_lasting_light_is_remembered_lit)
{
    sit("", "##############################\n"
            "#.*.@.......................k+\n"
            "#########.####################\n"
            "#########....................#\n"
            "##############################\n");
    seat.app->lean = true;
    Rgb by_crystal = beside(-1, 0).fg, by_lantern = beside(6, 0).fg;
    screen_type(seat.app, "llllnnllllllllll");
    Pos party = seat.game->world.party;
    assert_false(world_sees(&seat.game->world, (Pos){3, 1}));
    assert_int_equal(beside(3 - party.x, 1 - party.y).fg, by_crystal);
    assert_int_not_equal(beside(10 - party.x, 1 - party.y).fg, by_lantern);
}

TEST(coloured_lights_add_and_webs_dim_as_the_party_nears)
{
    sit("", "##############################\n"
            "#.............*...p..........#\n"
            "#.@..............x..........k+\n"
            "##############################\n");
    Rgb blue = beside(9, -1).fg;
    Rgb both = beside(14, -1).fg;
    assert_true(rgb_blue(blue) > rgb_red(blue));
    assert_true(rgb_red(both) > rgb_red(blue) && rgb_blue(both) > rgb_green(both));
    int far = rgb_luma(beside(15, 0).fg) - rgb_luma(beside(15, 0).bg);
    screen_type(seat.app, "llllllllllllll");
    assert_true(rgb_luma(beside(1, 0).fg) - rgb_luma(beside(1, 0).bg) < far / 2);
}

TEST(a_pack_s_state_is_told_in_glyphs_and_words)
{
    sit("", hall);
    assert_int_equal(beside(5, -1).glyph, U'☾');
    assert_contains(screen_text(seat.app), "P asleep");
    screen_type(seat.app, "ll");
    assert_int_equal(beside(3, -1).glyph, '!');
    assert_int_not_equal(beside(4, -1).glyph, '!');
    screen_type(seat.app, "h");
    assert_contains(screen_text(seat.app), "!!");
}

TEST(a_state_s_mark_is_not_hidden_by_what_stands_above)
{
    sit("", "############\n"
            "#......H...#\n"
            "#.@....g..k+\n"
            "#..........#\n"
            "############\n");
    assert_int_equal(beside(5, 1).glyph, U'☾');
}

TEST(looking_tells_a_pack_s_members_and_the_opening)
{
    sit("", hall);
    screen_type(seat.app, "x");
    assert_contains(screen_text(seat.app), "A pair, asleep; sees 3 cells");
    assert_contains(screen_text(seat.app),
                    "Bat x2. It carries nothing. It has 48 life in all. Attack");
    screen_type(seat.app, "\t");
    assert_contains(screen_text(seat.app), "The key");
    screen_type(seat.app, "\t\t");
    assert_contains(screen_text(seat.app), "Your party");
    screen_type(seat.app, "LL");
    assert_contains(screen_text(seat.app), "You have not seen this place.");
    screen_type(seat.app, "HHhhh\r");
    screen_text(seat.app);
    assert_at(seat.game->world.party, 3, 2);
}

TEST(aiming_gives_the_reason_where_a_firelight_cannot_go)
{
    sit("", hall);
    screen_type(seat.app, "fLLf");
    assert_contains(screen_text(seat.app), "Not there: you have not seen that place.");
    assert_int_equal(seat.game->world.turn, 0);
    click_beside(INPUT_CLICK, -4, 0);
    assert_at(seat.game->world.lights[FIRELIGHT - 1].lit[0].at, 2, 2);
    assert_int_equal(beside(-4, 0).glyph, U'✦');
    assert_int_equal(beside(-3, 1).glyph, '`');
}

TEST(the_mouse_travels_looks_and_works_the_lights)
{
    sit("", hall);
    click_beside(INPUT_CLICK, -4, 1);
    screen_text(seat.app);
    assert_at(seat.game->world.party, 2, 3);
    seat_click(&seat, INPUT_CLICK, "LightsOff");
    assert_true(lantern_is_off(&seat.game->world));
    click_beside(INPUT_RIGHT_CLICK, 0, 1);
    assert_contains(screen_text(seat.app), "Rock");
    screen_type(seat.app, "\033");
    seat_click(&seat, INPUT_CLICK, "help");
    assert_contains(screen_text(seat.app), "lasts 8 turns, once in 30");
    screen_type(seat.app, "3");
    assert_contains(screen_text(seat.app), "$ A Chest");
}

TEST(the_burrows_give_warning)
{
    sit("", hall);
    seat.game->world.spawn_at = 21;
    assert_null(strstr(screen_text(seat.app), "burrows stir"));
    screen_type(seat.app, "..");
    assert_contains(screen_text(seat.app), "P asleep  & burrows stir in 19");
    app_resize(seat.app, 120, 40);
    assert_contains(screen_text(seat.app), "& burrows stir in 19");
}

TEST(ground_that_bars_the_way_is_named_and_a_wall_is_not)
{
    sit("", "######\n#~@.k+\n######\n");
    screen_type(seat.app, "k");
    assert_null(strstr(screen_text(seat.app), "In the way"));
    screen_type(seat.app, "h");
    assert_contains(screen_text(seat.app), "In the way: deep");
}

TEST(a_key_or_a_click_attacks_a_pack)
{
    sit("", hall);
    screen_type(seat.app, "da");
    screen_text(seat.app);
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
    sit("", hall);
    screen_type(seat.app, "d");
    screen_text(seat.app);
    click_beside(INPUT_CLICK, 5, 0);
    screen_text(seat.app);
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
}

static bool stands_out(const char *text)
{
    Pos at = seat_find(&seat, text);
    return surface_at(app_frame(seat.app), at.x, at.y)->attrs & ATTR_REVERSE;
}

TEST(the_light_that_answers_a_stalker_stands_out)
{
    static const char den[] = "##############\n"
                              "#k...@...s...+\n"
                              "##############\n";
    sit("still-fire", den);
    screen_type(seat.app, ".");
    assert_true(stands_out("[d]") && !stands_out("[f]"));
    sit("still-white", den);
    screen_type(seat.app, ".");
    assert_true(stands_out("[f]") && !stands_out("[d]"));
}

TEST(the_healing_key_rests_and_exploring_ends_by_pointing_to_the_door)
{
    sit("", "########\n"
            "#@....k+\n"
            "########\n");
    seat.game->world.lights[HEALLIGHT - 1].ready = 1;
    seat.game->party.members[0].life = 1;
    screen_type(seat.app, ".g");
    assert_contains(screen_text(seat.app), "[g] rest 10 left");
    screen_type(seat.app, "g");
    assert_contains(screen_text(seat.app), "HealLight in 110");
    seat.game->world.rack[0] = ELEMENT_FIRE;
    assert_contains(screen_text(seat.app), "HealLight in 110 [t] F.. [?] help");
    screen_type(seat.app, "oo");
    assert_contains(screen_text(seat.app), "[>]");
}

TEST(a_light_s_ring_hides_no_ground_that_hurts)
{
    sit("", "########\n"
            "#.@0..k+\n"
            "########\n");
    seat.app->settings.ascii = true;
    screen_type(seat.app, "ff");
    assert_int_equal(beside(-1, 0).glyph, '`');
    assert_int_equal(beside(1, 0).glyph, ')');
}

TEST(a_held_key_stops_at_new_danger)
{
    sit("", "##############################\n"
            "#@..............g...........k+\n"
            "##############################\n");
    for (int i = 0; i < 30; i++) {
        seat.app->now += 30;
        screen_press(seat.app, 'l');
    }
    assert_at(seat.game->world.party, 10, 1);
}

TEST(a_key_pressed_on_a_journey_skips_to_its_end_and_escape_stops_it)
{
    static const char road[] = "##############################\n"
                               "#@...........................#\n"
                               "############################k#\n"
                               "############################.#\n"
                               "############################.#\n"
                               "############################+#\n";
    sit("", road);
    seat.app->settings.anim = ANIM_FULL;
    screen_type(seat.app, "L\033");
    assert_at(seat.game->world.party, 2, 1);
    screen_type(seat.app, "L.");
    assert_at(seat.game->world.party, 26, 1); /* where the key comes into sight */
}

TEST(the_camera_stays_still_and_then_jumps)
{
    char picture[3 * 151 + 1] = {0};
    memset(picture, '#', sizeof picture - 1);
    memset(picture + 152, '.', 148);
    picture[150] = picture[301] = picture[452] = '\n';
    picture[152] = '@';
    picture[299] = 'k';
    picture[300] = '+';
    sit("", picture);
    int jumps = 0;
    for (int i = 0; i < 140; i++) {
        int before = seat_find(&seat, "@").x;
        screen_type(seat.app, "l");
        jumps += seat_find(&seat, "@").x != before + 1;
    }
    assert_int_equal(jumps, 3);
    app_resize(seat.app, 180, 50);
    assert_contains(screen_text(seat.app), "Level 1");
}

TEST(a_sign_points_to_a_known_door_out_of_the_window)
{
    char picture[3 * 151 + 1] = {0};
    memset(picture, '#', sizeof picture - 1);
    memset(picture + 152, '.', 148);
    picture[150] = picture[301] = picture[452] = '\n';
    picture[151] = '+';
    picture[153] = '@';
    picture[299] = 'k';
    sit("", picture);
    assert_null(strstr(screen_text(seat.app), "← door"));
    for (int i = 0; i < 80; i++)
        screen_type(seat.app, "l");
    assert_int_equal(seat_find(&seat, "← door").y, seat_find(&seat, "@").y);
    assert_null(strstr(screen_text(seat.app), "key →"));
}

TEST(the_rooms_open_reset_and_close)
{
    sit("", hall);
    const Screen *below = seat.app->top;
    lighting_room_open(seat.app);
    screen_type(seat.app, "z");
    assert_contains(screen_text(seat.app), "As in the Gut.");
    click_beside(INPUT_CLICK, 3, 0);
    assert_int_equal(beside(3, 0).glyph, U'✦');
    screen_type(seat.app, "r");
    assert_contains(screen_text(seat.app), "FireLight 4/4");
    screen_type(seat.app, "x\033\033");
    assert_ptr_equal(seat.app->top, below);
    stalker_room_open(seat.app);
    assert_contains(seat_row(&seat, "The stalker room"), "W idle");
}

TEST(tiles_kept_from_the_last_frame_are_as_they_would_be_drawn_afresh)
{
    if (seat.app)
        seat_leave(&seat);
    content_free(content);
    content = content_with(NULL);
    seat = seat_take(content, NULL);
    App *app = seat.app;
    app_resize(app, 120, 36);
    size_t bytes = sizeof(Cell) * app->surface.width * app->surface.height;
    Cell *kept = memory_new(bytes);
    Game *start = memory_new(sizeof *start);
    *start = *seat.game;
    int steps = 0;
    for (; steps < 200 && seat.game->outcome == RUN_PLAYING; steps++) {
        if (steps == 150) /* as in the viewer, where cells can become unseen again */
            *seat.game = *start;
        play_submit(seat.play, bot_choose((Bot){BOT_GREEDY, 0}, seat.game, content));
        memcpy(kept, app_frame(app)->cells, bytes);
        app->depth = DEPTH_256;
        app_frame(app);
        app->depth = DEPTH_TRUE;
        assert_memory_equal(kept, app_frame(app)->cells, bytes);
    }
    assert_true(steps > 150);
    free(kept);
    free(start);
}

TEST(hasty_keys_neither_burn_the_party_nor_walk_it_into_a_stalker)
{
    sit("still-fire", "##########\n"
                      "+k@.s....#\n"
                      "##########\n");
    World *world = &seat.game->world;
    rack_add(world->rack, ELEMENT_FIRE);
    screen_type(seat.app, "t");
    assert_contains(screen_text(seat.app), "nothing in reach calls for it");
    screen_type(seat.app, ".dll");
    assert_int_equal(world->rack[0], ELEMENT_FIRE);
    assert_at(world->party, 3, 1);
    assert_contains(screen_text(seat.app), "Its touch would hurt you.");
    assert_int_equal(game_life(seat.game, 0), party_max_life(&seat.game->party, content, 0));
}

TEST(a_halt_is_shown_once_and_its_advice_goes_with_the_next_turn)
{
    sit("", hall);
    screen_type(seat.app, "r");
    screen_type(seat.app, "r");
    assert_contains(screen_text(seat.app), "nothing here to retreat from. (x2)");
    screen_type(seat.app, "h");
    assert_null(strstr(screen_text(seat.app), "retreat from"));

    sit("still-fire", "##############################\n"
                      "#............................#\n"
                      "#k..............@....s.......+\n"
                      "##############################\n");
    seat.app->settings.no_hints = false;
    screen_type(seat.app, ".");
    assert_contains(screen_text(seat.app), "[r] backs away");
    screen_type(seat.app, "r");
    assert_null(strstr(screen_text(seat.app), "[r] backs away"));
}

TEST(waiting_beside_a_hunting_stalker_takes_a_second_press)
{
    sit("still-white", "##########\n"
                       "#k@.s....+\n"
                       "##########\n");
    World *world = &seat.game->world;
    while (pos_distance(world->actors[0].at, world->party) > 1) {
        seat.app->now += 1000;
        screen_type(seat.app, ".");
    }
    int turn = world->turn;
    for (int press = 0; press < 2; press++) {
        assert_int_equal(world->turn, turn);
        seat.app->now += 1000;
        screen_type(seat.app, ".");
        seat_find(&seat, "if you stay here");
    }
    assert_int_equal(world->turn, turn + 1);
}

TEST(a_journey_to_a_locked_door_takes_a_second_press)
{
    sit("", "########\n"
            "#k@....+\n"
            "########\n");
    screen_type(seat.app, ">");
    assert_int_equal(seat.game->world.turn, 0);
    seat_find(&seat, "fetches the key");
    screen_type(seat.app, ">");
    assert_true(seat.game->world.party.x > 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_status_lines_follow_the_game),
        cmocka_unit_test(light_fades_with_distance_and_faces_outshine_tops_and_memory),
        cmocka_unit_test(a_large_window_doubles_a_drawn_floor_and_clicks_land_on_their_tile),
        cmocka_unit_test(on_a_slow_link_a_step_changes_only_the_rim_of_the_light),
        cmocka_unit_test(on_a_slow_link_floor_under_a_lasting_light_is_remembered_lit),
        cmocka_unit_test(coloured_lights_add_and_webs_dim_as_the_party_nears),
        cmocka_unit_test(a_pack_s_state_is_told_in_glyphs_and_words),
        cmocka_unit_test(a_state_s_mark_is_not_hidden_by_what_stands_above),
        cmocka_unit_test(looking_tells_a_pack_s_members_and_the_opening),
        cmocka_unit_test(aiming_gives_the_reason_where_a_firelight_cannot_go),
        cmocka_unit_test(the_mouse_travels_looks_and_works_the_lights),
        cmocka_unit_test(hasty_keys_neither_burn_the_party_nor_walk_it_into_a_stalker),
        cmocka_unit_test(the_burrows_give_warning),
        cmocka_unit_test(ground_that_bars_the_way_is_named_and_a_wall_is_not),
        cmocka_unit_test(a_key_or_a_click_attacks_a_pack),
        cmocka_unit_test(the_light_that_answers_a_stalker_stands_out),
        cmocka_unit_test(the_healing_key_rests_and_exploring_ends_by_pointing_to_the_door),
        cmocka_unit_test(a_light_s_ring_hides_no_ground_that_hurts),
        cmocka_unit_test(a_held_key_stops_at_new_danger),
        cmocka_unit_test(a_key_pressed_on_a_journey_skips_to_its_end_and_escape_stops_it),
        cmocka_unit_test(the_camera_stays_still_and_then_jumps),
        cmocka_unit_test(a_sign_points_to_a_known_door_out_of_the_window),
        cmocka_unit_test(the_rooms_open_reset_and_close),
        cmocka_unit_test(tiles_kept_from_the_last_frame_are_as_they_would_be_drawn_afresh),
        cmocka_unit_test(a_halt_is_shown_once_and_its_advice_goes_with_the_next_turn),
        cmocka_unit_test(waiting_beside_a_hunting_stalker_takes_a_second_press),
        cmocka_unit_test(a_journey_to_a_locked_door_takes_a_second_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
