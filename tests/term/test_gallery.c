/* The effects gallery on a real terminal, and what it costs on the wire. */
#include "fx/demo.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "support/pty.h"

#include <stdio.h>

static void expect_frame(Pty *pty, int frame)
{
    char text[32];
    snprintf(text, sizeof text, "Frame %d of", frame);
    pty_expect(pty, text);
}

TEST(steps_both_ways_and_changes_the_casting)
{
    Pty *pty = pty_open("exec spellweld fx hasten --anim off");
    expect_frame(pty, 1);
    pty_type(pty, "lll");
    pty_expect(pty, "at 99 ms");
    pty_type(pty, "h");
    pty_expect(pty, "at 66 ms");
    pty_expect(pty, "the left");
    pty_type(pty, "r");
    pty_expect(pty, "the right");
    pty_type(pty, "t");
    pty_expect(pty, content_name(builtin_content(), KIND_STYLE, 2));
    pty_type(pty, "\033");
    assert_int_equal(pty_wait(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

TEST(plays_by_itself_until_paused)
{
    Pty *pty = pty_open("exec spellweld fx death-machine --ascii");
    pty_expect(pty, "playing");
    pty_expect_gone(pty, "(o=o=o");
    pty_expect(pty, "(o=o=o");
    pty_type(pty, " ");
    pty_expect(pty, "paused");
    pty_close(pty);
}

static void save_probe(const char *passes)
{
    char text[200];
    snprintf(text, sizeof text, "[effect probe]\n%s\n", passes);
    scratch_write("live/probe.txt", text);
}

TEST(reloads_a_mod_as_it_is_saved_and_outlives_its_faults)
{
    shell("mkdir -p live");
    save_probe("duration: 330");
    Pty *pty = pty_open("exec spellweld fx probe --data live --anim off");
    pty_expect(pty, "Frame 1 of 11");
    save_probe("duration: 660\n[effect aaa]");
    pty_expect(pty, "Frame 1 of 21");
    save_probe("draw: ring 0..100 fier");
    pty_expect(pty, "probe.txt:2");
    shell("rm -r live");
    pty_expect_gone(pty, "probe.txt:2");
    assert_true(pty_shows(pty, "Not reloaded"));
    shell("mkdir live");
    save_probe("duration: 990");
    pty_expect(pty, "Frame 1 of 31");
    pty_type(pty, "q");
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
}

TEST(a_sprite_opens_on_its_poses)
{
    Pty *pty = pty_open("exec spellweld fx bandit");
    pty_expect(pty, "breathe");
    pty_type(pty, "p");
    pty_expect_gone(pty, "breathe");
    pty_close(pty);
}

TEST(poses_too_wide_to_stand_together_are_stepped_through)
{
    Pty *pty = pty_open("exec spellweld fx magpie-queen");
    pty_expect(pty, "breathe");
    assert_false(pty_shows(pty, "flinch"));
    pty_type(pty, "\033[C\033[C");
    pty_expect(pty, "flinch");
    pty_close(pty);
}

/* Stepping drops no frame, however busy the machine, but the frame counter is counted too. */
static int bytes_of(const Content *content, Id effect, const char *detail)
{
    Demo demo = demo_of(content, (Rect){0}, CANVAS_LEAN, &(DemoChoices){.effect = effect});
    int frames = demo_frame_count(&demo);
    Pty *pty = pty_open("exec spellweld fx %s --anim off --color 256 --detail %s",
                        content_id(content, KIND_EFFECT, effect), detail);
    expect_frame(pty, 1);
    pty_type(pty, "h");
    expect_frame(pty, frames);
    buffer_truncate(&pty->output, 0);
    for (int frame = 1; frame <= frames; frame++) {
        pty_type(pty, "l");
        expect_frame(pty, frame);
    }
    int bytes = (int)pty->output.length;
    pty_close(pty);
    return bytes;
}

TEST(the_lean_picture_sends_under_half_the_bytes)
{
    static const char *const names[] = {"ember", "zap", "sunfall"};
    const Content *content = builtin_content();
    for (int i = 0; i < COUNT_OF(names); i++) {
        Id effect = id_of(content, KIND_EFFECT, names[i]);
        assert_between(bytes_of(content, effect, "lean"), 1000,
                       bytes_of(content, effect, "full") / 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_both_ways_and_changes_the_casting),
        cmocka_unit_test(plays_by_itself_until_paused),
        cmocka_unit_test(reloads_a_mod_as_it_is_saved_and_outlives_its_faults),
        cmocka_unit_test(a_sprite_opens_on_its_poses),
        cmocka_unit_test(poses_too_wide_to_stand_together_are_stepped_through),
        cmocka_unit_test(the_lean_picture_sends_under_half_the_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
