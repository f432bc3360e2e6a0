#include "support/check.h"
#include "support/data.h"
#include "support/seat.h"

enum { SIDE = 40, PRESSES = 1500 };

/* Keys and clicks at random, at random sizes and moments. Nothing that it presses quits. */
static void mash(Content *content, const char *pack, uint64_t seed)
{
    static const char keys[] = "1112223345ccwwgirrxuFhjkl\r\r\t";
    Seat seat = seat_take(content, NULL);
    seat.app->settings.anim = ANIM_FULL;
    Rng rng = rng_stream(seed, "mash", 0);
    Game start = *seat.game;
    int rounds = 0;
    for (int i = 0; i < PRESSES; i++) {
        while (seat.app->top->below)
            screen_press(seat.app, INPUT_ESCAPE);
        if (seat.game->phase != PHASE_BATTLE) {
            rounds += seat.game->battle.round;
            *seat.game = start;
            seat_fight(&seat, pack);
        }
        if (rng_chance(&rng, 2)) {
            int width = rng_between(&rng, 80, 150);
            app_resize(seat.app, width, rng_between(&rng, 24, 50));
        }
        seat.app->now += rng_below(&rng, 3000);
        app_frame(seat.app);
        Input input = {.key = keys[rng_below(&rng, COUNT_OF(keys) - 1)]};
        input.pos.x = rng_below(&rng, seat.app->surface.width);
        input.pos.y = rng_below(&rng, seat.app->surface.height - 1);
        if (rng_chance(&rng, 20))
            input.key = rng_between(&rng, INPUT_CLICK, INPUT_WHEEL_DOWN);
        app_input(seat.app, input);
    }
    assert_true(rounds > 10);
    seat_leave(&seat);
}

TEST(mashing_keys_plays_battles_through)
{
    mash(builtin_content(), "final-bout", 1);
    mash(builtin_content(), "hush", 2);
}

TEST(giants_with_long_names_and_a_wizard_with_no_tome_can_be_fought)
{
    Buffer mod = {0};
    buffer_add(&mod, "[sprite giant]\nink: a #ffffff\nart: \"\"\"\n");
    for (int row = 0; row < SIDE; row++)
        buffer_printf(&mod, "%0*d\n", SIDE, row);
    buffer_printf(&mod,
                  "\"\"\"\n[enemy giant]\nname: %0200d\nsprite: giant\nlife: 60\nmove: slash\n"
                  "[pack giants]\nname: giants\nglyph: G\nmembers: giant giant giant giant\n"
                  "lesson: %0900d\n"
                  "[wizard ilsa]\nname: %0200d\nsprite: giant\nlife: 9999\nmana: 0\n",
                  1, 2, 3);
    Content *content = content_with(buffer_text(&mod));
    mash(content, "giants", 3);
    content_free(content);
    buffer_free(&mod);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mashing_keys_plays_battles_through),
        cmocka_unit_test(giants_with_long_names_and_a_wizard_with_no_tome_can_be_fought),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
