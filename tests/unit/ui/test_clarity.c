/* What a player could misread, on the screen and in plain play. */
#include "battle/describe.h"
#include "bot/bot.h"
#include "game/road.h"
#include "game/run.h"
#include "plain/plain.h"
#include "support/cave.h"
#include "support/check.h"
#include "support/data.h"
#include "support/sparring.h"
#include "view/reference.h"

static Content *cave;
static Seat seat;
static Plain plain;
static Buffer said;

static const char hall[] = "##############################\n"
                           "#............................#\n"
                           "#.....@....g................k+\n"
                           "##############################\n";

static void take(Seat taken)
{
    seat = taken;
    plain_free(&plain);
    plain = (Plain){seat.play->session, seat.game, seat.play->content, .transcript = &said,
                    .is_typed = true};
}

static void sit(const char *stalkers, const char *picture)
{
    cave = content_with(cave_mod(stalkers, picture));
    take(seat_take(cave, NULL));
}

static void fight(const char *pack)
{
    take(seat_take(builtin_content(), NULL));
    seat_fight(&seat, pack);
}

static int leave(void **state)
{
    (void)state;
    if (seat.app)
        seat_leave(&seat);
    content_free(cave);
    cave = NULL;
    buffer_free(&said);
    plain_free(&plain);
    return 0;
}

static Id named(Kind kind, const char *id)
{
    return id_of(plain.content, kind, id);
}

/* Slowly, so that no key seems to be held down. */
static void walk(const char *keys)
{
    for (; *keys; keys++) {
        screen_press(seat.app, *keys);
        seat.app->now += 1000;
        screen_text(seat.app);
    }
}

static const char *hear(const char *script)
{
    Error error;
    buffer_truncate(&said, 0);
    assert_true(plain_play(&plain, script, &error));
    return buffer_text(&said);
}

static const char *ask(PlainQuestion *question, const char *words)
{
    buffer_truncate(&said, 0);
    question(&plain, words);
    return buffer_text(&said);
}

TEST(menu_numbers_stay_put_as_spells_come_and_go)
{
    fight("ghost-marshal");
    Member *ilsa = &seat.game->party.members[0];
    IdList spells = tome_of(plain.content, ilsa->tomes[0])->spells;
    assert_contains(screen_text(seat.app), "0 Basic spells");
    ilsa->own[0] = spells.items[0];
    ilsa->tomes[2] = named(KIND_TOME, "frost");
    play_jump(seat.play);
    assert_contains(screen_text(seat.app), "9 Own spells");
    assert_contains(screen_text(seat.app), "0 Basic spells");
    screen_type(seat.app, "12c");
    assert_int_equal(seat.game->battle.units[0].order.spell, spells.items[1]);
    screen_type(seat.app, "01c");
    assert_true(spell_of(plain.content, seat.game->battle.units[1].order.spell)->basic);
}

TEST(a_lost_first_strike_is_explained)
{
    sit("", hall);
    for (int i = 0; i < 9 && seat.game->phase == PHASE_MAP; i++)
        walk("l");
    assert_contains(screen_text(seat.app), "No first strike: they saw your light");
    plain_tell_round(&plain, false);
    assert_contains(buffer_text(&said), "No first strike: they saw your light");
    hear("guard ilsa");
    hear("guard bram");
    assert_null(strstr(hear("guard oru"), "first strike"));
}

TEST(a_first_strike_that_was_won_or_never_to_be_had_needs_no_excuse)
{
    sit("", hall);
    walk("dlllll");
    assert_int_equal(seat.game->battle.opening, OPENING_AMBUSH);
    assert_null(first_strike_lost(seat.game));
    seat_fight(&seat, "pair");
    assert_null(first_strike_lost(seat.game));
}

/* With the key, two steps from the door. Returns the prize. */
static Site *sit_near_a_spring(void)
{
    sit("", "########\n#H.@k..+\n########\n");
    Site *site =
        &seat.game->world.map.sites[site_at(&seat.game->world.map, SITE_SCENE, (Pos){1, 1})];
    site->scene = named(KIND_SCENE, "hot-spring");
    seat.game->road[road_length(seat.game) - 1].prize = named(KIND_TWIST, "hot-spring");
    walk("ll");
    return site;
}

TEST(the_door_asks_once_about_a_prize_left_behind)
{
    static const char *const ways[][2] = {{">", ">"}, {"ll", "l"}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        sit_near_a_spring();
        walk(ways[i][0]);
        assert_contains(screen_text(seat.app), "a hot spring. There is no way back.");
        assert_int_equal(seat.game->phase, PHASE_MAP);
        walk(ways[i][1]);
        assert_int_equal(seat.game->phase, PHASE_CHOICE);
        leave(NULL);
    }
}

TEST(plain_play_asks_too)
{
    static const char *const ways[] = {"travel door", "travel 7 1", "move e 2"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        sit_near_a_spring();
        assert_contains(hear(ways[i]), "a hot spring. There is no way back. Type yes");
        hear(plain_doubted(&plain));
        assert_int_equal(seat.game->phase, PHASE_CHOICE);
        leave(NULL);
    }
}

TEST(the_door_asks_nothing_once_the_prize_is_visited)
{
    sit_near_a_spring()->visited = true;
    walk("ll");
    assert_int_equal(seat.game->phase, PHASE_CHOICE);
}

TEST(every_kind_of_prize_is_found_on_its_floor)
{
    take(seat_take(builtin_content(), NULL));
    FOR_EACH_ID (id, plain.content, KIND_TWIST) {
        const Twist *twist = twist_of(plain.content, id);
        if (!twist->prize)
            continue;
        campaign_enter_floor(&(Run){seat.game, plain.content, NULL},
                             (Way){floor_numbered(plain.content, twist->floors.low), .prize = id});
        assert_ptr_equal(look_prize_left(seat.game, plain.content), twist->name);
    }
}

TEST(plain_play_tells_of_a_leap_and_of_its_landing)
{
    sit("still-white", "####################\n"
                       "#..................#\n"
                       "#.@....s..........k+\n"
                       "#..................#\n"
                       "####################\n");
    const char *told = "";
    for (int i = 0; i < 5 && !strstr(told, "The White is about to land, "); i++)
        told = hear("wait");
    assert_contains(told, "The White is about to land, ");
    assert_contains(hear("wait"), "The White lands.");
}

TEST(a_kill_shows_no_more_damage_than_the_foe_has_life)
{
    take(sparring_seat("runt"));
    seat.game->battle.units[FIRST_ENEMY].life = 14;
    screen_type(seat.app, "11");
    assert_contains(seat_row(&seat, "2 powerful"), "14 dmg  100% kills!");
    assert_contains(seat_row(&seat, "3 fast"), "10 dmg");
    assert_contains(seat_row(&seat, "5 triple"), "14 dmg");
    const char *told = ask(plain_preview, "cast ilsa bolt 1");
    assert_contains(told, "Powerful, 3 mana: 14 damage, kills Runt");
    assert_contains(told, "24 damage in all, kills Runt");
    assert_contains(ask(plain_preview, "cast ilsa bolt normal 1"), "14 damage, kills");
}

TEST(a_blow_that_would_fell_a_wizard_is_shown_whole)
{
    take(sparring_seat("doom"));
    assert_contains(seat_row(&seat, "→all"), "900");
}

TEST(answers_are_told_as_alternatives)
{
    take(sparring_seat("pair"));
    for (int i = 0; i < PARTY_SIZE; i++)
        seat.game->battle.units[i].life = 15;
    plain_tell_round(&plain, true);
    const char *answers = strstr(buffer_text(&said), "Answers to Smash");
    assert_non_null(answers);
    assert_contains(words_of("%.*s", (int)strcspn(answers, "\n"), answers).text, " or ");
}

TEST(the_way_to_a_weld_avoids_a_parry)
{
    fight("ghost-marshal");
    hear("cast ilsa ember normal");
    const char *told = hear("cast bram splash normal");
    assert_contains(told, "Cast powerful fire to set up ");
}

TEST(what_charms_add_is_left_out_of_lists)
{
    take(sparring_seat("pair"));
    seat.game->party.fortunes[0] = named(KIND_CHARM, "midwinter");
    assert_null(strstr(ask(plain_list_spells, "all"), "chilled"));
    assert_contains(ask(plain_preview, "cast ilsa douse normal 1"), "chilled");
    screen_type(seat.app, "12");
    assert_contains(seat_row(&seat, "1 normal"), "wet");
    assert_null(strstr(seat_row(&seat, "1 normal"), "chill"));
    assert_contains(screen_text(seat.app), "chill");
}

TEST(a_new_set_says_what_it_does)
{
    take(seat_take(builtin_content(), NULL));
    EventList events = {0};
    events_add(&events, (Event){EVENT_SET_MADE, .subject = named(KIND_CHARM, "foundry")});
    plain_tell_events(&plain, seat.game, &events);
    plain_end_line(&plain);
    events_free(&events);
    Buffer effect = {0};
    describe_block(&effect, plain.content, KIND_CHARM, named(KIND_CHARM, "foundry"));
    assert_contains(buffer_text(&said), words_of("Foundry! %s", effect.bytes).text);
    buffer_free(&effect);
}

TEST(no_page_says_a_charm_s_text_twice)
{
    take(seat_take(builtin_content(), NULL));
    FOR_EACH_ID (id, plain.content, KIND_CHARM) {
        const char *text = charm_of(plain.content, id)->text;
        buffer_truncate(&said, 0);
        page_block(SPOKEN(&plain), KIND_CHARM, id);
        const char *first = strstr(buffer_text(&said), text);
        assert_non_null(first);
        assert_true(!*text || !strstr(first + 1, text));
    }
}

TEST(no_description_says_a_sentence_twice_running)
{
    static const Kind kinds[] = {KIND_SPELL, KIND_ITEM, KIND_MOVE};
    const Content *content = builtin_content();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        FOR_EACH_ID (id, content, kinds[i]) {
            buffer_truncate(&said, 0);
            describe_block(&said, content, kinds[i], id);
            for (const char *at = buffer_text(&said), *next; (next = strstr(at, ". "));
                 at = next + 2) {
                if (strncmp(at, next + 2, (size_t)(next - at) + 1) == 0)
                    fail_msg("%s: %s", content_id(content, kinds[i], id), said.bytes);
            }
        }
    }
    buffer_truncate(&said, 0);
    describe_block(&said, content, KIND_ITEM, id_of(content, KIND_ITEM, "flux"));
    assert_contains(said.bytes, "Adds 2 fire tokens and a lightning token.");
}

TEST(every_floor_has_a_legend_that_keeps_still_unless_hints_are_off)
{
    sit("", "##############\n#.@...g.k....+\n##############\n");
    assert_null(strstr(screen_text(seat.app), "Your party"));
    seat.app->settings.no_hints = false;
    assert_contains(screen_text(seat.app), "@ Your party");
    assert_contains(screen_text(seat.app), "P A pair");
    assert_contains(screen_text(seat.app), "♀ The key");
    seat.game->world.floor = floor_numbered(plain.content, 3);
    Pos before = seat_find(&seat, "Your party");
    screen_type(seat.app, "h");
    assert_true(pos_equal(seat_find(&seat, "Your party"), before));
}

static void win_battle(void)
{
    assert_int_equal(seat.game->phase, PHASE_BATTLE);
    while (seat.game->phase == PHASE_BATTLE)
        assert_true(play_submit(seat.play, bot_choose((Bot){BOT_SKILLED, 0}, seat.game, cave)));
}

TEST(the_legend_waits_while_a_victory_covers_the_map)
{
    sit("", "##############\n#.@g....k....+\n##############\n");
    walk("l");
    win_battle();
    seat.app->settings.no_hints = false;
    assert_contains(screen_text(seat.app), "Victory");
    assert_null(strstr(screen_text(seat.app), "Your party"));
    walk("h");
    assert_contains(screen_text(seat.app), "@ Your party");
}

TEST(the_legend_names_the_ground_and_keeps_it_when_out_of_sight)
{
    sit("", "##############\n#.@.16.k.....+\n##############\n");
    seat.app->settings.no_hints = false;
    assert_contains(screen_text(seat.app), "Dry grass");
    assert_contains(screen_text(seat.app), "Puffballs");
    assert_null(strstr(screen_text(seat.app), "Rock"));
    Pos before = seat_find(&seat, "Puffballs");
    walk("hd");
    assert_false(world_sees(&seat.game->world, (Pos){5, 1}));
    assert_true(pos_equal(seat_find(&seat, "Puffballs"), before));
}

TEST(a_heallight_beside_the_fire_takes_a_second_press)
{
    sit("sulky-fire", "##############\n#.@s...k.....+\n##############\n");
    seat.game->world.turn = seat.game->world.lights[HEALLIGHT - 1].ready = 1;
    walk("g");
    assert_contains(screen_text(seat.app), "Press again");
    assert_false(map_is_healing(seat.game, cave));
    walk("g");
    assert_true(map_is_healing(seat.game, cave));
}

static const char *look_at(const char *thing)
{
    buffer_truncate(&said, 0);
    plain_look_round(&plain, thing);
    return buffer_text(&said);
}

TEST(a_pack_s_gold_is_told_as_the_party_would_get_it)
{
    sit("", "##############\n#.@..g..k....+\n##############\n");
    seat.game->party.fortunes[0] = named(KIND_CHARM, "bandit-friend");
    seat.game->world.actors[0].pack = named(KIND_PACK, "two-bandits");
    const char *promise = strstr(look_at("bandits"), "Beating it wins ");
    assert_non_null(promise);
    int promised = (int)strtol(promise + strlen("Beating it wins "), NULL, 10);
    int before = seat.game->party.gold;
    for (int steps = 0; steps < 3 && seat.game->phase == PHASE_MAP; steps++)
        walk("l");
    win_battle();
    assert_true(promised > 0);
    assert_int_equal(seat.game->party.gold - before, promised);
}

TEST(plain_play_tells_what_the_way_into_a_fight_is_worth)
{
    sit("", hall);
    assert_contains(look_at("pair"), "Go dark now: it is startled, and drops a prize");
    walk("ll.");
    assert_contains(look_at("pair"), "no first strike, and it is forewarned");
    assert_contains(hear("attack"), "forewarned");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(menu_numbers_stay_put_as_spells_come_and_go, leave),
        cmocka_unit_test_teardown(a_lost_first_strike_is_explained, leave),
        cmocka_unit_test_teardown(a_first_strike_that_was_won_or_never_to_be_had_needs_no_excuse,
                                  leave),
        cmocka_unit_test_teardown(the_door_asks_once_about_a_prize_left_behind, leave),
        cmocka_unit_test_teardown(plain_play_asks_too, leave),
        cmocka_unit_test_teardown(the_door_asks_nothing_once_the_prize_is_visited, leave),
        cmocka_unit_test_teardown(every_kind_of_prize_is_found_on_its_floor, leave),
        cmocka_unit_test_teardown(plain_play_tells_of_a_leap_and_of_its_landing, leave),
        cmocka_unit_test_teardown(a_kill_shows_no_more_damage_than_the_foe_has_life, leave),
        cmocka_unit_test_teardown(a_blow_that_would_fell_a_wizard_is_shown_whole, leave),
        cmocka_unit_test_teardown(answers_are_told_as_alternatives, leave),
        cmocka_unit_test_teardown(the_way_to_a_weld_avoids_a_parry, leave),
        cmocka_unit_test_teardown(what_charms_add_is_left_out_of_lists, leave),
        cmocka_unit_test_teardown(a_new_set_says_what_it_does, leave),
        cmocka_unit_test_teardown(no_page_says_a_charm_s_text_twice, leave),
        cmocka_unit_test_teardown(no_description_says_a_sentence_twice_running, leave),
        cmocka_unit_test_teardown(every_floor_has_a_legend_that_keeps_still_unless_hints_are_off,
                                  leave),
        cmocka_unit_test_teardown(the_legend_waits_while_a_victory_covers_the_map, leave),
        cmocka_unit_test_teardown(the_legend_names_the_ground_and_keeps_it_when_out_of_sight,
                                  leave),
        cmocka_unit_test_teardown(a_heallight_beside_the_fire_takes_a_second_press, leave),
        cmocka_unit_test_teardown(a_pack_s_gold_is_told_as_the_party_would_get_it, leave),
        cmocka_unit_test_teardown(plain_play_tells_what_the_way_into_a_fight_is_worth, leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
