#include "music/speaker.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/sound.h"

#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_TICKS = 1000, TICK_US = 10000 };

/* The player runs in the scratch folder. */
static void use_player(const char *command)
{
    assert_int_equal(chdir(scratch_folder()), 0);
    setenv("SPELLWELD_PLAYER", command, 1);
}

static void wait_for(const char *condition)
{
    for (int i = 0; i < PATIENCE_TICKS && shell("%s", condition)->status; i++)
        usleep(TICK_US);
    assert_int_equal(shell("%s", condition)->status, 0);
}

static const char *play(Speaker *speaker, Content *content, Id track)
{
    return speaker_play(speaker, content, track, (Softening){0});
}

static const char *wait_for_trouble(Speaker *speaker)
{
    const char *trouble = NULL;
    for (int i = 0; i < PATIENCE_TICKS && !trouble; i++) {
        trouble = play(speaker, builtin_content(), 1);
        usleep(TICK_US);
    }
    assert_non_null(trouble);
    return trouble;
}

TEST(the_player_hears_each_track_and_ends_with_the_speaker)
{
    Content *content = content_with(test_track("form: A\nchords: A | C |\nlead: A sine | a4:8 |\n"
                                               "[track other]\nlike: test\nlead: A sine | a5:8 |"));
    use_player("cat > heard.wav; touch ended");
    Speaker speaker = {0};
    assert_null(play(&speaker, content, id_of(content, KIND_TRACK, "test")));
    wait_for("test -f heard.wav && test $(wc -c < heard.wav) -gt 20000");
    assert_null(play(&speaker, content, id_of(content, KIND_TRACK, "other")));
    shell("wc -c < heard.wav > before");
    wait_for("test $(wc -c < heard.wav) -gt $(($(cat before) + 88200))");
    speaker_stop(&speaker);
    wait_for("test -f ended");

    const Result *heard = shell("cat heard.wav");
    Clip clip = clip_of_wav(heard->out, heard->out_length);
    double end = (double)clip.count / FRAME_RATE;
    assert_true(clip_amplitude(clip, 0, 0.1, 440) > 0.1);
    assert_true(clip_amplitude(clip, end - 0.1, end, 880) > 0.1);
    free(clip.frames);
    content_free(content);
}

TEST(a_missing_or_dying_player_costs_one_message)
{
    static const char *const players[] = {"./no-such-player", "head -c 1000"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        use_player(players[i]);
        Speaker speaker = {0};
        assert_contains(wait_for_trouble(&speaker), "check SPELLWELD_PLAYER");
        assert_null(play(&speaker, builtin_content(), 2));
        speaker_stop(&speaker);
        assert_contains(wait_for_trouble(&speaker), "check SPELLWELD_PLAYER");
    }
}

TEST(a_player_that_reads_nothing_holds_nothing_up_and_is_sent_little)
{
    use_player("until test -f go; do sleep 0.05; done; wc -c > count; mv count queued");
    Speaker speaker = {0};
    for (int i = 0; i < 100000; i++)
        assert_null(play(&speaker, builtin_content(), 1 + i % 2));
    usleep(40 * TICK_US);
    speaker_stop(&speaker);
    usleep(10 * TICK_US);
    shell("touch go");
    wait_for("test -f queued");
    assert_between(strtol(shell("cat queued")->out, NULL, 10), 44, 60000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_hears_each_track_and_ends_with_the_speaker),
        cmocka_unit_test(a_missing_or_dying_player_costs_one_message),
        cmocka_unit_test(a_player_that_reads_nothing_holds_nothing_up_and_is_sent_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
