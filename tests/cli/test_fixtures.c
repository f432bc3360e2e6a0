/* Every store and recording under tests/fixtures/ must open whole, whatever the rules have become.
 * `make fixtures` adds those of a new format, and `make golden` renews the golden runs. */
#include "support/check.h"
#include "support/data.h"
#include "support/golden.h"
#include "support/program.h"
#include "support/runs.h"

#include <glob.h>
#include <stdio.h>

/* What does not depend on today's numbers. */
#define LASTING "jq -c '[.seed, .outcome, .phase, .turn, .commands, .battles, .hash]'"

static void open_whole(const char *folder)
{
    char expected[2048];
    snprintf(expected, sizeof expected, "%s", shell(LASTING " $REPO/%s/runs.json", folder)->out);
    assert_contains(expected, "fixture #1");
    const Result *recordings = shell("for run in 3 2 1; do gunzip < $REPO/%s/$run.swr.gz | "
                                     "spellweld --replay -; done | " LASTING,
                                     folder);
    assert_string_equal(recordings->out, expected);

    shell("rm -rf old; mkdir old; gunzip < $REPO/%s/spellweld.db.gz > old/spellweld.db", folder);
    Store *store = scratch_store("old", STORE_PLAY);
    assert_string_equal(shell("spellweld runs --json --save-dir old | " LASTING)->out, expected);
    for (RunId run = 1; run <= 3; run++) {
        Error error;
        Session *session =
            session_resume(builtin_content(), run, &(SessionOptions){.store = store}, &error);
        assert_non_null(session);
        run_play(session, 20);
        assert_contains(
            shell("spellweld export %d --save-dir old | spellweld --replay -", run)->out,
            hash_member(run_hash(session)));
        session_end(session, NULL);
    }
    store_close(store);
}

TEST(every_kept_format_opens_whole_and_plays_on)
{
    glob_t folders;
    assert_int_equal(glob("tests/fixtures/store-*", 0, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++)
        open_whole(folders.gl_pathv[i]);
    globfree(&folders);
}

TEST(the_golden_runs_play_out_as_they_did)
{
    Buffer now = {0};
    golden_write(&now, builtin_content());
    const char *kept = shell("cat $REPO/tests/determinism/golden.txt")->out;
    if (strcmp(now.bytes, kept) != 0)
        fail_msg(
            "the same seeds now play out differently; raise RULES_VERSION and run `make golden`\n"
            "were:\n%sare:\n%s",
            kept, now.bytes);
    buffer_free(&now);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_format_opens_whole_and_plays_on),
        cmocka_unit_test(the_golden_runs_play_out_as_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
