#include "bot/bot.h"
#include "game/query.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/sparring.h"
#include "ui/battle/arena.h"
#include "ui/party/codex.h"
#include "ui/party/party.h"

TEST(every_scene_fits_the_smallest_screen_whole)
{
    Content *content = builtin_content();
    Seat seat = seat_take(content, NULL);
    FOR_EACH_ID (id, content, KIND_SCENE) {
        const Scene *scene = scene_of(content, id);
        if (scene->one_of)
            continue;
        seat_open_scene(&seat, scene->block.id);
        for (int i = 0; scene->options.count > 1 && i < scene->options.count; i++)
            assert_contains(screen_text(seat.app),
                            option_of(content, scene->options.items[i])->name);
        assert_contains(screen_text(seat.app), scene->name);
        assert_contains(screen_text(seat.app), "seed 1");
        if (scene->says.count) {
            const char *last_word = strrchr(scene->says.items[scene->says.count - 1], ' ');
            assert_contains(screen_text(seat.app), last_word ? last_word : "");
        }
    }
    seat_leave(&seat);
}

TEST(a_challenge_can_be_put_off_or_taken_up)
{
    Seat seat = seat_take(builtin_content(), NULL);
    seat_open_scene(&seat, "herald");
    assert_contains(screen_text(seat.app), "2 Not yet");
    screen_type(seat.app, "\033");
    assert_int_equal(seat.game->phase, PHASE_MAP);
    seat_open_scene(&seat, "herald");
    screen_type(seat.app, "\r");
    assert_contains(screen_text(seat.app), "Round 1");
    seat_leave(&seat);
}

TEST(a_tome_on_offer_shows_its_spells_and_asks_who_takes_it_and_escape_keeps_it_there)
{
    Seat seat = seat_take(sparring_content(), NULL);
    seat_open_scene(&seat, "chest");
    Id tome = id_of(sparring_content(), KIND_TOME, "storms");
    seat.game->choice.offers[0] = (Offer){.ware = {GIFT_TOME, tome, .wizard = 1}};
    FOR_EACH (spell, tome_of(sparring_content(), tome)->spells)
        assert_contains(screen_text(seat.app),
                        content_name(sparring_content(), KIND_SPELL, *spell));
    screen_type(seat.app, "\033\033");
    assert_int_equal(seat.game->phase, PHASE_CHOICE);
    screen_type(seat.app, "1");
    assert_contains(screen_text(seat.app), "Who takes it?");
    screen_type(seat.app, "\r");
    assert_int_equal(seat.game->party.members[1].tomes[1], tome);
    seat_leave(&seat);
}

TEST(a_shop_sells_what_can_be_paid_for_and_says_why_not_the_rest)
{
    Seat seat = seat_take(sparring_content(), NULL);
    seat_open_scene(&seat, "town-shop");
    Id tonic = id_of(sparring_content(), KIND_ITEM, "tonic");
    seat.game->party.gold = 25;
    seat.game->choice.offers[0] =
        (Offer){.ware = {GIFT_ITEM, .item = tonic, .count = 1}, .price = 20};
    seat.game->choice.offers[1] = seat.game->choice.offers[0];
    screen_type(seat.app, "12");
    assert_int_equal(seat.game->party.gold, 5);
    assert_contains(screen_text(seat.app), "sold");
    assert_contains(screen_text(seat.app), "Not now: ");
    assert_contains(screen_text(seat.app), " 5 gold");
    seat_leave(&seat);
}

TEST(a_shop_that_is_too_dear_opens_on_the_way_out)
{
    Seat seat = seat_take(sparring_content(), NULL);
    seat.game->party.gold = 0;
    seat_open_scene(&seat, "town-shop");
    screen_type(seat.app, "\r");
    assert_int_equal(seat.play->session->command.kind, COMMAND_LEAVE);
    seat_leave(&seat);
}

TEST(an_item_goes_to_the_wizard_who_needs_it_most)
{
    Seat seat = seat_take(sparring_content(), NULL);
    items_open(seat.play);
    assert_contains(screen_text(seat.app), "Nobody needs it now.");
    seat.game->party.members[0].life = 90;
    seat.game->party.members[2].life = 40;
    screen_type(seat.app, "1");
    assert_contains(screen_text(seat.app), "Who is it for?");
    screen_type(seat.app, "\r");
    assert_int_equal(seat.game->party.members[2].life, 60);
    assert_int_equal(seat.game->party.members[0].life, 90);
    seat_leave(&seat);
}

TEST(the_party_screen_shows_each_wizard_and_each_tome)
{
    Seat seat = seat_take(sparring_content(), NULL);
    party_open(seat.play);
    screen_type(seat.app, "2");
    assert_contains(screen_text(seat.app), "Bob  level 1");
    assert_contains(screen_text(seat.app), "speed 20");
    screen_type(seat.app, "j");
    assert_contains(screen_text(seat.app), "Bolt (2 mana): ");
    seat_leave(&seat);
}

TEST(the_codex_charts_the_welds_and_hides_enemies_not_met)
{
    App *app = app_new(builtin_content());
    codex_open(app, app->content);
    screen_type(app, "l");
    assert_contains(screen_text(app), "(W)(L)(L)");
    screen_type(app, "l");
    assert_contains(screen_text(app), "a way of casting");
    screen_type(app, "ll");
    assert_contains(screen_text(app), "not yet met");
    assert_null(strstr(screen_text(app), "Bandit"));
    app_free(app);
}

TEST(defeat_tells_the_cause_and_one_key_starts_again)
{
    Seat seat = sparring_seat("doom");
    screen_type(seat.app, "r");
    assert_contains(screen_text(seat.app), "Lost to certain doom");
    assert_contains(screen_text(seat.app), "Doom's End All");
    assert_contains(screen_text(seat.app), "seed 1");
    screen_type(seat.app, "2");
    assert_null(strstr(screen_text(seat.app), "D E F E A T"));
    assert_contains(screen_text(seat.app), "seed 1");
    seat_leave(&seat);
}

TEST(the_ending_leads_to_the_victory_screen)
{
    Seat seat = seat_take(sparring_content(), NULL);
    seat_open_scene(&seat, "lullaby");
    screen_type(seat.app, "\r");
    assert_contains(screen_text(seat.app), "V I C T O R Y");
    assert_contains(screen_text(seat.app), "Bob Drill Book");
    seat_leave(&seat);
}

/* Plays at random until the party falls. */
static void lose(const Seat *seat)
{
    while (seat->game->phase != PHASE_OVER) {
        Command command = bot_choose((Bot){BOT_RANDOM, 0}, seat->game, seat->play->content);
        app_frame(seat->app);
        assert_true(play_submit(seat->play, command));
    }
}

TEST(a_finished_run_is_ranked_and_its_enemies_are_in_the_codex)
{
    Error error;
    Store *store = store_open(scratch_folder(), STORE_PLAY, &error);
    Seat seat = seat_take(builtin_content(), store);
    lose(&seat);
    assert_contains(seat_row(&seat, "Score"), "the one to beat");
    codex_open(seat.app, seat.app->content);
    screen_type(seat.app, "llll");
    assert_contains(screen_text(seat.app), "faced ");
    seat_leave(&seat);
    store_close(store);
}

TEST(the_arena_stages_a_battle_at_the_chosen_level_and_returns)
{
    App *app = app_new(builtin_content());
    app->settings = (Settings){.anim = ANIM_OFF, .no_hints = true};
    arena_open(app);
    screen_type(app, "llll1");
    assert_contains(screen_text(app), "◂ 5 ▸");
    screen_type(app, "\r");
    assert_contains(screen_text(app), "Wren: choose");
    screen_type(app, "A");
    for (int frame = 0; frame < 20; frame++)
        app_frame(app);
    assert_contains(screen_text(app), "Beat the first bout in round");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_fits_the_smallest_screen_whole),
        cmocka_unit_test(a_challenge_can_be_put_off_or_taken_up),
        cmocka_unit_test(
            a_tome_on_offer_shows_its_spells_and_asks_who_takes_it_and_escape_keeps_it_there),
        cmocka_unit_test(a_shop_sells_what_can_be_paid_for_and_says_why_not_the_rest),
        cmocka_unit_test(a_shop_that_is_too_dear_opens_on_the_way_out),
        cmocka_unit_test(an_item_goes_to_the_wizard_who_needs_it_most),
        cmocka_unit_test(the_party_screen_shows_each_wizard_and_each_tome),
        cmocka_unit_test(the_codex_charts_the_welds_and_hides_enemies_not_met),
        cmocka_unit_test(defeat_tells_the_cause_and_one_key_starts_again),
        cmocka_unit_test(the_ending_leads_to_the_victory_screen),
        cmocka_unit_test(a_finished_run_is_ranked_and_its_enemies_are_in_the_codex),
        cmocka_unit_test(the_arena_stages_a_battle_at_the_chosen_level_and_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
