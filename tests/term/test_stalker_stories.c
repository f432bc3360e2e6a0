/* The two stories of the map, played with real keys. */
#include "support/cave.h"
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

static Pty *play(const char *stalkers, const char *picture)
{
    shell("mkdir -p mod");
    scratch_write("mod/cave.txt", cave_mod(stalkers, picture));
    Pty *pty = pty_open("exec spellweld --data mod --seed 1 --start mouth --new --anim off");
    pty_expect(pty, "turn 0");
    return pty;
}

static void type_until(Pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_expect(pty, text);
}

TEST(the_party_sneaks_past_the_fire_with_the_lantern_off)
{
    Pty *pty = play("still-fire", "#######################\n"
                                  "##########.s.##########\n"
                                  "##########...##########\n"
                                  "##########...##########\n"
                                  "##########...##########\n"
                                  "######@..............k+\n"
                                  "#######################\n");
    type_until(pty, "l", "turn 1");
    type_until(pty, "d", "LightsOff 8 left");
    type_until(pty, "ll", "F idle");
    type_until(pty, "666666", "The lantern flares up");
    assert_true(pty_shows(pty, "turn 10"));
    type_until(pty, "<", "key: found");
    assert_false(pty_shows(pty, "sees you"));
    pty_close(pty);
}

TEST(the_party_pins_the_white_where_it_lands)
{
    Pty *pty = play("still-white", "###################\n"
                                   "#..........########\n"
                                   "#......@....s.....#\n"
                                   "#..........######k+\n"
                                   "###################\n");
    type_until(pty, ".", "White sees you!");
    type_until(pty, ".", "W aiming");
    assert_true(pty_shows(pty, "@░◎░░W"));
    type_until(pty, "f\t\t", "Not there");
    type_until(pty, "hhhf", "is held for 8 turns");
    type_until(pty, "L", "W held");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_party_sneaks_past_the_fire_with_the_lantern_off),
        cmocka_unit_test(the_party_pins_the_white_where_it_lands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
