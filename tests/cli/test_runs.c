#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/runs.h"

#define SAVES ".local/share/spellweld"

TEST(with_no_store_there_are_no_runs_and_none_is_made)
{
    assert_string_equal(shell("spellweld runs; spellweld scores; spellweld runs --json")->out,
                        "No runs yet.\nNo scores yet.\n");
    assert_int_equal(shell("spellweld export last")->status, STATUS_USAGE);
    assert_int_equal(shell("spellweld runs --delete 1")->status, STATUS_USAGE);
    assert_int_equal(shell("test -e .local")->status, 1);
}

TEST(runs_are_listed_newest_first_and_deleted_one_at_a_time)
{
    uint64_t hash = run_store(SAVES, "first", "town", 10);
    run_store(SAVES, "second", "gut", 20);
    assert_string_equal(
        shell("spellweld runs --json | jq -c '[.id, .seed, .commands, .verified]'")->out,
        "[2,\"second\",20,true]\n[1,\"first\",10,true]\n");
    assert_contains(shell("spellweld runs")->out, "(normal, unranked)\n   1 ");
    assert_string_equal(shell("SPELLWELD_SAVE_DIR=none spellweld runs --json;"
                              "XDG_DATA_HOME=$HOME/none spellweld runs --json")
                            ->out,
                        "");
    assert_string_equal(shell("spellweld runs --delete last")->out,
                        "Deleted run 2, on seed second.\n");
    assert_contains(shell("spellweld runs --json")->out, hash_member(hash));
    assert_contains(shell("spellweld export 2")->err, "there is no run 2");
}

TEST(scores_are_finished_runs_with_the_best_first)
{
    Store *store = scratch_store("scores", STORE_PLAY);
    for (int commands = 0; commands <= 500; commands += 500) {
        Session *session = run_begin(builtin_content(), commands ? "42" : "43", "mouth",
                                     &(SessionOptions){store, .name = "Zoë \"Z\""});
        run_play(session, commands);
        run_lose(session);
        session_end(session, NULL);
    }
    store_close(store);
    assert_string_equal(
        shell("spellweld scores --json --save-dir scores | jq -c '[.rank, .id, .name]'")->out,
        "[1,2,\"Zoë \\\"Z\\\"\"]\n[2,1,\"Zoë \\\"Z\\\"\"]\n");
    assert_contains(shell("spellweld scores --save-dir scores")->out, "Zoë \"Z\"  42    Lost to ");
}

TEST(a_run_exports_in_four_formats)
{
    const char *hash = hash_member(run_store("export", "42", "town", 20));
    assert_contains(shell("spellweld export last --save-dir export | spellweld --replay -")->out,
                    hash);
    assert_contains(
        shell("spellweld export 1 --save-dir export --format script | tee s | spellweld --replay -")
            ->out,
        hash);
    assert_int_equal(shell("grep -q = s")->status, 1);

    const char *morgue = shell("spellweld export 1 --save-dir export --format morgue")->out;
    assert_contains(morgue, "Seed 42; normal difficulty; start town.");
    assert_contains(morgue, "commands 20,");
    assert_contains(morgue, "The last screen");

    assert_string_equal(
        shell("spellweld export 1 --save-dir export --format cast | jq -sc '"
              "(.[0] | [.version, .width, .height]), (.[1:] | length > 20, "
              "(map(.[0]) | . == sort), (map(.[1]) | unique), (.[0][2] | contains(\"@\")))'")
            ->out,
        "[2,80,24]\ntrue\ntrue\n[\"o\"]\ntrue\n");
    assert_int_equal(shell("spellweld export 1 --save-dir export > /dev/full")->status,
                     STATUS_SYSTEM);
}

TEST(a_friend_s_recording_and_any_part_of_a_run_can_be_exported)
{
    run_store("parts", "42", "town", 400);
    shell("spellweld export 1 --save-dir parts >whole.swr; "
          "(printf '\\357\\273\\277'; sed 's/$/\\r/' whole.swr) >mailed.swr");
    assert_int_equal(shell("spellweld export mailed.swr | cmp - whole.swr")->status, 0);
    assert_string_equal(
        shell("spellweld export - --from battle 2 --to 'battle 2' <whole.swr | tee fight.swr | "
              "spellweld --replay - --json | jq -r 'select(.type != \"summary\").phase == "
              "\"battle\"' | uniq | xargs")
            ->out,
        "false true false\n");
    const Result *fight = shell("spellweld --replay fight.swr");
    assert_contains(fight->out, "\"battles\":2,");
    assert_contains(fight->out, "\"verified\":false");
    assert_contains(fight->err, "the rest are verified");
    assert_int_equal(
        shell("test $(spellweld export fight.swr --format cast | cksum | tr -d ' ') = "
              "$(spellweld export whole.swr --from battle 2 --to battle 2 --format cast "
              "| cksum | tr -d ' ')")
            ->status,
        0);
    assert_contains(shell("spellweld export last --save-dir parts --to step 7 --format script | "
                          "tee script.txt | spellweld --replay -")
                        ->out,
                    "\"commands\":7,");
    static const char *const wrong[] = {"absent.swr",
                                        "script.txt",
                                        "whole.swr --from battle 99",
                                        "whole.swr --from soon",
                                        "whole.swr --from step 9 --to step 3",
                                        "whole.swr --from step 3 --format script"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        const Result *result = shell("spellweld export %s", wrong[i]);
        assert_true(result->status == STATUS_USAGE && !*result->out);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_store_there_are_no_runs_and_none_is_made),
        cmocka_unit_test(runs_are_listed_newest_first_and_deleted_one_at_a_time),
        cmocka_unit_test(scores_are_finished_runs_with_the_best_first),
        cmocka_unit_test(a_run_exports_in_four_formats),
        cmocka_unit_test(a_friend_s_recording_and_any_part_of_a_run_can_be_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
