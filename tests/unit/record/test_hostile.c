/* Replays what the fuzzers once found, with a sound file for each reader besides. The faults show
 * under `make test-sanitized`. */
#include "support/check.h"
#include "support/hostile.h"

#include <glob.h>
#include <stdio.h>

static void give_each(const char *findings, const char *sound,
                      void (*reader)(const char *bytes, size_t length))
{
    static char bytes[1 << 16];
    glob_t found;
    glob(findings, 0, NULL, &found);
    glob(sound, GLOB_APPEND, NULL, &found);
    assert_true(found.gl_pathc > 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        print_message("%s\n", found.gl_pathv[i]);
        FILE *file = fopen(found.gl_pathv[i], "rb");
        assert_non_null(file);
        reader(bytes, fread(bytes, 1, sizeof bytes, file));
        fclose(file);
    }
    globfree(&found);
}

TEST(scripts)
{
    give_each("tests/fuzz/found/script/*", "saves/*.txt", hostile_script);
}

TEST(recordings)
{
    give_each("tests/fuzz/found/recording/*", "saves/*.swr", hostile_recording);
}

TEST(mods)
{
    give_each("tests/fuzz/found/data/*", "data/dark/*.txt", hostile_data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scripts),
        cmocka_unit_test(recordings),
        cmocka_unit_test(mods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
