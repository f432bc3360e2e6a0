/* Time here is the stream's own, so a busy machine does not change what is heard. */
#include "base/rng.h"
#include "music/wav.h"
#include "store/session.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/sound.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { OPENING = 69, MOUTH = 76, BATTLE = 81, GUT = 84, HALF_SECOND = FRAME_RATE / 2 };

static void write_one_note_tracks(void)
{
    shell("mkdir -p mod");
    scratch_write("mod/test.txt", test_track("form: A\nchords: A | 16/4 C |\n"
                                             "[track opening]\nlike: test\nlead: A sine | a4:32 |\n"
                                             "[track mouth]\nlike: test\nlead: A sine | e5:32 |\n"
                                             "[track battle]\nlike: test\nlead: A sine | a5:32 |\n"
                                             "[track gut]\nlike: test\nlead: A sine | c6:32 |"));
    assert_int_equal(chdir(scratch_folder()), 0);
}

static FILE *listen_to(const char *save_dir)
{
    setenv("PROGRAM", program_path(), 1);
    setenv("SPELLWELD_SAVE_DIR", save_dir, 1);
    /* NOLINTNEXTLINE(cert-env33-c): a fixed command */
    FILE *stream = popen("exec \"$PROGRAM\" music --follow --data mod", "r");
    assert_non_null(stream);
    setbuf(stream, NULL);
    return stream;
}

/* Hears half a second more, all that was queued included, and checks how it ends. */
static void assert_soon_plays(FILE *stream, int pitch)
{
    static char bytes[WAV_HEADER_BYTES + HALF_SECOND * WAV_FRAME_BYTES] = "RIFF";
    assert_int_equal(fread(bytes + WAV_HEADER_BYTES, WAV_FRAME_BYTES, HALF_SECOND, stream),
                     HALF_SECOND);
    Clip clip = clip_of_wav(bytes, sizeof bytes);
    assert_true(clip_amplitude(clip, 0.45, 0.5, pitch_hertz(pitch)) > 0.1);
    free(clip.frames);
}

static Session *begin(Store *store, const char *start)
{
    Error error;
    Setup setup = {seed_from_number(1), .start = id_of(builtin_content(), KIND_START, start)};
    Session *session =
        session_begin(builtin_content(), &setup, &(SessionOptions){.store = store}, &error);
    assert_non_null(session);
    return session;
}

static void wander_into_battle(Session *session)
{
    Error error;
    Rng rng = rng_stream(1, "wander", 0);
    for (int i = 0; i < 50000 && session->game.phase != PHASE_BATTLE; i++) {
        CommandKind kind = session->game.phase == PHASE_MAP ? COMMAND_MOVE : COMMAND_LEAVE;
        session_step(session, (Command){kind, .dir = rng_below(&rng, DIR_COUNT)}, &error);
    }
    assert_int_equal(session->game.phase, PHASE_BATTLE);
}

TEST(the_music_follows_the_scene_and_the_latest_run)
{
    write_one_note_tracks();
    FILE *stream = listen_to("saves");
    assert_soon_plays(stream, OPENING);
    assert_int_not_equal(access("saves", F_OK), 0);

    Error error;
    Store *store = store_open("saves", STORE_PLAY, &error);
    assert_non_null(store);
    Session *first = begin(store, "mouth");
    static char while_the_store_is_found[HALF_SECOND * WAV_FRAME_BYTES];
    assert_int_equal(fread(while_the_store_is_found, sizeof while_the_store_is_found, 1, stream),
                     1);
    assert_soon_plays(stream, MOUTH);
    wander_into_battle(first);
    assert_soon_plays(stream, BATTLE);

    Session *second = begin(store, "gut");
    assert_soon_plays(stream, GUT);
    session_end(second, NULL);
    assert_soon_plays(stream, BATTLE);
    session_end(first, NULL);
    assert_soon_plays(stream, OPENING);

    assert_int_equal(pclose(stream), 0);
    store_close(store);
}

TEST(the_stream_runs_no_faster_than_it_is_heard)
{
    const Result *result =
        shell("spellweld music --follow | { head -c 44 >header; timeout 0.5 cat; } | wc -c");
    assert_between(strtol(result->out, NULL, 10), 1, 2 * FRAME_RATE * WAV_FRAME_BYTES);
}

TEST(a_damaged_store_is_reported_before_any_sound)
{
    const Result *result = shell("mkdir junk; yes | head -c 5000 > junk/spellweld.db; "
                                 "spellweld music --follow --save-dir junk | head -c 100");
    assert_int_equal(result->out_length, 0);
    assert_contains(result->err, "spellweld.db");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_music_follows_the_scene_and_the_latest_run),
        cmocka_unit_test(the_stream_runs_no_faster_than_it_is_heard),
        cmocka_unit_test(a_damaged_store_is_reported_before_any_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
