/* Replays what the fuzzers once found, with a sound file for each reader besides. The faults show
 * under `make test-sanitized`. */
#include "support/check.h"
#include "support/hostile.h"
#include "support/program.h"

#include <glob.h>
#include <stdio.h>

typedef bool HostileReader(const char *bytes, size_t length);

static bool give(const char *command, HostileReader *reader)
{
    const Result *result = shell("%s", command);
    assert_true(result->status == 0 && result->out_length > 0);
    return reader(result->out, result->out_length);
}

TEST(each_reader_takes_a_sound_input_and_refuses_junk)
{
    assert_true(give("printf 'seed 42\\nstart mouth\\nauto 20\\n' | tee script", hostile_script));
    assert_true(give("spellweld --replay script --headless --record run >/dev/null && cat run",
                     hostile_recording));
    assert_true(give("cat \"$REPO\"/saves/example-mod/*.txt", hostile_data));
    assert_false(give("echo junk", hostile_script));
    assert_false(give("echo junk", hostile_recording));
    assert_false(give("echo junk", hostile_data));
}

TEST(every_finding_is_survived)
{
    glob_t found;
    assert_int_equal(glob("tests/fuzz/found/*/*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        char command[256];
        print_message("%s\n", path);
        snprintf(command, sizeof command, "cat \"$REPO/%s\"", path);
        give(command, strstr(path, "/script/")      ? hostile_script
                      : strstr(path, "/recording/") ? hostile_recording
                                                    : hostile_data);
    }
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reader_takes_a_sound_input_and_refuses_junk),
        cmocka_unit_test(every_finding_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
