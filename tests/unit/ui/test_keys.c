#include "support/check.h"
#include "support/program.h"
#include "ui/key_file.h"

#include <stdio.h>

static Keys keys;

/* The fault, or "". */
static const char *read_keys(const char *text)
{
    static Error error;
    char path[256];
    scratch_write("keys", text);
    snprintf(path, sizeof path, "%s/keys", scratch_folder());
    keys_reset(&keys);
    return key_file_read(&keys, path, &error) ? "" : error.message;
}

static bool is_bound(int key, Action action)
{
    return key_is(&keys, (Input){.key = key}, action);
}

TEST(no_default_key_means_two_things_in_one_place)
{
    Buffer text = {0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        buffer_printf(&text, "%s: %s\n", action_info(action)->name, action_info(action)->defaults);
    assert_string_equal(read_keys(text.bytes), "");
    buffer_free(&text);
}

TEST(an_action_that_loses_its_last_key_gets_one_that_was_given_up)
{
    assert_string_equal(
        read_keys("north: w Up\nwest: a Left\nsouth: s Down\neast: d Right\nlightsoff: q Ctrl-D\n"),
        "");
    assert_true(is_bound('a', ACTION_WEST) && !is_bound('a', ACTION_ATTACK));
    assert_true(is_bound('h', ACTION_ATTACK));
    assert_string_equal(read_keys("west: h Left 4 a\n"), "");
    assert_true(is_bound('z', ACTION_ATTACK));
    assert_string_equal(read_keys("west: a\nattack: none\n"), "");
    assert_int_equal(keys.bound[ACTION_ATTACK][0], 0);
}

TEST(a_file_is_read_as_editors_and_people_write_it)
{
    assert_string_equal(read_keys("\xef\xbb\xbf# mine\r\n\r\n  LightsOff =\t'q', ctrl+D # hide\r\n"
                                  "look é\rexplore:: Hash\nflee: none"),
                        "");
    assert_true(is_bound('q', ACTION_LIGHT_1) && is_bound(INPUT_CTRL('d'), ACTION_LIGHT_1));
    assert_false(is_bound('d', ACTION_LIGHT_1));
    assert_true(is_bound(U'é', ACTION_LOOK));
    assert_true(is_bound(':', ACTION_EXPLORE) && is_bound('#', ACTION_EXPLORE));
    assert_string_equal(action_key(&keys, ACTION_FLEE).text, "-");
}

TEST(a_key_is_taken_only_from_actions_in_the_same_place)
{
    assert_string_equal(read_keys("explore: k\n"), "");
    assert_false(is_bound('k', ACTION_NORTH));
    assert_true(is_bound(INPUT_UP, ACTION_NORTH) && is_bound('k', ACTION_UP));
}

TEST(faults_name_their_line_and_change_nothing)
{
    assert_contains(read_keys("look: z\nexplor: e\n"),
                    "keys:2: there is no action 'explor'; did you mean 'explore'?");
    assert_true(is_bound('x', ACTION_LOOK));
    assert_contains(read_keys("look: z\nwait: z\n"), "keys:2: line 1 gave z to 'look'");
    assert_contains(read_keys("look: Ctrl-C\n"), "keys:1: 'Ctrl-C' is not a key");
    assert_contains(read_keys("look:\n"), "keys:1: 'look' has no key");
    assert_contains(read_keys("look: \xe9\n"), "UTF-8");
}

TEST(text_shows_the_real_keys)
{
    Buffer text = {0};
    read_keys("firelight: F2\n");
    keys_fill_in(&keys, "[firelight], [back], [other] [", &text);
    assert_string_equal(text.bytes, "[F2], [Esc], [other] [");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_default_key_means_two_things_in_one_place),
        cmocka_unit_test(an_action_that_loses_its_last_key_gets_one_that_was_given_up),
        cmocka_unit_test(a_file_is_read_as_editors_and_people_write_it),
        cmocka_unit_test(a_key_is_taken_only_from_actions_in_the_same_place),
        cmocka_unit_test(faults_name_their_line_and_change_nothing),
        cmocka_unit_test(text_shows_the_real_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
